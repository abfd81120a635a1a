//! The engine, seen as plain data.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::chance::Chance;
use crate::chance::{Dice, Purpose, Stream};
use crate::engine::{
    Game, Heading, Key, Manner, Move, MoveList, Need, Observer, Participants, Piece, Position, Rulebook, Spot, Stage,
};
use crate::notation;
use crate::players::{Contestant, Knowledge, Means, Seat};
use crate::sim::Setup;
use crate::variant::diagnostic::Faults;
use crate::variant::model::{CounterId, KindId, Pattern, PerSide, Point, RuleId, Score, Side, Variant, Zone};

/// A compiled variant.
#[derive(Clone)]
pub struct Rules(pub Rc<Setup>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub kind: KindId,
    pub zone: Zone,
    pub point: Option<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub pieces: PerSide<Vec<Standing>>,
    /// A shared counter is the same for both sides.
    pub counters: PerSide<Vec<i32>>,
    pub mover: Side,
    /// The winner, unless it is a draw, and the index of the win.
    pub finish: Option<(Option<Side>, usize)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Move,
    MoveOfStack,
    Stay,
    Pass,
}

/// A legal move.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    /// As they were thrown, ascending. A pass has all that are unspent.
    pub scores: Vec<Score>,
    pub deed: Deed,
    /// Whether it sets out backward.
    pub is_backward: bool,
    /// 0 for a pass.
    pub piece: usize,
    /// `None` for a piece that bears off, and for a pass.
    pub end: Option<Point>,
    /// The rules with `may` that it takes, in the order of their events.
    pub options: Vec<usize>,
}

/// One game from the engine's own loop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub turns: u32,
    /// How many moves there were at each choice.
    pub choices: Vec<usize>,
    pub landings: Vec<Spot>,
    pub end: View,
}

/// It also checks each position that it sees.
struct Log<'a> {
    rules: &'a Rulebook,
    landings: Vec<Spot>,
    fired: Vec<usize>,
}

impl<'a> Log<'a> {
    fn new(rules: &'a Rulebook) -> Self {
        Self { rules, landings: Vec::new(), fired: Vec::new() }
    }
}

impl Observer for Log<'_> {
    fn listed(&mut self, position: &Position, _: &MoveList) {
        self.settled(position);
    }

    fn settled(&mut self, position: &Position) {
        assert_eq!(self.rules.check(position), Ok(()), "{position:?}");
    }

    fn landed(&mut self, spot: Spot) {
        self.landings.push(spot);
    }

    fn fired(&mut self, rule: RuleId) {
        self.fired.push(rule.index());
    }
}

struct RandomPlayers<'a> {
    variant: &'a Variant,
    chance: Chance,
    choices: Vec<usize>,
}

impl Participants for RandomPlayers<'_> {
    fn throw(&mut self) -> Pattern {
        self.chance.throw(&self.variant.throw)
    }

    fn choose(&mut self, _: &Position, moves: &[Move]) -> usize {
        self.choices.push(moves.len());
        self.chance.below(moves.len())
    }
}

impl Rules {
    pub fn new(variant: Variant) -> Result<Self, Faults> {
        Setup::new(variant).map(|setup| Self(Rc::new(setup)))
    }

    pub fn book(&self) -> &Rulebook {
        &self.0.rules
    }

    pub fn variant(&self) -> &Variant {
        self.0.variant()
    }

    pub fn bytes(&self) -> usize {
        self.book().bytes()
    }

    pub fn start(&self, first_mover: Side) -> Play {
        self.at(self.book().start(first_mover))
    }

    pub fn at(&self, position: Position) -> Play {
        Play { rules: self.clone(), position, fired: Vec::new() }
    }

    pub fn random_game(&self, seed: u64, most_turns: u32) -> Record {
        let (mut game, mut log) = (self.book().view().game(), Log::new(self.book()));
        let mut players = RandomPlayers { variant: self.variant(), chance: Chance::new(seed), choices: Vec::new() };
        let turns = game.play_turns(most_turns, &mut players, &mut log);
        Record { turns, choices: players.choices, landings: log.landings, end: self.at(*game.position()).view() }
    }

    /// Enough seeded games to tell two sets of rules apart.
    pub fn games(&self) -> Vec<Record> {
        (0..12).map(|seed| self.random_game(seed, 200)).collect()
    }
}

/// A game that the test advances step by step.
#[derive(Clone)]
pub struct Play {
    pub rules: Rules,
    pub position: Position,
    /// The rules that have fired so far.
    pub fired: Vec<usize>,
}

impl Play {
    pub fn view(&self) -> View {
        let (rules, position) = (self.rules.book(), &self.position);
        let standing = |side: Side, piece: usize| {
            let info = rules.slots.info(position.armies[side].slot(Piece::at(piece)));
            Standing { kind: info.kind, zone: info.zone, point: info.spot.point() }
        };
        let counters = |side: Side| {
            let all = rules.variant.counters.iter().enumerate();
            all.map(|(id, counter)| position.counter((!counter.shared).then_some(side), CounterId::at(id))).collect()
        };
        View {
            pieces: PerSide::from_fn(|side| (0..rules.variant.pieces_a_side()).map(|n| standing(side, n)).collect()),
            counters: PerSide::from_fn(counters),
            mover: position.mover,
            finish: position.finish().map(|finish| (finish.winner, finish.win.index())),
        }
    }

    pub fn key(&self) -> Key {
        self.rules.book().key(&self.position)
    }

    pub fn text(&self) -> String {
        notation::write(self.rules.book(), &self.position)
    }

    pub fn needs_a_throw(&self) -> bool {
        matches!(self.position.stage, Stage::Throwing | Stage::ThrowingAgain)
    }

    pub fn is_between_turns(&self) -> bool {
        self.position.stage == Stage::Throwing
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.position.stage, Stage::Endless(_))
    }

    pub fn put(&mut self, side: Side, piece: usize, Standing { kind, zone, point }: Standing) {
        let slots = &self.rules.book().slots;
        let slot = point.map_or(slots.off_board(side, kind, zone), |point| slots.at_point(side, kind, point));
        self.position.put(slots, side, Piece::at(piece), slot);
    }

    pub fn set_counter(&mut self, owner: Option<Side>, counter: usize, value: i32) {
        self.position.set_counter(owner, CounterId::at(counter), value);
    }

    pub fn set_mover(&mut self, side: Side) {
        self.position.mover = side;
    }

    /// Ascending, and without any 0.
    pub fn unspent(&self) -> Vec<Score> {
        let roll = self.rules.book().roll_in(&self.position);
        roll.scores_in(self.position.turn.unspent).map(|score| score as Score).collect()
    }

    fn moves(&self) -> Vec<Move> {
        match Game::new(self.rules.book(), &self.position).need() {
            Need::Choice(moves) => moves.to_vec(),
            Need::Throw | Need::Nothing => Vec::new(),
        }
    }

    /// In the engine's order.
    pub fn offers(&self) -> Vec<Offer> {
        let rules = self.rules.book();
        let describe = |chosen: Move| Offer {
            scores: chosen.scores(rules, &self.position).into_iter().map(|score| score as Score).collect(),
            deed: match chosen.manner(rules) {
                Manner::Alone => Deed::Move,
                Manner::WithItsStack => Deed::MoveOfStack,
                Manner::Stay => Deed::Stay,
                Manner::Pass => Deed::Pass,
            },
            is_backward: chosen.heading(rules) == Heading::Backward,
            piece: chosen.piece().index(),
            end: rules.slots.info(chosen.end(rules)).spot.point(),
            options: chosen.rules_taken(rules).map(RuleId::index).collect(),
        };
        self.moves().into_iter().map(describe).collect()
    }

    /// The offer that a player picks.
    pub fn choice(&self, player: impl Into<Contestant>, seed: u64) -> usize {
        let (dice, knowledge, stop) =
            (Dice::new(&self.rules.variant().throw), Knowledge::default(), AtomicBool::new(false));
        let means = Means { rules: self.rules.book().view(), dice: &dice, knowledge: &knowledge, stop: &stop };
        let player = player.into();
        Seat::new(&player, &player, means).choose(
            &self.position,
            &self.moves(),
            &mut Stream::new(seed, 1, Purpose::Players),
        )
    }

    pub fn throw(&mut self, pattern: Pattern) {
        self.step(|game, log| game.throw(pattern, log).expect("the game needs a throw"));
    }

    pub fn play(&mut self, offer: usize) {
        self.step(|game, log| game.choose(offer, log).expect("the game has that move"));
    }

    fn step(&mut self, take: impl FnOnce(&mut Game<'_>, &mut Log)) {
        let (mut game, mut log) = (Game::new(self.rules.book(), &self.position), Log::new(self.rules.book()));
        take(&mut game, &mut log);
        self.position = *game.position();
        self.fired.extend(log.fired);
    }
}
