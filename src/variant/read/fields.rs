//! Taking typed values out of the tree, with a fault for each one that is unknown, missing or of the wrong sort.

use std::ops::RangeInclusive;

use crate::variant::diagnostic::Faults;
use crate::variant::document::merge::PROVENANCE;
use crate::variant::document::node::{Entry, Node, Table, Value};
use crate::variant::document::parse::DECIMAL_COMMA_MEND;
use crate::variant::limits;
use crate::variant::model::{Evidence, Label, PerSide};
use crate::variant::name::fold;
use crate::variant::suggestion::{nearest, quoted_list};
use crate::variant::wishes;

/// The keys of one part.
pub struct Fields<'a> {
    entry: &'a Entry,
    table: &'a Table,
    /// Such as "the rule `lap`".
    pub what: String,
    /// Keys that were meant but misspelt. They are reported once, and not again as missing.
    misspelt: Vec<&'a str>,
    pub faults: &'a Faults,
}

impl<'a> Fields<'a> {
    /// Every part may also have `evidence`, `source` and `note`.
    pub fn open(entry: &'a Entry, what: &str, keys: &[&'a str], faults: &'a Faults) -> Option<Self> {
        let Some(table) = entry.node.as_table() else {
            let mend = format!("give it a heading in square brackets, with keys such as `{}` below", keys[0]);
            return faults.fail(&entry.key_span, format!("{what} cannot be a single value"), mend);
        };
        let known = [keys, &PROVENANCE].concat();
        let folded: Vec<String> = known.iter().map(|key| fold(key)).collect();
        let mut misspelt = Vec::new();
        for unknown in table.entries().iter().filter(|entry| !faults.is_full() && !folded.contains(&fold(&entry.key))) {
            let wish = wishes::answer(&unknown.key);
            let near = nearest(&unknown.key, known.iter().copied()).filter(|_| wish.is_none());
            misspelt.extend(near);
            let mend = match near {
                _ if ["extends", "remove", "format", "name", "description"].contains(&fold(&unknown.key).as_str()) => {
                    "move this line to the top of the file, above every [heading]".into()
                }
                Some(near) => format!("did you mean `{near}`?"),
                None => usual_heading(&unknown.key).map_or_else(
                    || wish.map_or_else(|| format!("choose from {}", quoted_list(&known)), String::from),
                    |heading| format!("it belongs under the heading [{heading}]"),
                ),
            };
            faults.fault(&unknown.key_span, format!("{what} cannot have a key `{}`", unknown.key), mend);
        }
        Some(Self { entry, table, what: what.into(), misspelt, faults })
    }

    pub fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.table.entry(key)
    }

    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.table.get(key)
    }

    pub fn was_misspelt(&self, key: &str) -> bool {
        self.misspelt.contains(&key)
    }

    pub fn require(&self, key: &str, mend: &str) -> Option<&'a Node> {
        if self.get(key).is_none() && !self.was_misspelt(key) {
            self.fault(format!("{} has no `{key}`", self.what), mend);
        }
        self.get(key)
    }

    /// A fault in the part as a whole. A misspelt key is the likelier cause, if there is one.
    pub fn fault(&self, problem: impl Into<String>, mend: impl Into<String>) {
        if self.misspelt.is_empty() {
            self.faults.fault(&self.entry.key_span, problem, mend);
        }
    }

    /// Refuses keys that mean nothing here, for the reason given.
    pub fn refuse(&self, keys: &[&str], reason: &str) {
        for entry in keys.iter().filter_map(|key| self.entry(key)) {
            self.faults.fault(&entry.key_span, format!("`{}` {reason}", entry.key), "take this key out");
        }
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key)?.text(self.faults)
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.flag(self.faults)
    }

    pub fn whole(&self, key: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.get(key)?.whole(&format!("`{key}`"), range, self.faults)
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Option<T> {
        let node = self.get(key)?;
        let text = node.name(self.faults)?;
        let found = choices.iter().find(|(name, _)| fold(name) == fold(&text)).map(|(_, value)| *value);
        let mend = || self.faults.suggest(&text, choices.iter().map(|(name, _)| *name));
        found.or_else(|| self.faults.fail(&node.span, format!("`{key}` cannot be `{text}`"), mend()))
    }

    pub fn label(&self) -> Label {
        Label {
            name: self.entry.key.clone(),
            span: self.entry.key_span.clone(),
            evidence: self.choice("evidence", &Evidence::ALL.map(|evidence| (evidence.name(), evidence))),
            source: self.text("source"),
            note: self.text("note"),
        }
    }
}

/// Where a key belongs, if only one sort of part can have it.
fn usual_heading(key: &str) -> Option<&'static str> {
    let headings: [(&str, &[&str]); 4] = [
        ("throw", &["groups", "sticks", "flat chance", "dice", "faces", "chances"]),
        ("opening", &["first mover"]),
        ("turn", &["moving", "must use"]),
        (
            "pieces.NAME",
            &[
                "count",
                "track",
                "at end",
                "at start",
                "entry",
                "enters",
                "moves again",
                "adds scores",
                "backwards",
                "stacks",
                "may stay",
            ],
        ),
    ];
    headings.into_iter().find(|(_, keys)| keys.contains(&fold(key).as_str())).map(|(heading, _)| heading)
}

/// The named parts of a section, in the natural order of their names.
pub fn parts<'a>(section: Option<&'a Node>, name: &str, most: usize, faults: &Faults) -> Vec<&'a Entry> {
    let Some(section) = section else { return Vec::new() };
    let Some(table) = section.as_table() else {
        faults.fault(
            &section.span,
            format!("each of the {name} needs a name of its own"),
            format!("give each a heading such as [{name}.NAME], in single square brackets"),
        );
        return Vec::new();
    };
    let have_keys = ["rules", "wins", "pieces", "shortcuts", "exits", "named_throws", "claims"].contains(&name);
    let is_value = |entry: &Entry| entry.node.as_table().is_none();
    if let Some(loose) = table.entries().iter().find(|entry| have_keys && is_value(entry)) {
        faults.fault(
            &loose.key_span,
            format!("each of the {name} needs a name of its own, and `{}` stands under none", loose.key),
            format!("put it under a heading such as [{name}.my-idea]"),
        );
        return Vec::new();
    }
    if let Some(extra) = table.entries().get(most) {
        let name = if name == "pieces" { "kinds of piece" } else { name };
        faults.fault(
            &extra.key_span,
            format!("there are {} {name}, and the limit is {most}", table.entries().len()),
            "take some out",
        );
        return Vec::new();
    }
    table.sorted().into_iter().filter(|entry| is_good_name(&entry.key, &entry.key_span, faults)).collect()
}

pub fn is_good_name(name: &str, span: &crate::variant::source::Span, faults: &Faults) -> bool {
    let is_good = name.chars().count() <= limits::NAME_CHARS && !fold(name).is_empty();
    if !is_good {
        faults.fault(span, format!("a name needs from 1 to {} characters", limits::NAME_CHARS), "choose another name");
    }
    is_good
}

impl Node {
    pub fn text(&self, faults: &Faults) -> Option<String> {
        self.as_text()
            .map(String::from)
            .or_else(|| faults.fail(&self.span, "this should be text", "put it in straight quotes"))
    }

    /// Text, or a bare number that serves as a name.
    pub fn name(&self, faults: &Faults) -> Option<String> {
        match self.value {
            Value::Whole(number) => Some(number.to_string()),
            _ => self.text(faults).map(|text| text.trim().into()),
        }
    }

    pub fn flag(&self, faults: &Faults) -> Option<bool> {
        self.as_flag()
            .or_else(|| faults.fail(&self.span, "this should be true or false", "write true or false, without quotes"))
    }

    pub fn as_flag(&self) -> Option<bool> {
        match &self.value {
            Value::Flag(flag) => Some(*flag),
            Value::Text(text) => text.trim().to_lowercase().parse().ok(),
            _ => None,
        }
    }

    pub fn as_whole(&self) -> Option<i64> {
        match &self.value {
            Value::Whole(number) => Some(*number),
            Value::Decimal(number) if number.fract() == 0.0 => Some(*number as i64),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn whole(&self, what: &str, range: RangeInclusive<i64>, faults: &Faults) -> Option<i64> {
        let mend = format!("write a whole number from {} to {}", range.start(), range.end());
        match self.as_whole() {
            Some(number) if range.contains(&number) => Some(number),
            Some(number) if number > *range.end() => {
                faults.fail(&self.span, format!("{what} is past the limit of {}", range.end()), mend)
            }
            Some(_) => faults.fail(&self.span, format!("{what} cannot be less than {}", range.start()), mend),
            None => faults.fail(&self.span, format!("{what} should be a whole number"), mend),
        }
    }

    /// A number, or a fraction such as `"1/6"`.
    pub fn number(&self, faults: &Faults) -> Option<f64> {
        let text = match &self.value {
            Value::Whole(number) => return Some(*number as f64),
            Value::Decimal(number) => return Some(*number),
            _ => self.as_text().unwrap_or_default(),
        };
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let quotient =
            above.trim().parse::<f64>().ok().zip(below.trim().parse::<f64>().ok()).map(|(above, below)| above / below);
        quotient.filter(|number| number.is_finite()).or_else(|| match text {
            _ if text.contains('%') => faults.fail(
                &self.span,
                "a chance cannot be written as a percentage",
                "write a number from 0 to 1: 50% is 0.5",
            ),
            _ if text.contains(',') => faults.fail(&self.span, "this number has a decimal comma", DECIMAL_COMMA_MEND),
            _ => faults.fail(
                &self.span,
                "this should be a number",
                "write a number such as 0.5, or a fraction such as \"1/6\"",
            ),
        })
    }

    /// One value for both sides, or a `white` and a `black` one.
    pub fn per_side<'a>(&'a self, faults: &Faults) -> PerSide<Option<&'a Self>> {
        let Some(table) = self.as_table() else { return PerSide([Some(self); 2]) };
        for unknown in table.entries().iter().filter(|entry| !["white", "black"].contains(&fold(&entry.key).as_str())) {
            faults.fault(
                &unknown.key_span,
                format!("there is no side `{}`", unknown.key),
                match nearest(&unknown.key, ["white", "black"]) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => "every game has exactly two players: write `white` and `black`".into(),
                },
            );
        }
        PerSide::from_fn(|side| table.get(side.name()))
    }
}
