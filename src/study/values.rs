//! The values of a `--vary KEY=A,B,C`.

use std::str::FromStr;

use super::cases::MOST_CASES;
use crate::variant::diagnostic::{Diagnostic, Severity};
use crate::variant::name::fold;
use crate::variant::numeral::whole;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    /// A key of the file, or the name of a reading.
    pub key: String,
    pub values: Vec<String>,
    /// The first range of numbers among them, as it was typed.
    range: Option<String>,
}

impl Variation {
    pub fn listing(key: &str, values: Vec<String>) -> Self {
        Self { key: key.into(), values, range: None }
    }

    /// A warning, if a range was spelled out into cases where the key would have taken it as one list.
    pub fn range_of_points(&self) -> Option<Diagnostic> {
        let (key, range) = (&self.key, self.range.as_ref()?);
        let path: Vec<String> = key.split('.').map(fold).collect();
        let items = match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pieces", .., "steps"] => "length",
            ["pieces", .., "track" | "start" | "enters"]
            | ["pieces" | "shortcuts" | "exits", .., "white" | "black" | "both"]
            | ["board", "points"]
            | ["board", "links" | "areas", ..] => "point",
            _ => return None,
        };
        let problem =
            format!("`{key}` takes a list of {items}s, but --vary reads {range} as a case for each single {items}");
        let mend = format!("to make it one list, put it in quotes of its own: --vary \"{key}='{range}'\"");
        Some(Diagnostic::new(Severity::Warning, None, problem, mend))
    }
}

impl FromStr for Variation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, list) = text.split_once('=').ok_or("write KEY=A,B,C, as in pieces.stone.count=4,5,6")?;
        let mut values: Vec<String> = Vec::new();
        for item in split_list(list) {
            for value in range(item)?.unwrap_or_else(|| vec![item.into()]) {
                if value.is_empty() {
                    return Err("a value is missing: put one between each pair of commas".into());
                }
                if values.contains(&value) {
                    return Err(format!(
                        "`{value}` is listed twice. Commas separate values, so write decimals with a point, as in 0.5"
                    ));
                }
                values.push(value);
            }
            if values.len() > MOST_CASES {
                return Err(too_many());
            }
        }
        let range = split_list(list).into_iter().find(|item| matches!(range(item), Ok(Some(_))));
        Ok(Self { key: key.trim().into(), values, range: range.map(String::from) })
    }
}

fn too_many() -> String {
    let most = whole(MOST_CASES as u64);
    format!("that is more values than the limit of {most} cases in a study: use fewer, or a larger step")
}

/// Splits at the commas that are outside quotes and brackets.
fn split_list(list: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut closer) = (Vec::new(), 0, 0, None);
    for (at, letter) in list.char_indices() {
        // Anywhere else, a single quote is an apostrophe.
        let opens_text = letter == '"' || (letter == '\'' && list[start..at].trim().is_empty());
        match letter {
            _ if closer.is_some() => closer = closer.filter(|&closer| closer != letter),
            _ if opens_text => closer = Some(letter),
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            ',' | '，' if depth == 0 => {
                items.push(list[start..at].trim());
                start = at + letter.len_utf8();
            }
            _ => {}
        }
    }
    items.push(list[start..].trim());
    items
}

/// `3..6`, or `0.4..0.6:0.05` with a step. `None` if the item is not a range of numbers.
fn range(item: &str) -> Result<Option<Vec<String>>, String> {
    // Counted in billionths, so that steps of 0.1 add up exactly.
    const UNIT: f64 = 1e9;
    let number = |text: &str| {
        text.trim()
            .parse::<f64>()
            .ok()
            .filter(|number| number.abs() < UNIT)
            .map(|number| (number * UNIT).round() as i64)
    };
    let Some((first, rest)) = item.split_once("..") else { return Ok(None) };
    let (last, step) = rest.split_once(':').map_or((rest, None), |(last, step)| (last, Some(step)));
    let (Some(first), Some(last)) = (number(first), number(last.trim_start_matches('='))) else { return Ok(None) };
    let step = match step {
        None if first % UNIT as i64 == 0 && last % UNIT as i64 == 0 => UNIT as i64,
        None => return Err(format!("a range of decimals needs a step, as in {item}:0.05")),
        Some(step) => {
            number(step).filter(|step| *step > 0).ok_or("the step after the colon must be a number above 0")?
        }
    };
    let steps = (last - first).abs() / step;
    if steps >= MOST_CASES as i64 {
        return Err(too_many());
    }
    Ok(Some(
        (0..=steps).map(|nth| ((first + nth * step * (last - first).signum()) as f64 / UNIT).to_string()).collect(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Vec<String> {
        text.parse::<Variation>().unwrap().values
    }

    #[test]
    fn ranges_are_spelled_out_exactly() {
        assert_eq!(values("k=3..5,9"), ["3", "4", "5", "9"]);
        assert_eq!(values("k=0.1..0.4:0.1"), ["0.1", "0.2", "0.3", "0.4"]);
        assert_eq!(values("k=6..2:2"), ["6", "4", "2"]);
    }

    #[test]
    fn commas_inside_a_value_do_not_split_it() {
        assert_eq!(values(r#"k=["a", "b"],"1..4, 6""#), [r#"["a", "b"]"#, r#""1..4, 6""#]);
        assert_eq!(values("k='1..4, 6',it's,'2'"), ["'1..4, 6'", "it's", "'2'"]);
    }

    #[test]
    fn a_range_is_doubted_only_for_a_key_that_takes_a_list() {
        let is_doubted = |text: &str| text.parse::<Variation>().unwrap().range_of_points().is_some();
        for key in [
            "pieces.a.track",
            "pieces.a.start.white",
            "pieces.a.steps",
            "exits.x.both",
            "board.areas.a",
            "Board.Points",
        ] {
            assert!(is_doubted(&format!("{key}=1..8")), "{key}");
            assert!(!is_doubted(&format!("{key}='1..8','1..9'")), "{key}");
        }
        assert!(!is_doubted("pieces.a.count=1..8") && !is_doubted("counters.a.start=1..8"));
    }

    #[test]
    fn decimal_commas_and_endless_ranges_are_refused() {
        assert!("k=0,4,0,5".parse::<Variation>().unwrap_err().contains("with a point"));
        assert!("k=0.4..0.6".parse::<Variation>().unwrap_err().contains("needs a step"));
        assert!("k=1..99999999".parse::<Variation>().unwrap_err().contains("limit"));
    }
}
