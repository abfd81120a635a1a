//! Which rules and wins each thing that happens to a piece can set off.

use crate::engine::position::Spot;
use crate::variant::model::{
    Action, BranchId, Event, KindId, Kinds, Point, Rule, RuleId, Side, Variant, WinId, bit_set, index_type,
};

/// Something that happens to the moving piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Happening {
    /// From a point, or from hand.
    SetsOut(Option<Point>),
    Passes(Point),
    Takes(BranchId),
    Laps,
    Overshoots,
    Lands(Point),
    BearsOff,
    Becomes(KindId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clause {
    Rule(RuleId),
    Win(WinId),
}

impl Clause {
    pub fn rule(self) -> Option<RuleId> {
        match self {
            Self::Rule(rule) => Some(rule),
            Self::Win(_) => None,
        }
    }
}

index_type! {
    /// One of the rules with `may` on a route, counted from its start.
    OptionId(u8)
}

bit_set! { OptionSet(u8) of OptionId }

/// A rule or win that a move may set off, if its conditions hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trigger {
    pub clause: Clause,
    /// What the moving piece must be.
    pub kinds: Kinds,
    /// The kinds of opposing piece that it needs at its point.
    pub victims: Option<Kinds>,
    /// The point that is left or passed. With none, `there` is where the move ends.
    pub point: Option<Point>,
    /// Triggers of one happening share this number.
    pub happening: u8,
    /// The choice that it needs, if it is a rule with `may`.
    pub option: OptionSet,
    /// Whether it comes before the end of the move.
    pub is_on_the_way: bool,
}

impl Happening {
    pub fn ending_on(spot: Spot) -> Self {
        spot.point().map_or(Self::BearsOff, Self::Lands)
    }

    fn is(self, action: &Action, side: Side) -> bool {
        match action {
            Action::Moves => matches!(self, Self::SetsOut(_)),
            Action::Enters => self == Self::SetsOut(None),
            Action::Leaves(place) => matches!(self, Self::SetsOut(Some(point)) if place.holds(side, point)),
            Action::Takes(branch) => self == Self::Takes(*branch),
            Action::Passes(place) | Action::PassesOpposing(_, place) => {
                matches!(self, Self::Passes(point) if place.holds(side, point))
            }
            Action::PassesOrLands(place) | Action::PassesOrLandsOnOpposing(_, place) => {
                matches!(self, Self::Passes(point) | Self::Lands(point) if place.holds(side, point))
            }
            Action::Laps => self == Self::Laps,
            Action::Lands(place) | Action::LandsOnOpposing(_, place) => {
                matches!(self, Self::Lands(point) if place.holds(side, point))
            }
            Action::Overshoots => self == Self::Overshoots,
            Action::BearsOff => self == Self::BearsOff,
            Action::Becomes(kind) => self == Self::Becomes(*kind),
        }
    }

    /// The rules, in order of priority, and then the wins that wait for this.
    pub fn triggers(self, variant: &Variant, side: Side) -> impl Iterator<Item = Trigger> {
        let rules = variant.each_rule().map(|(id, rule)| (Clause::Rule(id), &rule.event));
        let wins = variant.each_win().filter_map(|(id, win)| Some((Clause::Win(id), win.event.as_ref()?)));
        rules.chain(wins).filter_map(move |(clause, event)| {
            let Event::Piece(kinds, action) = event else { return None };
            self.is(action, side).then(|| Trigger {
                clause,
                kinds: *kinds,
                victims: event.victims(),
                point: self.point_on_the_way(action),
                happening: 0,
                option: OptionSet::EMPTY,
                is_on_the_way: !matches!(self, Self::Lands(_) | Self::BearsOff | Self::Becomes(_)),
            })
        })
    }

    /// What a piece of this kind sets off as part of a chain, where nothing is chosen and nothing is forbidden.
    pub fn triggers_in_a_chain(self, variant: &Variant, side: Side, kind: KindId) -> impl Iterator<Item = Trigger> {
        self.triggers(variant, side).filter(move |trigger| {
            trigger.kinds.includes(kind) && trigger.rule(variant).is_none_or(|rule| !rule.optional && !rule.forbids())
        })
    }

    /// The rules that may forbid it to a piece of this kind.
    pub fn bans(self, variant: &Variant, side: Side, kind: KindId) -> impl Iterator<Item = Trigger> {
        self.triggers(variant, side)
            .filter(move |trigger| trigger.kinds.includes(kind) && trigger.rule(variant).is_some_and(Rule::forbids))
    }

    fn point_on_the_way(self, action: &Action) -> Option<Point> {
        match self {
            Self::SetsOut(from) => from.filter(|_| matches!(action, Action::Leaves(_))),
            Self::Passes(point) => Some(point),
            Self::Takes(_) | Self::Laps | Self::Overshoots | Self::Lands(_) | Self::BearsOff | Self::Becomes(_) => None,
        }
    }
}

impl Trigger {
    pub fn rule(self, variant: &Variant) -> Option<&Rule> {
        self.clause.rule().map(|rule| variant.rule(rule))
    }

    pub fn needs_a_victim_at_the_end(&self) -> bool {
        self.victims.is_some() && self.point.is_none()
    }

    pub fn passes_victims(&self) -> bool {
        self.victims.is_some() && self.point.is_some()
    }

    /// Whether it needs neither a condition to hold nor a piece to land on.
    pub fn is_unconditional(self, variant: &Variant) -> bool {
        self.victims.is_none() && self.rule(variant).is_none_or(|rule| rule.conditions.is_empty())
    }
}
