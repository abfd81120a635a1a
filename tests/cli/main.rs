//! Tests of the `liubo` program, from outside.

mod awkward_text;
mod commands;
mod failures;
mod reproducing;
mod shards;
mod shipped;
#[cfg(unix)]
mod signals;
mod studies;
mod support;
mod tables;
