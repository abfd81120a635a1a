//! Walking through the words of a phrase. A failed reading backs up, but the furthest failure is kept for the message.

use super::complaint::{Expected, Failure};
use super::register::Register;
use super::vocabulary::{Names, Vocabulary};
use crate::variant::limits;
use crate::variant::model::{Comparison, Throw};
use crate::variant::name::{Token, tokens};

const NUMBER_WORDS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

pub struct Cursor<'a> {
    pub vocabulary: &'a Vocabulary,
    pub throw: Option<&'a Throw>,
    pub register: &'a mut Register,
    tokens: Vec<Token>,
    at: usize,
    furthest: usize,
    expected: Vec<Expected<'a>>,
}

/// One form that a phrase may take.
pub type Form<T> = fn(&mut Cursor<'_>) -> Option<T>;

impl<'a> Cursor<'a> {
    pub fn new(text: &str, vocabulary: &'a Vocabulary, throw: Option<&'a Throw>, register: &'a mut Register) -> Self {
        let mut tokens = tokens(text);
        tokens.pop_if(|last| last.text == ".");
        Self { vocabulary, throw, register, tokens, at: 0, furthest: 0, expected: Vec::new() }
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
        let (start, extent) = (self.at, self.register.extent());
        read(self).or_else(|| {
            self.at = start;
            self.register.go_back_to(extent);
            None
        })
    }

    pub fn first<T>(&mut self, forms: &[Form<T>]) -> Option<T> {
        forms.iter().find_map(|form| self.attempt(form))
    }

    /// The form that accounts for most words, and of several the first.
    pub fn longest<T>(&mut self, forms: &[Form<T>]) -> Option<T> {
        let mut best = None;
        for form in forms {
            self.attempt(|cursor| -> Option<()> {
                form(cursor)?;
                best = best.filter(|(_, end)| *end >= cursor.at).or(Some((form, cursor.at)));
                None
            });
        }
        best.and_then(|(form, _)| form(self))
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

    /// Takes one of the words if it is there, without ever suggesting them.
    pub fn skip(&mut self, words: &[&str]) -> bool {
        let is_there = self.peek().is_some_and(|word| words.contains(&word));
        self.at += usize::from(is_there);
        is_there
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

    /// The two dots of a run, which are never suggested.
    pub fn dots(&mut self) -> bool {
        self.attempt(|c| (c.skip(&["..."]) || (c.skip(&["."]) && c.skip(&["."]))).then_some(())).is_some()
    }

    pub fn signed_number(&mut self) -> Option<i32> {
        let sign = if self.skip(&["-"]) { -1 } else { 1 };
        self.number().map(|number| sign * number)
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

    pub fn into_failure(self) -> Failure<'a> {
        let Self { vocabulary, tokens, furthest, expected, .. } = self;
        Failure { vocabulary, tokens, furthest, expected }
    }
}
