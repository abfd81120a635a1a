//! Tests that reach inside the library, to set up positions. They are compiled as its unit tests.

mod any_phrase;
mod any_text;
mod generator;
mod habits;
mod keys;
mod language;
mod layout;
mod lockstep;
mod messages;
mod mirror;
mod pausing;
mod perft;
mod pinned;
mod plain;
mod players;
mod random_games;
mod rules;
mod saved_files;
mod statistics;
mod support;
mod tables;
