//! A game in the terminal: what is printed, and what may be typed.

use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::console;
use super::status::Status;
use crate::archive::{as_word, for_this_system, save_document};
use crate::by_hand::{Match, free_name, sketch};
use crate::error::{At, Error};
use crate::report::terminal::{self, printable, wrapped};
use crate::report::transcript::Step;
use crate::report::words::leaflet::meanings;
use crate::variant::name::fold;

const HELP: &str = "Type a move's number. You can also type undo, hint, board, rules, save FILE or quit.";

/// Where a game is saved.
pub struct Keeping {
    /// `None` until there is something to keep.
    pub path: Option<PathBuf>,
    /// Of the file, as it was last read or written.
    pub hash: Option<String>,
}

impl Keeping {
    pub fn save(&mut self, game: &Match<'_>) -> Result<(), Error> {
        let path = self.path.get_or_insert_with(|| free_name(game));
        self.hash = Some(save_document(path, &game.saved()?, self.hash.as_deref())?);
        Ok(())
    }
}

pub struct Dialogue<'a> {
    game: Match<'a>,
    keeping: Keeping,
    steps_told: usize,
    /// A rule is explained when it first comes into play.
    unexplained: Vec<(&'a str, String)>,
}

/// What follows a line of input.
enum Next {
    ShowTheGame,
    AskAgain,
    Stop,
}

fn say(text: &str) -> Result<Next, Error> {
    console::print(&printable(text)).map(|_| Next::AskAgain)
}

impl<'a> Dialogue<'a> {
    pub fn new(game: Match<'a>, keeping: Keeping) -> Self {
        Self { steps_told: 0, unexplained: meanings(game.setup.variant()), game, keeping }
    }

    pub fn hold(mut self) -> Result<Status, Error> {
        say(&wrapped(&format!("{}. {}", self.game.title(), self.game.grounds()), "", ""))?;
        say(&wrapped(HELP, "", ""))?;
        let (mut input, mut next) = (std::io::stdin().lock(), Next::ShowTheGame);
        loop {
            if matches!(next, Next::ShowTheGame) {
                self.game.let_programs_move(&AtomicBool::new(false))?;
                self.keep();
                self.show()?;
            }
            let mut line = Vec::new();
            let is_over = self.game.result().is_some() || matches!(next, Next::Stop);
            if is_over || input.read_until(b'\n', &mut line).reading("standard input".as_ref())? == 0 {
                return self.take_leave();
            }
            next = self.obey(String::from_utf8_lossy(&line).trim())?;
        }
    }

    /// The game goes on if it cannot be saved, since `save` may still find it a place.
    fn keep(&mut self) {
        if self.keeping.path.is_none() && !self.game.can_undo() && self.game.result().is_none() {
            return;
        }
        if let Err(error) = self.keeping.save(&self.game) {
            self.keeping = Keeping { path: None, hash: None };
            console::remarks(&Vec::from_iter(error.into_warnings("the game goes to a new file under games")));
            if let Err(error) = self.keeping.save(&self.game) {
                self.keeping.path = None;
                console::remarks(&Vec::from_iter(error.into_warnings("the game is not saved")));
            }
        }
    }

    fn take_leave(self) -> Result<Status, Error> {
        let Some(path) = &self.keeping.path else { return Ok(Status::Done) };
        let command = if self.game.result().is_some() { "review" } else { "play" };
        let line = for_this_system(&["liubo".into(), command.into(), as_word(&path.display().to_string())]);
        console::print(&printable(&format!("The game is saved. Next: {line}")))
    }

    fn show(&mut self) -> Result<Next, Error> {
        let mut lines = Vec::new();
        for step in &self.game.steps()[self.steps_told..] {
            lines.extend(told(step, &mut self.unexplained));
        }
        let is_a_new_turn = self.game.steps().last().is_some_and(|step| step.throw.is_some());
        self.steps_told = self.game.steps().len();
        lines.push(self.position(is_a_new_turn && std::io::stdout().is_terminal()));
        lines.push(self.game.result().unwrap_or_else(|| self.offers()));
        say(&lines.join("\n"))
    }

    fn position(&self, is_drawn: bool) -> String {
        let (variant, position) = (self.game.setup.variant(), self.game.snapshot());
        let drawing = is_drawn.then(|| sketch::drawn(variant, &position)).flatten().unwrap_or_default();
        let words = sketch::in_words(variant, &position).into_iter().map(|line| wrapped(&line, "  ", "    "));
        format!("\n{}\n", drawing.into_iter().chain(words).collect::<Vec<_>>().join("\n"))
    }

    fn offers(&self) -> String {
        let lines = self
            .game
            .offers()
            .into_iter()
            .zip(1..)
            .map(|(told, nth)| wrapped(&told.in_words(), &format!("{nth:>3}. "), "     "));
        let heading = format!("{} to move:", self.game.position().mover.title());
        [heading].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }

    fn obey(&mut self, line: &str) -> Result<Next, Error> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, moves) = (fold(word.trim_end_matches('.')), self.game.moves().len());
        let number = if line.is_empty() && moves == 1 { Some(1) } else { word.parse::<usize>().ok() };
        match (word.as_str(), number.filter(|number| (1..=moves).contains(number) && rest.is_empty())) {
            (_, Some(number)) => self.game.choose(number - 1).map(|()| Next::ShowTheGame),
            ("u" | "undo", _) if !self.game.can_undo() => say("There is no move of yours to undo."),
            ("u" | "undo", _) => {
                self.game.undo()?;
                self.steps_told = self.game.steps().iter().rposition(|step| step.throw.is_some()).unwrap_or(0);
                say("Your last move is undone. The throws stay as they were.").map(|_| Next::ShowTheGame)
            }
            ("h" | "hint", _) => say(&wrapped(&self.game.hint().map(|hint| hint.words).unwrap_or_default(), "", "")),
            ("b" | "board", _) => say(&format!("{}\n{}", self.position(true), self.offers())),
            ("r" | "rules", _) => {
                console::print(&terminal::explain(self.game.setup.variant(), false)).and_then(|_| say(&self.offers()))
            }
            ("s" | "save", _) => self.save_as(rest.trim().trim_matches('"')),
            ("q" | "quit" | "exit", _) => Ok(Next::Stop),
            ("?" | "help", _) => say(&wrapped(HELP, "", "")),
            _ => say(&wrapped(&format!("That is not a number from 1 to {moves}. {HELP}"), "", "")),
        }
    }

    fn save_as(&mut self, name: &str) -> Result<Next, Error> {
        let path = if name.is_empty() { self.keeping.path.clone() } else { Some(name.into()) };
        let mut keeping = Keeping { hash: self.keeping.hash.clone().filter(|_| path == self.keeping.path), path };
        if let Err(error) = keeping.save(&self.game) {
            console::remark(&error);
            return Ok(Next::AskAgain);
        }
        self.keeping = keeping;
        say(&format!(
            "Saved in {}, and kept there after every move.",
            self.keeping.path.clone().unwrap_or_default().display()
        ))
    }
}

fn told(step: &Step, unexplained: &mut Vec<(&str, String)>) -> Vec<String> {
    let rules = if step.rules.is_empty() { String::new() } else { format!("  [{}]", step.rules.join(", ")) };
    let opening = if step.throw.as_ref().is_some_and(|throw| !throw.again) {
        format!("Turn {}. ", step.turn)
    } else {
        "  ".into()
    };
    let new = unexplained.extract_if(.., |(name, _)| step.rules.iter().any(|rule| rule == name));
    let meanings = new.map(|(name, meaning)| wrapped(&format!("{name}: {meaning}"), "    ", "      "));
    [wrapped(&format!("{}{rules}", step.text), &opening, "    ")].into_iter().chain(meanings).collect()
}
