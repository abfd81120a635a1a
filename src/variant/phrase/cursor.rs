//! Walking through the words of a phrase. A failed reading backs up, but the furthest failure is kept for the message.

use super::vocabulary::{Names, Vocabulary};
use crate::variant::diagnostic::nearest;
use crate::variant::limits;
use crate::variant::model::{Comparison, Throw};
use crate::variant::name::{Token, tokens};

const NUMBER_WORDS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// What would have made sense at some point in a phrase.
#[derive(PartialEq)]
enum Expected<'a> {
    Words(&'static str),
    Name { what: &'static str, names: Vec<&'a str> },
    End,
}

pub struct Cursor<'a> {
    pub vocabulary: &'a Vocabulary,
    pub throw: Option<&'a Throw>,
    tokens: Vec<Token>,
    at: usize,
    furthest: usize,
    expected: Vec<Expected<'a>>,
}

/// One form that a phrase may take.
pub type Form<T> = fn(&mut Cursor<'_>) -> Option<T>;

impl<'a> Cursor<'a> {
    pub fn new(text: &str, vocabulary: &'a Vocabulary, throw: Option<&'a Throw>) -> Self {
        let mut tokens = tokens(text);
        tokens.pop_if(|last| last.text == ".");
        Self { vocabulary, throw, tokens, at: 0, furthest: 0, expected: Vec::new() }
    }

    fn miss<T>(&mut self, at: usize, expected: Expected<'a>) -> Option<T> {
        if at > self.furthest {
            self.furthest = at;
            self.expected.clear();
        }
        if at == self.furthest && !self.expected.contains(&expected) {
            self.expected.push(expected);
        }
        None
    }

    pub fn expect<T>(&mut self, what: &'static str) -> Option<T> {
        self.miss(self.at, Expected::Name { what, names: Vec::new() })
    }

    pub fn peek(&self) -> Option<&str> {
        self.tokens.get(self.at).map(|token| token.text.as_str())
    }

    pub fn advance(&mut self) {
        self.at += 1;
    }

    /// Backs up if `read` fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        read(self).or_else(|| {
            self.at = start;
            None
        })
    }

    /// The first form that accounts for all the remaining words.
    pub fn whole<T>(&mut self, forms: &[Form<T>]) -> Option<T> {
        forms.iter().find_map(|form| self.attempt(|cursor| form(cursor).filter(|_| cursor.end().is_some())))
    }

    pub fn end(&mut self) -> Option<()> {
        if self.peek().is_none() { Some(()) } else { self.miss(self.at, Expected::End) }
    }

    /// Takes one of several wordings, written with `|` between them. Put longer ones first.
    pub fn words(&mut self, wordings: &'static str) -> Option<()> {
        wordings.split('|').find_map(|wording| {
            let mut at = self.at;
            let mut rest = wording;
            for word in wording.split(' ') {
                if self.tokens.get(at).is_none_or(|token| token.text != word) {
                    return self.miss(at, Expected::Words(rest));
                }
                at += 1;
                rest = rest[word.len()..].trim_start();
            }
            self.at = at;
            Some(())
        })
    }

    /// Takes the words if they are there.
    pub fn maybe(&mut self, wordings: &'static str) -> bool {
        self.words(wordings).is_some()
    }

    /// Takes words that mean nothing, without ever suggesting them.
    pub fn skip(&mut self, fillers: &[&str]) {
        self.at += usize::from(self.peek().is_some_and(|word| fillers.contains(&word)));
    }

    /// The longest name that stands here, after any article.
    pub fn name<T: Clone>(&mut self, names: &'a Names<T>) -> Option<T> {
        let has_article =
            self.peek().is_some_and(|word| ["a", "an", "the"].contains(&word)) && self.at + 1 < self.tokens.len();
        let after_article = self.at + usize::from(has_article);
        let longest = [self.at, after_article]
            .into_iter()
            .filter_map(|start| names.longest(&self.tokens[start..]).map(|(length, value)| (start + length, value)));
        match longest.rev().max_by_key(|(end, _)| *end) {
            Some((end, value)) => {
                self.at = end;
                Some(value.clone())
            }
            None => self.miss(after_article, Expected::Name { what: names.what, names: names.spellings() }),
        }
    }

    pub fn number(&mut self) -> Option<i32> {
        let word = self.peek().unwrap_or_default();
        let in_words = NUMBER_WORDS.iter().position(|name| *name == word).map(|number| number as i32);
        let number = word.parse().ok().filter(|number| *number <= limits::COUNTER_VALUE).or(in_words);
        let what = if word.bytes().all(|byte| byte.is_ascii_digit()) && !word.is_empty() {
            "a number up to the limit of 1,000,000"
        } else {
            "a number"
        };
        number.inspect(|_| self.advance()).or_else(|| self.expect(what))
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        const WORDINGS: [(&str, Comparison); 6] = [
            ("> =|= >|at least", Comparison::AtLeast),
            ("< =|= <|at most", Comparison::AtMost),
            ("! =|< >|not", Comparison::Unequal),
            (">|more than", Comparison::More),
            ("<|less than|fewer than", Comparison::Less),
            ("= =|=|exactly", Comparison::Equal),
        ];
        let (furthest, expected) = (self.furthest, std::mem::take(&mut self.expected));
        let found = WORDINGS.iter().find(|(wordings, _)| self.maybe(wordings)).map(|(_, comparison)| *comparison);
        (self.furthest, self.expected) = (furthest, expected);
        found.or_else(|| self.expect("a comparison (=, !=, <, <=, >, >=)"))
    }

    /// Where the phrase stopped making sense (`None` for its end), and the mend.
    pub fn complaint(&self) -> (Option<&Token>, String) {
        let token = self.tokens.get(self.furthest);
        if let Some(mend) = self.misused_counter() {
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
                format!("{what} ({})", crate::variant::diagnostic::quoted_list(names))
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
