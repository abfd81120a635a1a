//! How each challenger fared against the audited player.

use crate::players::Family;
use crate::sim::Measure;
use crate::stats::{SIGNIFICANCE, holm, normal_p};
use crate::study::flags::FlagKind;
use crate::study::results::CaseResult;

/// A challenger that wins this share of the finished games has found a real weakness.
const CLEAR_SHARE: f64 = 0.55;

#[derive(Clone, Copy)]
pub struct Duel<'a> {
    /// The challenger is its player A.
    pub case: CaseResult<'a>,
    pub wins: u64,
    pub losses: u64,
    /// Whether it wins more games than it loses, by more than chance would give.
    pub beats: bool,
}

impl Duel<'_> {
    /// Its wins less its losses, as a share of all the games.
    pub fn edge(self) -> f64 {
        (self.wins as f64 - self.losses as f64) / self.case.tally.games as f64
    }

    /// Its edge is at least that of winning `CLEAR_SHARE` of the games and losing the rest.
    pub fn beats_clearly(self) -> bool {
        self.beats && self.edge() >= CLEAR_SHARE - (1.0 - CLEAR_SHARE)
    }
}

/// `group` is one audit's cases. The challenger with the largest edge comes first.
pub fn duels<'a>(group: &[CaseResult<'a>]) -> Vec<Duel<'a>> {
    let duel = |&case: &CaseResult<'a>| {
        let wins = case.tally.moments(Measure::PlayerAWins).x as u64;
        Duel { case, wins, losses: case.decided() - wins, beats: false }
    };
    let mut duels: Vec<Duel<'a>> = group.iter().filter(|case| case.pairing.differ()).map(duel).collect();
    let p_value = |&Duel { wins, losses, .. }: &Duel<'_>| {
        let beyond_continuity = wins.abs_diff(losses).saturating_sub(1) as f64;
        normal_p(beyond_continuity / ((wins + losses).max(1) as f64).sqrt())
    };
    let adjusted = holm(&duels.iter().map(p_value).collect::<Vec<f64>>());
    duels.iter_mut().zip(adjusted).for_each(|(duel, p)| duel.beats = duel.wins > duel.losses && p < SIGNIFICANCE);
    duels.sort_by(|one, other| other.edge().total_cmp(&one.edge()));
    duels
}

/// Why games often do not end.
#[derive(Clone, Copy)]
pub enum StandOff<'a> {
    /// Good players hold back, and nobody gains by doing otherwise.
    InTheRules,
    /// The audited player stalls, and this challenger clearly beats it.
    Weakness(Duel<'a>),
    /// The audited player stalls, and these players, who are as good or better, do not.
    NotShared(CaseResult<'a>),
    /// These learned players stall, but they are not the ones that were audited.
    Likely(CaseResult<'a>),
}

pub fn stand_off<'a>(group: &[CaseResult<'a>]) -> Option<StandOff<'a>> {
    let stalls = |case: &CaseResult<'_>| {
        case.may_stall() && case.flags().iter().any(|flag| flag.kind == FlagKind::OftenUnfinished)
    };
    let (audited, others) = group.split_first()?;
    let player = audited.pairing.a.player;
    let is_as_good = |case: &&CaseResult<'_>| {
        !case.pairing.differ()
            && (case.pairing.a.player.family, case.pairing.a.player.effort) >= (player.family, player.effort)
    };
    let mut yardsticks = others.iter().filter(is_as_good).copied();
    if player.family < Family::Learned {
        let learned = yardsticks.next()?;
        let unshared = || stalls(audited).then_some(StandOff::NotShared(learned));
        return if stalls(&learned) { Some(StandOff::Likely(learned)) } else { unshared() };
    }
    let weakness = || duels(group).into_iter().find(|duel| duel.beats_clearly()).map(StandOff::Weakness);
    let unshared = || yardsticks.find(|case| !stalls(case)).map(StandOff::NotShared);
    stalls(audited).then(|| weakness().or_else(unshared).unwrap_or(StandOff::InTheRules))
}
