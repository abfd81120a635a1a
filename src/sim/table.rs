//! Sits two players at a game, and plays game K of a seed.

use std::sync::OnceLock;

use crate::chance::{Dice, Purpose, Stream};
use crate::engine::{Game, Move, MoveList, Observer, Participants, Position, Victory};
use crate::players::{Judge, Pairing, Player, Searcher, Temper};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{Pattern, PerSide, Side, Variant};

/// Everything that is worked out once for a variant, whoever plays it.
#[derive(Debug)]
pub struct Setup {
    pub game: Game,
    dice: Dice,
    greedy: OnceLock<Judge>,
    search: OnceLock<Judge>,
}

impl Setup {
    pub fn new(variant: Variant) -> Result<Self, Faults> {
        Ok(Self {
            dice: Dice::new(&variant.throw),
            game: Game::new(variant)?,
            greedy: OnceLock::new(),
            search: OnceLock::new(),
        })
    }

    pub fn variant(&self) -> &Variant {
        &self.game.variant
    }
}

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
    pub victory: Option<Victory>,
}

/// One thread's place to play a case.
pub struct Table<'a> {
    setup: &'a Setup,
    pairing: Pairing,
    seeding: Seeding,
    /// Kept here, as on the stack the compiler spends more on finding each side's part of it.
    position: Position,
    list: MoveList,
    searcher: Option<Searcher<'a>>,
}

struct Seats<'a, 't> {
    setup: &'a Setup,
    players: PerSide<Player>,
    anyone_thinks: bool,
    searcher: &'t mut Option<Searcher<'a>>,
    throws: Stream,
    choices: Stream,
}

impl Participants for Seats<'_, '_> {
    #[inline(always)]
    fn throw(&mut self) -> Pattern {
        self.setup.dice.throw(self.throws.word())
    }

    #[inline(always)]
    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize {
        if self.anyone_thinks { self.think(position, moves) } else { self.choices.below(moves.len()) }
    }
}

impl Seats<'_, '_> {
    #[inline(never)]
    fn think(&mut self, position: &Position, moves: &[Move]) -> usize {
        let Setup { game, dice, greedy, search } = self.setup;
        match self.players[position.mover] {
            Player::Random => self.choices.below(moves.len()),
            Player::Greedy => greedy.get_or_init(|| Judge::new(game, Temper::GREEDY)).best_move(
                game,
                position,
                moves,
                &mut self.choices,
            ),
            Player::Search(effort) => {
                let judge = search.get_or_init(|| Judge::new(game, Temper::SEARCH));
                let searcher = self.searcher.get_or_insert_with(|| Searcher::new(game, judge, dice));
                searcher.best_move(position, moves, effort, &mut self.choices)
            }
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(setup: &'a Setup, pairing: Pairing, seeding: Seeding) -> Self {
        Self {
            setup,
            pairing,
            seeding,
            position: setup.game.start(Side::White),
            list: MoveList::new(&setup.game),
            searcher: None,
        }
    }

    /// Games count from 1.
    #[inline(always)]
    pub fn play(&mut self, number: u64, observer: &mut impl Observer) -> Outcome {
        let (game, seat_of_a) = (&self.setup.game, self.pairing.seat_of_a(number));
        let mut seats = Seats {
            setup: self.setup,
            players: PerSide::from_fn(|side| if side == seat_of_a { self.pairing.a } else { self.pairing.b }),
            anyone_thinks: self.pairing.anyone_thinks(),
            searcher: &mut self.searcher,
            throws: Stream::new(self.seeding.seed, number, Purpose::Dice),
            choices: Stream::new(self.seeding.seed, number, Purpose::Players),
        };
        // The toss is drawn in every variant, so that adding an opening throw moves no other throw.
        let toss = Side::BOTH[seats.throws.below(2)];
        let first_mover = game.variant.opening.first_mover.unwrap_or(toss);
        self.position = game.start(first_mover);
        let turns = game.play_turns(&mut self.position, self.seeding.max_turns, &mut self.list, &mut seats, observer);
        Outcome { turns, first_mover, victory: self.position.victory }
    }
}
