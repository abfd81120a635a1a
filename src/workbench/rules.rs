//! What stands beside the editor: the faults, the board, and the rules in plain English.

use serde::Deserialize;
use serde_json::{Value, json};

use super::folder::toml_inside;
use super::menus;
use crate::report::{pages, terminal};
use crate::sim::Setup;
use crate::study::examine;
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::model::Reading;
use crate::variant::name::fold;
use crate::variant::{Choices, Draft};

/// The rules that the page is working on.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    /// It stands in for a new document that has not been edited.
    built_in: Option<String>,
    name: String,
    text: String,
    readings: Vec<(String, String)>,
}

impl Subject {
    fn draft(&self) -> Result<Draft, Faults> {
        toml_inside(&self.name)?;
        self.built_in.as_deref().map_or_else(|| Draft::from_edited(&self.name, &self.text), Draft::open)
    }

    /// An edit may have taken away a reading that was picked.
    fn choices(&self, draft: &Draft) -> Choices {
        let exists = |(name, option): &&(String, String)| {
            let reading = draft.readings().iter().find(|reading| fold(&reading.name) == fold(name));
            reading.is_some_and(|reading| reading.options.iter().any(|it| fold(&it.label.name) == fold(option)))
        };
        Choices { readings: self.readings.iter().filter(exists).cloned().collect(), ..Choices::default() }
    }

    pub fn set_up(&self) -> Result<Setup, Faults> {
        let draft = self.draft()?;
        Setup::new(draft.resolve(&self.choices(&draft))?)
    }

    fn messages(&self, all: &[Diagnostic]) -> Vec<Value> {
        all.iter().map(|message| self.message(message)).collect()
    }

    /// Its range is in the units that a browser counts text in.
    fn message(&self, message: &Diagnostic) -> Value {
        let units = |text: &str, end: usize| text[..end].encode_utf16().count();
        let here = message.span.as_ref().filter(|span| span.source.name == self.name);
        let range = here.map(|span| [span.range.start, span.range.end].map(|end| units(&span.source.text, end)));
        let place = message.span.as_ref().map(|span| match span.source.place_of(span.range.start) {
            line if here.is_some() => line,
            line => format!("{}, {line}", span.source.name),
        });
        let severity = match message.severity {
            Severity::Fault => "fault",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        json!({ "severity": severity, "problem": message.problem, "mend": message.mend, "place": place, "range": range })
    }
}

fn question(draft: &Draft, reading: &Reading) -> Value {
    let open = reading.options.iter().filter(|option| !draft.is_overruled(&reading.name, &option.label.name));
    let options: Vec<Value> =
        open.map(|option| json!({ "name": option.label.name, "meaning": option.meaning })).collect();
    json!({ "name": reading.name, "question": reading.question, "options": options })
}

/// Quick enough to follow the typing, since it plays no game.
pub fn check(subject: &Subject) -> Value {
    let draft = match subject.draft() {
        Ok(draft) => draft,
        Err(faults) => return json!({ "messages": subject.messages(&faults.sorted()) }),
    };
    let questions = draft.readings().iter().filter(|it| !draft.is_overruled(&it.name, &it.chosen().label.name));
    let questions: Vec<Value> = questions.map(|reading| question(&draft, reading)).collect();
    let setup = match draft.resolve(&subject.choices(&draft)).and_then(Setup::new) {
        Ok(setup) => setup,
        Err(faults) => return json!({ "messages": subject.messages(&faults.sorted()), "questions": questions }),
    };
    let variant = setup.variant();
    let rules = json!({
        "name": variant.label.name, "description": variant.description, "caveat": variant.caveat,
        "boards": pages::boards(variant).into_string(), "leaflet": pages::rules(variant).into_string(),
        "throws": anstream::adapter::strip_str(&terminal::throws(variant)).to_string(), "menus": menus::of(variant),
    });
    json!({ "messages": subject.messages(&variant.warnings), "questions": questions, "rules": rules })
}

/// All that `liubo check` says.
pub fn trial(subject: &Subject) -> Value {
    let found = subject.draft().map_or_else(|faults| faults, |draft| examine(&draft, &subject.choices(&draft)));
    json!({ "messages": subject.messages(&found.sorted()) })
}
