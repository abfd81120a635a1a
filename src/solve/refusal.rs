//! Why a variant was not solved.

use super::allowance::Bytes;
use super::size::{MOST_POSITIONS, Size};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{RuleId, Variant};
use crate::variant::numeral::whole;

pub const MOST_SWEEPS: u32 = 100_000;

pub enum Halt {
    Stopped,
    Refused(Faults),
}

#[derive(Debug, Clone, Copy)]
pub enum Obstacle {
    Stopped,
    TooLarge(Size),
    /// It was found only while listing, so the size is a floor.
    Outgrown(Size),
    KeyTooLong,
    /// With the limit that it is past.
    TurnTooWide(usize),
    EndlessChain(RuleId),
    Unsettled,
}

impl Size {
    fn in_words(self, roughly: &str) -> String {
        let positions = roughly_counted(self.positions);
        if self.positions > MOST_POSITIONS as f64 {
            return format!("{roughly} {positions} positions, which is past the limit of {}", whole(MOST_POSITIONS));
        }
        format!("{roughly} {positions} positions, which need {roughly} {} of memory", Bytes(self.bytes as u64))
    }
}

/// To two figures.
fn roughly_counted(count: f64) -> String {
    let rounded: f64 = format!("{count:.1e}").parse().unwrap_or(count);
    if rounded < 1e15 { whole(rounded as u64) } else { format!("{count:.0e}") }
}

impl Obstacle {
    /// `smaller` gives a `--set` with which the variant would fit.
    pub fn explained(self, variant: &Variant, memory: Bytes, smaller: impl FnOnce() -> Option<(String, Size)>) -> Halt {
        let shrink = |size: Option<Size>| {
            let fewer = smaller().map_or_else(
                || "use a smaller board, fewer pieces, or a lower `most` for each counter".into(),
                |(setting, size)| {
                    format!(
                        "try --set \"{setting}\", which has {}. Lower any win that counts pieces to match",
                        size.in_words("about")
                    )
                },
            );
            let can_grow = size.is_some_and(|size| size.positions <= MOST_POSITIONS as f64);
            fewer + &if can_grow { format!(". Or allow more than {memory} with --memory") } else { String::new() }
        };
        let (why, mend) = match self {
            Self::Stopped => return Halt::Stopped,
            Self::TooLarge(size) => (format!("it has {}", size.in_words("about")), shrink(Some(size))),
            Self::Outgrown(size) => (format!("it has {}", size.in_words("over")), shrink(Some(size))),
            Self::KeyTooLong => ("its pieces and counters are past the limit of 128 bits".into(), shrink(None)),
            Self::TurnTooWide(limit) => (
                format!("a turn has more ways to be played than the limit of {}", whole(limit as u64)),
                "use fewer pieces, or fewer scores in a throw".into(),
            ),
            Self::EndlessChain(rule) => (
                format!("the rule `{}` is in a chain that never ends", variant.rule(rule).label.name),
                "change one of the rules that set each other off".into(),
            ),
            Self::Unsettled => (
                format!("its chances had not settled after {} sweeps", whole(MOST_SWEEPS.into())),
                "some of its games are very long. Make a win easier to reach".into(),
            ),
        };
        Halt::Refused(Faults::one(None, format!("`{}` cannot be solved: {why}", variant.label.name), mend))
    }
}
