//! Fills the table of steps. Routes with the same end and the same triggers are one step.

use std::collections::{BTreeSet, HashMap};

use super::crowd_bans::{CrowdBanSet, CrowdBans};
use super::rails::Rails;
use super::refusal::TooLarge;
use super::rolls::Distances;
use super::routes::{Outset, Readiness, Route, Walker};
use super::step::{Detail, MOST_OPTIONS, Manner, Scrutiny, Step, TriggerId, TriggerSet, Way};
use super::steps::{Span, Steps};
use super::triggers::{Clause, Trigger};
use super::watched::Watched;
use crate::engine::position::{Arrival, Crowd, Heading, Slot, SlotInfo, Slots, Spot};
use crate::variant::model::{Condition, Effect, Entering, Fate, Point, RuleId, Stacks, Variant, Zone};

const MOST_WAYS_FROM_A_SLOT: usize = 2048;

/// What the table is made from.
#[derive(Clone, Copy)]
pub struct StepBuilder<'a> {
    pub variant: &'a Variant,
    pub slots: &'a Slots,
    pub rails: &'a [Rails],
    pub crowd_bans: &'a CrowdBans,
    pub watched: &'a Watched<'a>,
    pub watched_at_hand_over: &'a Watched<'a>,
}

/// The routes of one step.
struct Bundle<'r> {
    routes: Vec<&'r Route>,
    sets_out: Heading,
    /// Whether another step of its span ends in the same slot.
    has_twin: bool,
    came_from: Option<Point>,
}

/// The value that all of them have, if they have the same.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

impl StepBuilder<'_> {
    pub fn build(self, distances: &Distances) -> Result<Steps, TooLarge> {
        let asked: Vec<BTreeSet<i16>> = self.variant.kinds.iter().map(|kind| distances.asked_of(kind)).collect();
        let all = || asked.iter().flatten().copied();
        let mut table = Steps::new(self.slots.count(), all().fold(0, i16::min)..=all().fold(0, i16::max));
        let mut walker = Walker::new(self.variant, self.slots, self.rails);
        for slot in self.slots.all() {
            let kind = self.slots.info(slot).kind;
            let has_own_second_moves =
                self.variant.kind(kind).moves_again.is_some() && !self.rails[slot.index()].forks.is_empty();
            for readiness in
                [Readiness::AtRest, Readiness::HasMoved].into_iter().take(1 + usize::from(has_own_second_moves))
            {
                for heading in [Heading::Forward, Heading::Backward] {
                    self.add_slot(&mut table, &mut walker, Outset { slot, readiness, heading }, &asked[kind.index()])?;
                }
            }
        }
        if self.variant.kinds.iter().any(|kind| kind.stacks != Stacks::Never) {
            walker.spend_again()?;
            table.add_stacks();
        }
        if self.variant.turn.may_pass || self.variant.kinds.iter().any(|kind| kind.may_stay.is_some()) {
            table.add_stays_and_pass(self.slots.all().map(|slot| self.stay(slot)).collect::<Result<_, _>>()?);
        }
        Ok(table)
    }

    fn stay(self, slot: Slot) -> Result<(Step, Detail), TooLarge> {
        let (info, route) = (self.slots.info(slot), Route::at(slot, self.slots, Heading::Forward));
        self.step(info, &Bundle { routes: vec![&route], sets_out: route.heading, has_twin: false, came_from: None })
    }

    fn add_slot(
        self,
        table: &mut Steps,
        walker: &mut Walker<'_>,
        outset: Outset,
        distances: &BTreeSet<i16>,
    ) -> Result<(), TooLarge> {
        let Outset { slot, readiness, heading } = outset;
        let (from, kind) = (self.slots.info(slot), self.variant.kind(self.slots.info(slot).kind));
        let distances = distances.iter().copied().filter(|&distance| Heading::of(distance.into()) == heading);
        let is_put_on_start =
            from.zone == Zone::Hand && kind.track().is_some_and(|it| it.entry == Entering::WithAnyScore);
        let length = |distance: i16| {
            let steps = usize::from(distance.unsigned_abs()) * usize::from(kind.pace);
            if is_put_on_start { steps.min(1) } else { steps }
        };
        let Some(longest) = distances.clone().map(length).max() else { return Ok(()) };
        if let Some(&longest) = kind.free_steps.last().filter(|_| from.zone == Zone::Board) {
            let routes = walker.routes(outset, longest.into())?;
            let of_any_length = kind.free_steps.iter().flat_map(|&length| &routes[usize::from(length)]);
            let span = self.add_span(table, walker, outset, of_any_length)?;
            distances.for_each(|distance| table.assign(slot, readiness, distance, span));
            return Ok(());
        }
        let routes = walker.routes(outset, longest)?;
        for distance in distances {
            let span = self.add_span(table, walker, outset, routes[length(distance)].iter())?;
            table.assign(slot, readiness, distance, span);
        }
        Ok(())
    }

    fn add_span<'r>(
        self,
        table: &mut Steps,
        walker: &mut Walker<'_>,
        outset: Outset,
        routes: impl Iterator<Item = &'r Route>,
    ) -> Result<Span, TooLarge> {
        let (mut steps, mut ways) = (Vec::new(), 0);
        for bundle in self.bundles(routes, outset.heading) {
            let (step, detail) = self.step(self.slots.info(outset.slot), &bundle)?;
            ways += detail.ways.len();
            if ways > MOST_WAYS_FROM_A_SLOT {
                return Err(TooLarge::Ways(MOST_WAYS_FROM_A_SLOT));
            }
            // What is stored counts too, so that the limit bounds the memory.
            walker.spend(2 + detail.ways.len() + detail.triggers.len())?;
            steps.push((step, detail));
        }
        let longest_run = if self.crowd_bans.is_empty() { Span::LONGEST_RUN } else { Span::LONGEST_RUN_WITH_BANS };
        Ok(table.add(steps, longest_run))
    }

    /// In the order of their end points, and for one point in the order of their first routes.
    fn bundles<'r>(self, routes: impl Iterator<Item = &'r Route>, sets_out: Heading) -> Vec<Bundle<'r>> {
        let (mut groups, mut places): (Vec<Vec<&Route>>, HashMap<_, usize>) = (Vec::new(), HashMap::new());
        for route in routes {
            let place = *places.entry((route.end, route.heading, &route.triggers)).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[place].push(route);
        }
        let spot_of = |routes: &[&Route]| -> Spot { self.slots.info(routes[0].end).spot };
        groups.sort_by_key(|routes| spot_of(routes));
        let mut bundles = Vec::new();
        for to_one_point in groups.chunk_by(|a, b| spot_of(a) == spot_of(b)) {
            let came_from = common(to_one_point.iter().flatten().map(|route| route.came_from)).flatten();
            for routes in to_one_point {
                let has_twin = to_one_point.iter().filter(|other| other[0].end == routes[0].end).nth(1).is_some();
                bundles.push(Bundle { routes: routes.clone(), sets_out, has_twin, came_from });
            }
        }
        bundles
    }

    fn step(self, from: SlotInfo, bundle: &Bundle<'_>) -> Result<(Step, Detail), TooLarge> {
        let (slot, end) = (bundle.routes[0].end, self.slots.info(bundle.routes[0].end));
        let of_route =
            |route: &&Route| route.bans.iter().fold(CrowdBanSet::EMPTY, |all, ban| all | self.at_end(ban, end));
        let bans = bundle.routes.iter().map(of_route).fold(CrowdBanSet::ALL, |shared, bans| shared & bans);
        let detail = self.detail(from, bundle, self.ways(bundle, bans))?;
        let turn_rule = self.lone_extra_turn(&detail);
        let meets_rules = !detail.within_reach(false).is_empty() && turn_rule.is_none();
        let is_bound = meets_rules && detail.each_of(detail.within_reach(false)).any(|(_, it)| it.option.is_empty());
        let is_watched = detail.can_win || self.watched_at_hand_over.sees_move(from.zone, end.zone);
        let step = Step {
            end: Arrival::new(from.zone, slot, end),
            opponents: if end.zone == Zone::Board { Crowd::mask(end.side.other()) } else { Crowd::default() },
            came_from: bundle.came_from,
            first_step: common(bundle.routes.iter().map(|route| route.first_step))
                .flatten()
                .map_or(Spot::OFF_BOARD, Spot::from),
            bans,
            scrutiny: [false, true].map(|is_opposed| scrutiny(&detail, bundle.has_twin, is_opposed)),
            is_eventful: detail.can_win || meets_rules || detail.ways.iter().any(|way| !way.branches.is_empty()),
            is_quiet: end.zone == Zone::Board && !is_bound && !is_watched,
            gives_turn: turn_rule.is_some(),
            turn_rule: turn_rule.unwrap_or_default(),
        };
        Ok((step, detail))
    }

    /// The ban as a set of crowd bans, if it is one and looks at the point where the move ends.
    fn at_end(self, ban: &Trigger, end: SlotInfo) -> CrowdBanSet {
        self.crowd_bans.set_of(*ban).only_if(ban.point.is_none() && end.zone == Zone::Board)
    }

    /// `covered` are the bans that the step tests for all its ways.
    fn ways(self, bundle: &Bundle<'_>, covered: CrowdBanSet) -> Vec<Way> {
        let mut ways = Vec::new();
        for route in &bundle.routes {
            let end = self.slots.info(route.end);
            let uncovered = route.bans.iter().filter(|ban| !self.at_end(ban, end).meets(covered));
            let way = Way {
                first_step: route.first_step,
                branches: route.branches,
                guarded: route.branches.iter().filter(|&id| !self.variant.branch(id).conditions.is_empty()).collect(),
                bans: uncovered.map(|&ban| (ban, self.crowd_bans.set_of(ban))).collect(),
            };
            if ways.len() <= MOST_WAYS_FROM_A_SLOT && !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways.shrink_to_fit();
        ways
    }

    fn detail(self, from: SlotInfo, bundle: &Bundle<'_>, ways: Vec<Way>) -> Result<Detail, TooLarge> {
        let Route { triggers, end, heading, .. } = bundle.routes[0];
        let optional = triggers.iter().filter(|trigger| !trigger.option.is_empty());
        let options = optional.clone().count();
        if triggers.len() > TriggerSet::ALL.len() || options > MOST_OPTIONS {
            return Err(TooLarge::Rules { in_all: TriggerSet::ALL.len(), optional: MOST_OPTIONS });
        }
        let all = (0..triggers.len()).map(TriggerId::at);
        let peaceful = all.clone().filter(|id| !triggers[id.index()].needs_a_victim_at_the_end());
        let turns_aside = |trigger: &Trigger| {
            let rule = trigger.rule(self.variant).filter(|_| trigger.is_on_the_way);
            rule.is_some_and(|rule| rule.fates().any(Fate::leaves_the_route))
        };
        let acts_on_the_piece =
            |trigger: &&Trigger| trigger.rule(self.variant).is_some_and(|rule| rule.fates().next().is_some());
        let first_to_matter = triggers.iter().find(|trigger| acts_on_the_piece(trigger) || !trigger.option.is_empty());
        Ok(Detail {
            manner: Manner::Alone,
            sets_out: bundle.sets_out,
            arrives: *heading,
            passes_victims: triggers.iter().any(Trigger::passes_victims),
            lone_option: first_to_matter.copied().filter(|trigger| options == 1 && !trigger.option.is_empty()),
            triggers: triggers.as_slice().into(),
            within_reach: [peaceful.collect(), all.collect()],
            is_certain: triggers.iter().all(|trigger| self.is_certain(trigger)),
            may_turn_aside: triggers.iter().any(turns_aside),
            can_win: self.watched.sees_move(from.zone, self.slots.info(*end).zone),
            branches: common(ways.iter().map(|way| way.branches)),
            gate: ways[0].guarded.first().unwrap_or_default(),
            ways,
            optional_rules: optional.filter_map(|trigger| trigger.clause.rule()).collect(),
            may_repeat: bundle.has_twin || options > 1,
        })
    }

    fn is_certain(self, trigger: &Trigger) -> bool {
        match trigger.clause {
            _ if trigger.passes_victims() => false,
            Clause::Rule(rule) => {
                let rule = self.variant.rule(rule);
                !rule.optional && rule.conditions.is_empty() && rule.fates().next().is_none() && !rule.reckons()
            }
            Clause::Win(win) => !self.variant.win(win).conditions.iter().any(Condition::asks_about_the_point),
        }
    }

    /// The rule, if all that the step sets off on an empty point is a rule that is sure to give just an extra turn.
    fn lone_extra_turn(self, detail: &Detail) -> Option<RuleId> {
        let peaceful = Some(detail.within_reach(false)).filter(|set| !set.has_several())?;
        let (_, trigger) = detail.each_of(peaceful).next()?;
        let rule = trigger.clause.rule()?;
        (self.is_certain(trigger) && self.variant.rule(rule).effects == [Effect::ExtraTurn]).then_some(rule)
    }
}

fn scrutiny(detail: &Detail, has_twin: bool, is_opposed: bool) -> Scrutiny {
    let meets_no_ban = |way: &Way| way.bans.iter().all(|(ban, _)| !is_opposed && ban.needs_a_victim_at_the_end());
    let is_open = detail.ways.iter().all(|way| way.guarded.is_empty() && meets_no_ban(way));
    match detail.ways.as_slice() {
        _ if has_twin => Scrutiny::Full,
        [_] if is_open && detail.lone_option.is_some() => Scrutiny::Option,
        _ if !detail.optional_rules.is_empty() => Scrutiny::Full,
        _ if is_open => Scrutiny::None,
        [way] if way.guarded.len() == 1 && meets_no_ban(way) => Scrutiny::Gate,
        _ => Scrutiny::Full,
    }
}
