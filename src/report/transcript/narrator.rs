//! Watches a game, and writes down its steps.

use super::step::{Snapshot, Step, Thrown, Told};
use crate::engine::{Move, Observer, Position, Rulebook};
use crate::report::tables::throws::in_letters;
use crate::stats::describe;
use crate::variant::model::{BranchId, RuleId, Side};

/// Each step holds a whole position, so a longer game is told only this far.
pub const MOST_TURNS_TOLD: u32 = 5000;

pub struct Narrator<'a> {
    rules: &'a Rulebook,
    turn: u32,
    round: u32,
    pub moves: usize,
    /// The step that has begun and not yet settled.
    open: Option<Step>,
    pub steps: Vec<Step>,
}

impl<'a> Narrator<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        Self { rules, turn: 0, round: 1, moves: 0, open: None, steps: Vec::new() }
    }

    fn begin(&mut self, position: &Position, text: String) -> &mut Step {
        let (turn, player) = (self.turn, position.mover.name());
        self.open.insert(Step {
            turn,
            player,
            text,
            throw: None,
            played: None,
            legal_moves: Vec::new(),
            rules: Vec::new(),
            position: Snapshot::default(),
        })
    }

    fn note(&mut self, name: &str) {
        self.open.iter_mut().for_each(|step| step.rules.push(name.into()));
    }

    fn tell_throw(&mut self, position: &Position, again: bool) {
        let (throw, pattern) = (&self.rules.variant.throw, position.turn.pattern);
        let faces = throw.faces_of(pattern).map(|face| throw.faces[face].name.clone()).collect();
        let thrown = Thrown {
            pattern: in_letters(throw, pattern),
            faces,
            scores: throw.scores(pattern),
            name: throw.names(pattern).join(", "),
            again,
        };
        let text = format!(
            "{} throws {}{}, for {}",
            position.mover.title(),
            if again { "again: " } else { "" },
            thrown.pattern,
            describe(&thrown.scores, &thrown.name)
        );
        self.begin(position, text).throw = Some(thrown);
    }

    fn add_to_text(&mut self, more: &str) {
        for step in self.open.iter_mut() {
            step.text = if step.text.is_empty() { more.into() } else { format!("{}; {more}", step.text) };
        }
    }
}

impl Observer for Narrator<'_> {
    fn threw(&mut self, position: &Position) {
        self.turn += 1;
        self.tell_throw(position, false);
    }

    fn threw_again(&mut self, position: &Position) {
        self.tell_throw(position, true);
    }

    fn missed_a_turn(&mut self, side: Side) {
        self.add_to_text(&format!("{} misses a turn", side.title()));
    }

    fn began_round(&mut self, starter: Side) {
        self.round += 1;
        self.add_to_text(&format!("round {} begins, with {} first", self.round, starter.title()));
    }

    fn chose(&mut self, position: &Position, moves: &[Move], index: usize) {
        self.moves += 1;
        if self.turn <= MOST_TURNS_TOLD {
            let legal: Vec<Told> = moves.iter().map(|&legal| Told::new(self.rules, position, legal)).collect();
            let step = self.begin(position, legal[index].in_words());
            (step.played, step.legal_moves) = (Some(legal[index].clone()), legal);
        }
    }

    fn took_branch(&mut self, branch: BranchId) {
        self.note(&self.rules.variant.branch(branch).label.name);
    }

    fn fired(&mut self, rule: RuleId) {
        self.note(&self.rules.variant.rule(rule).label.name);
    }

    fn turn_ending(&mut self, position: &Position) {
        let text = match (position.turn.moved.is_empty(), position.turn.unspent.is_empty()) {
            (true, _) => "no legal move",
            (_, true) => "",
            _ => "no legal move for what is left of the throw",
        };
        self.begin(position, text.into());
    }

    fn settled(&mut self, position: &Position) {
        if let Some(step) = self
            .open
            .take()
            .filter(|_| self.turn <= MOST_TURNS_TOLD)
            .filter(|step| !step.text.is_empty() || !step.rules.is_empty())
        {
            let text = if step.text.is_empty() { "the turn ends".into() } else { step.text };
            self.steps.push(Step { text, position: Snapshot::new(self.rules, position), ..step });
        }
    }
}
