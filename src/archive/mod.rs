//! Run folders: recording a run whole or not at all, and resuming, merging and reproducing it.

mod checkpoint;
mod command;
mod compare;
mod contents;
pub mod corrections;
mod earlier;
mod edits;
mod fail_point;
mod figure_file;
mod games_log;
mod hash;
mod manifest;
mod merge;
mod order;
mod page;
mod publishing;
mod recording;
mod report_hashes;
mod reports;
mod reproduce;
mod seal;
mod shell;
mod stored;
mod weights;

pub use figure_file::save_figure;
pub use manifest::{Options, VERSION};
pub use merge::{Merged, merge};
pub use order::{Begun, Order};
pub use page::save_page;
pub use publishing::{Replace, is_litter, write_whole};
pub use recording::{Published, Start};
pub use reproduce::{Verdict, reproduce};
pub use stored::Stored;
