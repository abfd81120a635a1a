//! Whether the throws that were counted fit their exact chances.

use statrs::distribution::{ChiSquared, ContinuousCDF};

/// Pearson's test needs about this many expected in each class.
const FEWEST_EXPECTED: f64 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    pub chi_square: f64,
    pub freedom: u64,
    pub p: f64,
}

/// Pearson's test of counts, each with its chance. The rarest classes are pooled. `None` if too few are left.
pub fn goodness_of_fit(classes: impl Iterator<Item = (u64, f64)>) -> Option<Fit> {
    let mut classes: Vec<(u64, f64)> = classes.collect();
    let total = classes.iter().map(|(count, _)| count).sum::<u64>() as f64;
    classes.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (mut pooled, mut open): (Vec<(f64, f64)>, _) = (Vec::new(), (0.0, 0.0));
    for (count, chance) in classes {
        open = (open.0 + count as f64, open.1 + chance * total);
        if open.1 >= FEWEST_EXPECTED {
            pooled.push(std::mem::take(&mut open));
        }
    }
    let last = pooled.last_mut()?;
    *last = (last.0 + open.0, last.1 + open.1);
    let chi_square = pooled.iter().map(|(seen, expected)| (seen - expected) * (seen - expected) / expected).sum();
    let freedom = pooled.len() as u64 - 1;
    Some(Fit { chi_square, freedom, p: ChiSquared::new(freedom as f64).ok()?.sf(chi_square) })
}
