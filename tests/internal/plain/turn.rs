//! "A turn": the game from one throw or move to the next.

use std::fmt;

use super::choices::legal_moves;
use super::conditions::Moment;
use super::deeds::PlainMove;
use super::effects::Effects;
use super::events::Stage;
use super::position::Position;
use super::wins::{Outcome, WinEvent, test_wins};
use crate::variant::model::{CounterId, Effect, Pattern, Role, Side, Variant};

const MOST_SCORES_IN_A_TURN: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// A turn's first, or a throw again.
    Throw,
    /// One of the moves, even if there is only one.
    Choice,
    Nothing,
}

#[derive(Clone)]
pub struct Plain<'a> {
    variant: &'a Variant,
    pub position: Position,
    pub outcome: Option<Outcome>,
    /// The indexes of the rules that have fired, in order. Play never reads it, so it can be cleared at any time.
    pub fired: Vec<usize>,
    moves: Vec<PlainMove>,
}

impl<'a> Plain<'a> {
    pub fn new(variant: &'a Variant, first_mover: Side) -> Self {
        let position = Position::at_start(variant, first_mover);
        Self { variant, position, outcome: None, fired: Vec::new(), moves: Vec::new() }
    }

    pub fn need(&self) -> Need {
        match self.outcome {
            Some(_) => Need::Nothing,
            None if self.moves.is_empty() => Need::Throw,
            None => Need::Choice,
        }
    }

    /// In the reference's order. Empty unless a choice is needed.
    pub fn moves(&self) -> Vec<PlainMove> {
        self.moves.clone()
    }

    pub fn throw(&mut self, pattern: Pattern) {
        assert_eq!(self.need(), Need::Throw);
        self.outcome = self.take_throw(pattern).err();
    }

    pub fn play(&mut self, chosen: &PlainMove) {
        assert_eq!(self.need(), Need::Choice);
        self.moves.clear();
        self.outcome = chosen.make(self.variant, &mut self.position, &mut self.fired).and_then(|()| self.go_on()).err();
    }

    // An outcome ends the game at once, so the steps below return it as their error.

    fn take_throw(&mut self, pattern: Pattern) -> Result<(), Outcome> {
        let scores = self.variant.throw.scores(pattern);
        self.position.throw = Some(pattern);
        self.position.add_scores(&scores);
        let effects = self.fire_rules(Stage::Throw);
        let ends_the_turn = effects.iter().any(|effect| matches!(effect, Effect::EndTurn | Effect::NewRound(_)));
        let gives_more = |effect: Effect, position: &Position| {
            let they_fit = position.scores_in_the_turn + scores.len() <= MOST_SCORES_IN_A_TURN;
            effects.contains(&effect) && they_fit && !ends_the_turn
        };
        if gives_more(Effect::RepeatScores, &self.position) {
            self.position.add_scores(&scores);
        }
        self.test_wins_at(Stage::Throw)?;
        if gives_more(Effect::ThrowAgain, &self.position) { Ok(()) } else { self.go_on() }
    }

    fn go_on(&mut self) -> Result<(), Outcome> {
        self.moves = legal_moves(self.variant, &self.position);
        if self.moves.is_empty() { self.end_turn() } else { Ok(()) }
    }

    fn end_turn(&mut self) -> Result<(), Outcome> {
        let player = self.position.mover;
        if !self.position.a_move_was_made {
            self.reach(Stage::NoMove)?;
        }
        self.count_one_more(Role::TurnsPlayed);
        self.reach(Stage::TurnEnds)?;
        match self.position.begins_next_round {
            Some(starter) => self.start_a_round(starter)?,
            None => self.hand_on_the_sticks(),
        }
        if self.position.mover == player { Ok(()) } else { self.reach(Stage::TurnPasses) }
    }

    fn start_a_round(&mut self, starter: Side) -> Result<(), Outcome> {
        self.count_one_more(Role::RoundsPlayed);
        test_wins(self.variant, &self.position, &[], None)?;
        let old = std::mem::replace(&mut self.position, Position::at_start(self.variant, starter));
        for (index, counter) in self.variant.counters.iter().enumerate() {
            if !counter.resets && counter.role != Role::TurnsToMiss {
                for owner in [None, Some(Side::White), Some(Side::Black)] {
                    self.position.set_counter(owner, CounterId::at(index), old.counter(owner, CounterId::at(index)));
                }
            }
        }
        test_wins(self.variant, &self.position, &[], None)
    }

    fn hand_on_the_sticks(&mut self) {
        let position = &mut self.position;
        let mut due = if position.has_extra_turn { position.mover } else { position.mover.other() };
        if let Some(to_miss) = self.variant.counter_for(Role::TurnsToMiss) {
            while position.counter(Some(due), to_miss) > 0 {
                position.add_to_counter(self.variant, Some(due), to_miss, -1);
                due = due.other();
            }
        }
        position.forget_the_turn();
        position.mover = due;
    }

    fn count_one_more(&mut self, role: Role) {
        if let Some(counter) = self.variant.counter_for(role) {
            self.position.add_to_counter(self.variant, None, counter, 1);
        }
    }

    fn reach(&mut self, stage: Stage) -> Result<(), Outcome> {
        self.fire_rules(stage);
        self.test_wins_at(stage)
    }

    /// The stage's rules are all judged, and then take effect in order. Returns their effects.
    fn fire_rules(&mut self, stage: Stage) -> Vec<Effect> {
        let (variant, rules) = (self.variant, &self.variant.rules);
        let moment = Moment::outside_a_move(variant, &self.position);
        let set_off: Vec<usize> = (0..rules.len())
            .filter(|&rule| stage.meets(&rules[rule].event, variant, &self.position))
            .filter(|&rule| moment.all_hold(&rules[rule].conditions))
            .collect();
        for &rule in &set_off {
            Effects { variant, position: &mut self.position, trip: None, there: None }.fire(&rules[rule], None);
            self.fired.push(rule);
        }
        set_off.into_iter().flat_map(|rule| rules[rule].effects.clone()).collect()
    }

    fn test_wins_at(&self, stage: Stage) -> Result<(), Outcome> {
        let wins = &self.variant.wins;
        let has_happened = |event| stage.meets(event, self.variant, &self.position);
        let events: Vec<WinEvent> = (0..wins.len())
            .filter(|&win| wins[win].event.as_ref().is_some_and(has_happened))
            .map(|win| WinEvent { win, there: None })
            .collect();
        test_wins(self.variant, &self.position, &events, None)
    }
}

/// Leaves out the variant, which would bury the rest.
impl fmt::Debug for Plain<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Plain");
        fields.field("position", &self.position).field("outcome", &self.outcome).field("fired", &self.fired);
        fields.finish_non_exhaustive()
    }
}
