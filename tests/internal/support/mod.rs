//! What the tests share. Only `engine` touches the engine, so a change to its API is mended there.

mod chance;
mod engine;
pub mod notation;
mod scene;

pub use chance::Chance;
pub use engine::*;
pub use scene::Scene;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::variant::diagnostic::Faults;
pub use crate::variant::model::Side::{Black, White};
use crate::variant::{Choices, Draft, shipped};

/// Each `key=value` as a pair.
pub fn pairs(items: &[&str]) -> Vec<(String, String)> {
    items.iter().map(|item| item.split_once('=').unwrap()).map(|(key, value)| (key.into(), value.into())).collect()
}

pub fn open(name: &str, choices: &Choices) -> Result<Rules, Faults> {
    Rules::new(Draft::open(name)?.resolve(choices)?)
}

pub fn from_text(text: &str) -> Result<Rules, Faults> {
    Rules::new(Draft::from_text("test.toml", text)?.resolve(&Choices::default())?)
}

#[track_caller]
pub fn accepted(result: Result<Rules, Faults>) -> Rules {
    result.unwrap_or_else(|faults| panic!("the variant was refused:\n{faults}"))
}

/// A name or path, then any readings: `cazaux entry=beyond-start`.
#[track_caller]
pub fn load(spec: &str) -> Rules {
    let words: Vec<&str> = spec.split(' ').collect();
    accepted(open(words[0], &Choices { readings: pairs(&words[1..]), ..Choices::default() }))
}

/// Writes the files into a new folder, and opens the first.
pub fn try_saved(files: &[(&str, &[u8])], choices: &Choices) -> Result<Rules, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let prefix = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
    open(&format!("{prefix}{}", files[0].0), choices).map_err(|faults| faults.to_string().replace(&prefix, ""))
}

#[track_caller]
pub fn saved(files: &[(&str, &[u8])], choices: &Choices) -> Rules {
    try_saved(files, choices).unwrap_or_else(|faults| panic!("the variant was refused:\n{faults}"))
}

pub fn shipped_text(name: &str) -> &'static str {
    std::str::from_utf8(shipped::variant(name).unwrap().1).unwrap()
}

/// Runs a property on the same cases every time.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 2000, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Every shipped variant, as it comes and under each single reading that is not the default.
pub fn every_reading() -> Vec<String> {
    let mut specs = Vec::new();
    for name in shipped::names() {
        specs.push(name.to_string());
        for reading in Draft::open(name).unwrap().readings() {
            let others = reading.options.iter().skip(1);
            specs.extend(others.map(|option| format!("{name} {}={}", reading.name, option.label.name)));
        }
    }
    specs
}
