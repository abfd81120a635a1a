//! For each slot and score, the moves that a piece could make on an empty board.

use std::collections::HashMap;

use super::TooLarge;
use super::crowds::{Crowd, CrowdBans};
use super::guards::Watched;
use super::routes::{MOST_WORK, Route, Walker};
use super::slots::{Slot, SlotInfo, Slots};
use super::triggers::{Clause, Trigger};
use crate::engine::list::MoveList;
use crate::engine::position::ZonesKey;
use crate::variant::model::{Effect, Point, Variant, Zone, bits, index_type};

/// Each step costs three units of work or more, so the limit on work keeps the table within this.
pub const MOST_STEPS: usize = 1 << 20;
const _: () = assert!(MOST_WORK / 3 < MOST_STEPS);
const MOST_TRIGGERS: usize = u64::BITS as usize;
pub const MOST_OPTIONS: usize = 4;
const MOST_WAYS_FROM_A_SLOT: usize = 2048;

index_type! {
    /// An entry of the table of steps.
    StepId(u32)
}

/// One destination with one result. This is all that most moves need to read.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub zones: ZonesKey,
    pub end: Slot,
    pub point: Point,
    /// A mask for the opposing pieces in the crowd at its end. It is empty for a step that leaves the board.
    pub opponents: Crowd,
    /// The moving piece, as a crowd.
    pub one: Crowd,
    /// The point before the last, or `Point::OFF` if there could be several.
    pub came_from: Point,
    /// As a way's, or `Point::OFF` if its ways differ.
    pub first_step: Point,
    /// The crowd bans that apply where it ends.
    pub bans: u8,
    pub scrutiny: Scrutiny,
    /// Whether it can set off a rule, take a branch or win, even with no opposing piece at its end.
    pub is_eventful: bool,
    /// If its only such event is a rule that just gives an extra turn, it is not eventful, and this is that rule.
    /// Race games have many of these, and playing them needs no branch.
    pub turn_rule: u8,
    pub gives_turn: bool,
}

/// What a step's legality needs, beyond its crowd bans.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scrutiny {
    None,
    /// Nothing, unless an opposing piece stands at its end.
    IfOpposed,
    /// Only the conditions of the one shortcut or exit that is `Detail::gate`.
    Gate,
    Full,
}

#[derive(Debug, Clone, Default)]
pub struct Detail {
    pub triggers: Box<[Trigger]>,
    /// The triggers that need no opposing piece, and all of them, a bit for each.
    peaceful: u64,
    all: u64,
    /// Whether every trigger fires, given its victim, and leaves the piece as it is.
    pub is_certain: bool,
    /// Whether it changes something that a win counts.
    pub can_win: bool,
    pub ways: Vec<Way>,
    /// The branches that it takes, if all its ways take the same.
    pub branches: Option<u32>,
    pub gate: u8,
    /// How many of its triggers are optional.
    pub options: u8,
    /// Whether one of its moves could have the same result as another, by a second route or a second `may`.
    pub may_repeat: bool,
}

impl Detail {
    /// The triggers that could fire, with an opposing piece at the step's end or with none.
    #[inline]
    pub fn within_reach(&self, is_opposed: bool) -> u64 {
        if is_opposed { self.all } else { self.peaceful }
    }
}

/// One route to a step's end. The step is open if any of its ways is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    /// The point that a further move in one turn may not begin with, or `Point::OFF`.
    pub first_step: Point,
    pub branches: u32,
    /// Those of them that have conditions.
    pub guarded: u32,
    /// The bans that `Step::bans` does not cover, each with its bit if it is a crowd ban.
    pub bans: Vec<(Trigger, Option<u8>)>,
}

/// Neighbouring steps in the table. Most are open or closed together, so what decides that is repeated here.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
pub struct Span {
    pub start: StepId,
    pub point: Point,
    pub bans: u8,
    /// `INTRICATE` is added unless the two fields above say all that there is to say.
    length: u16,
}

impl Span {
    const INTRICATE: u16 = 1 << 15;

    fn new(start: StepId, steps: &[Step]) -> Self {
        let Some(first) = steps.first() else { return Self::default() };
        let go_together = steps.len() == 1 || steps.len() <= MoveList::RUN && steps.iter().all(|step| step.bans == 0);
        let is_plain = go_together && steps.iter().all(|step| step.scrutiny == Scrutiny::None);
        let length = steps.len() as u16 + if is_plain { 0 } else { Self::INTRICATE };
        Self { start, point: first.point, bans: first.bans, length }
    }

    #[inline]
    fn length(self) -> usize {
        (self.length & !Self::INTRICATE).into()
    }

    pub fn iter(self) -> impl Iterator<Item = StepId> {
        (self.start.index()..self.start.index() + self.length()).map(StepId::at)
    }

    /// Its length, if its own fields are enough to tell whether its steps are legal.
    #[inline]
    pub fn run(&self) -> Option<u32> {
        (self.length < Self::INTRICATE).then_some(self.length.into())
    }
}

#[derive(Debug, Clone, Default)]
pub struct Steps {
    steps: Vec<Step>,
    details: Vec<Detail>,
    /// By distance, then slot: for a piece that has not yet moved this turn, and for one that has.
    at_rest: Vec<Box<[Span]>>,
    again: Vec<Box<[Span]>>,
    /// The most moves that one piece can have with one score.
    pub most_moves: usize,
}

/// The distances that a throw can ask for.
pub struct Distances {
    pub scores: Vec<usize>,
    /// The totals of whole throws.
    pub totals: Vec<usize>,
}

impl Steps {
    pub fn new(variant: &Variant, slots: &Slots, bans: &CrowdBans, distances: &Distances) -> Result<Self, TooLarge> {
        let adds_scores = variant.kinds.iter().any(|kind| kind.adds_scores.is_some());
        let longest =
            distances.scores.iter().chain(distances.totals.iter().filter(|_| adds_scores)).max().copied().unwrap_or(0);
        let mut table =
            Self { at_rest: vec![vec![Span::default(); slots.count()].into(); longest + 1], ..Self::default() };
        table.again = table.at_rest.clone();
        let mut builder = Builder {
            variant,
            slots,
            bans,
            watched: Watched::new(variant),
            walker: Walker::new(variant, slots),
            table,
        };
        for slot in slots.all() {
            builder.add_slot(slot, distances)?;
        }
        Ok(builder.table)
    }

    /// The spans of one distance, by slot.
    #[inline]
    pub fn at_rest(&self, distance: usize) -> &[Span] {
        &self.at_rest[distance]
    }

    #[inline]
    pub fn again(&self, distance: usize, slot: Slot) -> Span {
        self.again[distance][slot.index()]
    }

    #[inline]
    pub fn of_span(&self, span: Span) -> &[Step] {
        &self.steps[span.start.index()..][..span.length()]
    }

    #[inline]
    pub fn step(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }

    #[inline]
    pub fn detail(&self, id: StepId) -> &Detail {
        &self.details[id.index()]
    }

    /// Roughly the memory that the table holds.
    pub fn bytes(&self) -> usize {
        let of_detail = |detail: &Detail| {
            size_of_val(&*detail.triggers)
                + detail.ways.iter().map(|way| size_of::<Way>() + size_of_val(&*way.bans)).sum::<usize>()
        };
        size_of_val(&*self.steps)
            + size_of_val(&*self.details)
            + 2 * self.at_rest.iter().map(|spans| size_of_val(&**spans)).sum::<usize>()
            + self.details.iter().map(of_detail).sum::<usize>()
    }
}

struct Builder<'a> {
    variant: &'a Variant,
    slots: &'a Slots,
    bans: &'a CrowdBans,
    watched: Watched<'a>,
    walker: Walker<'a>,
    table: Steps,
}

impl Builder<'_> {
    fn add_slot(&mut self, slot: Slot, distances: &Distances) -> Result<(), TooLarge> {
        let info = self.slots.info(slot);
        let kind = self.variant.kind(info.kind);
        let mut wanted = distances.scores.clone();
        wanted.extend(
            distances.totals.iter().filter(|total| kind.adds_scores.is_some() && !distances.scores.contains(total)),
        );
        let free: Vec<usize> =
            kind.free_steps.iter().filter(|_| info.zone == Zone::Board).map(|&steps| steps.into()).collect();
        let longest = if free.is_empty() { &wanted } else { &free }.iter().max().copied().unwrap_or(0);
        let rest_matters = kind.moves_again.is_some() && !self.slots.rails(slot).forks.is_empty();
        for at_rest in [true, false].into_iter().filter(|&at_rest| at_rest || rest_matters) {
            let routes = self.walker.routes(slot, at_rest, longest)?;
            let free_span = self.add_span(info, free.iter().flat_map(|&length| &routes[length]))?;
            for &distance in &wanted {
                let span = if free.is_empty() { self.add_span(info, routes[distance].iter())? } else { free_span };
                self.table.again[distance][slot.index()] = span;
                if at_rest {
                    self.table.at_rest[distance][slot.index()] = span;
                }
            }
        }
        Ok(())
    }

    /// Routes with the same end and the same triggers are one step. Steps go in the order of their points.
    fn add_span<'r>(&mut self, from: SlotInfo, routes: impl Iterator<Item = &'r Route>) -> Result<Span, TooLarge> {
        let (mut groups, mut places): (Vec<Vec<&Route>>, HashMap<_, usize>) = (Vec::new(), HashMap::new());
        for route in routes {
            let place = *places.entry((route.end, &route.triggers)).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(route);
        }
        groups.sort_by_key(|routes| self.slots.info(routes[0].end).point);
        let start = StepId::at(self.table.steps.len());
        let (mut moves, mut ways) = (0, 0);
        for routes in &groups {
            let has_twin = groups.iter().filter(|other| other[0].end == routes[0].end).count() > 1;
            let (mut step, detail) = self.merge(from, routes, has_twin)?;
            let to_same_point =
                groups.iter().filter(|other| self.slots.info(other[0].end).point == step.point).flatten();
            if to_same_point.into_iter().any(|route| route.came_from != step.came_from) {
                step.came_from = Point::OFF;
            }
            (moves, ways) = (moves + (1 << detail.options), ways + detail.ways.len());
            if ways > MOST_WAYS_FROM_A_SLOT {
                return Err(TooLarge::Ways(MOST_WAYS_FROM_A_SLOT));
            }
            // What is stored counts too, so that the limit bounds the memory.
            self.walker.spend(2 + detail.ways.len() + detail.triggers.len())?;
            self.table.steps.push(step);
            self.table.details.push(detail);
        }
        self.table.most_moves = self.table.most_moves.max(moves);
        Ok(Span::new(start, &self.table.steps[start.index()..]))
    }

    fn merge(&self, from: SlotInfo, routes: &[&Route], has_twin: bool) -> Result<(Step, Detail), TooLarge> {
        let (first, variant) = (routes[0], self.variant);
        let options = first.triggers.iter().filter(|trigger| trigger.option != 0).count();
        if first.triggers.len() > MOST_TRIGGERS || options > MOST_OPTIONS {
            return Err(TooLarge::Rules { in_all: MOST_TRIGGERS, optional: MOST_OPTIONS });
        }
        let end = self.slots.info(first.end);
        let bit_at_end = |ban: &Trigger| self.bans.bit_at_end(*ban).filter(|_| end.zone == Zone::Board);
        let bans = routes
            .iter()
            .map(|route| route.bans.iter().filter_map(bit_at_end).fold(0, |all, bit| all | bit))
            .fold(u8::MAX, |common, bits| common & bits);
        let mut ways: Vec<Way> = Vec::new();
        for route in routes {
            let others = route.bans.iter().filter(|ban| bit_at_end(ban).is_none_or(|bit| bit & bans == 0));
            let way = Way {
                first_step: route.first_step,
                branches: route.branches,
                guarded: bits(route.branches)
                    .filter(|&branch| !variant.branches[branch].conditions.is_empty())
                    .fold(0, |set, branch| set | 1 << branch),
                bans: others.map(|&ban| (ban, self.bans.bit(ban))).collect(),
            };
            if ways.len() <= MOST_WAYS_FROM_A_SLOT && !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways.shrink_to_fit();
        let is_always_open = |way: &Way| way.bans.is_empty() && way.guarded == 0;
        let peaceful: u64 = first
            .triggers
            .iter()
            .enumerate()
            .filter(|(_, trigger)| trigger.victims.is_none())
            .fold(0, |set, (index, _)| set | 1 << index);
        let always_fires = |trigger: &Trigger| {
            let is_plain = trigger.option == 0 && trigger.new_kind.is_none() && !trigger.diverts;
            is_plain && trigger.rule(variant).is_none_or(|rule| rule.conditions.is_empty())
        };
        let is_certain = first.triggers.iter().all(always_fires);
        let can_win = self.watched.sees_move(from.zone, end.zone);
        let is_open_if_empty = |way: &Way| way.guarded == 0 && way.bans.iter().all(|(ban, _)| ban.victims.is_some());
        let scrutiny = match ways.as_slice() {
            _ if options > 0 || has_twin => Scrutiny::Full,
            ways if ways.iter().all(is_always_open) => Scrutiny::None,
            ways if ways.iter().all(is_open_if_empty) => Scrutiny::IfOpposed,
            [way] if way.bans.is_empty() && way.guarded.is_power_of_two() => Scrutiny::Gate,
            _ => Scrutiny::Full,
        };
        let gate = ways[0].guarded.trailing_zeros() as u8;
        let turn_rule = match first.triggers.get(peaceful.trailing_zeros() as usize) {
            Some(only @ &Trigger { clause: Clause::Rule(rule), .. })
                if peaceful.is_power_of_two() && always_fires(only) =>
            {
                Some(rule)
            }
            _ => None,
        };
        let turn_rule = turn_rule.filter(|&rule| variant.rules[usize::from(rule)].effects == [Effect::ExtraTurn]);
        let step = Step {
            turn_rule: turn_rule.unwrap_or(0),
            gives_turn: turn_rule.is_some(),
            scrutiny,
            zones: ZonesKey::of_move(from.zone, end.zone),
            first_step: if routes.iter().all(|route| route.first_step == first.first_step) {
                first.first_step
            } else {
                Point::OFF
            },
            end: first.end,
            point: end.point,
            came_from: first.came_from,
            bans,
            one: Crowd::of(end.side, 1, 0),
            opponents: if end.zone == Zone::Board { Crowd::mask(end.side.other()) } else { Crowd::default() },
            is_eventful: can_win || (peaceful != 0 && turn_rule.is_none()) || ways.iter().any(|way| way.branches != 0),
        };
        Ok((
            step,
            Detail {
                triggers: first.triggers.as_slice().into(),
                peaceful,
                all: (0..first.triggers.len()).fold(0, |set, index| set | 1 << index),
                is_certain,
                gate,
                can_win,
                branches: Some(ways[0].branches).filter(|&first| ways.iter().all(|way| way.branches == first)),
                ways,
                options: options as u8,
                may_repeat: has_twin || options > 1,
            },
        ))
    }
}
