//! What to offer in place of a name that is not known.

use super::limits::NAME_CHARS;
use super::name::fold;

/// The known name that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = fold(&wrong.chars().take(NAME_CHARS).collect::<String>());
    let allowed = (wrong.chars().count() / 3).max(1);
    let distance = |name: &str| {
        let name = fold(name);
        let is_shortened = wrong.len() >= 3 && name.starts_with(&wrong);
        let distance = strsim::osa_distance(&wrong, &name);
        if is_shortened { distance.min(allowed) } else { distance }
    };
    let short = known.into_iter().filter(|name| name.len() <= 4 * NAME_CHARS);
    short
        .map(|name| (distance(name), name))
        .filter(|(far, _)| *far <= allowed)
        .min_by_key(|(far, _)| *far)
        .map(|(_, name)| name)
}

/// Names the nearest known name, or else lists them.
pub fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(wrong, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "there are none to choose from, so take this out".into(),
        None => format!("choose from {}", quoted_list(&known)),
    }
}

pub fn quoted_list(names: &[&str]) -> String {
    const MOST: usize = 24;
    let list: Vec<String> = names.iter().take(MOST).map(|name| format!("`{name}`")).collect();
    list.join(", ") + if names.len() > MOST { ", …" } else { "" }
}
