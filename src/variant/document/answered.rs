//! Readings that a later file, or `--set`, has answered for itself.
//!
//! A reading is about every key that any of its options changes. An option that leaves such a key alone means "as the
//! reading's own file has it". Once something else has changed the key, that option can no longer be played.

use super::node::{Entry, Table};
use super::readings::touched;
use super::write::inline;
use crate::variant::name::fold;
use crate::variant::source::Span;

/// An option that can no longer be played.
#[derive(Debug, Clone)]
pub struct Overruled {
    pub reading: String,
    pub option: String,
    pub key: String,
    /// Where the key was changed, unless it was taken out.
    pub span: Option<Span>,
}

/// A key that some reading is about, as it stood.
struct Watched {
    reading: String,
    path: Vec<String>,
    value: Option<String>,
    /// The options that leave it alone.
    silent: Vec<String>,
}

/// The keys that a tree's readings are about, before something is laid over it.
pub struct Stakes(Vec<Watched>);

fn parts(table: Option<&Table>) -> impl Iterator<Item = (&str, &Table)> {
    table.into_iter().flat_map(Table::entries).filter_map(|entry| Some((entry.key.as_str(), entry.node.as_table()?)))
}

fn within<'a>(root: &'a Table, path: &[String]) -> Option<&'a Table> {
    path.iter().try_fold(root, |table, key| table.table(key))
}

fn entry_at<'a>(root: &'a Table, path: &[String]) -> Option<&'a Entry> {
    let (last, tables) = path.split_last()?;
    within(root, tables)?.entry(last)
}

/// A part's note, source and evidence change no game.
fn meaning(entry: &Entry) -> String {
    let Some(part) = entry.node.as_table() else { return inline(&entry.node) };
    let keys = part.entries().iter().filter(|it| !["note", "source", "evidence"].contains(&fold(&it.key).as_str()));
    keys.map(|it| format!("{}={{{}}}", fold(&it.key), meaning(it))).collect()
}

fn sets(option: &Table, path: &[String]) -> bool {
    touched(option).iter().any(|(own, _)| path.starts_with(own))
}

impl Watched {
    fn has_changed(&self, root: &Table) -> bool {
        entry_at(root, &self.path).map(meaning) != self.value
    }

    fn overrules(&self, option: &str, root: &Table) -> Overruled {
        Overruled {
            reading: self.reading.clone(),
            option: option.into(),
            key: self.path.join(".").replace(' ', "-"),
            span: entry_at(root, &self.path).map(|entry| entry.node.span.clone()),
        }
    }
}

impl Stakes {
    /// The readings come from `questions`, and the values from `root`.
    pub fn new(questions: &Table, root: &Table) -> Self {
        let mut all: Vec<Watched> = Vec::new();
        for (reading, table) in parts(questions.table("readings")) {
            let options = || parts(table.table("options"));
            let mut paths: Vec<Vec<String>> =
                options().flat_map(|(_, option)| touched(option)).map(|(path, _)| path).collect();
            paths.sort_unstable();
            paths.dedup();
            all.extend(paths.into_iter().map(|path| Watched {
                reading: reading.into(),
                value: entry_at(root, &path).map(meaning),
                silent: options().filter(|(_, option)| !sets(option, &path)).map(|(name, _)| name.into()).collect(),
                path,
            }));
        }
        Self(all)
    }

    /// After a file has been laid over the tree. An option that sets the key itself still has the last word.
    pub fn overruled_by_file(&self, root: &Table) -> Vec<Overruled> {
        let mut overruled = Vec::new();
        // A part that is taken out whole takes with it what the readings said about it.
        let has_its_part = |key: &Watched| {
            within(root, &key.path[..key.path.len().min(2)]).is_some() || entry_at(root, &key.path).is_some()
        };
        for key in self.0.iter().filter(|key| key.has_changed(root) && has_its_part(key)) {
            let options = within(root, &["readings".into(), key.reading.clone(), "options".into()]);
            let is_still_silent =
                |name: &&String| options.and_then(|it| it.table(name)).is_some_and(|it| !sets(it, &key.path));
            overruled.extend(key.silent.iter().filter(is_still_silent).map(|option| key.overrules(option, root)));
        }
        overruled
    }

    /// After `--set`, which comes later than any option. `None` if it has left the reading's keys as they were.
    pub fn overruled_by_set(&self, root: &Table, reading: &str, option: &str) -> Option<Overruled> {
        let changed = self.of(reading).find(|key| key.has_changed(root))?;
        Some(changed.overrules(option, root))
    }

    pub fn has_changed(&self, root: &Table, reading: &str) -> bool {
        self.of(reading).any(|key| key.has_changed(root))
    }

    /// Whether the source of this name has given one of the reading's keys, even with the value that it had.
    pub fn is_given_by(&self, source: &str, root: &Table, reading: &str) -> bool {
        self.of(reading).filter_map(|key| entry_at(root, &key.path)).any(|entry| entry.node.span.source.name == source)
    }

    fn of(&self, reading: &str) -> impl Iterator<Item = &Watched> {
        self.0.iter().filter(move |key| fold(&key.reading) == fold(reading))
    }
}
