//! Turns a command's request into its list of cases, checking every one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::cases::{Kind, MOST_CASES, Study};
use super::memory::{Memory, spread_out};
use super::removable::removable_parts;
use super::values::Variation;
use super::{audit, habits};
use crate::players::{Contestant, Effort, Pairing, Player};
use crate::sim::{Case, Setup};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::model::Variant;
use crate::variant::name::{fold, whole};
use crate::variant::{Choices, Draft};

#[derive(Debug, Clone)]
pub struct Request {
    pub kind: Kind,
    /// Names or paths. Only `compare` has more than one.
    pub variants: Vec<String>,
    pub choices: Choices,
    pub variations: Vec<Variation>,
    /// Of an audit's trainings.
    pub effort: Option<Effort>,
    /// Empty for the default.
    pub pairings: Vec<Pairing>,
}

/// A variant to play, with its value for each varied key.
type Row = (Arc<Setup>, Vec<String>);

struct Builder<'a> {
    request: &'a Request,
    pairings: Vec<Pairing>,
    memory: RefCell<Memory>,
    warnings: &'a Faults,
}

impl Request {
    /// What is only worth a warning goes to `warnings`.
    pub fn build(&self, warnings: &Faults) -> Result<Study, Faults> {
        let builder = Builder { request: self, pairings: self.pairings()?, memory: RefCell::default(), warnings };
        let drafts: Vec<Draft> = self.variants.iter().map(|name| Draft::open(name)).collect::<Result<_, _>>()?;
        let (varied, rows) = match (self.kind, drafts.as_slice()) {
            (Kind::Sweep, [draft]) => builder.grid(draft, &self.variations)?,
            (Kind::Readings, [draft]) => builder.grid(draft, &builder.open_readings(draft)?)?,
            (Kind::Ablate, [draft]) => (vec!["without".into()], builder.ablations(draft)?),
            _ => (Vec::new(), builder.each(&drafts)?),
        };
        let mut study = Study { kind: self.kind, cases: Vec::new(), varied, values: Vec::new() };
        let variants: Vec<&Variant> = rows.iter().map(|(setup, _)| setup.variant()).collect();
        for (group, pairing) in builder.pairings.iter().enumerate() {
            let pairing = habits::checked(pairing, &variants)?;
            if let (Kind::Audit, [(setup, _)]) = (self.kind, rows.as_slice()) {
                audit::add_cases(&mut study, setup, &pairing, self.effort)?;
                continue;
            }
            let first = if self.kind == Kind::Skill { 0 } else { group * rows.len() };
            for (setup, values) in &rows {
                study.cases.push(Case {
                    setup: Arc::clone(setup),
                    pairing: pairing.clone(),
                    baseline: (study.cases.len() != first).then_some(first),
                });
                study.values.push(values.clone());
            }
        }
        habits::idle_habit_warnings(&study).for_each(|warning| warnings.push(warning));
        Ok(study)
    }

    fn pairings(&self) -> Result<Vec<Pairing>, Faults> {
        if let Some(twice) =
            self.pairings.iter().enumerate().find(|(place, pairing)| self.pairings[..*place].contains(pairing))
        {
            return Err(Faults::one(None, format!("--players {} is given twice", twice.1.as_option()), "give it once"));
        }
        if self.kind == Kind::Solve {
            return self.pairings_to_solve();
        }
        if self.kind != Kind::Skill {
            return Ok(if self.pairings.is_empty() {
                vec![Pairing::both(Player::GREEDY)]
            } else {
                self.pairings.clone()
            });
        }
        let (mut pairs, singles): (Vec<Pairing>, Vec<Pairing>) =
            self.pairings.iter().cloned().partition(Pairing::differ);
        let mut rungs: Vec<Contestant> = singles.into_iter().map(|single| single.a).collect();
        if self.pairings.is_empty() {
            rungs = [Player::RANDOM, Player::GREEDY, Player::SEARCH].map(Contestant::from).into();
        } else if rungs.len() == 1 {
            return Err(Faults::one(
                None,
                format!("`{}` has nobody to play against", rungs[0]),
                "give --players once for each rung of the ladder, or name a pair, as in --players greedy,random",
            ));
        }
        rungs.sort_by(Contestant::by_strength);
        pairs.extend(
            (0..rungs.len())
                .flat_map(|high| (0..high).map(move |low| (high, low)))
                .map(|(high, low)| Pairing { a: rungs[high].clone(), b: rungs[low].clone() }),
        );
        Ok(pairs)
    }

    fn pairings_to_solve(&self) -> Result<Vec<Pairing>, Faults> {
        let solvable = [Player::PERFECT, Player::RANDOM].map(Pairing::both);
        if let Some(other) = self.pairings.iter().find(|pairing| !solvable.contains(pairing)) {
            return Err(Faults::one(
                None,
                format!("there are exact figures for `perfect` and for `random`, and none for `{other}`"),
                "leave out --players. To play `perfect` against another, use `liubo run`",
            ));
        }
        Ok(if self.pairings.is_empty() { solvable.into() } else { self.pairings.clone() })
    }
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
    fn each(&self, drafts: &[Draft]) -> Result<Vec<Row>, Faults> {
        self.check_size(drafts.len())?;
        let row = |(draft, name): (&Draft, &String)| {
            let mut choices = self.request.choices.clone();
            choices
                .readings
                .retain(|(name, _)| has_reading(draft, name) || !drafts.iter().any(|other| has_reading(other, name)));
            let setup = self
                .compile(draft, &choices)
                .map_err(|faults| if drafts.len() > 1 { faults.within(&format!("in `{name}`")) } else { faults });
            Ok((setup?, Vec::new()))
        };
        self.rows(drafts.len(), |nth| row((&drafts[nth], &self.request.variants[nth])))
    }

    /// The readings that `--reading` has not fixed, and that nothing else has answered.
    fn open_readings(&self, draft: &Draft) -> Result<Vec<Variation>, Faults> {
        let is_fixed = |name: &str| self.request.choices.fixes(name);
        let (in_force, mut variations) = (draft.resolve(&self.request.choices)?.readings, Vec::new());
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
        if variations.is_empty() {
            self.compile(draft, &self.request.choices)?;
            return Err(Faults::one(
                None,
                "this variant has no open readings to try",
                "use `liubo run`, or add a [readings.NAME] to the file",
            ));
        }
        Ok(variations)
    }

    /// Every combination, with the last key changing fastest.
    fn grid(&self, draft: &Draft, variations: &[Variation]) -> Result<(Vec<String>, Vec<Row>), Faults> {
        let fixed = self.request.choices.readings.iter().chain(&self.request.choices.sets).map(|(key, _)| key);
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
            let (mut choices, mut values) = (self.request.choices.clone(), Vec::new());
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
    fn ablations(&self, draft: &Draft) -> Result<Vec<Row>, Faults> {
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

fn has_reading(draft: &Draft, name: &str) -> bool {
    draft.readings().iter().any(|reading| fold(&reading.name) == fold(name))
}
