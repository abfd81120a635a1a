//! The games of 0.1.0, as digests that its own binary gave for seed 7. They are never written again.
//!
//! `digest` begins the digest in `run.toml`. `counts` begins the SHA-256 of each `times` and `games` of `rules.csv`,
//! and then each `landings` and `captures` of `points.csv`, with spaces between.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::support::pairs;
use crate::archive::corrections;
use crate::sim::{Case, Seeding, Series, Setup, Tally};
use crate::variant::{Choices, Draft};

#[derive(Debug, serde::Deserialize)]
struct Pin {
    variant: String,
    reading: Option<String>,
    players: String,
    games: u64,
    max_turns: u32,
    digest: String,
    counts: String,
}

fn pins(table: &str) -> Vec<Pin> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn counts(tally: &Tally) -> String {
    let of_parts = tally.rules.iter().chain(&tally.branches).flat_map(|part| [part.times, part.games]);
    let of_points = tally.points.iter().flat_map(|point| [point.landings, point.captures]);
    Vec::from_iter(of_parts.chain(of_points).map(|count| count.to_string())).join(" ")
}

impl Pin {
    fn holds(&self, setup: &Arc<Setup>) -> bool {
        let case = Case::new(Arc::clone(setup), self.players.parse().unwrap(), None);
        let seeding = Seeding { seed: 7, max_turns: self.max_turns };
        Series::new(&[case], seeding, 1..self.games + 1).finish().is_ok_and(|tallies| {
            short_hash(&tallies[0].digest.to_le_bytes()) == self.digest
                && short_hash(counts(&tallies[0]).as_bytes()) == self.counts
        })
    }
}

fn corrections_to(setup: &Setup) -> Vec<&'static str> {
    corrections::all().filter(|correction| correction.can_change_games_of(setup)).map(|it| it.name).collect()
}

#[test]
fn every_shipped_variant_reading_and_player_plays_as_in_0_1_0() {
    let pins = pins(include_str!("../pinned/0.1.0-shipped.csv"));
    assert_eq!(pins.len(), 220);
    for alike in pins.chunk_by(|a, b| (&a.variant, &a.reading) == (&b.variant, &b.reading)) {
        let choices = Choices { readings: pairs(alike[0].reading.as_deref().as_slice()), ..Choices::default() };
        let variant = Draft::open(&alike[0].variant).unwrap().resolve(&choices).unwrap();
        let setup = Arc::new(Setup::new(variant).unwrap());
        assert_eq!(corrections_to(&setup), [""; 0], "{:?}", alike[0]);
        alike.iter().for_each(|pin| assert!(pin.holds(&setup), "{pin:?}"));
    }
}

#[test]
fn generated_variants_play_as_in_0_1_0_but_for_named_corrections() {
    let texts: BTreeMap<String, String> = toml::from_str(include_str!("../pinned/0.1.0-generated.toml")).unwrap();
    let pins = pins(include_str!("../pinned/0.1.0-generated.csv"));
    assert_eq!((texts.len(), pins.len()), (200, 600));
    let mut changed = Vec::new();
    for (name, text) in &texts {
        let variant = Draft::from_text(name, text).unwrap().resolve(&Choices::default()).unwrap();
        let setup = Arc::new(Setup::new(variant).unwrap());
        if !pins.iter().filter(|pin| pin.variant == *name).all(|pin| pin.holds(&setup)) {
            assert!(!corrections_to(&setup).is_empty(), "{name} has changed");
            changed.push(format!("{name}: {}", corrections_to(&setup).join(", ")));
        }
    }
    assert_eq!(changed, Vec::from_iter(include_str!("../pinned/changed-by-corrections.txt").lines()));
}
