//! The figures of one case.

use super::board::BoardView;
use super::chances;
use super::dots::{Dot, Dots};
use super::lengths::Histogram;
use super::sheet::{Sheet, share_dot};
use crate::sim::chances_in;
use crate::stats::{Estimate, UNFINISHED, classes, wilson};
use crate::study::CaseResult;
use crate::variant::model::Evidence;

const BINS: u32 = 60;
const GAMES_TRACED: usize = 4;

impl Sheet<'_> {
    pub fn of_case(&mut self, case: CaseResult<'_>) {
        let (variant, tally) = (case.variant, case.tally);
        let shares = |rows: Vec<Dot>, axis: &str| Dots { rows, axis: axis.into(), factor: 100.0, reference: 0.0 };
        let caption = "Finished games only. The longest 1% may lie beyond the right edge.";
        self.add("lengths", "How long the games last", caption, &Histogram::new(case, BINS).draw(self.width()));

        let names = variant.wins.iter().map(|win| win.label.name.as_str()).chain([UNFINISHED]);
        let rows = names
            .zip(&tally.endings)
            .filter_map(|(name, ending)| share_dot(name.into(), wilson(ending.games, tally.games)));
        self.add_dots(
            "wins",
            "How the games end",
            "Whiskers are 95% intervals, and are left off where they would hide under the dot.",
            shares(rows.collect(), "Share of games (%)"),
        );

        let throws: u64 = tally.patterns.values().sum();
        let classes = classes(&variant.throw, &tally.patterns).into_iter();
        let rows = classes.filter_map(|class| {
            Some(Dot {
                expected: Some(class.chance),
                ..share_dot(class.label(), Some(Estimate::around(class.count as f64 / throws as f64, None)))?
            })
        });
        self.add_dots(
            "throws",
            "The throws, against their exact chances",
            "A dot is how often the scores were thrown, and an upright stroke is their exact chance.",
            shares(rows.collect(), "Share of throws (%)"),
        );

        let rules = variant
            .rules
            .iter()
            .map(|rule| &rule.label)
            .zip(&tally.rules)
            .chain(variant.branches.iter().map(|branch| &branch.label).zip(&tally.branches));
        let rows = rules.filter_map(|(label, seen)| {
            share_dot(
                format!("{} ({})", label.name, label.evidence.map_or("evidence not stated", Evidence::name)),
                wilson(seen.games, tally.games),
            )
        });
        let mut rows: Vec<Dot> = rows.collect();
        rows.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        self.add_dots(
            "rules",
            "How often each rule came into play",
            "Each rule, shortcut and exit, with its evidence. Whiskers are 95% intervals.",
            shares(rows, "Games in which it came into play (%)"),
        );

        let uses: Vec<f64> = tally.points.iter().map(|point| point.landings as f64 / tally.games as f64).collect();
        self.add(
            "board",
            "Where the board would wear",
            "The darker a point, the more moves end on it. Dotted lines are the paths between points.",
            &BoardView::new(variant).heat_map(&uses),
        );
        if case.case().probes.counts_traffic {
            let caption = "The wider a path, the more pieces go along it, either way. A jump goes along none.";
            self.add(
                "traffic",
                "Where the paths would wear",
                caption,
                &BoardView::new(variant).traffic(&case.traffic()),
            );
        }
        self.add_chances(case);
    }

    fn add_chances(&mut self, case: CaseResult<'_>) {
        let Some(profile) = &case.tally.profile else { return };
        let traced =
            |number| Some((format!("Game {number}"), chances_in(case.case(), self.results.schedule.seeding, number)?));
        let games: Vec<(String, Vec<f64>)> = self.results.played().take(GAMES_TRACED).filter_map(traced).collect();
        self.add(
            "chances",
            "The first mover's chance through the first games",
            "As judged at the start of each turn, and then the result. A draw counts as half.",
            &chances::through_games(&games, self.width()),
        );
        self.add(
            "calibration",
            "How well the judge's chances come true",
            "A dot is all the turns of finished games that began with about that chance, and a larger dot has more of them. \
             On the line, the chances came true. They assume good play, so weaker players stray from it.",
            &chances::calibration(&profile.calibration, self.width()),
        );
    }
}
