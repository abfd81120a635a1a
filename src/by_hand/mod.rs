//! A game in which a person takes part: playing it, saving it and reviewing it. The terminal and the workbench share all this.

mod advice;
mod game;
mod review;
pub mod review_page;
pub mod review_words;
mod saved;
mod seating;
pub mod sketch;

pub use game::{Match, Record};
pub use review::Review;
pub use saved::{SavedGame, free_name};
pub use seating::Seating;
