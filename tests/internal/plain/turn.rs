//! "A turn": the game from one throw or move to the next.

use std::fmt;

use super::conditions::{Moment, Spending, side_of};
use super::effects::Effects;
use super::events::Stage;
use super::moves::{PlainMove, legal_moves};
use super::moving::{Moving, WinEvent};
use super::position::Position;
use crate::variant::model::{Pattern, Side, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Throw,
    /// One of the moves, even if there is only one.
    Choice,
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// `win` is an index into the variant's wins.
    Won { winner: Side, win: usize },
    /// A chain reached 10,000 events.
    EndlessChain,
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
        match (self.outcome, self.position.throw) {
            (Some(_), _) => Need::Nothing,
            (None, Some(_)) => Need::Choice,
            (None, None) => Need::Throw,
        }
    }

    /// In the reference's order. Empty unless a choice is needed.
    pub fn moves(&self) -> Vec<PlainMove> {
        self.moves.clone()
    }

    pub fn throw(&mut self, pattern: Pattern) {
        assert_eq!(self.need(), Need::Throw);
        self.position.throw = Some(pattern);
        self.position.unspent = self.variant.throw.scores(pattern);
        self.position.unspent.retain(|&score| score > 0);
        self.position.unspent.sort_unstable();
        self.outcome = self.reach(Stage::Throw).and_then(|()| self.go_on()).err();
    }

    pub fn play(&mut self, chosen: &PlainMove) {
        assert_eq!(self.need(), Need::Choice);
        self.moves.clear();
        self.outcome = self.make(chosen).and_then(|()| self.go_on()).err();
    }

    // An outcome ends the game at once, so the steps below return it as their error.

    fn make(&mut self, chosen: &PlainMove) -> Result<(), Outcome> {
        let mut moving = Moving::along_its_way(self.variant, &self.position, &chosen.plan);
        let chain = moving.finish();
        self.position = moving.position;
        self.fired.extend(moving.rules_fired);
        chain.map_err(|_| Outcome::EndlessChain)?;
        self.test_wins(&moving.win_events, Some(chosen.plan.spending))
    }

    fn go_on(&mut self) -> Result<(), Outcome> {
        self.moves = legal_moves(self.variant, &self.position);
        if self.moves.is_empty() { self.end_turn() } else { Ok(()) }
    }

    fn end_turn(&mut self) -> Result<(), Outcome> {
        if !self.position.a_move_was_made() {
            self.reach(Stage::NoMove)?;
        }
        self.reach(Stage::TurnEnds)?;
        let has_extra_turn = self.position.has_extra_turn;
        self.forget_the_turn();
        if has_extra_turn {
            return Ok(());
        }
        self.position.mover = self.position.mover.other();
        self.reach(Stage::TurnPasses)
    }

    fn forget_the_turn(&mut self) {
        self.position.throw = None;
        self.position.unspent.clear();
        self.position.has_extra_turn = false;
        for piece in &mut self.position.pieces[self.position.mover] {
            piece.has_moved = false;
            piece.last_step = None;
        }
    }

    /// The stage's rules are all judged, and then take effect in order. Then the wins are tested.
    fn reach(&mut self, stage: Stage) -> Result<(), Outcome> {
        let Variant { rules, wins, .. } = self.variant;
        let moment = Moment::outside_a_move(self.variant, &self.position);
        let has_happened = |event| stage.meets(event, self.variant, &self.position);
        let set_off: Vec<usize> = (0..rules.len())
            .filter(|&rule| has_happened(&rules[rule].event) && moment.all_hold(&rules[rule].conditions))
            .collect();
        let win_events: Vec<WinEvent> = (0..wins.len())
            .filter(|&win| wins[win].event.as_ref().is_some_and(has_happened))
            .map(|win| WinEvent { win, there: None })
            .collect();
        for rule in set_off {
            Effects { variant: self.variant, position: &mut self.position, trip: None }.fire(&rules[rule], None);
            self.fired.push(rule);
        }
        self.test_wins(&win_events, None)
    }

    fn test_wins(&self, events: &[WinEvent], spending: Option<Spending>) -> Result<(), Outcome> {
        let mover = self.position.mover;
        let moment = Moment { spending, ..Moment::outside_a_move(self.variant, &self.position) };
        for (index, win) in self.variant.wins.iter().enumerate() {
            let holds_for = if win.event.is_some() {
                let mut own_events = events.iter().filter(|event| event.win == index);
                own_events.any(|event| moment.at(event.there).all_hold(&win.conditions)).then_some(mover)
            } else {
                [mover, mover.other()].into_iter().find(|&me| Moment { me, ..moment }.all_hold(&win.conditions))
            };
            if let Some(me) = holds_for {
                return Err(Outcome::Won { winner: side_of(win.winner, me), win: index });
            }
        }
        Ok(())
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
