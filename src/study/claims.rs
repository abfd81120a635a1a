//! Claims, each with the figure that it is about looked up.

use crate::sim::{Exists, Measure};
use crate::stats::{OptionFigure, UNFINISHED};
use crate::variant::claims::{Claim, Claims, Ever, Subject};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{Condition, Label, Variant};
use crate::variant::name::fold;
use crate::variant::source::Span;
use crate::variant::suggestion::nearest;

#[derive(Debug, Clone)]
pub struct Tests {
    pub claims: Claims,
    pub all: Vec<Test>,
}

#[derive(Debug, Clone)]
pub struct Test {
    pub claim: Claim,
    pub figure: Figure,
}

#[derive(Debug, Clone)]
pub enum Figure {
    /// A metric of the summary, by its proper name.
    Metric(&'static str),
    Win(String),
    /// The share of games in which a rule, shortcut or exit comes into play.
    Rule(String),
    Option(String, OptionFigure),
    Ever(Ever),
}

impl Tests {
    /// `metrics` are the names of the summary's.
    pub fn new(claims: Claims, metrics: &[&'static str], faults: &Faults) -> Option<Self> {
        let test = |claim: &Claim| {
            let figure = match &claim.subject {
                Subject::Figure(name, span) => Figure::named(name, span, metrics, faults)?,
                Subject::Ever(ever) => Figure::Ever(ever.clone()),
            };
            let test = Test { claim: claim.clone(), figure };
            test.check_bounds(faults).map(|()| test)
        };
        let all: Vec<Option<Test>> = claims.all.iter().map(test).collect();
        Some(Self { all: all.into_iter().collect::<Option<_>>()?, claims })
    }

    pub fn need_a_profile(&self) -> bool {
        self.all.iter().any(|test| match &test.figure {
            Figure::Option(_, column) => OptionFigure::OF_A_PROFILE.contains(column),
            other => other.measure().is_some_and(|measure| measure.definition().exists == Exists::WithProfile),
        })
    }

    /// By claim, what to look out for in this variant's games.
    pub fn sights_in(&self, variant: &Variant) -> Vec<Option<Vec<Condition>>> {
        let sight = |test: &Test| match &test.figure {
            Figure::Ever(ever) if test.is_about(variant) => ever.conditions_in(variant).ok(),
            _ => None,
        };
        self.all.iter().map(sight).collect()
    }
}

impl Test {
    pub fn is_about(&self, variant: &Variant) -> bool {
        let names = &self.claim.variants;
        names.is_empty() || names.iter().any(|(name, _)| fold(name) == fold(&variant.label.name))
    }

    fn check_bounds(&self, faults: &Faults) -> Option<()> {
        let Claim { label, at_least, at_most, .. } = &self.claim;
        let is_no_share = |bound: &f64| self.figure.is_share() && !(0.0..=1.0).contains(bound);
        let Some(bound) = at_least.iter().chain(at_most).find(|bound| is_no_share(bound)) else { return Some(()) };
        let problem = format!("the claim `{}` is about a share, which cannot be {bound}", label.name);
        faults.fail(&label.span, problem, "write a number from 0 to 1: 5% is 0.05")
    }
}

impl Figure {
    fn named(name: &str, span: &Span, metrics: &[&'static str], faults: &Faults) -> Option<Self> {
        let Some((sort, rest)) = name.split_once([':', '：']) else {
            let metric = metrics.iter().find(|metric| fold(metric) == fold(name)).map(|metric| Self::Metric(metric));
            let mend = || match nearest(name, metrics.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "name a metric of summary.csv, or write win:NAME, rule:NAME or option:NAME:COLUMN".into(),
            };
            return metric.or_else(|| faults.fail(span, format!("there is no figure `{name}`"), mend()));
        };
        match fold(sort).as_str() {
            "win" if fold(rest) == UNFINISHED => Some(Self::Metric(Measure::Unfinished.definition().name)),
            "win" => Some(Self::Win(rest.trim().into())),
            "rule" => Some(Self::Rule(rest.trim().into())),
            "option" => {
                let (option, column) = rest.rsplit_once([':', '：']).unwrap_or((rest, ""));
                let known = OptionFigure::ALL.into_iter().find(|it| fold(it.name()) == fold(column));
                known.map(|column| Self::Option(option.trim().into(), column)).or_else(|| {
                    let mend = faults.suggest(column, OptionFigure::ALL.map(OptionFigure::name));
                    faults.fail(span, "this needs a column of options.csv after its second colon", mend)
                })
            }
            _ => faults.fail(
                span,
                format!("a figure cannot begin `{sort}:`"),
                faults.suggest(sort, ["win", "rule", "option"]),
            ),
        }
    }

    pub fn measure(&self) -> Option<Measure> {
        if let Self::Metric(name) = self { Measure::named(name) } else { None }
    }

    pub fn is_share(&self) -> bool {
        match self {
            Self::Metric(_) => self.measure().is_some_and(|measure| crate::stats::Metric::Of(measure).is_share()),
            Self::Option(_, column) => column.is_share(),
            Self::Win(_) | Self::Rule(_) | Self::Ever(_) => true,
        }
    }

    /// The name that it has for a part, and the names of the variant's parts of that sort.
    pub fn names_in<'a>(&self, variant: &'a Variant) -> Option<(&str, Vec<&'a str>)> {
        let name = |label: &'a Label| label.name.as_str();
        match self {
            Self::Metric(_) | Self::Ever(_) => None,
            Self::Win(own) => Some((own, variant.wins.iter().map(|win| name(&win.label)).collect())),
            Self::Option(own, _) => Some((own, variant.options().map(|(_, name)| name).collect())),
            Self::Rule(own) => {
                let routes = variant.branches.iter().map(|branch| name(&branch.label));
                Some((own, variant.rules.iter().map(|rule| name(&rule.label)).chain(routes).collect()))
            }
        }
    }

    /// The place of the part that it names, among those of `names_in`.
    pub fn place_in(&self, variant: &Variant) -> Option<usize> {
        let (own, names) = self.names_in(variant)?;
        names.iter().position(|name| fold(name) == fold(own))
    }
}
