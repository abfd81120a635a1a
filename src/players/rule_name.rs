//! A rule's name inside a player's name.
//!
//! A name that holds a `+` or a comma stands in square brackets, with each `]` of its own doubled. Quotation marks would
//! need another escape in each shell.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::variant::model::{RuleId, Variant};
use crate::variant::name::fold;

// A Chinese keyboard gives the second of each.
pub(super) const COMMAS: [char; 2] = [',', '，'];
pub(super) const PLUS_SIGNS: [char; 2] = ['+', '＋'];
pub(super) const EQUALS_SIGNS: [char; 2] = ['=', '＝'];

pub(super) const HOW_TO_BRACKET: &str =
    "If a rule's name holds a `+` or a comma, put it in square brackets, as in +never=[up, and away]";

/// Two spellings of one name are equal, as they are in a variant's file.
#[derive(Debug, Clone)]
pub struct RuleName {
    spelling: String,
    folded: String,
}

impl RuleName {
    pub fn new(spelling: &str) -> Self {
        Self { spelling: spelling.into(), folded: fold(spelling) }
    }

    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    pub fn rule_in(&self, variant: &Variant) -> Option<RuleId> {
        variant.each_rule().find(|(_, rule)| fold(&rule.label.name) == self.folded).map(|(id, _)| id)
    }

    pub fn option_in(&self, variant: &Variant) -> Option<RuleId> {
        self.spelt_in(variant).map(|(id, _)| id)
    }

    /// The option of this name, as the variant spells it.
    pub fn spelt_in<'a>(&self, variant: &'a Variant) -> Option<(RuleId, &'a str)> {
        variant.options().find(|(_, name)| fold(name) == self.folded)
    }
}

/// Splits at each of the signs that is not inside a bracketed name.
pub(super) fn split_around_names(text: &str, signs: [char; 2]) -> Vec<&str> {
    let (mut pieces, mut start, mut is_in_name) = (Vec::new(), 0, false);
    let mut letters = text.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        match letter {
            ']' if is_in_name => is_in_name = letters.next_if(|&(_, next)| next == ']').is_some(),
            _ if is_in_name => {}
            '[' => is_in_name = text[..at].trim_end().ends_with(EQUALS_SIGNS),
            _ if signs.contains(&letter) => {
                pieces.push(&text[start..at]);
                start = at + letter.len_utf8();
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}

impl FromStr for RuleName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(opened) = text.strip_prefix('[') else { return Ok(Self::new(text)) };
        let inside = opened.strip_suffix(']').filter(|inside| !inside.replace("]]", "").contains(']'));
        inside.map(|inside| Self::new(&inside.replace("]]", "]"))).ok_or_else(|| {
            format!("the brackets of `{text}` do not match: end the name with `]`, and write a `]` inside it as `]]`")
        })
    }
}

impl fmt::Display for RuleName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.spelling;
        let needs_brackets = name.contains(COMMAS) || name.contains(PLUS_SIGNS) || name.contains('[');
        if needs_brackets { write!(out, "[{}]", name.replace(']', "]]")) } else { out.write_str(name) }
    }
}

impl Ord for RuleName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded.cmp(&other.folded)
    }
}

impl PartialOrd for RuleName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for RuleName {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for RuleName {}
