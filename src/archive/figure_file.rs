//! A figure that is saved by itself.

use std::path::Path;

use super::publishing::write_whole;
use crate::error::Error;
use crate::report::figures::{Fonts, Format};
use crate::variant::diagnostic::Diagnostic;

/// In the format that the name ends with. It replaces no other file. Returns a warning of any missing font.
pub fn save_figure(path: &Path, svg: &str) -> Result<Option<Diagnostic>, Error> {
    let (name, ending, mut fonts) = (path.display(), path.extension().unwrap_or_default(), None);
    let format = Format::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()));
    let format =
        format.ok_or_else(|| Error::new(format!("`{name}` names no format"), "end it with .svg, .png or .pdf"))?;
    let bytes = format.convert(svg, &mut fonts)?;
    if path.symlink_metadata().is_err() {
        write_whole(path, &bytes)?;
    } else if !path.is_file() || std::fs::read(path).ok() != Some(bytes) {
        return Err(Error::new(format!("`{name}` already exists"), "give --figure another name"));
    }
    Ok(fonts.as_ref().and_then(Fonts::warning))
}
