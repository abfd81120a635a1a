//! Tests of the `liubo` program, from outside.

mod awkward_text;
mod commands;
mod corrected_figures;
mod corrected_play;
mod docs;
mod failures;
mod reproducing;
mod shards;
mod shipped;
#[cfg(unix)]
mod signals;
mod stored;
mod studies;
mod support;
mod tables;
mod warnings;
