//! The means and shares that are reported, and which method each takes.

use super::difference::Difference;
use super::interval::{Estimate, ratio, wilson};
use crate::sim::{Measure, Tally};
use crate::variant::model::Variant;
use crate::variant::name::fold;

pub const UNFINISHED: &str = "unfinished";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Metric {
    Of(Measure),
    /// The share of games that end by the win of this name.
    Win(String),
}

impl Metric {
    /// As the tables spell it.
    pub fn name(&self) -> String {
        match self {
            Self::Of(measure) => Self::words(*measure).0.into(),
            Self::Win(name) => format!("win:{name}"),
        }
    }

    /// As a sentence or an axis spells it.
    pub fn title(&self) -> String {
        match self {
            Self::Of(measure) => Self::words(*measure).1.into(),
            Self::Win(name) => format!("Games won by {name}"),
        }
    }

    fn words(measure: Measure) -> (&'static str, &'static str) {
        match measure {
            Measure::Turns => ("turns_mean", "Turns a game"),
            Measure::Moves => ("moves_mean", "Moves a game"),
            Measure::Choices => ("choices_mean", "Legal moves to choose from"),
            Measure::FirstMoverWins => ("first_mover_win_share", "Games won by the first mover"),
            Measure::Unfinished => ("unfinished_share", "Unfinished games"),
            Measure::FinishedTurns => ("finished_turns_mean", "Turns a finished game"),
            Measure::FinishedFirstMoverWins => {
                ("finished_first_mover_win_share", "Finished games won by the first mover")
            }
            Measure::PlayerAWins => ("player_a_win_share", "Games won by player A"),
            Measure::FinishedPlayerAWins => ("finished_player_a_win_share", "Finished games won by player A"),
            Measure::NoMoveTurns => ("no_move_turn_share", "Turns with no legal move"),
            Measure::RealChoices => ("real_choice_share", "Moves with a real choice"),
            Measure::Captures => ("captures_mean", "Captures a game"),
            Measure::Coverage => ("board_coverage", "Points landed on in a game"),
        }
    }

    pub fn is_share(&self) -> bool {
        !matches!(
            self,
            Self::Of(Measure::Turns | Measure::Moves | Measure::Choices | Measure::FinishedTurns | Measure::Captures)
        )
    }

    /// A win that the variant lacks has no ending.
    fn ending(name: &str, variant: &Variant) -> Option<usize> {
        variant.wins.iter().position(|win| fold(&win.label.name) == fold(name))
    }

    pub fn estimate(&self, variant: &Variant, tally: &Tally) -> Option<Estimate> {
        let measure = match self {
            Self::Win(name) => return wilson(tally.endings[Self::ending(name, variant)?].games, tally.games),
            Self::Of(measure) => *measure,
        };
        let sums = tally.moments(measure);
        match measure {
            Measure::FirstMoverWins
            | Measure::Unfinished
            | Measure::PlayerAWins
            | Measure::FinishedFirstMoverWins
            | Measure::FinishedPlayerAWins => wilson(sums.x as u64, sums.y as u64),
            Measure::FinishedTurns => ratio(sums, sums.y as u64),
            _ => ratio(sums, tally.games)
                .map(|estimate| if self.is_share() { estimate.within(0.0, 1.0) } else { estimate }),
        }
    }

    /// A win that only one of the two has counts as never happening in the other.
    pub fn difference(
        &self,
        (variant, tally): (&Variant, &Tally),
        (base_variant, baseline): (&Variant, &Tally),
    ) -> Option<Difference> {
        match self {
            Self::Win(name) => {
                let (own, base) = (Self::ending(name, variant), Self::ending(name, base_variant));
                own.or(base)?;
                let games =
                    |ending: Option<usize>, tally: &Tally| ending.map_or(0, |ending| tally.endings[ending].games);
                let both = own.zip(base).map_or(0, |(own, base)| tally.joint_endings[own][base]);
                Difference::of_shares(games(own, tally), games(base, baseline), both, tally.games)
            }
            Self::Of(measure) => {
                let (own, base, cross) =
                    (tally.moments(*measure), baseline.moments(*measure), &tally.cross[*measure as usize]);
                match measure {
                    Measure::FirstMoverWins | Measure::Unfinished | Measure::PlayerAWins => {
                        Difference::of_shares(own.x as u64, base.x as u64, cross.xx as u64, tally.games)
                    }
                    Measure::FinishedTurns | Measure::FinishedFirstMoverWins | Measure::FinishedPlayerAWins => {
                        Difference::of_ratios(own, base, cross, own.y.min(base.y) as u64)
                    }
                    _ => Difference::of_ratios(own, base, cross, tally.games),
                }
            }
        }
    }
}
