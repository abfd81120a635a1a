//! Lists and capitals, as a sentence has them.

/// `a, b and c`, with any word in place of `and`.
pub fn listed(items: &[impl AsRef<str>], last_word: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {last_word} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// As `listed`, but a long list ends in a count of the rest.
pub fn listed_briefly(items: &[String]) -> String {
    const MOST: usize = 8;
    match items.len() {
        ..=MOST => listed(items, "and"),
        all => format!("{} and {} more", items[..MOST - 1].join(", "), all + 1 - MOST),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// At most so many, evenly spread, with the first and the last.
pub fn sampled<T>(items: &[T], most: usize) -> Vec<&T> {
    let count = items.len().min(most);
    (0..count).map(|nth| &items[nth * (items.len() - 1) / (count - 1).max(1)]).collect()
}
