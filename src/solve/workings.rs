//! All that is worked out for the positions, a layer at a time, from the last.

use std::ops::Range;

use super::graph::Node;
use super::index::Index;
use super::linking::link;
use super::listing::Explorer;
use super::pace::Pace;
use super::prospects::Prospects;
use super::refusal::Obstacle;
use super::solution::{Figures, Solution};
use super::values::Values;

pub struct Workings<const BUNDLE: usize> {
    pub values: Values,
    perfect: Option<Prospects<BUNDLE>>,
    random: Option<Prospects<BUNDLE>>,
    /// The positions from this place in the index on are solved.
    pub first_solved: usize,
}

impl<const BUNDLE: usize> Workings<BUNDLE> {
    pub fn unknown(explorer: &Explorer<'_>, index: &Index) -> Self {
        let (positions, draws) = (index.keys().len(), explorer.rules.variant.draws());
        let unknown = || Prospects::unknown(positions, explorer.expected.wins, draws);
        Self {
            values: Values::unknown(positions, draws),
            perfect: explorer.expected.wanted.perfect.then(unknown),
            random: explorer.expected.wanted.random.then(unknown),
            first_solved: positions,
        }
    }

    /// For the layer just before the solved positions.
    pub fn add_layer(&mut self, explorer: &Explorer<'_>, index: &Index, layer: Range<usize>) -> Result<(), Obstacle> {
        let of_prospects: usize = self.perfect.iter().chain(&self.random).map(Prospects::stages).sum();
        let share_after = |place: usize| 1.0 - place as f64 / index.keys().len() as f64;
        let span = share_after(layer.end)..share_after(layer.start);
        let pace = &mut Pace::new(explorer.allowance.watch, span, 1 + Values::STAGES + of_prospects);
        let graph = link(explorer, index, layer.clone(), pace)?;
        if let Some(prospects) = &mut self.random {
            prospects.add_layer(&graph, pace)?;
        }
        let best = self.values.add_layer(graph, pace)?;
        if let Some(prospects) = &mut self.perfect {
            let chosen = best.narrowed(|ends| self.values.keep_chosen(ends, index));
            drop(best);
            prospects.add_layer(&chosen, pace)?;
        }
        self.first_solved = layer.start;
        Ok(())
    }

    /// Every number that belongs to a solved position, in a fixed order.
    pub fn solved_numbers(&mut self) -> Vec<&mut [f64]> {
        let first = Node::of_position(self.first_solved);
        let mut numbers = vec![&mut self.values.lead[first.index()..], &mut self.values.soonness[first.index()..]];
        for prospects in self.perfect.iter_mut().chain(&mut self.random) {
            numbers.extend(prospects.numbers_from(first));
        }
        numbers
    }

    /// Once every layer is solved.
    pub fn into_solution(self, explorer: &Explorer<'_>, index: Index) -> Solution {
        let starts: Vec<Node> = explorer.starts().filter_map(|key| index.find(key)).collect();
        let [perfect, random] = [self.perfect, self.random].map(|prospects| Some(prospects?.figures(&starts)));
        Solution { keys: explorer.keys.clone(), index, values: self.values, figures: Figures { perfect, random } }
    }
}
