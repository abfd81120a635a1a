//! In words, why the engine cannot play a variant.

use crate::engine::TooLarge;
use crate::error::Error;
use crate::variant::diagnostic::Faults;
use crate::variant::limits::EVENTS_IN_A_CHAIN;
use crate::variant::model::{Label, RuleId, RuleSet, Variant, WinId};
use crate::variant::numeral::whole;

const BREAK_THE_LOOP: &str = "change a `when` or a `do`, so that the chain cannot come back to where it began";

pub fn too_large(variant: &Variant, limit: TooLarge) -> Faults {
    const FEWER_ROUTES: &str = "lower the highest score, or take out some links, shortcuts or rules about passing";
    let of = |most: usize| format!("the limit of {}", whole(most as u64));
    let (problem, mend) = match limit {
        TooLarge::Places(most) => (
            format!("the pieces have more places to stand, over all kinds and routes, than {}", of(most)),
            "shorten the tracks and shortcuts",
        ),
        TooLarge::StepsToListRoutes(most) => {
            (format!("listing every route on this board takes more steps than {}", of(most)), FEWER_ROUTES)
        }
        TooLarge::Ways(most) => (format!("one piece has more routes for one score than {}", of(most)), FEWER_ROUTES),
        TooLarge::Rules { in_all, optional } => (
            format!("one move meets more rules than {}, or more than {optional} with `may`", of(in_all)),
            "join some of the rules, or narrow their `when`",
        ),
        TooLarge::ThrowTests(most) => (
            format!("the ways that the dice can fall, times the throws that the rules name, are past {}", of(most)),
            "throw fewer dice, or name fewer throws",
        ),
    };
    Faults::one(Some(&variant.label.span), problem, mend)
}

pub fn won_at_the_start(variant: &Variant, win: WinId) -> Faults {
    let Label { name, span, .. } = &variant.win(win).label;
    let problem = format!("the win `{name}` holds before the first throw");
    Faults::one(Some(span), problem, "change its conditions, or give it a `when`")
}

pub fn endless_loop(variant: &Variant, rules: RuleSet) -> Faults {
    let names: Vec<String> = rules.iter().map(|rule| format!("`{}`", variant.rule(rule).label.name)).collect();
    let problem = match names.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            format!("the rules {} and {last} can set each other off for ever", others.join(", "))
        }
        _ => format!("the rule {} can set itself off for ever", names.concat()),
    };
    Faults::one(rules.first().map(|rule| &variant.rule(rule).label.span), problem, BREAK_THE_LOOP)
}

/// A game that reached the backstop of a chain.
#[derive(Debug, Clone)]
pub struct EndlessChain {
    rule: Box<Label>,
    game: u64,
    seed: u64,
}

/// Why some games were not finished.
pub(super) enum Halt {
    Stopped,
    Endless(EndlessChain),
}

impl EndlessChain {
    pub fn new(variant: &Variant, rule: RuleId, game: u64, seed: u64) -> Self {
        Self { rule: Box::new(variant.rule(rule).label.clone()), game, seed }
    }

    pub fn problem(&self) -> String {
        format!(
            "the rule `{}` is part of a chain that does not end: in game {} of seed {}, one move reached the limit of {} events",
            self.rule.name,
            self.game,
            self.seed,
            whole(EVENTS_IN_A_CHAIN as u64)
        )
    }
}

impl From<EndlessChain> for Error {
    fn from(chain: EndlessChain) -> Self {
        Faults::one(Some(&chain.rule.span), chain.problem(), BREAK_THE_LOOP).into()
    }
}
