//! Lists of points, such as `"11..20, 1..10"`.

use std::collections::HashMap;

use crate::variant::diagnostic::Faults;
use crate::variant::document::node::Node;
use crate::variant::limits;
use crate::variant::model::{Point, PointInfo};
use crate::variant::name::{fold, run_of_names};
use crate::variant::source::Span;

/// Finds a board's points by name.
pub struct PointIndex {
    names: Vec<String>,
    by_name: HashMap<String, Point>,
}

impl PointIndex {
    pub fn new(points: &[PointInfo]) -> Self {
        let names: Vec<String> = points.iter().map(|point| point.name.clone()).collect();
        let by_name = names.iter().enumerate().map(|(index, name)| (fold(name), Point::at(index))).collect();
        Self { names, by_name }
    }

    /// The points of a list, each with where it was written. `None` if any is unknown.
    pub fn spanned(&self, list: &Node, faults: &Faults) -> Option<Vec<(Point, Span)>> {
        let find = |(name, span): (String, Span)| match self.by_name.get(&fold(&name)) {
            Some(point) => Some((*point, span)),
            None => faults.fail(&span, format!("the board has no point `{name}`"), self.mend(&name, faults)),
        };
        let mut names = names(list, |name| self.by_name.contains_key(&fold(name)), faults)?;
        // One fault is enough for a range that runs off the board.
        names.dedup_by(|(name, span), (earlier, same)| {
            span.range == same.range && [name, earlier].iter().all(|name| !self.by_name.contains_key(&fold(name)))
        });
        let found: Vec<Option<(Point, Span)>> = names.into_iter().map(find).collect();
        found.into_iter().collect()
    }

    pub fn list(&self, list: &Node, faults: &Faults) -> Option<Vec<Point>> {
        Some(self.spanned(list, faults)?.into_iter().map(|(point, _)| point).collect())
    }

    fn mend(&self, name: &str, faults: &Faults) -> String {
        let words: Vec<&str> = name.split([' ', '-', '–', ';']).filter(|word| !word.is_empty()).collect();
        if words.len() > 1 && words.iter().all(|word| self.by_name.contains_key(&fold(word))) {
            "put commas between points, and write a run of points with two dots, as in \"1..20, 1\"".into()
        } else if name.parse::<u32>().is_ok() {
            let numbers = self.names.iter().filter_map(|name| name.parse::<u32>().ok());
            numbers.max().map_or_else(
                || "its points are not numbered".into(),
                |last| format!("name a point of the board, whose highest number is {last}"),
            )
        } else {
            faults.suggest(name, self.names.iter().map(String::as_str))
        }
    }
}

/// The names in a list, with ranges spelled out. Text that `is_name` accepts is not split further.
pub fn names(list: &Node, is_name: impl Fn(&str) -> bool, faults: &Faults) -> Option<Vec<(String, Span)>> {
    let mut found = Vec::new();
    for item in list.items() {
        let text = item.name(faults)?;
        let mut start = 0;
        let pieces: Vec<&str> = if is_name(&text) { vec![&text] } else { text.split([',', '，', '、']).collect() };
        for piece in pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()) {
            start += text[start..].find(piece).unwrap_or(0);
            let span = item.span.narrowed(&text, start..start + piece.len());
            start += piece.len();
            let ends = piece.split_once("..").or_else(|| piece.split_once('…')).filter(|_| !is_name(piece));
            let run = match ends {
                Some((first, last)) => {
                    run_of_names(first.trim(), last.trim_start_matches('.').trim()).or_else(|| {
                        faults.fail(
                            &span,
                            format!("`{piece}` is not a run of points"),
                            "its two ends must differ only in a number or a letter, as in 1..20, w1..w4 or A..H",
                        )
                    })?
                }
                None => vec![piece.into()],
            };
            found.extend(run.into_iter().map(|name| (name, span.clone())));
            if found.len() > limits::POINTS_IN_A_LIST {
                let problem = format!(
                    "this list is past the limits of {} points on a board and {} in a list",
                    limits::POINTS,
                    limits::POINTS_IN_A_LIST
                );
                return faults.fail(&span, problem, "shorten it");
            }
        }
    }
    Some(found)
}
