//! Sits two players at a game, and plays game K of a seed.

use std::sync::atomic::AtomicBool;

use super::refusals::EndlessChain;
use super::setup::Setup;
use crate::chance::{Dice, Purpose, Stream};
use crate::engine::{Finish, Game, Move, Observer, Participants, Position, Stage};
use crate::players::{Pairing, Seat};
use crate::variant::model::{Pattern, PerSide, Side};

/// What the games of a run have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seeding {
    pub seed: u64,
    pub max_turns: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Outcome {
    pub turns: u32,
    pub first_mover: Side,
    pub finish: Option<Finish>,
}

/// One thread's place to play a case.
pub struct Sitting<'a> {
    setup: &'a Setup,
    pairing: &'a Pairing,
    /// Of player A, then of player B.
    seats: [Seat<'a>; 2],
    seeding: Seeding,
    game: Game<'a>,
}

struct Seats<'a, 's> {
    dice: &'a Dice,
    players: PerSide<&'s mut Seat<'a>>,
    both_only_draw: bool,
    throws: Stream,
    choices: Stream,
}

impl Participants for Seats<'_, '_> {
    #[inline]
    fn throw(&mut self) -> Pattern {
        self.dice.throw(self.throws.word())
    }

    #[inline(always)]
    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize {
        if self.both_only_draw {
            // As the seat would, without the call.
            self.choices.below(moves.len())
        } else {
            self.players[position.mover].choose(position, moves, &mut self.choices)
        }
    }
}

impl<'a> Sitting<'a> {
    /// A game during which `stop` is set must be thrown away.
    pub fn new(setup: &'a Setup, pairing: &'a Pairing, seeding: Seeding, stop: &'a AtomicBool) -> Self {
        let Pairing { a, b } = pairing;
        Self {
            setup,
            pairing,
            seats: [(a, b), (b, a)].map(|(contestant, opponent)| Seat::new(contestant, opponent, setup.means(stop))),
            seeding,
            game: setup.rules.view().game(),
        }
    }

    /// Where the last game ended.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Games count from 1.
    #[inline(always)]
    pub fn play(&mut self, number: u64, observer: &mut impl Observer) -> Result<Outcome, EndlessChain> {
        self.play_seated(number, self.pairing.seat_of_a(number), observer)
    }

    #[inline(always)]
    pub(super) fn play_seated(
        &mut self,
        number: u64,
        seat_of_a: Side,
        observer: &mut impl Observer,
    ) -> Result<Outcome, EndlessChain> {
        let (rules, seed) = (&self.setup.rules, self.seeding.seed);
        let [a, b] = &mut self.seats;
        let mut seats = Seats {
            dice: &self.setup.dice,
            both_only_draw: a.only_draws() && b.only_draws(),
            players: PerSide(if seat_of_a == Side::White { [a, b] } else { [b, a] }),
            throws: Stream::new(seed, number, Purpose::Dice),
            choices: Stream::new(seed, number, Purpose::Players),
        };
        let first_mover = self.setup.first_mover(&mut seats.throws);
        self.game.go_on_from(&rules.start(first_mover));
        let turns = self.game.play_turns(self.seeding.max_turns, &mut seats, observer);
        match self.game.position().stage {
            Stage::Endless(rule) => Err(EndlessChain::new(&rules.variant, rule, number, seed)),
            _ => Ok(Outcome { turns, first_mover, finish: self.game.position().finish() }),
        }
    }
}
