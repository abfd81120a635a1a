//! The folder that the workbench was started in, and what it holds.

use std::path::{Component, Path, PathBuf};

use serde_json::{Value, json};

use crate::by_hand::SavedGame;
use crate::error::{At, Error};
use crate::variant::name::natural_key;
use crate::variant::shipped::{self, YARDSTICKS};
use crate::variant::source::{self, fence};
use crate::variant::{Choices, Draft};

/// Edits that are not yet saved.
pub const DRAFTS: &str = ".liubo-drafts";
const MOST_LISTED: usize = 500;

pub struct Folder {
    path: &'static Path,
    /// What the command named.
    first: Value,
    built_in: Vec<Value>,
}

/// A path from a request. It must lead down from the folder, and stay there through any link.
pub fn inside(name: &str) -> Result<&Path, Error> {
    let path = Path::new(name);
    let leads_down = !name.is_empty() && path.components().all(|part| matches!(part, Component::Normal(_)));
    if leads_down && fence::allows(path) {
        return Ok(path);
    }
    let problem = format!("`{name}` is not a name inside the folder where the workbench was started");
    Err(Error::new(problem, "give a plain name, such as my-idea.toml"))
}

/// The same, for a variant or a saved game.
pub fn toml_inside(name: &str) -> Result<&Path, Error> {
    let path = inside(name)?;
    let is_hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    if is_hidden || !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
        return Err(Error::new(
            format!("`{name}` is not the name of a .toml file"),
            "give a name such as my-idea.toml",
        ));
    }
    Ok(path)
}

/// As the page spells a path.
pub fn spelt(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// What is directly in a folder, in natural order.
pub fn entries(folder: &str) -> Vec<PathBuf> {
    let listing =
        Some(Path::new(".").join(folder)).filter(|path| fence::allows(path)).and_then(|path| path.read_dir().ok());
    let paths = listing.into_iter().flatten().flatten().map(|entry| Path::new(folder).join(entry.file_name()));
    let mut paths: Vec<PathBuf> = paths.filter(|path| fence::allows(path)).collect();
    paths.sort_by_cached_key(|path| natural_key(&spelt(path)));
    paths
}

fn has_claims(path: &Path) -> bool {
    let text = source::read_file(path, 20_000).unwrap_or_default();
    String::from_utf8_lossy(&text).lines().any(|line| line.trim_start_matches(['[', ' ']).starts_with("claims."))
}

impl Folder {
    pub fn here(first: Option<&str>) -> Result<Self, Error> {
        let path = fence::put_up().reading(".".as_ref())?;
        let described = |name: &str| {
            let description = Draft::open(name).and_then(|it| it.resolve(&Choices::default()));
            json!({ "name": name, "description": description.map(|it| it.description).unwrap_or_default(), "isYardstick": YARDSTICKS.contains(&name) })
        };
        let first = first.map(|name| first_to_open(path, name)).transpose()?.unwrap_or_default();
        Ok(Self { path, first, built_in: shipped::names().into_iter().map(described).collect() })
    }

    pub fn contents(&self) -> Value {
        let files = ["", "games"]
            .into_iter()
            .flat_map(entries)
            .filter(|path| path.is_file() && toml_inside(&spelt(path)).is_ok());
        let (games, others): (Vec<PathBuf>, Vec<_>) = files.take(MOST_LISTED).partition(|path| SavedGame::is_at(path));
        let (claims, variants): (Vec<PathBuf>, Vec<_>) = others.into_iter().partition(|path| has_claims(path));
        let [games, claims, variants] =
            [games, claims, variants].map(|paths| Vec::from_iter(paths.iter().map(|it| spelt(it))));
        let name_in = |path: &PathBuf| {
            Some(serde_json::from_slice::<Value>(&std::fs::read(path).ok()?).ok()?.get("name")?.clone())
        };
        let drafts: Vec<Value> = entries(DRAFTS).iter().filter_map(name_in).collect();
        json!({
            "path": self.path.display().to_string(), "first": self.first, "builtIn": self.built_in,
            "variants": variants, "drafts": drafts, "games": games, "claims": claims,
        })
    }
}

fn first_to_open(folder: &Path, name: &str) -> Result<Value, Error> {
    let file = [name.into(), format!("{name}.toml")].map(PathBuf::from).into_iter().find(|path| path.is_file());
    if let Some((name, _)) = shipped::variant_unless_shadowed(name, file.is_some()) {
        return Ok(json!({ "builtIn": name }));
    }
    let file = file.ok_or_else(|| {
        Error::new(format!("there is no variant or file called `{name}`"), "check the name, or leave it out")
    })?;
    let whole = file.canonicalize().reading(&file)?;
    let Ok(path) = whole.strip_prefix(folder) else {
        return Err(Error::new(
            format!("`{name}` is outside this folder"),
            "start the workbench in the folder that holds it",
        ));
    };
    toml_inside(&spelt(path))?;
    Ok(if SavedGame::is_at(path) { json!({ "game": spelt(path) }) } else { json!({ "variant": spelt(path) }) })
}
