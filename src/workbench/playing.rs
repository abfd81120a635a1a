//! A game on the drawn board. The page holds it as the text of a saved game, and sends that with each action.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use maud::html;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::documents::Named;
use super::folder::{spelt, toml_inside};
use super::readiness::{Preparation, Stage};
use super::rules::Subject;
use crate::archive::{draw_seed, save_document};
use crate::by_hand::{Match, Record, Review, SavedGame, free_name, review_page};
use crate::error::{At, Error};
use crate::players::{Pairing, Player};
use crate::report::figures::board::BoardView;
use crate::report::transcript::{Snapshot, Step, Told};
use crate::report::words::leaflet::meanings;
use crate::sim::{Case, Setup};
use crate::study::HIGHEST_SEED;
use crate::variant::model::{Lots, Side};
use crate::variant::numeral::count;

/// Earlier steps come with their words alone.
const STEPS_DRAWN: usize = 60;

#[derive(Deserialize)]
pub struct Start {
    subject: Subject,
    players: String,
    /// As it was typed, since a browser's numbers cannot hold every seed.
    seed: String,
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    name: String,
    base: String,
}

#[derive(Deserialize)]
pub struct Turn {
    saved: String,
    /// Where it is kept, with the hash of that file.
    file: Option<GameFile>,
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "lowercase")]
enum Action {
    Look,
    Choose { index: usize },
    Undo,
    Hint,
    Review,
    Save,
}

/// The rules of the latest game, with what has been prepared for them.
struct Laid {
    rules: String,
    setup: Arc<Setup>,
    /// By their players.
    preparations: HashMap<String, Preparation>,
}

#[derive(Default)]
pub struct Table(Mutex<Option<Laid>>);

impl Table {
    fn laid(&self) -> MutexGuard<'_, Option<Laid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(&self, Start { subject, players, seed }: Start) -> Result<Value, Error> {
        let seating = players.parse().map_err(|why: String| Error::new(format!("`{players}` cannot play"), why))?;
        let no_seed =
            |mend| Error::new(format!("`{seed}` is not a seed"), format!("{mend}, or nothing for new throws"));
        let seed =
            if seed.trim().is_empty() { draw_seed()? } else { count::<0, HIGHEST_SEED>(&seed).map_err(no_seed)? };
        let setup = subject.set_up()?;
        self.cancel();
        Ok(json!({ "saved": Match::new(&setup, Record { seed, seating, choices: Vec::new() })?.saved()? }))
    }

    pub fn open(Named { name }: &Named) -> Result<Value, Error> {
        let path = toml_inside(name)?;
        let file = GameFile { name: name.clone(), base: SavedGame::read(path)?.hash };
        Ok(json!({ "file": file, "saved": std::fs::read_to_string(path).reading(path)? }))
    }

    /// Stops any training that is under way.
    pub fn cancel(&self) -> Value {
        self.laid().iter_mut().for_each(|laid| laid.preparations.clear());
        json!({})
    }

    fn setup_of(&self, saved: &SavedGame) -> Result<Arc<Setup>, Error> {
        let mut laid = self.laid();
        if let Some(laid) = laid.as_ref().filter(|laid| laid.rules == saved.rules) {
            return Ok(Arc::clone(&laid.setup));
        }
        Ok(Arc::clone(
            &laid
                .insert(Laid {
                    rules: saved.rules.clone(),
                    setup: Arc::new(saved.setup()?),
                    preparations: HashMap::new(),
                })
                .setup,
        ))
    }

    fn stage_of(&self, cases: Vec<Case>) -> Stage {
        let (mut laid, Some(case)) = (self.laid(), cases.first()) else { return Stage::Done(Ok(())) };
        let Some(laid) = laid.as_mut().filter(|laid| Arc::ptr_eq(&laid.setup, &case.setup)) else {
            return Stage::Done(Err(Error::new("another game has been started", "play one game at a time")));
        };
        laid.preparations.entry(case.pairing.as_option()).or_insert_with(|| Preparation::begin(cases)).stage()
    }

    /// If the players are not ready, it answers with their progress, and the page asks again.
    pub fn act(&self, Turn { saved, file, action }: &Turn) -> Result<Value, Error> {
        let saved = SavedGame::from_text("the game", saved)?;
        let setup = self.setup_of(&saved)?;
        let mut game = saved.take_up(&setup)?;
        let judge = game.record.seating.judge().unwrap_or(Player::LEARNED);
        let needs = match action {
            Action::Save => Vec::new(),
            Action::Review => vec![Case::new(Arc::clone(&setup), Pairing::both(judge), None)],
            Action::Look | Action::Choose { .. } | Action::Undo | Action::Hint => game.record.seating.needs(&setup)?,
        };
        match self.stage_of(needs) {
            Stage::Working(progress) => return Ok(json!({ "waiting": progress })),
            Stage::Done(outcome) => outcome?,
        }
        match action {
            Action::Look => {}
            Action::Choose { index } => game.choose(*index)?,
            Action::Undo => game.undo()?,
            Action::Hint => {
                return Ok(game.hint().map_or(json!({}), |hint| json!({ "index": hint.index, "words": hint.words })));
            }
            Action::Review => {
                return Ok(json!({ "review": review_page::body(&game, &Review::of(&game, judge)?).into_string() }));
            }
            Action::Save => return Ok(json!({ "file": keep(&game, file.as_ref())? })),
        }
        game.let_programs_move(&AtomicBool::new(false))?;
        let mut answer = view(&game)?;
        if !matches!(action, Action::Look) {
            // The game goes on even if it cannot be saved. Save then says why.
            answer["file"] = json!(keep(&game, file.as_ref()).ok());
        }
        Ok(answer)
    }
}

/// In its own file, unless something else has changed that, and otherwise in a new one.
fn keep(game: &Match<'_>, file: Option<&GameFile>) -> Result<GameFile, Error> {
    let save =
        |name: String, base| Ok(GameFile { base: save_document(toml_inside(&name)?, &game.saved()?, base)?, name });
    let in_its_own = file.and_then(|file| save(file.name.clone(), Some(file.base.as_str())).ok());
    in_its_own.map_or_else(|| save(spelt(&free_name(game)), None), Ok)
}

fn view(game: &Match<'_>) -> Result<Value, Error> {
    let (variant, steps) = (game.setup.variant(), game.steps());
    let board = BoardView::new(variant);
    let scene = |position: &Snapshot, played: Option<&Told>| {
        let shapes = html! { @if let Some(told) = played { (board.trace(told.ends)) } @for (_, heap) in board.heaps(position) { (heap) } };
        json!({ "shapes": shapes.into_string(), "pieces": position.pieces, "counters": position.counters })
    };
    let told = |(nth, step): (usize, &Step)| {
        let last_move = steps[..=nth].iter().rev().find_map(|step| step.played.as_ref());
        let scene = (nth + STEPS_DRAWN >= steps.len()).then(|| scene(&step.position, last_move));
        json!({ "turn": step.turn, "player": step.player, "text": step.text, "throw": step.throw, "rules": step.rules, "scene": scene })
    };
    let offer = |told: &Told| {
        let [from, to] = [told.ends[0], told.way_ends_on].map(|point| point.map(|it| it.index()));
        json!({ "words": told.in_words(), "action": told.action, "from": from, "to": to })
    };
    let places = variant
        .board
        .points
        .iter()
        .zip(&board.places)
        .map(|(point, (x, y))| json!({ "name": point.name, "x": x, "y": y }));
    let scores_left = Vec::from_iter(game.setup.rules.roll_in(game.position()).scores_in(game.position().turn.unspent));
    Ok(json!({
        "scoresLeft": scores_left,
        "saved": game.saved()?, "title": game.title(), "grounds": game.grounds(), "result": game.result(), "canUndo": game.can_undo(),
        "seats": Side::BOTH.map(|side| json!({ "side": side.name(), "who": game.record.seating.0[side].to_string(), "isHuman": game.record.seating.is_human(side) })),
        "mover": game.position().mover.name(), "offers": Vec::from_iter(game.offers().iter().map(offer)),
        "board": board.plain(&html! { g #targets {} g #pieces {} }).bare("The board").into_string(),
        "places": Vec::from_iter(places), "radius": board.radius, "meanings": meanings(variant),
        "hasSticks": variant.throw.lots == Lots::Sticks, "perGroup": variant.throw.per_group, "lots": variant.throw.lots_in_all(),
        "start": scene(&Snapshot::new(&game.setup.rules, &game.setup.rules.start(game.first_mover)), None),
        "steps": Vec::from_iter(steps.iter().enumerate().map(told)),
    }))
}
