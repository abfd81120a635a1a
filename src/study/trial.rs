//! A short trial with random players, to warn of parts that never come into play and of games that do not end.

use std::sync::Arc;

use crate::error::Error;
use crate::players::{Pairing, Player};
use crate::sim::{Case, Measure, Seeding, Series, Setup, Tally};
use crate::variant::diagnostic::{Diagnostic, Severity};
use crate::variant::model::{Label, Variant};
use crate::variant::name::whole;

const SEEDING: Seeding = Seeding { seed: 0, max_turns: super::USUAL_MAX_TURNS };
const FEWEST_GAMES: u64 = 128;
/// In turns and legal moves. The trial goes on this long while anything is unseen, so that rare things turn up.
const MOST_WORK: u128 = 12_000_000;

/// The same variant always gets the same warnings.
pub fn trial(setup: &Arc<Setup>) -> Result<Vec<Diagnostic>, Error> {
    let cases = [Case { setup: Arc::clone(setup), pairing: Pairing::both(Player::Random), baseline: None }];
    let (variant, mut tally) = (setup.variant(), Tally::new(setup.variant(), None));
    let work = |tally: &Tally| tally.moments(Measure::Turns).x + tally.moments(Measure::Choices).x;
    while work(&tally) < MOST_WORK && (tally.games < FEWEST_GAMES || !unseen(variant, &tally).is_empty()) {
        let games = tally.games + 1..tally.games + 1 + (tally.games / 2).max(4);
        tally.add(&Series::new(&cases, SEEDING, games).finish()?[0]);
    }
    let games = tally.games;
    let unseen = unseen(variant, &tally).into_iter().map(|(label, what, verb)| {
        let problem = format!("the {what} `{}` {verb} in {} trial games of random play", label.name, whole(games));
        Diagnostic::new(
            Severity::Warning,
            Some(&label.span),
            problem,
            "it may only be rare. If it should be common, `liubo explain` shows what the file really says",
        )
    });
    let unfinished = tally.moments(Measure::Unfinished).x as u64;
    let endless = (unfinished * 20 > games).then(|| {
        let [unfinished, games, limit] = [unfinished, games, SEEDING.max_turns.into()].map(whole);
        let problem = format!("{unfinished} of {games} trial games had not ended after {limit} turns");
        Diagnostic::new(
            Severity::Warning,
            None,
            problem,
            "see whether a win can always still be reached; if the game is only long, run it with a higher --max-turns",
        )
    });
    Ok(unseen.chain(endless).collect())
}

fn unseen<'a>(variant: &'a Variant, tally: &Tally) -> Vec<(&'a Label, &'static str, &'static str)> {
    let wins = variant
        .wins
        .iter()
        .zip(&tally.endings)
        .map(|(win, seen)| (seen.games, (&win.label, "win", "was never reached")));
    let rules =
        variant.rules.iter().zip(&tally.rules).map(|(rule, seen)| (seen.games, (&rule.label, "rule", "never fired")));
    let branches = variant
        .branches
        .iter()
        .zip(&tally.branches)
        .map(|(branch, seen)| (seen.games, (&branch.label, "route", "was never taken")));
    wins.chain(rules).chain(branches).filter(|(games, _)| *games == 0).map(|(_, part)| part).collect()
}
