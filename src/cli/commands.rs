//! The list of commands, and the way from each to its file.

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::options::{Play, Subject};
use super::status::Status;
use super::{
    check, console, explain, list, merge, new, open, play, replay, reproduce, review, signals, simulate, throws,
    wildcards,
};
use crate::error::Error;
use crate::players::Effort;
use crate::study::{Kind, Request, Variation};
use crate::workbench::errand;

/// Tests reconstructions of Liubo and other lost board games, by simulating them from rule files.
#[derive(Parser)]
#[command(
    name = "liubo",
    version,
    max_term_width = 100,
    after_help = "Example:\n  liubo run cazaux --games 100000 --seed 7"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Simulate games, print a summary, and write a folder of tables and a report
    #[command(after_help = "Example:\n  liubo run cazaux --games 100000 --seed 7")]
    Run(OneVariant),
    /// Play a run or study again from its folder, and say whether its tables agree
    #[command(after_help = "Example:\n  liubo reproduce runs/cazaux-7")]
    Reproduce(reproduce::Arguments),
    /// Tell one game of a run, move by move
    #[command(after_help = "Example:\n  liubo replay runs/cazaux-7 --game 12 --html game-12.html")]
    Replay(replay::Arguments),
    /// Name the variants that are built in
    #[command(after_help = "Example:\n  liubo list")]
    List,
    /// Write a starter file for a variant of your own
    #[command(after_help = "Example:\n  liubo new my-idea.toml --from cazaux")]
    New(new::Arguments),
    /// Report every fault and warning in variant files
    #[command(after_help = "Example:\n  liubo check my-idea.toml")]
    Check(check::Arguments),
    /// Print the rules in plain English, as the program will really play them
    #[command(after_help = "Example:\n  liubo explain cazaux --reading five-stones=literal --html leaflet.html")]
    Explain(explain::Arguments),
    /// Give the exact chance of each throw, or test real throws against them
    #[command(after_help = "Example:\n  liubo throws cazaux --set throw.flat_chance=0.6")]
    Throws(throws::Arguments),
    /// Run variants alike, and report how each differs from the first
    #[command(after_help = "Example:\n  liubo compare cazaux my-idea.toml --players random --players greedy")]
    Compare {
        /// Names of built-in variants, or paths of .toml files: two or more, or a pattern such as *.toml
        #[arg(value_name = "VARIANT", required = true)]
        variants: Vec<String>,
        #[command(flatten)]
        subject: Subject,
        #[command(flatten)]
        play: Play,
    },
    /// Run a variant over a grid of values
    #[command(
        after_help = "Example:\n  liubo sweep cazaux --vary throw.flat_chance=0.4..0.6:0.05 --vary \"pieces.stone.count=6,7\""
    )]
    Sweep {
        #[command(flatten)]
        run: OneVariant,
        /// A key or a reading, with its values: a list, a range such as 3..6, or one with a step such as 0.4..0.6:0.05. Repeats
        #[arg(long, value_name = "KEY=A,B,C", required = true)]
        vary: Vec<Variation>,
    },
    /// Run every combination of a variant's readings, and rank the questions
    #[command(after_help = "Example:\n  liubo readings cazaux --players random --players greedy")]
    Readings(OneVariant),
    /// Take out each rule in turn, to see which ones carry the game
    #[command(after_help = "Example:\n  liubo ablate ars-ludorum --seed 7")]
    Ablate(OneVariant),
    /// Play the players against each other: how often does the better one win?
    ///
    /// Each --players is a rung of the ladder, or a pair to play. By default the rungs are random, greedy and search.
    #[command(after_help = "Example:\n  liubo skill cazaux --games 1000")]
    Skill(OneVariant),
    /// Work out a small variant's exact figures, under perfect and under random play
    ///
    /// It also simulates games of both, for the other tables and the charts.
    #[command(after_help = "Example:\n  liubo solve royal-ur --set pieces.piece.count=2")]
    Solve(OneVariant),
    /// Ask whether a player can be beaten, and whether its figures have settled
    ///
    /// It meets each habit on each optional rule, a stronger player, and a challenger that is trained to beat it.
    #[command(after_help = "Example:\n  liubo audit cazaux --players learned --seed 7")]
    Audit {
        #[command(flatten)]
        run: OneVariant,
        /// The effort of training the challenger, and `learned` if another player is audited [default: 100, or the effort of the audited `learned`]
        #[arg(long, value_name = "N", help_heading = "Games")]
        effort: Option<Effort>,
    },
    /// Test every reading of some variants against claims about how the game played
    #[command(after_help = "Example:\n  liubo fit cazaux holding-owl --claims liubo --players learned --seed 7")]
    Fit(Fit),
    /// Play a game in the terminal, against a program or another person
    #[command(after_help = "Example:\n  liubo play cazaux --players human,learned --save my-game.toml")]
    Play(play::Arguments),
    /// Go through a saved game: the chance of winning, the worst mistakes, and how much was luck
    #[command(after_help = "Example:\n  liubo review my-game.toml --html review.html")]
    Review(review::Arguments),
    /// Open the workbench in a browser, to write rules, play them and simulate them
    #[command(after_help = "Example:\n  liubo open my-idea.toml")]
    Open(open::Arguments),
    /// Join the shards of a run or study
    #[command(after_help = "Example:\n  liubo merge parts/* --out whole")]
    Merge(merge::Arguments),
    /// Print a script that lets your shell complete commands and options
    #[command(after_help = "Example:\n  liubo completions bash > ~/.local/share/bash-completion/completions/liubo")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
struct OneVariant {
    /// The name of a built-in variant, or the path of a .toml file
    variant: String,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    play: Play,
}

#[derive(clap::Args)]
struct Fit {
    /// Names of built-in variants, or paths of .toml files, or a pattern such as *.toml
    #[arg(value_name = "VARIANT", required = true)]
    variants: Vec<String>,
    /// A file of claims, or `liubo` for the built-in statements of the ancient texts
    #[arg(long, value_name = "FILE")]
    claims: String,
    /// A key or a reading to cross with the readings, as in `liubo sweep`. Repeats
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Vec<Variation>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    play: Play,
}

impl Fit {
    fn simulate(self) -> Result<Status, Error> {
        let request = request(Kind::Fit, wildcards::variants(&self.variants)?, &self.subject, &self.play)?;
        simulate::run(Request { claims: Some(self.claims), variations: self.vary, ..request }, &self.play)
    }
}

impl OneVariant {
    fn simulate(self, kind: Kind) -> Result<Status, Error> {
        self.simulate_with(kind, |request| request)
    }

    /// `complete` adds what the command's own options ask for.
    fn simulate_with(self, kind: Kind, complete: impl FnOnce(Request) -> Request) -> Result<Status, Error> {
        simulate::run(complete(request(kind, vec![self.variant], &self.subject, &self.play)?), &self.play)
    }
}

fn request(kind: Kind, variants: Vec<String>, subject: &Subject, play: &Play) -> Result<Request, Error> {
    let request = Request::new(kind, variants, subject.choices()?, play.players.clone());
    Ok(Request {
        is_profiled: play.profile,
        counts_traffic: play.traffic,
        seconds_a_turn: play.seconds_a_turn,
        ..request
    })
}

pub fn main() -> ExitCode {
    let command = Arguments::try_parse().unwrap_or_else(|error| with_quoting_tip(error).exit()).command;
    let status = errand::begin(signals::stop_at_the_end_of_input).and_then(|()| obey(command));
    let status = status.unwrap_or_else(|error| {
        console::remark(&error);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn obey(command: Command) -> Result<Status, Error> {
    match command {
        Command::Run(run) => run.simulate(Kind::Run),
        Command::Sweep { run, vary } => {
            run.simulate_with(Kind::Sweep, |request| Request { variations: vary, ..request })
        }
        Command::Audit { run, effort } => run.simulate_with(Kind::Audit, |request| Request { effort, ..request }),
        Command::Readings(run) => run.simulate(Kind::Readings),
        Command::Ablate(run) => run.simulate(Kind::Ablate),
        Command::Skill(run) => run.simulate(Kind::Skill),
        Command::Solve(run) => run.simulate(Kind::Solve),
        Command::Compare { variants, subject, play } => compare(&variants, &subject, &play),
        Command::Fit(fit) => fit.simulate(),
        Command::Reproduce(arguments) => reproduce::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::List => list::run(),
        Command::New(arguments) => new::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Throws(arguments) => throws::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Open(arguments) => open::run(&arguments),
        Command::Merge(arguments) => merge::run(&arguments),
        Command::Completions { shell } => completions(shell),
    }
}

/// A word too many is most often the rest of a value that the shell has split.
fn with_quoting_tip(mut error: clap::Error) -> clap::Error {
    const TIP: &str = "if it is part of a value with commas or spaces, put the whole value in double quotes, as in \
        --games \"10,000\". Inside them, put any text in single quotes";
    let is_stray_word =
        matches!(error.get(ContextKind::InvalidArg), Some(ContextValue::String(word)) if !word.starts_with('-'));
    if error.kind() == ErrorKind::UnknownArgument && is_stray_word {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![TIP.into()]));
    }
    error
}

fn compare(given: &[String], subject: &Subject, play: &Play) -> Result<Status, Error> {
    let variants = wildcards::variants(given)?;
    if let [only] = variants.as_slice() {
        return Err(Error::new(
            format!("there is nothing to compare `{only}` with"),
            "give two variants or more, or use `liubo run`",
        ));
    }
    simulate::run(request(Kind::Compare, variants, subject, play)?, play)
}

fn completions(shell: clap_complete::Shell) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "liubo", &mut script);
    console::print(&String::from_utf8_lossy(&script))
}
