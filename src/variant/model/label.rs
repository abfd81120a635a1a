//! What a part is called, and what it rests on.

use crate::variant::source::Span;

/// What every part has: its name, its place in the file, and what it rests on.
#[derive(Debug, Clone)]
pub struct Label {
    pub name: String,
    pub span: Span,
    pub evidence: Option<Evidence>,
    pub source: Option<String>,
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Attested,
    Reconstructed,
    Inferred,
    Invented,
}

impl Evidence {
    pub const ALL: [Self; 4] = [Self::Attested, Self::Reconstructed, Self::Inferred, Self::Invented];

    pub fn name(self) -> &'static str {
        match self {
            Self::Attested => "attested",
            Self::Reconstructed => "reconstructed",
            Self::Inferred => "inferred",
            Self::Invented => "invented",
        }
    }
}
