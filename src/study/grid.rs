//! Builds the variants of a study: one for each file, each combination of answers, or each part taken out.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::cases::MOST_CASES;
use super::memory::{Memory, spread_out};
use super::removable::removable_parts;
use super::request::Request;
use super::values::Variation;
use crate::players::Pairing;
use crate::sim::Setup;
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::name::fold;
use crate::variant::numeral::whole;
use crate::variant::{Choices, Draft};

/// A variant to play, with its value for each varied key.
pub type Row = (Arc<Setup>, Vec<String>);

pub struct Builder<'a> {
    pub request: &'a Request,
    pub pairings: Vec<Pairing>,
    pub memory: RefCell<Memory>,
    pub warnings: &'a Faults,
}

impl Builder<'_> {
    fn compile(&self, draft: &Draft, choices: &Choices) -> Result<Arc<Setup>, Faults> {
        let setup = Setup::new(draft.resolve(choices)?)?;
        setup.variant().warnings.iter().for_each(|warning| self.warnings.push(warning.clone()));
        self.memory.borrow_mut().add(&setup, &self.pairings);
        Ok(Arc::new(setup))
    }

    /// Makes them in an order that samples the whole study early, so that one that cannot fit is refused at once.
    fn rows(&self, count: usize, row: impl Fn(usize) -> Result<Row, Faults>) -> Result<Vec<Row>, Faults> {
        let mut rows = BTreeMap::new();
        for number in spread_out(count) {
            rows.insert(number, row(number)?);
            self.memory.borrow().check(count)?;
        }
        Ok(rows.into_values().collect())
    }

    fn check_size(&self, rows: usize) -> Result<(), Faults> {
        let is_too_many = rows.saturating_mul(self.pairings.len()) > MOST_CASES;
        let refusal = || {
            Faults::one(
                None,
                format!("this study has more cases than the limit of {}", whole(MOST_CASES as u64)),
                "vary fewer values, or fix some readings with --reading",
            )
        };
        if is_too_many { Err(refusal()) } else { Ok(()) }
    }

    /// A `--reading` goes to the variants that have it, and is an error only if none does.
    fn choices_for(&self, draft: &Draft, drafts: &[Draft]) -> Choices {
        let mut choices = self.request.choices.clone();
        choices.readings.retain(|(name, _)| goes_to(draft, drafts, name));
        choices
    }

    /// Each variant's open readings and the varied keys, crossed. A variant has no value for another's question.
    pub fn grids(&self, drafts: &[Draft]) -> Result<(Vec<String>, Vec<Row>), Faults> {
        let (mut questions, mut rows): (Vec<String>, Vec<Row>) = Default::default();
        for (draft, name) in drafts.iter().zip(&self.request.variants) {
            let within =
                |faults: Faults| if drafts.len() > 1 { faults.within(&format!("in `{name}`")) } else { faults };
            let choices = self.choices_for(draft, drafts);
            let asked = self.request.variations.iter().filter(|it| goes_to(draft, drafts, &it.key));
            let mut variations = self.open_readings(draft, &choices).map_err(within)?;
            variations.retain(|open| asked.clone().all(|it| fold(&it.key) != fold(&open.key)));
            variations.extend(asked.cloned());
            let (keys, own_rows) = self.grid(draft, &choices, &variations).map_err(within)?;
            let column_of = |key: String| {
                questions.iter().position(|known| fold(known) == fold(&key)).unwrap_or_else(|| {
                    questions.push(key);
                    questions.len() - 1
                })
            };
            let columns: Vec<usize> = keys.into_iter().map(column_of).collect();
            for (setup, own_values) in own_rows {
                let mut values = vec![String::new(); questions.len()];
                columns.iter().zip(own_values).for_each(|(&column, value)| values[column] = value);
                rows.push((setup, values));
            }
            self.check_size(rows.len())?;
        }
        rows.iter_mut().for_each(|(_, values)| values.resize(questions.len(), String::new()));
        Ok((questions, rows))
    }

    pub fn readings(&self, draft: &Draft) -> Result<(Vec<String>, Vec<Row>), Faults> {
        let choices = &self.request.choices;
        let variations = self.open_readings(draft, choices)?;
        if variations.is_empty() {
            self.compile(draft, choices)?;
            return Err(Faults::one(
                None,
                "this variant has no open readings to try",
                "use `liubo run`, or add a [readings.NAME] to the file",
            ));
        }
        self.grid(draft, choices, &variations)
    }

    pub fn each(&self, drafts: &[Draft]) -> Result<Vec<Row>, Faults> {
        self.check_size(drafts.len())?;
        let row = |(draft, name): (&Draft, &String)| {
            let choices = self.choices_for(draft, drafts);
            let setup = self
                .compile(draft, &choices)
                .map_err(|faults| if drafts.len() > 1 { faults.within(&format!("in `{name}`")) } else { faults });
            Ok((setup?, Vec::new()))
        };
        self.rows(drafts.len(), |nth| row((&drafts[nth], &self.request.variants[nth])))
    }

    /// The readings that `--reading` has not fixed, and that nothing else has answered.
    fn open_readings(&self, draft: &Draft, choices: &Choices) -> Result<Vec<Variation>, Faults> {
        let is_fixed = |name: &str| choices.fixes(name);
        let (in_force, mut variations) = (draft.resolve(choices)?.readings, Vec::new());
        for reading in draft.readings().iter().filter(|reading| reading.options.len() > 1 && !is_fixed(&reading.name)) {
            let options = reading.options.iter().map(|option| option.label.name.clone());
            let values: Vec<String> = options.filter(|option| !draft.is_overruled(&reading.name, option)).collect();
            if values.len() > 1 && in_force.iter().any(|open| open.name == reading.name) {
                variations.push(Variation::listing(&reading.name, values));
            } else {
                self.warnings.push(Diagnostic::new(
                    Severity::Warning,
                    None,
                    format!(
                        "the reading `{}` is left out, since a file or a --set has changed what it is about",
                        reading.name
                    ),
                    "to try its options, take that change out",
                ));
            }
        }
        Ok(variations)
    }

    /// Every combination, with the last key changing fastest.
    pub fn grid(
        &self,
        draft: &Draft,
        choices: &Choices,
        variations: &[Variation],
    ) -> Result<(Vec<String>, Vec<Row>), Faults> {
        let fixed = choices.readings.iter().chain(&choices.sets).map(|(key, _)| key);
        let keys: Vec<String> =
            fixed.chain(variations.iter().map(|variation| &variation.key)).map(|key| fold(key)).collect();
        if let Some(twice) =
            variations.iter().find(|variation| keys.iter().filter(|key| **key == fold(&variation.key)).count() > 1)
        {
            return Err(Faults::one(
                None,
                format!("`{}` is varied, and also given in another option", twice.key),
                "give it once",
            ));
        }
        variations.iter().filter_map(Variation::range_of_points).for_each(|warning| self.warnings.push(warning));
        let size = variations.iter().fold(1usize, |size, variation| size.saturating_mul(variation.values.len()));
        self.check_size(size)?;
        let row = |mut number: usize| {
            let (mut choices, mut values) = (choices.clone(), Vec::new());
            for variation in variations.iter().rev() {
                values.insert(0, variation.values[number % variation.values.len()].clone());
                number /= variation.values.len();
            }
            for (variation, value) in variations.iter().zip(&values) {
                let list = if has_reading(draft, &variation.key) { &mut choices.readings } else { &mut choices.sets };
                list.push((variation.key.clone(), value.clone()));
            }
            Ok((self.compile(draft, &choices)?, values))
        };
        Ok((variations.iter().map(|variation| variation.key.clone()).collect(), self.rows(size, row)?))
    }

    /// The whole variant, then the variant without each part in turn.
    pub fn ablations(&self, draft: &Draft) -> Result<Vec<Row>, Faults> {
        let whole = self.compile(draft, &self.request.choices)?;
        let parts = removable_parts(whole.variant());
        self.check_size(parts.len() + 1)?;
        let mut rows = vec![(whole, vec![String::new()])];
        let cases = parts.len() + 1;
        for keys in parts {
            let path = keys.join(".");
            match self.compile(draft, &Choices { removals: vec![keys], ..self.request.choices.clone() }) {
                Ok(setup) => rows.push((setup, vec![path])),
                Err(faults) => {
                    let why = faults.sorted().into_iter().next();
                    let mend = format!("without it, {}", why.as_ref().map_or("", |why| &why.problem));
                    self.warnings.push(Diagnostic::new(
                        Severity::Warning,
                        why.and_then(|why| why.span).as_ref(),
                        format!("`{path}` cannot be taken out alone, so that case is left out"),
                        mend,
                    ));
                }
            }
            self.memory.borrow().check(cases)?;
        }
        Ok(rows)
    }
}

fn goes_to(draft: &Draft, drafts: &[Draft], key: &str) -> bool {
    has_reading(draft, key) || !drafts.iter().any(|other| has_reading(other, key))
}

fn has_reading(draft: &Draft, name: &str) -> bool {
    draft.readings().iter().any(|reading| fold(&reading.name) == fold(name))
}
