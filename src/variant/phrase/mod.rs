//! The phrases of `when`, `if`, `do` and `may`, and whether each makes sense where it stands.

mod amount;
mod complaint;
mod condition;
mod counting;
mod cursor;
mod effect;
mod event;
mod meant;
mod place;
mod register;
mod setting;
mod throw;
mod vocabulary;

use std::cell::RefCell;

use cursor::Cursor;
pub use register::Register;
pub use setting::Setting;
use setting::missing_for;
pub use vocabulary::Vocabulary;

use super::diagnostic::Faults;
use super::document::node::Node;
use super::limits;
use super::model::{Condition, Effect, Event, Test, Throw, ThrowTest, ThrowTestId};
use super::source::Span;

pub struct Phrases<'a> {
    vocabulary: &'a Vocabulary,
    /// `None` if the throw has faults of its own.
    throw: Option<&'a Throw>,
    throw_tests: RefCell<Vec<ThrowTest>>,
    register: RefCell<Register>,
    faults: &'a Faults,
}

impl<'a> Phrases<'a> {
    pub fn new(vocabulary: &'a Vocabulary, throw: Option<&'a Throw>, faults: &'a Faults) -> Self {
        let register = RefCell::new(Register::new(vocabulary.counters()));
        Self { vocabulary, throw, throw_tests: RefCell::default(), register, faults }
    }

    pub fn into_register(self) -> Register {
        self.register.into_inner()
    }

    pub fn throw_tests(&self) -> Vec<ThrowTest> {
        self.throw_tests.borrow().clone()
    }

    pub fn event(&self, node: &Node) -> Option<Event> {
        match self.parse(node, "event", event::event)? {
            event::Parsed::Event(event) => Some(event),
            event::Parsed::Throw(test) => Some(Event::Throw(Some(self.number_test(test, &node.span)?))),
        }
    }

    pub fn conditions(&self, list: Option<&Node>, setting: Setting) -> Vec<Condition> {
        let condition = |node: &Node| {
            let test = |parsed| match parsed {
                condition::Parsed::Test(test) => Some(test),
                condition::Parsed::Throw(test, wanted) => {
                    Some(Test::Throw { test: self.number_test(test, &node.span)?, wanted })
                }
            };
            let tests: Vec<Test> =
                self.parse(node, "condition", condition::condition)?.into_iter().map(test).collect::<Option<_>>()?;
            match tests.iter().find_map(|test| setting.lack(Setting::needed_by(test))) {
                Some((problem, mend)) => self.faults.fail(&node.span, problem, mend),
                None => Some(Condition(tests)),
            }
        };
        list.map(|list| self.items(list)).unwrap_or_default().iter().filter_map(condition).collect()
    }

    /// `event` is `None` if it has a fault of its own.
    pub fn effects(&self, list: &Node, event: Option<&Event>) -> Vec<Effect> {
        let effect = |node: &Node| {
            let effect = self.parse(node, "effect", effect::effect)?;
            let needs =
                effect.footprint().amount().map(|it| Setting::needed_for(&self.register.borrow().amounts[it.index()]));
            if let Some((problem, mend)) = event.zip(needs).and_then(|(event, needs)| Setting::of(event).lack(needs)) {
                return self.faults.fail(&node.span, problem, mend);
            }
            match event.and_then(|event| missing_for(effect, event)) {
                Some((lacks, example)) => self.faults.fail(
                    &node.span,
                    format!("this needs {lacks}, and the rule's `when` has none"),
                    format!("use a `when` such as \"{example}\", or take this effect out"),
                ),
                None => Some(effect),
            }
        };
        self.items(list).iter().filter_map(effect).collect()
    }

    fn items<'n>(&self, list: &'n Node) -> &'n [Node] {
        if list.items().len() > limits::PHRASES_IN_A_LIST {
            self.faults.fault(
                &list.span,
                format!("this list is past the limit of {} phrases", limits::PHRASES_IN_A_LIST),
                "shorten it",
            );
            return &[];
        }
        list.items()
    }

    fn parse<T>(&self, node: &Node, what: &str, read: cursor::Form<T>) -> Option<T> {
        let text = node.text(self.faults)?;
        if text.chars().count() > limits::PHRASE_CHARS {
            return self.faults.fail(
                &node.span,
                format!("this phrase is past the limit of {} characters", limits::PHRASE_CHARS),
                "shorten it; a named area can stand for many points",
            );
        }
        if self.faults.is_full() || (self.throw.is_none() && text.to_lowercase().contains("throw")) {
            return None;
        }
        let mut register = self.register.borrow_mut();
        let counters_before = register.counters_in_all();
        let mut cursor = Cursor::new(&text, self.vocabulary, self.throw, &mut register);
        let Some(parsed) = cursor.attempt(read) else {
            return self.complain(node, what, &text, &cursor.into_failure());
        };
        if register.counters_in_all() > counters_before.max(limits::COUNTERS) {
            return self.faults.fail(
                &node.span,
                format!("this needs a counter of its own, which is past the limit of {}", limits::COUNTERS),
                "take out one of the [counters]",
            );
        }
        Some(parsed)
    }

    fn complain<T>(&self, node: &Node, what: &str, text: &str, failure: &complaint::Failure<'_>) -> Option<T> {
        match failure.complaint() {
            (Some(token), mend) => {
                let problem = format!("this {what} stops making sense at `{}`", &text[token.range.clone()]);
                self.faults.fail(&node.span.narrowed(text, token.range.clone()), problem, mend)
            }
            (None, mend) => self.faults.fail(
                &node.span,
                format!("this {what} ends too soon"),
                mend.replace("stand here", "come next"),
            ),
        }
    }

    fn number_test(&self, test: ThrowTest, span: &Span) -> Option<ThrowTestId> {
        let throw = self.throw?;
        let mut tests = self.throw_tests.borrow_mut();
        if let Some(known) = tests.iter().position(|known| *known == test) {
            return Some(ThrowTestId::at(known));
        }
        if tests.len() == limits::THROW_TESTS {
            return self.faults.fail(
                span,
                format!("the variant has more different tests of the throw than the limit of {}", limits::THROW_TESTS),
                "join some with `or`",
            );
        }
        let can_happen =
            |mark| throw.patterns().any(|pattern| throw.passes(pattern, &ThrowTest(vec![Clone::clone(mark)])));
        if throw.patterns().count() <= limits::QUICK_PATTERNS && !test.0.iter().all(can_happen) {
            self.faults.warn(
                span,
                "this names a throw that these sticks or dice cannot give",
                "`liubo throws` lists those that they can",
            );
        }
        tests.push(test);
        Some(ThrowTestId::at(tests.len() - 1))
    }
}
