//! Seeded streams of random words, and how they become throws and choices.
//!
//! Every published run depends on what is written here, so it uses no sampler from a crate. The test vectors pin it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::variant::model::{Pattern, Throw};

#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Dice = 0,
    Players = 1,
}

pub struct Stream(ChaCha8Rng);

impl Stream {
    /// The key is the seed, then the game's number, both little-endian, then zeros.
    pub fn new(seed: u64, game: u64, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&game.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(purpose as u64);
        Self(generator)
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Spends one word, even on a choice of one. No index is favoured by more than 1 in 2³².
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.word()) * count as u64) >> 32) as usize
    }
}

const GUIDE_BITS: u32 = 8;

/// Turns one word into a throw. The patterns share out the words in order, each by its chance.
#[derive(Debug, Clone)]
pub struct Dice {
    /// The first word that is past each pattern.
    ends: Vec<u64>,
    /// The first and last pattern that a word can give, by its top bits.
    guide: Box<[(u16, u16); 1 << GUIDE_BITS]>,
}

impl Dice {
    pub fn new(throw: &Throw) -> Self {
        const WORDS: f64 = (1u64 << 32) as f64;
        let running = throw.patterns().scan(0.0, |sum, pattern| {
            *sum += throw.chance(pattern);
            Some(*sum)
        });
        let running: Vec<f64> = running.collect();
        let total = running.last().copied().unwrap_or(1.0);
        let ends: Vec<u64> = running.iter().map(|sum| (sum / total * WORDS).round() as u64).collect();
        let pattern_of = |word: u64| ends.partition_point(|&end| end <= word) as u16;
        let first_word = |top: usize| (top as u64) << (32 - GUIDE_BITS);
        let guide =
            Box::new(std::array::from_fn(|top| (pattern_of(first_word(top)), pattern_of(first_word(top + 1) - 1))));
        Self { ends, guide }
    }

    #[inline]
    pub fn throw(&self, word: u32) -> Pattern {
        let (first, last) = self.guide[(word >> (32 - GUIDE_BITS)) as usize];
        if first == last {
            return Pattern(first);
        }
        Pattern(first + self.ends[first.into()..last.into()].partition_point(|&end| end <= word.into()) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{Choices, Draft};

    /// The words come from a separate implementation of ChaCha8.
    #[test]
    fn the_streams_of_game_1_of_seed_7_never_change() {
        let words = |purpose| {
            let mut stream = Stream::new(7, 1, purpose);
            [stream.word(), stream.word(), stream.word()]
        };
        assert_eq!(words(Purpose::Dice), [0x0a34_0db5, 0xdeae_fd96, 0x0f63_359d]);
        assert_eq!(words(Purpose::Players), [0xa5e9_0548, 0xaabc_e3d0, 0x41e4_d171]);
        let mut stream = Stream::new(7, 1, Purpose::Players);
        assert_eq!([stream.below(10), stream.below(1), stream.below(1000)], [6, 0, 257]);
    }

    fn sticks(flat_chance: &str) -> Dice {
        let choices = Choices { sets: vec![("throw.flat_chance".into(), flat_chance.into())], ..Choices::default() };
        Dice::new(&Draft::open("cazaux").unwrap().resolve(&choices).unwrap().throw)
    }

    #[test]
    fn each_pattern_gets_its_share_of_the_words() {
        assert!(
            [0, 1 << 26, 0x9e37_79b9, u32::MAX]
                .iter()
                .all(|&word| u32::from(sticks("0.5").throw(word).0) == word >> 26)
        );
        // Six round faces at 1/4 each are 1 in 4096, and the next pattern is three times as likely.
        assert_eq!(
            [(1 << 20) - 1, 1 << 20, (1 << 22) - 1, 1 << 22].map(|word| sticks("0.75").throw(word).0),
            [0, 1, 1, 2]
        );
        assert_eq!([0, u32::MAX].map(|word| (sticks("0").throw(word).0, sticks("1").throw(word).0)), [(0, 63); 2]);
    }
}
