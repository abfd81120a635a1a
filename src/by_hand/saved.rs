//! A saved game. It holds its rules, so it needs no other file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::game::{Match, Record};
use crate::archive::{VERSION, fresh_file, sha256};
use crate::error::Error;
use crate::sim::Setup;
use crate::variant::diagnostic::Faults;
use crate::variant::{Choices, Draft, limits, source};

const FORMAT: u32 = 1;
const FORMAT_KEY: &str = "game_format";
const HEAD: &str =
    "# A game saved by liubo. `liubo play FILE` goes on with it, and `liubo review FILE` goes through it.\n";
const MEND: &str = "use a game as liubo saved it, with `play --save` or in the workbench";
/// Escapes can make the rules longer than their own limit.
const MOST_BYTES: usize = 3 * limits::FILE_BYTES;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    game_format: u32,
    program_version: String,
    seed: u64,
    players: String,
    /// Each is a move's number, from 1.
    choices: Vec<usize>,
    /// The key of the position that they lead to.
    position: String,
    variant: String,
}

pub struct SavedGame {
    /// For messages.
    name: String,
    pub record: Record,
    /// The text of a variant.
    pub rules: String,
    position: String,
    /// Of the file, as it was read.
    pub hash: String,
}

impl SavedGame {
    /// Whether the file is meant for one, however damaged.
    pub fn is_at(path: &Path) -> bool {
        let top = source::read_file(path, 2 * HEAD.len()).unwrap_or_default();
        String::from_utf8_lossy(&top).lines().any(|line| line.starts_with(FORMAT_KEY))
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let bytes = source::read_file(path, MOST_BYTES)
            .map_err(|why| Faults::one(None, format!("`{name}` {}", why.problem), why.mend))?;
        Ok(Self { hash: sha256(&bytes), ..Self::from_text(&name, &String::from_utf8_lossy(&bytes))? })
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        let refusal = |why: &str| Error::new(format!("`{name}` is not a saved game: {why}"), MEND);
        let table: toml::Table =
            text.trim_start_matches('\u{feff}').parse().map_err(|why: toml::de::Error| refusal(why.message()))?;
        match table.get(FORMAT_KEY).map(toml::Value::as_integer) {
            None => return Err(refusal("it has no `game_format`")),
            Some(format) if format != Some(FORMAT.into()) => {
                return Err(Error::new(
                    format!("`{name}` is not in format {FORMAT}"),
                    "install the release that saved it",
                ));
            }
            Some(_) => {}
        }
        let fields: Fields = table.try_into().map_err(|why: toml::de::Error| refusal(why.message()))?;
        let choices = fields.choices.iter().map(|number| number.wrapping_sub(1)).collect();
        let record = Record {
            seed: fields.seed,
            seating: fields.players.parse().map_err(|why: String| refusal(&why))?,
            choices,
        };
        Ok(Self {
            name: name.into(),
            record,
            rules: fields.variant,
            position: fields.position,
            hash: sha256(text.as_bytes()),
        })
    }

    pub fn setup(&self) -> Result<Setup, Error> {
        Ok(Setup::new(
            Draft::from_text(&format!("the rules in {}", self.name), &self.rules)?.resolve(&Choices::default())?,
        )?)
    }

    /// `setup` is its own.
    pub fn take_up<'a>(&self, setup: &'a Setup) -> Result<Match<'a>, Error> {
        let game = Match::new(setup, self.record.clone())?;
        if game.snapshot().key != self.position {
            return Err(Error::new(
                format!("the moves in `{}` do not lead to the position that it gives", self.name),
                MEND,
            ));
        }
        Ok(game)
    }
}

impl Match<'_> {
    /// The text of its file.
    pub fn saved(&self) -> Result<String, Error> {
        let fields = Fields {
            game_format: FORMAT,
            program_version: VERSION.into(),
            seed: self.record.seed,
            players: self.record.seating.versioned(),
            choices: self.record.choices.iter().map(|index| index + 1).collect(),
            position: self.snapshot().key,
            variant: self.setup.variant().resolved.clone(),
        };
        let text = toml::to_string(&fields)
            .map_err(|why| Error::new(format!("cannot save the game: {why}"), "please report this"))?;
        Ok(format!("{HEAD}{text}"))
    }
}

/// A path under `games` that nothing has yet.
pub fn free_name(game: &Match<'_>) -> PathBuf {
    let name: String = game.setup.variant().label.name.chars().take(24).collect();
    fresh_file("games", &format!("{name} {}", game.record.seed), ".toml")
}
