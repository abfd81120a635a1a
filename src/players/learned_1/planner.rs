//! Finds the best way to play the rest of a turn.
//!
//! It goes a move at a time. If the next moves are too many, it goes on only from the positions that would be best
//! were the turn to end there.

use std::ops::Range;

use super::appraiser::Appraiser;
use super::network::{Network, Odds, lead};
use crate::engine::{Game, Move, Need, Position, View};
use crate::variant::model::Side;

/// The moves that are tried at each depth after the first. Practice and play must have the same, or play would find
/// plans whose worth practice had never tested.
const WIDTH: usize = 400;
/// Looking at so many ways of an elaborate turn is about the work of judging one position.
const WAYS_FOR_A_POSITION: u32 = 4;

/// A turn that is partly played.
struct Opening {
    position: Position,
    first_move: usize,
    /// Its legal moves, as places in the planner's list.
    moves: Range<usize>,
}

pub struct Plan {
    /// A place among the moves that were offered.
    pub first_move: usize,
    pub end: Position,
    pub odds: Odds,
}

/// One thread's room for planning.
pub struct Planner<'a> {
    game: Game<'a>,
    moves: Vec<Move>,
    openings: Vec<Opening>,
    /// The places of the openings to go on from, with their odds.
    ranking: Vec<(usize, Odds)>,
    appraiser: Appraiser,
    plan: Plan,
    /// The moves that it has tried, and the positions that it has judged apart from those.
    work: u64,
}

impl<'a> Planner<'a> {
    pub fn new(rules: View<'a>) -> Self {
        let start = rules.start();
        Self {
            game: rules.game(),
            moves: Vec::new(),
            openings: Vec::new(),
            ranking: Vec::new(),
            appraiser: Appraiser::new(&start),
            plan: Plan { first_move: 0, end: start, odds: 0.0 },
            work: 0,
        }
    }

    /// Returns an index into `moves`. Of plans that tie, it takes the one that it met first.
    pub fn best_move(&mut self, network: &Network, position: &Position, moves: &[Move]) -> usize {
        self.work = 0;
        if moves.len() == 1 { 0 } else { self.plan(network, position, moves).first_move }
    }

    pub fn lead_for(&mut self, me: Side, network: &Network, position: &Position) -> f32 {
        lead(self.odds_for(me, network, position))
    }

    /// The mover's, by the best plan that begins with this move.
    pub fn lead_after(&mut self, network: &Network, position: &Position, chosen: Move) -> f32 {
        lead(self.plan(network, position, &[chosen]).odds)
    }

    pub fn work_of_last_choice(&self) -> u64 {
        self.work
    }

    /// Since it was last taken.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    pub(super) fn plan(&mut self, network: &Network, position: &Position, moves: &[Move]) -> &Plan {
        search(self, network, position, moves);
        &self.plan
    }

    pub(super) fn odds_for(&mut self, me: Side, network: &Network, position: &Position) -> Odds {
        self.work += 1;
        appraise(&mut self.appraiser, network, position, me)
    }

    /// The game has just made a move of a plan that begins with `first_move`.
    #[inline(always)]
    fn note(&mut self, network: &Network, first_move: usize) {
        self.work += 1 + u64::from(self.game.work_of_listing() / WAYS_FOR_A_POSITION);
        let position = self.game.position();
        if let Need::Choice(moves) = self.game.need() {
            let places = self.moves.len()..self.moves.len() + moves.len();
            self.moves.extend_from_slice(moves);
            self.openings.push(Opening { position: *position, first_move, moves: places });
            return;
        }
        let odds = self.appraiser.odds(network, position);
        if odds > self.plan.odds {
            self.plan = Plan { first_move, end: *position, odds };
        }
    }

    /// Leaves in `ranking` those of the openings that there is room to go on from.
    #[inline(always)]
    fn rank(&mut self, network: &Network, openings: Range<usize>) {
        self.ranking.clear();
        self.ranking.extend(openings.clone().map(|place| (place, 0.0)));
        if self.moves.len() - self.openings[openings.start].moves.start <= WIDTH {
            return;
        }
        self.work += openings.len() as u64;
        for (place, odds) in &mut self.ranking {
            *odds = self.appraiser.odds(network, &self.openings[*place].position);
        }
        self.ranking.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        // Equal odds are all but sure to be one position, reached by moves in another order.
        let unspent = |place: usize| self.openings[place].position.turn.unspent;
        self.ranking.dedup_by_key(|(place, odds)| (*odds, unspent(*place)));
        let mut moves = 0;
        self.ranking.retain(|&(place, _)| {
            let has_room = moves < WIDTH;
            moves += self.openings[place].moves.len();
            has_room
        });
    }
}

#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn appraise(appraiser: &mut Appraiser, network: &Network, position: &Position, me: Side) -> Odds {
    appraiser.begin_at(position, me);
    appraiser.odds(network, position)
}

#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn search(planner: &mut Planner<'_>, network: &Network, position: &Position, moves: &[Move]) {
    planner.appraiser.begin_at(position, position.mover);
    planner.plan.odds = Odds::NEG_INFINITY;
    planner.moves.clear();
    planner.openings.clear();
    for (first_move, &chosen) in moves.iter().enumerate() {
        planner.game.go_on_after(position, chosen);
        planner.note(network, first_move);
    }
    let mut done = 0;
    while done < planner.openings.len() {
        let openings = done..planner.openings.len();
        done = openings.end;
        planner.rank(network, openings);
        for nth in 0..planner.ranking.len() {
            let (place, _) = planner.ranking[nth];
            for next in planner.openings[place].moves.clone() {
                planner.game.go_on_after(&planner.openings[place].position, planner.moves[next]);
                planner.note(network, planner.openings[place].first_move);
            }
        }
    }
}
