//! `play`: which game, and where it is kept.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};

use super::dialogue::{Dialogue, Keeping};
use super::options::{Subject, Threads};
use super::preparing::watched;
use super::status::Status;
use super::{console, explain};
use crate::archive::draw_seed;
use crate::by_hand::{Match, Record, SavedGame, Seating};
use crate::error::Error;
use crate::sim::Case;
use crate::solve::Bytes;
use crate::study::HIGHEST_SEED;
use crate::study::{Kind, prepare};
use crate::variant::Choices;
use crate::variant::numeral::count;
use crate::watch::Watch;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of a built-in variant, the path of a .toml file, or a saved game to go on with
    variant: String,
    /// White and then Black: human, or any player of `liubo run` [default: human,learned]
    #[arg(long, value_name = "WHITE,BLACK")]
    players: Option<Seating>,
    /// The seed that fixes every throw [default: drawn and printed]
    #[arg(long, value_name = "N", value_parser = count::<0, HIGHEST_SEED>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Where to keep the game, after every move. If the same game is there already, it is taken up [default: a new file under games/]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The most memory for solving, as the `perfect` player does [default: 4G]
    #[arg(long, value_name = "AMOUNT")]
    memory: Option<Bytes>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let named = Path::new(&arguments.variant);
    let is_a_game = SavedGame::is_at(named);
    let kept_at = arguments.save.as_deref().or(is_a_game.then_some(named));
    let earlier_at = if is_a_game { Some(named) } else { kept_at.filter(|path| SavedGame::is_at(path)) };
    let earlier = earlier_at.map(SavedGame::read).transpose()?;
    let setup = Arc::new(match earlier.as_ref().filter(|_| is_a_game) {
        Some(_) if arguments.subject.choices()? != Choices::default() => {
            return Err(Error::new("a saved game's rules cannot be changed", "leave out --reading and --set"));
        }
        Some(saved) => saved.setup()?,
        None => explain::set_up(&arguments.variant, &arguments.subject)?,
    });
    let mut game = match &earlier {
        Some(saved) => {
            let is_same = (is_a_game || saved.rules == setup.variant().resolved)
                && arguments.seed.is_none_or(|seed| seed == saved.record.seed);
            if !is_same || (!is_a_game && arguments.players.as_ref().is_some_and(|it| *it != saved.record.seating)) {
                let problem = format!(
                    "`{}` holds a game with other rules, players or throws",
                    earlier_at.unwrap_or(named).display()
                );
                return Err(Error::new(problem, "go on with it by `liubo play FILE`, or give --save another name"));
            }
            saved.take_up(&setup)?
        }
        None => Match::new(
            &setup,
            Record {
                seed: arguments.seed.map_or_else(draw_seed, Ok)?,
                seating: Seating::default(),
                choices: Vec::new(),
            },
        )?,
    };
    game.seat(arguments.players.as_ref())?;
    let needs = game.record.seating.needs(&setup)?;
    let keeping = Keeping {
        path: kept_at.map(PathBuf::from),
        hash: earlier.filter(|_| earlier_at == kept_at).map(|saved| saved.hash),
    };
    if let Some(path) = kept_at.filter(|path| keeping.hash.is_none() && path.symlink_metadata().is_ok()) {
        return Err(Error::new(format!("`{}` already exists", path.display()), "give --save another name"));
    }
    arguments.threads.start()?;
    get_ready(&needs, arguments.memory)?;
    Dialogue::new(game, keeping).hold()
}

fn get_ready(needs: &[Case], memory: Option<Bytes>) -> Result<Option<()>, Error> {
    const WHY: &str = "The program must first study these rules, once. `--players human,search` needs no wait.";
    let said = Once::new();
    watched(&AtomicBool::new(false), |watch| {
        let progress = |work| {
            said.call_once(|| console::remark(&WHY));
            (watch.progress)(work);
        };
        prepare(needs, Kind::Run, memory, Watch { progress: &progress, ..watch })
    })
}
