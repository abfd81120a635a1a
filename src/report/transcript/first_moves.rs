//! The judge's best way to play each first throw.

use std::sync::atomic::AtomicBool;

use super::step::Told;
use crate::engine::{Game, Need, Stage, Unobserved};
use crate::players::Assessor;
use crate::sim::Case;
use crate::stats::describe;
use crate::variant::model::{Pattern, Side};

/// The likeliest are kept.
const MOST_THROWS: usize = 40;

pub struct FirstMove {
    pub throw: String,
    pub likelihood: f64,
    /// In words. Empty if there is none.
    pub moves: Vec<String>,
    /// The first mover's, after them.
    pub chance: f64,
}

/// None without a judge. A throw that is followed by another is left out.
pub fn first_moves(case: &Case) -> Vec<FirstMove> {
    let (never, rules) = (AtomicBool::new(false), &case.setup.rules);
    let Some(judge) = case.probes.judge else { return Vec::new() };
    let mut assessor = Assessor::new(judge, case.setup.means(&never));
    let mut throws = rules.view().distinct_throws();
    throws.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    throws.truncate(MOST_THROWS);
    throws.sort_by_key(|&(pattern, _)| rules.roll(pattern).scores());
    throws.into_iter().filter_map(|(pattern, likelihood)| best_turn(case, &mut assessor, pattern, likelihood)).collect()
}

fn best_turn(case: &Case, assessor: &mut Assessor<'_>, pattern: Pattern, likelihood: f64) -> Option<FirstMove> {
    let (rules, throw) = (&case.setup.rules, &case.setup.variant().throw);
    let mover = rules.variant.opening.first_mover.unwrap_or(Side::White);
    let (mut game, mut told) = (Game::new(rules, &rules.start(mover)), Vec::new());
    game.throw(pattern, &mut Unobserved).ok()?;
    while let Need::Choice(moves) = game.need() {
        let chances = moves.iter().map(|&legal| assessor.chance_after(game.position(), legal)).enumerate();
        let (best, _) = chances.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        told.push(Told::new(rules, game.position(), moves[best]).in_words());
        game.choose(best, &mut Unobserved).ok()?;
    }
    let mut scores = throw.scores(pattern);
    scores.sort_unstable();
    (game.position().stage != Stage::ThrowingAgain).then(|| FirstMove {
        throw: describe(&scores, &throw.names(pattern).join(", ")),
        likelihood,
        moves: told,
        chance: assessor.chance(mover, game.position()),
    })
}
