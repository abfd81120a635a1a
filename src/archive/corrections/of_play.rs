//! Corrections to how games are played.

use super::correction::Correction;

pub const ALL: &[Correction] = &[];
