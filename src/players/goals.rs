//! How near a player is to each of the variant's wins.

use super::judge::{Value, WIN};
use super::tune;
use crate::engine::{Game, Moment, Position};
use crate::variant::model::{Comparison, Event, Quantity, Side, Test, Whose, Win};

/// Nearness is looked up for this many distances from a target. Greater ones are scaled down to fit.
const GRADES: usize = 32;

/// One comparison that a win needs.
#[derive(Debug, Clone)]
struct Target {
    left: Quantity,
    comparison: Comparison,
    right: Quantity,
    /// How far off it is when the game starts, and at least 1.
    first_gap: i32,
    /// From 0 to 1, by the gap that is left.
    nearness: [f32; GRADES + 1],
}

/// A win that a player can work towards. Wins by a capture or a throw are weighed as threats instead.
#[derive(Debug, Clone)]
struct Goal {
    targets: Vec<Target>,
    /// Negative if the win goes to the opponent.
    prize: f32,
}

#[derive(Debug, Clone)]
pub struct Goals(Vec<Goal>);

impl Target {
    /// How much the left side must change for the comparison to hold.
    #[inline]
    fn shortfall(&self, position: &Position, me: Side) -> i32 {
        let moment = Moment { me, ..Moment::of_turn(position) };
        let lead = moment.value(&self.right, position) - moment.value(&self.left, position);
        match self.comparison {
            Comparison::AtLeast => lead.max(0),
            Comparison::More => (lead + 1).max(0),
            Comparison::AtMost => lead.min(0),
            Comparison::Less => (lead - 1).min(0),
            Comparison::Equal => lead,
            Comparison::Unequal => (lead == 0).into(),
        }
    }

    #[inline]
    fn nearness(&self, position: &Position, me: Side) -> f32 {
        let gap = self.shortfall(position, me).abs().min(self.first_gap) as usize;
        let first_gap = self.first_gap as usize;
        self.nearness[if first_gap <= GRADES { gap } else { (gap * GRADES).div_ceil(first_gap) }]
    }
}

impl Goal {
    fn new(win: &Win, start: &Position) -> Option<Self> {
        if matches!(win.event, Some(Event::Throw(_) | Event::NoMove))
            || win.event.as_ref().is_some_and(|event| event.victims().is_some())
        {
            return None;
        }
        let comparisons = win.conditions.iter().filter_map(|condition| match condition.0.first()? {
            Test::Compare(left, comparison, right) => Some((left.clone(), *comparison, right.clone())),
            _ => None,
        });
        let is_alone = comparisons.clone().count() == 1;
        let targets = comparisons.map(|(left, comparison, right)| {
            let mut target = Target { left, comparison, right, first_gap: 0, nearness: [0.0; GRADES + 1] };
            target.first_gap = target.shortfall(start, Side::White).abs().max(1);
            let grades = (target.first_gap as usize).min(GRADES) as f32;
            target.nearness = std::array::from_fn(|gap| curve((1.0 - gap as f32 / grades).max(0.0), is_alone));
            target
        });
        let prize = if win.winner == Whose::Mine { WIN as f32 } else { -WIN as f32 }
            * if is_alone { 1.0 } else { tune("MW", 0.7) as f32 };
        Some(Self { targets: targets.collect(), prize }).filter(|goal| !goal.targets.is_empty())
    }
}

/// The part of a lone target's nearness that grows evenly. The rest comes late.
pub const EVEN_PART: f32 = 0.8;

/// Where a win needs several things at once, each counts for little until it is nearly there.
fn curve(done: f32, is_alone: bool) -> f32 {
    let floor = tune("FLOOR", 0.1) as f32;
    let late = done * done * done;
    if is_alone { EVEN_PART * done + (1.0 - EVEN_PART) * late } else { floor + (1.0 - floor) * late }
}

impl Goals {
    pub fn new(game: &Game) -> Self {
        let start = game.start(Side::White);
        Self(game.variant.wins.iter().filter_map(|win| Goal::new(win, &start)).collect())
    }

    /// How much nearer `me` is to winning than the opponent.
    #[inline]
    pub fn lead(&self, position: &Position, me: Side) -> Value {
        let nearness = |goal: &Goal, side| {
            goal.targets.iter().fold(goal.prize, |product, target| product * target.nearness(position, side))
        };
        self.0.iter().map(|goal| (nearness(goal, me) - nearness(goal, me.other())) as Value).sum()
    }

    /// What one unit more of a quantity of `me`'s is worth, in wins. `change` gives that quantity's change.
    /// Only a win with one target gives a steady rate.
    pub fn rate(&self, start: &Position, change: impl Fn(&Quantity, Whose) -> f64) -> f64 {
        let lone = self
            .0
            .iter()
            .filter_map(|goal| Some((goal.prize, goal.targets.first().filter(|_| goal.targets.len() == 1)?)));
        let of_goal = |(prize, target): (f32, &Target)| {
            let direction = f64::from(target.shortfall(start, Side::White).signum());
            let progress =
                |judged_for| (change(&target.left, judged_for) - change(&target.right, judged_for)) * direction;
            let net = (progress(Whose::Mine) - progress(Whose::Opposing)) / f64::from(target.first_gap);
            net.clamp(-1.0, 1.0) * f64::from(EVEN_PART * prize / WIN as f32)
        };
        lone.map(of_goal).sum()
    }
}
