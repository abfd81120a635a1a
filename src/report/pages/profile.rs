//! The parts of a report that a profile adds.

use maud::{Markup, html};

use crate::report::transcript::first_moves;
use crate::report::words::numbers::percent;
use crate::report::words::profile;
use crate::study::CaseResult;

pub fn sentences(case: CaseResult<'_>) -> Vec<String> {
    let last = [profile::beside_known_games(case), profile::calibration(case)];
    profile::sentences(case).into_iter().chain(profile::options(case)).chain(last.into_iter().flatten()).collect()
}

pub fn best_first_moves(case: CaseResult<'_>) -> Markup {
    let turns = first_moves(case.case());
    html! {
        @if !turns.is_empty() {
            h3 { "The best first move for each throw" }
            div.wide { table {
                thead { tr { th.name { "Throw" } th { "How often" } th.name { "The judge's moves" } th { "Chance after them" } } }
                @for turn in &turns {
                    tr {
                        td.name { (turn.throw) }
                        td { (percent(turn.likelihood)) }
                        td.name { @if turn.moves.is_empty() { "no move" } @else { (turn.moves.join("; ")) } }
                        td { (percent(turn.chance)) }
                    }
                }
            } }
            p.small { "The chance is the first mover's. The rarest throws, and those that throw again, are left out." }
        }
    }
}
