//! The variants and data files that are built into the binary.

use include_dir::{Dir, include_dir};

use super::name::fold;

static VARIANTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/variants");
static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Follows the name of a shipped file in messages.
pub const BUILT_IN: &str = " (built in)";

/// Games whose rules are known, to set a reconstruction beside.
pub const YARDSTICKS: [&str; 6] = ["backgammon", "chupu", "goose", "royal-ur", "senet", "yut"];

/// These names mean the built-in variant even where a file has the name too, as they did in 0.1.0. Any later name
/// gives way, since it meant the file in that release.
const BEFORE_ANY_FILE: [&str; 12] = [
    "ars-ludorum",
    "born-owl",
    "cazaux",
    "eighteen-sided-die",
    "five-white",
    "free-moves",
    "gu-bo-jing",
    "hexagrams",
    "liubo-lab",
    "owl-throw",
    "royal-ur",
    "small-liubo",
];

/// In alphabetical order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> =
        VARIANTS.files().filter_map(|file| file.path().to_str()?.strip_suffix(".toml")).collect();
    names.sort_unstable();
    names
}

/// The proper spelling of a shipped variant's name, and its file.
pub fn variant(name: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = fold(name);
    let name = names().into_iter().find(|name| fold(name) == wanted)?;
    Some((name, VARIANTS.get_file(format!("{name}.toml"))?.contents()))
}

pub fn variant_unless_shadowed(name: &str, has_a_file: bool) -> Option<(&'static str, &'static [u8])> {
    variant(name).filter(|(name, _)| !has_a_file || BEFORE_ANY_FILE.contains(name))
}

/// A file by its path, which begins `data/`.
pub fn data(path: &str) -> Option<&'static [u8]> {
    Some(DATA.get_file(path.to_lowercase().strip_prefix("data/")?)?.contents())
}

pub fn data_paths() -> Vec<String> {
    let files = DATA.dirs().flat_map(Dir::files);
    files.map(|file| format!("data/{}", file.path().display()).replace('\\', "/")).collect()
}
