//! Seeded throws and choices for tests, apart from the sampler that decides games.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::variant::model::{Pattern, Throw};

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn throw(&mut self, throw: &Throw) -> Pattern {
        let mut face = || {
            let mut rest = f64::from(self.0.next_u32()) / 2f64.powi(32);
            let found = throw.faces.iter().position(|face| {
                rest -= face.chance;
                rest < 0.0
            });
            found.unwrap_or(throw.faces.len() - 1)
        };
        Pattern::at((0..throw.lots_in_all()).fold(0, |number, _| number * throw.faces.len() + face()))
    }
}
