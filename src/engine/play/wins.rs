//! Whether anyone has won.

use super::conditions::Context;
use crate::engine::compile::Rulebook;
use crate::engine::position::{Finish, Position, ScoreSet, Stage};
use crate::variant::model::{Side, WinId, WinSet};

impl Rulebook {
    /// Ends the game with the first win that holds, of those that are `due` for testing and those that are known to be
    /// `met`. One with no `when` is tried for the mover, and then for the opponent.
    #[inline(always)]
    pub(super) fn test_wins(&self, position: &mut Position, due: WinSet, met: WinSet, context: Context) {
        for win in (due | met).iter() {
            let (guard, opponent) = (&self.guards.wins[win.index()], context.me.other());
            let me = if met.contains(win) || self.admits(guard, position, context) {
                context.me
            } else if self.standing_wins.contains(win) && self.admits(guard, position, context.for_side(opponent)) {
                opponent
            } else {
                continue;
            };
            let winner = self.variant.win(win).winner.map(|whose| whose.side(me));
            position.stage = Stage::Finished(Finish { winner, win });
            position.turn.unspent = ScoreSet::EMPTY;
            return;
        }
    }

    /// The wins with no `when` that would go to `side` in this position, or draw it.
    pub fn standing_wins_for(&self, side: Side, position: &Position) -> WinSet {
        let goes_to_side = |&win: &WinId| {
            let me = self.variant.win(win).winner.map_or(side, |whose| whose.side(side));
            self.admits(&self.guards.wins[win.index()], position, Context::of_turn(position).for_side(me))
        };
        self.standing_wins.iter().filter(goes_to_side).collect()
    }
}
