//! Faults and warnings, each with its place and its mend.

use std::cell::RefCell;
use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::name::fold;
use super::source::Span;

/// Past this many, further messages are only counted.
const MOST_SHOWN: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Fault,
    Warning,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub problem: String,
    pub mend: String,
    pub span: Option<Span>,
}

impl Diagnostic {
    pub fn new(severity: Severity, span: Option<&Span>, problem: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { severity, problem: problem.into(), mend: mend.into(), span: span.cloned() }
    }

    fn place(&self) -> Option<(&str, usize)> {
        self.span.as_ref().map(|span| (span.source.name.as_str(), span.range.start))
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.place() == other.place() && self.problem == other.problem
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Fault => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(&self.problem));
        if let Some(span) = &self.span {
            let snippet = Snippet::source(&span.source.text).path(&span.source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span.range.clone())));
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
    count: std::cell::Cell<usize>,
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

    pub fn push(&self, diagnostic: Diagnostic) {
        let mut kept = self.kept.borrow_mut();
        if kept.iter().any(|earlier| earlier.is_same_as(&diagnostic)) {
            return;
        }
        self.count.set(self.count.get() + usize::from(diagnostic.severity == Severity::Fault));
        if kept.iter().filter(|earlier| earlier.severity == diagnostic.severity).count() < MOST_SHOWN {
            kept.push(diagnostic);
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
        for fault in self.kept.borrow_mut().iter_mut().filter(|message| message.severity == Severity::Fault) {
            fault.problem = format!("{setting}, {}", fault.problem);
        }
        self
    }

    pub fn only_faults(&self) -> Vec<Diagnostic> {
        self.sorted().into_iter().filter(|message| message.severity == Severity::Fault).collect()
    }

    pub fn warnings(&self) -> usize {
        self.kept.borrow().iter().filter(|message| message.severity == Severity::Warning).count()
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
        }
        Ok(())
    }
}

/// The known name that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = fold(&wrong.chars().take(super::limits::NAME_CHARS).collect::<String>());
    let allowed = (wrong.chars().count() / 3).max(1);
    let distance = |name: &str| {
        let name = fold(name);
        let is_shortened = wrong.len() >= 3 && name.starts_with(&wrong);
        let distance = strsim::osa_distance(&wrong, &name);
        if is_shortened { distance.min(allowed) } else { distance }
    };
    let short = known.into_iter().filter(|name| name.len() <= 4 * super::limits::NAME_CHARS);
    short
        .map(|name| (distance(name), name))
        .filter(|(far, _)| *far <= allowed)
        .min_by_key(|(far, _)| *far)
        .map(|(_, name)| name)
}

/// Names the nearest known name, or else lists them.
pub fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(wrong, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "there are none to choose from, so take this out".into(),
        None => format!("choose from {}", quoted_list(&known)),
    }
}

pub fn quoted_list(names: &[&str]) -> String {
    const MOST: usize = 24;
    let list: Vec<String> = names.iter().take(MOST).map(|name| format!("`{name}`")).collect();
    list.join(", ") + if names.len() > MOST { ", …" } else { "" }
}
