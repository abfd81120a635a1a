//! Which positions each turn can lead to.

use std::hint::select_unpredictable;

use rayon::prelude::*;

use crate::engine::Victory;
use crate::variant::limits::WINS;
use crate::variant::model::{Side, WinId};

/// A way for the game to end, or else a position between turns. The ends come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u32);

impl Node {
    pub const ENDS: usize = 2 * WINS;

    pub fn of_victory(Victory { side, win }: Victory) -> Self {
        Self((side as usize * WINS + win.index()) as u32)
    }

    /// Positions count from 0.
    pub fn of_position(number: usize) -> Self {
        Self((Self::ENDS + number) as u32)
    }

    pub fn victories() -> impl Iterator<Item = Victory> {
        Side::BOTH.into_iter().flat_map(|side| (0..WINS).map(move |win| Victory { side, win: WinId::at(win) }))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One end of a turn, and whether it is the last for its throw.
#[derive(Debug, Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    pub fn new(to: Node, is_last: bool) -> Self {
        Self(to.0 << 1 | u32::from(is_last))
    }

    #[inline]
    pub fn to(self) -> Node {
        Node(self.0 >> 1)
    }

    #[inline]
    pub fn is_last(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A run of positions with their edges. Threads work on whole parts.
pub struct Part {
    pub first: Node,
    /// Each mover, with the place of its first edge and of the next one's.
    pub turns: Vec<(Side, u32, u32)>,
    pub edges: Vec<Edge>,
}

/// One position's edges, a throw after another.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub node: Node,
    pub mover: Side,
    pub edges: &'a [Edge],
    /// The place of its first edge in its part.
    pub offset: usize,
}

pub struct Graph {
    /// Of each distinct throw.
    pub chances: Vec<f64>,
    pub parts: Vec<Part>,
    pub nodes: usize,
}

impl Part {
    pub fn beginning_at(first: Node) -> Self {
        Self { first, turns: Vec::new(), edges: Vec::new() }
    }

    /// The edges since the last turn are this one's.
    pub fn end_turn(&mut self, mover: Side) {
        let start = self.turns.last().map_or(0, |&(.., end)| end);
        self.turns.push((mover, start, self.edges.len() as u32));
    }

    pub fn each_turn(&self) -> impl Iterator<Item = Turn<'_>> {
        self.turns.iter().zip(self.first.0..).map(|(&(mover, start, end), node)| Turn {
            node: Node(node),
            mover,
            edges: &self.edges[start as usize..end as usize],
            offset: start as usize,
        })
    }
}

impl<'a> Turn<'a> {
    pub fn throws(self) -> impl Iterator<Item = &'a [Edge]> {
        self.edges.split_inclusive(|edge| edge.is_last())
    }

    /// The mean over the throws of the highest worth. Most of the time is spent here, so it has no branch.
    #[inline]
    pub fn mean_of_best(self, chances: &[f64], worth: impl Fn(Node) -> f64) -> f64 {
        let (mut sum, mut best, mut throw) = (0.0, f64::MIN, 0);
        for edge in self.edges {
            let worth = worth(edge.to());
            best = select_unpredictable(worth > best, worth, best);
            sum += select_unpredictable(edge.is_last(), chances[throw] * best, 0.0);
            best = select_unpredictable(edge.is_last(), f64::MIN, best);
            throw += usize::from(edge.is_last());
        }
        sum
    }
}

impl Graph {
    /// Works every position out again, and returns the largest change.
    ///
    /// It goes from the last position to the first, in rounds. A round sees what the rounds before it found, but
    /// nothing of its own, so its parts can be shared out in any way.
    pub fn sweep<T>(&self, values: &mut [T], work_out: impl Fn(Turn<'_>, &[T]) -> T + Sync) -> f64
    where
        T: Copy + Send + Sync + Into<f64>,
    {
        const ROUNDS: usize = 128;
        let mut largest: f64 = 0.0;
        for round in self.parts.chunks(self.parts.len().div_ceil(ROUNDS)).rev() {
            let of_part = |part: &Part| part.each_turn().map(|turn| work_out(turn, values)).collect();
            let found: Vec<Vec<T>> = round.par_iter().with_min_len(4).map(of_part).collect();
            for (value, new) in values[round[0].first.index()..].iter_mut().zip(found.into_iter().flatten()) {
                largest = largest.max((new.into() - (*value).into()).abs());
                *value = new;
            }
        }
        largest
    }

    /// With only some ends of each throw. `keep` must leave at least one.
    pub fn narrowed(&self, keep: impl Fn(Side, &mut Vec<Node>) + Sync) -> Self {
        let narrow = |part: &Part| {
            let (mut narrow, mut ends) = (Part::beginning_at(part.first), Vec::new());
            for turn in part.each_turn() {
                for throw in turn.throws() {
                    ends.clear();
                    ends.extend(throw.iter().map(|edge| edge.to()));
                    keep(turn.mover, &mut ends);
                    narrow.edges.extend(ends.iter().zip(1..).map(|(&to, nth)| Edge::new(to, nth == ends.len())));
                }
                narrow.end_turn(turn.mover);
            }
            narrow.edges.shrink_to_fit();
            narrow
        };
        Self { chances: self.chances.clone(), parts: self.parts.par_iter().map(narrow).collect(), nodes: self.nodes }
    }

    /// A value for each node: the ends' own, and then one for all the positions.
    pub fn values<T: Clone>(&self, of_end: impl Fn(Victory) -> T, of_positions: T) -> Vec<T> {
        let mut values: Vec<T> = Node::victories().map(of_end).collect();
        values.resize(self.nodes, of_positions);
        values
    }
}
