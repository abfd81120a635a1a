//! Tests of the `liubo` program, from outside.

mod article;
mod audit;
mod awkward_text;
mod boards;
mod caching;
mod commands;
mod corrected_figures;
mod corrected_play;
mod destinations;
mod docs;
mod edited_files;
mod failures;
mod fit;
mod habits;
#[cfg(debug_assertions)]
mod kills;
mod learning;
mod matches;
mod observed;
mod playing;
mod profile;
mod reading_a_study;
mod reproducing;
mod shards;
mod shells;
mod shipped;
#[cfg(unix)]
mod signals;
mod solving;
mod stored;
mod studies;
mod support;
mod tables;
mod warnings;
mod workbench;
