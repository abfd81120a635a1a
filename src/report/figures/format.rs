//! The formats in which a figure can be saved.

use super::fonts::Fonts;
use super::{pdf, png};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub fn ending(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The fonts are loaded when they are first needed.
    pub fn convert(self, svg: &str, fonts: &mut Option<Fonts>) -> Result<Vec<u8>, Error> {
        let write = match self {
            Self::Svg => return Ok(svg.into()),
            Self::Png => png::write,
            Self::Pdf => pdf::write,
        };
        let tree = fonts.get_or_insert_with(Fonts::load).set(svg).map_err(Box::from);
        tree.and_then(|tree| write(&tree)).map_err(|why| {
            Error::new(format!("cannot make a {}: {why}", self.ending().to_uppercase()), "use an SVG file")
        })
    }
}
