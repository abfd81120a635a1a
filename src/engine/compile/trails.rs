//! The paths that a step goes along. The table of steps keeps only their ends, so its routes are walked again.

use std::collections::{BTreeMap, HashMap};

use super::routes::{Outset, Route, Stride, Walker};
use super::rulebook::Rulebook;
use super::steps::StepId;
use crate::variant::model::Path;

/// All the walks that have come to one state, with how often they have crossed each path between them.
#[derive(Clone, Default)]
struct Trails {
    walks: f64,
    crossings: BTreeMap<Path, f64>,
}

impl Trails {
    fn join(&mut self, other: &Self, last_path: Option<Path>) {
        self.walks += other.walks;
        let more = other.crossings.iter().map(|(&path, &times)| (path, times));
        for (path, times) in more.chain(last_path.map(|path| (path, other.walks))) {
            *self.crossings.entry(path).or_default() += times;
        }
    }
}

impl Rulebook {
    /// How often each path is crossed, on average over the walks of these lengths that make the step.
    pub(in crate::engine) fn trails(&self, outset: Outset, lengths: &[usize], step: StepId) -> BTreeMap<Path, f64> {
        let (walker, from) = (Walker::new(&self.variant, &self.slots, &self.rails), self.slots.info(outset.slot));
        let (end, detail) = (self.steps.step(step).end.slot, self.steps.detail(step));
        let is_the_step =
            |route: Route| (route.end, route.heading, &*route.triggers) == (end, detail.arrives, &*detail.triggers);
        let point = |route: &Route| self.slots.info(route.end).spot.point();
        let mut under_way = vec![(walker.set_out(outset), Trails { walks: 1.0, ..Trails::default() })];
        let mut found = Trails::default();
        for length in 1..=lengths.iter().copied().max().unwrap_or(0) {
            let stride = Stride { outset: from, readiness: outset.readiness, is_first: length == 1 };
            let (mut places, mut extended) = (HashMap::new(), Vec::new());
            for (route, trails) in &under_way {
                for longer in walker.extend(route, stride) {
                    let path = point(route).zip(point(&longer)).map(|(here, next)| Path::between(here, next));
                    let place = *places.entry(longer.clone()).or_insert_with(|| {
                        extended.push((longer, Trails::default()));
                        extended.len() - 1
                    });
                    extended[place].1.join(trails, path);
                }
            }
            under_way = extended;
            let finished = under_way.iter().filter(|(route, _)| walker.finish(route, from).is_some_and(is_the_step));
            finished.filter(|_| lengths.contains(&length)).for_each(|(_, trails)| found.join(trails, None));
        }
        found.crossings.into_iter().map(|(path, times)| (path, times / found.walks)).collect()
    }
}
