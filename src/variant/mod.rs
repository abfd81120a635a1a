//! Bytes to a checked [`Variant`]: decoding, `extends`, readings, phrases, and messages that name the place.

pub mod diagnostic;
mod document;
pub mod limits;
pub mod model;
pub mod name;
mod phrase;
mod read;
pub mod shipped;
pub mod source;
pub mod starter;

use std::path::Path;

use diagnostic::Faults;
use document::files::{Loader, Opened};
use document::merge::{self, Attribution};
use document::node::{Entry, Node, Table, Value};
use document::{readings, set, write};
use model::{Reading, Variant};
use source::Span;

/// The choices that turn a draft into a variant. They apply in this order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choices {
    /// Each reading with its option.
    pub readings: Vec<(String, String)>,
    /// Each key with its value, as typed.
    pub sets: Vec<(String, String)>,
    /// Parts to take out, each as its section and its name.
    pub removals: Vec<(String, String)>,
}

/// A variant's files, read and merged, with its readings still open.
pub struct Draft {
    root: Table,
    span: Span,
    readings: Vec<Reading>,
    /// What was found so far. It is reported with whatever a later stage finds.
    faults: Faults,
}

impl Draft {
    /// Opens a shipped variant by its name, or a file by its path.
    pub fn open(name: &str) -> Result<Self, Faults> {
        let faults = Faults::default();
        let mut loader = Loader::new(&faults);
        let loaded =
            loader.open_variant(name, Some(Path::new("")), None).and_then(|file| Some((loader.load(&file)?, file)));
        Self::new(loaded, faults)
    }

    /// Reads a variant that is not on disk. It can extend and read only shipped files.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Faults> {
        let text = source::decode(text.as_bytes())
            .map_err(|why| Faults::one(None, format!("`{name}` {}", why.problem), why.mend))?;
        let (faults, file) = (Faults::default(), Opened::from_text(name, text));
        let root = Loader::new(&faults).load(&file);
        Self::new(root.map(|root| (root, file)), faults)
    }

    fn new(loaded: Option<(Table, Opened)>, faults: Faults) -> Result<Self, Faults> {
        let Some((mut root, file)) = loaded else { return Err(faults) };
        let span = Span::new(&file.source, 0..file.source.text.find('\n').unwrap_or(file.source.text.len()));
        if root.get("name").is_none() {
            root.insert(Entry::made("name", Value::Text(file.stem), &span));
        }
        let readings = readings::read(&root, &faults);
        Ok(Self { root, span, readings, faults })
    }

    /// With their defaults chosen.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The whole variant as one file, with its readings still open.
    pub fn to_toml(&self, name: &str) -> String {
        let mut root = self.root.clone();
        root.insert(Entry::made("name", Value::Text(name.into()), &self.span));
        write::to_toml(&root)
    }

    pub fn resolve(&self, choices: &Choices) -> Result<Variant, Faults> {
        let (mut root, mut chosen, faults) = (self.root.clone(), self.readings.clone(), self.faults.clone());
        for (name, option) in &choices.readings {
            readings::choose(&mut chosen, name, option, &faults);
        }
        readings::apply(&mut root, &chosen, &faults);
        for (key, value) in &choices.sets {
            set::apply(&mut root, key, value, &faults);
        }
        for (section, name) in &choices.removals {
            merge::take_path(&mut root, &[section.clone(), name.clone()], &Attribution::default());
        }
        let resolved = write::to_toml(&root);
        if resolved.len() > limits::FILE_BYTES {
            faults.fault(
                &self.span,
                "with all that it extends and reads, this variant is past the limit of 1 MB",
                "shorten its notes or its tables",
            );
        }
        let root = Entry::new("variant", &self.span, Node::new(Value::Table(root), &self.span));
        match read::variant(&root, &faults).filter(|_| !faults.any()) {
            Some(variant) => {
                let changes = choices.sets.iter().map(|(key, value)| format!("{key}={value}")).collect();
                Ok(Variant { readings: chosen, changes, resolved, warnings: faults.sorted(), ..variant })
            }
            None => Err(faults),
        }
    }
}
