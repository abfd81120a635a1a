//! One game, told step by step. Its fields are the keys of `replay --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::tables::throws::{describe, in_letters};
use super::words::listed;
use super::words::numbers::counted;
use crate::engine::{Game, Move, Observer, Piece, Position, Slot};
use crate::sim::{Case, Seeding, Table};
use crate::stats::UNFINISHED;
use crate::variant::model::{CounterId, Point, Side, Zone, bits};

/// Each step holds a whole position, so a longer game is told only this far.
const MOST_TURNS_TOLD: u32 = 5000;

#[derive(Debug, Serialize)]
pub struct Transcript {
    pub variant: String,
    pub players: String,
    pub readings: Vec<String>,
    pub seed: u64,
    pub game: u64,
    pub turns: u32,
    pub moves: usize,
    pub first_mover: &'static str,
    pub player_a_seat: &'static str,
    pub winner: Option<&'static str>,
    pub condition: String,
    pub start: Snapshot,
    pub steps: Vec<Step>,
}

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
    pub scores: Vec<u8>,
    pub name: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Told {
    pub score: u16,
    pub piece: String,
    pub from: String,
    pub to: String,
    /// The optional rules that it takes.
    pub taking: Vec<String>,
    /// The two ends as the board numbers its points, for drawing.
    #[serde(skip)]
    pub ends: [Point; 2],
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Snapshot {
    pub pieces: Vec<Placed>,
    /// Under `white`, `black` and `shared`.
    pub counters: BTreeMap<&'static str, BTreeMap<String, i32>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Placed {
    pub side: &'static str,
    pub kind: String,
    /// `hand`, `board`, `home` or `prisoner`.
    pub zone: &'static str,
    pub point: Option<String>,
}

fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Hand => "hand",
        Zone::Board => "board",
        Zone::Home => "home",
        Zone::Prison => "prisoner",
    }
}

struct Narrator<'a> {
    game: &'a Game,
    turn: u32,
    moves: usize,
    /// The step that has begun and not yet settled.
    open: Option<Step>,
    steps: Vec<Step>,
}

impl Narrator<'_> {
    fn snapshot(&self, position: &Position) -> Snapshot {
        let (variant, mut snapshot) = (&self.game.variant, Snapshot::default());
        for side in Side::BOTH {
            for info in Piece::each(position.armies[side].all())
                .map(|piece| self.game.slots.info(position.armies[side].slot(piece)))
            {
                let point = (info.zone == Zone::Board).then(|| variant.board.name(info.point).into());
                snapshot.pieces.push(Placed {
                    side: side.name(),
                    kind: variant.kind(info.kind).label.name.clone(),
                    zone: zone_name(info.zone),
                    point,
                });
            }
            for (id, counter) in variant.counters.iter().enumerate() {
                let owner = (!counter.shared).then_some(side);
                snapshot
                    .counters
                    .entry(owner.map_or("shared", Side::name))
                    .or_default()
                    .insert(counter.label.name.clone(), position.counter(owner, CounterId::at(id)));
            }
        }
        snapshot
    }

    fn tell(&self, position: &Position, chosen: Move) -> Told {
        let (game, variant) = (self.game, &self.game.variant);
        let place = |slot: Slot| {
            Some(game.slots.info(slot))
                .filter(|info| info.zone == Zone::Board)
                .map_or(zone_name(game.slots.info(slot).zone), |info| variant.board.name(info.point))
        };
        let (from, to) = (position.armies[position.mover].slot(chosen.piece()), game.steps.step(chosen.step()).end);
        let offered: Vec<_> = game
            .steps
            .detail(chosen.step())
            .triggers
            .iter()
            .filter_map(|trigger| trigger.rule(variant))
            .filter(|rule| rule.optional)
            .collect();
        Told {
            score: game.score(position, chosen),
            piece: variant.kind(game.slots.info(from).kind).label.name.clone(),
            from: place(from).into(),
            to: place(to).into(),
            taking: bits(chosen.options()).map(|option| offered[option].label.name.clone()).collect(),
            ends: [from, to].map(|slot| game.slots.info(slot).point),
        }
    }

    fn begin(&mut self, position: &Position, text: String) -> &mut Step {
        let (turn, player) = (self.turn, position.mover.name());
        self.open.insert(Step {
            turn,
            player,
            text,
            throw: None,
            played: None,
            legal_moves: Vec::new(),
            rules: Vec::new(),
            position: Snapshot::default(),
        })
    }

    fn note(&mut self, name: &str) {
        self.open.iter_mut().for_each(|step| step.rules.push(name.into()));
    }
}

impl Observer for Narrator<'_> {
    fn threw(&mut self, position: &Position) {
        let (throw, pattern) = (&self.game.variant.throw, position.pattern);
        let faces = throw.faces_of(pattern).map(|face| throw.faces[face].name.clone()).collect();
        let thrown = Thrown {
            pattern: in_letters(throw, pattern),
            faces,
            scores: throw.scores(pattern),
            name: throw.names(pattern).join(", "),
        };
        self.turn += 1;
        let text = format!(
            "{} throws {}, for {}",
            position.mover.title(),
            thrown.pattern,
            describe(&thrown.scores, &thrown.name)
        );
        self.begin(position, text).throw = Some(thrown);
    }

    fn chose(&mut self, position: &Position, moves: &[Move], index: usize) {
        self.moves += 1;
        let legal: Vec<Told> = moves.iter().map(|legal| self.tell(position, *legal)).collect();
        let told = legal[index].clone();
        let taking =
            if told.taking.is_empty() { String::new() } else { format!(", choosing {}", listed(&told.taking, "and")) };
        let step = self
            .begin(position, format!("{} from {} to {} with {}{taking}", told.piece, told.from, told.to, told.score));
        (step.played, step.legal_moves) = (Some(told), legal);
    }

    fn took_branch(&mut self, branch: usize) {
        self.note(&self.game.variant.branches[branch].label.name);
    }

    fn fired(&mut self, rule: usize) {
        self.note(&self.game.variant.rules[rule].label.name);
    }

    fn turn_ending(&mut self, position: &Position) {
        let text = match (position.moved, position.unspent) {
            (0, _) => "no legal move",
            (_, 0) => "",
            _ => "no legal move for what is left of the throw",
        };
        self.begin(position, text.into());
    }

    fn settled(&mut self, position: &Position) {
        if let Some(step) = self
            .open
            .take()
            .filter(|_| self.turn <= MOST_TURNS_TOLD)
            .filter(|step| !step.text.is_empty() || !step.rules.is_empty())
        {
            let text = if step.text.is_empty() { "the turn ends".into() } else { step.text };
            self.steps.push(Step { text, position: self.snapshot(position), ..step });
        }
    }
}

impl Transcript {
    pub fn of_game(case: &Case, seeding: Seeding, number: u64) -> Self {
        let (game, variant) = (&case.setup.game, case.setup.variant());
        let mut narrator = Narrator { game, turn: 0, moves: 0, open: None, steps: Vec::new() };
        let outcome = Table::new(&case.setup, case.pairing, seeding).play(number, &mut narrator);
        Self {
            variant: variant.label.name.clone(),
            players: case.pairing.to_string(),
            readings: variant.readings_in_force(),
            seed: seeding.seed,
            game: number,
            turns: outcome.turns,
            moves: narrator.moves,
            first_mover: outcome.first_mover.name(),
            player_a_seat: case.pairing.seat_of_a(number).name(),
            winner: outcome.victory.map(|victory| victory.side.name()),
            condition: outcome
                .victory
                .map_or(UNFINISHED, |victory| &variant.wins[usize::from(victory.win)].label.name)
                .into(),
            start: narrator.snapshot(&game.start(outcome.first_mover)),
            steps: narrator.steps,
        }
    }

    pub fn title(&self) -> String {
        format!("{}: game {}, seed {}", self.variant, self.game, self.seed)
    }

    pub fn seats(&self) -> String {
        let (a, b) = self.players.split_once(" vs ").unwrap_or((&self.players, &self.players));
        let (white, black) = if self.player_a_seat == Side::White.name() { (a, b) } else { (b, a) };
        format!("White is {white}, and Black is {black}. {} moves first.", super::words::capitalised(self.first_mover))
    }

    pub fn result(&self) -> String {
        let length = format!("{} and {}", counted(self.turns.into(), "turn"), counted(self.moves as u64, "move"));
        let length = if self.turns > MOST_TURNS_TOLD {
            format!("{length} (the limit for a replay is the first {})", counted(MOST_TURNS_TOLD.into(), "turn"))
        } else {
            length
        };
        match self.winner {
            Some(winner) => {
                format!("{} wins by {}, after {length}.", super::words::capitalised(winner), self.condition)
            }
            None => format!("The game is unfinished after {length}."),
        }
    }

    pub fn to_text(&self) -> String {
        let mut lines = vec![self.title()];
        lines.extend((!self.readings.is_empty()).then(|| format!("Readings: {}.", self.readings.join(", "))));
        lines.extend([self.seats(), String::new()]);
        for step in &self.steps {
            let rules = if step.rules.is_empty() { String::new() } else { format!("  [{}]", step.rules.join(", ")) };
            lines.push(if step.throw.is_some() {
                format!("Turn {}. {}{rules}", step.turn, step.text)
            } else {
                format!("  {}{rules}", step.text)
            });
        }
        lines.extend([String::new(), self.result()]);
        lines.join("\n")
    }
}
