//! The figures of a fixed way to play, from each position.

use std::array::from_fn;

use super::acceleration::settle;
use super::graph::{Edge, Graph, Node, Turn};
use super::pace::Pace;
use super::refusal::Obstacle;
use super::size::figures_needed;
use super::values::TO_THE_END;
use crate::variant::model::{WinId, WinSet};

/// With no turn limit.
#[derive(Debug, Clone, Default)]
pub struct Exact {
    pub first_mover_win_share: f64,
    /// By win.
    pub win_shares: Vec<f64>,
    /// Of play that never ends.
    pub unfinished_share: f64,
    /// `None` if play may never end.
    pub turns_mean: Option<f64>,
}

/// The figures are numbered. The mover's chance of winning less the opponent's comes first.
const LEAD: usize = 0;
/// The mean of those that are left, where play is sure to end.
const TURNS: usize = 1;
/// Then comes the chance of each win but the last, whoever gets it.
const FIRST_WIN: usize = 2;

/// A sweep mostly waits for memory, so it works out `BUNDLE` figures as quickly as one.
pub struct Prospects<const BUNDLE: usize> {
    /// By node, the chance that play never ends.
    endless: Vec<[f64; 1]>,
    /// Each by node.
    bundles: Vec<Vec<[f64; BUNDLE]>>,
    wins: usize,
    draws: WinSet,
}

impl<const BUNDLE: usize> Prospects<BUNDLE> {
    pub fn unknown(positions: usize, wins: usize, draws: WinSet) -> Self {
        let at_win = |figure: usize, win: WinId| {
            f64::from((figure == LEAD && !draws.contains(win)) || figure == FIRST_WIN + win.index())
        };
        let bundle = |first: usize| Node::values(positions, |win| from_fn(|lane| at_win(first + lane, win)));
        let bundles = (0..figures_needed(wins)).step_by(BUNDLE).map(bundle).collect();
        Self { endless: Node::values(positions, |_| [0.0]), bundles, wins, draws }
    }

    pub fn stages(&self) -> usize {
        self.bundles.len()
    }

    /// Every number of a node and of all after it.
    pub fn numbers_from(&mut self, first: Node) -> impl Iterator<Item = &mut [f64]> {
        let of_bundles = self.bundles.iter_mut().map(move |bundle| bundle[first.index()..].as_flattened_mut());
        of_bundles.chain([self.endless[first.index()..].as_flattened_mut()])
    }

    /// For a layer whose later ones are known.
    pub fn add_layer(&mut self, graph: &Graph, pace: &mut Pace<'_>) -> Result<(), Obstacle> {
        let can_leave = ways_out(graph, self.endless.len(), pace)?;
        graph.nodes.clone().filter(|&node| !can_leave[node]).for_each(|node| self.endless[node] = [1.0]);
        settle(graph, &mut self.endless, TO_THE_END, pace, |turn, known| match can_leave[turn.node.index()] {
            true => turn.mean(&graph.chances, |end| known[end.to().index()]),
            false => [1.0],
        })?;
        for (bundle, first) in self.bundles.iter_mut().zip((0..).step_by(BUNDLE)) {
            pace.next_stage();
            let for_each_turn: [f64; BUNDLE] = from_fn(|lane| f64::from(first + lane == TURNS));
            let signs = [[1.0; BUNDLE], from_fn(|lane| if first + lane == LEAD { -1.0 } else { 1.0 })];
            settle(graph, bundle, TO_THE_END, pace, |turn, known| {
                let as_seen = |end: Edge| {
                    let (figures, signs) = (known[end.to().index()], signs[usize::from(end.changes_sides())]);
                    from_fn(|lane| figures[lane] * signs[lane])
                };
                let mean: [f64; BUNDLE] = turn.mean(&graph.chances, as_seen);
                if can_leave[turn.node.index()] { from_fn(|lane| mean[lane] + for_each_turn[lane]) } else { [0.0; _] }
            })?;
        }
        Ok(())
    }

    /// Each start is as likely as the others.
    pub fn figures(&self, starts: &[Node]) -> Exact {
        let mean =
            |at: &dyn Fn(usize) -> f64| starts.iter().map(|it| at(it.index())).sum::<f64>() / starts.len() as f64;
        let figure = |figure: usize| mean(&|node| self.bundles[figure / BUNDLE][node][figure % BUNDLE]);
        // Rounding must not take a share past its ends, or to -0.
        let share = |value: f64| value.clamp(0.0, 1.0) + 0.0;
        let unfinished_share = share(mean(&|node| self.endless[node][0]));
        let mut win_shares: Vec<f64> = (FIRST_WIN..figures_needed(self.wins)).map(|win| share(figure(win))).collect();
        win_shares.push(share(1.0 - unfinished_share - win_shares.iter().sum::<f64>()));
        let draw_share: f64 = self.draws.iter().map(|win| win_shares[win.index()]).sum();
        Exact {
            first_mover_win_share: share((1.0 - unfinished_share - draw_share + figure(LEAD)) / 2.0),
            win_shares,
            unfinished_share,
            turns_mean: (unfinished_share == 0.0).then(|| figure(TURNS)),
        }
    }
}

/// By node, whether play from there can leave the layer.
fn ways_out(graph: &Graph, nodes: usize, pace: &mut Pace<'_>) -> Result<Vec<bool>, Obstacle> {
    let mut can_leave = vec![false; nodes];
    let finds_a_way_out = |turn: Turn<'_>, known: &[bool]| {
        let leads_out = |end: &Edge| !graph.nodes.contains(&end.to().index()) || known[end.to().index()];
        known[turn.node.index()] || turn.edges.iter().any(leads_out)
    };
    while graph.sweep(&mut can_leave, finds_a_way_out) > 0.0 {
        pace.show(0.0)?;
    }
    Ok(can_leave)
}
