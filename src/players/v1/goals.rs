//! How near a player is to each of the variant's wins.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::value::{Value, WIN};
use crate::engine::{Context, Position, View};
use crate::variant::model::{Comparison, Event, Kinds, Location, Quantity, Side, Test, Whose, Win, Zone};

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
pub struct Goals(Vec<Goal>);

impl Target {
    /// How much the left side must change for the comparison to hold.
    fn shortfall(&self, position: &Position, me: Side) -> i32 {
        let context = Context::of_turn(position).for_side(me);
        self.shortfall_at(context.value(&self.right, position) - context.value(&self.left, position))
    }

    /// `gap` is the right side less the left.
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
    fn span(&self) -> i32 {
        self.first_shortfall.abs().max(1)
    }

    /// From 0 to 1. Where a win needs several things at once, each counts for little until it is nearly there.
    fn nearness(&self, position: &Position, me: Side) -> f32 {
        let done = (1.0 - self.shortfall(position, me).abs() as f32 / self.span() as f32).max(0.0);
        let late = done * done * done;
        let nearness =
            self.even_part.map_or(FAR_OFF + (1.0 - FAR_OFF) * late, |even| even * done + (1.0 - even) * late);
        nearness * self.supply(position, me)
    }

    /// Pieces that are wanted on the board must come from those in play. Any kind counts, as kinds can change.
    fn supply(&self, position: &Position, me: Side) -> f32 {
        let Some((whose, wanted)) = self.wanted_on_the_board() else { return 1.0 };
        match (position.armies[whose.side(me)].in_play().len() as i32).cmp(&wanted) {
            Ordering::Less => TOO_FEW,
            Ordering::Equal => NONE_TO_SPARE,
            Ordering::Greater => 1.0,
        }
    }

    fn wanted_on_the_board(&self) -> Option<(Whose, i32)> {
        let Quantity::Pieces(Some(whose), _, Location::In(Zone::Board)) = self.left else { return None };
        let Quantity::Number(number) = self.right else { return None };
        Some((whose, self.shortfall_at(number))).filter(|(_, wanted)| *wanted > 0)
    }

    fn new(
        (left, comparison, right): (&Quantity, Comparison, &Quantity),
        even_part: Option<f32>,
        start: &Position,
    ) -> Self {
        let mut target = Self { left: left.clone(), comparison, right: right.clone(), first_shortfall: 0, even_part };
        let [white, black] = Side::BOTH.map(|side| target.shortfall(start, side));
        target.first_shortfall = if black.abs() > white.abs() { black } else { white };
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
        let goals = rules.variant().wins.iter().filter_map(|win| Goal::new(win, even_part, &start));
        Self(goals.flat_map(Goal::split).collect())
    }

    /// All that `lead` depends on. None is a sum.
    pub fn quantities(&self) -> BTreeSet<Quantity> {
        let targets = || self.0.iter().flat_map(|goal| goal.needs.iter().flatten());
        let compared = targets().flat_map(|target| [&target.left, &target.right]).flat_map(Quantity::parts).cloned();
        let supplies = targets().filter_map(Target::wanted_on_the_board);
        compared.chain(supplies.map(|(whose, _)| Quantity::Pieces(Some(whose), Kinds::Any, Location::InPlay))).collect()
    }

    /// How much nearer White is to winning than Black.
    pub fn lead(&self, position: &Position) -> Value {
        let progress = |goal: &Goal, side: Side| {
            let of_need = |need: &Vec<Target>| need.iter().map(|it| it.nearness(position, side)).fold(0.0, f32::max);
            goal.needs.iter().map(of_need).fold(goal.prize, |product, nearness| product * nearness)
        };
        self.0.iter().map(|goal| Value::from((progress(goal, Side::White) - progress(goal, Side::Black)) as i32)).sum()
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
        self.0.iter().filter_map(of_goal).sum()
    }
}
