//! Where a report's figures come from.

/// What a reader needs to play the same games.
pub struct Provenance {
    pub program_version: String,
    /// The same command, in as many forms as the shells need.
    pub commands: Vec<CommandLine>,
}

pub struct CommandLine {
    /// The shells that it is for, in words. `None` if it is for all of them.
    pub shells: Option<String>,
    pub line: String,
}
