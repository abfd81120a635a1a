//! Checked events, conditions and effects, put back into words.

use super::listed;
use crate::report::tables::throws::in_letters;
use crate::variant::model::{
    Action, Change, Comparison, Condition, CounterId, Effect, Event, Jump, KindId, Kinds, Location, Lots, Place,
    Quantity, Side, Test, ThrowMark, ThrowTest, Variant, Whose, Zone,
};
use crate::variant::name::singular;

/// The variant, and what to call the point that a condition means by `there`.
pub struct Wording<'a>(pub &'a Variant, pub &'static str);

pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

fn player(whose: Whose) -> &'static str {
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

    fn a_kind(&self, kind: KindId) -> String {
        with_article(self.kind(Kinds::Only(kind), true))
    }

    fn counter(&self, counter: CounterId, is_one: bool) -> String {
        let name = &self.0.counters[counter.index()].label.name;
        if is_one { singular(name) } else { name.clone() }
    }

    /// An area is spelled out, so that a reader can see that it is the one meant.
    fn place(&self, place: &Place) -> String {
        let points = |side: Side| {
            listed(&place.points[side].iter().map(|point| self.0.board.name(point)).collect::<Vec<_>>(), "or")
        };
        match (place.name.as_str(), place.points[Side::White] == place.points[Side::Black]) {
            ("", _) => "any point".into(),
            (name, true) if points(Side::White) == name => name.into(),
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
            Action::LandsOnOpposing(kinds, place) if place.name.is_empty() => {
                format!("lands on an opposing {}", self.kind(*kinds, true))
            }
            Action::LandsOnOpposing(kinds, place) => {
                format!("lands on an opposing {} on {}", self.kind(*kinds, true), self.place(place))
            }
            Action::BearsOff => "bears off".into(),
            Action::Becomes(kind) => format!("becomes {}", self.a_kind(*kind)),
        }
    }

    pub fn throw_test(&self, test: &ThrowTest) -> String {
        let throw = &self.0.throw;
        let mark = |mark: &ThrowMark| match mark {
            ThrowMark::Double => "is a double".into(),
            ThrowMark::Scores(scores) => {
                format!("is {}", scores.iter().map(u8::to_string).collect::<Vec<_>>().join("-"))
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
        listed(&conditions.iter().map(condition).collect::<Vec<_>>(), "and")
    }

    fn test(&self, test: &Test) -> String {
        match test {
            Test::Throw { test, wanted: true } => self.throw_test(&self.0.throw_tests[test.index()]),
            Test::Throw { test, wanted: false } => {
                format!("it is not so that {}", self.throw_test(&self.0.throw_tests[test.index()]))
            }
            Test::PointIs { place, wanted } => {
                format!("{} is {}{}", self.1, if *wanted { "" } else { "not " }, self.place(place))
            }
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

    fn quantity(&self, quantity: &Quantity) -> String {
        match (quantity, self.things(quantity, false)) {
            (Quantity::Number(number), _) => number.to_string(),
            (Quantity::Score, _) => "the score".into(),
            (_, (Some(owner), things)) => format!("the number of {}'s {things}", player(owner)),
            (_, (None, things)) => format!("the number of {things}"),
        }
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
                };
                (*owner, format!("{} {location}", self.kind(*kinds, is_one)))
            }
            Quantity::Counter(owner, counter) => (*owner, self.counter(*counter, is_one)),
            _ => (None, format!("score{ending} still to play")),
        }
    }

    pub fn effects(&self, effects: &[Effect]) -> String {
        listed(&effects.iter().map(|effect| self.effect(*effect)).collect::<Vec<_>>(), "and")
    }

    fn effect(&self, effect: Effect) -> String {
        let as_kind = |kind: Option<KindId>| kind.map(|kind| format!(" as {}", self.a_kind(kind))).unwrap_or_default();
        match effect {
            Effect::Forbid => "the move is not allowed".into(),
            Effect::Nothing => "nothing happens, but it is counted".into(),
            Effect::ExtraTurn => "the player gets an extra turn".into(),
            Effect::EndTurn => "any unspent score is lost".into(),
            Effect::FreePrisoner(Kinds::Only(kind)) => {
                format!("the player gets {} back in hand (if the opponent holds one prisoner)", self.a_kind(kind))
            }
            Effect::FreePrisoner(Kinds::Any) => {
                let kinds: Vec<String> =
                    self.0.prisoners_in_order().into_iter().map(|kind| self.a_kind(kind)).collect();
                let order = if kinds.len() > 1 { format!(": {}", kinds.join(", or else ")) } else { String::new() };
                format!("the player gets a piece back in hand (if the opponent holds any prisoner{order})")
            }
            Effect::Become(kind) => format!("the piece becomes {}", self.a_kind(kind)),
            Effect::Leave(Zone::Home, _) => "the piece is borne off".into(),
            Effect::Leave(Zone::Hand | Zone::Board, kind) => format!("the piece returns to hand{}", as_kind(kind)),
            Effect::Leave(Zone::Prison, kind) => format!("the piece is taken prisoner{}", as_kind(kind)),
            Effect::Jump(Jump::To(points)) => match points.0.map(|point| self.0.board.name(point)) {
                [white, black] if white == black => format!("the piece goes to {white}"),
                [white, black] => format!("the piece goes to {white} (for Black, {black})"),
            },
            Effect::Jump(Jump::By(steps)) => {
                format!("the piece goes {} {} along its track", if steps > 0 { "forward" } else { "back" }, steps.abs())
            }
            Effect::Capture(Zone::Prison, kind) => format!("the opposing piece is taken prisoner{}", as_kind(kind)),
            Effect::Capture(Zone::Home, _) => "the opposing piece is borne off".into(),
            Effect::Capture(Zone::Hand | Zone::Board, kind) => {
                format!("the opposing piece goes back to its owner's hand{}", as_kind(kind))
            }
            Effect::Swap => "the opposing piece goes to where the move began".into(),
            Effect::Counter(owner, counter, change) => {
                let count = self.quantity(&Quantity::Counter(owner, counter));
                match (owner, change) {
                    (Some(owner), Change::Add(gain)) => format!(
                        "{} {} {} {}",
                        player(owner),
                        if gain < 0 { "loses" } else { "gains" },
                        gain.abs(),
                        self.counter(counter, gain.abs() == 1)
                    ),
                    (None, Change::Add(gain)) => {
                        format!("{count} goes {} by {}", if gain < 0 { "down" } else { "up" }, gain.abs())
                    }
                    (Some(owner), Change::Set(value)) => {
                        let name = self.counter(counter, false);
                        let verb = if name == self.counter(counter, true) { "is" } else { "are" };
                        format!("{}'s {name} {verb} set to {value}", player(owner))
                    }
                    (_, Change::Set(value)) => format!("{count} becomes {value}"),
                    (_, Change::Double) => format!("{count} is doubled"),
                }
            }
        }
    }
}
