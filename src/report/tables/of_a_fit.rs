//! The rows of `fit.csv`.

use super::cell::{Cell, Rounding, Row};
use crate::stats::OptionFigure;
use crate::study::fit::Finding;
use crate::study::{CaseResult, Figure};

pub(super) fn verdicts(case: CaseResult<'_>) -> Vec<Row> {
    let row = |finding: Finding<'_>| {
        let (claim, figure) = (&finding.test.claim, &finding.test.figure);
        let rounding = match figure {
            _ if figure.is_share() => Rounding::Share,
            Figure::Option(_, OptionFigure::Gain) => Rounding::Fine,
            _ => Rounding::Mean,
        };
        let [value, low, high] = Cell::estimate(finding.estimate, rounding);
        let [at_least, at_most] = [claim.at_least, claim.at_most]
            .map(|bound| Cell::figure(bound, Rounding::Exact).shown_as_share_if(figure.is_share()));
        let (name, verdict) = (Cell::text(&claim.label.name), Cell::text(finding.verdict.name()));
        vec![name, value, low, high, verdict, at_least, at_most, Cell::figure(finding.margin(), rounding)]
    };
    case.findings().into_iter().map(row).collect()
}
