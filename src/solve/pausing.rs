//! The solved layers of an interrupted solve, in the cache.
//!
//! An entry holds the place of the first solved position, and then the numbers of all from there on. It has no keys,
//! since listing the positions again gives them the same places.

use std::io::{BufWriter, Write};

use super::index::Index;
use super::keeping::{bytes, obeys_the_rules};
use super::listing::Explorer;
use super::workings::Workings;
use crate::cache::Subject;

fn subject(explorer: &Explorer<'_>, index: &Index) -> Subject {
    let wanted = explorer.expected.wanted;
    Subject::new("layers")
        .with(&explorer.rules.variant.resolved)
        .with([wanted.perfect.into(), wanted.random.into()])
        .with((index.keys().len() as u64).to_le_bytes())
}

pub fn keep<const BUNDLE: usize>(explorer: &Explorer<'_>, index: &Index, workings: &mut Workings<BUNDLE>) {
    let first_solved = workings.first_solved as u64;
    let numbers = workings.solved_numbers();
    let size: usize = numbers.iter().map(|column| size_of_val(*column)).sum();
    explorer.allowance.cache.write(&subject(explorer, index), size as u64, |out| {
        let mut out = BufWriter::new(out);
        out.write_all(&first_solved.to_le_bytes())?;
        numbers.into_iter().flatten().try_for_each(|number| out.write_all(&number.to_le_bytes()))?;
        out.flush()
    });
}

/// `None` unless the cache has some layers, and they obey the rules wherever they are tried.
pub fn recall<const BUNDLE: usize>(explorer: &Explorer<'_>, index: &Index) -> Option<Workings<BUNDLE>> {
    explorer.allowance.cache.read(&subject(explorer, index), |source| {
        let mut workings = Workings::unknown(explorer, index);
        workings.first_solved = u64::from_le_bytes(bytes(source)?) as usize;
        let solved = index.keys().get(workings.first_solved..)?;
        for number in workings.solved_numbers().into_iter().flatten() {
            *number = f64::from_le_bytes(bytes(source)?);
        }
        obeys_the_rules(explorer, index, &workings.values, solved).then_some(workings)
    })
}

pub fn forget(explorer: &Explorer<'_>, index: &Index) {
    explorer.allowance.cache.forget(&subject(explorer, index));
}
