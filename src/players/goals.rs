//! How near a player is to each of the variant's wins.

use std::collections::BTreeSet;

use super::judge::{Value, WIN};
use crate::engine::{Game, KindsKey, Moment, Position, ZonesKey};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Comparison, Event, Quantity, Side, Test, Whose, Win};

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
    /// Whether it is all that its win needs.
    is_alone: bool,
    /// For a plain count of one player's pieces: their nearness by count.
    by_count: Option<(Whose, KindsKey, ZonesKey, [f32; PIECES_A_SIDE + 1])>,
}

/// A win that a player can work towards. Wins by a capture or a throw are weighed as threats instead.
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

    /// From 0 to 1. Where a win needs several things at once, each counts for little until it is nearly there.
    #[inline]
    fn nearness_at(&self, shortfall: i32) -> f32 {
        let done = (1.0 - shortfall.abs() as f32 / self.first_gap as f32).max(0.0);
        let late = done * done * done;
        if self.is_alone { EVEN_PART * done + (1.0 - EVEN_PART) * late } else { FAR_OFF + (1.0 - FAR_OFF) * late }
    }

    fn new((left, comparison, right): (&Quantity, Comparison, &Quantity), is_alone: bool, start: &Position) -> Self {
        let mut target =
            Self { left: left.clone(), comparison, right: right.clone(), first_gap: 0, is_alone, by_count: None };
        target.first_gap = target.shortfall(start, Side::White).abs().max(1);
        if let (Quantity::Pieces(Some(whose), kinds, location), Quantity::Number(number)) = (left, right) {
            let nearness = std::array::from_fn(|count| target.nearness_at(target.shortfall_at(number - count as i32)));
            target.by_count = ZonesKey::of(location).map(|zones| (*whose, (*kinds).into(), zones, nearness));
        }
        target
    }
}

impl Goal {
    fn new(win: &Win, start: &Position) -> Option<Self> {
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
        let is_alone = needs.len() == 1;
        let prize = if win.winner == Whose::Mine { WIN as f32 } else { -WIN as f32 }
            * if is_alone { 1.0 } else { JOINT_WEIGHT };
        let needs = needs
            .into_iter()
            .map(|any| any.into_iter().map(|comparison| Target::new(comparison, is_alone, start)).collect());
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
    pub fn new(game: &Game) -> Self {
        let start = game.start(Side::White);
        Self(game.variant.wins.iter().filter_map(|win| Goal::new(win, &start)).flat_map(Goal::split).collect())
    }

    /// How much nearer `me` is to winning than the opponent.
    #[inline(always)]
    pub fn lead(&self, position: &Position, me: Side) -> Value {
        let mut lead = 0;
        for goal in &self.0 {
            let (mut own, mut opposing) = (goal.prize, goal.prize);
            for need in &goal.needs {
                let (mut best, mut their_best) = (0.0_f32, 0.0_f32);
                for target in need {
                    best = best.max(target.nearness(position, me));
                    their_best = their_best.max(target.nearness(position, me.other()));
                }
                (own, opposing) = (own * best, opposing * their_best);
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
            .filter_map(|goal| Some((goal.prize, goal.needs.first()?.first().filter(|target| target.is_alone)?)));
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
