//! One step of a game. The fields are the keys of `replay --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::{Heading, Manner, Move, Observer, Position, Rulebook, Slot, Spot};
use crate::notation::{self, zone_name};
use crate::report::words::{listed, with_article};
use crate::variant::model::{Point, Role, Score, Side, Zone};

/// A throw, a move, or the end of a turn at which something happened.
#[derive(Debug, Serialize)]
pub struct Step {
    pub turn: u32,
    pub player: &'static str,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throw: Option<Thrown>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub played: Option<Told>,
    /// What the move was chosen from, in the engine's order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub legal_moves: Vec<Told>,
    /// The rules that fired, and the shortcuts taken.
    pub rules: Vec<String>,
    /// After the step.
    pub position: Snapshot,
}

#[derive(Debug, Serialize)]
pub struct Thrown {
    pub pattern: String,
    pub faces: Vec<String>,
    pub scores: Vec<Score>,
    pub name: String,
    /// Whether it follows another throw of its turn.
    pub again: bool,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Told {
    /// `move`, `stay` or `pass`. A pass names no piece and no place.
    pub action: &'static str,
    pub score: i16,
    pub backward: bool,
    /// How many move together.
    pub pieces: usize,
    pub piece: String,
    pub from: String,
    /// Where its way ends.
    pub to: String,
    /// Where the piece is once the rules have acted, and the kind that it then is.
    pub ended: String,
    pub ended_as: String,
    /// Whether a rule took it off its way before it came to `to`.
    pub turned_aside: bool,
    /// The optional rules that it takes.
    pub taking: Vec<String>,
    /// Where it began and where it ended, for drawing.
    #[serde(skip)]
    pub ends: [Option<Point>; 2],
    #[serde(skip)]
    pub way_ends_on: Option<Point>,
    #[serde(skip)]
    plural: String,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Snapshot {
    pub pieces: Vec<Placed>,
    /// Under `white`, `black` and `shared`.
    pub counters: BTreeMap<&'static str, BTreeMap<String, i32>>,
    /// The whole position as one line, which is the same for positions that play alike.
    pub key: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Placed {
    pub side: &'static str,
    pub kind: String,
    /// `hand`, `board`, `home` or `prisoner`.
    pub zone: &'static str,
    pub point: Option<String>,
}

const SHARED: &str = "shared";
const MOVE: &str = "move";
const STAY: &str = "stay";
const PASS: &str = "pass";

/// Notes whether a piece is turned aside.
struct Lookout(bool);

impl Observer for Lookout {
    fn turned_aside(&mut self, _: Spot) {
        self.0 = true;
    }
}

impl Told {
    /// `chosen` is legal in `position`.
    pub fn new(rules: &Rulebook, position: &Position, chosen: Move) -> Self {
        let variant = &rules.variant;
        let point = |slot: Slot| rules.slots.info(slot).spot.point();
        let place =
            |slot| point(slot).map_or(zone_name(rules.slots.info(slot).zone), |point| variant.board.name(point));
        let action = match chosen.manner(rules) {
            Manner::Alone | Manner::WithItsStack => MOVE,
            Manner::Stay => STAY,
            Manner::Pass => return Self { action: PASS, ..Self::default() },
        };
        let kind = |slot: Slot| variant.kind(rules.slots.info(slot).kind).label.name.clone();
        let (mut after, mut lookout) = (*position, Lookout(false));
        rules.make_move(&mut after, chosen, &mut lookout);
        let [from, ended] = [position, &after].map(|it| it.armies[position.mover].slot(chosen.piece()));
        Self {
            action,
            score: chosen.scores(rules, position).into_iter().sum(),
            backward: chosen.heading(rules) == Heading::Backward,
            pieces: chosen.pieces(rules, position),
            plural: variant.kind(rules.slots.info(from).kind).plural.clone(),
            piece: kind(from),
            from: place(from).into(),
            to: place(chosen.end(rules)).into(),
            ended: place(ended).into(),
            ended_as: kind(ended),
            turned_aside: lookout.0,
            taking: chosen.rules_taken(rules).map(|rule| variant.rule(rule).label.name.clone()).collect(),
            ends: [from, ended].map(point),
            way_ends_on: point(chosen.end(rules)),
        }
    }

    pub fn in_words(&self) -> String {
        match self.action {
            PASS => return "passes".into(),
            STAY => return format!("{} stays on {} with {}", self.piece, self.from, self.score),
            _ => {}
        }
        let who = if self.pieces > 1 { format!("{} {}", self.pieces, self.plural) } else { self.piece.clone() };
        let back = if self.backward { "back " } else { "" };
        let towards = if self.turned_aside { "towards" } else { "to" };
        let mut text = format!("{who} from {} {back}{towards} {} with {}", self.from, self.to, self.score);
        if !self.taking.is_empty() {
            text += &format!(", choosing {}", listed(&self.taking, "and"));
        }
        if self.turned_aside || self.ended != self.to {
            text += &match (self.ends[1], self.ended.as_str()) {
                (Some(_), point) => format!(", and ends on {point}"),
                (None, "hand") => ", and ends in hand".into(),
                (None, _) => ", and is borne off".into(),
            };
            if self.ended_as != self.piece {
                text += &format!(" as {}", with_article(&self.ended_as));
            }
        }
        text
    }
}

impl Snapshot {
    pub fn new(rules: &Rulebook, position: &Position) -> Self {
        let variant = &rules.variant;
        let mut snapshot = Self { key: notation::write(rules, position), ..Self::default() };
        for army in &position.armies.0 {
            for info in army.all().iter().map(|piece| rules.slots.info(army.slot(piece))) {
                snapshot.pieces.push(Placed {
                    side: info.side.name(),
                    kind: variant.kind(info.kind).label.name.clone(),
                    zone: zone_name(info.zone),
                    point: info.spot.point().map(|point| variant.board.name(point).into()),
                });
            }
        }
        for (owner, counter) in variant.each_stock().filter(|(_, it)| variant.counter(*it).role == Role::Declared) {
            let held = snapshot.counters.entry(owner.map_or(SHARED, Side::name)).or_default();
            held.insert(variant.counters[counter.index()].label.name.clone(), position.counter(owner, counter));
        }
        snapshot
    }

    /// The pieces of each side in each place off the board that holds any, and then the counters.
    pub fn off_the_board(&self) -> Vec<String> {
        let told = |(zone, words): (Zone, &str)| {
            let count = |side: Side| {
                self.pieces.iter().filter(|it| (it.side, it.zone) == (side.name(), zone_name(zone))).count()
            };
            let [white, black] = Side::BOTH.map(count);
            (white + black > 0).then(|| format!("{words}: White {white}, Black {black}"))
        };
        let zones = [(Zone::Hand, "In hand"), (Zone::Home, "Home"), (Zone::Prison, "Held by the opponent")];
        zones.into_iter().filter_map(told).chain(self.counters_in_words()).collect()
    }

    /// As in `tallies: White 2, Black 0; fish: 1`. `None` if the variant has no counters.
    pub fn counters_in_words(&self) -> Option<String> {
        let of = |owner: &str| self.counters.get(owner).into_iter().flatten();
        let own = of(Side::White.name()).zip(of(Side::Black.name()));
        let own = own.map(|((name, white), (_, black))| format!("{name}: White {white}, Black {black}"));
        let all: Vec<String> = own.chain(of(SHARED).map(|(name, value)| format!("{name}: {value}"))).collect();
        (!all.is_empty()).then(|| all.join("; "))
    }
}
