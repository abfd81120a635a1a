//! The variants and data files that are built into the binary.

use include_dir::{Dir, include_dir};

use super::name::fold;

static VARIANTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/variants");
static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Follows the name of a shipped file in messages.
pub const BUILT_IN: &str = " (built in)";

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

/// A file by its path, which begins `data/`.
pub fn data(path: &str) -> Option<&'static [u8]> {
    Some(DATA.get_file(path.to_lowercase().strip_prefix("data/")?)?.contents())
}

pub fn data_paths() -> Vec<String> {
    let files = DATA.dirs().flat_map(Dir::files);
    files.map(|file| format!("data/{}", file.path().display()).replace('\\', "/")).collect()
}
