//! Corrections to how figures are worked out from the games.
//!
//! Each covers a row only if it holds just what 0.1.0 gave, so an edit is caught even in a corrected cell.

use super::correction::{Columns, Correction, Reach, StoredRow};
use super::former_figures::Figure;
use crate::sim::Method;

const INTERVAL: Columns = Columns::Only(&["ci_low", "ci_high"]);
const TEST: Columns = Columns::Only(&["p", "p_adjusted"]);
const INTERVAL_AND_TEST: Columns = Columns::Only(&["ci_low", "ci_high", "p", "p_adjusted"]);

pub const ALL: &[Correction] = &[
    Correction {
        name: "finished-share-differences",
        says: "A difference in a share of the finished games has an interval and a test that are made for shares.",
        reach: Reach::Figures(|row| covered(row, finished_share_differences)),
    },
    Correction {
        name: "share-difference-range",
        says: "The interval of a difference in a share of turns, moves or points stays within -1 and 1.",
        reach: Reach::Figures(|row| covered(row, share_difference_range)),
    },
    Correction {
        name: "unvaried-figures",
        says: "A figure that was the same in every game has an interval that allows for unseen games, or none, \
            and never a p of 0. A little-choice flag that rested on too few games is gone.",
        reach: Reach::Figures(|row| covered(row, unvaried_figures)),
    },
    Correction {
        name: "narrow-intervals",
        says: "An interval whose ends would round to the same number is rounded outwards.",
        reach: Reach::Figures(|row| covered(row, narrow_intervals)),
    },
];

fn covered(row: &StoredRow<'_>, columns: fn(&Figure<'_>) -> Option<Columns>) -> Option<Columns> {
    let figure = Figure::in_row(row)?;
    columns(&figure).filter(|_| figure.is_as_formerly_written())
}

fn finished_share_differences(figure: &Figure<'_>) -> Option<Columns> {
    // The difference is now worked out as its plain twin's is, so a tie in rounding can fall the other way.
    let columns = Columns::Only(&["difference", "ci_low", "ci_high", "p", "p_adjusted"]);
    figure.is_difference_in(Method::ShareOfFinished).then_some(columns)
}

fn share_difference_range(figure: &Figure<'_>) -> Option<Columns> {
    let left_the_range = figure.former.within(-1.0, 1.0) != figure.former;
    (figure.is_difference_in(Method::ShareWithinGames) && left_the_range).then_some(INTERVAL)
}

fn unvaried_figures(figure: &Figure<'_>) -> Option<Columns> {
    match figure.today {
        None => figure.is_former_flag().then_some(Columns::WholeRow),
        Some(_) if figure.is_difference_in(Method::ShareOfFinished) => None,
        Some(_) if figure.is_unvaried_difference() => Some(INTERVAL_AND_TEST),
        // A share may differ in every game. And Holm's method passes a change in one p on to its whole family.
        Some(_) if figure.is_difference() => Some(TEST),
        Some(today) => (today != figure.former).then_some(INTERVAL),
    }
}

fn narrow_intervals(figure: &Figure<'_>) -> Option<Columns> {
    (figure.today == Some(figure.former)).then_some(INTERVAL)
}
