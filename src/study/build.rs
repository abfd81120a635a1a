//! Turns a command's request into its list of cases, checking every one.

use std::cell::RefCell;
use std::sync::Arc;

use super::cases::{Kind, Study};
use super::claims::Tests;
use super::grid::Builder;
use super::request::Request;
use super::summary::SummaryMetric;
use super::{audit, fit, habits};
use crate::sim::{Case, Probes};
use crate::variant::Draft;
use crate::variant::claims::Claims;
use crate::variant::diagnostic::Faults;
use crate::variant::model::Variant;

impl Request {
    /// What is only worth a warning goes to `warnings`.
    pub fn build(&self, warnings: &Faults) -> Result<Study, Faults> {
        let builder = Builder { request: self, pairings: self.pairings()?, memory: RefCell::default(), warnings };
        let drafts: Vec<Draft> = self.variants.iter().map(|name| Draft::open(name)).collect::<Result<_, _>>()?;
        let tests =
            self.claims.as_deref().map(|name| tests(warnings, |faults| Claims::open(name, faults))).transpose()?;
        let (varied, rows) = match (self.kind, drafts.as_slice()) {
            (Kind::Sweep, [draft]) => builder.grid(draft, &self.choices, &self.variations)?,
            (Kind::Readings, [draft]) => builder.readings(draft)?,
            (Kind::Fit, _) => builder.grids(&drafts)?,
            (Kind::Ablate, [draft]) => (vec!["without".into()], builder.ablations(draft)?),
            _ => (Vec::new(), builder.each(&drafts)?),
        };
        let mut study = Study { tests, seconds_a_turn: self.seconds_a_turn, ..Study::new(self.kind, varied) };
        let variants: Vec<&Variant> = rows.iter().map(|(setup, _)| setup.variant()).collect();
        for (group, pairing) in builder.pairings.iter().enumerate() {
            let pairing = habits::checked(pairing, &variants)?;
            if let (Kind::Audit, [(setup, _)]) = (self.kind, rows.as_slice()) {
                audit::add_cases(&mut study, setup, &pairing, self.effort)?;
                continue;
            }
            let first = if self.kind == Kind::Skill { 0 } else { group * rows.len() };
            for (setup, values) in &rows {
                let baseline = (study.cases.len() != first).then_some(first);
                study.cases.push(Case::new(Arc::clone(setup), pairing.clone(), baseline));
                study.values.push(values.clone());
            }
        }
        habits::idle_habit_warnings(&study).for_each(|warning| warnings.push(warning));
        self.add_probes(&mut study)?;
        Ok(study)
    }

    fn add_probes(&self, study: &mut Study) -> Result<(), Faults> {
        let is_profiled = self.is_profiled || study.tests.as_ref().is_some_and(Tests::need_a_profile);
        for case in &mut study.cases {
            let sights = study.tests.as_ref().map(|tests| tests.sights_in(case.setup.variant())).unwrap_or_default();
            case.probes = Probes {
                judge: is_profiled.then(|| self.judge_of(&case.pairing)),
                sights,
                counts_traffic: self.counts_traffic,
            };
        }
        let faults = Faults::default();
        study.tests.iter().for_each(|tests| fit::check_names(tests, &study.cases, &faults));
        if faults.any() { Err(faults) } else { Ok(()) }
    }
}

/// Reads some claims, and looks up their figures.
pub fn tests(warnings: &Faults, read: impl FnOnce(&Faults) -> Option<Claims>) -> Result<Tests, Faults> {
    let faults = Faults::default();
    let metrics: Vec<&str> = SummaryMetric::all().into_iter().map(SummaryMetric::name).collect();
    let Some(tests) = read(&faults).and_then(|claims| Tests::new(claims, &metrics, &faults)) else {
        return Err(faults);
    };
    faults.sorted().into_iter().for_each(|warning| warnings.push(warning));
    Ok(tests)
}
