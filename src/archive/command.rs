//! The command that plays a run's games again.

use super::manifest::Manifest;
use crate::report::Provenance;

impl Manifest {
    pub fn provenance(&self) -> Provenance {
        let words: Vec<String> = self.command_words().iter().map(|word| quoted(word)).collect();
        Provenance { program_version: self.program_version.clone(), command: words.join(" ") }
    }

    fn command_words(&self) -> Vec<String> {
        let mut words = vec!["liubo".into(), self.command.name().into()];
        let mut typed = self.arguments.iter();
        while let Some(word) = typed.next() {
            if word == "--players" {
                typed.next();
            } else {
                words.push(word.clone());
            }
        }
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
        for [a, b] in self.cases.iter().map(|case| &case.players) {
            let pairing = if a == b { a.clone() } else { format!("{a},{b}") };
            if !pairings.contains(&pairing) {
                pairings.push(pairing);
            }
        }
        pairings
    }
}

fn quoted(word: &str) -> String {
    let is_plain =
        !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "-_.,:=/".contains(letter));
    if is_plain {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}
