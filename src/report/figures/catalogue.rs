//! Which cases and groups of a study get figures.

use super::sheet::{About, Figure, Sheet};
use super::style::Style;
use crate::study::{Kind, Results};

/// Past these, the tables have the rest.
const MOST_GROUPS: usize = 6;
const MOST_CASES_IN_DETAIL: usize = 4;

pub fn all(results: &Results, style: Style) -> Vec<Figure> {
    let (mut figures, groups, kind) = (Vec::new(), results.groups(), results.study.kind);
    for (group, number) in groups.iter().zip(1..).take(MOST_GROUPS).filter(|_| kind.compares()) {
        let suffix = if groups.len() > 1 { format!("-players-{number}") } else { String::new() };
        let about = About::Group(group[0].index);
        Sheet { results, cases: group, about, style, suffix, figures: &mut figures }.of_study();
    }
    let in_detail = match kind {
        Kind::Run | Kind::Solve | Kind::Compare => MOST_CASES_IN_DETAIL,
        Kind::Fit => 0,
        Kind::Sweep | Kind::Readings | Kind::Ablate | Kind::Skill | Kind::Audit => 1,
    };
    for case in results.cases().take(in_detail) {
        let suffix = if results.tallies.len() > 1 { format!("-case-{}", case.number()) } else { String::new() };
        let about = About::Case(case.index);
        Sheet { results, cases: &[case], about, style, suffix, figures: &mut figures }.of_case(case);
    }
    figures
}
