//! The flags of some cases. One that several share is told once, by what they have in common.

use super::findings::{distinct, stall};
use super::lists::{listed, listed_briefly, uncapitalised};
use super::numbers::{counted, percent, span, whole};
use super::questions::{Voice, of_trait};
use crate::study::{CaseResult, Flag, FlagKind, InCommon, Kind, Question, Trait};

/// More would be harder to follow than a count.
const MOST_TRAITS: usize = 3;

pub fn sentences(cases: &[CaseResult<'_>], voice: Voice) -> Vec<String> {
    // An audit's other cases are only there to test its first.
    let cases = if cases[0].study().kind == Kind::Audit { &cases[..1] } else { cases };
    let raised: Vec<(CaseResult<'_>, Flag<'_>)> =
        cases.iter().flat_map(|case| case.flags().into_iter().map(|flag| (*case, flag))).collect();
    // Each is a set of cases, with all the flags that just those have.
    let mut shared: Vec<(Vec<CaseResult<'_>>, Vec<String>)> = Vec::new();
    for kind in FlagKind::ALL {
        let of_kind = || raised.iter().copied().filter(move |(_, flag)| flag.kind == kind);
        for win in distinct(of_kind().map(|(_, flag)| flag.win.unwrap_or_default().into())) {
            let alike: Vec<_> = of_kind().filter(|(_, flag)| flag.win.unwrap_or_default() == win).collect();
            let flagged: Vec<CaseResult<'_>> = alike.iter().map(|(case, _)| *case).collect();
            let is_the_same =
                |others: &[CaseResult<'_>]| others.iter().map(|it| it.index).eq(flagged.iter().map(|it| it.index));
            match shared.iter_mut().find(|(others, _)| cases.len() > 1 && is_the_same(others)) {
                Some((_, flags)) => flags.push(told(&alike)),
                None => shared.push((flagged, vec![told(&alike)])),
            }
        }
    }
    let sentence = |(flagged, flags): (Vec<CaseResult<'_>>, Vec<String>)| match cases {
        [_] => flags.concat(),
        _ => format!("{}, {}", whenever(&flagged, cases, voice), uncapitalised(&flags.join(" "))),
    };
    shared.into_iter().map(sentence).collect()
}

fn whenever<'a>(some: &[CaseResult<'a>], group: &[CaseResult<'a>], voice: Voice) -> String {
    let (count, questions) = (whole(some.len() as u64), Question::all(group));
    let joined = |traits: &[Trait<'_, '_>]| listed(&Vec::from_iter(traits.iter().map(|it| of_trait(it, voice))), "and");
    let is_brief = |traits: &[Trait<'_, '_>]| (1..=MOST_TRAITS).contains(&traits.len());
    match InCommon::of(some, group, &questions) {
        _ if some.len() == group.len() => "In every case".into(),
        InCommon::Any(traits) if traits.len() <= 2 => {
            format!("Whenever {}", Vec::from_iter(traits.iter().map(|it| of_trait(it, voice))).join(", or "))
        }
        _ if some.len() == 1 => format!("In case {} ({})", some[0].number(), some[0].label()),
        InCommon::All { traits, others: 0 } if is_brief(&traits) => format!("Whenever {}", joined(&traits)),
        InCommon::All { traits, others } if is_brief(&traits) => {
            format!("In {count} of the {} where {}", counted((some.len() + others) as u64, "case"), joined(&traits))
        }
        _ if some.len() > group.len() / 2 && group.len() - some.len() <= MOST_TRAITS => {
            let spared = group.iter().filter(|case| some.iter().all(|it| it.index != case.index));
            format!(
                "In every case but {}",
                listed(&Vec::from_iter(spared.map(|it| format!("{} ({})", it.number(), it.label()))), "and")
            )
        }
        _ if questions.is_empty() && some.len() <= MOST_TRAITS => {
            let labels: Vec<String> = some.iter().map(CaseResult::label).collect();
            format!("In {count} cases ({})", listed_briefly(&labels))
        }
        _ => format!("In {count} of the {}", counted(group.len() as u64, "case")),
    }
}

/// `alike` are one flag, in each case that has it.
fn told(alike: &[(CaseResult<'_>, Flag<'_>)]) -> String {
    let ((case, flag), shares) = (alike[0], || alike.iter().map(|(_, flag)| flag.share.value));
    let highest = shares().fold(0.0, f64::max);
    let (share, win) = (span([shares().fold(1.0, f64::min), highest], percent), flag.win.unwrap_or_default());
    let is_a_draw = case.variant.wins.iter().any(|it| it.label.name == win && it.winner.is_none());
    match flag.kind {
        FlagKind::OftenUnfinished => {
            let cause = stall(case).or_else(|| (case.deadlocked() > 0).then(|| "The cause is in the rules.".into()));
            let whose = if alike.len() > 1 { format!(" Take case {}.", case.number()) } else { String::new() };
            let cause = cause.map(|cause| format!("{whose} {cause}")).unwrap_or_default();
            format!("The game often does not end: {share} of games are unfinished.{cause}")
        }
        FlagKind::FirstMoverDominates => format!("The first mover dominates, with {share} of the finished games."),
        FlagKind::SecondMoverDominates => format!("The second mover dominates, with {share} of the finished games."),
        FlagKind::RareWin if is_a_draw => format!("The draw by {win} almost never happens: it ends {share} of games."),
        FlagKind::DominantWin if is_a_draw => format!("The draw by {win} ends {share} of the finished games."),
        FlagKind::RareWin if highest == 0.0 => {
            format!("The win by {win} almost never happens: it ends none of the {}.", counted(case.tally.games, "game"))
        }
        FlagKind::RareWin => format!("The win by {win} almost never happens: it ends {share} of games."),
        FlagKind::DominantWin => {
            format!("The win by {win} crowds out the rest: it ends {share} of the finished games.")
        }
        FlagKind::LittleChoice => format!("There is hardly a choice to make: {share} of moves have one."),
    }
}
