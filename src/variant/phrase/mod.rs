//! The phrases of `when`, `if`, `do` and `may`, and whether each makes sense where it stands.

mod condition;
mod cursor;
mod effect;
mod event;
mod throw;
mod vocabulary;

use std::cell::RefCell;

use cursor::Cursor;
pub use vocabulary::Vocabulary;

use super::diagnostic::Faults;
use super::document::node::Node;
use super::limits;
use super::model::{Action, Condition, Effect, Event, Location, Needs, Quantity, Test, Throw, ThrowTest, ThrowTestId};
use super::source::Span;

/// What a condition can refer to.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Setting {
    /// Only the pieces and the counters.
    AnyTime,
    /// The throw as well.
    Turn,
    /// The point and the score as well.
    Move,
}

impl Setting {
    pub fn of(event: &Event) -> Self {
        match event {
            Event::Piece(..) => Self::Move,
            Event::Throw(_) | Event::NoMove | Event::TurnEnds => Self::Turn,
            Event::TurnPasses => Self::AnyTime,
        }
    }

    fn needed_by(test: &Test) -> Self {
        let of_quantity = |quantity: &Quantity| match quantity {
            Quantity::Pieces(_, _, Location::There) | Quantity::Score => Self::Move,
            Quantity::ScoresLeft => Self::Turn,
            _ => Self::AnyTime,
        };
        match test {
            Test::Compare(left, _, right) if of_quantity(left) > of_quantity(right) => of_quantity(left),
            Test::Compare(_, _, right) => of_quantity(right),
            Test::Throw { .. } => Self::Turn,
            Test::PointIs { .. } => Self::Move,
        }
    }
}

pub struct Phrases<'a> {
    vocabulary: &'a Vocabulary,
    /// `None` if the throw has faults of its own.
    throw: Option<&'a Throw>,
    throw_tests: RefCell<Vec<ThrowTest>>,
    faults: &'a Faults,
}

impl<'a> Phrases<'a> {
    pub fn new(vocabulary: &'a Vocabulary, throw: Option<&'a Throw>, faults: &'a Faults) -> Self {
        Self { vocabulary, throw, throw_tests: RefCell::default(), faults }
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
            match tests.iter().map(Setting::needed_by).find(|needed| *needed > setting) {
                Some(Setting::Move) => self.faults.fail(
                    &node.span,
                    "this speaks of a move's point or score, and no piece is moving here",
                    "name the point, as in \"my pieces on 8 >= 1\", or use a `when` in which a piece moves",
                ),
                Some(_) => self.faults.fail(
                    &node.span,
                    "this speaks of the throw, and there is none at this moment",
                    "use a `when` that falls within a turn, such as \"turn ends\"",
                ),
                None => Some(Condition(tests)),
            }
        };
        list.map(|list| self.items(list)).unwrap_or_default().iter().filter_map(condition).collect()
    }

    /// `event` is `None` if it has a fault of its own.
    pub fn effects(&self, list: &Node, event: Option<&Event>) -> Vec<Effect> {
        let effect = |node: &Node| {
            let effect = self.parse(node, "effect", effect::effect)?;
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
        let mut cursor = Cursor::new(&text, self.vocabulary, self.throw);
        read(&mut cursor).or_else(|| match cursor.complaint() {
            (Some(token), mend) => {
                let problem = format!("this {what} stops making sense at `{}`", &text[token.range.clone()]);
                self.faults.fail(&node.span.narrowed(&text, token.range.clone()), problem, mend)
            }
            (None, mend) => self.faults.fail(
                &node.span,
                format!("this {what} ends too soon"),
                mend.replace("stand here", "come next"),
            ),
        })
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

/// What the event lacks that the effect needs, and an event that has it.
fn missing_for(effect: Effect, event: &Event) -> Option<(&'static str, &'static str)> {
    let action = if let Event::Piece(_, action) = event { Some(action) } else { None };
    let (is_met, lack, example) = match effect.footprint().needs? {
        Needs::Turn => (*event != Event::TurnPasses, "a turn under way", "any throw"),
        Needs::UnspentScores => {
            (matches!(event, Event::Piece(..) | Event::Throw(_)), "scores still to be played", "any throw")
        }
        Needs::Move => (event.is_part_of_move(), "a move to forbid", "piece lands"),
        Needs::Piece => (action.is_some(), "a piece to act on", "piece lands"),
        Needs::Landing if action.is_some_and(|action| *action != Action::BearsOff) => {
            (!event.is_on_the_way(), "a landing to count from", "piece lands")
        }
        Needs::PieceOnBoard | Needs::Landing => {
            (action.is_some_and(|action| *action != Action::BearsOff), "a piece on the board", "piece lands")
        }
        Needs::Victim => (event.victims().is_some(), "an opposing piece to act on", "piece lands on opposing piece"),
    };
    (!is_met).then_some((lack, example))
}
