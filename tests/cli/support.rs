//! A scratch folder to run `liubo` in, and readers for what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_liubo");
/// A short run whose games never change.
pub const QUICK: &str = "--players random --seed 7 --games 200";

/// A small game, so that its trial and its games take no time.
pub const RACE: &str = r#"
[board]
points = "1..12"

[throw]
sticks = 4
scores = { 0 = 5, 1 = 1, 2 = 2, 3 = 3, 4 = 4 }

[pieces.runner]
count = 2
track = "1..12"
at_end = "bears off"

[rules.capture]
when = "runner lands on opposing runner"
do = ["send it to hand"]

[wins.all-home]
if = ["my runners in play = 0"]
"#;

pub type Row = BTreeMap<String, String>;
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The name and text of each file in `variants`.
pub fn shipped() -> BTreeMap<String, String> {
    let paths = fs::read_dir(in_repository("variants")).unwrap().map(|entry| entry.unwrap().path());
    let all: BTreeMap<String, String> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "toml"))
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(&path).unwrap()))
        .collect();
    assert!(all.len() >= 12);
    all
}

/// Splits at spaces, but not between single quotes, or in a word that begins with a double quote.
pub fn words(line: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let (word, after) = match first {
            '\'' | '"' => rest[1..].split_once(first).unwrap(),
            _ => {
                rest.split_at(rest.find(|letter: char| letter.is_whitespace() || letter == '\'').unwrap_or(rest.len()))
            }
        };
        words.push(word);
        rest = after.trim_start();
    }
    words
}

/// Undoes the wrapping of lines.
pub fn flowed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(flowed(text).contains(phrase), "`{phrase}` is not in:\n{text}");
}

#[track_caller]
pub fn assert_same(one: &Files, other: &Files) {
    assert_eq!(one.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
    for (name, bytes) in one {
        assert!(*bytes == other[name], "{name} differs");
    }
}

#[track_caller]
pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is not a number in {row:?}"))
}

#[track_caller]
pub fn find<'a>(rows: &'a [Row], column: &str, value: &str) -> &'a Row {
    rows.iter().find(|row| row[column] == value).unwrap_or_else(|| panic!("no row has {column} = {value:?}: {rows:?}"))
}

pub fn of_case(rows: Vec<Row>, case: usize) -> Vec<Row> {
    rows.into_iter().filter(|row| row["case"] == case.to_string()).collect()
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let outcome = Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) };
        assert!(!outcome.err.contains("panicked"), "{}", outcome.err);
        outcome
    }
}

/// A folder that holds only `race.toml`, and is deleted afterwards.
pub struct Desk {
    folder: tempfile::TempDir,
    /// Its own, and at first empty.
    pub cache: tempfile::TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self { folder: tempfile::tempdir().unwrap(), cache: tempfile::tempdir().unwrap() };
        desk.write("race.toml", RACE);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The cache's files.
    pub fn cached(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(fs::read_dir(self.cache.path()).unwrap().map(|entry| entry.unwrap().path()));
        paths.sort();
        paths
    }

    pub fn empty_the_cache(&self) {
        self.cached().iter().for_each(|path| fs::remove_file(path).unwrap());
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "`{old}` is not in {name}");
        self.write(name, &text.replacen(old, new, 1));
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_remove("CLICOLOR_FORCE").env("LIUBO_CACHE", self.cache.path());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(words(line));
        command
    }

    #[track_caller]
    pub fn exits(&self, status: i32, line: &str) -> Outcome {
        let outcome = Outcome::from(self.command(line).output().unwrap());
        assert_eq!(outcome.status, Some(status), "liubo {line}\n{}{}", outcome.out, outcome.err);
        outcome
    }

    /// With some of the mishaps of `src/archive/fail_point.rs`, which only a debug build has.
    #[cfg(debug_assertions)]
    pub fn failing(&self, mishaps: &str, line: &str) -> Outcome {
        self.command(line).env("LIUBO_FAIL", mishaps).output().unwrap().into()
    }

    /// Writes what `files` read.
    pub fn put(&self, folder: &str, files: &Files) {
        for (name, bytes) in files {
            let path = self.path(folder).join(name);
            if name.ends_with('/') {
                fs::create_dir_all(path).unwrap();
            } else {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, bytes).unwrap();
            }
        }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Outcome {
        self.exits(0, line)
    }

    /// Requires exit 2, a message with each phrase, and no change to any file or folder.
    #[track_caller]
    pub fn refuses(&self, line: &str, phrases: &[&str]) {
        let before = self.files("");
        let outcome = self.exits(2, line);
        phrases.iter().for_each(|phrase| assert_says(&outcome.err, phrase));
        assert_eq!(outcome.out, "");
        assert_same(&before, &self.files(""));
    }

    /// Everything under a folder. A folder's name ends in `/`.
    pub fn files(&self, folder: &str) -> Files {
        let mut files = Files::new();
        for entry in fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                let inside = self.files(Path::new(folder).join(&name).to_str().unwrap());
                files.extend(inside.into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
                files.insert(format!("{name}/"), Vec::new());
            } else {
                files.insert(name, fs::read(entry.path()).unwrap());
            }
        }
        files
    }

    pub fn tables(&self, folder: &str) -> Files {
        let tables: Files = self.files(folder).into_iter().filter(|(name, _)| name.ends_with(".csv")).collect();
        assert!(tables.contains_key("summary.csv"));
        tables
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> String {
        self.read(name).trim_start_matches('\u{feff}').lines().next().unwrap().into()
    }

    #[track_caller]
    pub fn rows(&self, name: &str) -> Vec<Row> {
        let separator = if self.header(name).starts_with("case;") { b';' } else { b',' };
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_path(self.path(name)).unwrap();
        reader.deserialize().map(Result::unwrap).collect()
    }

    #[track_caller]
    pub fn manifest(&self, folder: &str) -> toml::Table {
        self.read(&format!("{folder}/run.toml")).parse().unwrap()
    }

    /// Stands for the games that a folder holds.
    #[track_caller]
    pub fn digest(&self, folder: &str) -> String {
        self.manifest(folder)["digest"].as_str().unwrap().into()
    }

    #[track_caller]
    pub fn replay(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("replay {arguments} --json")).out).unwrap()
    }

    /// Requires `replay` to tell the game of a row of `games.csv`, in words and in JSON.
    #[track_caller]
    pub fn assert_replays(&self, folder: &str, row: &Row) {
        let arguments = format!("{folder} --case {} --game {}", row["case"], row["game"]);
        let (game, text) = (self.replay(&arguments), self.ok(&format!("replay {arguments}")).out);
        for column in ["game", "turns", "moves", "first_mover", "player_a_seat", "winner", "condition"] {
            let told = match &game[column] {
                serde_json::Value::Null => String::new(),
                serde_json::Value::String(text) => text.clone(),
                number => number.to_string(),
            };
            assert_eq!(told, row[column], "{column} of {arguments}");
        }
        let steps = game["steps"].as_array().unwrap();
        let moves: Vec<_> = steps.iter().filter(|step| step.get("move").is_some()).collect();
        assert_eq!(moves.len().to_string(), row["moves"]);
        assert_eq!(steps.iter().filter(|step| step["throw"]["again"] == false).count().to_string(), row["turns"]);
        for step in moves {
            assert!(step["legal_moves"].as_array().unwrap().contains(&step["move"]));
            assert!(step["position"]["pieces"].is_array());
        }
        let end = text.lines().last().unwrap().to_lowercase();
        for phrase in [&row["winner"], &row["condition"], &format!("after {} turn", row["turns"])] {
            assert_says(&end, phrase);
        }
    }
}
