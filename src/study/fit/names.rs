//! Refuses a claim that names what no variant of the study has, since that is most likely a slip.

use crate::sim::{Case, Exists};
use crate::study::claims::{Figure, Test, Tests};
use crate::variant::claims::Subject;
use crate::variant::diagnostic::Faults;
use crate::variant::model::Variant;
use crate::variant::name::fold;

/// The built-in claims have no slips, and are asked of any variant.
pub fn check_names(tests: &Tests, cases: &[Case], faults: &Faults) {
    let variants: Vec<&Variant> = cases.iter().map(|case| case.setup.variant()).collect();
    for (nth, test) in tests.all.iter().enumerate().filter(|_| !tests.claims.is_built_in) {
        let names = || variants.iter().map(|variant| variant.label.name.as_str());
        for (name, span) in test.claim.variants.iter().filter(|(name, _)| names().all(|it| fold(it) != fold(name))) {
            faults.fault(span, format!("this study has no variant called `{name}`"), faults.suggest(name, names()));
        }
        let concerned: Vec<&Case> = cases.iter().filter(|case| test.is_about(case.setup.variant())).collect();
        if let (Figure::Ever(ever), Some(first)) = (&test.figure, concerned.first()) {
            let is_read_by_none = concerned.iter().all(|case| case.probes.sights[nth].is_none());
            let of_first = ever.conditions_in(first.setup.variant()).err().filter(|_| is_read_by_none);
            of_first.iter().flat_map(Faults::only_faults).for_each(|fault| faults.push(fault));
        } else if !concerned.is_empty() {
            check_figure(test, &concerned, faults);
        }
    }
}

fn check_figure(test: &Test, cases: &[&Case], faults: &Faults) {
    let Subject::Figure(figure, span) = &test.claim.subject else { return };
    let variants = || cases.iter().map(|case| case.setup.variant());
    match test.figure.measure().map(|measure| measure.definition().exists) {
        Some(Exists::IfPlayersDiffer) if cases.iter().all(|case| !case.pairing.differ()) => {
            faults.fault(
                span,
                format!("`{figure}` needs two different players"),
                "name them, as in --players \"search,random\"",
            );
        }
        Some(Exists::WithRounds) if !variants().any(Variant::has_rounds) => {
            faults.fault(span, "no variant of this study has rounds", "take this claim out, or add a variant that has");
        }
        _ => {}
    }
    let named: Vec<(&str, Vec<&str>)> = variants().filter_map(|variant| test.figure.names_in(variant)).collect();
    if let Some((name, _)) = named.first().filter(|_| variants().all(|it| test.figure.place_in(it).is_none())) {
        let known: std::collections::BTreeSet<&str> = named.iter().flat_map(|(_, names)| names).copied().collect();
        let sort = figure.split([':', '：']).next().unwrap_or_default().trim();
        faults.fault(span, format!("no variant of this study has the {sort} `{name}`"), faults.suggest(name, known));
    }
}
