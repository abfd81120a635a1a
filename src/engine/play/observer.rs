//! Watching a game.

use super::list::{Move, MoveList};
use crate::engine::position::{Position, Spot};
use crate::variant::model::{BranchId, RuleId, RuleSet, Side};

/// Whatever an observer leaves out costs nothing.
pub trait Observer {
    /// Before the throw's rules.
    fn threw(&mut self, _position: &Position) {}

    /// For a throw that is not its turn's first.
    fn threw_again(&mut self, position: &Position) {
        self.threw(position);
    }

    /// The list may be empty.
    fn listed(&mut self, _position: &Position, _list: &MoveList) {}

    /// Before the move is made.
    fn chose(&mut self, _position: &Position, _moves: &[Move], _index: usize) {}

    /// After `chose`, if some of the moves took optional rules.
    fn chose_among_options(&mut self, _offered: RuleSet, _chosen: Move) {}

    fn took_branch(&mut self, _branch: BranchId) {}

    /// At the end of a move's way, and after a jump.
    fn landed(&mut self, _spot: Spot) {}

    /// A rule turned the piece aside on its way, so it never made the landing that was told.
    fn turned_aside(&mut self, _spot: Spot) {}

    fn fired(&mut self, _rule: RuleId) {}

    /// As `fired`, for an observer that can do without the branch.
    #[inline]
    fn fired_if(&mut self, has_fired: bool, rule: RuleId) {
        if has_fired {
            self.fired(rule);
        }
    }

    fn captured(&mut self, _spot: Spot) {}

    /// Before the rules of the turn's end.
    fn turn_ending(&mut self, _position: &Position) {}

    fn missed_a_turn(&mut self, _side: Side) {}

    /// For each round but the first.
    fn began_round(&mut self, _starter: Side) {}

    /// After a throw's rules, a move or the end of a turn.
    fn settled(&mut self, _position: &Position) {}

    /// `Game::play_turns` asks before each throw, and stops there if so.
    fn has_seen_enough(&self) -> bool {
        false
    }
}

pub struct Unobserved;

impl Observer for Unobserved {}
