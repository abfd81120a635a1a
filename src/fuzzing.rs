//! Entry points for the targets in `fuzz/`. Each panics if a variant is neither read nor refused in good order.

use std::path::Path;

use crate::variant::diagnostic::Faults;
use crate::variant::{Choices, Draft};

/// Reads a variant file, with the tables that it names.
pub fn read_file(path: &Path) {
    examine(Draft::open(&path.to_string_lossy()));
}

/// Reads a variant that is not on disk.
pub fn read_text(text: &str) {
    examine(Draft::from_text("fuzzed.toml", text));
}

fn examine(draft: Result<Draft, Faults>) {
    let resolve = |draft: Draft| draft.resolve(&Choices::default());
    match draft.and_then(resolve) {
        Ok(variant) => {
            assert!(variant.warnings.iter().all(|message| !message.to_string().is_empty()));
            if let Err(faults) = Draft::from_text("resolved.toml", &variant.resolved).and_then(resolve) {
                panic!("the resolved text is refused:\n{faults}");
            }
        }
        Err(faults) => assert!(faults.to_string().starts_with("error: "), "a refusal must say why"),
    }
}
