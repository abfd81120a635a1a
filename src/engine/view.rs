//! All that a player may ask about the rules.
//!
//! Released players never change their play, so what each answer here means is fixed for good. That takes in the slots
//! and their order, the triggers of a path, and which rules are crowd bans. The tables behind them are free to change.

use std::collections::HashMap;

use super::compile::{CrowdBanSet, Guard, Roll, Rulebook, StepId, Trigger};
use super::key::Key;
use super::mirror::Mirror;
use super::play::{Context, Game, Move, Preview, Unobserved};
use super::position::{Crowd, Position, Slot, Slots, Spot, Stage};
use crate::variant::model::{Condition, Pattern, RuleId, Side, Variant};

#[derive(Clone, Copy)]
pub struct View<'a>(&'a Rulebook);

/// The ways from one slot, with one score, that have the same end and meet the same rules and wins at the same events.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    rules: &'a Rulebook,
    step: StepId,
}

impl Rulebook {
    #[inline]
    pub fn view(&self) -> View<'_> {
        View(self)
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn variant(self) -> &'a Variant {
        &self.0.variant
    }

    #[inline]
    pub fn slots(self) -> &'a Slots {
        &self.0.slots
    }

    pub fn roll(self, pattern: Pattern) -> &'a Roll {
        self.0.roll(pattern)
    }

    /// For each set of possible throws that the rules treat alike: its first pattern, and the chance of them all.
    pub fn distinct_throws(self) -> Vec<(Pattern, f64)> {
        let throw = &self.variant().throw;
        let (mut distinct, mut places) = (Vec::new(), HashMap::new());
        for pattern in throw.patterns().filter(|&pattern| throw.chance(pattern) > 0.0) {
            let place = *places.entry(self.roll(pattern).meaning()).or_insert(distinct.len());
            if place == distinct.len() {
                distinct.push((pattern, 0.0));
            }
            distinct[place].1 += throw.chance(pattern);
        }
        distinct
    }

    /// It is worked out at each call.
    pub fn mirror(self) -> Option<Mirror> {
        Mirror::new(self.0)
    }

    /// With White to throw.
    pub fn start(self) -> Position {
        self.0.start(Side::White)
    }

    pub fn key(self, position: &Position) -> Key {
        self.0.key(position)
    }

    /// A game to try things out in.
    pub fn game(self) -> Game<'a> {
        Game::new(self.0, &self.start())
    }

    /// Makes a legal move. The turn is ended if the move spends its last score.
    #[inline(always)]
    pub fn make_move(self, position: &mut Position, chosen: Move) {
        self.0.make_move(position, chosen, &mut Unobserved);
        if position.turn.unspent.is_empty() && position.stage == Stage::Moving {
            self.0.end_turn(position, &mut Unobserved);
        }
    }

    /// For a position that needs a choice.
    #[inline(always)]
    pub fn preview(self, position: &'a Position) -> Preview<'a> {
        Preview::new(self.0, position)
    }

    /// Whether a legal move takes this option.
    pub fn takes(self, chosen: Move, rule: RuleId) -> bool {
        chosen.options_taken(self.0).contains(rule)
    }

    /// For a piece at rest on an empty board, in the order of their moves. `score` is one that a throw can give.
    pub fn paths(self, from: Slot, score: i16) -> impl Iterator<Item = Path<'a>> + Clone {
        self.0.steps.at_rest(score)[from.index()].iter().map(move |step| Path { rules: self.0, step })
    }

    /// The paths of a piece at rest, for one score after another.
    pub fn paths_by_score(self, from: Slot) -> impl Iterator<Item = Vec<Path<'a>>> {
        self.0.steps.spans_of(from).map(move |span| span.iter().map(|step| Path { rules: self.0, step }).collect())
    }

    pub fn holds(self, conditions: &[Condition], position: &Position, context: Context) -> bool {
        self.0.holds(conditions, position, context)
    }

    /// As `holds`, for conditions that are tested often.
    #[inline(always)]
    pub fn admits(self, guard: &Guard, position: &Position, context: Context) -> bool {
        self.0.admits(guard, position, context)
    }

    /// The crowd bans are the first eight rules that forbid by nothing but the numbers of pieces on a point.
    pub fn has_crowd_bans(self) -> bool {
        !self.0.crowd_bans.is_empty()
    }

    /// Those that would keep a piece of `attacker`'s from a spot on the board.
    #[inline]
    pub fn crowd_bans_at(self, position: &Position, spot: Spot, attacker: Side) -> CrowdBanSet {
        self.0.crowd_bans.of_side(attacker).at(position.crowd_if_on_board(spot))
    }
}

impl<'a> Path<'a> {
    pub fn end(self) -> Slot {
        self.rules.steps.step(self.step).end.slot
    }

    pub fn spot(self) -> Spot {
        self.rules.steps.step(self.step).end.spot
    }

    /// The rules and wins that it can set off, in order.
    pub fn triggers(self) -> &'a [Trigger] {
        &self.rules.steps.detail(self.step).triggers
    }

    /// The crowd bans that all its ways meet where they end.
    pub fn crowd_bans(self) -> CrowdBanSet {
        self.rules.steps.step(self.step).bans
    }

    /// With one opposing piece in `victim` at its end, or with none: whether no crowd ban closes it there, and some way
    /// has no ban without an `if`.
    pub fn is_ever_open(self, victim: Option<Slot>) -> bool {
        let Rulebook { variant, slots, steps, crowd_bans, .. } = self.rules;
        let me = slots.info(self.end()).side;
        let always_bans = |ban: &Trigger| {
            let meets_victim = ban.victims.is_none_or(|kinds| {
                ban.point.is_none() && victim.is_some_and(|it| kinds.includes(slots.info(it).kind))
            });
            meets_victim && ban.rule(variant).is_some_and(|rule| rule.conditions.is_empty())
        };
        let crowd = Crowd::of(me, 0, victim.is_some().into());
        !self.crowd_bans().meets(crowd_bans.of_side(me).at(crowd))
            && steps.detail(self.step).ways.iter().any(|way| !way.bans.iter().any(|(ban, _)| always_bans(ban)))
    }

    /// The paths that the same piece could take next in the same turn, were it allowed a second move.
    pub fn onward(self, score: i16) -> impl Iterator<Item = Self> {
        let (rules, came_from) = (self.rules, self.rules.steps.step(self.step).came_from);
        let goes_on = move |step: &StepId| rules.steps.detail(*step).ways.iter().any(|way| !way.reverses(came_from));
        rules.steps.again(score, self.end()).iter().filter(goes_on).map(move |step| Self { rules, step })
    }
}
