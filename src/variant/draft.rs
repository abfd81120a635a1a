//! A variant's files, read and merged, and the choices that turn them into a variant.

use std::path::Path;

use super::diagnostic::{Diagnostic, Faults, Severity};
use super::document::answered::{Overruled, Stakes};
use super::document::files::{Loader, Opened};
use super::document::merge::{self, Attribution};
use super::document::node::{Entry, Node, Table, Value};
use super::document::{readings, set, write};
use super::model::{Reading, Variant};
use super::name::fold;
use super::source::{self, Layout, Source, Span};
use super::{limits, read};

/// The choices that turn a draft into a variant. They apply in this order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choices {
    /// Each reading with its option.
    pub readings: Vec<(String, String)>,
    /// Each key with its value, as typed.
    pub sets: Vec<(String, String)>,
    /// Parts or keys to take out, each by its path.
    pub removals: Vec<Vec<String>>,
}

impl Choices {
    pub fn fixes(&self, reading: &str) -> bool {
        self.readings.iter().any(|(name, _)| fold(name) == fold(reading))
    }
}

/// A variant's files, read and merged, with its readings still open.
pub struct Draft {
    root: Table,
    span: Span,
    readings: Vec<Reading>,
    overruled: Vec<Overruled>,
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
        let overruled = loader.overruled;
        Self::new(loaded, overruled, faults)
    }

    /// Reads a variant that is not on disk. It can extend and read only shipped files.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Faults> {
        Self::of_file(Opened::from_text(name, decoded(name, text)?))
    }

    /// Reads the text as if it were saved at that path.
    pub fn from_edited(path: &str, text: &str) -> Result<Self, Faults> {
        Self::of_file(Opened::at(Path::new(path), Source::new(path, decoded(path, text)?, Layout::Text)))
    }

    fn of_file(file: Opened) -> Result<Self, Faults> {
        let faults = Faults::default();
        let mut loader = Loader::new(&faults);
        let (root, overruled) = (loader.load(&file), loader.overruled);
        Self::new(root.map(|root| (root, file)), overruled, faults)
    }

    fn new(loaded: Option<(Table, Opened)>, overruled: Vec<Overruled>, faults: Faults) -> Result<Self, Faults> {
        let Some((mut root, file)) = loaded else { return Err(faults) };
        let span = Span::new(&file.source, 0..file.source.text.find('\n').unwrap_or(file.source.text.len()));
        if root.get("name").is_none() {
            root.insert(Entry::made("name", Value::Text(file.stem), &span));
        }
        let readings = readings::read(&root, &faults);
        Ok(Self { root, span, readings, overruled, faults })
    }

    /// With their defaults chosen.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// Whether a file has changed a key that this option would leave as it was.
    pub fn is_overruled(&self, reading: &str, option: &str) -> bool {
        self.overruling(reading, option).is_some()
    }

    fn overruling(&self, reading: &str, option: &str) -> Option<&Overruled> {
        self.overruled.iter().find(|it| fold(&it.reading) == fold(reading) && fold(&it.option) == fold(option))
    }

    /// The whole variant as one file, with those of its readings that are still open.
    pub fn to_toml(&self, name: &str) -> String {
        let mut root = self.root.clone();
        root.insert(Entry::made("name", Value::Text(name.into()), &self.span));
        for reading in self.readings.iter().filter(|it| self.is_overruled(&it.name, &it.chosen().label.name)) {
            readings::apply(&mut root, std::slice::from_ref(reading), &Faults::default());
            take_out(&mut root, &["readings", &reading.name]);
        }
        for Overruled { reading, option, .. } in &self.overruled {
            take_out(&mut root, &["readings", reading, "options", option]);
        }
        write::to_toml(&root)
    }

    pub fn resolve(&self, choices: &Choices) -> Result<Variant, Faults> {
        let (mut root, mut chosen, faults) = (self.root.clone(), self.readings.clone(), self.faults.clone());
        for (name, option) in &choices.readings {
            readings::choose(&mut chosen, name, option, &faults);
        }
        readings::apply(&mut root, &chosen, &faults);
        let stakes = Stakes::new(&self.root, &root);
        for (key, value) in &choices.sets {
            set::apply(&mut root, key, value, &faults);
        }
        // No result may name an option that was not played.
        chosen.retain(|reading| {
            let is_asked_for = choices.fixes(&reading.name);
            let (name, option) = (&reading.name, &reading.chosen().label.name);
            let overruled =
                self.overruling(name, option).cloned().or_else(|| stakes.overruled_by_set(&root, name, option));
            let is_answered = overruled.is_some() || (!is_asked_for && stakes.is_given_by(set::SOURCE, &root, name));
            if let Some(overruled) = overruled.filter(|_| is_asked_for) {
                faults.push(cannot_be_played(&overruled));
            }
            !is_answered
        });
        let stakes = Stakes::new(&self.root, &root);
        for path in &choices.removals {
            merge::take_path(&mut root, path, &Attribution::default());
        }
        chosen.retain(|reading| !stakes.has_changed(&root, &reading.name));
        for answered in self.readings.iter().filter(|reading| chosen.iter().all(|it| it.name != reading.name)) {
            take_out(&mut root, &["readings", &answered.name]);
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

fn decoded(name: &str, text: &str) -> Result<String, Faults> {
    source::decode(text.as_bytes()).map_err(|why| Faults::one(None, format!("`{name}` {}", why.problem), why.mend))
}

fn take_out(root: &mut Table, path: &[&str]) {
    let path: Vec<String> = path.iter().map(|key| key.to_string()).collect();
    merge::take_path(root, &path, &Attribution::default());
}

fn cannot_be_played(Overruled { reading, option, key, span }: &Overruled) -> Diagnostic {
    Diagnostic::new(
        Severity::Fault,
        span.as_ref(),
        format!("{reading}={option} cannot be played, since `{key}` has been changed and that reading is about it"),
        format!("leave `{key}` as it was, or do not choose an option for `{reading}`"),
    )
}
