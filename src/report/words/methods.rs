//! How a run was made, and how far its figures can be trusted.

use super::findings::{distinct, grounds};
use super::lists::listed_briefly;
use super::numbers::{counted, percent, whole};
use super::questions::Ranking;
use super::story::design;
use crate::players::{Family, Player};
use crate::report::Provenance;
use crate::study::{CaseResult, Kind, Results};

const MOST_VARIANTS_DESCRIBED: usize = 6;
const TITLE: &str = "liubo: a simulator for testing reconstructions of lost board games";
const AUTHORS: &str = "The liubo contributors";
/// Of this version.
const YEAR: u16 = 2026;

const WHAT_IT_CANNOT_SHOW: &str =
    "Simulation shows how a set of rules plays. It cannot show that they were the historical rules.";

fn each_player(results: &Results) -> Vec<Player> {
    let mut players: Vec<Player> =
        results.cases().flat_map(|case| [case.pairing.a.player, case.pairing.b.player]).collect();
    players.sort_by_key(|player| player.versioned());
    players.dedup();
    players
}

fn how_it_plays(family: Family) -> &'static str {
    match family {
        Family::Random => "picks among the legal moves at random",
        Family::Greedy => "makes the move that looks best at once, by rules of thumb",
        Family::Search => "plays each move out for a few turns against imagined throws",
        Family::Learned => "is a neural network that was trained on these rules by playing itself",
        Family::Challenger => "is a neural network that was trained to beat its opponent",
        Family::Perfect => "plays by the exact solution of the game",
    }
}

fn players(results: &Results) -> String {
    let players = each_player(results);
    let told = |alike: &[Player]| {
        let names: Vec<String> = alike.iter().map(|player| player.versioned()).collect();
        format!(
            "{}{} {}",
            if names.len() > 1 { "each of " } else { "" },
            listed_briefly(&names),
            how_it_plays(alike[0].family)
        )
    };
    let kinds: Vec<String> = players.chunk_by(|a, b| a.family == b.family).map(told).collect();
    let seats = if results.cases().any(|case| case.pairing.differ()) {
        " Different players changed seats after each game."
    } else {
        ""
    };
    format!("The players were programs: {}.{seats}", kinds.join("; "))
}

/// For a reader who must judge the findings.
pub fn reservations(results: &Results) -> Vec<String> {
    let cases: Vec<CaseResult<'_>> = results.cases().collect();
    let strongest = each_player(results).into_iter().map(|player| player.family).max();
    let of_play = match (results.study.kind, strongest) {
        (Kind::Audit, _) => " A player that nobody here beats may still be beaten by another.",
        (_, Some(Family::Perfect)) => " People do not play perfectly.",
        (_, Some(Family::Learned | Family::Challenger)) => {
            " Whether that is good play in this game, liubo audit can tell."
        }
        _ => " That is weak play. Better players can change every figure, and even which rules matter.",
    };
    let luck = format!(
        "Figures in brackets are 95% intervals. They allow for the luck of {}, and for nothing else.",
        counted(results.tallies[0].games, "game")
    );
    let note = results.groups().first().and_then(|group| Ranking::new(results, group).note());
    [vec![WHAT_IT_CANNOT_SHOW.into(), players(results) + of_play, luck], grounds(&cases), Vec::from_iter(note)].concat()
}

/// For an article.
pub fn paragraph(results: &Results, provenance: &Provenance) -> String {
    let (cases, seeding): (Vec<CaseResult<'_>>, _) = (results.cases().collect(), results.schedule.seeding);
    let described = cases.iter().map(|case| case.variant).filter(|variant| !variant.description.is_empty());
    let described =
        described.map(|it| format!("The variant {} is: {}.", it.label.name, it.description.trim_end_matches('.')));
    let unfinished: u64 = cases.iter().map(CaseResult::unfinished).sum();
    let stopped = match unfinished as f64 / (results.tallies[0].games as f64 * cases.len() as f64) {
        0.0 => "which none reached".into(),
        share => format!("which {} reached; length and balance are those of the finished games", percent(share)),
    };
    let sentences = [
        vec![format!("Games were simulated with liubo {} ({AUTHORS} {YEAR}).", provenance.program_version)],
        distinct(described).into_iter().take(MOST_VARIANTS_DESCRIBED).collect(),
        distinct(results.groups().iter().map(|group| design(results, group))),
        grounds(&cases),
        vec![players(results)],
        vec![format!(
            "A turn is one player's throw and moves. The limit was {} turns, {stopped}.",
            whole(seeding.max_turns.into())
        )],
        statistics(results).map(String::from).collect(),
        vec![format!("The seed was {}, and the same seed gives the same figures on any computer.", seeding.seed)],
    ];
    sentences.concat().join(" ")
}

fn statistics(results: &Results) -> impl Iterator<Item = &'static str> {
    let kind = results.study.kind;
    let sentences = [
        (
            true,
            "Intervals are 95%, with the game as the unit of sampling: Wilson's for a share of games, and Student's t for a mean.",
        ),
        (
            kind.compares(),
            "Every case had the same throws, so differences are paired. The p-values in differences.csv are adjusted by Holm's method.",
        ),
        (
            matches!(kind, Kind::Readings | Kind::Sweep),
            "The effect of an answer is averaged over the other questions, with an interval from 20 batches of the games.",
        ),
        (
            kind == Kind::Fit,
            "A claim holds if the whole interval of its figure is within its bounds, and fails if it is wholly outside.",
        ),
    ];
    sentences.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence)
}

pub fn citation(provenance: &Provenance) -> String {
    format!("{AUTHORS} ({YEAR}). {TITLE}. Version {}. Computer software.", provenance.program_version)
}

pub fn bibtex(provenance: &Provenance) -> String {
    let fields = [
        format!("author = {{{{{AUTHORS}}}}}"),
        format!("title = {{{{{TITLE}}}}}"),
        format!("year = {{{YEAR}}}"),
        format!("note = {{Computer software, version {}}}", provenance.program_version),
    ];
    format!("@misc{{liubo,\n  {}\n}}\n", fields.join(",\n  "))
}
