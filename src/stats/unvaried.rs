//! What can be said of a figure that came out the same in every game. Its variance is 0, which proves nothing.

use super::interval::Estimate;
use crate::sim::Moments;

/// The least p that a table does not round to 0. To overstate a p is safe.
pub const LEAST_P: f64 = 0.000_001;
/// The chance that is left beyond each end of a 95% interval.
const TAIL: f64 = 0.025;

/// Kish's effective number of games. It is fewer than were played if some weigh more than others.
pub fn effective_games(sums: &Moments) -> f64 {
    let weight = sums.y as f64;
    weight * weight / sums.yy as f64
}

/// The largest share of games that could be unlike all those seen: the Clopper–Pearson bound for none in `games`.
fn unseen_share(games: f64) -> f64 {
    -libm::expm1(libm::log(TAIL) / games)
}

/// For a figure that lies between `least` and 1. Each end supposes that the unseen games are all at that extreme.
pub fn allowing_for_unseen(value: f64, least: f64, games: f64) -> Estimate {
    let unseen = unseen_share(games);
    let towards = |extreme: f64| value + unseen * (extreme - value);
    Estimate { value, interval: Some((towards(least), towards(1.0))) }
}

/// The two-sided sign test, when every one of `games` differs in the same direction.
pub fn sign_test(games: f64) -> f64 {
    libm::exp2(1.0 - games.floor()).min(1.0)
}
