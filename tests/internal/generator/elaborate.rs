//! The keys, effects and corners that only elaborate variants have.

use super::elaborate_words::*;
use super::words::{self, Scope, When};
use super::writer::Writer;

/// What is settled first, since it cannot go with everything.
#[derive(Clone, Copy)]
pub struct Elaboration {
    /// The keys of `[turn]`.
    turn: &'static str,
    repeats_scores: bool,
    throws_again: bool,
}

impl Writer {
    pub fn become_elaborate(&mut self) {
        let turn = self.pick(&[
            "",
            "",
            "",
            "moving = 'optional'",
            "must_use = 'most scores'",
            "must_use = 'most scores, then highest'",
        ]);
        // `must_use` matters only with several scores, and is refused with more than four.
        let must_use = turn.starts_with("must_use");
        let all_lots = Vec::from_iter(words::LOTS.iter().chain(LOTS).chain(LOTS));
        self.lots = self.pick(&all_lots);
        while must_use && !self.lots.keys.starts_with("groups = 2") {
            self.lots = self.pick(&all_lots);
        }
        let (repeats_scores, throws_again) = (self.one_in(3), !must_use && self.one_in(3));
        if must_use && repeats_scores {
            // Trying every order of four scores is slow with many pieces.
            self.kinds.truncate(2);
        }
        self.elaboration = Some(Elaboration { turn, repeats_scores, throws_again });
    }

    pub fn fill_elaborate(&mut self, word: &str) -> String {
        match word {
            "relation" => self.phrase(RELATIONS),
            "amount" => self.phrase(AMOUNTS),
            "amount_in_a_move" => self.phrase(AMOUNTS_IN_A_MOVE),
            "condition_of_a_move" => self.condition(Scope::Move),
            "send" => self.phrase(SENDINGS),
            "jump_along" => self.phrase(JUMPS_ALONG),
            "miss" => self.phrase(MISSED_TURNS),
            "new_round" => self.phrase(NEW_ROUNDS),
            _ => panic!("no template has the word `{word}`"),
        }
    }

    /// The total of a long turn is a walk with too many routes, above all along links.
    pub fn can_afford_to_add_scores(&mut self, has_links: bool) -> bool {
        let has_long_turns = self.elaboration.is_some_and(|it| it.repeats_scores || it.throws_again);
        !has_long_turns || (!has_links && self.one_in(3))
    }

    /// Not for a piece that goes `any way`, whose long walks are too many to list.
    pub fn multiple_of_the_score(&mut self, travel: &str) -> Option<String> {
        let multiple = self.pick(&["twice", "twice", "3 times"]);
        (!travel.contains("any way")).then(|| format!("steps = '{multiple} the score'"))
    }

    /// None for a simple variant.
    pub fn elaborate_piece_keys(&mut self, has_links: bool) -> Vec<String> {
        let mut keys = Vec::new();
        if self.elaboration.is_none() {
            return keys;
        }
        if !has_links && self.one_in(2) {
            keys.push(self.phrase(&["backwards = 'may'", "backwards = 'last resort'"]));
        }
        if !has_links && self.one_in(3) {
            keys.push(self.phrase(&["at_start = 'stops'", "at_start = 'goes round'"]));
        }
        if self.one_in(3) {
            keys.push(self.phrase(&["stacks = 'may'", "stacks = 'must'"]));
        }
        if self.one_in(4) {
            keys.push(format!("may_stay = {}", self.phrase(MAY_STAY)));
        }
        keys
    }

    pub fn elaborate_effect(&mut self, when: When) -> String {
        let is_of_a_move = when.scope() == Scope::Move;
        let has_landed = matches!(when, When::Lands | When::LandsOnOpposing | When::Becomes);
        let mut templates = vec!["{miss}"];
        let counting = self.pick(COUNTER_EFFECTS);
        let counting = counting.replace("{sum}", if is_of_a_move { "{amount_in_a_move}" } else { "{amount}" });
        templates.extend([counting.as_str(); 4]);
        let mut allow = |template, weight: usize, is_allowed: bool| {
            templates.extend(vec![template; if is_allowed { weight } else { 0 }]);
        };
        allow("{send}", 5, when.has_a_victim());
        allow("{jump_along}", 3, has_landed);
        allow("go back to where it began", 1, is_of_a_move && when != When::BearsOff);
        allow("must", 1, when.can_be_declined_or_forbidden());
        allow("{new_round}", 1, when != When::TurnPasses && self.one_in(3));
        allow("throw again", 3, when == When::Throw && self.elaboration.is_some_and(|it| it.throws_again));
        allow("repeat the scores", 3, when == When::Throw && self.elaboration.is_some_and(|it| it.repeats_scores));
        self.phrase(&templates)
    }

    pub fn elaborate_parts(&mut self) {
        let Some(Elaboration { turn, repeats_scores, throws_again }) = self.elaboration else { return };
        self.line(&format!("turn = {{ {turn} }}"));
        if repeats_scores {
            self.more_scores("repeat the scores");
        }
        if throws_again {
            self.more_scores("throw again");
        }
        if self.one_in(4) {
            self.jumps_that_go_on();
        }
        if self.one_in(5) {
            self.turning_back();
        }
        if self.one_in(5) {
            self.duties();
        }
        if self.one_in(5) {
            self.victims_on_the_way();
        }
        if self.one_in(5) {
            self.rounds();
        }
        if self.one_in(8) {
            self.jump_before_a_bounce();
        }
        if self.one_in(8) {
            self.jump_that_counts_friends();
        }
        if self.kinds.len() > 1 && self.one_in(6) {
            self.amounts_after_a_change_of_kind();
        }
        if self.one_in(20) {
            self.large_amounts();
        }
        if self.one_in(6) {
            self.line("wins.long = { if = 'turns played >= 40', winner = 'nobody' }");
        }
    }

    /// Some of these fill the turn with scores.
    fn more_scores(&mut self, effect: &str) {
        let events = ["throw is {throw}", "throw is {throw}", "throw is lucky", "any throw"];
        let must_use = self.elaboration.is_some_and(|it| it.turn.starts_with("must_use"));
        let event = if must_use { "throw is a double" } else { self.pick(&events) };
        let conditions = self.conditions(Scope::Turn, &[0, 0, 1]);
        self.rule(&format!("when = '{event}', if = {conditions:?}, do = '{effect}'"));
    }

    /// Near the end of most tracks, so that the jumps bounce, and the direction changes.
    fn jumps_that_go_on(&mut self) {
        let verb = self.verb();
        self.rule(&format!("when = 'piece lands on 7 or {{point}}', {verb} = '{{jump_along}}'"));
        let jump = self.pick(&["go on 1", "go on 3", "go on the score", "go to {point}", "go forward 4"]);
        self.rule(&format!("when = 'piece lands on {{point}}', do = ['{{pay}}', '{jump}']"));
    }

    /// The piece is turned aside while it is still going forward, on a way that would have ended going backward.
    fn jump_before_a_bounce(&mut self) {
        self.rule("when = 'piece passes 7 or 2', do = 'go to 4'");
        self.rule("when = 'piece lands on 4', do = 'go on 1'");
    }

    /// A stack that leaves a point empties it, and one piece of the stack does not.
    fn jump_that_counts_friends(&mut self) {
        self.rule("when = 'piece passes 2..4', do = 'go to 8'");
        self.rule("when = 'piece lands on 8', if = 'my pieces on 1..3 >= 1', do = 'forbid the move'");
        let effect = self.pick(&["must", "{pay}"]);
        self.rule(&format!("when = 'piece lands on 3..7', do = '{effect}'"));
    }

    fn amounts_after_a_change_of_kind(&mut self) {
        self.rule("when = 'piece leaves {point} or star or a', do = 'become {kind}'");
        self.rule("when = 'piece lands', do = 'set pot to pieces {relation}'");
    }

    /// The products are far more than a counter can hold.
    fn large_amounts(&mut self) {
        self.line("counters.hoard = { shared = true, start = 70000 }");
        let amount = self.pick(&["hoard times hoard", "hoard times hoard minus hoard times 69999", "pot minus hoard"]);
        let effect = self.pick(&["set pot to", "go forward", "go back", "go on"]);
        self.rule(&format!("when = 'piece lands on {{point}}', do = '{effect} {amount}'"));
    }

    fn turning_back(&mut self) {
        let event = self.pick(&["lands on opposing piece", "lands on star", "passes {point}", "overshoots"]);
        let effects = self.pick(&[
            "'go back to where it began'",
            "'become {kind}', 'go back to where it began'",
            "'go to {point}', 'go back to where it began'",
            "'go back to where it began', 'go to {point}'",
        ]);
        let verb = self.verb();
        self.rule(&format!("when = 'piece {event}', {verb} = [{effects}]"));
        self.rule("when = 'piece lands', do = '{pay}'");
    }

    fn duties(&mut self) {
        self.rule("when = '{piece} lands on opposing piece', do = ['must', '{capture}']");
        let event = self.pick(&["enters", "lands on {place}", "passes {place}", "leaves {place}", "bears off"]);
        self.rule(&format!("when = '{{piece}} {event}', do = 'must'"));
    }

    /// A piece that is sent can come to stand where the same move meets it again.
    fn victims_on_the_way(&mut self) {
        let effect = self.pick(&["{send}", "{send}", "{capture}"]);
        self.rule(&format!("when = 'piece passes opposing {{piece}}', do = '{effect}'"));
        let verb = self.verb();
        self.rule(&format!("when = 'piece passes or lands on opposing piece on {{point}}', {verb} = '{{send}}'"));
    }

    fn rounds(&mut self) {
        let event = self.pick(&["piece lands on {point}", "piece bears off", "turn has no move", "piece makes a lap"]);
        self.rule(&format!("when = '{event}', do = ['opponent pays 1 coin', '{{new_round}}']"));
        let condition = self.pick(&["", ", 'my pieces on the board {compares} 1'", ", 'my coins {compares} 3'"]);
        self.line(&format!("wins.match = {{ if = ['rounds played >= 4'{condition}] }}"));
    }
}
