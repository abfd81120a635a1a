//! A game under way, a step at a time. Runs, replays, players and tests all drive this one.

use super::list::{Move, MoveList};
use super::observer::{Observer, Unobserved};
use crate::engine::compile::{Roll, Rulebook};
use crate::engine::position::{Position, ScoreSet, Spend, Stage};
use crate::variant::model::Pattern;

/// What a game needs before it can go on. It does all else by itself, such as ending a turn that has no move left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need<'a> {
    Throw,
    /// Among one move or more.
    Choice(&'a [Move]),
    /// The game is over.
    Nothing,
}

/// A throw or a choice that the game did not need, or that does not exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotNeeded;

/// The source of everything that the rules leave open.
pub trait Participants {
    fn throw(&mut self) -> Pattern;

    /// For a throw that is not its turn's first.
    fn throw_again(&mut self) -> Pattern {
        self.throw()
    }

    /// Returns an index into `moves`, which is never empty.
    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize;
}

#[derive(Debug, Clone)]
pub struct Game<'a> {
    rules: &'a Rulebook,
    position: Position,
    /// The legal moves, while the stage is `Moving`.
    list: MoveList,
}

impl<'a> Game<'a> {
    pub fn new(rules: &'a Rulebook, position: &Position) -> Self {
        let mut game = Self { rules, position: *position, list: MoveList::new(rules) };
        game.go_on_from(position);
        game
    }

    /// Takes up another position, and keeps its own memory.
    pub fn go_on_from(&mut self, position: &Position) {
        self.position = *position;
        self.play().settle(&mut Unobserved);
    }

    /// Takes up a position in which `chosen` is legal, and makes that move.
    #[inline(always)]
    pub fn go_on_after(&mut self, position: &Position, chosen: Move) {
        self.position = *position;
        self.rules.make_move(&mut self.position, chosen, &mut Unobserved);
        self.play().settle(&mut Unobserved);
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn need(&self) -> Need<'_> {
        match self.position.stage {
            Stage::Throwing | Stage::ThrowingAgain => Need::Throw,
            Stage::Moving => Need::Choice(self.list.moves()),
            Stage::Finished(_) | Stage::Endless(_) => Need::Nothing,
        }
    }

    pub fn throw(&mut self, pattern: Pattern, observer: &mut impl Observer) -> Result<(), NotNeeded> {
        if self.need() != Need::Throw || pattern.index() >= self.rules.variant.throw.pattern_count() {
            return Err(NotNeeded);
        }
        self.play().throw(pattern, observer);
        Ok(())
    }

    /// `index` is a place among the moves that `need` gives.
    pub fn choose(&mut self, index: usize, observer: &mut impl Observer) -> Result<(), NotNeeded> {
        if !matches!(self.need(), Need::Choice(moves) if index < moves.len()) {
            return Err(NotNeeded);
        }
        self.play().make_move(|_, _| index, observer);
        self.play().settle(observer);
        Ok(())
    }

    /// Finishes any turn that is under way, and plays on until the game is over or `most_turns` more have been played.
    /// Returns how many that was.
    #[inline(always)]
    pub fn play_turns(
        &mut self,
        most_turns: u32,
        participants: &mut impl Participants,
        observer: &mut impl Observer,
    ) -> u32 {
        if self.rules.elaboration.is_needed {
            return self.play_step_by_step(most_turns, participants, observer);
        }
        if self.position.stage == Stage::Moving {
            self.play_step_by_step(0, participants, observer);
        }
        let (mut play, mut turns) = (self.play(), 0);
        while play.position.stage == Stage::Throwing && turns < most_turns && !observer.has_seen_enough() {
            turns += 1;
            play.whole_turn(participants, observer);
        }
        turns
    }

    #[inline(never)]
    fn play_step_by_step(
        &mut self,
        most_turns: u32,
        participants: &mut impl Participants,
        observer: &mut impl Observer,
    ) -> u32 {
        let (mut play, mut turns) = (self.play(), 0);
        loop {
            match play.position.stage {
                Stage::Throwing if turns < most_turns && !observer.has_seen_enough() => {
                    turns += 1;
                    play.throw(participants.throw(), observer);
                }
                Stage::ThrowingAgain => play.throw(participants.throw_again(), observer),
                Stage::Moving => {
                    play.make_move(|position, moves| participants.choose(position, moves), observer);
                    play.settle(observer);
                }
                Stage::Throwing | Stage::Finished(_) | Stage::Endless(_) => return turns,
            }
        }
    }

    /// The ways and rules that were looked at one by one for the moves on offer, if turns are elaborate.
    pub fn work_of_listing(&self) -> u32 {
        if self.rules.elaboration.is_needed && self.position.stage == Stage::Moving { self.list.scrutinised } else { 0 }
    }

    #[inline]
    fn play(&mut self) -> Play<'_> {
        Play { rules: self.rules, position: &mut self.position, list: &mut self.list }
    }
}

/// A game's parts, borrowed one by one. The compiler then knows that a move cannot change where the rules are.
struct Play<'a> {
    rules: &'a Rulebook,
    position: &'a mut Position,
    list: &'a mut MoveList,
}

impl Play<'_> {
    #[inline(always)]
    fn throw(&mut self, pattern: Pattern, observer: &mut impl Observer) {
        if self.rules.elaboration.is_needed {
            self.rules.pool_a_throw(self.position, pattern, observer);
        } else {
            self.rules.begin_turn(self.position, pattern, observer);
        }
        self.settle(observer);
    }

    #[inline(always)]
    fn whole_turn(&mut self, participants: &mut impl Participants, observer: &mut impl Observer) {
        let roll = self.rules.begin_turn(self.position, participants.throw(), observer);
        if self.position.turn.unspent == ScoreSet::of(Spend(0)) && self.position.turn.moved.is_empty() {
            // The same as the loop below, but the compiler can drop all that has to do with a second score.
            if self.finds_moves(roll, observer) {
                self.make_move(|position, moves| participants.choose(position, moves), observer);
            }
        } else {
            while self.finds_moves(roll, observer) {
                self.make_move(|position, moves| participants.choose(position, moves), observer);
            }
        }
        self.end_any_turn(observer);
    }

    #[inline(always)]
    fn make_move(&mut self, choose: impl FnOnce(&Position, &[Move]) -> usize, observer: &mut impl Observer) {
        let (moves, is_plain) = (self.list.moves(), self.list.is_plain());
        let index = choose(self.position, moves);
        observer.chose(self.position, moves, index);
        if !is_plain && !self.list.options_offered.is_empty() {
            observer.chose_among_options(self.list.options_offered, moves[index]);
        }
        self.rules.make_move(self.position, moves[index], observer);
        observer.settled(self.position);
    }

    /// Lists the moves of a turn that is under way, and ends the turn if there are none.
    #[inline(always)]
    fn settle(&mut self, observer: &mut impl Observer) {
        let has_moves = match self.position.turn.unspent.is_empty() {
            true => false,
            false if self.rules.elaboration.is_needed => self.finds_elaborate_moves(observer),
            false => self.finds_moves(self.rules.roll(self.position.turn.pattern), observer),
        };
        if !has_moves {
            self.end_any_turn(observer);
        }
    }

    #[inline(always)]
    fn finds_elaborate_moves(&mut self, observer: &mut impl Observer) -> bool {
        if self.position.stage != Stage::Moving {
            return false;
        }
        self.rules.list_elaborately(self.position, self.list);
        observer.listed(self.position, self.list);
        self.list.length > 0
    }

    #[inline(always)]
    fn end_any_turn(&mut self, observer: &mut impl Observer) {
        if self.position.stage == Stage::Moving {
            self.rules.end_turn(self.position, observer);
        }
    }

    /// Only a turn that is under way has unspent scores.
    #[inline(always)]
    fn finds_moves(&mut self, roll: &Roll, observer: &mut impl Observer) -> bool {
        if self.position.turn.unspent.is_empty() {
            return false;
        }
        self.rules.list_moves(self.position, roll, self.list);
        observer.listed(self.position, self.list);
        self.list.length > 0
    }
}
