//! What each position is worth under perfect play, and which ends of a turn are best.

use super::acceleration::{self, Goal};
use super::graph::{Edge, Graph, Node, Turn};
use super::index::Index;
use super::pace::{Pace, SETTLED};
use super::refusal::Obstacle;
use crate::variant::model::WinSet;

/// Values that are closer than this are taken to be equal.
pub const EQUAL: f64 = 1e-10;
/// What a turn's delay leaves of soonness.
const PATIENCE: f64 = 0.999;

pub const TO_THE_END: Goal = Goal { change: SETTLED, most_leaps: usize::MAX };

/// By node.
pub struct Values {
    /// The mover's chance of winning less the opponent's. A draw, or play that never ends, counts for neither.
    pub lead: Vec<f64>,
    /// The mean of `PATIENCE` to the power of the turns that are left. It is 0 for play that never ends.
    pub soonness: Vec<f64>,
}

fn keep_highest(ends: &mut Vec<Edge>, worth: impl Fn(Edge) -> f64, least_for: impl Fn(f64) -> f64) {
    let least = least_for(ends.iter().map(|&end| worth(end)).fold(f64::MIN, f64::max));
    ends.retain(|&end| worth(end) >= least);
}

fn keep_best(ends: &mut Vec<Edge>, lead: &[f64], margin: f64) {
    keep_highest(ends, |end| end.lead(lead), |best| best - margin);
}

impl Values {
    pub const STAGES: usize = 2;

    pub fn unknown(positions: usize, draws: WinSet) -> Self {
        let lead = Node::values(positions, |win| [f64::from(!draws.contains(win))]).into_flattened();
        Self { lead, soonness: Node::values(positions, |_| [1.0]).into_flattened() }
    }

    /// Works out a layer whose later ones are known. Returns the graph of the ends that are best for the mover.
    pub fn add_layer(&mut self, graph: Graph, pace: &mut Pace<'_>) -> Result<Graph, Obstacle> {
        pace.next_stage();
        let mut takes_short_cuts = true;
        let best = loop {
            settle(&graph, &mut self.lead, takes_short_cuts, pace)?;
            let best = graph.narrowed(|ends| keep_best(ends, &self.lead, EQUAL));
            if !forget_empty_leads(&best, &mut self.lead, pace)? {
                break best;
            }
            // A leap could bring the same empty leads back for ever.
            takes_short_cuts = false;
        };
        drop(graph);
        pace.next_stage();
        acceleration::settle(&best, self.soonness.as_chunks_mut().0, TO_THE_END, pace, |turn, known| {
            [PATIENCE * turn.mean_of_best(&best.chances, |end| known[end.to().index()][0])]
        })?;
        Ok(best)
    }

    /// Leaves the one that a perfect player takes: the best, then the soonest to end, then the least.
    pub fn keep_chosen(&self, ends: &mut Vec<Edge>, index: &Index) {
        keep_best(ends, &self.lead, EQUAL);
        keep_highest(ends, |end| self.soonness[end.to().index()], |best| best - best.abs() * EQUAL);
        ends.sort_unstable_by_key(|&end| index.end_of(end));
        ends.truncate(1);
    }
}

/// Sweeps until each position's lead is the mean of its best ends'.
fn settle(graph: &Graph, lead: &mut [f64], takes_short_cuts: bool, pace: &mut Pace<'_>) -> Result<(), Obstacle> {
    const SWEEPS_TO_A_HALF_STEP: u32 = 8;
    const MOST_NARROW_LEAPS: usize = 12;
    let lead: &mut [[f64; 1]] = lead.as_chunks_mut().0;
    let best_lead =
        |turn: Turn<'_>, known: &[[f64; 1]]| [turn.mean_of_best(&graph.chances, |end| end.lead(known.as_flattened()))];
    let half_way =
        |turn: Turn<'_>, known: &[[f64; 1]]| [known[turn.node.index()][0].midpoint(best_lead(turn, known)[0])];
    let mut worth_narrowing = if takes_short_cuts { 0.03 } else { 0.0 };
    for sweep in 1.. {
        // In a stand-off, positions could hand their values round in a ring for ever. A half step evens them out.
        let is_half_step = sweep % SWEEPS_TO_A_HALF_STEP == 0;
        let change =
            pace.swept(if is_half_step { graph.sweep(lead, half_way) } else { graph.sweep(lead, best_lead) })?;
        if change <= SETTLED {
            break;
        }
        // Sweeps of the likely moves alone are far quicker. They are only a short cut: a whole sweep has the last word.
        if change < worth_narrowing {
            worth_narrowing = change / 2.0;
            let likely = graph.narrowed(|ends| keep_best(ends, lead.as_flattened(), change / 4.0));
            let goal = Goal { change: (change / 300.0).max(SETTLED / 4.0), most_leaps: MOST_NARROW_LEAPS };
            acceleration::settle(&likely, lead, goal, pace, best_lead)?;
            lead[graph.nodes.clone()].iter_mut().for_each(|[lead]| *lead = lead.clamp(-1.0, 1.0));
        }
    }
    Ok(())
}

/// In a stand-off, positions can hold each other at a lead that no play will ever cash. This finds each set of
/// positions in which a side leads but can be kept for ever, and puts them back to 0. Returns whether there were any.
fn forget_empty_leads(best: &Graph, lead: &mut [f64], pace: &mut Pace<'_>) -> Result<bool, Obstacle> {
    let mut is_kept = vec![false; lead.len()];
    best.nodes.clone().for_each(|node| is_kept[node] = lead[node].abs() > EQUAL);
    let stays_kept = |turn: Turn<'_>, is_kept: &[bool]| {
        let mover_leads = lead[turn.node.index()] > 0.0;
        let keeps = |end: &Edge| is_kept[end.to().index()] && (end.lead(lead) > 0.0) == mover_leads;
        let must_keep = |ends: &[Edge]| if mover_leads { ends.iter().all(keeps) } else { ends.iter().any(keeps) };
        is_kept[turn.node.index()] && turn.throws().all(must_keep)
    };
    while pace.swept(best.sweep(&mut is_kept, stays_kept))? > 0.0 {}
    let kept = || best.nodes.clone().filter(|&node| is_kept[node]);
    kept().for_each(|node| lead[node] = 0.0);
    Ok(kept().next().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::graph::Part;
    use crate::variant::model::WinId;
    use crate::watch::Watch;

    /// The mover may wait, or gamble: a win at once with the first throw, and a loss two turns later with the second.
    #[test]
    fn a_lead_that_only_the_first_sweeps_saw_is_forgotten() {
        let [waiting, gambling, doomed, dying] = [0, 1, 2, 3].map(|place| Edge::new(Node::of_position(place), false));
        let [won, lost] = [false, true].map(|changes_sides| Edge::new(Node::of_win(WinId(0)), changes_sides));
        let mut part = Part::beginning_at(waiting.to());
        for throws in [[&[waiting, gambling][..]; 2], [&[won], &[doomed]], [&[dying][..]; 2], [&[lost][..]; 2]] {
            throws.iter().for_each(|ends| part.add_throw(ends.iter().copied()));
            part.end_turn();
        }
        let graph = Graph { chances: vec![0.25, 0.75], parts: vec![part], nodes: Node::WINS..Node::WINS + 4 };
        let pace = &mut Pace::new(Watch::none(), 0.0..1.0, 1);
        let mut first_sight = Values::unknown(4, WinSet::EMPTY).lead;
        settle(&graph, &mut first_sight, true, pace).unwrap();
        assert_eq!(waiting.lead(&first_sight), 0.25);
        let mut values = Values::unknown(4, WinSet::EMPTY);
        values.add_layer(graph, pace).unwrap();
        assert_eq!([waiting, gambling].map(|end| end.lead(&values.lead)), [0.0, -0.5]);
    }
}
