//! A plain, slow move generator, to compare with the engine's tables. It walks the variant's model step by step, and
//! keeps its own account of each piece's route and of what has moved this turn.
//!
//! It does not follow a shortcut that leaves another shortcut, or a jump along a track that visits a point twice.

use super::support::{Offer, Standing, View};
use crate::variant::model::*;

/// How a piece will go on from its point.
#[derive(Debug, Clone, PartialEq)]
enum Route {
    None,
    Track(usize),
    /// The points still to come before the end, which is a place on the track and whether that laps, or a stop.
    Branch {
        ahead: Vec<Point>,
        rejoins: Option<(usize, bool)>,
        exact: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Step {
    SetsOut(Point),
    Passes(Point),
    Takes(usize),
    Laps,
    Lands(Point),
    BearsOff,
}

#[derive(Debug, Clone)]
struct Walk {
    /// From the start, which is `Point::OFF` for the hand, to the end, which is `Point::OFF` for home.
    points: Vec<Point>,
    route: Route,
    steps: Vec<Step>,
}

impl Walk {
    fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    fn then(&self, point: Point, route: Route, on_the_way: &[Step]) -> Self {
        let passed = (self.points.len() > 1).then_some(Step::Passes(self.end()));
        let steps = self.steps.iter().copied().chain(passed).chain(on_the_way.iter().copied()).collect();
        Self { points: [&self.points[..], &[point]].concat(), route, steps }
    }
}

#[derive(Debug, Clone)]
pub struct PlainMove {
    pub offer: Offer,
    route: Route,
    /// Rules, then wins numbered after them.
    fired: Vec<usize>,
    /// The point before the last, by each route.
    came_from: Vec<Point>,
    jumps: bool,
}

/// What a condition's words refer to.
#[derive(Clone, Copy)]
struct Context {
    there: Point,
    score: usize,
    scores_left: usize,
}

pub struct Referee<'a> {
    variant: &'a Variant,
    view: View,
    routes: PerSide<Vec<Route>>,
    pattern: Pattern,
    /// The pieces that have moved this turn, each with the point that it may not step back to.
    moved: Vec<(usize, Option<Point>)>,
}

impl<'a> Referee<'a> {
    pub fn new(variant: &'a Variant, view: View) -> Self {
        let routes = PerSide::from_fn(|side| view.pieces[side].iter().map(|&at| put_down(variant, side, at)).collect());
        Self { variant, view, routes, pattern: Pattern(0), moved: Vec::new() }
    }

    pub fn threw(&mut self, pattern: Pattern, view: View) {
        (self.pattern, self.view) = (pattern, view);
        self.moved.clear();
    }

    /// `after` holds whatever the move's effects did.
    pub fn played(&mut self, played: &PlainMove, after: View) {
        let (me, piece) = (self.view.mover, played.offer.piece);
        for side in Side::BOTH {
            for (n, (&was, &now)) in self.view.pieces[side].iter().zip(&after.pieces[side]).enumerate() {
                if (side, n) == (me, piece) && (now.kind, now.point) == (was.kind, played.offer.end) {
                    self.routes[side][n] = played.route.clone();
                } else if (side, n) == (me, piece) || was != now {
                    self.routes[side][n] = put_down(self.variant, side, now);
                }
            }
        }
        let last = played.came_from[0];
        let has_jumped = played.jumps && after.pieces[me][piece].point != played.offer.end;
        let barred = (!has_jumped && played.came_from.iter().all(|&point| point == last)).then_some(last);
        self.moved.retain(|(other, _)| *other != piece);
        self.moved.push((piece, barred));
        self.view = after;
    }

    pub fn moves(&self, unspent: &[u8]) -> Vec<PlainMove> {
        let of_turn = Context { there: Point::OFF, score: 0, scores_left: unspent.len() };
        let allows = |when: &Option<Vec<Condition>>| when.as_ref().is_some_and(|when| self.holds(when, of_turn));
        let mut spendings: Vec<Vec<u8>> = unspent.iter().map(|&score| vec![score]).collect();
        spendings.dedup();
        if unspent.len() > 1 && self.moved.is_empty() {
            spendings.push(unspent.to_vec());
        }
        let mut moves = Vec::new();
        for scores in spendings {
            for piece in self.representatives() {
                let at = self.view.pieces[self.view.mover][piece];
                let kind = self.variant.kind(at.kind);
                let may_move = self.has_moved(piece).is_none() || (at.zone == Zone::Board && allows(&kind.moves_again));
                if may_move && (scores.len() == 1 || allows(&kind.adds_scores)) {
                    moves.extend(self.moves_of(piece, &scores, unspent.len() - scores.len()));
                }
            }
        }
        moves
    }

    fn has_moved(&self, piece: usize) -> Option<Option<Point>> {
        self.moved.iter().find(|(other, _)| *other == piece).map(|(_, barred)| *barred)
    }

    /// Of interchangeable pieces, the first that has not moved, or else the first.
    fn representatives(&self) -> Vec<usize> {
        let (pieces, routes) = (&self.view.pieces[self.view.mover], &self.routes[self.view.mover]);
        let stands_for = |piece: usize| {
            let alike = (0..pieces.len()).filter(|&n| pieces[n] == pieces[piece] && routes[n] == routes[piece]);
            alike.min_by_key(|&n| self.has_moved(n).is_some()) == Some(piece)
        };
        (0..pieces.len()).filter(|&n| matches!(pieces[n].zone, Zone::Hand | Zone::Board) && stands_for(n)).collect()
    }

    fn moves_of(&self, piece: usize, scores: &[u8], scores_left: usize) -> Vec<PlainMove> {
        let at = self.view.pieces[self.view.mover][piece];
        let (kind, score) = (self.variant.kind(at.kind), scores.iter().map(|&score| usize::from(score)).sum());
        let free = kind.free_steps.iter().map(|&steps| steps.into());
        let lengths = if at.zone == Zone::Board && free.len() > 0 { free.collect() } else { vec![score] };
        let mut moves: Vec<PlainMove> = Vec::new();
        let walks: Vec<Walk> = lengths.into_iter().flat_map(|length| self.walks(piece, length)).collect();
        for walk in &walks {
            let context = Context { there: walk.end(), score, scores_left };
            let may_reverse = !matches!(&kind.travel, Travel::Links(roaming) if !roaming.may_reverse);
            let reverses = !may_reverse && self.has_moved(piece).flatten() == Some(walk.points[1]);
            if reverses || !self.is_allowed(walk, at.kind, context) {
                continue;
            }
            let to_same_point = walks.iter().filter(|other| other.end() == walk.end());
            let came_from: Vec<Point> = to_same_point.map(|other| other.points[other.points.len() - 2]).collect();
            for mut fired in self.outcomes(&walk.steps, at.kind, context) {
                fired.sort_unstable();
                let same = |other: &PlainMove| {
                    (other.offer.end, &other.route, &other.fired) == (walk.end(), &walk.route, &fired)
                };
                if moves.iter().any(same) {
                    continue;
                }
                let rules = || fired.iter().filter_map(|&n| Some((n, self.variant.rules.get(n)?)));
                let mut options: Vec<usize> = rules().filter(|(_, rule)| rule.optional).map(|(n, _)| n).collect();
                options.dedup();
                let jumps = rules().any(|(_, rule)| rule.effects.iter().any(|it| matches!(it, Effect::Jump(_))));
                let offer = Offer { scores: scores.to_vec(), piece, end: walk.end(), options };
                moves.push(PlainMove { offer, route: walk.route.clone(), fired, came_from: came_from.clone(), jumps });
            }
        }
        moves
    }

    fn walks(&self, piece: usize, length: usize) -> Vec<Walk> {
        let me = self.view.mover;
        let (at, route) = (self.view.pieces[me][piece], self.routes[me][piece].clone());
        let mut walks = vec![Walk { points: vec![at.point], route, steps: vec![Step::SetsOut(at.point)] }];
        for step in 0..length {
            let onward = |walk: &Walk| match &self.variant.kind(at.kind).travel {
                Travel::Links(roaming) => self.along_links(walk, roaming),
                Travel::Track(track) => {
                    let at_rest = step == 0 && at.zone == Zone::Board && self.has_moved(piece).is_none();
                    self.along_track(walk, track, at.kind, at_rest)
                }
            };
            walks = walks.iter().flat_map(onward).collect();
        }
        walks.retain(|walk| walk.end() == Point::OFF || walk.end() != at.point);
        for walk in &mut walks {
            walk.steps.push(if walk.end() == Point::OFF { Step::BearsOff } else { Step::Lands(walk.end()) });
        }
        walks
    }

    fn along_links(&self, walk: &Walk, roaming: &Roaming) -> Vec<Walk> {
        let next = match walk.end() {
            Point::OFF => roaming.enters[self.view.mover].clone(),
            here => self.variant.board.neighbours(here).iter().collect(),
        };
        let is_open = |point: &Point| match (roaming.path, walk.points.as_slice()) {
            (PathRule::NeverStraightBack, [.., before, _]) => point != before,
            (PathRule::NoPointTwice, visited) => !visited.contains(point),
            _ => true,
        };
        next.into_iter().filter(is_open).map(|point| walk.then(point, Route::None, &[])).collect()
    }

    fn along_track(&self, walk: &Walk, track: &Track, kind: KindId, at_rest: bool) -> Vec<Walk> {
        let (me, points) = (self.view.mover, &track.points[self.view.mover]);
        let waits = |exact: bool| if exact { vec![] } else { vec![walk.clone()] };
        let follow = |route: &Route, taken: &[Step]| match route {
            Route::Branch { ahead, rejoins, exact } => match (ahead.split_first(), *rejoins) {
                (Some((&next, ahead)), rejoins) => {
                    vec![walk.then(next, Route::Branch { ahead: ahead.to_vec(), rejoins, exact: *exact }, taken)]
                }
                (None, Some((along, laps))) => {
                    let steps = [taken, if laps { &[Step::Laps] } else { &[] }].concat();
                    vec![walk.then(points[along], Route::Track(along), &steps)]
                }
                (None, None) => waits(*exact),
            },
            _ => vec![],
        };
        let along = match (&walk.route, walk.points.as_slice()) {
            (_, [Point::OFF]) if track.counts_start => return vec![walk.then(points[0], Route::Track(0), &[])],
            (_, [Point::OFF]) => 0,
            (_, [.., Point::OFF]) => return waits(track.exact),
            (Route::Track(along), _) => *along,
            (other, _) => return follow(other, &[]),
        };
        let forks = self.variant.branches.iter().enumerate().filter(|(_, branch)| {
            branch.kinds.includes(kind)
                && branch.points[me].first() == Some(&points[along])
                && (at_rest || !branch.from_rest)
        });
        let forced = forks.clone().any(|(_, branch)| branch.compulsory);
        let mut walks = match (points.get(along + 1), track.at_end) {
            _ if forced => vec![],
            (Some(&next), _) => vec![walk.then(next, Route::Track(along + 1), &[])],
            (None, TrackEnd::Laps) => vec![walk.then(points[0], Route::Track(0), &[Step::Laps])],
            (None, TrackEnd::BearsOff) => vec![walk.then(Point::OFF, Route::None, &[])],
            (None, TrackEnd::Stays) => waits(track.exact),
        };
        for (index, branch) in forks.filter(|(_, branch)| branch.compulsory == forced) {
            walks.extend(follow(&branch_route(branch, track, me, along, 0), &[Step::Takes(index)]));
        }
        walks
    }

    fn is_allowed(&self, walk: &Walk, kind: KindId, context: Context) -> bool {
        let bans = || self.variant.rules.iter().filter(|rule| rule.forbids());
        walk.steps.iter().all(|&step| {
            !bans().any(|ban| self.fires(&ban.event, &ban.conditions, step, kind, context))
                && !matches!(step, Step::Takes(n) if !self.holds(&self.variant.branches[n].conditions, context))
        })
    }

    /// What fires on the way, for each way of answering the rules with `may`.
    fn outcomes(&self, steps: &[Step], kind: KindId, context: Context) -> Vec<Vec<usize>> {
        let Some((&step, later)) = steps.split_first() else { return vec![vec![]] };
        let rules = &self.variant.rules;
        let mut answers: Vec<Vec<usize>> = vec![vec![]];
        for (n, rule) in rules.iter().enumerate().filter(|(_, rule)| !rule.forbids()) {
            if self.fires(&rule.event, &rule.conditions, step, kind, context) {
                let declined = if rule.optional { answers.clone() } else { vec![] };
                answers.iter_mut().for_each(|fired| fired.push(n));
                answers.extend(declined);
            }
        }
        let waits = |win: &Win| win.event.as_ref().is_some_and(|event| self.fires(event, &[], step, kind, context));
        let wins: Vec<usize> =
            (rules.len()..).zip(&self.variant.wins).filter(|(_, win)| waits(win)).map(|(n, _)| n).collect();
        let mut outcomes = Vec::new();
        for fired in answers {
            let kind = fired.iter().rev().find_map(|&n| rules[n].new_kind()).unwrap_or(kind);
            let is_diverted = fired.iter().any(|&n| rules[n].effects.iter().any(|effect| effect.diverts()));
            let rests = self.outcomes(if is_diverted { &[] } else { later }, kind, context);
            outcomes.extend(rests.iter().map(|rest| [&fired[..], &wins, rest].concat()));
        }
        outcomes
    }

    fn fires(&self, event: &Event, conditions: &[Condition], step: Step, kind: KindId, context: Context) -> bool {
        let (me, Event::Piece(kinds, action)) = (self.view.mover, event) else { return false };
        let there = match (step, action) {
            (Step::SetsOut(_), Action::Moves)
            | (Step::SetsOut(Point::OFF), Action::Enters)
            | (Step::Laps, Action::Laps)
            | (Step::BearsOff, Action::BearsOff) => Some(context.there),
            (Step::Takes(taken), Action::Takes(branch)) => (taken == *branch).then_some(context.there),
            (Step::SetsOut(point), Action::Leaves(place))
            | (Step::Passes(point), Action::Passes(place) | Action::PassesOrLands(place))
            | (Step::Lands(point), Action::Lands(place) | Action::PassesOrLands(place)) => {
                place.holds(me, point).then_some(point)
            }
            (Step::Lands(point), Action::LandsOnOpposing(victims, place)) => {
                let is_victim = |piece: &Standing| piece.point == point && victims.includes(piece.kind);
                (place.holds(me, point) && self.view.pieces[me.other()].iter().any(is_victim)).then_some(point)
            }
            _ => None,
        };
        kinds.includes(kind) && there.is_some_and(|there| self.holds(conditions, Context { there, ..context }))
    }

    fn holds(&self, conditions: &[Condition], context: Context) -> bool {
        let passes = |test: &Test| match test {
            Test::Compare(left, is, right) => is.holds(self.value(left, context), self.value(right, context)),
            Test::Throw { test, wanted } => {
                self.variant.throw.passes(self.pattern, &self.variant.throw_tests[test.index()]) == *wanted
            }
            Test::PointIs { place, wanted } => place.holds(self.view.mover, context.there) == *wanted,
        };
        conditions.iter().all(|condition| condition.0.iter().any(passes))
    }

    fn value(&self, quantity: &Quantity, context: Context) -> i32 {
        let me = self.view.mover;
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Score => context.score as i32,
            Quantity::ScoresLeft => context.scores_left as i32,
            Quantity::Counter(whose, id) => self.view.counters[whose.map_or(me, |whose| whose.side(me))][id.index()],
            Quantity::Pieces(whose, kinds, location) => {
                let sides = Side::BOTH.into_iter().filter(|&side| whose.is_none_or(|whose| whose.side(me) == side));
                let is_there = |piece: &&Standing| match location {
                    Location::InPlay => matches!(piece.zone, Zone::Hand | Zone::Board),
                    Location::In(zone) => piece.zone == *zone,
                    Location::There => piece.zone == Zone::Board && piece.point == context.there,
                    Location::On(place) => place.holds(me, piece.point),
                };
                let pieces = sides.flat_map(|side| &self.view.pieces[side]);
                pieces.filter(|piece| kinds.includes(piece.kind)).filter(is_there).count() as i32
            }
        }
    }
}

/// The route of a piece on the `nth` point of a branch that left the track at `left_at`.
fn branch_route(branch: &Branch, track: &Track, side: Side, left_at: usize, nth: usize) -> Route {
    let (own, main) = (&branch.points[side], &track.points[side]);
    match branch.end {
        BranchEnd::Stops { exact } => Route::Branch { ahead: own[nth + 1..].to_vec(), rejoins: None, exact },
        BranchEnd::Rejoins => {
            let later = (1..=main.len()).map(|steps| (left_at + steps) % main.len());
            let along = later.into_iter().find(|&along| Some(&main[along]) == own.last()).unwrap();
            let laps = along <= left_at && track.at_end == TrackEnd::Laps;
            Route::Branch { ahead: own[nth + 1..own.len() - 1].to_vec(), rejoins: Some((along, laps)), exact: true }
        }
    }
}

/// The route of a piece that was set on a point, and did not walk there.
fn put_down(variant: &Variant, side: Side, at: Standing) -> Route {
    let Some(track) = variant.kind(at.kind).track() else { return Route::None };
    let along = |point: Point| track.points[side].iter().position(|&other| other == point);
    let on_a_branch = |branch: &Branch| {
        let own = &branch.points[side];
        let nth = own.iter().position(|&point| point == at.point).filter(|_| branch.kinds.includes(at.kind))?;
        Some(branch_route(branch, track, side, along(own[0])?, nth))
    };
    along(at.point).map(Route::Track).or_else(|| variant.branches.iter().find_map(on_a_branch)).unwrap_or(Route::None)
}
