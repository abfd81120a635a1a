//! The command that plays a run's games again.

use super::manifest::{CaseEntry, Manifest};
use super::shell::Shell;
use crate::report::words::lists::listed;
use crate::report::{CommandLine, Provenance};
use crate::study::Kind;

impl Manifest {
    pub fn provenance(&self) -> Provenance {
        Provenance { program_version: self.program_version.clone(), commands: command_lines(&self.command_words()) }
    }

    /// The same study with `learned` players, for a terminal on this system.
    pub fn command_with_learned(&self) -> String {
        let mut words = self.words_without_players();
        let players: &[&str] = if self.command == Kind::Skill { &["greedy", "learned"] } else { &["learned"] };
        words.extend(players.iter().flat_map(|player| ["--players", player]).map(String::from));
        for_this_system(&words)
    }

    fn words_without_players(&self) -> Vec<String> {
        let mut words = vec!["liubo".into(), self.command.name().into()];
        let mut typed = self.arguments.iter();
        while let Some(word) = typed.next() {
            if word == "--players" {
                typed.next();
            } else {
                words.push(word.clone());
            }
        }
        words
    }

    pub fn command_words(&self) -> Vec<String> {
        let mut words = self.words_without_players();
        let mut add = |option: &str, value: String| words.extend([option.into(), value]);
        for players in self.versioned_players() {
            add("--players", players);
        }
        add("--games", if self.shard.is_some() { self.games_asked } else { self.games }.to_string());
        add("--seed", self.seed.to_string());
        if let Some(shard) = self.shard {
            add("--shard", format!("{}/{}", shard.index, shard.count));
        }
        words
    }

    /// Each pairing once, as `--players` takes it. The default is named too, so that a reader sees who played.
    fn versioned_players(&self) -> Vec<String> {
        let mut pairings = Vec::new();
        // An audit chooses the other players itself.
        let was_asked_for = |case: &&CaseEntry| self.command != Kind::Audit || case.baseline.is_none();
        for [a, b] in self.cases.iter().filter(was_asked_for).map(|case| &case.players) {
            let pairing = if a == b { a.clone() } else { format!("{a},{b}") };
            if !pairings.contains(&pairing) {
                pairings.push(pairing);
            }
        }
        pairings
    }
}

/// As it is typed in a terminal here.
pub fn for_this_system(words: &[String]) -> String {
    let shell = if cfg!(windows) { Shell::PowerShell5 } else { Shell::Sh };
    shell.line(words).unwrap_or_default()
}

/// A file whose name begins with a hyphen must not pass for an option.
pub fn as_word(name: &str) -> String {
    if name.starts_with('-') { format!("./{name}") } else { name.into() }
}

/// Each different line once, with the shells that it is for.
fn command_lines(words: &[String]) -> Vec<CommandLine> {
    let mut forms: Vec<(String, Vec<Shell>)> = Vec::new();
    for shell in Shell::ALL {
        let Some(line) = shell.line(words) else { continue };
        match forms.iter_mut().find(|(form, _)| *form == line) {
            Some((_, shells)) => shells.push(shell),
            None => forms.push((line, vec![shell])),
        }
    }
    let labelled = |(line, shells): (String, Vec<Shell>)| {
        let names: Vec<&str> = shells.iter().map(|shell| shell.name()).collect();
        CommandLine { shells: (shells != Shell::ALL).then(|| listed(&names, "or")), line }
    };
    forms.into_iter().map(labelled).collect()
}
