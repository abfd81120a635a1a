//! Signs that a game would not have been played for centuries.

use super::CaseResult;
use super::claims::Figure;
use super::fit::{Finding, Verdict};
use crate::sim::Measure;
use crate::stats::{Estimate, wilson};
use crate::variant::name::fold;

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
        let findings = self.findings();
        shares
            .into_iter()
            .filter_map(|(kind, win, share)| Some(Flag { kind, win, share: share? }))
            .filter(|flag| flag.kind.is_raised_by(flag.share))
            .filter(|flag| !findings.iter().any(|finding| asks_for(finding, flag)))
            .collect()
    }
}

/// Whether a claim that the case meets pushes the flag's figure the way that the flag warns of.
fn asks_for(finding: &Finding<'_>, flag: &Flag<'_>) -> bool {
    let (claim, figure) = (&finding.test.claim, &finding.test.figure);
    let is_its_win = matches!(figure, Figure::Win(name) if flag.win.is_some_and(|win| fold(win) == fold(name)));
    let is_balance = matches!(figure.measure(), Some(Measure::FirstMoverWins | Measure::FinishedFirstMoverWins));
    let (is_held_up, is_held_down) = (claim.at_least.is_some(), claim.at_most.is_some());
    let crowds_others_out =
        matches!(figure, Figure::Win(_)) && claim.at_least >= Some(FlagKind::DominantWin.threshold());
    let is_asked = match flag.kind {
        FlagKind::OftenUnfinished => figure.measure() == Some(Measure::Unfinished) && is_held_up,
        FlagKind::FirstMoverDominates => is_balance && is_held_up,
        FlagKind::SecondMoverDominates => is_balance && is_held_down,
        FlagKind::RareWin => (is_its_win && is_held_down) || crowds_others_out,
        FlagKind::DominantWin => is_its_win && is_held_up,
        FlagKind::LittleChoice => figure.measure() == Some(Measure::RealChoices) && is_held_down,
    };
    is_asked && matches!(finding.verdict, Verdict::Holds | Verdict::Undecided)
}
