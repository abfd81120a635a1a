//! Signs that a game would not have been played for centuries.

use super::CaseResult;
use crate::sim::Measure;
use crate::stats::{Estimate, wilson};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FlagKind {
    OftenUnfinished,
    FirstMoverDominates,
    SecondMoverDominates,
    RareWin,
    DominantWin,
    LittleChoice,
}

impl FlagKind {
    pub const ALL: [Self; 6] = [
        Self::OftenUnfinished,
        Self::FirstMoverDominates,
        Self::SecondMoverDominates,
        Self::RareWin,
        Self::DominantWin,
        Self::LittleChoice,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::OftenUnfinished => "often-unfinished",
            Self::FirstMoverDominates => "first-mover-dominates",
            Self::SecondMoverDominates => "second-mover-dominates",
            Self::RareWin => "rare-win",
            Self::DominantWin => "dominant-win",
            Self::LittleChoice => "little-choice",
        }
    }

    pub fn threshold(self) -> f64 {
        match self {
            Self::OftenUnfinished => 0.05,
            Self::FirstMoverDominates | Self::SecondMoverDominates => 0.6,
            Self::RareWin => 0.01,
            Self::DominantWin => 0.95,
            Self::LittleChoice => 0.25,
        }
    }

    /// The whole interval must be past the threshold, so that a short run raises no flag by luck.
    pub fn is_raised_by(self, share: Estimate) -> bool {
        match self {
            Self::RareWin | Self::LittleChoice => share.high().is_some_and(|high| high < self.threshold()),
            _ => share.low().is_some_and(|low| low > self.threshold()),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Flag<'a> {
    pub kind: FlagKind,
    /// The win that it is about, if any.
    pub win: Option<&'a str>,
    pub share: Estimate,
}

impl<'a> CaseResult<'a> {
    pub fn flags(&self) -> Vec<Flag<'a>> {
        let finished = self.tally.games - self.unfinished();
        let first_mover_wins = self.tally.moments(Measure::FirstMoverWins).x as u64;
        let mut shares = vec![
            (FlagKind::OftenUnfinished, None, self.measure(Measure::Unfinished)),
            (FlagKind::FirstMoverDominates, None, wilson(first_mover_wins, finished)),
            (FlagKind::SecondMoverDominates, None, wilson(self.decided() - first_mover_wins, finished)),
            (FlagKind::LittleChoice, None, self.measure(Measure::RealChoices)),
        ];
        for (win, ending) in self.variant.wins.iter().zip(&self.tally.endings) {
            let name = Some(win.label.name.as_str());
            shares.push((FlagKind::RareWin, name, wilson(ending.games, self.tally.games)));
            shares.push((
                FlagKind::DominantWin,
                name,
                wilson(ending.games, finished).filter(|_| self.variant.wins.len() > 1),
            ));
        }
        shares
            .into_iter()
            .filter_map(|(kind, win, share)| Some(Flag { kind, win, share: share? }))
            .filter(|flag| flag.kind.is_raised_by(flag.share))
            .collect()
    }
}
