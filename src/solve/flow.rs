//! The figures of a fixed way to play. One whole game is poured in at the start, and runs down the edges to the ends.

use super::graph::{Graph, Node, Turn};
use super::refusal::Obstacle;
use super::values::{Pace, SETTLED};
use crate::variant::limits::WINS;
use crate::variant::model::Side;

/// With no turn limit.
#[derive(Debug, Clone, Default)]
pub struct Exact {
    pub first_mover_win_share: f64,
    /// By win.
    pub win_shares: [f64; WINS],
    /// Of play that never ends.
    pub unfinished_share: f64,
    /// `None` if play may never end.
    pub turns_mean: Option<f64>,
}

/// What has run out at each end, then what is caught for ever, and then the turns that were played.
type Totals = [f64; Node::ENDS + 2];
const CAUGHT: usize = Node::ENDS;
const TURNS: usize = Node::ENDS + 1;

pub struct Flow<'a, W> {
    graph: &'a Graph,
    /// The chance of an edge, by its part and its place there.
    weight: W,
    can_end: Vec<bool>,
}

impl<'a, W: Fn(usize, usize) -> f64> Flow<'a, W> {
    pub fn new(graph: &'a Graph, weight: W, pace: Pace<'_>) -> Result<Self, Obstacle> {
        let mut can_end = graph.values(|_| true, false);
        let leads_to_an_end = |turn: Turn<'_>, known: &[bool]| turn.edges.iter().any(|edge| known[edge.to().index()]);
        while graph.sweep(&mut can_end, leads_to_an_end) > 0.0 {
            pace(1.0)?;
        }
        Ok(Self { graph, weight, can_end })
    }

    /// The sides that may begin are equally likely to.
    pub fn figures(&self, starts: &[(Side, Node)], pace: Pace<'_>) -> Result<Exact, Obstacle> {
        let (mut exact, mut turns) = (Exact::default(), 0.0);
        for &(first_mover, start) in starts {
            let totals = self.totals_from(start, pace)?.map(|total| total / starts.len() as f64);
            for (victory, share) in Node::victories().zip(totals) {
                exact.win_shares[victory.win.index()] += share;
                exact.first_mover_win_share += if victory.side == first_mover { share } else { 0.0 };
            }
            exact.unfinished_share += totals[CAUGHT];
            turns += totals[TURNS];
        }
        Ok(Exact { turns_mean: (exact.unfinished_share == 0.0).then_some(turns), ..exact })
    }

    fn totals_from(&self, start: Node, pace: Pace<'_>) -> Result<Totals, Obstacle> {
        const STEADY_SWEEPS: u32 = 3;
        let mut held = vec![0.0; self.graph.nodes];
        held[start.index()] = 1.0;
        let (mut so_far, mut forecast, mut steady): (Totals, Totals, _) = ([0.0; _], [0.0; _], 0);
        while steady < STEADY_SWEEPS {
            let more = self.pour(&mut held);
            so_far.iter_mut().zip(more).for_each(|(total, more)| *total += more);
            let (left, gone): (f64, f64) = (held.iter().sum(), more[..TURNS].iter().sum());
            if left == 0.0 {
                return Ok(so_far);
            }
            if gone == 0.0 {
                pace(1.0)?;
                continue;
            }
            // In the end each sweep takes the same share of what is left, so the rest can be foreseen.
            let next: Totals = std::array::from_fn(|nth| so_far[nth] + more[nth] * left / gone);
            let changes = next.iter().zip(forecast).map(|(new, old)| (new - old).abs() / new.max(1.0));
            let change = changes.fold(0.0, f64::max);
            pace(change)?;
            steady = if change <= SETTLED { steady + 1 } else { 0 };
            forecast = next;
        }
        Ok(forecast)
    }

    /// Passes on what each position holds, from the first to the last.
    fn pour(&self, held: &mut [f64]) -> Totals {
        let mut more: Totals = [0.0; _];
        for (nth, part) in self.graph.parts.iter().enumerate() {
            // Summed by parts, so that millions of tiny amounts are not lost against one large one.
            let mut turns = 0.0;
            for turn in part.each_turn() {
                let amount = std::mem::take(&mut held[turn.node.index()]);
                if !self.can_end[turn.node.index()] {
                    more[CAUGHT] += amount;
                } else if amount > 0.0 {
                    turns += amount;
                    for (edge, place) in turn.edges.iter().zip(turn.offset..) {
                        held[edge.to().index()] += amount * (self.weight)(nth, place);
                    }
                }
            }
            more[TURNS] += turns;
            more.iter_mut().zip(&mut held[..Node::ENDS]).for_each(|(total, end)| *total += std::mem::take(end));
        }
        more
    }
}
