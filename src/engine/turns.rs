//! The game loop. Runs, replays and the searching player all use this one.

use super::conditions::Moment;
use super::effects::Actors;
use super::moves::{Move, MoveList};
use super::position::Position;
use super::tables::{Game, Waiting};
use crate::variant::model::{Event, Pattern, Point, bits, wide_bits};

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
    fn fired(&mut self, _rule: usize) {}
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
            self.fire_waiting(position, self.at_throw, |event| roll.sets_off(event), observer);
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
        while position.unspent != 0 {
            self.legal_moves(position, list);
            observer.listed(position, list);
            let moves = list.moves();
            if moves.is_empty() {
                break;
            }
            let index = participants.choose(position, moves);
            observer.chose(position, moves, index);
            self.play(position, moves[index], observer);
            observer.settled(position);
        }
        self.end_turn(position, observer);
    }

    /// Does nothing once the game is won.
    #[inline(always)]
    pub fn end_turn(&self, position: &mut Position, observer: &mut impl Observer) {
        if position.victory.is_some() {
            return;
        }
        observer.turn_ending(position);
        if !self.at_no_move.is_empty() && position.moved == 0 {
            self.fire_waiting(position, self.at_no_move, |_| true, observer);
        }
        if !self.at_turn_end.is_empty() && position.victory.is_none() {
            self.fire_waiting(position, self.at_turn_end, |_| true, observer);
        }
        let hands_over = !std::mem::take(&mut position.extra_turn) & position.victory.is_none();
        (position.moved, position.unspent) = (0, 0);
        position.mover = if hands_over { position.mover.other() } else { position.mover };
        if !self.at_hand_over.is_empty() && hands_over {
            self.fire_waiting(position, self.at_hand_over, |_| true, observer);
        }
        observer.settled(position);
    }

    /// As with a move, all the rules are judged before any takes effect.
    #[inline]
    fn fire_waiting(
        &self,
        position: &mut Position,
        waiting: Waiting,
        is_it: impl Fn(&Event) -> bool,
        observer: &mut impl Observer,
    ) {
        let moment = Moment::of_turn(position);
        let applies = |&rule: &usize| {
            is_it(&self.variant.rules[rule].event) && self.holds(&self.variant.rules[rule].conditions, position, moment)
        };
        let fired = wide_bits(waiting.rules).filter(applies).fold(0, |set, rule| set | 1 << rule);
        wide_bits(fired).for_each(|rule| self.apply_rule(position, rule, Actors::NONE, observer));
        let wins = bits(waiting.wins)
            .filter(|&win| self.variant.wins[win].event.as_ref().is_some_and(&is_it))
            .fold(0, |set, win| set | 1 << win);
        self.judge(position, wins | if fired == 0 { 0 } else { self.standing_wins }, moment);
    }
}
