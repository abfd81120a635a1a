//! Writes one variant from a seed.

use super::elaborate::Elaboration;
use super::elaborate_words as elaborate;
use super::words::*;
use crate::internal::support::Chance;

/// It keeps to the simpler half of the language. Tests rely on chosen seeds, so a seed's text must never change.
pub fn variant_text(seed: u64) -> String {
    Writer::new(seed).whole_variant()
}

/// It draws on the whole language.
pub fn elaborate_variant_text(seed: u64) -> String {
    let mut writer = Writer::new(seed);
    writer.become_elaborate();
    writer.whole_variant()
}

pub struct Writer {
    pub chance: Chance,
    pub lots: &'static Lots,
    pub kinds: Vec<&'static str>,
    layout: &'static [(&'static str, &'static str)],
    /// `None` for a simple variant.
    pub elaboration: Option<Elaboration>,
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
        Self { chance, lots, kinds, layout, elaboration: None, rules_written: 0, mays_written: 0, text: String::new() }
    }

    fn whole_variant(mut self) -> String {
        if self.one_in(12) {
            self.crowded_fork();
        } else {
            self.pieces(0);
            self.branches();
        }
        self.board_and_throw();
        self.corners();
        if self.elaboration.is_some() {
            self.elaborate_parts();
        }
        self.rules();
        self.wins();
        self.text
    }

    /// It draws nothing for a simple variant, whose text is then as it would be without the question.
    fn elaborates_one_in(&mut self, times: usize) -> bool {
        self.elaboration.is_some() && self.one_in(times)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.chance.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.chance.below(items.len())]
    }

    /// One of the templates, with each `{word}` in it filled.
    pub fn phrase(&mut self, templates: &[&str]) -> String {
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
            _ => self.fill_elaborate(word),
        }
    }

    pub fn line(&mut self, template: &str) {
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
        let coins = if self.elaborates_one_in(3) { "{ start = 3, most = 12, resets = true }" } else { coins };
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
        let keys = [vec![track], self.elaborate_piece_keys(false)].concat().join(", ");
        self.line(&format!("pieces.{kind} = {{ count = 4, start = '1, 2, 3', moves_again = true, {keys} }}"));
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
            } else if self.elaborates_one_in(8) {
                keys.extend(self.multiple_of_the_score(&keys[1]));
            }
            keys.push(format!("moves_again = {}", self.permission(2)));
            if self.can_afford_to_add_scores(has_links) {
                keys.push(format!("adds_scores = {}", self.permission(4)));
            }
            keys.extend(self.elaborate_piece_keys(has_links));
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
        let track = if self.elaborates_one_in(10) { elaborate::TRACK_THAT_MISSES_A_FORK } else { track };
        let at_end = self.pick(&["laps", "laps", "laps", "bears off", "bears off", "stays"]);
        let at_end = if self.elaborates_one_in(4) { "bounces" } else { at_end };
        let entry = self.pick(&["counts start", "counts start", "beyond start"]);
        let entry = if self.elaborates_one_in(8) { "on start" } else { entry };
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
            if self.elaborates_one_in(3) {
                keys[1] = "taken = 'from the fork'".into();
            }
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

    pub fn condition(&mut self, widest: Scope) -> String {
        let scopes = [Scope::Position, Scope::Turn, Scope::Move, Scope::Move];
        let scopes: Vec<Scope> = scopes.into_iter().filter(|scope| *scope <= widest).collect();
        let test = match self.pick(&scopes) {
            scope if self.elaborates_one_in(2) => self.phrase(elaborate::conditions(scope)),
            Scope::Position => self.phrase(CONDITIONS_OF_THE_POSITION),
            Scope::Turn => self.phrase(CONDITIONS_OF_THE_TURN),
            Scope::Move => self.phrase(CONDITIONS_OF_THE_MOVE),
        };
        if self.one_in(6) { format!("{test} or {}", self.condition(widest)) } else { test }
    }

    pub fn conditions(&mut self, scope: Scope, counts: &[usize]) -> Vec<String> {
        (0..self.pick(counts)).map(|_| self.condition(scope)).collect()
    }

    fn event(&mut self) -> (When, String) {
        let events = if self.elaborates_one_in(5) { elaborate::EVENTS } else { EVENTS };
        let (when, template) = self.pick(events);
        if template.contains("{branch}") && self.layout.is_empty() {
            return self.event();
        }
        (when, self.phrase(&[template]))
    }

    fn effect(&mut self, when: When) -> String {
        if self.elaborates_one_in(2) {
            return self.elaborate_effect(when);
        }
        let is_of_a_move = when.scope() == Scope::Move;
        match self.chance.below(16) {
            0..=7 if when.has_a_victim() => self.phrase(CAPTURES),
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
    pub fn rule(&mut self, keys: &str) {
        self.rules_written += 1;
        let name = format!("{}{}", self.pick(&["p", "q", "r"]), self.rules_written);
        let priority = self.priority();
        self.line(&format!("rules.{name} = {{ {keys}{priority} }}"));
    }

    /// One move may meet only four `may` rules, and can meet one rule twice.
    pub fn verb(&mut self) -> &'static str {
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
            // A `may` at every point that is passed would be more than one move can meet.
            let is_a_choice = when.can_be_declined_or_forbidden() && when != When::PassesOpposing;
            let verb = if is_a_choice && !effects.contains(&"must".into()) { self.verb() } else { "do" };
            self.rule(&format!("when = '{event}', if = {conditions:?}, {verb} = {effects:?}"));
        }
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
            let winner = if self.elaborates_one_in(4) { "nobody" } else { winner };
            self.line(&format!("wins.w{number} = {{ {when}if = {conditions:?}, winner = '{winner}'{priority} }}"));
        }
    }
}
