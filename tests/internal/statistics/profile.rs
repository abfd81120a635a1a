//! The profile, against a small game whose every line of play is followed here with no engine.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::cache::Cache;
use crate::players::{Learner, Schooling};
use crate::solve::{Allowance, Bytes, Wanted, solve};
use crate::stats::OptionFigure;
use crate::watch::Watch;

const LEAP: &str = r#"
    board.points = "1..10"
    throw = { dice = 1, faces = [1, 2, 3] }
    pieces.pawn = { count = 1, track = "1..10", at_end = "bears off", exact = false }
    rules.leap = { when = "pawn lands on 4", may = ["go to 7"] }
    wins.home.if = ["my pawns in play = 0"]
"#;
const HOME: usize = 11;

/// The mover's pawn and the opponent's. 0 is in hand.
type Pawns = [usize; 2];

/// With the leap last.
fn ends_of(from: usize, score: usize) -> Vec<usize> {
    if from + score == 4 { vec![4, 7] } else { vec![(from + score).min(HOME)] }
}

/// The mover's chance at the start of a turn, by the two pawns, when nobody is careless.
struct Chances([[f64; HOME]; HOME]);

impl Chances {
    fn new() -> Self {
        let mut chances = Self([[0.0; HOME]; HOME]);
        let mut all: Vec<Pawns> = (0..HOME * HOME).map(|nth| [nth / HOME, nth % HOME]).collect();
        all.sort_by_key(|[own, other]| std::cmp::Reverse(own + other));
        for [own, other] in all {
            let best = |score| ends_of(own, score).into_iter().map(|end| chances.after(end, other)).fold(0.0, f64::max);
            chances.0[own][other] = (1..=3).map(best).sum::<f64>() / 3.0;
        }
        chances
    }

    fn after(&self, end: usize, other: usize) -> f64 {
        if end == HOME { 1.0 } else { 1.0 - self.0[other][end] }
    }
}

/// Each is a sum over all games, weighed by their likelihood.
#[derive(Default)]
struct Truth {
    turns: f64,
    lead_changes: f64,
    comebacks: f64,
    turns_after_the_decision: f64,
    throw_swing: f64,
    move_swing: f64,
    leaps_offered: f64,
    leaps_that_gain: f64,
    gain_by_leaping: f64,
}

impl Truth {
    fn new() -> Self {
        let mut truth = Self::default();
        truth.follow(&Chances::new(), [0, 0], 1.0, &[]);
        truth
    }

    /// `so_far` are the mover's chances at the start of each earlier turn.
    fn follow(&mut self, chances: &Chances, [own, other]: Pawns, likelihood: f64, so_far: &[f64]) {
        let before = chances.0[own][other];
        let story = [so_far, &[before]].concat();
        self.turns += likelihood;
        for score in 1..=3 {
            let (ends, likelihood) = (ends_of(own, score), likelihood / 3.0);
            let (worst, best) = (chances.after(ends[0], other), chances.after(ends[ends.len() - 1], other));
            self.throw_swing += likelihood * (best - before).abs();
            self.move_swing += likelihood * (best - worst) / 2.0;
            self.leaps_offered += likelihood * (ends.len() - 1) as f64;
            self.leaps_that_gain += likelihood * f64::from(best > worst + 1e-9);
            self.gain_by_leaping += likelihood * (best - worst);
            match ends[ends.len() - 1] {
                HOME => self.end(&story, likelihood),
                end => self.follow(chances, [other, end], likelihood, &Vec::from_iter(story.iter().map(|it| 1.0 - it))),
            }
        }
    }

    fn end(&mut self, winners: &[f64], likelihood: f64) {
        let mut leads: Vec<bool> = winners.iter().filter(|it| (**it - 0.5).abs() > 0.05).map(|it| *it > 0.5).collect();
        leads.dedup();
        self.lead_changes += likelihood * (leads.len() - 1) as f64;
        self.comebacks += likelihood * f64::from(winners.iter().any(|chance| *chance < 0.25));
        let last_in_doubt = winners.iter().rposition(|chance| *chance <= 0.9).unwrap();
        self.turns_after_the_decision += likelihood * (winners.len() - 1 - last_in_doubt) as f64;
    }

    fn figures(&self) -> [(&'static str, f64); 6] {
        [
            ("lead_changes_mean", self.lead_changes),
            ("comeback_share", self.comebacks),
            ("decided_share", self.turns_after_the_decision / self.turns),
            ("throw_swing_mean", self.throw_swing),
            ("move_swing_mean", self.move_swing),
            ("skill_edge", f64::midpoint(against_a_twin([0, 0], true), 1.0 - against_a_twin([0, 0], false))),
        ]
    }
}

/// The mover's chance, when one of the two picks at random one time in ten.
fn against_a_twin([own, other]: Pawns, is_careful: bool) -> f64 {
    let after = |end| if end == HOME { 1.0 } else { 1.0 - against_a_twin([other, end], !is_careful) };
    let slip = if is_careful { 0.0 } else { 0.1 / 2.0 };
    let of_throw = |score| match ends_of(own, score)[..] {
        [stay, leap] => slip * after(stay) + (1.0 - slip) * after(leap),
        ref only => after(only[0]),
    };
    (1..=3).map(of_throw).sum::<f64>() / 3.0
}

fn profiled(text: &str, judge: &str) -> Study {
    let variant = Draft::from_text("test.toml", text).unwrap().resolve(&Choices::default()).unwrap();
    let (setup, judge, never) =
        (Setup::new(variant).unwrap(), judge.parse::<Player>().unwrap(), AtomicBool::new(false));
    let cache = &Cache::none();
    if let Some(learner) = Learner::of(judge, &judge.into()) {
        let network = Schooling { learner: &learner, means: setup.means(&never), cache }.train(&|_| ()).unwrap();
        setup.knowledge.add_network(learner, network);
    } else {
        let allowance = Allowance { memory: Bytes::default(), watch: Watch::none(), cache };
        let solution = solve(&setup.rules, Wanted { perfect: false, random: false }, allowance).ok().unwrap();
        setup.knowledge.solution.get_or_init(|| solution);
    }
    let mut case = Case::new(Arc::new(setup), Pairing::both(judge), None);
    case.probes.judge = Some(judge);
    Study { values: vec![Vec::new()], cases: vec![case], ..Study::new(Kind::Run, Vec::new()) }
}

fn play(study: &Study, seed: u64, games: u64) -> Results {
    let schedule = Schedule { seeding: Seeding { seed, max_turns: 2000 }, games, shard: None };
    let tallies = Series::new(&study.cases, schedule.seeding, schedule.range()).finish().unwrap();
    Results::new(study.clone(), schedule, tallies)
}

#[track_caller]
fn assert_within_four_errors(estimate: Estimate, truth: f64) {
    assert_near(estimate.value, truth, estimate.high().unwrap() - estimate.low().unwrap());
}

#[test]
fn a_profile_of_perfect_play_has_the_exact_values() {
    let (results, truth) = (play(&profiled(LEAP, "perfect"), 7, 50_000), Truth::new());
    for (name, value) in truth.figures() {
        println!("{name}: {:?}, exactly {value}", figure(&results, name));
        assert_within_four_errors(figure(&results, name), value);
    }
    let of_leap = |figure: OptionFigure| figure.estimate(&results.tallies[0], 0).unwrap();
    assert_within_four_errors(of_leap(OptionFigure::Gain), truth.gain_by_leaping / truth.leaps_offered);
    assert_within_four_errors(of_leap(OptionFigure::Offered), truth.leaps_offered);
    assert_within_four_errors(of_leap(OptionFigure::TakingBest), truth.leaps_that_gain / truth.leaps_offered);
    assert_eq!(of_leap(OptionFigure::DecliningBest).value, 0.0);
}

#[test]
fn a_learned_judge_comes_within_a_tenth_of_them() {
    let results = play(&profiled(LEAP, "learned:5"), 7, 20_000);
    for (name, value) in Truth::new().figures() {
        println!("{name}: {:?}, exactly {value}", figure(&results, name));
        assert_near(figure(&results, name).value, value, value / 10.0);
    }
}

#[test]
fn a_game_with_no_choices_has_no_move_swing_and_an_edge_of_one_half() {
    let results = play(&profiled(&LEAP.replace("may =", "do ="), "perfect"), 7, 1000);
    assert_eq!(["move_swing_mean", "skill_edge"].map(|name| figure(&results, name).value), [0.0, 0.5]);
}

#[test]
fn the_intervals_of_a_profile_hold_the_true_value_95_times_in_100() {
    let (study, truth) = (profiled(LEAP, "perfect"), Truth::new());
    let studies: Vec<Results> = (1..=SEEDS).map(|seed| play(&study, seed, GAMES)).collect();
    let [others @ .., (edge, true_edge)] = truth.figures();
    for (name, value) in others {
        assert_covers(name, &studies, value, |results| figure(results, name));
    }
    let gain = |results: &Results| OptionFigure::Gain.estimate(&results.tallies[0], 0).unwrap();
    assert_covers("gain_mean", &studies, truth.gain_by_leaping / truth.leaps_offered, gain);
    // Here a slip decides about one pair of games in fifty, so the edge needs more of them.
    let studies: Vec<Results> = (1..=SEEDS).map(|seed| play(&study, seed, 4 * GAMES)).collect();
    assert_covers(edge, &studies, true_edge, |results| figure(results, edge));
}
