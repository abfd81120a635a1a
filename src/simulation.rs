//! The library's public face: one run, with no run folder.

use crate::error::Error;
use crate::sim::{Seeding, Series};
use crate::stats::{Estimate, Metric};
use crate::study::{
    Kind, MOST_GAMES, MOST_TURNS, Request, Results, Schedule, SummaryMetric, USUAL_GAMES, USUAL_MAX_TURNS, prepare,
};
use crate::variant::Choices;
use crate::variant::diagnostic::Faults;
use crate::watch::Watch;

/// A run to be played. Its settings and their defaults are those of `liubo run`.
#[derive(Debug, Clone)]
#[must_use]
pub struct Simulation {
    variant: String,
    choices: Choices,
    players: Option<String>,
    schedule: Schedule,
}

/// The figures of a run.
#[derive(Debug, Clone)]
pub struct Summary(Vec<(String, Figure)>);

/// A figure, unrounded.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The figure itself.
    pub value: f64,
    /// The ends of its 95% interval, if it has one.
    pub interval: Option<(f64, f64)>,
}

impl Simulation {
    /// `variant` is the name of a built-in variant, or the path of a TOML file. The commands take no `seed` of 2⁶³ or more.
    pub fn new(variant: &str, seed: u64) -> Self {
        let schedule =
            Schedule { seeding: Seeding { seed, max_turns: USUAL_MAX_TURNS }, games: USUAL_GAMES, shard: None };
        Self { variant: variant.into(), choices: Choices::default(), players: None, schedule }
    }

    /// As `--games`.
    pub fn games(mut self, games: u64) -> Self {
        self.schedule.games = games;
        self
    }

    /// As `--max-turns`.
    pub fn max_turns(mut self, turns: u32) -> Self {
        self.schedule.seeding.max_turns = turns;
        self
    }

    /// As `--players`, such as `"greedy,random"`.
    pub fn players(mut self, players: &str) -> Self {
        self.players = Some(players.into());
        self
    }

    /// As `--reading`. Of two with one name, the later prevails.
    pub fn reading(mut self, name: &str, option: &str) -> Self {
        self.choices.readings.push((name.into(), option.into()));
        self
    }

    /// As `--set`. Of two with one key, the later prevails.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.choices.sets.push((key.into(), value.into()));
        self
    }

    /// Plays the games on all cores. Trainings and solutions are cached, as the program caches them.
    ///
    /// # Errors
    ///
    /// If the variant has a fault, or a setting is unknown or out of range.
    pub fn run(&self) -> Result<Summary, Error> {
        if !(1..=MOST_GAMES).contains(&self.schedule.games)
            || !(1..=MOST_TURNS).contains(&self.schedule.seeding.max_turns)
        {
            return Err(Error::new(
                "the games or the turn limit are out of range",
                format!("ask for 1 to {MOST_GAMES} games of 1 to {MOST_TURNS} turns"),
            ));
        }
        let pairings = self.players.iter().map(|players| {
            players.parse().map_err(|mend: String| Error::new(format!("`{players}` does not name players"), mend))
        });
        let pairings = pairings.collect::<Result<_, _>>()?;
        let request = Request::new(Kind::Run, vec![self.variant.clone()], self.choices.clone(), pairings);
        let study = request.build(&Faults::default())?;
        prepare(&study.cases, study.kind, None, Watch::none())?;
        let tallies = Series::new(&study.cases, self.schedule.seeding, self.schedule.range()).finish()?;
        let results = Results::new(study, self.schedule, tallies);
        let case = results.case(0);
        let metrics = SummaryMetric::of_case(case).map(|metric| (metric.name().into(), metric.estimate(case)));
        let wins = results.wins().into_iter().map(|win| (win.name(), case.estimate(&win)));
        let figure = |(name, estimate): (String, Option<Estimate>)| {
            estimate.map(|Estimate { value, interval }| (name, Figure { value, interval }))
        };
        Ok(Summary(metrics.chain(wins).filter_map(figure).collect()))
    }
}

impl Summary {
    /// A metric of `summary.csv`, such as `"turns_mean"`. `None` if there is no such figure.
    pub fn metric(&self, name: &str) -> Option<Figure> {
        self.0.iter().find(|(metric, _)| metric == name).map(|(_, figure)| *figure)
    }

    /// The share of games that ended by the win of this name.
    pub fn win_share(&self, name: &str) -> Option<Figure> {
        self.metric(&Metric::Win(name.into()).name())
    }
}
