//! Which positions each turn of one layer can lead to.

use std::ops::Range;

use rayon::prelude::*;

use crate::variant::limits::WINS;
use crate::variant::model::WinId;

/// In every part of a graph but its last.
pub const POSITIONS_IN_A_PART: usize = 256;
/// A sweep shares out pieces of parts, so that the threads finish a short round together.
const POSITIONS_IN_A_TASK: usize = POSITIONS_IN_A_PART / 2;
const POSITIONS_IN_A_COPY: usize = 2048;

/// A win, or else a position between turns. The wins come first, and the winner counts as their mover.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u32);

impl Node {
    pub const WINS: usize = WINS;

    pub fn of_win(win: WinId) -> Self {
        Self(win.0.into())
    }

    /// Positions count from 0.
    pub fn of_position(number: usize) -> Self {
        Self((Self::WINS + number) as u32)
    }

    pub fn position(self) -> Option<usize> {
        self.index().checked_sub(Self::WINS)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// A value for each node: the wins' own, and 0 for the positions. It takes memory only where it is written to.
    pub fn values<const LANES: usize>(positions: usize, of_win: impl Fn(WinId) -> [f64; LANES]) -> Vec<[f64; LANES]> {
        let mut values = vec![[0.0; LANES]; Self::WINS + positions];
        (0..Self::WINS).for_each(|win| values[win] = of_win(WinId::at(win)));
        values
    }
}

/// One end of a turn: its node, whether that is the opponent's, and whether it is the last end for its throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge(u32);

impl Edge {
    pub fn new(to: Node, changes_sides: bool) -> Self {
        Self(to.0 << 2 | u32::from(changes_sides) << 1)
    }

    #[inline]
    pub fn to(self) -> Node {
        Node(self.0 >> 2)
    }

    #[inline]
    pub fn changes_sides(self) -> bool {
        self.0 & 2 != 0
    }

    #[inline]
    fn is_last(self) -> bool {
        self.0 & 1 != 0
    }

    /// The lead at its end, as the player who takes it sees it.
    #[inline]
    pub fn lead(self, leads: &[f64]) -> f64 {
        f64::from_bits(leads[self.to().index()].to_bits() ^ u64::from(self.changes_sides()) << 63)
    }
}

/// For each edge of a part, the chance that a random player takes it. Few differ, so each is held once.
#[derive(Default)]
pub struct Weights {
    pub distinct: Vec<f64>,
    pub places: Vec<u16>,
}

/// A run of positions with their edges.
pub struct Part {
    first: Node,
    /// The place of each position's first edge, and then the number of edges.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// Empty unless random play is wanted.
    pub weights: Weights,
}

/// One position's edges, a throw after another.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub node: Node,
    pub edges: &'a [Edge],
    /// The place of its first edge in its part.
    offset: usize,
    weights: &'a Weights,
}

pub struct Graph {
    /// Of each distinct throw.
    pub chances: Vec<f64>,
    pub parts: Vec<Part>,
    /// The indexes of the layer's nodes. Its edges lead to these, to later ones, and to wins.
    pub nodes: Range<usize>,
}

impl Part {
    pub fn beginning_at(first: Node) -> Self {
        Self { first, starts: vec![0], edges: Vec::new(), weights: Weights::default() }
    }

    /// There must be at least one.
    pub fn add_throw(&mut self, ends: impl Iterator<Item = Edge>) {
        self.edges.extend(ends.map(|edge| Edge(edge.0 & !1)));
        if let Some(last) = self.edges.last_mut() {
            last.0 |= 1;
        }
    }

    /// The throws since the last turn are this one's.
    pub fn end_turn(&mut self) {
        self.starts.push(self.edges.len() as u32);
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// A copy wastes no memory, where shrinking would leave holes too small to use.
    pub fn tight_copy(&self) -> Self {
        let weights = Weights { distinct: self.weights.distinct.clone(), places: self.weights.places.clone() };
        Self { first: self.first, starts: self.starts.clone(), edges: self.edges.clone(), weights }
    }

    fn nodes(&self) -> Range<usize> {
        self.first.index()..self.first.index() + self.starts.len() - 1
    }

    /// `skipped` positions are left out at its start.
    fn turns_from(&self, skipped: usize) -> impl Iterator<Item = Turn<'_>> {
        self.starts[skipped..].windows(2).enumerate().map(move |(nth, span)| Turn {
            node: Node(self.first.0 + (skipped + nth) as u32),
            edges: &self.edges[span[0] as usize..span[1] as usize],
            offset: span[0] as usize,
            weights: &self.weights,
        })
    }
}

impl<'a> Turn<'a> {
    pub fn throws(self) -> impl Iterator<Item = &'a [Edge]> {
        self.edges.split_inclusive(|edge| edge.is_last())
    }

    /// The mean over the throws of the highest worth. Most of the time is spent here, so it has no branch.
    #[inline]
    pub fn mean_of_best(self, chances: &[f64], worth: impl Fn(Edge) -> f64) -> f64 {
        const BELOW_ANY_WORTH: f64 = 1e30;
        let (mut sum, mut best, mut throw) = (0.0, f64::MIN, 0);
        for &edge in self.edges {
            let worth = worth(edge);
            best = if worth > best { worth } else { best };
            // Multiplied, since the compiler would make a branch of a choice between two such numbers.
            let is_last = f64::from(edge.is_last());
            sum += chances[throw] * best * is_last;
            best -= is_last * BELOW_ANY_WORTH;
            throw += usize::from(edge.is_last());
        }
        sum
    }

    /// In a graph with weights, the mean over a random player's ends. In one without, there must be one end to a throw.
    #[inline]
    pub fn mean<const LANES: usize>(self, chances: &[f64], worth: impl Fn(Edge) -> [f64; LANES]) -> [f64; LANES] {
        let add = |sums: [f64; LANES], (&edge, weight): (&Edge, f64)| {
            let worth = worth(edge);
            std::array::from_fn(|lane| sums[lane] + weight * worth[lane])
        };
        let Weights { distinct, places } = self.weights;
        if places.is_empty() {
            return self.edges.iter().zip(chances.iter().copied()).fold([0.0; LANES], add);
        }
        let weights = places[self.offset..].iter().map(|&place| distinct[usize::from(place)]);
        self.edges.iter().zip(weights).fold([0.0; LANES], add)
    }
}

/// What a sweep works out for a position.
pub trait Value: Copy + Send + Sync {
    fn change_from(self, old: Self) -> f64;
}

impl Value for bool {
    fn change_from(self, old: Self) -> f64 {
        f64::from(self != old)
    }
}

impl<const LANES: usize> Value for [f64; LANES] {
    /// Above 1, it counts as a share of the value.
    #[inline]
    fn change_from(self, old: Self) -> f64 {
        self.iter().zip(old).map(|(new, old)| (new - old).abs() / new.abs().max(1.0)).fold(0.0, f64::max)
    }
}

impl Graph {
    /// Works every position out again, and returns the largest change.
    ///
    /// It goes from the last position to the first, in rounds. A round sees what the rounds before it found, but
    /// nothing of its own, so its parts can be shared out in any way.
    pub fn sweep<T: Value>(&self, values: &mut [T], work_out: impl Fn(Turn<'_>, &[T]) -> T + Sync) -> f64 {
        const ROUNDS: usize = 256;
        let (mut largest, mut found): (f64, Vec<T>) = (0.0, Vec::new());
        for round in self.parts.chunks(self.parts.len().div_ceil(ROUNDS)).rev() {
            let nodes = round[0].first.index()..round[round.len() - 1].nodes().end;
            found.resize(nodes.len(), values[0]);
            let of_task = |(task, found): (usize, &mut [T])| {
                let first = task * POSITIONS_IN_A_TASK;
                let turns = round[first / POSITIONS_IN_A_PART].turns_from(first % POSITIONS_IN_A_PART);
                found.iter_mut().zip(turns).for_each(|(new, turn)| *new = work_out(turn, values));
                let change = |(&new, &old): (&T, &T)| new.change_from(old);
                found.iter().zip(&values[nodes.start + first..]).map(change).fold(0.0, f64::max)
            };
            // Left to itself, rayon makes a few long runs of tasks, and one thread ends up waiting for another.
            let tasks = found.par_chunks_mut(POSITIONS_IN_A_TASK).enumerate().with_max_len(1);
            let change = tasks.map(of_task).reduce(|| 0.0, f64::max);
            if change > 0.0 {
                let copies =
                    values[nodes].par_chunks_mut(POSITIONS_IN_A_COPY).zip(found.par_chunks(POSITIONS_IN_A_COPY));
                copies.for_each(|(old, new)| old.copy_from_slice(new));
                largest = largest.max(change);
            }
        }
        largest
    }

    /// With only some ends of each throw. `keep` must leave at least one.
    pub fn narrowed(&self, keep: impl Fn(&mut Vec<Edge>) + Sync) -> Self {
        let narrow = |part: &Part| {
            let (mut narrow, mut ends) = (Part::beginning_at(part.first), Vec::new());
            for turn in part.turns_from(0) {
                for throw in turn.throws() {
                    ends.clear();
                    ends.extend_from_slice(throw);
                    if ends.len() > 1 {
                        keep(&mut ends);
                    }
                    narrow.add_throw(ends.iter().copied());
                }
                narrow.end_turn();
            }
            narrow.tight_copy()
        };
        let parts = self.parts.par_iter().map(narrow).collect();
        Self { chances: self.chances.clone(), parts, nodes: self.nodes.clone() }
    }
}
