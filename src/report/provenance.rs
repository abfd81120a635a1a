//! Where a report's figures come from.

/// What a reader needs to play the same games.
pub struct Provenance {
    pub program_version: String,
    pub command: String,
}
