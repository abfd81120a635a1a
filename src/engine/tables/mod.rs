//! Compiles a variant once, so that a move needs no allocation, hashing or text.

mod crowds;
mod guards;
mod rolls;
mod routes;
mod slots;
mod steps;
mod triggers;

pub use crowds::{Crowd, CrowdBans, Holding};
pub use guards::{Check, Count, Guard, Guards};
pub use rolls::{Roll, ScoreSet, Spend};
pub use slots::{Slot, SlotInfo, Slots};
pub use steps::{MOST_OPTIONS, MOST_STEPS, Scrutiny, Span, Step, StepId, Steps, Way};
pub use triggers::{Clause, Happening, Trigger};

use super::conditions::Moment;
use super::position::Position;
use crate::variant::diagnostic::Faults;
use crate::variant::model::{Action, Event, Pattern, Side, Variant};

/// A limit that only shows when a variant's parts are put together.
pub enum TooLarge {
    Places(usize),
    Routes(usize),
    Ways(usize),
    Rules { in_all: usize, optional: usize },
    ThrowTests(usize),
}

/// The rules and wins that wait for one moment of a turn.
#[derive(Debug, Clone, Default)]
pub struct Waiting {
    pub rules: Vec<usize>,
    /// A bit for each.
    pub wins: u16,
    /// By whether the moment has come. Looking it up spares a branch that is hard to predict.
    is_due: [bool; 2],
}

impl Waiting {
    fn new(variant: &Variant, is_it: impl Fn(&Event) -> bool) -> Self {
        let rules: Vec<usize> = (0..variant.rules.len()).filter(|&rule| is_it(&variant.rules[rule].event)).collect();
        let wins = variant.wins.iter().enumerate().filter(|(_, win)| win.event.as_ref().is_some_and(&is_it));
        let wins = wins.fold(0, |set, (index, _)| set | 1 << index);
        Self { is_due: [false, !rules.is_empty() || wins != 0], rules, wins }
    }

    #[inline]
    pub fn is_due(&self, has_come: bool) -> bool {
        self.is_due[usize::from(has_come)]
    }
}

/// A variant, ready to play.
#[derive(Debug, Clone)]
pub struct Game {
    pub variant: Variant,
    pub slots: Slots,
    pub steps: Steps,
    pub crowd_bans: CrowdBans,
    pub(super) guards: Guards,
    rolls: Vec<Roll>,
    pub(super) start: Position,
    pub(super) at_throw: Waiting,
    pub(super) at_no_move: Waiting,
    pub(super) at_turn_end: Waiting,
    pub(super) at_hand_over: Waiting,
    /// The wins that are tested whenever the position changes.
    pub(super) standing_wins: u16,
    pub(super) watches_kinds: bool,
}

impl Game {
    pub fn new(variant: Variant) -> Result<Self, Faults> {
        let refuse = |limit: TooLarge| limit.fault(&variant);
        let rolls = rolls::rolls(&variant).map_err(refuse)?;
        let slots = Slots::new(&variant).map_err(refuse)?;
        let crowd_bans = CrowdBans::new(&variant);
        let steps = Steps::new(&variant, &slots, &crowd_bans, &rolls::distances(&rolls)).map_err(refuse)?;
        let standing = variant.wins.iter().enumerate().filter(|(_, win)| win.event.is_none());
        let standing_wins = standing.fold(0, |set, (index, _)| set | 1 << index);
        let game = Self {
            start: Position::new(&variant, &slots),
            at_throw: Waiting::new(&variant, |event| matches!(event, Event::Throw(_))),
            at_no_move: Waiting::new(&variant, |event| *event == Event::NoMove),
            at_turn_end: Waiting::new(&variant, |event| *event == Event::TurnEnds),
            at_hand_over: Waiting::new(&variant, |event| *event == Event::TurnPasses),
            standing_wins,
            watches_kinds: Waiting::new(&variant, |event| matches!(event, Event::Piece(_, Action::Becomes(_))))
                .is_due(true),
            guards: Guards::new(&variant, standing_wins),
            variant,
            slots,
            steps,
            crowd_bans,
            rolls,
        };
        let mut start = game.start;
        game.judge(&mut start, standing_wins, Moment::of_turn(&game.start));
        match start.victory {
            None => Ok(game),
            Some(victory) => {
                let win = &game.variant.wins[usize::from(victory.win)].label;
                let problem = format!("the win `{}` holds before the first throw", win.name);
                Err(Faults::one(Some(&win.span), problem, "change its conditions, or give it a `when`"))
            }
        }
    }

    pub fn start(&self, first_mover: Side) -> Position {
        Position { mover: first_mover, ..self.start }
    }

    #[inline]
    pub fn roll(&self, pattern: Pattern) -> &Roll {
        &self.rolls[pattern.index()]
    }

    /// Roughly the memory that it holds. The variant's own data grows with its text.
    pub fn bytes(&self) -> usize {
        self.steps.bytes()
            + size_of_val(&*self.rolls)
            + 64 * (self.slots.count() + self.variant.throw.falls.len())
            + 4 * self.variant.resolved.len()
    }
}

impl TooLarge {
    fn fault(&self, variant: &Variant) -> Faults {
        let most = match self {
            Self::Places(most) | Self::Routes(most) | Self::Ways(most) | Self::ThrowTests(most) => *most,
            Self::Rules { in_all, .. } => *in_all,
        };
        let most = crate::variant::name::whole(most as u64);
        let fewer_routes = "lower the highest score, or take out some links, shortcuts or rules about passing";
        let (problem, mend) = match self {
            Self::Places(_) => (
                format!("the pieces have more places to stand, over all kinds and routes, than the limit of {most}"),
                "shorten the tracks and shortcuts",
            ),
            Self::Routes(_) => {
                (format!("listing every route on this board takes more steps than the limit of {most}"), fewer_routes)
            }
            Self::Ways(_) => {
                (format!("one piece has more routes for one score than the limit of {most}"), fewer_routes)
            }
            Self::Rules { optional, .. } => (
                format!("one move meets more rules than the limit of {most}, or more than {optional} with `may`"),
                "join some of the rules, or narrow their `when`",
            ),
            Self::ThrowTests(_) => (
                format!(
                    "the ways that the dice can fall, times the throws that the rules name, are past the limit of {most}"
                ),
                "throw fewer dice, or name fewer throws",
            ),
        };
        Faults::one(Some(&variant.label.span), problem, mend)
    }
}
