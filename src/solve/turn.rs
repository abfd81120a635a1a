//! Every way to play out one turn.

use std::collections::BTreeMap;

use super::casts::Cast;
use super::refusal::Obstacle;
use crate::engine::{Game, Move, Need, Position, ShortKey, ShortKeys, Stage, Unobserved, View};
use crate::variant::model::{Side, WinId};

/// The most moves that are tried to find the ends of one turn.
const MOST_MOVES_IN_A_TURN: usize = 200_000;

/// Where a turn leads. Of ends that are equal in all else, `perfect-1` takes the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Finished(WinId),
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
        match position.finish() {
            Some(finish) => {
                Self { outcome: Outcome::Finished(finish.win), changes_sides: finish.winner == Some(mover.other()) }
            }
            None => Self { outcome: Outcome::Next(keys.pack(position)), changes_sides: position.mover != mover },
        }
    }
}

/// Shows a visitor the last position of each way, with the share of random players who go that way.
pub struct TurnTree<'a> {
    rules: View<'a>,
    /// Whether a turn can hold so many scores that its ways must be joined where they meet.
    is_deep: bool,
    game: Game<'a>,
    /// The legal moves at each depth, one after another.
    moves: Vec<Move>,
    ways: usize,
}

impl<'a> TurnTree<'a> {
    pub fn new(rules: View<'a>) -> Self {
        let is_deep = rules.variant().most_scores_in_a_turn() > rules.variant().throw.scores_in_all();
        Self { rules, is_deep, game: rules.game(), moves: Vec::new(), ways: 0 }
    }

    /// For a position that needs a throw.
    pub(super) fn after_throw(
        &mut self,
        position: &Position,
        cast: &Cast,
        visit: &mut impl FnMut(&Position, f64),
    ) -> Result<(), Obstacle> {
        self.game.go_on_from(position);
        for &pattern in cast {
            let thrown = self.game.throw(pattern, &mut Unobserved);
            debug_assert!(thrown.is_ok());
            if self.game.position().stage != Stage::ThrowingAgain {
                break;
            }
        }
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
        if self.is_deep { self.follow_by_levels(visit) } else { follow(self, 1.0, visit) }
    }

    fn follow_by_levels(&mut self, visit: &mut impl FnMut(&Position, f64)) -> Result<(), Obstacle> {
        // Positions are large, and a map moves its values about.
        let mut level = vec![(Box::new(*self.game.position()), 1.0)];
        while !level.is_empty() {
            let mut next = BTreeMap::new();
            for (position, share) in level {
                self.game.go_on_from(&position);
                let Need::Choice(moves) = self.game.need() else {
                    self.arrive(share, visit)?;
                    continue;
                };
                let (moves, share) = (moves.to_vec(), share / moves.len() as f64);
                self.count_ways(moves.len())?;
                for chosen in moves {
                    self.game.go_on_after(&position, chosen);
                    let reached = self.game.position();
                    next.entry(self.rules.key(reached)).or_insert_with(|| (Box::new(*reached), 0.0)).1 += share;
                }
            }
            level = next.into_values().collect();
        }
        Ok(())
    }

    #[inline]
    fn count_ways(&mut self, more: usize) -> Result<(), Obstacle> {
        self.ways += more;
        if self.ways > MOST_MOVES_IN_A_TURN { Err(Obstacle::TurnTooWide(MOST_MOVES_IN_A_TURN)) } else { Ok(()) }
    }

    /// The game has come to the end of the turn.
    #[inline(always)]
    fn arrive(&mut self, share: f64, visit: &mut impl FnMut(&Position, f64)) -> Result<(), Obstacle> {
        self.count_ways(1)?;
        if let Stage::Endless(rule) = self.game.position().stage {
            return Err(Obstacle::EndlessChain(rule));
        }
        visit(self.game.position(), share);
        Ok(())
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn follow<V: FnMut(&Position, f64)>(tree: &mut TurnTree<'_>, share: f64, visit: &mut V) -> Result<(), Obstacle> {
    let Need::Choice(moves) = tree.game.need() else { return tree.arrive(share, visit) };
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
