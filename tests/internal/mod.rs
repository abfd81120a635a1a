//! Tests that reach inside the library, to set up positions. They are compiled as its unit tests.

mod any_phrase;
mod any_text;
mod any_variant;
mod language;
mod messages;
mod plain_moves;
mod players;
mod random_games;
mod rules;
mod saved_files;
mod statistics;
mod support;
mod tables;
