//! A game that goes from one choice to the next. Its throws are those of game 1 of its seed, whatever is chosen or undone.

use std::sync::atomic::{AtomicBool, Ordering};

use super::seating::Seating;
use crate::chance::{Purpose, Stream};
use crate::engine::{Game, Move, Need, Position, Stage};
use crate::error::Error;
use crate::players::Seat;
use crate::report::transcript::{Narrator, Snapshot, Step, Told};
use crate::report::words::numbers::counted;
use crate::sim::{EndlessChain, Setup};
use crate::study::USUAL_MAX_TURNS;
use crate::variant::model::Side;

const GAME_NUMBER: u64 = 1;

/// With the rules, it decides the whole game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub seed: u64,
    pub seating: Seating,
    /// Of both players: each is a place among the legal moves.
    pub choices: Vec<usize>,
}

pub struct Match<'a> {
    pub setup: &'a Setup,
    pub record: Record,
    pub first_mover: Side,
    pub turns: u32,
    game: Game<'a>,
    throws: Stream,
    narrator: Narrator<'a>,
    /// How many choices came before a person's last.
    undo_to: Option<usize>,
}

impl<'a> Match<'a> {
    pub fn new(setup: &'a Setup, record: Record) -> Result<Self, Error> {
        let mut throws = Stream::new(record.seed, GAME_NUMBER, Purpose::Dice);
        let first_mover = setup.first_mover(&mut throws);
        let mut game = Self {
            game: Game::new(&setup.rules, &setup.rules.start(first_mover)),
            narrator: Narrator::new(&setup.rules),
            record: Record { choices: Vec::new(), ..record },
            turns: 0,
            undo_to: None,
            setup,
            first_mover,
            throws,
        };
        game.throw_until_a_choice()?;
        record.choices.into_iter().try_for_each(|index| game.choose(index))?;
        Ok(game)
    }

    fn throw_until_a_choice(&mut self) -> Result<(), Error> {
        loop {
            match self.position().stage {
                Stage::Throwing if self.turns < USUAL_MAX_TURNS => self.turns += 1,
                Stage::ThrowingAgain => {}
                Stage::Endless(rule) => {
                    return Err(EndlessChain::new(self.setup.variant(), rule, GAME_NUMBER, self.record.seed).into());
                }
                Stage::Throwing | Stage::Moving | Stage::Finished(_) => return Ok(()),
            }
            let thrown = self.game.throw(self.setup.dice.throw(self.throws.word()), &mut self.narrator);
            debug_assert!(thrown.is_ok());
        }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(&self.setup.rules, self.position())
    }

    pub fn steps(&self) -> &[Step] {
        &self.narrator.steps
    }

    /// None, once the game is over.
    pub fn moves(&self) -> &[Move] {
        if let Need::Choice(moves) = self.game.need() { moves } else { &[] }
    }

    pub fn offers(&self) -> Vec<Told> {
        self.moves().iter().map(|&legal| Told::new(&self.setup.rules, self.position(), legal)).collect()
    }

    pub fn choose(&mut self, index: usize) -> Result<(), Error> {
        let (made, is_human) = (self.record.choices.len(), self.record.seating.is_human(self.position().mover));
        if self.game.choose(index, &mut self.narrator).is_err() {
            let problem = format!("choice {} of this game is not among its legal moves", made + 1);
            return Err(Error::new(problem, "use the saved game as liubo wrote it"));
        }
        self.undo_to = if is_human { Some(made) } else { self.undo_to };
        self.record.choices.push(index);
        self.throw_until_a_choice()
    }

    /// Each choice has a stream of its own, so that a program answers alike after an undo, or in a game that is taken up again.
    pub(super) fn stream_of_this_choice(&self) -> Stream {
        Stream::new(self.record.seed, self.record.choices.len() as u64, Purpose::Players)
    }

    /// Until a person must choose, or the game is over, or `stop` is set.
    pub fn let_programs_move(&mut self, stop: &AtomicBool) -> Result<(), Error> {
        let Some(pairing) = self.record.seating.programs() else { return Ok(()) };
        let means = self.setup.means(stop);
        let mut seats = [Seat::new(&pairing.a, &pairing.b, means), Seat::new(&pairing.b, &pairing.a, means)];
        while !self.moves().is_empty() && !self.record.seating.is_human(self.position().mover) {
            let seat = &mut seats[self.position().mover as usize];
            let index = seat.choose(self.position(), self.moves(), &mut self.stream_of_this_choice());
            if stop.load(Ordering::Relaxed) {
                break;
            }
            self.choose(index)?;
        }
        Ok(())
    }

    /// Gives the seats to others, if there are any.
    pub fn seat(&mut self, seating: Option<&Seating>) -> Result<(), Error> {
        let Some(seating) = seating else { return Ok(()) };
        *self = Self::new(self.setup, Record { seating: seating.clone(), ..self.record.clone() })?;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_to.is_some()
    }

    /// Back to just before a person's last move, if there was one.
    pub fn undo(&mut self) -> Result<(), Error> {
        let mut record = self.record.clone();
        record.choices.truncate(self.undo_to.unwrap_or(usize::MAX));
        *self = Self::new(self.setup, record)?;
        Ok(())
    }

    /// `None` while it goes on.
    pub fn result(&self) -> Option<String> {
        let turns = counted(self.turns.into(), "turn");
        let Some(finish) = self.position().finish() else {
            return self.moves().is_empty().then(|| format!("The game is unfinished at the limit of {turns}."));
        };
        let how = &self.setup.variant().win(finish.win).label.name;
        Some(match finish.winner {
            Some(side) => format!("{} wins by {how}, after {turns}.", side.title()),
            None => format!("The game is drawn by {how}, after {turns}."),
        })
    }

    pub fn title(&self) -> String {
        format!("{}, seed {}", self.setup.variant().label.name, self.record.seed)
    }

    /// The players, the readings and any reservation.
    pub fn grounds(&self) -> String {
        let variant = self.setup.variant();
        let readings = Some(variant.readings_in_force())
            .filter(|it| !it.is_empty())
            .map(|it| format!("Readings: {}.", it.join(", ")));
        [self.record.seating.to_string()]
            .into_iter()
            .chain(readings)
            .chain(variant.caveat.clone())
            .collect::<Vec<_>>()
            .join(" ")
    }
}
