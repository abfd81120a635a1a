//! A whole game, and its text. Its fields are the keys of `replay --json`.

use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::narrator::{MOST_TURNS_TOLD, Narrator};
use super::step::{Snapshot, Step};
use crate::error::Error;
use crate::report::words::capitalised;
use crate::report::words::numbers::counted;
use crate::sim::{Case, Seeding, Sitting};
use crate::stats::UNFINISHED;
use crate::variant::model::{Side, Variant};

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

impl Transcript {
    pub fn of_game(case: &Case, seeding: Seeding, number: u64) -> Result<Self, Error> {
        let (rules, variant, never) = (&case.setup.rules, case.setup.variant(), AtomicBool::new(false));
        let mut narrator = Narrator::new(rules);
        let outcome = Sitting::new(&case.setup, &case.pairing, seeding, &never).play(number, &mut narrator)?;
        Ok(Self {
            variant: variant.label.name.clone(),
            players: case.pairing.to_string(),
            readings: variant.readings_in_force(),
            seed: seeding.seed,
            game: number,
            turns: outcome.turns,
            moves: narrator.moves,
            first_mover: outcome.first_mover.name(),
            player_a_seat: case.pairing.seat_of_a(number).name(),
            winner: outcome.finish.and_then(|finish| finish.winner).map(Side::name),
            condition: outcome.finish.map_or(UNFINISHED, |finish| &variant.win(finish.win).label.name).into(),
            start: Snapshot::new(rules, &rules.start(outcome.first_mover)),
            steps: narrator.steps,
        })
    }

    pub fn title(&self) -> String {
        format!("{}: game {}, seed {}", self.variant, self.game, self.seed)
    }

    pub fn seats(&self) -> String {
        let (a, b) = self.players.split_once(" vs ").unwrap_or((&self.players, &self.players));
        let (white, black) = if self.player_a_seat == Side::White.name() { (a, b) } else { (b, a) };
        format!("White is {white}, and Black is {black}. {} moves first.", capitalised(self.first_mover))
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
                format!("{} wins by {}, after {length}.", capitalised(winner), self.condition)
            }
            None if self.condition != UNFINISHED => format!("The game is drawn by {}, after {length}.", self.condition),
            None => format!("The game is unfinished after {length}."),
        }
    }

    /// After so many turns. `None` past the last that is told.
    pub fn position_after(&self, turns: u32) -> Option<&Snapshot> {
        let last = self.steps.iter().rfind(|step| step.turn <= turns);
        (turns <= self.turns_told()).then(|| last.map_or(&self.start, |step| &step.position))
    }

    pub fn turns_told(&self) -> u32 {
        self.turns.min(MOST_TURNS_TOLD)
    }

    /// The seats, the result, the readings and any reservation.
    pub fn grounds(&self, variant: &Variant) -> String {
        let readings = (!self.readings.is_empty()).then(|| format!("Readings: {}.", self.readings.join(", ")));
        [self.seats(), self.result()]
            .into_iter()
            .chain(readings)
            .chain(variant.caveat.clone())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn to_text(&self) -> String {
        let mut lines = vec![self.title()];
        lines.extend((!self.readings.is_empty()).then(|| format!("Readings: {}.", self.readings.join(", "))));
        lines.push(self.seats());
        lines.extend(self.start.counters_in_words().map(|counters| format!("At the start: {counters}.")));
        lines.push(String::new());
        let mut before = &self.start;
        for step in &self.steps {
            let rules = if step.rules.is_empty() { String::new() } else { format!("  [{}]", step.rules.join(", ")) };
            lines.push(if step.throw.as_ref().is_some_and(|throw| !throw.again) {
                format!("Turn {}. {}{rules}", step.turn, step.text)
            } else {
                format!("  {}{rules}", step.text)
            });
            let counters = step.position.counters_in_words().filter(|_| step.position.counters != before.counters);
            lines.extend(counters.map(|counters| format!("    now {counters}")));
            before = &step.position;
        }
        lines.extend([String::new(), self.result()]);
        lines.join("\n")
    }
}
