//! Getting a run into its folder, so that no kill or failed write costs an earlier run or a file of the user's.

mod destination;
mod disk;
mod kept;
mod moving;
mod obstacles;
mod places;
mod recovery;
mod staging;
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "no_stand_in.rs")]
mod stand_in;

pub use destination::{Destination, Replace};
pub use disk::write_whole;
pub use obstacles::{check_replaceable, is_litter};
pub use places::{fresh_file, fresh_path, spare_folders, staged_for, staging_folders};
pub use recovery::recover;
pub use staging::CHECKPOINT;
