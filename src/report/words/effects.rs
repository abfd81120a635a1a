//! Checked effects, put back into words.

use super::listed;
use super::numbers::counted;
use super::phrases::{Wording, player};
use crate::variant::model::{
    Bearing, Change, Effect, Jump, KindId, Kinds, Payment, PerSide, Point, Quantity, Role, Starter, Stock, Whose, Zone,
};

impl Wording<'_> {
    pub fn effects(&self, effects: &[Effect]) -> String {
        listed(&effects.iter().map(|effect| self.effect(*effect)).collect::<Vec<_>>(), "and")
    }

    fn effect(&self, effect: Effect) -> String {
        let as_kind = |kind: Option<KindId>| kind.map(|kind| format!(" as {}", self.a_kind(kind))).unwrap_or_default();
        match effect {
            Effect::Forbid => "the move is not allowed".into(),
            Effect::Must => "the player must make such a move if there is one".into(),
            Effect::ThrowAgain => "the player throws again before moving".into(),
            Effect::RepeatScores => "the player has each of its scores twice".into(),
            Effect::NewRound(Starter::Player(whose)) => format!("a new round starts, with {} first", player(whose)),
            Effect::NewRound(Starter::Side(side)) => format!("a new round starts, with {} first", side.title()),
            Effect::Pay(payment) => self.payment(payment),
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
            Effect::Jump(jump) => format!("the piece goes {}", self.jump(jump)),
            Effect::Send(jump) => format!("the opposing piece goes {}", self.jump(jump)),
            Effect::Capture(Zone::Prison, kind) => format!("the opposing piece is taken prisoner{}", as_kind(kind)),
            Effect::Capture(Zone::Home, _) => "the opposing piece is borne off".into(),
            Effect::Capture(Zone::Hand | Zone::Board, kind) => {
                format!("the opposing piece goes back to its owner's hand{}", as_kind(kind))
            }
            Effect::Swap => "the opposing piece goes to where the move began".into(),
            Effect::Counter(owner, counter, change) => self.change(Stock { owner, counter }, change),
        }
    }

    fn jump(&self, jump: Jump) -> String {
        match jump {
            Jump::To(points) => self.to_point(points),
            Jump::By(steps) => {
                format!("{} {} along its track", if steps > 0 { "forward" } else { "back" }, steps.abs())
            }
            Jump::Reckoned(bearing, amount) => {
                let way = match bearing {
                    Bearing::Forward => "forward",
                    Bearing::Back => "back",
                    Bearing::Onward => "on, the way that it is going,",
                };
                format!("{way} by {}", self.quantity(self.0.amount(amount)))
            }
            Jump::ToOrigin => "back to where its move began".into(),
        }
    }

    fn to_point(&self, points: PerSide<Point>) -> String {
        match points.0.map(|point| self.0.board.name(point)) {
            [white, black] if white == black => format!("to {white}"),
            [white, black] => format!("to {white} (for Black, {black})"),
        }
    }

    fn change(&self, Stock { owner, counter }: Stock, change: Change) -> String {
        let count = self.quantity(&Quantity::Counter(owner, counter));
        let reckoned = |amount| self.quantity(self.0.amount(amount));
        match (owner, change) {
            (Some(owner), Change::Add(turns)) if self.0.counter(counter).role == Role::TurnsToMiss => {
                format!("{} misses {}", player(owner), counted(turns as u64, "turn"))
            }
            (Some(owner), Change::Add(gain)) => {
                let verb = if gain < 0 { "loses" } else { "gains" };
                format!("{} {verb} {} {}", player(owner), gain.abs(), self.counter(counter, gain.abs() == 1))
            }
            (None, Change::Add(gain)) => {
                format!("{count} goes {} by {}", if gain < 0 { "down" } else { "up" }, gain.abs())
            }
            (Some(owner), Change::Set(value)) => {
                let name = self.counter(counter, false);
                let verb = if name == self.counter(counter, true) { "is" } else { "are" };
                format!("{}'s {name} {verb} set to {value}", player(owner))
            }
            (None, Change::Set(value)) => format!("{count} becomes {value}"),
            (_, Change::Double) => format!("{count} is doubled"),
            (_, Change::Gain(amount)) => format!("{count} goes up by {}", reckoned(amount)),
            (_, Change::Lose(amount)) => format!("{count} goes down by {}", reckoned(amount)),
            (_, Change::SetTo(amount)) => format!("{count} becomes {}", reckoned(amount)),
        }
    }

    fn payment(&self, Payment { from, to, amount }: Payment) -> String {
        let holder = |stock: Stock| {
            stock
                .owner
                .map_or_else(|| format!("the {}", self.counter(stock.counter, false)), |it: Whose| player(it).into())
        };
        let things = if from.owner.is_some() { from.counter } else { to.counter };
        let so_many = match self.0.amount(amount) {
            Quantity::Number(number) => format!("{number} {}", self.counter(things, *number == 1)),
            Quantity::Counter(None, stake) => {
                format!("as many {} as the {}", self.counter(things, false), self.counter(*stake, false))
            }
            amount => format!("as many {} as {}", self.counter(things, false), self.quantity(amount)),
        };
        format!("{} pays {} {so_many} (or as many as there are)", holder(from), holder(to))
    }
}
