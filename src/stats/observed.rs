//! Real throws, against a variant's chances.

use std::collections::BTreeMap;

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::fit::{Fit, goodness_of_fit};
use super::interval::{Estimate, wilson};
use crate::variant::model::{FLAT, Lots, Throw, digits};
use crate::variant::observed::Observed;

/// One thing that can be seen, with how often it was and its chance in the variant.
pub struct Class {
    pub name: String,
    pub count: u64,
    pub chance: f64,
}

pub struct Comparison {
    /// What the classes are of, such as `flat`.
    pub heading: &'static str,
    pub classes: Vec<Class>,
    /// `None` with too few throws.
    pub fit: Option<Fit>,
    pub sticks: Option<Sticks>,
}

pub struct Sticks {
    /// In one throw.
    pub count: usize,
    pub flat_chance: Estimate,
    /// Empty unless the table tells the sticks apart.
    pub each: Vec<Estimate>,
    /// The p-value of their being alike.
    pub alike_p: Option<f64>,
    /// That of the numbers of flat faces, if the sticks fall independently with the chances that were seen.
    pub independent_p: Option<f64>,
}

impl Comparison {
    pub fn new(throw: &Throw, observed: &Observed) -> Self {
        let of_falls = |value: &dyn Fn(usize) -> Option<i64>, counts| by_value(throw, value, counts);
        let (heading, classes, sticks) = match observed {
            Observed::Sticks(patterns) => {
                let (count, counts) = (patterns.keys().next().map_or(0, Vec::len), flats_of(patterns));
                ("flat", by_flats(throw, count, &counts), Sticks::new(count, &counts, patterns))
            }
            Observed::Flats { sticks, counts } => {
                ("flat", by_flats(throw, *sticks, counts), Sticks::new(*sticks, counts, &BTreeMap::new()))
            }
            Observed::Faces(counts) => {
                let class = |(nth, face): (usize, &crate::variant::model::Face)| Class {
                    name: face.name.clone(),
                    count: counts.get(&nth).copied().unwrap_or(0),
                    chance: face.chance,
                };
                ("face", throw.faces.iter().enumerate().map(class).collect(), None)
            }
            Observed::Totals(counts) => ("total", of_falls(&|fall| throw.total_of(fall), counts), None),
            Observed::Scores(counts) => {
                let sticks =
                    flats_behind(throw, counts).and_then(|it| Sticks::new(throw.per_group, &it, &BTreeMap::new()));
                ("score", of_falls(&|fall| Some(throw.falls[fall].scores[0].into()), counts), sticks)
            }
        };
        let fit = goodness_of_fit(classes.iter().map(|class| (class.count, class.chance)));
        Self { heading, classes, fit, sticks }
    }

    pub fn seen_in_all(&self) -> u64 {
        self.classes.iter().map(|class| class.count).sum()
    }
}

fn flats_in(faces: impl Iterator<Item = usize>) -> usize {
    faces.filter(|&face| face == FLAT).count()
}

fn flats_of(patterns: &BTreeMap<Vec<usize>, u64>) -> BTreeMap<usize, u64> {
    let mut counts = BTreeMap::new();
    patterns.iter().for_each(|(faces, count)| *counts.entry(flats_in(faces.iter().copied())).or_default() += count);
    counts
}

/// `None` unless each score that was seen comes from just one number of flat faces.
fn flats_behind(throw: &Throw, scores: &BTreeMap<i64, u64>) -> Option<BTreeMap<usize, u64>> {
    let mut counts = BTreeMap::new();
    for (&score, count) in scores {
        let falls = (0..throw.falls.len()).filter(|&fall| i64::from(throw.falls[fall].scores[0]) == score);
        let mut flats = falls.map(|fall| flats_in(digits(fall, 2, throw.per_group)));
        let flat = flats.next().filter(|&first| throw.lots == Lots::Sticks && flats.all(|other| other == first))?;
        *counts.entry(flat).or_default() += count;
    }
    Some(counts)
}

/// The chance of each number of flat faces, among sticks with these chances.
fn chances_of_flats(sticks: impl Iterator<Item = f64>) -> Vec<f64> {
    sticks.fold(vec![1.0], |so_far, flat| {
        let at = |flats: Option<usize>| flats.and_then(|it| so_far.get(it)).copied().unwrap_or(0.0);
        (0..=so_far.len()).map(|flats| at(Some(flats)) * (1.0 - flat) + at(flats.checked_sub(1)) * flat).collect()
    })
}

fn by_flats(throw: &Throw, sticks: usize, counts: &BTreeMap<usize, u64>) -> Vec<Class> {
    let of_stick = |nth: usize| throw.flat_chances.get(nth).copied().unwrap_or(throw.faces[FLAT].chance);
    // A row may be of any group, and the groups' sticks may differ.
    let of_group = |first: usize| chances_of_flats((first..first + sticks).map(of_stick));
    let groups: Vec<Vec<f64>> = (0..throw.lots_in_all()).step_by(sticks).map(of_group).collect();
    let class = |flats: usize| Class {
        name: flats.to_string(),
        count: counts.get(&flats).copied().unwrap_or(0),
        chance: groups.iter().map(|chances| chances[flats]).sum::<f64>() / groups.len() as f64,
    };
    (0..=sticks).map(class).collect()
}

/// `value` is what is seen of a group's fall.
fn by_value(throw: &Throw, value: &dyn Fn(usize) -> Option<i64>, counts: &BTreeMap<i64, u64>) -> Vec<Class> {
    let mut chances: BTreeMap<i64, f64> = BTreeMap::new();
    for pattern in throw.patterns() {
        for seen in digits(pattern.index(), throw.falls.len(), throw.groups).filter_map(value) {
            *chances.entry(seen).or_default() += throw.chance(pattern) / throw.groups as f64;
        }
    }
    let class = |(seen, chance): (i64, f64)| Class {
        name: seen.to_string(),
        count: counts.get(&seen).copied().unwrap_or(0),
        chance,
    };
    chances.into_iter().map(class).collect()
}

impl Sticks {
    fn new(count: usize, flats: &BTreeMap<usize, u64>, patterns: &BTreeMap<Vec<usize>, u64>) -> Option<Self> {
        let throws: u64 = flats.values().sum();
        let flat_chance = wilson(flats.iter().map(|(&flat, times)| flat as u64 * times).sum(), throws * count as u64)?;
        let flat_times = |nth: usize| patterns.iter().filter(|(faces, _)| faces[nth] == FLAT).map(|(_, it)| it).sum();
        let is_told_apart = !patterns.is_empty() && count > 1;
        let each: Vec<Estimate> =
            (0..count).filter(|_| is_told_apart).filter_map(|nth| wilson(flat_times(nth), throws)).collect();
        let of_stick = |nth: usize| each.get(nth).unwrap_or(&flat_chance).value;
        let expected = chances_of_flats((0..count).map(of_stick)).into_iter().enumerate();
        let fit = goodness_of_fit(expected.map(|(flat, chance)| (flats.get(&flat).copied().unwrap_or(0), chance)));
        // The mean was taken from the same throws, which costs a degree of freedom.
        let independent_p = fit.and_then(|fit| p_value(fit.chi_square, fit.freedom - 1));
        let pooled = flat_chance.value;
        let squares: f64 = each.iter().map(|stick| (stick.value - pooled).powi(2)).sum();
        let chi_square =
            Some(throws as f64 * squares / (pooled * (1.0 - pooled))).filter(|it| it.is_finite() && is_told_apart);
        let alike_p = chi_square.and_then(|chi_square| p_value(chi_square, count as u64 - 1));
        Some(Self { count, flat_chance, each, alike_p, independent_p })
    }
}

fn p_value(chi_square: f64, freedom: u64) -> Option<f64> {
    Some(ChiSquared::new(freedom as f64).ok()?.sf(chi_square))
}
