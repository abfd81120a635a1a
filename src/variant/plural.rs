//! English plurals of the names that users give.

/// The regular English plural.
pub fn plural(name: &str) -> String {
    let lower = name.to_lowercase();
    if !name.ends_with(|last: char| last.is_ascii_alphabetic()) {
        name.into()
    } else if ["s", "x", "ch", "sh"].iter().any(|end| lower.ends_with(end)) {
        format!("{name}es")
    } else if lower.ends_with('y') && !["ay", "ey", "oy", "uy"].iter().any(|end| lower.ends_with(end)) {
        format!("{}ies", &name[..name.len() - 1])
    } else {
        format!("{name}s")
    }
}

/// The regular English singular of a name that may be a plural.
pub fn singular(name: &str) -> String {
    match name.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None if name.ends_with("ss") => name.into(),
        None => name.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(name).into(),
    }
}
