//! Rules that are written to meet in a corner.

use super::words::Scope;
use super::writer::Writer;

impl Writer {
    pub fn corners(&mut self) {
        if self.one_in(4) {
            self.jump_at_a_ban("lands on");
        }
        if self.one_in(4) {
            self.jump_at_a_ban("passes");
        }
        if self.one_in(6) {
            self.jump_just_ahead();
        }
        if self.kinds.len() > 1 && self.one_in(4) {
            self.changes_of_kind();
        }
        if self.kinds.len() > 1 && self.one_in(4) {
            self.prisoners();
        }
        if self.one_in(50) {
            self.hidden_loop();
        }
    }

    fn jump_at_a_ban(&mut self, action: &str) {
        let (from, to) = (2 + self.chance.below(3), 5 + self.chance.below(4));
        let verb = self.verb();
        self.rule(&format!("when = 'piece {action} {from}', {verb} = 'go to {to}'"));
        let condition = self.pick(&[
            "",
            "'score {compares} 2'",
            "'score {compares} 2'",
            "'scores left = 0'",
            "'my pieces in hand {compares} 1'",
            "'my pieces on the board {compares} 2'",
            "'my pieces on any point {compares} 1'",
            "'pieces there >= 1'",
        ]);
        let landing = self.pick(&["lands on", "lands on", "passes or lands on", "lands on opposing piece on"]);
        self.rule(&format!("when = '{{piece}} {landing} {to}', if = [{condition}], do = 'forbid the move'"));
    }

    /// The jump often ends just where the way would have.
    fn jump_just_ahead(&mut self) {
        let from = 2 + self.chance.below(5);
        let to = from + 1;
        self.rule(&format!("when = 'piece passes {from}', do = 'go to {to}'"));
        self.rule(&format!("when = 'piece lands on {to}', do = '{{pay}}'"));
    }

    fn changes_of_kind(&mut self) {
        let (first, second, third) = (self.kinds[0], self.kinds[1], self.kinds[2 % self.kinds.len()]);
        let verb = self.verb();
        self.rule(&format!("when = '{first} passes {{point}} or middle', {verb} = 'become {second}'"));
        let change = self.pick(&["become", "become", "return to hand as"]);
        self.rule(&format!("when = '{second} lands on {{point}} or star', do = '{change} {third}'"));
        for (old, new) in [(first, second), (second, third), (first, third)] {
            let conditions = self.conditions(Scope::Move, &[0, 0, 1]);
            let effect = self.pick(&["{pay}", "gain 1 coin", "gain 2 coins", "go forward 1", "extra turn"]);
            self.rule(&format!("when = '{old} becomes {new}', if = {conditions:?}, do = '{effect}'"));
        }
    }

    /// It needs two rules with an `if` at once, so it is accepted, and shows only in play.
    fn hidden_loop(&mut self) {
        self.rule("when = 'piece lands on 5', if = 'my coins >= 2', do = 'go forward 2'");
        self.rule("when = 'piece lands on 5', if = 'score = 2', do = 'go back 1'");
        self.rule("when = 'piece lands on 6', do = 'go back 1'");
    }

    fn prisoners(&mut self) {
        self.rule("when = 'piece lands on opposing piece', do = 'take prisoner'");
        self.rule("when = 'turn has no move', do = '{free}'");
        self.rule("when = 'throw is lucky', if = 'opposing prisoners >= 2', do = '{free}'");
    }
}
