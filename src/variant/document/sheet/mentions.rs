//! The names that a variant uses. A row that it speaks of is a real row, however odd its name.

use std::cell::OnceCell;

use super::file::TablePath;
use crate::variant::name::fold;

pub struct Mentions<'a> {
    text: &'a str,
    /// Made only when a table raises a doubt.
    folded: OnceCell<String>,
}

impl<'a> Mentions<'a> {
    pub fn in_text(text: &'a str) -> Self {
        Self { text, folded: OnceCell::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        let folded = self.folded.get_or_init(|| {
            let rules: Vec<&str> = self.text.lines().flat_map(spoken_in).collect();
            format!(" {} ", fold(&rules.join("\n")))
        });
        folded.contains(&format!(" {} ", fold(name)))
    }
}

/// The parts of a line that can name a row. Headings, keys, remarks and the names of files cannot.
fn spoken_in(line: &str) -> impl Iterator<Item = &str> {
    const QUOTES: [char; 2] = ['"', '\''];
    const REMARKS: [&str; 7] = ["name", "source", "note", "description", "caveat", "extends", "file"];
    let (key, value) = line.split_once('=').filter(|(key, _)| !key.contains(QUOTES)).unwrap_or(("", line));
    let last_key = key.rsplit('.').next().unwrap_or_default().trim();
    let is_silent = line.trim_start().starts_with(['#', '[']) || REMARKS.contains(&last_key);
    value.split(QUOTES).filter(move |part| !is_silent && TablePath::new(part).is_none())
}
