//! "A move" and "Chains": the events of one move, from setting out until no new event comes.

use super::conditions::{Moment, Spending, is_ban};
use super::effects::{Effects, Trip};
use super::events::{Happening, Occasion, Victim};
use super::jumps::Jumped;
use super::position::{Piece, Position};
use super::routes::Standing;
use super::ways::Way;
use super::wins::WinEvent;
use crate::variant::model::{Point, Score, Variant, Zone};

const LONGEST_CHAIN: usize = 10_000;

/// One choice on a way: a `may` rule at one of the way's events.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct May {
    pub event: usize,
    pub rule: usize,
}

/// A piece, its way, and what the player chose for it.
#[derive(Debug, Clone)]
pub struct Plan {
    pub number: usize,
    /// The rest of its stack, if that moves too.
    pub followers: Vec<usize>,
    /// As they were thrown.
    pub scores: Vec<Score>,
    pub spending: Spending,
    pub way: Way,
    pub taken: Vec<May>,
    /// The piece's last step, unless a jump takes it away.
    pub last_step: Option<Point>,
}

/// A rule that is to fire, and the piece that it is about.
struct Firing {
    rule: usize,
    there: Option<Point>,
    victim: Option<Victim>,
}

#[derive(Debug)]
pub struct EndlessChain;

/// A move that is being made, on its own copy of the position.
pub struct Moving<'a> {
    variant: &'a Variant,
    plan: &'a Plan,
    trip: Trip,
    pub position: Position,
    /// Once for each event that set them off.
    pub rules_set_off: Vec<usize>,
    /// Once for each time that they took effect.
    pub rules_fired: Vec<usize>,
    pub win_events: Vec<WinEvent>,
}

impl<'a> Moving<'a> {
    /// Makes the move, but does not begin its chain.
    pub fn along_its_way(variant: &'a Variant, before: &Position, plan: &'a Plan) -> Self {
        let mut moving = Self::at_the_end_of_its_way(variant, before, plan);
        for (event, happening) in plan.way.happenings().into_iter().enumerate() {
            let occasion = Occasion { happening, kind: moving.piece().kind, end: plan.way.end().point() };
            let firings = moving.judge(occasion, before, |rule| plan.taken.contains(&May { event, rule }));
            moving.trip.is_on_the_way = happening.is_on_the_way();
            moving.take_effect(firings);
            if moving.trip.jumped_on_the_way || moving.trip.was_taken_off {
                break;
            }
        }
        moving.trip.is_on_the_way = false;
        moving
    }

    fn at_the_end_of_its_way(variant: &'a Variant, before: &Position, plan: &'a Plan) -> Self {
        let mut position = before.clone();
        position.spend(&plan.scores);
        let piece = &mut position.pieces[before.mover][plan.number];
        piece.has_moved = true;
        match plan.way.end() {
            Standing::On(spot) => piece.stand_on(spot.clone()),
            Standing::Home => piece.leave_for(Zone::Home),
            Standing::InHand => unreachable!("no way ends in hand"),
        }
        let trip = Trip {
            number: plan.number,
            followers: plan.followers.clone(),
            set_out: before.pieces[before.mover][plan.number].clone(),
            spending: plan.spending,
            is_going_backward: plan.way.ends_going_backward(),
            is_on_the_way: true,
            jumped_on_the_way: false,
            was_taken_off: false,
            last_jump: None,
            changes_of_kind: Vec::new(),
        };
        trip.bring_followers(&mut position);
        Self { variant, plan, trip, position, rules_set_off: vec![], rules_fired: vec![], win_events: vec![] }
    }

    /// Runs the chain, and gives the piece its last step.
    pub fn finish(&mut self) -> Result<(), EndlessChain> {
        self.run_chain()?;
        let is_at_its_ways_end = self.piece().point.is_some() && self.piece().point == self.plan.way.end().point();
        let last_step = self.plan.last_step.filter(|_| is_at_its_ways_end && !self.trip.jumped_on_the_way);
        self.position.pieces[self.position.mover][self.plan.number].last_step = last_step;
        self.trip.bring_followers(&mut self.position);
        Ok(())
    }

    fn run_chain(&mut self) -> Result<(), EndlessChain> {
        // A piece that jumped on its way has yet to land, even if it jumped to its way's end.
        let mut landed_on = self.plan.way.end().point().filter(|_| !self.trip.jumped_on_the_way);
        let mut events_so_far = 0;
        loop {
            let occasions = self.new_events(landed_on);
            if occasions.is_empty() {
                return Ok(());
            }
            events_so_far += occasions.len();
            if events_so_far >= LONGEST_CHAIN {
                return Err(EndlessChain);
            }
            landed_on = self.piece().point;
            let has_landing = occasions.iter().any(|occasion| matches!(occasion.happening, Happening::Lands(_)));
            let position = if has_landing {
                self.position.with_pieces_in_the_air(&self.trip.numbers())
            } else {
                self.position.clone()
            };
            let firings = occasions.into_iter().flat_map(|it| self.judge(it, &position, |_| false)).collect();
            self.take_effect(firings);
        }
    }

    fn new_events(&mut self, landed_on: Option<Point>) -> Vec<Occasion> {
        let (kind, point) = (self.piece().kind, self.piece().point);
        let becomes = |(old, new)| Occasion { happening: Happening::Becomes(new), kind: old, end: point };
        let mut occasions: Vec<Occasion> = self.trip.changes_of_kind.drain(..).map(becomes).collect();
        let lands = match self.trip.last_jump.take() {
            Some(Jumped::Bounced) => true,
            Some(Jumped::BackToWhereItBegan) => false,
            Some(Jumped::Straight) | None => point != landed_on,
        };
        if lands {
            occasions.extend(point.map(|point| Occasion::landing(kind, point)));
        }
        occasions
    }

    /// Notes the rules and wins that an event sets off, and says what is to fire.
    fn judge(&mut self, occasion: Occasion, position: &Position, is_taken: impl Fn(usize) -> bool) -> Vec<Firing> {
        let moment = Moment::in_a_move(self.variant, position, self.plan.spending);
        let mut firings = Vec::new();
        for (index, rule) in self.variant.rules.iter().enumerate() {
            if is_ban(rule) || (rule.optional && !is_taken(index)) || !moment.sets_off(rule, occasion) {
                continue;
            }
            self.rules_set_off.push(index);
            let firing = |victim| Firing { rule: index, there: occasion.there(&rule.event), victim };
            match occasion.victims(&rule.event, position) {
                Some(victims) => firings.extend(victims.into_iter().map(Some).map(firing)),
                None => firings.push(firing(None)),
            }
        }
        for (index, win) in self.variant.wins.iter().enumerate() {
            if let Some(event) = win.event.as_ref().filter(|event| occasion.meets(event, position)) {
                self.win_events.push(WinEvent { win: index, there: occasion.there(event) });
            }
        }
        firings
    }

    fn take_effect(&mut self, firings: Vec<Firing>) {
        for firing in firings {
            let (variant, rule) = (self.variant, &self.variant.rules[firing.rule]);
            let mut effects =
                Effects { variant, position: &mut self.position, trip: Some(&mut self.trip), there: firing.there };
            if effects.can_fire(rule, firing.victim) {
                effects.fire(rule, firing.victim);
                self.rules_fired.push(firing.rule);
            }
        }
    }

    fn piece(&self) -> &Piece {
        &self.position.pieces[self.position.mover][self.plan.number]
    }
}
