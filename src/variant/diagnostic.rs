//! Faults, warnings and notes, each with its place and its mend.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::source::Span;
use super::suggestion::suggest;

/// Of each severity.
const MOST_SHOWN: usize = 40;
/// The characters of a workbook's cell or row that a message shows.
const MOST_QUOTED: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Fault,
    Warning,
    /// Says what was guessed, or left out, in reading a file.
    Note,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub problem: String,
    pub mend: String,
    pub span: Option<Span>,
    /// The other places in a table of which the same can be said, in bytes.
    pub repeats: BTreeSet<usize>,
}

impl Diagnostic {
    pub fn new(severity: Severity, span: Option<&Span>, problem: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { severity, problem: problem.into(), mend: mend.into(), span: span.cloned(), repeats: BTreeSet::new() }
    }

    fn place(&self) -> Option<(&str, usize)> {
        self.span.as_ref().map(|span| (span.source.name.as_str(), span.range.start))
    }

    pub fn place_within(&mut self, setting: &str) {
        self.problem = format!("{setting}, {}", self.problem);
    }

    /// Whether it says the same of the same place, but for any figures and examples.
    pub fn is_like(&self, other: &Self) -> bool {
        self.place() == other.place() && self.mend == other.mend && self.severity == other.severity
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.place() == other.place() && self.problem == other.problem
    }

    /// Where `other` says the same of another row of the same table, perhaps with other names.
    fn repeated_by(&self, other: &Self) -> Option<usize> {
        let (here, there) = (self.span.as_ref()?, other.span.as_ref()?);
        let is_same_table = here.source.is_table() && here.source.name == there.source.name;
        let is_alike = || words_round_names(&self.problem).eq(words_round_names(&other.problem));
        let (a, b) = (here.range.start, there.range.start);
        let is_other_row = || here.source.text.get(a.min(b)..a.max(b)).is_some_and(|between| between.contains('\n'));
        let is_repeat = is_same_table && self.severity == other.severity && is_alike() && is_other_row();
        is_repeat.then_some(b)
    }

    fn repeats_in_words(&self) -> Option<String> {
        const MOST: usize = 5;
        let source = &self.span.as_ref().filter(|_| !self.repeats.is_empty())?.source;
        let places: Vec<String> = self.repeats.iter().take(MOST).map(|&at| source.place_of(at)).collect();
        let unlisted = self.repeats.len() - places.len();
        let more = if unlisted > 0 { format!(" and {unlisted} more") } else { String::new() };
        Some(format!("the same goes for {}{more}", places.join(", ")))
    }
}

fn words_round_names(problem: &str) -> impl Iterator<Item = &str> {
    problem.split('`').step_by(2)
}

/// Adds the place, and the text that stands there.
fn with_excerpt<'a>(group: Group<'a>, span: &'a Span) -> Group<'a> {
    let source = &span.source;
    let Some(cell) = source.cell_at(span.range.start) else {
        let snippet = Snippet::source(&source.text).path(&source.name);
        return group.element(snippet.annotation(AnnotationKind::Primary.span(span.range.clone())));
    };
    let mut letters = span.text().chars();
    let shown: String = letters.by_ref().take(MOST_QUOTED).collect();
    let cut = if letters.next().is_some() { "…" } else { "" };
    group
        .element(Origin::path(format!("{}, cell {cell}", source.name)))
        .element(Level::NOTE.no_name().message(format!("it reads: {shown}{cut}")))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Fault => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(&self.problem));
        if let Some(span) = &self.span {
            group = with_excerpt(group, span);
        }
        if let Some(repeats) = self.repeats_in_words() {
            group = group.element(Level::NOTE.message(repeats));
        }
        let group = group.element(Level::HELP.message(&self.mend));
        out.write_str(&Renderer::plain().render(&[group]))
    }
}

/// Collects every message about a variant, so that they can be shown all at once.
#[derive(Debug, Clone, Default)]
pub struct Faults {
    kept: RefCell<Vec<Diagnostic>>,
    /// Faults, whether kept or not.
    count: Cell<usize>,
    has_dropped_a_remark: Cell<bool>,
}

impl Faults {
    pub fn one(span: Option<&Span>, problem: impl Into<String>, mend: impl Into<String>) -> Self {
        let faults = Self::default();
        faults.push(Diagnostic::new(Severity::Fault, span, problem, mend));
        faults
    }

    pub fn fault(&self, span: &Span, problem: impl Into<String>, mend: impl Into<String>) {
        self.push(Diagnostic::new(Severity::Fault, Some(span), problem, mend));
    }

    /// Records a fault, for a caller that then has nothing to return.
    pub fn fail<T>(&self, span: &Span, problem: impl Into<String>, mend: impl Into<String>) -> Option<T> {
        self.fault(span, problem, mend);
        None
    }

    pub fn warn(&self, span: &Span, problem: impl Into<String>, mend: impl Into<String>) {
        self.push(Diagnostic::new(Severity::Warning, Some(span), problem, mend));
    }

    pub fn note(&self, span: &Span, guess: impl Into<String>, mend: impl Into<String>) {
        self.push(Diagnostic::new(Severity::Note, Some(span), guess, mend));
    }

    /// What holds of many rows of a table is said once.
    pub fn push(&self, diagnostic: Diagnostic) {
        let mut kept = self.kept.borrow_mut();
        if kept.iter().any(|earlier| earlier.is_same_as(&diagnostic)) {
            return;
        }
        for earlier in kept.iter_mut() {
            if let Some(place) = earlier.repeated_by(&diagnostic) {
                earlier.repeats.insert(place);
                return;
            }
        }
        self.count.set(self.count.get() + usize::from(diagnostic.severity == Severity::Fault));
        if kept.iter().filter(|earlier| earlier.severity == diagnostic.severity).count() < MOST_SHOWN {
            kept.push(diagnostic);
        } else if diagnostic.severity != Severity::Fault {
            self.has_dropped_a_remark.set(true);
        }
    }

    pub fn count(&self) -> usize {
        self.count.get()
    }

    pub fn any(&self) -> bool {
        self.count() > 0
    }

    /// True once no further fault would be shown, so that a search for its mend would be wasted.
    pub fn is_full(&self) -> bool {
        self.count() >= MOST_SHOWN
    }

    /// Faults first, in the order of their files and lines.
    pub fn sorted(&self) -> Vec<Diagnostic> {
        let mut all = self.kept.borrow().clone();
        all.sort_by(|a, b| (a.severity, a.place()).cmp(&(b.severity, b.place())));
        all
    }

    /// Puts words such as "under the reading x=y" in front of each fault.
    pub fn within(self, setting: &str) -> Self {
        let faults = |message: &&mut Diagnostic| message.severity == Severity::Fault;
        self.kept.borrow_mut().iter_mut().filter(faults).for_each(|fault| fault.place_within(setting));
        self
    }

    pub fn only_faults(&self) -> Vec<Diagnostic> {
        self.sorted().into_iter().filter(|message| message.severity == Severity::Fault).collect()
    }

    pub fn warnings(&self) -> usize {
        self.kept_of(Severity::Warning)
    }

    pub fn notes(&self) -> usize {
        self.kept_of(Severity::Note)
    }

    fn kept_of(&self, severity: Severity) -> usize {
        self.kept.borrow().iter().filter(|message| message.severity == severity).count()
    }

    /// The mend for an unknown name.
    pub fn suggest<'a>(&self, wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
        if self.is_full() { String::new() } else { suggest(wrong, known) }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.sorted().iter().map(ToString::to_string).collect();
        out.write_str(&shown.join("\n\n"))?;
        if self.is_full() {
            write!(out, "\n\nThere may be more faults. Mend these first.")?;
        } else if self.has_dropped_a_remark.get() {
            write!(out, "\n\nThere are more warnings or notes than these. Mend these first.")?;
        }
        Ok(())
    }
}
