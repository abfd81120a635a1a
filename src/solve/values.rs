//! What each position is worth under perfect play, and which ends of a turn are best.

use super::graph::{Graph, Node, Turn};
use super::refusal::Obstacle;
use crate::variant::model::Side;

/// Sweeping ends when no value changes by more.
pub const SETTLED: f64 = 1e-13;
/// Values that are closer than this are taken to be equal.
const EQUAL: f64 = 1e-10;
/// What a turn's delay leaves of soonness.
const PATIENCE: f64 = 0.999;

/// Is told each sweep's largest change, and says whether to go on.
pub type Pace<'a> = &'a mut dyn FnMut(f64) -> Result<(), Obstacle>;

/// By node.
pub struct Values {
    /// White's chance of winning less Black's. Play that never ends counts for neither.
    lead: Vec<f64>,
    /// The mean of `PATIENCE` to the power of the turns that are left. It is 0 for play that never ends.
    soonness: Vec<f64>,
}

fn sign(side: Side) -> f64 {
    if side == Side::White { 1.0 } else { -1.0 }
}

fn keep_highest(ends: &mut Vec<Node>, worth: impl Fn(Node) -> f64, least_for: impl Fn(f64) -> f64) {
    let least = least_for(ends.iter().map(|&end| worth(end)).fold(f64::MIN, f64::max));
    ends.retain(|&end| worth(end) >= least);
}

fn keep_best(ends: &mut Vec<Node>, mover: Side, lead: &[f64], margin: f64) {
    keep_highest(ends, |end| sign(mover) * lead[end.index()], |best| best - margin);
}

impl Values {
    /// Also returns the graph of the ends that are best for the mover.
    pub fn new(graph: &Graph, pace: Pace<'_>) -> Result<(Self, Graph), Obstacle> {
        let mut lead = graph.values(|victory| sign(victory.side), 0.0);
        let best = loop {
            settle(graph, &mut lead, pace)?;
            let best = graph.narrowed(|mover, ends| keep_best(ends, mover, &lead, EQUAL));
            if !forget_empty_leads(&best, &mut lead, pace)? {
                break best;
            }
        };
        let mut soonness = graph.values(|_| 1.0, 0.0);
        let soonest =
            |turn: Turn<'_>, known: &[f64]| PATIENCE * turn.mean_of_best(&graph.chances, |end| known[end.index()]);
        let mut change = f64::MAX;
        while change > SETTLED {
            change = best.sweep(&mut soonness, soonest);
            pace(change)?;
        }
        Ok((Self { lead, soonness }, best))
    }

    /// Leaves the one that a perfect player takes: the best, then the soonest to end, then the first listed.
    pub fn keep_chosen(&self, mover: Side, ends: &mut Vec<Node>) {
        keep_best(ends, mover, &self.lead, EQUAL);
        keep_highest(ends, |end| self.soonness[end.index()], |best| best * (1.0 - EQUAL));
        ends.sort_unstable();
        ends.truncate(1);
    }
}

/// Sweeps until each position's lead is the mean of its best ends'.
fn settle(graph: &Graph, lead: &mut [f64], pace: Pace<'_>) -> Result<(), Obstacle> {
    const SWEEPS_TO_A_HALF_STEP: u32 = 8;
    const MOST_NARROW_SWEEPS: usize = 40;
    let best_lead = |turn: Turn<'_>, known: &[f64]| {
        let sign = sign(turn.mover);
        sign * turn.mean_of_best(&graph.chances, |end| sign * known[end.index()])
    };
    let half_way = |turn: Turn<'_>, known: &[f64]| (known[turn.node.index()] + best_lead(turn, known)) / 2.0;
    let (mut worth_narrowing, mut sweeps) = (0.03, 0);
    loop {
        sweeps += 1;
        // In a stand-off, positions could hand their values round in a ring for ever. A half step evens them out.
        let change = if sweeps % SWEEPS_TO_A_HALF_STEP == 0 {
            graph.sweep(lead, half_way)
        } else {
            graph.sweep(lead, best_lead)
        };
        pace(change)?;
        if change <= SETTLED {
            return Ok(());
        }
        // Sweeps of the likely moves alone are far quicker. They are only a short cut: a whole sweep has the last word.
        if change < worth_narrowing {
            worth_narrowing = change / 2.0;
            let likely = graph.narrowed(|mover, ends| keep_best(ends, mover, lead, change / 4.0));
            for _ in 0..MOST_NARROW_SWEEPS {
                let narrow_change = likely.sweep(lead, best_lead);
                pace(narrow_change)?;
                if narrow_change <= (change / 300.0).max(SETTLED / 4.0) {
                    break;
                }
            }
        }
    }
}

/// In a stand-off, positions can hold each other at a lead that no play will ever cash. This finds each set of
/// positions in which a side leads but can be kept for ever, and puts them back to 0. Returns whether there were any.
fn forget_empty_leads(best: &Graph, lead: &mut [f64], pace: Pace<'_>) -> Result<bool, Obstacle> {
    let mut has_found_any = false;
    for leader in Side::BOTH {
        let mut is_kept: Vec<bool> = lead.iter().map(|lead| sign(leader) * lead > EQUAL).collect();
        is_kept[..Node::ENDS].fill(false);
        let stays_kept = |turn: Turn<'_>, is_kept: &[bool]| {
            is_kept[turn.node.index()]
                && turn.throws().all(|ends| {
                    let mut kept = ends.iter().map(|edge| is_kept[edge.to().index()]);
                    if turn.mover == leader { kept.all(|it| it) } else { kept.any(|it| it) }
                })
        };
        while best.sweep(&mut is_kept, stays_kept) > 0.0 {
            pace(SETTLED)?;
        }
        for (lead, _) in lead.iter_mut().zip(is_kept).filter(|(_, is_kept)| *is_kept) {
            *lead = 0.0;
            has_found_any = true;
        }
    }
    Ok(has_found_any)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Victory;
    use crate::solve::graph::{Edge, Part};
    use crate::variant::model::WinId;

    /// White may wait, or gamble: a win at once with the first throw, and a loss two turns later with the second.
    #[test]
    fn a_lead_that_only_the_first_sweeps_saw_is_forgotten() {
        let [waiting, gambling, doomed, dying] = [0, 1, 2, 3].map(Node::of_position);
        let [won, lost] = Side::BOTH.map(|side| Node::of_victory(Victory { side, win: WinId(0) }));
        let mut part = Part::beginning_at(waiting);
        for throws in [[&[waiting, gambling][..]; 2], [&[won], &[doomed]], [&[dying][..]; 2], [&[lost][..]; 2]] {
            for ends in throws {
                part.edges.extend(ends.iter().map(|end| Edge::new(*end, Some(end) == ends.last())));
            }
            part.end_turn(Side::White);
        }
        let graph = Graph { chances: vec![0.25, 0.75], parts: vec![part], nodes: Node::ENDS + 4 };
        let mut first_sight = graph.values(|victory| sign(victory.side), 0.0);
        settle(&graph, &mut first_sight, &mut |_| Ok(())).unwrap();
        assert_eq!(first_sight[waiting.index()], 0.25);
        let (values, _) = Values::new(&graph, &mut |_| Ok(())).unwrap();
        assert_eq!([waiting, gambling].map(|node| values.lead[node.index()]), [0.0, -0.5]);
    }
}
