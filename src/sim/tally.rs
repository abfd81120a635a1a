//! Sums over games. They are all whole numbers, so the order in which games are added changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::by_measure::ByMeasure;
use super::game_record::GameRecord;
use super::measure::{Exists, Measure, Parts};
use super::profile::ProfileTally;
use super::sums::{Cross, Moments, Sum, sums};
use crate::variant::model::Variant;

impl<T: Sum> Sum for ByMeasure<T> {
    fn absorb(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| own.absorb(other));
    }
}

sums! {
    EndingTally { games: u64, first_mover_games: u64, turns: u128, }
}

sums! {
    /// For a rule, a shortcut or an exit.
    PartTally { times: u64, games: u64, }
}

sums! {
    /// For an option: the choices at which some legal move took it, and those at which the move made did.
    OptionTally { offered: u64, taken: u64, by_game: Moments, }
}

sums! {
    PointTally { landings: u64, landings_squared: u128, captures: u64, }
}

sums! {
    /// How often a counter held each value as a game ended.
    CounterTally {
        winner: BTreeMap<u32, u64>,
        loser: BTreeMap<u32, u64>,
        /// Both players', in the games that nobody won.
        player: BTreeMap<u32, u64>,
        shared: BTreeMap<u32, u64>,
    }
}

/// The games of a study are dealt into so many batches, whose spread gives an interval for any contrast of its cases.
/// They are dealt two at a time, so that each batch has both seatings.
pub const BATCHES: usize = 20;

sums! {
    /// `endings` are as a tally's, and the others are over the finished games.
    Batch { endings: Vec<u64>, turns: u64, first_mover_wins: u64, player_a_wins: u64, }
}

sums! {
    /// Everything that is counted for one case.
    Tally {
        games: u64,
        /// The sum of a hash of each game.
        digest: u64,
        lengths: BTreeMap<u32, u64>,
        patterns: BTreeMap<u16, u64>,
        /// By win, then one for the unfinished games.
        endings: Vec<EndingTally>,
        /// Unfinished games in which no piece could ever move again.
        #[serde(default)]
        frozen_games: u64,
        /// Others in which no win could come any more.
        #[serde(default)]
        hopeless_games: u64,
        rules: Vec<PartTally>,
        /// For each option, in order. 0.1.0 did not count them.
        #[serde(default)]
        options: Option<Vec<OptionTally>>,
        /// For each declared counter. 0.1.0 did not count them either.
        #[serde(default)]
        counters: Option<Vec<CounterTally>>,
        branches: Vec<PartTally>,
        points: Vec<PointTally>,
        moments: ByMeasure<Moments>,
        cross: ByMeasure<Cross>,
        /// Games by their ending here, then by their ending in the baseline. Empty for a case with no baseline.
        joint_endings: Vec<Vec<u64>>,
        #[serde(default)]
        profile: Option<ProfileTally>,
        /// By claim, the games in which what it looks for was seen.
        #[serde(default)]
        sights: Vec<u64>,
        /// Empty for a lone case, and in 0.1.0.
        #[serde(default)]
        batches: Vec<Batch>,
        /// For each of the variant's `paths`, if asked for: the crossings, with `CERTAIN` for each.
        #[serde(default)]
        traffic: Vec<u128>,
    }
}

impl Tally {
    pub fn new(variant: &Variant, baseline: Option<&Variant>) -> Self {
        let endings = variant.wins.len() + 1;
        Self {
            endings: vec![EndingTally::default(); endings],
            rules: vec![PartTally::default(); variant.rules.len()],
            options: Some(vec![OptionTally::default(); variant.options().count()]),
            counters: Some(vec![CounterTally::default(); variant.declared_counters().count()]),
            branches: vec![PartTally::default(); variant.branches.len()],
            points: vec![PointTally::default(); variant.board.points.len()],
            joint_endings: baseline.map_or_else(Vec::new, |baseline| vec![vec![0; baseline.wins.len() + 1]; endings]),
            ..Self::default()
        }
    }

    /// 0.1.0 counted no draws, and could have none.
    pub fn fill_in_draws(&mut self) {
        if self.moments[Measure::Draws].y == 0 {
            self.moments[Measure::Draws] = Moments::of_share(0, self.games);
            self.cross[Measure::Draws].yy = self.cross[Measure::Unfinished].yy;
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.absorb(other);
    }

    pub fn moments(&self, measure: Measure) -> &Moments {
        &self.moments[measure]
    }

    fn ending_of(game: &GameRecord, endings: usize) -> usize {
        game.finish.map_or(endings - 1, |finish| finish.win.index())
    }

    pub(super) fn add_games(&mut self, games: &[GameRecord]) {
        self.games += games.len() as u64;
        for game in games {
            *self.lengths.entry(game.turns).or_default() += 1;
            let ending = Self::ending_of(game, self.endings.len());
            self.endings[ending].games += 1;
            self.endings[ending].first_mover_games += u64::from(game.is_won_by(game.first_mover));
            self.endings[ending].turns += u128::from(game.turns);
        }
        let is_profiled = games.iter().any(|game| game.profile.is_some());
        for &measure in Measure::ALL.iter().filter(|it| is_profiled || it.definition().exists != Exists::WithProfile) {
            self.moments[measure].absorb(&measure.moments_of(games));
        }
    }

    /// `first` is the number of the first of the games.
    pub(super) fn add_to_batches(&mut self, first: u64, games: &[GameRecord]) {
        for (game, number) in games.iter().zip(first..) {
            let Some(batch) = self.batches.get_mut(((number - 1) / 2 % BATCHES as u64) as usize) else { return };
            batch.endings[Self::ending_of(game, self.endings.len())] += 1;
            batch.turns += u64::from(game.turns) * u64::from(game.is_finished());
            batch.first_mover_wins += u64::from(game.is_won_by(game.first_mover));
            batch.player_a_wins += u64::from(game.is_won_by(game.seat_of_a));
        }
    }

    /// Pairs each game with the game of the same number in the baseline.
    pub(super) fn add_pairs(&mut self, games: &[GameRecord], baseline: &[GameRecord]) {
        for (game, base) in games.iter().zip(baseline) {
            let row = &mut self.joint_endings[Self::ending_of(game, self.endings.len())];
            let column = Self::ending_of(base, row.len());
            row[column] += 1;
            for &measure in Measure::ALL {
                let (x, y) = wide_parts(measure, game);
                let (base_x, base_y) = wide_parts(measure, base);
                self.cross[measure].absorb(&Cross { xx: x * base_x, xy: x * base_y, yx: y * base_x, yy: y * base_y });
            }
        }
    }
}

fn wide_parts(measure: Measure, game: &GameRecord) -> (u128, u128) {
    let Parts { above, below } = (measure.definition().parts)(game);
    (above.into(), below.into())
}
