//! Plays games with a profiler, a lookout and a count of traffic beside the recorder. The players see none of them.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::case::Case;
use super::game_record::GameRecord;
use super::profile::Profile;
use super::profiler::Profiler;
use super::recorder::Recorder;
use super::refusals::{EndlessChain, Halt};
use super::sitting::{Seeding, Sitting};
use super::tally::Tally;
use super::traffic::TrafficCounter;
use crate::engine::{Context, Move, MoveList, Observer, Position, Spot, Unobserved};
use crate::players::{Assessor, Carelessness, Contestant, Pairing};
use crate::variant::model::{BranchId, RuleId, RuleSet, Side};

/// How many moves in a hundred the judge's twin makes at random.
const TWINS_CARELESSNESS: Carelessness = Carelessness(10);

struct Probe<'a> {
    case: &'a Case,
    recorder: Recorder<'a>,
    profiler: Option<Profiler<'a>>,
    traffic: Option<TrafficCounter<'a>>,
    /// By claim, in this game.
    has_seen: Vec<bool>,
    has_begun: bool,
}

impl<'a> Probe<'a> {
    fn new(case: &'a Case, stop: &'a AtomicBool) -> Self {
        let rules = &case.setup.rules;
        Self {
            case,
            recorder: Recorder::new(rules, stop),
            profiler: case.probes.judge.map(|judge| Profiler::new(rules, Assessor::new(judge, case.setup.means(stop)))),
            traffic: case.probes.counts_traffic.then(|| TrafficCounter::new(rules)),
            has_seen: vec![false; case.probes.sights.len()],
            has_begun: false,
        }
    }

    fn look_at(&mut self, position: &Position) {
        let rules = self.case.setup.rules.view();
        for (sight, has_seen) in self.case.probes.sights.iter().zip(&mut self.has_seen).filter(|(_, seen)| !**seen) {
            let Some(conditions) = sight else { continue };
            let holds_for = |side| rules.holds(conditions, position, Context::of_turn(position).for_side(side));
            *has_seen = Side::BOTH.into_iter().any(holds_for);
        }
    }
}

macro_rules! passed_to_the_recorder {
    ($($method:ident($($argument:ident: $type:ty),*);)*) => {
        $(fn $method(&mut self, $($argument: $type),*) {
            self.recorder.$method($($argument),*);
        })*
    };
}

impl Observer for Probe<'_> {
    passed_to_the_recorder! {
        threw_again(position: &Position);
        listed(position: &Position, list: &MoveList);
        chose_among_options(offered: RuleSet, chosen: Move);
        took_branch(branch: BranchId);
        landed(spot: Spot);
        turned_aside(spot: Spot);
        fired(rule: RuleId);
        captured(spot: Spot);
        turn_ending(position: &Position);
        began_round(starter: Side);
    }

    fn threw(&mut self, position: &Position) {
        self.recorder.threw(position);
        self.profiler.iter_mut().for_each(|profiler| profiler.begin_turn(position.mover));
        if !std::mem::replace(&mut self.has_begun, true) {
            self.look_at(position);
        }
    }

    fn chose(&mut self, position: &Position, moves: &[Move], index: usize) {
        self.recorder.chose(position, moves, index);
        self.traffic.iter_mut().for_each(|traffic| traffic.note(position, moves[index]));
        self.profiler.iter_mut().for_each(|profiler| profiler.note_choice(position, moves));
    }

    fn settled(&mut self, position: &Position) {
        self.profiler.iter_mut().for_each(|profiler| profiler.note_position(position));
        self.look_at(position);
    }

    fn has_seen_enough(&self) -> bool {
        self.recorder.has_seen_enough()
    }
}

pub fn play_games(
    case: &Case,
    seeding: Seeding,
    games: Range<u64>,
    stop: &AtomicBool,
) -> Result<(Tally, Vec<GameRecord>), Halt> {
    let (mut sitting, mut probe) = (Sitting::new(&case.setup, &case.pairing, seeding, stop), Probe::new(case, stop));
    let duellists = case.probes.judge.map(|judge| {
        let mut twin = Contestant::from(judge);
        twin.habits.carelessness = Some(TWINS_CARELESSNESS);
        Pairing { a: judge.into(), b: twin }
    });
    let mut duels = duellists.as_ref().map(|pairing| Sitting::new(&case.setup, pairing, seeding, stop));
    let (mut records, mut sights) = (Vec::new(), vec![0; case.probes.sights.len()]);
    for number in games {
        let outcome = sitting.play(number, &mut probe);
        let mut profile = probe.profiler.as_mut().map(|profiler| profiler.end_game(sitting.position()));
        let fought = duels.as_mut().zip(profile.as_mut()).map_or(Ok(()), |(duels, it)| fight(duels, number, it));
        if probe.has_seen_enough() {
            return Err(Halt::Stopped);
        }
        let outcome = fought.and(outcome).map_err(Halt::Endless)?;
        let record = probe.recorder.end_game(number, case.pairing.seat_of_a(number), outcome, sitting.position());
        records.push(GameRecord { profile, ..record });
        sights.iter_mut().zip(&mut probe.has_seen).for_each(|(games, seen)| *games += u64::from(std::mem::take(seen)));
        probe.has_begun = false;
    }
    let profile = probe.profiler.map(|profiler| profiler.tally);
    let traffic = probe.traffic.map(|traffic| traffic.crossings).unwrap_or_default();
    Ok((Tally { profile, sights, traffic, ..probe.recorder.into_tally(&records) }, records))
}

/// The same throws from both seats, so that their luck cancels out.
fn fight(duels: &mut Sitting<'_>, number: u64, profile: &mut Profile) -> Result<(), EndlessChain> {
    for seat in Side::BOTH {
        let winner = duels.play_seated(number, seat, &mut Unobserved)?.finish.and_then(|finish| finish.winner);
        profile.duels_won += u8::from(winner == Some(seat));
        profile.duels_decided += u8::from(winner.is_some());
    }
    Ok(())
}

/// The first mover's chance at the start of each turn of one game, and then its result if it has one.
pub fn chances_in(case: &Case, seeding: Seeding, number: u64) -> Option<Vec<f64>> {
    let never = AtomicBool::new(false);
    let mut probe = Probe::new(case, &never);
    let outcome = Sitting::new(&case.setup, &case.pairing, seeding, &never).play(number, &mut probe).ok()?;
    let result = outcome.finish.map(|finish| finish.winner.map_or(0.5, |side| f64::from(side == outcome.first_mover)));
    Some(probe.profiler?.chances_of(outcome.first_mover).into_iter().chain(result).collect())
}
