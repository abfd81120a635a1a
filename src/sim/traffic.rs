//! Counts how often pieces go along each path of the board.

use std::collections::HashMap;

use super::profile::in_units;
use crate::engine::{Move, Position, Rulebook};
use crate::variant::model::Path;

pub struct TrafficCounter<'a> {
    rules: &'a Rulebook,
    paths: Vec<Path>,
    /// For each move so far: the places in `paths` that it crosses, and how often.
    known: HashMap<Move, Vec<(usize, u64)>>,
    pub crossings: Vec<u128>,
}

impl<'a> TrafficCounter<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        let paths = rules.variant.paths();
        Self { rules, crossings: vec![0; paths.len()], paths, known: HashMap::new() }
    }

    pub fn note(&mut self, position: &Position, chosen: Move) {
        let placed = |(path, times)| Some((self.paths.binary_search(&path).ok()?, in_units(times)));
        let walk = || self.rules.crossings(position, chosen).into_iter().filter_map(placed).collect();
        let pieces = chosen.pieces(self.rules, position) as u64;
        for &(place, times) in self.known.entry(chosen).or_insert_with(walk).iter() {
            self.crossings[place] += u128::from(times * pieces);
        }
    }
}
