//! Every fault and warning of a variant, under each single reading.

use std::sync::atomic::AtomicBool;

use super::trial::trial;
use crate::sim::Setup;
use crate::variant::diagnostic::{Diagnostic, Faults};
use crate::variant::{Choices, Draft};

/// The variant as chosen gets a trial, and so does each other option of the readings that are not fixed.
pub fn examine(draft: &Draft, choices: &Choices) -> Faults {
    let compile = |choices: &Choices| draft.resolve(choices).and_then(Setup::new);
    let (setup, found) = match compile(choices) {
        Ok(setup) => (setup, Faults::default()),
        Err(faults) => return faults,
    };
    let of_the_default = warnings(&setup);
    of_the_default.iter().for_each(|warning| found.push(warning.clone()));
    for reading in setup.variant().readings.iter().filter(|reading| !choices.fixes(&reading.name)) {
        let is_other = |option: &&String| **option != reading.chosen().label.name;
        let others = reading.options.iter().map(|option| &option.label.name).filter(is_other);
        for option in others.filter(|option| !draft.is_overruled(&reading.name, option)) {
            let mut choices = choices.clone();
            choices.readings.push((reading.name.clone(), option.clone()));
            let seen = compile(&choices).map_or_else(|faults| faults.only_faults(), |setup| warnings(&setup));
            let is_new = |it: &Diagnostic| !of_the_default.iter().any(|known| known.is_like(it));
            for mut message in seen.into_iter().filter(is_new) {
                message.place_within(&format!("under the reading {}={option}", reading.name));
                found.push(message);
            }
        }
    }
    found
}

/// A chain that does not end is among them, as a fault.
fn warnings(setup: &Setup) -> Vec<Diagnostic> {
    let of_trial = trial(setup, &AtomicBool::new(false)).unwrap_or_else(|error| Faults::from(error).sorted());
    setup.variant().warnings.iter().cloned().chain(of_trial).collect()
}
