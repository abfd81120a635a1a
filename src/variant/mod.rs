//! Bytes to a checked [`Variant`]: decoding, `extends`, readings, phrases, and messages that name the place.

pub mod claims;
pub mod diagnostic;
mod document;
mod draft;
pub mod limits;
pub mod model;
pub mod name;
pub mod numeral;
pub mod observed;
mod phrase;
pub mod plural;
mod read;
pub mod shipped;
pub mod source;
pub mod starter;
pub mod suggestion;
mod wishes;

pub use draft::{Choices, Draft};
