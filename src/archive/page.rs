//! A page that is saved by itself, such as a replay or a leaflet.

use std::io::Read;
use std::path::Path;

use super::destination::write_whole;
use crate::error::Error;
use crate::report::pages::SIGNATURE;

/// Replaces an earlier page, but no other file.
pub fn save_page(path: &Path, page: &str) -> Result<(), Error> {
    let mut top = Vec::new();
    let is_there =
        std::fs::File::open(path).and_then(|file| file.take(200).read_to_end(&mut top)).is_ok_and(|length| length > 0);
    if is_there && !String::from_utf8_lossy(&top).contains(SIGNATURE) {
        return Err(Error::new(
            format!("`{}` already exists, and is not a page that liubo wrote", path.display()),
            "give --html another name",
        ));
    }
    write_whole(path, page.as_bytes())
}
