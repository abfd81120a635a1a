//! What a variant is warned of before it is run: slips that show in its rules, and in a short trial of random games.

mod games;
mod lints;
mod sightings;
mod warnings;
mod witness;

pub use warnings::trial;
