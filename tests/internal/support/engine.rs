//! The engine, seen as plain data. A move is described by playing it on a copy, never by reading the tables.

use std::rc::Rc;

use super::Chance;
use crate::chance::{Dice, Purpose, Stream};
use crate::engine::{Game, Move, MoveList, Observer, Participants, Piece, Position, Unobserved};
use crate::players::{Judge, Player, Searcher, Temper};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{CounterId, KindId, Pattern, PerSide, Point, Side, Variant, Zone, bits};

/// A compiled variant.
#[derive(Clone)]
pub struct Rules(Rc<Game>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub kind: KindId,
    pub zone: Zone,
    pub point: Point,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub pieces: PerSide<Vec<Standing>>,
    /// A shared counter is the same for both sides.
    pub counters: PerSide<Vec<i32>>,
    pub mover: Side,
    /// The winner, and the index of the win.
    pub victory: Option<(Side, usize)>,
}

/// A legal move.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    pub scores: Vec<u8>,
    pub piece: usize,
    /// `Point::OFF` for a piece that bears off.
    pub end: Point,
    /// The rules with `may` that it takes.
    pub options: Vec<usize>,
}

/// One game from the engine's own loop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub turns: u32,
    /// How many moves there were at each choice.
    pub choices: Vec<usize>,
    pub landings: Vec<Point>,
    pub end: View,
}

#[derive(Default)]
struct Log {
    landings: Vec<Point>,
    fired: Vec<usize>,
}

impl Observer for Log {
    fn landed(&mut self, point: Point) {
        self.landings.push(point);
    }

    fn fired(&mut self, rule: usize) {
        self.fired.push(rule);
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
        Game::new(variant).map(|game| Self(Rc::new(game)))
    }

    pub fn variant(&self) -> &Variant {
        &self.0.variant
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub fn start(&self, first_mover: Side) -> Play {
        Play { rules: self.clone(), position: self.0.start(first_mover), fired: Vec::new() }
    }

    pub fn random_game(&self, seed: u64, most_turns: u32) -> Record {
        let (mut play, mut list, mut log) = (self.start(Side::White), MoveList::new(&self.0), Log::default());
        let mut players = RandomPlayers { variant: self.variant(), chance: Chance::new(seed), choices: Vec::new() };
        let turns = self.0.play_turns(&mut play.position, most_turns, &mut list, &mut players, &mut log);
        Record { turns, choices: players.choices, landings: log.landings, end: play.view() }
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
    position: Position,
    /// The rules that have fired so far.
    pub fired: Vec<usize>,
}

impl Play {
    pub fn view(&self) -> View {
        let (game, position) = (&self.rules.0, &self.position);
        let standing = |side: Side, piece: usize| {
            let info = game.slots.info(position.armies[side].slot(Piece(piece as u8)));
            Standing { kind: info.kind, zone: info.zone, point: info.point }
        };
        let counters = |side: Side| {
            let all = game.variant.counters.iter().enumerate();
            all.map(|(id, counter)| position.counter((!counter.shared).then_some(side), CounterId::at(id))).collect()
        };
        View {
            pieces: PerSide::from_fn(|side| (0..game.variant.pieces_a_side()).map(|n| standing(side, n)).collect()),
            counters: PerSide::from_fn(counters),
            mover: position.mover,
            victory: position.victory.map(|victory| (victory.side, victory.win.into())),
        }
    }

    /// The position keeps several tallies of its pieces. They must all tell the same story.
    pub fn assert_consistent(&self) {
        let view = self.view();
        for side in Side::BOTH {
            let army = &self.position.armies[side];
            let set = |has: &dyn Fn(&Standing) -> bool| -> u16 {
                (0..).zip(&view.pieces[side]).filter(|(_, piece)| has(piece)).map(|(n, _)| 1 << n).sum()
            };
            for zone in [Zone::Hand, Zone::Board, Zone::Home, Zone::Prison] {
                assert_eq!(army.in_zone(zone), set(&|piece| piece.zone == zone), "{zone:?} in {view:?}");
            }
            for point in self.rules.variant().board.all_points() {
                let there = set(&|piece| piece.point == point);
                assert_eq!(army.on_point(point), there, "{view:?}");
                assert_eq!(u32::from(self.position.crowd(point).count(side)), there.count_ones(), "{view:?}");
            }
        }
    }

    pub fn put(&mut self, side: Side, piece: usize, Standing { kind, zone, point }: Standing) {
        let slots = &self.rules.0.slots;
        let slot =
            if zone == Zone::Board { slots.at_point(side, kind, point) } else { slots.off_board(side, kind, zone) };
        self.position.put(slots, side, Piece(piece as u8), slot);
    }

    pub fn set_counter(&mut self, owner: Option<Side>, counter: usize, value: i32) {
        self.position.set_counter(owner, CounterId::at(counter), value);
    }

    pub fn set_mover(&mut self, side: Side) {
        self.position.mover = side;
    }

    pub fn begin_turn(&mut self, pattern: Pattern) {
        let mut log = Log::default();
        self.rules.0.begin_turn(&mut self.position, pattern, &mut log);
        self.fired.extend(log.fired);
    }

    pub fn end_turn(&mut self) {
        self.rules.0.end_turn(&mut self.position, &mut Unobserved);
    }

    /// Ascending, and without any 0.
    pub fn unspent(&self) -> Vec<u8> {
        self.scores(self.position.unspent)
    }

    fn scores(&self, places: u16) -> Vec<u8> {
        bits(places).map(|place| self.rules.0.roll(self.position.pattern).scores()[place] as u8).collect()
    }

    fn moves(&self) -> Vec<Move> {
        let mut list = MoveList::new(&self.rules.0);
        self.rules.0.legal_moves(&self.position, &mut list);
        list.moves().to_vec()
    }

    /// In the engine's order.
    pub fn offers(&self) -> Vec<Offer> {
        let describe = |chosen: Move| {
            let (mut copy, mut log) = (self.position, Log::default());
            self.rules.0.play(&mut copy, chosen, &mut log);
            log.fired.retain(|&rule| self.rules.variant().rules[rule].optional);
            log.fired.sort_unstable();
            log.fired.dedup();
            let (piece, end) = (chosen.piece().index(), log.landings[0]);
            Offer {
                scores: self.scores(self.position.unspent & chosen.spend().scores()),
                piece,
                end,
                options: log.fired,
            }
        };
        self.moves().into_iter().map(describe).collect()
    }

    /// The offer that a thinking player picks.
    pub fn choice(&self, player: Player, seed: u64) -> usize {
        let (game, moves, mut stream) = (&*self.rules.0, self.moves(), Stream::new(seed, 1, Purpose::Players));
        let dice = Dice::new(&game.variant.throw);
        match player {
            Player::Search(effort) => Searcher::new(game, &Judge::new(game, Temper::SEARCH), &dice).best_move(
                &self.position,
                &moves,
                effort,
                &mut stream,
            ),
            _ => Judge::new(game, Temper::GREEDY).best_move(game, &self.position, &moves, &mut stream),
        }
    }

    pub fn play(&mut self, offer: usize) {
        let (chosen, mut log) = (self.moves()[offer], Log::default());
        self.rules.0.play(&mut self.position, chosen, &mut log);
        self.fired.extend(log.fired);
    }
}
