//! Writes one variant from a seed.

use super::words::*;
use crate::internal::support::Chance;

pub fn variant_text(seed: u64) -> String {
    let mut writer = Writer::new(seed);
    if writer.one_in(12) {
        writer.crowded_fork();
    } else {
        writer.pieces(0);
        writer.branches();
    }
    writer.board_and_throw();
    writer.corners();
    writer.rules();
    writer.wins();
    writer.text
}

struct Writer {
    chance: Chance,
    lots: &'static Lots,
    kinds: Vec<&'static str>,
    layout: &'static [(&'static str, &'static str)],
    rules_written: usize,
    mays_written: usize,
    text: String,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let lots = &LOTS[chance.below(LOTS.len())];
        let layout = LAYOUTS[chance.below(LAYOUTS.len())];
        let kinds = ["pawn", "king", "rook"][..[1, 2, 2, 3, 3][chance.below(5)]].to_vec();
        Self { chance, lots, kinds, layout, rules_written: 0, mays_written: 0, text: String::new() }
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.chance.below(times) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.chance.below(items.len())]
    }

    /// One of the templates, with each `{word}` in it filled.
    fn phrase(&mut self, templates: &[&str]) -> String {
        let mut rest = self.pick(templates);
        let mut phrase = String::new();
        // A brace that a space or another brace follows is TOML's own.
        let opens_word = |text: &str, at: usize| text[at + 1..].starts_with(char::is_alphabetic);
        while let Some(open) = rest.match_indices('{').map(|(at, _)| at).find(|&at| opens_word(rest, at)) {
            let (word, after) = rest[open + 1..].split_once('}').expect("a word's brace is closed");
            phrase += &rest[..open];
            phrase += &self.fill(word);
            rest = after;
        }
        phrase + rest
    }

    fn fill(&mut self, word: &str) -> String {
        match word {
            "point" => (1 + self.chance.below(8)).to_string(),
            "few" => self.phrase(&["0", "1", "1", "2", "2", "3"]),
            "flag" => self.phrase(&["true", "false"]),
            "aside" => self.phrase(&["a", "b", "c"]),
            "place" => self.phrase(PLACES),
            "kind" => self.phrase(&self.kinds.clone()),
            "piece" => self.phrase(&["piece", "{kind}"]),
            "branch" => self.pick(self.layout).0.into(),
            "whose" => self.phrase(&["my", "opposing", ""]),
            "location" => self.phrase(LOCATIONS),
            "compares" => self.phrase(COMPARISONS),
            "throw" if self.one_in(4) => "lucky".into(),
            "throw" | "unnamed" => self.phrase(self.lots.throws),
            "shown" => self.phrase(self.lots.shows),
            "test" => self.phrase(&[
                "is {throw}",
                "is {throw}",
                "shows {shown}",
                "has a {few}",
                "has a 1 or 3",
                "totals 3",
                "totals at least 4",
            ]),
            "pay" => self.phrase(COUNTER_EFFECTS),
            "free" => self.phrase(FREEING_EFFECTS),
            "capture" => self.phrase(CAPTURES),
            _ => panic!("no template has the word `{word}`"),
        }
    }

    fn line(&mut self, template: &str) {
        let line = self.phrase(&[template]);
        self.text += &line;
        self.text.push('\n');
    }

    fn board_and_throw(&mut self) {
        for point in ["1", "2", "3", "4", "5", "6", "7", "8", "a", "b", "c"] {
            let keys = if ["3", "6"].contains(&point) { "{ mark = 'star' }" } else { "{}" };
            self.line(&format!("board.points.{point} = {keys}"));
        }
        let links = self.pick(&["['1..8, 1', '2, a, 4', '6, b, c']", "['1..8', '3, a, b, c, 6']"]);
        self.line(&format!("board.links.all = {links}"));
        self.line("board.areas.camp = { white = '1, 2', black = '7, 8' }");
        self.line("board.areas.middle = '4, 5, a'");
        self.line("board.areas.gate = { white = '{point}', black = '{point}' }");
        self.line(&format!("throw = {{ {} }}", self.lots.keys));
        let lucky = self.pick(&["is {unnamed}", "shows {shown}", "has a 2"]);
        self.line(&format!("named_throws.lucky.when = 'throw {lucky}'"));
        let first_mover = self.pick(&["white", "black", "higher throw"]);
        self.line(&format!("opening.first_mover = '{first_mover}'"));
        let coins = self.pick(&["{}", "{ start = 2 }", "{ most = 12 }"]);
        self.line(&format!("counters.coins = {coins}"));
        self.line("counters.pot = { shared = true, start = {few}, most = 5 }");
    }

    /// A piece that has moved often joins one at rest on a fork, where only the one at rest can turn off.
    fn crowded_fork(&mut self) {
        while !self.lots.keys.starts_with("groups") {
            self.lots = &LOTS[self.chance.below(LOTS.len())];
        }
        self.layout = &[("cut", "both = '3, a, b, {point}'")];
        let (name, points) = self.layout[0];
        let is_compulsory = !self.one_in(4);
        self.line(&format!("shortcuts.{name} = {{ {points}, compulsory = {is_compulsory} }}"));
        let (kind, track) = (self.kinds[0], self.track(TRACKS[0]));
        self.line(&format!("pieces.{kind} = {{ count = 4, start = '1, 2, 3', moves_again = true, {track} }}"));
        self.pieces(1);
    }

    fn pieces(&mut self, kinds_written: usize) {
        let usual_track = self.pick(TRACKS);
        for (index, kind) in self.kinds.clone().into_iter().enumerate().skip(kinds_written) {
            // The first kind has a track whenever there are shortcuts, which need one to leave.
            let has_links = if index == 0 { self.layout.is_empty() && self.one_in(3) } else { self.one_in(3) };
            let count = if index == 0 { self.pick(&[2, 2, 3, 4]) } else { self.pick(&[0, 1, 2, 2]) };
            let mut keys = vec![format!("count = {count}")];
            keys.push(if has_links { self.links() } else { self.track(usual_track) });
            if count > 0 && self.one_in(3) {
                let starts = ["start = '{point}'", "start = { white = '{point}, 3', black = '{point}, {point}' }"];
                keys.push(self.phrase(&starts[..count.min(2)]));
            }
            if self.one_in(6) {
                keys.push(self.phrase(&["steps = '1..2'", "steps = '1, 3'", "steps = '2..4'"]));
            }
            keys.push(format!("moves_again = {}", self.permission(2)));
            keys.push(format!("adds_scores = {}", self.permission(4)));
            self.line(&format!("pieces.{kind} = {{ {} }}", keys.join(", ")));
        }
    }

    fn links(&mut self) -> String {
        let path = self.pick(&["never straight back", "no point twice", "any way"]);
        let enters = self.pick(&["'{point}'", "'1, 5'", "{ white = '1, a', black = '8' }"]);
        let may_reverse = self.one_in(3);
        format!("links = '{path}', enters = {enters}, may_reverse = {may_reverse}")
    }

    fn track(&mut self, usual: &'static str) -> String {
        let track = if self.one_in(3) { self.pick(TRACKS) } else { usual };
        let at_end = self.pick(&["laps", "laps", "laps", "bears off", "bears off", "stays"]);
        let entry = self.pick(&["counts start", "counts start", "beyond start"]);
        format!("{track}, at_end = '{at_end}', exact = {{flag}}, entry = '{entry}'")
    }

    fn permission(&mut self, true_one_in: usize) -> String {
        if self.one_in(4) {
            format!("['{}']", self.condition(Scope::Turn))
        } else {
            self.one_in(true_one_in).to_string()
        }
    }

    fn branches(&mut self) {
        for &(name, points) in self.layout {
            let mut keys = vec![points.to_string(), self.phrase(&["taken = 'from rest'", "taken = 'in passing'"])];
            if self.one_in(3) {
                keys.push("compulsory = true".into());
            } else if self.one_in(2) {
                keys.push(format!("if = ['{}']", self.condition(Scope::Move)));
            }
            if self.one_in(5) {
                keys.push(format!("piece = '{}'", self.kinds[0]));
            }
            if name == "out" {
                self.line(&format!("exits.{name} = {{ {}, exact = {{flag}} }}", keys.join(", ")));
            } else {
                self.line(&format!("shortcuts.{name} = {{ {} }}", keys.join(", ")));
            }
        }
    }

    fn condition(&mut self, widest: Scope) -> String {
        let scopes = [Scope::Position, Scope::Turn, Scope::Move, Scope::Move];
        let scopes: Vec<Scope> = scopes.into_iter().filter(|scope| *scope <= widest).collect();
        let test = match self.pick(&scopes) {
            Scope::Position => self.phrase(CONDITIONS_OF_THE_POSITION),
            Scope::Turn => self.phrase(CONDITIONS_OF_THE_TURN),
            Scope::Move => self.phrase(CONDITIONS_OF_THE_MOVE),
        };
        if self.one_in(6) { format!("{test} or {}", self.condition(widest)) } else { test }
    }

    fn conditions(&mut self, scope: Scope, counts: &[usize]) -> Vec<String> {
        (0..self.pick(counts)).map(|_| self.condition(scope)).collect()
    }

    fn event(&mut self) -> (When, String) {
        let (when, template) = self.pick(EVENTS);
        if template.contains("{branch}") && self.layout.is_empty() {
            return self.event();
        }
        (when, self.phrase(&[template]))
    }

    fn effect(&mut self, when: When) -> String {
        let is_of_a_move = when.scope() == Scope::Move;
        match self.chance.below(16) {
            0..=7 if when == When::LandsOnOpposing => self.phrase(CAPTURES),
            4..=7 if is_of_a_move => self.phrase(PIECE_EFFECTS),
            8 if is_of_a_move && self.one_in(2) => "bear off".into(),
            9 | 10 if is_of_a_move && when != When::BearsOff => {
                self.phrase(&["go to {point}", "go to {point}", "go to {aside}", "go to my gate"])
            }
            11 | 12 if matches!(when, When::Lands | When::LandsOnOpposing | When::Becomes) => {
                self.phrase(&["go forward 1", "go forward 3", "go back 1", "go back 2"])
            }
            13 if when != When::TurnPasses => "extra turn".into(),
            14 if is_of_a_move || when == When::Throw => "end turn".into(),
            15 => self.phrase(FREEING_EFFECTS),
            _ => self.phrase(COUNTER_EFFECTS),
        }
    }

    fn priority(&mut self) -> &'static str {
        self.pick(&["", "", "", ", priority = 1", ", priority = 200"])
    }

    /// The first letter of its name shuffles it among the rules of its priority.
    fn rule(&mut self, keys: &str) {
        self.rules_written += 1;
        let name = format!("{}{}", self.pick(&["p", "q", "r"]), self.rules_written);
        let priority = self.priority();
        self.line(&format!("rules.{name} = {{ {keys}{priority} }}"));
    }

    /// One move may meet only four `may` rules, and can meet one rule twice.
    fn verb(&mut self) -> &'static str {
        let is_optional = self.mays_written < 2 && self.one_in(3);
        self.mays_written += usize::from(is_optional);
        if is_optional { "may" } else { "do" }
    }

    fn rules(&mut self) {
        if !self.one_in(3) {
            self.rule("when = 'piece lands on opposing {piece}', do = '{capture}'");
        }
        for _ in 0..self.chance.below(8) {
            let (when, event) = self.event();
            if when.can_be_declined_or_forbidden() && self.one_in(5) {
                let conditions = self.conditions(Scope::Move, &[1, 2]);
                self.rule(&format!("when = '{event}', if = {conditions:?}, do = 'forbid the move'"));
                continue;
            }
            let conditions = self.conditions(when.scope(), &[0, 0, 1, 1, 2]);
            let effects: Vec<String> = (0..self.pick(&[1, 1, 2, 3])).map(|_| self.effect(when)).collect();
            let verb = if when.can_be_declined_or_forbidden() { self.verb() } else { "do" };
            self.rule(&format!("when = '{event}', if = {conditions:?}, {verb} = {effects:?}"));
        }
    }

    fn corners(&mut self) {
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

    fn wins(&mut self) {
        // A win drawn at random would often hold at once, so each waits for the game to be under way.
        let has_clock = !self.one_in(4);
        let under_way = if has_clock { "clock >= 30" } else { "my coins >= 8" };
        if has_clock {
            self.line("counters.clock.shared = true");
            self.line("rules.tick = { when = 'turn ends', do = 'add 1 to clock' }");
            self.line("wins.time = { if = ['clock >= 100', 'my coins >= opposing coins'] }");
        } else {
            self.rule("when = 'piece lands on {point} or star', do = 'gain 1 coin'");
            self.line("wins.rich = { if = 'my coins >= 12' }");
        }
        if self.one_in(2) {
            self.line("wins.gone = { if = 'my pieces in play = 0' }");
        }
        for number in 0..1 + self.chance.below(3) {
            let (scope, when) = if self.one_in(5) {
                (Scope::Position, String::new())
            } else {
                let (when, event) = self.event();
                (when.scope(), format!("when = '{event}', "))
            };
            let mut conditions = self.conditions(scope, &[0, 1, 1, 2]);
            conditions.push(under_way.into());
            let (winner, priority) = (self.pick(&["me", "me", "opponent"]), self.priority());
            self.line(&format!("wins.w{number} = {{ {when}if = {conditions:?}, winner = '{winner}'{priority} }}"));
        }
    }
}
