//! A table's header and rows, from the results.

use super::cell::Row;
use super::frame::{frame, header};
use super::of_a_study::CaseColumns;
use super::table::Table;
use super::{of_a_case, of_a_fit, of_a_study, of_an_audit};
use crate::study::{CaseResult, Results, Study};

/// Those that depend on the whole study.
struct Columns {
    scores: usize,
    of_cases: CaseColumns,
}

impl Columns {
    fn of(study: &Study) -> Self {
        Self { scores: most_scores(study), of_cases: CaseColumns::of(study) }
    }
}

impl Table {
    pub fn header(self, study: &Study) -> Vec<String> {
        let scores = (1..=most_scores(study)).map(|nth| format!("score_{nth}")).filter(|_| self == Self::Throws);
        let own =
            self.columns_in(study).map(|column| column.name.to_string()).filter(|name| !name.starts_with("score_"));
        let of_cases = if self == Self::Cases { CaseColumns::of(study).names() } else { Vec::new() };
        header(scores.chain(own).chain(of_cases), if self.has_varied_columns() { &study.varied } else { &[] })
    }

    /// Made one case at a time, so that a large study need not be held whole.
    pub fn rows(self, results: &Results) -> impl Iterator<Item = Row> {
        let (columns, groups) = (Columns::of(&results.study), results.groups());
        results.cases().flat_map(move |case| {
            let group = groups.iter().find(|group| group[0].index == case.index);
            let rows = self.own_cells(results, case, group.map_or(&[], Vec::as_slice), &columns);
            let (leading, trailing) = frame(&results.study, case.index);
            let trailing = if self.has_varied_columns() { trailing } else { Vec::new() };
            rows.into_iter().map(move |own| [leading.as_slice(), &own, &trailing].concat())
        })
    }

    /// `group` is empty unless the case is a baseline.
    fn own_cells(
        self,
        results: &Results,
        case: CaseResult<'_>,
        group: &[CaseResult<'_>],
        columns: &Columns,
    ) -> Vec<Row> {
        match self {
            Self::Summary => of_a_case::summary(case),
            Self::Wins => of_a_case::wins(case),
            Self::Lengths => of_a_case::lengths(case),
            Self::Throws => of_a_case::throws(case, columns.scores),
            Self::Patterns => of_a_case::patterns(case),
            Self::Rules => of_a_case::rules(case),
            Self::Options => of_a_case::options(case),
            Self::Counters => of_a_case::counters(case),
            Self::Points => of_a_case::points(case),
            Self::Flags => of_a_case::flags(case),
            Self::Exact => of_a_case::exact(case),
            Self::Cases => vec![columns.of_cases.row(case)],
            Self::Links => of_a_case::links(case),
            Self::Fit => of_a_fit::verdicts(case),
            Self::Audit => of_an_audit::duel(case),
            Self::Settling => of_an_audit::settling(results, group),
            Self::Differences => of_a_study::differences(case),
            Self::Ranges | Self::Influence if group.is_empty() => Vec::new(),
            Self::Ranges => of_a_study::ranges(results, group),
            Self::Influence => of_a_study::influence(results, group),
        }
    }
}

fn most_scores(study: &Study) -> usize {
    study.cases.iter().map(|case| case.setup.variant().throw.scores_in_all()).max().unwrap_or(1)
}
