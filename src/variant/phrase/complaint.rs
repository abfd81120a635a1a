//! What to tell the writer of a phrase that could not be read.

use super::meant::meant;
use super::vocabulary::{Names, Vocabulary};
use crate::variant::name::Token;
use crate::variant::suggestion::nearest;

/// What would have made sense at some point in a phrase.
#[derive(PartialEq)]
pub enum Expected<'a> {
    Words(&'static str),
    Name { what: &'static str, names: Vec<&'a str> },
    End,
}

pub struct Failure<'a> {
    pub vocabulary: &'a Vocabulary,
    pub tokens: Vec<Token>,
    /// The first word that no form could get past.
    pub furthest: usize,
    pub expected: Vec<Expected<'a>>,
}

impl Failure<'_> {
    /// Where the phrase stopped making sense (`None` for its end), and the mend.
    pub fn complaint(&self) -> (Option<&Token>, String) {
        let token = self.tokens.get(self.furthest);
        let known = self.misused_counter().or_else(|| meant(&self.tokens, self.furthest, self.vocabulary));
        if let Some(mend) = known {
            return (token, mend);
        }
        let candidates = self.expected.iter().flat_map(|expected| match expected {
            Expected::Words(words) => words.split(' ').take(1).collect(),
            Expected::Name { names, .. } => names.clone(),
            Expected::End => Vec::new(),
        });
        let candidates: Vec<&str> = candidates.collect();
        // A misspelt name may have several words.
        let rest: Vec<&str> = self.tokens.iter().skip(self.furthest).map(|token| token.text.as_str()).collect();
        let is_word = rest.first().is_some_and(|word| word.parse::<u64>().is_err() && word.chars().count() > 2);
        if let Some(near) = (1..=rest.len().min(4))
            .find_map(|words| nearest(&rest[..words].join(" "), candidates.iter().copied()))
            .filter(|_| is_word)
        {
            return (token, format!("did you mean `{near}`?"));
        }
        if rest.first() == Some(&"and") {
            return (token, "write each part in quotes of its own, as in [\"first\", \"second\"]".into());
        }
        let words = |expected: &Expected<'_>| match expected {
            Expected::Words(words) => format!("`{words}`"),
            Expected::Name { what, names } if (1..=6).contains(&names.len()) => {
                format!("{what} ({})", crate::variant::suggestion::quoted_list(names))
            }
            Expected::Name { what, .. } => (*what).into(),
            Expected::End => "the end of the phrase".into(),
        };
        let mut choices: Vec<&Expected<'_>> = self.expected.iter().collect();
        choices.sort_by_key(|expected| !matches!(expected, Expected::Name { .. }));
        let choices: Vec<String> = choices.into_iter().map(words).collect();
        let mut mend = textwrap::fill(&format!("what can stand here: {}", choices.join(", ")), 90);
        match rest.first() {
            Some(_) if self.expects(&self.vocabulary.places) => {
                mend.insert_str(0, "the board has no point, area or mark of this name\n");
            }
            Some(word) if is_word && self.expects(&self.vocabulary.own_counters) => {
                mend += &format!("\nfor a new counter, add the heading [counters.{word}]");
            }
            _ => {}
        }
        (token, mend)
    }

    fn expects<T>(&self, names: &Names<T>) -> bool {
        self.expected.iter().any(|expected| matches!(expected, Expected::Name { what, .. } if *what == names.what))
    }

    /// The mend for a player's counter where a shared one belongs, or the other way round.
    fn misused_counter(&self) -> Option<String> {
        let (own, shared) = (&self.vocabulary.own_counters, &self.vocabulary.shared_counters);
        let rest = self.tokens.get(self.furthest..)?;
        let spelled = |length: usize| Vec::from_iter(rest[..length].iter().map(|token| &*token.text)).join(" ");
        if let Some((length, _)) = own.longest(rest).filter(|_| self.expects(shared)) {
            return Some(format!("each player has their own: write `my {0}` or `opposing {0}`", spelled(length)));
        }
        let (length, _) = shared.longest(rest).filter(|_| self.expects(own))?;
        Some(format!(
            "it belongs to neither player: write, for example, `take 1 from {0}` or `{0} >= 1`",
            spelled(length)
        ))
    }
}
