//! x

mod engine;
mod variant;

#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod internal;
