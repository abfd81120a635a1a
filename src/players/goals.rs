//! How near a player is to each of the variant's wins.

use super::judge::{Value, WIN};
use crate::engine::{Game, KindsKey, Moment, Position, ZonesKey};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Comparison, Event, Quantity, Side, Test, Whose, Win};

/// Nearness is looked up for this many distances from a target. Greater ones are scaled down to fit.
const GRADES: usize = 32;

/// The part of a lone target's nearness that grows evenly. The rest comes late.
const EVEN_PART: f32 = 0.8;
/// For a win with several targets: what it is worth when all are met but it has yet to be tested, and the nearness of
/// a target that is as far off as at the start.
const JOINT_WEIGHT: f32 = 0.7;
const FAR_OFF: f32 = 0.05;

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
    /// A quicker way to the same, for a plain count of one player's pieces: their nearness by count.
    by_count: Option<(Whose, KindsKey, ZonesKey, [f32; PIECES_A_SIDE + 1])>,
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
        self.shortfall_at(lead)
    }

    /// `lead` is the right side less the left.
    #[inline]
    fn shortfall_at(&self, lead: i32) -> i32 {
        match self.comparison {
            Comparison::AtLeast => lead.max(0),
            Comparison::More => (lead + 1).max(0),
            Comparison::AtMost => lead.min(0),
            Comparison::Less => (lead - 1).min(0),
            Comparison::Equal => lead,
            Comparison::Unequal => (lead == 0).into(),
        }
    }

    #[inline(always)]
    fn nearness(&self, position: &Position, me: Side) -> f32 {
        match &self.by_count {
            Some((whose, kinds, zones, nearness)) => {
                nearness[position.armies[whose.side(me)].count(*kinds, *zones) as usize]
            }
            None => self.nearness_at(self.shortfall(position, me)),
        }
    }

    #[inline]
    fn nearness_at(&self, shortfall: i32) -> f32 {
        let gap = shortfall.abs().min(self.first_gap) as usize;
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
            let mut target =
                Target { left, comparison, right, first_gap: 0, nearness: [0.0; GRADES + 1], by_count: None };
            target.first_gap = target.shortfall(start, Side::White).abs().max(1);
            let grades = (target.first_gap as usize).min(GRADES) as f32;
            target.nearness = std::array::from_fn(|gap| curve((1.0 - gap as f32 / grades).max(0.0), is_alone));
            if let (Quantity::Pieces(Some(whose), kinds, location), Quantity::Number(number)) =
                (&target.left, &target.right)
            {
                let nearness =
                    std::array::from_fn(|count| target.nearness_at(target.shortfall_at(number - count as i32)));
                target.by_count = ZonesKey::of(location).map(|zones| (*whose, (*kinds).into(), zones, nearness));
            }
            target
        });
        let prize = if win.winner == Whose::Mine { WIN as f32 } else { -WIN as f32 }
            * if is_alone { 1.0 } else { JOINT_WEIGHT };
        Some(Self { targets: targets.collect(), prize }).filter(|goal| !goal.targets.is_empty())
    }
}

/// Where a win needs several things at once, each counts for little until it is nearly there.
fn curve(done: f32, is_alone: bool) -> f32 {
    let late = done * done * done;
    if is_alone { EVEN_PART * done + (1.0 - EVEN_PART) * late } else { FAR_OFF + (1.0 - FAR_OFF) * late }
}

impl Goals {
    pub fn new(game: &Game) -> Self {
        let start = game.start(Side::White);
        Self(game.variant.wins.iter().filter_map(|win| Goal::new(win, &start)).collect())
    }

    /// How much nearer `me` is to winning than the opponent.
    #[inline(always)]
    pub fn lead(&self, position: &Position, me: Side) -> Value {
        let mut lead = 0;
        for goal in &self.0 {
            let (mut own, mut opposing) = (goal.prize, goal.prize);
            for target in &goal.targets {
                (own, opposing) =
                    (own * target.nearness(position, me), opposing * target.nearness(position, me.other()));
            }
            lead += (own - opposing) as Value;
        }
        lead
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
