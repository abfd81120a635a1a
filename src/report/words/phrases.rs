//! Checked events and conditions, put back into words.

use super::listed;
use crate::report::tables::throws::in_letters;
use crate::variant::model::{
    Action, Comparison, Condition, CounterId, Event, KindId, Kinds, Location, Lots, Place, Point, Quantity, Relation,
    Role, Score, Side, Term, Test, ThrowMark, ThrowTest, Variant, Whose, Zone,
};
use crate::variant::plural::singular;

/// The variant, and what to call the point that a condition means by `there`.
pub struct Wording<'a>(pub &'a Variant, pub &'static str);

pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

pub(super) fn player(whose: Whose) -> &'static str {
    if whose == Whose::Mine { "the player" } else { "the opponent" }
}

fn amount(comparison: Comparison, number: &str) -> String {
    match (comparison, number) {
        (Comparison::Equal | Comparison::AtMost, "0") => "no".into(),
        (Comparison::Equal, _) => format!("exactly {number}"),
        (Comparison::Unequal, _) => format!("other than {number}"),
        (Comparison::Less, _) => format!("fewer than {number}"),
        (Comparison::AtMost, _) => format!("at most {number}"),
        (Comparison::More, _) => format!("more than {number}"),
        (Comparison::AtLeast, _) => format!("at least {number}"),
    }
}

fn is(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "is",
        Comparison::Unequal => "is not",
        Comparison::Less => "is less than",
        Comparison::AtMost => "is at most",
        Comparison::More => "is more than",
        Comparison::AtLeast => "is at least",
    }
}

impl Wording<'_> {
    pub fn kind(&self, kinds: Kinds, is_one: bool) -> &str {
        match kinds {
            Kinds::Any if is_one => "piece",
            Kinds::Any => "pieces",
            Kinds::Only(kind) if is_one => &self.0.kind(kind).label.name,
            Kinds::Only(kind) => &self.0.kind(kind).plural,
        }
    }

    pub(super) fn a_kind(&self, kind: KindId) -> String {
        with_article(self.kind(Kinds::Only(kind), true))
    }

    pub(super) fn counter(&self, counter: CounterId, is_one: bool) -> String {
        let name = &self.0.counters[counter.index()].label.name;
        match name.split_once("s ").filter(|_| is_one && self.0.counter(counter).role != Role::Declared) {
            Some((things, rest)) => format!("{things} {rest}"),
            None if is_one => singular(name),
            None => name.clone(),
        }
    }

    /// With runs of numbers shortened, as in `11 to 20, 1 to 10`.
    pub fn points(&self, points: &[Point]) -> String {
        let number = |point: &Point| self.0.board.name(*point).parse::<i64>().ok();
        let mut runs: Vec<String> = Vec::new();
        let mut rest = points;
        while let Some(first) = rest.first() {
            let length = |step: i64| {
                rest.iter()
                    .zip(0..)
                    .take_while(|(point, nth)| {
                        *nth == 0 || number(first).is_some_and(|start| number(point) == start.checked_add(nth * step))
                    })
                    .count()
            };
            let length = Some(length(1).max(length(-1))).filter(|length| *length > 3).unwrap_or(1);
            let name = |point: &Point| self.0.board.name(*point);
            runs.push(if length == 1 {
                name(first).into()
            } else {
                format!("{} to {}", name(first), name(&rest[length - 1]))
            });
            rest = &rest[length..];
        }
        runs.join(", ")
    }

    /// An area is spelled out, so that a reader can see that it is the one meant.
    fn place(&self, place: &Place) -> String {
        let points = |side: Side| {
            let points: Vec<Point> = place.points[side].iter().filter(|_| !place.name.is_empty()).collect();
            let names: Vec<&str> = points.iter().map(|&point| self.0.board.name(point)).collect();
            match self.points(&points) {
                runs if runs.contains(" to ") && !runs.contains(',') => runs,
                _ => listed(&names, "or"),
            }
        };
        match (place.name.as_str(), place.points[Side::White] == place.points[Side::Black]) {
            ("", _) => "any point".into(),
            (name, true) if points(Side::White) == name || name.contains(" to ") => name.into(),
            (name, true) => format!("{name} ({})", points(Side::White)),
            (name, false) => format!("{name} (for White {}; for Black {})", points(Side::White), points(Side::Black)),
        }
    }

    pub fn event(&self, event: &Event) -> String {
        match event {
            Event::Piece(kinds, action) => format!("{} {}", with_article(self.kind(*kinds, true)), self.action(action)),
            Event::Throw(None) => "a player throws".into(),
            Event::Throw(Some(test)) => self.throw_test(&self.0.throw_tests[test.index()]),
            Event::NoMove => "a turn ends with no move made".into(),
            Event::TurnEnds => "a turn ends".into(),
            Event::TurnPasses => "the turn passes to a player".into(),
        }
    }

    fn action(&self, action: &Action) -> String {
        match action {
            Action::Moves => "moves".into(),
            Action::Enters => "enters the board".into(),
            Action::Leaves(place) => format!("leaves {}", self.place(place)),
            Action::Takes(branch) => format!("takes {}", self.0.branch(*branch).label.name),
            Action::Passes(place) => format!("passes over {}", self.place(place)),
            Action::PassesOrLands(place) => format!("passes over or lands on {}", self.place(place)),
            Action::Laps => "makes a lap".into(),
            Action::Lands(place) => format!("lands on {}", self.place(place)),
            Action::LandsOnOpposing(kinds, place) => self.meeting("lands on", *kinds, place),
            Action::PassesOpposing(kinds, place) => self.meeting("passes over", *kinds, place),
            Action::PassesOrLandsOnOpposing(kinds, place) => self.meeting("passes over or lands on", *kinds, place),
            Action::Overshoots => "has steps left over at the end".into(),
            Action::BearsOff => "bears off".into(),
            Action::Becomes(kind) => format!("becomes {}", self.a_kind(*kind)),
        }
    }

    fn meeting(&self, verb: &str, kinds: Kinds, place: &Place) -> String {
        let on = if place.name.is_empty() { String::new() } else { format!(" on {}", self.place(place)) };
        format!("{verb} an opposing {}{on}", self.kind(kinds, true))
    }

    pub fn throw_test(&self, test: &ThrowTest) -> String {
        let throw = &self.0.throw;
        let mark = |mark: &ThrowMark| match mark {
            ThrowMark::Double => "is a double".into(),
            ThrowMark::Scores(scores) => {
                format!("is {}", scores.iter().map(Score::to_string).collect::<Vec<_>>().join("-"))
            }
            ThrowMark::Has(score) => format!("has a score of {score}"),
            ThrowMark::Totals(comparison, total) => format!("has a total that {} {total}", is(*comparison)),
            ThrowMark::Shows { face, comparison, count } => {
                let (count, face) = (amount(*comparison, &count.to_string()), &throw.faces[*face].name);
                if throw.lots == Lots::Sticks {
                    format!("has {count} of its sticks {face} side up")
                } else {
                    format!("shows the face {face} on {count} of the dice")
                }
            }
            ThrowMark::Pattern(pattern) => format!("falls as {}", in_letters(throw, *pattern)),
            ThrowMark::Named(index) => format!("is {}", throw.named[*index].label.name),
            ThrowMark::FallNamed(name) => format!("is {name}"),
        };
        let marks: Vec<String> = test.0.iter().map(mark).collect();
        match marks.iter().map(|mark| mark.strip_prefix("is ")).collect::<Option<Vec<_>>>() {
            Some(throws) => format!("the throw is {}", listed(&throws, "or")),
            None => format!("the throw {}", listed(&marks, "or")),
        }
    }

    pub fn conditions(&self, conditions: &[Condition]) -> String {
        let condition =
            |condition: &Condition| match condition.0.iter().map(|test| self.test(test)).collect::<Vec<_>>().as_slice()
            {
                [only] => only.clone(),
                tests => format!("either {}", tests.join(" or ")),
            };
        let told: Vec<String> = conditions.iter().map(condition).collect();
        // Otherwise an `and` after an `or` could be read as part of it.
        let has_an_early_or = conditions.iter().rev().skip(1).any(|condition| condition.0.len() > 1);
        if has_an_early_or { told.join("; and ") } else { listed(&told, "and") }
    }

    fn test(&self, test: &Test) -> String {
        match test {
            Test::Throw { test, wanted: true } => self.throw_test(&self.0.throw_tests[test.index()]),
            Test::Throw { test, wanted: false } => {
                let told = self.throw_test(&self.0.throw_tests[test.index()]);
                told.strip_prefix("the throw is ")
                    .map_or_else(|| format!("it is not so that {told}"), |throws| format!("the throw is not {throws}"))
            }
            Test::PointIs { place, wanted } => {
                format!("{} is {}{}", self.1, if *wanted { "" } else { "not " }, self.place(place))
            }
            Test::MoveIsFrom { place, wanted } => {
                format!("the move {} on {}", if *wanted { "begins" } else { "does not begin" }, self.place(place))
            }
            Test::Compare(Quantity::Score, Comparison::Less, Quantity::Number(0)) => "the move is backward".into(),
            Test::Compare(Quantity::Score, Comparison::More, Quantity::Number(0)) => "the move is forward".into(),
            Test::Compare(
                left @ (Quantity::Pieces(..) | Quantity::Counter(..) | Quantity::ScoresLeft),
                comparison,
                Quantity::Number(number),
            ) => {
                let (owner, things) = self.things(left, *number == 1);
                let holder = owner.map_or(if *number == 1 { "there is".into() } else { "there are".into() }, |owner| {
                    format!("{} has", player(owner))
                });
                format!("{holder} {} {things}", amount(*comparison, &number.to_string()))
            }
            Test::Compare(left, comparison, right) => {
                format!("{} {} {}", self.quantity(left), is(*comparison), self.quantity(right))
            }
        }
    }

    pub(super) fn quantity(&self, quantity: &Quantity) -> String {
        match (quantity, self.things(quantity, false)) {
            (Quantity::Number(number), _) => number.to_string(),
            (Quantity::Sum(terms), _) => self.sum(terms),
            (Quantity::Score, _) => "the score".into(),
            (_, (Some(owner), things)) => format!("the number of {}'s {things}", player(owner)),
            (_, (None, things)) => format!("the number of {things}"),
        }
    }

    fn sum(&self, terms: &[Term]) -> String {
        let term = |(nth, term): (usize, &Term)| {
            let sign = match (nth, term.is_subtracted) {
                (0, _) => "",
                (_, true) => " minus ",
                (_, false) => " plus ",
            };
            format!("{sign}{}", Vec::from_iter(term.factors.iter().map(|it| self.quantity(it))).join(" times "))
        };
        terms.iter().enumerate().map(term).collect()
    }

    /// Who has the things that a quantity counts, and what they are.
    fn things(&self, quantity: &Quantity, is_one: bool) -> (Option<Whose>, String) {
        let ending = if is_one { "" } else { "s" };
        match quantity {
            Quantity::Pieces(owner, _, Location::In(Zone::Prison)) => (
                Some(if *owner == Some(Whose::Mine) { Whose::Opposing } else { Whose::Mine }),
                format!("prisoner{ending}"),
            ),
            Quantity::Pieces(owner, kinds, location) => {
                let location = match location {
                    Location::InPlay => "in play".into(),
                    Location::In(Zone::Hand) => "in hand".into(),
                    Location::In(Zone::Board) => "on the board".into(),
                    Location::In(_) => "home".into(),
                    Location::There => format!("on {}", self.1),
                    Location::On(place) => format!("on {}", self.place(place)),
                    Location::Around(Relation::NextTo) => format!("next to {}", self.1),
                    Location::Around(Relation::OnOrNextTo) => format!("on or next to {}", self.1),
                    Location::Around(Relation::Behind) => "behind the moving piece".into(),
                    Location::Around(Relation::Ahead) => "ahead of the moving piece".into(),
                    Location::Around(Relation::WithinReach) => "where it could move to".into(),
                };
                (*owner, format!("{} {location}", self.kind(*kinds, is_one)))
            }
            Quantity::Counter(owner, counter) => (*owner, self.counter(*counter, is_one)),
            _ => (None, format!("score{ending} still to play")),
        }
    }
}
