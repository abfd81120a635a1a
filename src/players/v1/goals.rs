//! How near a player is to each of the variant's wins.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::hint::select_unpredictable;

use super::value::{Value, WIN};
use crate::engine::{Army, Context, KindsIndex, Position, View, ZoneMask};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Comparison, CounterId, Event, Location, Quantity, Side, Test, Whose, Win, Zone};

/// In a win with several targets, the nearness of one that is as far off as at the start.
const FAR_OFF: f32 = 0.05;
/// What is left of the nearness of a number of pieces on the board: with too few in play, and with none to spare.
const TOO_FEW: f32 = 0.1;
const NONE_TO_SPARE: f32 = 0.6;

/// One comparison that a win needs.
#[derive(Debug, Clone)]
struct Target {
    left: Quantity,
    comparison: Comparison,
    right: Quantity,
    /// When the game starts, for the side that is further off.
    first_shortfall: i32,
    /// If it is all that its win needs: the part of its nearness that grows evenly.
    even_part: Option<f32>,
    gauge: Gauge,
}

/// The commonest targets are spared the working out of both sides of their comparison.
#[derive(Debug, Clone)]
enum Gauge {
    Pieces(ByCount),
    /// One player's, against a number.
    Counter(Whose, CounterId, i32),
    Other,
}

/// The nearness of a plain count of one player's pieces.
#[derive(Debug, Clone)]
struct ByCount {
    whose: Whose,
    kinds: KindsIndex,
    zones: ZoneMask,
    nearness: [f32; PIECES_A_SIDE + 1],
    /// A factor, by the number of pieces in play.
    supply: [f32; PIECES_A_SIDE + 1],
}

/// A win that a player can work towards. A win by a capture is weighed as a threat instead. One by a throw, or by
/// having no move, is not weighed, and nor is a draw.
#[derive(Debug, Clone)]
struct Goal {
    /// Each is met by any one of its targets.
    needs: Vec<Vec<Target>>,
    /// Negative if the win goes to the opponent.
    prize: f32,
}

#[derive(Debug, Clone)]
pub struct Goals {
    goals: Vec<Goal>,
    /// Whether any depends on more than the counters and the number of each kind in each zone.
    sees_places: bool,
}

/// From what each side has, to what counts for each side.
#[inline(always)]
fn by_side(whose: Whose, [white, black]: [f32; 2]) -> [f32; 2] {
    if whose == Whose::Mine { [white, black] } else { [black, white] }
}

impl Target {
    /// How much the left side must change for the comparison to hold.
    #[inline]
    fn shortfall(&self, position: &Position, me: Side) -> i32 {
        let context = Context::of_turn(position).for_side(me);
        self.shortfall_at(context.value(&self.right, position) - context.value(&self.left, position))
    }

    /// `gap` is the right side less the left.
    #[inline]
    fn shortfall_at(&self, gap: i32) -> i32 {
        match self.comparison {
            Comparison::AtLeast => gap.max(0),
            Comparison::More => (gap + 1).max(0),
            Comparison::AtMost => gap.min(0),
            Comparison::Less => (gap - 1).min(0),
            Comparison::Equal => gap,
            Comparison::Unequal => (gap == 0).into(),
        }
    }

    /// The whole way that there is to go.
    #[inline]
    fn span(&self) -> i32 {
        self.first_shortfall.abs().max(1)
    }

    /// For White, and for Black.
    #[inline(always)]
    fn nearness(&self, position: &Position) -> [f32; 2] {
        match self.gauge {
            Gauge::Pieces(ByCount { whose, kinds, zones, ref nearness, ref supply }) => {
                let of = |army: &Army| nearness[army.count(kinds, zones) as usize] * supply[army.in_play().len()];
                by_side(whose, [of(&position.armies[Side::White]), of(&position.armies[Side::Black])])
            }
            Gauge::Counter(whose, counter, number) => {
                let of = |side| self.nearness_at(self.shortfall_at(number - position.counter(Some(side), counter)));
                by_side(whose, [of(Side::White), of(Side::Black)])
            }
            Gauge::Other => Side::BOTH.map(|side| self.nearness_at(self.shortfall(position, side))),
        }
    }

    /// From 0 to 1. Where a win needs several things at once, each counts for little until it is nearly there.
    #[inline]
    fn nearness_at(&self, shortfall: i32) -> f32 {
        let done = (1.0 - shortfall.abs() as f32 / self.span() as f32).max(0.0);
        let late = done * done * done;
        self.even_part.map_or(FAR_OFF + (1.0 - FAR_OFF) * late, |even| even * done + (1.0 - even) * late)
    }

    fn new(
        (left, comparison, right): (&Quantity, Comparison, &Quantity),
        even_part: Option<f32>,
        start: &Position,
    ) -> Self {
        let mut target = Self {
            left: left.clone(),
            comparison,
            right: right.clone(),
            first_shortfall: 0,
            even_part,
            gauge: Gauge::Other,
        };
        let [white, black] = Side::BOTH.map(|side| target.shortfall(start, side));
        target.first_shortfall = if black.abs() > white.abs() { black } else { white };
        if let (Quantity::Pieces(Some(whose), kinds, location), Quantity::Number(number)) = (left, right) {
            let nearness = std::array::from_fn(|count| target.nearness_at(target.shortfall_at(number - count as i32)));
            // Those that it wants on the board must come from the pieces in play. Any kind counts, as kinds can change.
            let wanted = if *location == Location::In(Zone::Board) { target.shortfall_at(*number) } else { 0 };
            let supply = std::array::from_fn(|in_play| match (in_play as i32).cmp(&wanted) {
                Ordering::Less => TOO_FEW,
                Ordering::Equal if wanted > 0 => NONE_TO_SPARE,
                _ => 1.0,
            });
            let (whose, kinds) = (*whose, (*kinds).into());
            let by_count = ZoneMask::of(location).map(|zones| ByCount { whose, kinds, zones, nearness, supply });
            target.gauge = by_count.map_or(Gauge::Other, Gauge::Pieces);
        } else if let (&Quantity::Counter(Some(whose), counter), &Quantity::Number(number)) = (left, right) {
            target.gauge = Gauge::Counter(whose, counter, number);
        }
        target
    }
}

impl Goal {
    fn new(win: &Win, even_part: f32, start: &Position) -> Option<Self> {
        if matches!(win.event, Some(Event::Throw(_) | Event::NoMove))
            || win.event.as_ref().is_some_and(|event| event.victims().is_some())
        {
            return None;
        }
        // Sorted, since the rounding of a product or a sum follows its order, and a file's order must not matter.
        let needs = win.conditions.iter().map(|condition| {
            let comparisons = condition.0.iter().filter_map(|test| match test {
                Test::Compare(left, comparison, right) => Some((left, *comparison, right)),
                _ => None,
            });
            comparisons.collect::<BTreeSet<_>>()
        });
        let needs: BTreeSet<_> = needs.filter(|comparisons| !comparisons.is_empty()).collect();
        let even_part = (needs.len() == 1).then_some(even_part);
        let prize = if win.winner? == Whose::Mine { WIN as f32 } else { -WIN as f32 };
        let needs = needs
            .into_iter()
            .map(|any| any.into_iter().map(|comparison| Target::new(comparison, even_part, start)).collect());
        Some(Self { needs: needs.collect(), prize }).filter(|goal| !goal.needs.is_empty())
    }

    /// Several ways to meet a win's only need are as good as several wins.
    fn split(self) -> Vec<Self> {
        match self.needs.as_slice() {
            [ways] => ways.iter().map(|target| Self { needs: vec![vec![target.clone()]], prize: self.prize }).collect(),
            _ => vec![self],
        }
    }
}

impl Goals {
    pub fn new(rules: View<'_>, even_part: f32) -> Self {
        let start = rules.start();
        let goals: Vec<Goal> = rules
            .variant()
            .wins
            .iter()
            .filter_map(|win| Goal::new(win, even_part, &start))
            .flat_map(Goal::split)
            .collect();
        let is_a_total = |quantity: &Quantity| {
            matches!(
                quantity,
                Quantity::Number(_)
                    | Quantity::Counter(..)
                    | Quantity::Pieces(_, _, Location::InPlay | Location::In(_))
            )
        };
        let mut targets = goals.iter().flat_map(|goal| goal.needs.iter().flatten());
        Self { sees_places: !targets.all(|target| is_a_total(&target.left) && is_a_total(&target.right)), goals }
    }

    /// Whether the lead could differ between two positions.
    #[inline(always)]
    pub fn sees_a_change(&self, before: &Position, after: &Position) -> bool {
        let is_same = |side| after.armies[side].counts_the_same(&before.armies[side]);
        self.sees_places | !(is_same(Side::White) & is_same(Side::Black))
    }

    /// How much nearer `me` is to winning than the opponent.
    #[inline(always)]
    pub fn lead(&self, position: &Position, me: Side) -> Value {
        let mut of_white = 0;
        for goal in &self.goals {
            let (mut white, mut black) = (goal.prize, goal.prize);
            for need in &goal.needs {
                // `f32::max` would spend time on NaN, which cannot occur.
                let (larger, mut best) = (|a: f32, b: f32| if a > b { a } else { b }, [0.0; 2]);
                for target in need {
                    let nearness = target.nearness(position);
                    best = [larger(best[0], nearness[0]), larger(best[1], nearness[1])];
                }
                (white, black) = (white * best[0], black * best[1]);
            }
            of_white += Value::from((white - black) as i32);
        }
        select_unpredictable(me == Side::White, of_white, -of_white)
    }

    /// What one unit more of a quantity of `me`'s is worth, in wins. `change` gives that quantity's change.
    /// Only a win with one target gives a steady rate.
    pub fn rate(&self, change: impl Fn(&Quantity, Whose) -> f64) -> f64 {
        let of_goal = |goal: &Goal| {
            let target = goal.needs.first()?.first()?;
            let direction = f64::from(target.first_shortfall.signum());
            let progress =
                |judged_for| (change(&target.left, judged_for) - change(&target.right, judged_for)) * direction;
            let net = (progress(Whose::Mine) - progress(Whose::Opposing)) / f64::from(target.span());
            Some(net.clamp(-1.0, 1.0) * f64::from(target.even_part? * goal.prize / WIN as f32))
        };
        self.goals.iter().filter_map(of_goal).sum()
    }
}
