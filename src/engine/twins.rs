//! Pairs off the points, so that whatever the rules say of White's they say of Black's twins.
//!
//! `learned-1` shares its weights between the sides by this, so the pairing that is found first must never change.

use crate::variant::model::{
    Action, Event, Fate, Jump, Location, Moves, PerSide, Place, Point, PointSet, Quantity, Relation, Rule, Setback,
    Starter, Test, Travel, Variant, Writes,
};

/// A board that needs more is taken to have no such pairing.
const MOST_TRIES: u32 = 100_000;

/// By point. A point may be its own twin. `None` if the rules treat the sides differently.
pub fn twins(variant: &Variant) -> Option<Vec<Point>> {
    let names_a_side = |writes: Writes| matches!(writes, Writes::Round(Starter::Side(_)));
    if variant.rules.iter().flat_map(Rule::writes).any(names_a_side) {
        return None;
    }
    let asks_for_neighbours = |quantity: &Quantity| {
        matches!(quantity, Quantity::Pieces(_, _, Location::Around(Relation::NextTo | Relation::OnOrNextTo)))
    };
    let mut search = Search {
        variant,
        marks: marks(variant),
        links_matter: variant.kinds.iter().any(|kind| kind.track().is_none())
            || variant.quantities().any(asks_for_neighbours),
        twins: vec![None; variant.board.points.len()],
        tries: 0,
    };
    for PerSide([white, black]) in routes(variant) {
        if white.len() != black.len() || !white.into_iter().zip(black).all(|(one, other)| search.pair(one, other)) {
            return None;
        }
    }
    search.pair_the_rest().then(|| search.twins.into_iter().flatten().collect())
}

/// The lists of points whose order matters.
fn routes(variant: &Variant) -> impl Iterator<Item = PerSide<Vec<Point>>> {
    let tracks = variant.kinds.iter().filter_map(|kind| Some(kind.track()?.points.clone()));
    let branches = variant.branches.iter().map(|branch| branch.points.clone());
    let jumps = variant.rules.iter().flat_map(Rule::moves).filter_map(|moves| match moves {
        Moves::Mover(Fate::Jumps(jump)) | Moves::Victim(Setback::Sent(jump)) => match jump {
            Jump::To(points) => Some(PerSide(points.0.map(|point| vec![point]))),
            Jump::By(_) | Jump::Reckoned(..) | Jump::ToOrigin => None,
        },
        Moves::Mover(Fate::Becomes(_) | Fate::Leaves(..))
        | Moves::Victim(Setback::Removed(..) | Setback::Swapped)
        | Moves::Prisoner(_) => None,
    });
    tracks.chain(branches).chain(jumps)
}

/// For each point and side, how often it is in each list of points whose order does not matter.
fn marks(variant: &Variant) -> Vec<PerSide<Vec<usize>>> {
    let mut lists: Vec<PerSide<Vec<Point>>> = Vec::new();
    for kind in &variant.kinds {
        lists.push(kind.start.clone());
        if let Travel::Links(roaming) = &kind.travel {
            lists.push(roaming.enters.clone());
        }
    }
    let as_list = |set: PointSet| set.iter().collect();
    lists.extend(places(variant).map(|place| PerSide(place.points.0.map(as_list))));
    let times = |list: &[Point], point: Point| list.iter().filter(|&&listed| listed == point).count();
    let of_point = |point| PerSide::from_fn(|side| lists.iter().map(|list| times(&list[side], point)).collect());
    variant.board.all_points().map(of_point).collect()
}

fn places(variant: &Variant) -> impl Iterator<Item = &Place> {
    let of_events = variant.events().filter_map(|(event, _)| place_of_event(event));
    let tested = variant.conditions().flat_map(|condition| &condition.0).filter_map(|test| match test {
        Test::PointIs { place, .. } | Test::MoveIsFrom { place, .. } => Some(place),
        Test::Compare(..) | Test::Throw { .. } => None,
    });
    let counted = variant.quantities().filter_map(|quantity| match quantity {
        Quantity::Pieces(_, _, Location::On(place)) => Some(place),
        Quantity::Pieces(_, _, Location::InPlay | Location::In(_) | Location::There | Location::Around(_)) => None,
        Quantity::Number(_) | Quantity::Counter(..) | Quantity::Score | Quantity::ScoresLeft | Quantity::Sum(_) => None,
    });
    of_events.chain(tested).chain(counted)
}

fn place_of_event(event: &Event) -> Option<&Place> {
    let Event::Piece(_, action) = event else { return None };
    match action {
        Action::Leaves(place)
        | Action::Passes(place)
        | Action::PassesOrLands(place)
        | Action::Lands(place)
        | Action::PassesOpposing(_, place)
        | Action::PassesOrLandsOnOpposing(_, place)
        | Action::LandsOnOpposing(_, place) => Some(place),
        Action::Moves
        | Action::Enters
        | Action::Takes(_)
        | Action::Laps
        | Action::Overshoots
        | Action::BearsOff
        | Action::Becomes(_) => None,
    }
}

struct Search<'a> {
    variant: &'a Variant,
    marks: Vec<PerSide<Vec<usize>>>,
    links_matter: bool,
    twins: Vec<Option<Point>>,
    tries: u32,
}

impl Search<'_> {
    /// Returns whether the two are now twins.
    fn pair(&mut self, one: Point, other: Point) -> bool {
        if self.twins[one.index()].is_some() || self.twins[other.index()].is_some() {
            return self.twins[one.index()] == Some(other);
        }
        let PerSide([white, black]) = &self.marks[one.index()];
        let PerSide([other_white, other_black]) = &self.marks[other.index()];
        let fits = white == other_black && black == other_white && self.keeps_the_links(one, other);
        if fits {
            self.twins[one.index()] = Some(other);
            self.twins[other.index()] = Some(one);
        }
        fits
    }

    fn keeps_the_links(&self, one: Point, other: Point) -> bool {
        let board = &self.variant.board;
        let (near_one, near_other) = (board.neighbours(one), board.neighbours(other));
        let agrees = |point: Point| {
            self.twins[point.index()].is_none_or(|twin| near_one.contains(point) == near_other.contains(twin))
        };
        !self.links_matter || (near_one.len() == near_other.len() && board.all_points().all(agrees))
    }

    fn pair_the_rest(&mut self) -> bool {
        let board = &self.variant.board;
        let single: PointSet = board.all_points().filter(|point| self.twins[point.index()].is_none()).collect();
        // A point beside one that is paired has few twins to try.
        let is_beside_a_pair = |point: &Point| !(board.neighbours(*point) - single).is_empty();
        let Some(next) = single.iter().find(is_beside_a_pair).or(single.first()) else { return true };
        for twin in single.iter() {
            self.tries += 1;
            if self.tries <= MOST_TRIES && self.pair(next, twin) {
                if self.pair_the_rest() {
                    return true;
                }
                self.twins[next.index()] = None;
                self.twins[twin.index()] = None;
            }
        }
        false
    }
}
