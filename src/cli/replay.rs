//! `replay`.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::console;
use super::opening::open_run;
use super::preparing::watched;
use super::status::Status;
use crate::archive::{save_figure, save_page};
use crate::error::{At, Error};
use crate::report::figures::Style;
use crate::report::figures::board::BoardView;
use crate::report::transcript::Transcript;
use crate::report::words::numbers::counted;
use crate::report::{pages, terminal};
use crate::variant::model::Variant;
use crate::variant::numeral::count;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of a run or study
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The number of the game, from 1, as in games.csv
    #[arg(long, value_name = "K", value_parser = count::<1, { crate::study::MOST_GAMES }>)]
    game: u64,
    /// In a study, the number of the case
    #[arg(long, value_name = "N", default_value_t = 1)]
    case: usize,
    /// Print JSON, with each position and its legal moves
    #[arg(long)]
    json: bool,
    /// Write a page that steps through the game on the board
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,
    /// Save one position as a figure, in a file that ends with .svg, .png or .pdf
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "html"], help_heading = "Figures")]
    figure: Option<PathBuf>,
    /// The position after this turn, or with 0 the start [default: the last]
    #[arg(long, value_name = "N", requires = "figure", help_heading = "Figures")]
    turn: Option<u32>,
    #[command(flatten)]
    style: Style,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    if arguments.figure.is_none() && !arguments.style.is_usual() {
        return Err(Error::new("--bare, --grey and --width are for a figure", "add --figure FILE"));
    }
    let stored = open_run(&arguments.folder)?;
    let case = stored.case_of_game(arguments.case, arguments.game)?;
    let corrections = stored.corrections_of_play(&case);
    if !corrections.is_empty() {
        console::remark(&format_args!(
            "warning: this may not be the game that liubo {} played, since these corrections bear on its rules: {}. \
            `liubo reproduce` tells whether the games are the same.",
            stored.manifest.program_version,
            corrections.join(", ")
        ));
    }
    let transcript = watched(&AtomicBool::new(false), |watch| stored.replay(&case, arguments.game, watch))?;
    if let Some(path) = &arguments.figure {
        return save_position(path, case.setup.variant(), &transcript, arguments);
    }
    match &arguments.html {
        Some(path) => {
            save_page(path, &pages::replay(case.setup.variant(), &transcript))?;
            console::print(&format!(
                "{}\nOpen {} to step through it.",
                terminal::printable(&transcript.result()),
                path.display()
            ))
        }
        None if arguments.json => {
            console::print(&serde_json::to_string(&transcript).writing("standard output".as_ref())?)
        }
        None => console::print(&terminal::printable(&transcript.to_text())),
    }
}

fn save_position(
    path: &Path,
    variant: &Variant,
    transcript: &Transcript,
    arguments: &Arguments,
) -> Result<Status, Error> {
    let (last, turn) = (transcript.turns_told(), arguments.turn.unwrap_or(transcript.turns_told()));
    let position = transcript.position_after(turn);
    let position = position.ok_or_else(|| {
        Error::new(format!("this game has no turn {turn}"), format!("choose a --turn from 0 to {last}"))
    })?;
    let title = format!("{}, after {}", transcript.title(), counted(turn.into(), "turn"));
    let svg = arguments.style.file(&BoardView::new(variant).position(position), &title, &[transcript.grounds(variant)]);
    console::remarks(save_figure(path, &svg)?.as_slice());
    console::print(&format!("The position is in {}.", path.display()))
}
