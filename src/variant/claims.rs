//! A file of claims: statements about how a game played, each with a figure that tests it.

use std::path::Path;
use std::sync::Arc;

use super::diagnostic::Faults;
use super::document::files::{FORMAT, file_called};
use super::document::node::{Entry, Node, Value};
use super::document::parse;
use super::model::{Condition, Evidence, Label, Variant};
use super::name::fold;
use super::read::fields::{Fields, parts};
use super::source::{self, Layout, Source, Span};
use super::{limits, read, shipped};

const BUILT_IN: &str = "liubo";
const KEYS: [&str; 7] = ["says", "figure", "ever", "at_least", "at_most", "bounds_evidence", "variants"];

#[derive(Debug, Clone)]
pub struct Claims {
    /// The file as it was read.
    pub text: String,
    pub is_built_in: bool,
    pub caveat: Option<String>,
    /// In the order of their names.
    pub all: Vec<Claim>,
}

#[derive(Debug, Clone)]
pub struct Claim {
    /// Its evidence is that of the statement.
    pub label: Label,
    pub says: Option<String>,
    pub subject: Subject,
    pub at_least: Option<f64>,
    pub at_most: Option<f64>,
    /// Of the bounds, and of the choice of figure.
    pub bounds_evidence: Option<Evidence>,
    /// The variants that it is about. Empty for all.
    pub variants: Vec<(String, Span)>,
}

#[derive(Debug, Clone)]
pub enum Subject {
    /// By its name, which is looked up once the games are known.
    Figure(String, Span),
    Ever(Ever),
}

/// Conditions, whose words each variant reads for itself.
#[derive(Debug, Clone)]
pub struct Ever(Node);

impl Ever {
    pub fn conditions_in(&self, variant: &Variant) -> Result<Vec<Condition>, Faults> {
        read::conditions_in(variant, &self.0)
    }

    pub fn phrases(&self) -> Vec<&str> {
        self.0.items().iter().filter_map(Node::as_text).collect()
    }
}

impl Claims {
    /// Opens the built-in claims by their name, or a file by its path.
    pub fn open(name: &str, faults: &Faults) -> Option<Self> {
        if fold(name) == BUILT_IN && !name.contains(['/', '\\']) {
            let text = String::from_utf8_lossy(shipped::data("data/claims/liubo.toml").unwrap_or_default());
            let claims = Self::from_text(&format!("{BUILT_IN}.toml{}", shipped::BUILT_IN), &text, faults)?;
            return Some(Self { is_built_in: true, ..claims });
        }
        let Some(path) = file_called(name, Path::new("")) else {
            let mend = format!("give the path of a .toml file, or `{BUILT_IN}` for the built-in claims");
            return faults.fail(&Span::of_text("--claims", name), format!("there is no file called `{name}`"), mend);
        };
        let name = path.display().to_string();
        let decoded = source::read_file(&path, limits::FILE_BYTES);
        let decoded = decoded.and_then(|bytes| source::decode_or_guess(&bytes, ""));
        let decoded = decoded.map_err(|why| why.report(&name, None, faults)).ok()?;
        Self::read(&decoded.into_source(&name, Layout::Text, faults), faults)
    }

    pub fn from_text(name: &str, text: &str, faults: &Faults) -> Option<Self> {
        Self::read(&Source::new(name, text, Layout::Text), faults)
    }

    fn read(source: &Arc<Source>, faults: &Faults) -> Option<Self> {
        let (before, mut root) = (faults.count(), parse::parse(source, faults)?);
        if let Some(format) = root.take("format").filter(|format| format.node.as_whole() != Some(FORMAT)) {
            let mend = format!("write format = {FORMAT}, or install the release that wrote the file");
            return faults.fail(&format.node.span, format!("this release reads only format {FORMAT}"), mend);
        }
        let span = Span::new(source, 0..source.text.find('\n').unwrap_or(source.text.len()));
        let root = Entry::new("claims", &span, Node::new(Value::Table(root), &span));
        let fields = Fields::open(&root, "a file of claims", &["claims", "name", "description", "caveat"], faults)?;
        let entries = parts(fields.get("claims"), "claims", limits::CLAIMS, faults);
        if entries.is_empty() && faults.count() == before {
            fields.fault("this file has no claims", "give each a heading such as [claims.NAME]");
        }
        let all = entries.into_iter().filter_map(|entry| read_claim(entry, faults)).collect();
        let claims = Self { text: source.text.clone(), is_built_in: false, caveat: fields.text("caveat"), all };
        (faults.count() == before).then_some(claims)
    }
}

fn read_claim(entry: &Entry, faults: &Faults) -> Option<Claim> {
    let fields = Fields::open(entry, &format!("the claim `{}`", entry.key), &KEYS, faults)?;
    let (label, (at_least, at_most)) = (fields.label(), read_bounds(&fields));
    let subject = match (fields.get("figure"), fields.get("ever")) {
        (Some(figure), None) => Subject::Figure(figure.name(faults)?, figure.span.clone()),
        (None, Some(ever)) if !ever.items().is_empty() => Subject::Ever(Ever(ever.clone())),
        _ => {
            fields.fault(
                format!("{} needs either `figure` or `ever`", fields.what),
                "write, for example, figure = \"turns_mean\", or ever = [\"owls on the board >= 3\"]",
            );
            return None;
        }
    };
    let names = fields.get("variants").into_iter().flat_map(Node::items);
    Some(Claim {
        says: fields.text("says"),
        bounds_evidence: fields.choice("bounds_evidence", &Evidence::ALL.map(|it| (it.name(), it))),
        variants: names.filter_map(|name| Some((name.name(faults)?, name.span.clone()))).collect(),
        label,
        subject,
        at_least,
        at_most,
    })
}

fn read_bounds(fields: &Fields<'_>) -> (Option<f64>, Option<f64>) {
    let bound = |key: &str| {
        let node = fields.get(key)?;
        let number = node.number(fields.faults)?;
        Some(number)
            .filter(|it| it.is_finite())
            .or_else(|| fields.faults.fail(&node.span, "this should be a number", "for no bound, take this key out"))
    };
    let (at_least, at_most) = (bound("at_least"), bound("at_most"));
    match (fields.get("at_least"), fields.get("at_most"), at_least.zip(at_most)) {
        (None, None, _) => {
            fields.fault(format!("{} has no bounds", fields.what), "add `at_least` or `at_most`, or both");
        }
        (_, Some(node), Some((least, most))) if least > most => {
            fields.faults.fault(
                &node.span,
                "`at_most` is less than `at_least`, so no figure could fit",
                "swap the two",
            );
        }
        _ => {}
    }
    (at_least, at_most)
}
