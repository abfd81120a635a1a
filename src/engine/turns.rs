//! The game loop. Runs, replays and the searching player all use this one.

use super::conditions::Moment;
use super::effects::Actors;
use super::list::{Move, MoveList};
use super::position::Position;
use super::tables::{Game, Waiting};
use crate::variant::model::{Pattern, Point, bits, wide_bits};

/// The source of everything that the rules leave open.
pub trait Participants {
    fn throw(&mut self) -> Pattern;
    /// Returns an index into `moves`, which is never empty.
    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize;
}

/// Watches a game. Whatever an observer leaves out costs nothing.
pub trait Observer {
    /// Before the throw's rules.
    fn threw(&mut self, _position: &Position) {}
    /// The list may be empty.
    fn listed(&mut self, _position: &Position, _list: &MoveList) {}
    /// Before the move is played.
    fn chose(&mut self, _position: &Position, _moves: &[Move], _index: usize) {}
    fn took_branch(&mut self, _branch: usize) {}
    /// `Point::OFF` for a piece that bears off.
    fn landed(&mut self, _point: Point) {}
    /// A rule turned the piece aside on its way, so it never made the landing that was just told.
    fn turned_aside(&mut self, _point: Point) {}
    fn fired(&mut self, _rule: usize) {}
    /// As `fired`, for an observer that can do without the branch.
    #[inline(always)]
    fn fired_if(&mut self, has_fired: bool, rule: u8) {
        if has_fired {
            self.fired(rule.into());
        }
    }
    fn captured(&mut self, _point: Point) {}
    /// After a throw's rules, a move or the end of a turn.
    fn settled(&mut self, _position: &Position) {}
    fn turn_ending(&mut self, _position: &Position) {}
}

pub struct Unobserved;

impl Observer for Unobserved {}

impl Game {
    /// Plays until someone wins or `most_turns` have been played, and returns the number of turns.
    #[inline(always)]
    pub fn play_turns(
        &self,
        position: &mut Position,
        most_turns: u32,
        list: &mut MoveList,
        participants: &mut impl Participants,
        observer: &mut impl Observer,
    ) -> u32 {
        let mut turns = 0;
        while position.victory.is_none() && turns < most_turns {
            turns += 1;
            self.begin_turn(position, participants.throw(), observer);
            self.finish_turn(position, list, participants, observer);
        }
        turns
    }

    #[inline(always)]
    pub fn begin_turn(&self, position: &mut Position, pattern: Pattern, observer: &mut impl Observer) {
        let roll = self.roll(pattern);
        (position.pattern, position.unspent) = (pattern, roll.playable);
        observer.threw(position);
        if roll.is_eventful {
            let waiting = &self.at_throw;
            let is_set_off =
                |win: &usize| self.variant.wins[*win].event.as_ref().is_some_and(|event| roll.sets_off(event));
            let wins = bits(waiting.wins).filter(is_set_off).fold(0, |set, win| set | 1 << win);
            let stirred =
                self.fire_waiting(position, waiting, |rule| roll.sets_off(&self.variant.rules[rule].event), observer);
            self.judge(position, wins | stirred, Moment::of_turn(position));
        }
        observer.settled(position);
    }

    /// Spends what scores can be spent, and ends the turn.
    #[inline(always)]
    pub fn finish_turn(
        &self,
        position: &mut Position,
        list: &mut MoveList,
        participants: &mut impl Participants,
        observer: &mut impl Observer,
    ) {
        if (position.unspent, position.moved) == (1, 0) {
            // The same as the loop below, but the compiler can drop all that has to do with a second score.
            self.make_a_move(position, list, participants, observer);
        } else {
            while position.unspent != 0 && self.make_a_move(position, list, participants, observer) {}
        }
        self.end_turn(position, observer);
    }

    /// Returns whether there was a legal move.
    #[inline(always)]
    fn make_a_move(
        &self,
        position: &mut Position,
        list: &mut MoveList,
        participants: &mut impl Participants,
        observer: &mut impl Observer,
    ) -> bool {
        self.legal_moves(position, list);
        observer.listed(position, list);
        let moves = list.moves();
        if moves.is_empty() {
            return false;
        }
        let index = participants.choose(position, moves);
        observer.chose(position, moves, index);
        self.play(position, moves[index], observer);
        observer.settled(position);
        true
    }

    /// Does nothing once the game is won.
    #[inline(always)]
    pub fn end_turn(&self, position: &mut Position, observer: &mut impl Observer) {
        if position.victory.is_some() {
            return;
        }
        observer.turn_ending(position);
        if self.at_no_move.is_due(position.moved == 0) {
            self.resolve(position, &self.at_no_move, observer);
        }
        if self.at_turn_end.is_due(true) && position.victory.is_none() {
            self.resolve(position, &self.at_turn_end, observer);
        }
        let hands_over = !std::mem::take(&mut position.extra_turn) & position.victory.is_none();
        (position.moved, position.unspent) = (0, 0);
        position.mover = position.mover.other_if(hands_over);
        if self.at_hand_over.is_due(hands_over) {
            self.resolve(position, &self.at_hand_over, observer);
        }
        observer.settled(position);
    }

    #[inline(always)]
    fn resolve(&self, position: &mut Position, waiting: &Waiting, observer: &mut impl Observer) {
        let stirred =
            if waiting.rules.is_empty() { 0 } else { self.fire_waiting(position, waiting, |_| true, observer) };
        self.judge(position, waiting.wins | stirred, Moment::of_turn(position));
    }

    /// As with a move, all the rules are judged before any takes effect. Returns the wins to test.
    #[inline(never)]
    fn fire_waiting(
        &self,
        position: &mut Position,
        waiting: &Waiting,
        is_set_off: impl Fn(usize) -> bool,
        observer: &mut impl Observer,
    ) -> u16 {
        let moment = Moment::of_turn(position);
        let applies =
            |rule: &&usize| is_set_off(**rule) && self.admits(&self.guards.rules[**rule].guard, position, moment);
        let fired = waiting.rules.iter().filter(applies).fold(0, |set, rule| set | 1 << rule);
        wide_bits(fired).fold(0, |wins, rule| wins | self.apply_rule(position, rule, Actors::NONE, observer))
    }
}
