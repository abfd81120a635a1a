//! A variant, ready to play.

use super::crowd_bans::{CrowdBanSet, CrowdBans};
use super::elaboration::Elaboration;
use super::guards::Guards;
use super::rails::{self, Rails};
use super::refusal::TooLarge;
use super::rolls::{self, Distances, Roll};
use super::step_builder::StepBuilder;
use super::steps::Steps;
use super::surroundings::Surroundings;
use super::waiting::Waiting;
use super::watched::Watched;
#[cfg(test)]
use crate::engine::position::Flaw;
use crate::engine::position::{Position, Slot, Slots};
use crate::variant::model::{
    Condition, Event, KindId, Pattern, PerSide, RuleId, Side, Taken, Travel, Variant, WinSet, Zone,
};

#[derive(Debug, Clone)]
pub struct Rulebook {
    pub variant: Variant,
    pub slots: Slots,
    /// By slot.
    pub(super) rails: Vec<Rails>,
    pub(in crate::engine) steps: Steps,
    pub(in crate::engine) crowd_bans: CrowdBans,
    pub(in crate::engine) guards: Guards,
    pub(in crate::engine) surroundings: Surroundings,
    pub(in crate::engine) elaboration: Elaboration,
    /// By pattern.
    rolls: Vec<Roll>,
    start: Position,
    pub(in crate::engine) at_throw: Waiting,
    pub(in crate::engine) at_no_move: Waiting,
    pub(in crate::engine) at_turn_end: Waiting,
    pub(in crate::engine) at_hand_over: Waiting,
    /// Whether anything waits in `at_no_move` or `at_turn_end`, or turns are elaborate.
    pub(in crate::engine) waits_for_turn_ends: bool,
    /// The wins with no `when`.
    pub(in crate::engine) standing_wins: WinSet,
    /// The wins whose conditions speak of the point of their event.
    pub(in crate::engine) wins_at_a_point: WinSet,
    /// Whether any rule or win waits for a change of kind.
    pub(in crate::engine) watches_kinds: bool,
    /// The order in which `free a prisoner` frees them.
    pub(in crate::engine) prisoner_kinds: Vec<KindId>,
}

impl Rulebook {
    pub fn new(variant: &Variant) -> Result<Self, TooLarge> {
        let rolls = rolls::rolls(variant)?;
        let (slots, rails) = rails::lay_out(variant)?;
        let (crowd_bans, watched) = (CrowdBans::new(variant), Watched::new(variant));
        let builder = StepBuilder {
            variant,
            slots: &slots,
            rails: &rails,
            crowd_bans: &crowd_bans,
            watched: &watched,
            watched_at_hand_over: &Watched::at_hand_over(variant),
        };
        let at_a_point =
            variant.each_win().filter(|(_, win)| win.conditions.iter().any(Condition::asks_about_the_point));
        let mut prisoner_kinds: Vec<KindId> = variant.each_kind().map(|(id, _)| id).collect();
        prisoner_kinds.sort_by_key(|&kind| variant.rank_as_prisoner(kind));
        let elaboration = Elaboration::new(variant);
        let waits = variant.events().any(|(event, _)| matches!(event, Event::NoMove | Event::TurnEnds));
        Ok(Self {
            steps: builder.build(&Distances::new(variant, &rolls))?,
            guards: Guards::new(variant, &watched),
            start: starting_position(variant, &slots),
            at_throw: Waiting::new(variant, |event| matches!(event, Event::Throw(_))),
            at_no_move: Waiting::new(variant, |event| *event == Event::NoMove),
            at_turn_end: Waiting::new(variant, |event| *event == Event::TurnEnds),
            waits_for_turn_ends: waits || elaboration.is_needed,
            elaboration,
            surroundings: Surroundings::new(variant, &slots),
            at_hand_over: Waiting::new(variant, |event| *event == Event::TurnPasses),
            standing_wins: watched.wins,
            wins_at_a_point: at_a_point.map(|(id, _)| id).collect(),
            watches_kinds: variant.events().any(|(event, _)| event.is_change_of_kind()),
            prisoner_kinds,
            variant: variant.clone(),
            slots,
            rails,
            crowd_bans,
            rolls,
        })
    }

    #[inline]
    pub fn start(&self, first_mover: Side) -> Position {
        let mut start = self.start;
        start.mover = first_mover;
        start
    }

    #[inline]
    pub fn roll(&self, pattern: Pattern) -> &Roll {
        &self.rolls[pattern.index()]
    }

    /// With all the scores of the turn that is under way.
    pub fn roll_in(&self, position: &Position) -> Roll {
        let last = self.roll(position.turn.pattern);
        if self.elaboration.is_needed { last.with_scores(position.turn.pool.scores()) } else { *last }
    }

    #[cfg(test)]
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        position.check(&self.variant, &self.slots)
    }

    pub fn rules_behind(&self, bans: CrowdBanSet) -> impl Iterator<Item = RuleId> {
        self.crowd_bans.rules(bans)
    }

    /// Whether a piece there is in play but has no way on, whatever the score: it is off its route, has no link, or
    /// has no way onto the board.
    pub fn is_stranded(&self, slot: Slot) -> bool {
        let info = self.slots.info(slot);
        match (&self.variant.kind(info.kind).travel, info.spot.point()) {
            (Travel::Track(_), Some(_)) => self.rails[slot.index()].onward.is_none(),
            (Travel::Track(_), None) => false,
            (Travel::Links(_), Some(point)) => self.variant.board.neighbours(point).is_empty(),
            (Travel::Links(roaming), None) => info.zone == Zone::Hand && roaming.enters[info.side].is_empty(),
        }
    }

    /// Whether a shortcut or exit there is only for a piece at rest.
    pub(in crate::engine) fn has_fork_from_rest(&self, slot: Slot) -> bool {
        self.rails[slot.index()].forks.iter().any(|(branch, _)| self.variant.branch(*branch).taken == Taken::FromRest)
    }

    /// Roughly the memory that it holds. The variant's own data grows with its text.
    pub fn bytes(&self) -> usize {
        self.steps.bytes()
            + size_of_val(&*self.rolls)
            + 64 * (self.slots.count() + self.variant.throw.falls.len())
            + 4 * self.variant.resolved.len()
    }
}

fn starting_position(variant: &Variant, slots: &Slots) -> Position {
    let pieces = PerSide::from_fn(|side| {
        variant.each_kind().flat_map(move |(id, kind)| {
            let on_board = kind.start[side].iter().map(move |&point| slots.at_point(side, id, point));
            on_board.chain(std::iter::repeat(slots.off_board(side, id, Zone::Hand))).take(kind.count.into())
        })
    });
    let mut position = Position::new(slots, pieces);
    for (owner, counter) in variant.each_stock() {
        position.set_counter(owner, counter, variant.counters[counter.index()].start);
    }
    position
}
