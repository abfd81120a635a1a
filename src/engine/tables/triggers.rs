//! Which rules and wins each thing that happens to a piece can set off.

use crate::variant::model::{Action, Event, KindId, Kinds, Point, Rule, Side, Variant};

/// Something that happens to the moving piece.
#[derive(Debug, Clone, Copy)]
pub enum Happening {
    /// From a point, or from hand.
    SetsOut(Point),
    Takes(usize),
    Laps,
    Passes(Point),
    Lands(Point),
    BearsOff,
    Becomes(KindId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clause {
    Rule(u8),
    Win(u8),
}

/// A rule or win that a move may set off, if its conditions hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trigger {
    pub clause: Clause,
    pub kinds: Kinds,
    /// The kinds of opposing piece that it needs to land on.
    pub victims: Option<Kinds>,
    /// What `there` means. `Point::OFF` stands for the end of the move.
    pub point: Point,
    /// Which of its route's happenings it belongs to. A change of kind counts from the next one on.
    pub happening: u8,
    /// For a rule with `may`, its bit among a move's options.
    pub option: u8,
    pub new_kind: Option<KindId>,
    /// Whether it takes the piece off its route.
    pub diverts: bool,
    /// Whether its event comes before the end of the move.
    pub is_on_the_way: bool,
}

impl Happening {
    fn is(self, action: &Action, side: Side) -> bool {
        match (self, action) {
            (Self::SetsOut(_), Action::Moves) | (Self::Laps, Action::Laps) | (Self::BearsOff, Action::BearsOff) => true,
            (Self::SetsOut(from), Action::Enters) => from == Point::OFF,
            (Self::Takes(taken), Action::Takes(branch)) => taken == *branch,
            (Self::Becomes(new), Action::Becomes(kind)) => new == *kind,
            (Self::SetsOut(point), Action::Leaves(place))
            | (Self::Passes(point), Action::Passes(place) | Action::PassesOrLands(place))
            | (
                Self::Lands(point),
                Action::Lands(place) | Action::PassesOrLands(place) | Action::LandsOnOpposing(_, place),
            ) => place.holds(side, point),
            _ => false,
        }
    }

    /// The rules, in order of priority, and then the wins that wait for this.
    pub fn triggers(self, variant: &Variant, side: Side) -> impl Iterator<Item = Trigger> {
        let rules = variant.rules.iter().enumerate().map(|(index, rule)| (Clause::Rule(index as u8), &rule.event));
        let wins = variant
            .wins
            .iter()
            .enumerate()
            .filter_map(|(index, win)| Some((Clause::Win(index as u8), win.event.as_ref()?)));
        rules.chain(wins).filter_map(move |(clause, event)| {
            let Event::Piece(kinds, action) = event else { return None };
            let point = match (self, action) {
                (Self::SetsOut(point), Action::Leaves(_)) | (Self::Passes(point), _) => point,
                _ => Point::OFF,
            };
            self.is(action, side).then(|| {
                let plain = Trigger {
                    clause,
                    kinds: *kinds,
                    victims: event.victims(),
                    point,
                    happening: 0,
                    option: 0,
                    new_kind: None,
                    diverts: false,
                    is_on_the_way: !matches!(self, Self::Lands(_) | Self::BearsOff),
                };
                let diverts =
                    plain.rule(variant).is_some_and(|rule| rule.effects.iter().any(|effect| effect.diverts()));
                Trigger { new_kind: plain.rule(variant).and_then(Rule::new_kind), diverts, ..plain }
            })
        })
    }
}

impl Trigger {
    pub fn rule(self, variant: &Variant) -> Option<&Rule> {
        match self.clause {
            Clause::Rule(index) => Some(&variant.rules[usize::from(index)]),
            Clause::Win(_) => None,
        }
    }
}
