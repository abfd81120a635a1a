//! The figure in a stored row, as 0.1.0 worked it out and as it is today.

use super::correction::StoredRow;
use crate::report::csv::{Style, as_text};
use crate::report::tables::{Cell, Rounding, Table, framed, landings};
use crate::sim::{Measure, Method};
use crate::stats::{Estimate, Metric, PairedRatios, UNFINISHED, delta_method, holm, ratio, sign_test, spread, wilson};
use crate::study::{CaseResult, Comparison, FlagKind};

/// Between them, these write a cell in each way that 0.1.0 could.
const STYLES: [Style; 2] = [Style::Plain, Style::ExcelSemicolon];

pub struct Figure<'a> {
    row: &'a StoredRow<'a>,
    case: CaseResult<'a>,
    /// The column of its value.
    column: &'static str,
    rounding: Rounding,
    /// Only for a difference.
    comparison: Option<&'a Comparison>,
    pub former: Estimate,
    /// `None` for a flag that is no longer raised.
    pub today: Option<Estimate>,
}

impl<'a> Figure<'a> {
    /// `None` if the row has no figure that a correction can have changed.
    pub fn in_row(row: &'a StoredRow<'a>) -> Option<Self> {
        let index = row.cell("case").parse::<usize>().ok()?.checked_sub(1)?;
        let case = (index < row.results.tallies.len()).then(|| row.results.case(index))?;
        let is_named = |column: &str, name: &str| row.cell(column) == as_text(name);
        let figure = |column, rounding, former, today| {
            Some(Self { row, case, column, rounding, comparison: None, former, today })
        };
        match row.table {
            Table::Summary if is_named("metric", "turns_sd") => {
                let today = spread(&case.tally.lengths)?;
                let had_no_width = today.value == 0.0 && case.tally.games > 4;
                let former = if had_no_width { Estimate::around(0.0, Some(0.0)) } else { today };
                figure("value", Rounding::Mean, former, Some(today))
            }
            Table::Summary => {
                let measure = Measure::named(row.cell("metric"))?;
                let rounding = Rounding::of(&Metric::Of(measure));
                figure("value", rounding, former_estimate(case, measure)?, case.measure(measure))
            }
            Table::Wins => {
                let mut names = case.variant.wins.iter().map(|win| win.label.name.as_str()).chain([UNFINISHED]);
                let ending = case.tally.endings.get(names.position(|name| is_named("condition", name))?)?;
                let share = wilson(ending.games, case.tally.games)?;
                figure("share", Rounding::Share, share, Some(share))
            }
            Table::Points => {
                let point = case.variant.board.points.iter().position(|point| is_named("point", &point.name))?;
                let (sums, games) = (landings(case).nth(point)?, case.tally.games);
                figure("landings_per_game", Rounding::Mean, delta_method(&sums, games)?, ratio(&sums, games))
            }
            Table::Flags => {
                let mut flags = case.flags().into_iter();
                let today = flags
                    .find(|flag| is_named("flag", flag.kind.name()) && is_named("condition", flag.win.unwrap_or("")))
                    .map(|flag| flag.share);
                let is_of_choices = is_named("flag", FlagKind::LittleChoice.name());
                let former = if is_of_choices { former_estimate(case, Measure::RealChoices) } else { today };
                figure("share", Rounding::Share, former?, today)
            }
            Table::Differences => {
                let comparison = case.comparisons().iter().find(|it| is_named("metric", &it.metric.name()))?;
                let today = comparison.difference.estimate;
                let former = former_pairs(case, &comparison.metric).map_or(today, |pairs| pairs.t_interval());
                let figure = figure("difference", Rounding::of(&comparison.metric), former, Some(today))?;
                Some(Self { comparison: Some(comparison), ..figure })
            }
            _ => None,
        }
    }

    pub fn is_difference(&self) -> bool {
        self.comparison.is_some()
    }

    pub fn is_difference_in(&self, method: Method) -> bool {
        matches!(self.comparison, Some(Comparison { metric: Metric::Of(it), .. }) if it.definition().method == method)
    }

    /// Whether it is a difference in a mean or a ratio that is the same in every game.
    pub fn is_unvaried_difference(&self) -> bool {
        self.comparison.and_then(|it| former_pairs(self.case, &it.metric)).is_some_and(|pairs| pairs.is_unvaried())
    }

    /// Whether the row holds the very value, interval and p-values that 0.1.0 gave.
    pub fn is_as_formerly_written(&self) -> bool {
        let mut cells = [self.column, "ci_low", "ci_high"].into_iter().zip(self.former_cells());
        cells.all(|(column, cell)| self.holds(column, cell))
            && self.comparison.is_none_or(|comparison| self.has_former_p_values(comparison))
    }

    /// Whether the whole row is a `little-choice` flag that 0.1.0 raised.
    pub fn is_former_flag(&self) -> bool {
        let kind = FlagKind::LittleChoice;
        let threshold = Cell::figure(kind.threshold(), Rounding::Share);
        let own = [&[Cell::text(kind.name()), Cell::Empty], &self.former_cells()[..], &[threshold]].concat();
        let whole = framed(&self.row.results.study, self.case.index, &own);
        kind.is_raised_by(self.former) && STYLES.iter().any(|style| *self.row.cells == style.fields(&whole))
    }

    fn former_cells(&self) -> [Cell; 3] {
        Cell::nearest(Some(self.former), self.rounding)
    }

    fn has_former_p_values(&self, comparison: &Comparison) -> bool {
        let holds = |column, p: Option<f64>| self.holds(column, Cell::figure(p, Rounding::Share));
        // Going through a large family is slow, and is needless if the cell is right today.
        holds("p", former_p(self.case, &comparison.metric))
            && (holds("p_adjusted", comparison.p_adjusted)
                || holds("p_adjusted", self.former_adjusted_p(&comparison.metric)))
    }

    fn former_adjusted_p(&self, metric: &Metric) -> Option<f64> {
        let tested = self.row.results.cases().filter_map(|case| Some((case.index, former_p(case, metric)?)));
        let (indices, p_values): (Vec<usize>, Vec<f64>) = tested.unzip();
        holm(&p_values).get(indices.binary_search(&self.case.index).ok()?).copied()
    }

    fn holds(&self, column: &str, cell: Cell) -> bool {
        STYLES.iter().any(|style| style.field(&cell) == self.row.cell(column))
    }
}

fn former_estimate(case: CaseResult<'_>, measure: Measure) -> Option<Estimate> {
    let sums = case.tally.moments(measure);
    match measure.definition().method {
        Method::ShareOfGames | Method::ShareOfFinished => case.measure(measure),
        Method::Mean => delta_method(sums, case.tally.games),
        Method::MeanOfFinished => delta_method(sums, sums.y as u64),
        Method::ShareWithinGames => Some(delta_method(sums, case.tally.games)?.within(0.0, 1.0)),
    }
}

/// 0.1.0 gave the paired t test to every difference but that in a share of all games.
fn former_pairs(case: CaseResult<'_>, metric: &Metric) -> Option<PairedRatios> {
    match metric {
        Metric::Of(measure) if measure.definition().method != Method::ShareOfGames => {
            PairedRatios::of_measure(*measure, case.tally, case.baseline()?.tally)
        }
        _ => None,
    }
}

fn former_p(case: CaseResult<'_>, metric: &Metric) -> Option<f64> {
    let today = case.comparison(metric)?.difference;
    match former_pairs(case, metric) {
        Some(pairs) => pairs.t_test(),
        None if today.estimate.value.abs() == 1.0 => Some(sign_test(case.tally.games as f64)),
        None => today.p,
    }
}
