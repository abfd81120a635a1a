//! Every way to play out one turn.

use super::refusal::{MOST_MOVES_IN_A_TURN, Obstacle};
use crate::engine::{Game, Move, Need, Position, ShortKey, ShortKeys, Stage, Unobserved, View};
use crate::variant::model::{Pattern, Side, WinId};

/// Where a turn leads. Of ends that are equal in all else, `perfect-1` takes the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Won(WinId),
    Next(ShortKey),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    pub outcome: Outcome,
    /// Whether it is the opponent who has won, or is to throw.
    pub changes_sides: bool,
}

impl End {
    /// For a turn of `mover`'s that left this position.
    #[inline]
    pub fn new(mover: Side, position: &Position, keys: &ShortKeys) -> Self {
        match position.victory() {
            Some(victory) => Self { outcome: Outcome::Won(victory.win), changes_sides: victory.side != mover },
            None => Self { outcome: Outcome::Next(keys.pack(position)), changes_sides: position.mover != mover },
        }
    }
}

/// Shows a visitor the last position of each way, with the share of random players who go that way.
pub struct TurnTree<'a> {
    game: Game<'a>,
    /// The legal moves at each depth, one after another.
    moves: Vec<Move>,
    ways: usize,
}

impl<'a> TurnTree<'a> {
    pub fn new(rules: View<'a>) -> Self {
        Self { game: rules.game(), moves: Vec::new(), ways: 0 }
    }

    /// For a position that needs a throw.
    pub(super) fn after_throw(
        &mut self,
        position: &Position,
        pattern: Pattern,
        visit: &mut impl FnMut(&Position, f64),
    ) -> Result<(), Obstacle> {
        self.game.go_on_from(position);
        let thrown = self.game.throw(pattern, &mut Unobserved);
        debug_assert!(thrown.is_ok());
        self.follow_all(visit)
    }

    pub(super) fn after_move(
        &mut self,
        position: &Position,
        chosen: Move,
        visit: &mut impl FnMut(&Position, f64),
    ) -> Result<(), Obstacle> {
        self.game.go_on_after(position, chosen);
        self.follow_all(visit)
    }

    fn follow_all(&mut self, visit: &mut impl FnMut(&Position, f64)) -> Result<(), Obstacle> {
        self.moves.clear();
        self.ways = 0;
        follow(self, 1.0, visit)
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn follow<V: FnMut(&Position, f64)>(tree: &mut TurnTree<'_>, share: f64, visit: &mut V) -> Result<(), Obstacle> {
    let Need::Choice(moves) = tree.game.need() else {
        tree.ways += 1;
        match tree.game.position().stage {
            _ if tree.ways > MOST_MOVES_IN_A_TURN => return Err(Obstacle::TurnTooWide),
            Stage::Endless(rule) => return Err(Obstacle::EndlessChain(rule)),
            Stage::Throwing | Stage::Moving | Stage::Won(_) => visit(tree.game.position(), share),
        }
        return Ok(());
    };
    let places = tree.moves.len()..tree.moves.len() + moves.len();
    let (position, share) = (*tree.game.position(), share / moves.len() as f64);
    tree.moves.extend_from_slice(moves);
    for place in places.clone() {
        tree.game.go_on_after(&position, tree.moves[place]);
        follow(tree, share, visit)?;
    }
    tree.moves.truncate(places.start);
    Ok(())
}
