//! `review`.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::console;
use super::options::Threads;
use super::preparing::watched;
use super::status::Status;
use crate::archive::save_page;
use crate::by_hand::{Review, SavedGame, review_page, review_words};
use crate::error::Error;
use crate::players::{Family, Pairing, Player};
use crate::report::terminal::printable;
use crate::sim::Case;
use crate::solve::Bytes;
use crate::study::{Kind, prepare};

#[derive(clap::Args)]
pub struct Arguments {
    /// A game that `liubo play` or the workbench saved
    file: PathBuf,
    /// Who judges the chances: learned, learned:EFFORT or perfect [default: such a player of the game, or else learned]
    #[arg(long, value_name = "PLAYER", value_parser = judge)]
    judge: Option<Player>,
    /// Write a page, with a chart and the worst mistakes on the board
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The most memory for solving, as `perfect` does [default: 4G]
    #[arg(long, value_name = "AMOUNT")]
    memory: Option<Bytes>,
    #[command(flatten)]
    threads: Threads,
}

fn judge(name: &str) -> Result<Player, String> {
    let player =
        Some(name.parse::<Player>()?).filter(|player| matches!(player.family, Family::Learned | Family::Perfect));
    player.ok_or_else(|| "only learned and perfect can tell chances".into())
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let saved = SavedGame::read(&arguments.file)?;
    let setup = Arc::new(saved.setup()?);
    let game = saved.take_up(&setup)?;
    let judge = arguments.judge.or(game.record.seating.judge()).unwrap_or(Player::LEARNED);
    let needs = [Case::new(Arc::clone(&setup), Pairing::both(judge), None)];
    arguments.threads.start()?;
    watched(&AtomicBool::new(false), |watch| prepare(&needs, Kind::Run, arguments.memory, watch))?;
    let review = Review::of(&game, judge)?;
    let Some(path) = &arguments.html else { return console::print(&printable(&review_words::text(&game, &review))) };
    save_page(path, &review_page::page(&game, &review))?;
    console::print(&format!("Open {} to read the review.", path.display()))
}
