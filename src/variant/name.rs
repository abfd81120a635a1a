//! How names are compared: without regard to letter case, spacing, hyphens or Unicode form.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::limits;

/// A word, a Chinese character or a sign, with where it stood.
#[derive(Debug, Clone)]
pub struct Token {
    pub text: String,
    pub range: Range<usize>,
}

/// Chinese is written without spaces, so each character is a word of its own.
fn stands_alone(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

fn is_in_word(letter: char) -> bool {
    (letter.is_alphanumeric() || is_combining_mark(letter)) && !stands_alone(letter)
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '_' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

pub fn tokens(text: &str) -> Vec<Token> {
    let mut found: Vec<Token> = Vec::new();
    let mut start = 0;
    while let Some(letter) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = if is_in_word(letter) {
            rest.find(|next| !is_in_word(next)).unwrap_or(rest.len())
        } else {
            letter.len_utf8()
        };
        let range = start..start + length;
        start = range.end;
        let is_dash = matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}' | '－');
        // A dash that joins two words is only a space. One that stands before a number is a minus sign.
        let joins_words = is_dash
            && text[..range.start].ends_with(|before: char| before.is_alphanumeric() || is_combining_mark(before))
            && text[range.end..].starts_with(char::is_alphanumeric);
        if is_blank(letter) || joins_words {
            continue;
        }
        let spelled: String = match letter {
            '≥' => "> =".into(),
            '≤' => "< =".into(),
            '≠' => "! =".into(),
            '、' => ",".into(),
            '’' => "'".into(),
            _ if is_dash => "-".into(),
            _ => text[range.clone()].nfkc().flat_map(char::to_lowercase).collect(),
        };
        found.extend(spelled.split_whitespace().map(|part| Token { text: part.into(), range: range.clone() }));
    }
    found
}

/// The form in which two spellings of one name are equal.
pub fn fold(name: &str) -> String {
    let words: Vec<String> = tokens(name).into_iter().map(|token| token.text).collect();
    words.join(" ")
}

/// Sorts names as people would: `2` before `10`, and `1a` just after `1`.
pub fn natural_key(name: &str) -> String {
    let folded = fold(name);
    let letters: Vec<char> = folded.chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n('0', 20usize.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    // Keeps `07` and `7` apart.
    key + "\0" + &folded
}

/// Counts up or down. It stops just past the limit of a list, which the caller reports.
pub fn run_of_names(first: &str, last: &str) -> Option<Vec<String>> {
    let count = |from: u32, to: u32| {
        (0..=from.abs_diff(to).min(limits::POINTS_IN_A_LIST as u32))
            .map(move |step| if from <= to { from + step } else { from - step })
    };
    if let ([from], [to]) = (first.as_bytes(), last.as_bytes())
        && from.is_ascii_alphabetic()
        && to.is_ascii_alphabetic()
    {
        let to = if from.is_ascii_uppercase() { to.to_ascii_uppercase() } else { to.to_ascii_lowercase() };
        return Some(count((*from).into(), to.into()).filter_map(char::from_u32).map(String::from).collect());
    }
    let ((prefix, from, suffix), (other_prefix, to, other_suffix)) = (split_at_number(first)?, split_at_number(last)?);
    if (from, suffix) == (to, other_suffix) && [prefix, other_prefix].iter().all(|letter| letter.len() == 1) {
        return Some(
            run_of_names(prefix, other_prefix)?.iter().map(|letter| format!("{letter}{}", &first[1..])).collect(),
        );
    }
    (fold(prefix) == fold(other_prefix) && fold(suffix) == fold(other_suffix))
        .then(|| count(from, to).map(|number| format!("{prefix}{number}{suffix}")).collect())
}

fn split_at_number(name: &str) -> Option<(&str, u32, &str)> {
    let end = name.rfind(|letter: char| letter.is_ascii_digit())? + 1;
    let prefix = name[..end].trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((prefix, name[prefix.len()..end].parse().ok()?, &name[end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_fold_alike() {
        assert_eq!(fold(" Five-White "), fold("five_white"));
        assert_eq!(fold("Cafe\u{301}"), fold("CAFÉ"));
        assert_eq!(fold("１２"), "12");
        assert_ne!(fold("-1"), fold("1"));
    }

    #[test]
    fn a_run_counts_its_numbers_or_else_its_letters() {
        assert_eq!(run_of_names("a3", "a1").unwrap(), ["a3", "a2", "a1"]);
        assert_eq!(run_of_names("c1", "a1").unwrap(), ["c1", "b1", "a1"]);
        assert_eq!(run_of_names("a1", "c3"), None);
    }

    #[test]
    fn names_sort_by_their_numbers() {
        let mut names = ["10", "water", "1a", "2", "1", "A"];
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, ["1", "1a", "2", "10", "A", "water"]);
        assert!(
            ["big fish", "Big-owl", "big白", "big2", "big10", "bigger", "x01", "x1"]
                .is_sorted_by_key(|name| natural_key(name))
        );
    }
}
