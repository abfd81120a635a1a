//! Real throws against a variant's chances, in words.

use super::numbers::{decimal, percent, with_interval};
use crate::stats::SIGNIFICANCE;
use crate::stats::observed::{Comparison, Sticks};

fn p(value: f64) -> String {
    if value < 0.001 { "p < 0.001".into() } else { format!("p = {value:.3}") }
}

pub fn fit(comparison: &Comparison) -> String {
    let is_impossible = comparison.classes.iter().any(|class| class.count > 0 && class.chance == 0.0);
    let Some(fit) = comparison.fit.filter(|_| !is_impossible) else {
        return if is_impossible {
            "These throws do not fit the variant's chances: some cannot happen in it.".into()
        } else {
            "These throws are too few to test against the variant's chances.".into()
        };
    };
    let verdict = if fit.p < SIGNIFICANCE { "do not fit" } else { "are consistent with" };
    let freedom = if fit.freedom == 1 { "1 degree".into() } else { format!("{} degrees", fit.freedom) };
    format!(
        "These throws {verdict} the variant's chances (chi-square {}, {freedom} of freedom, {}).",
        decimal(fit.chi_square),
        p(fit.p)
    )
}

pub fn of_sticks(sticks: &Sticks) -> Vec<String> {
    let flat = format!("A stick fell flat side up {} of the time.", with_interval(sticks.flat_chance, percent));
    let alike = sticks.alike_p.map(|value| match value < SIGNIFICANCE {
        true => format!("The sticks differ by more than chance would give ({}).", p(value)),
        false => format!("The sticks differ by no more than chance would give ({}).", p(value)),
    });
    let dependent = sticks.independent_p.filter(|value| *value < SIGNIFICANCE).map(|value| {
        format!(
            "No chance of falling flat gives these numbers of flat faces ({}): the sticks may not fall independently, and \
             the interval is then too narrow. To use the counts as they are, give them as a die's `chances`.",
            p(value)
        )
    });
    std::iter::once(flat).chain(alike).chain(dependent).collect()
}

/// For `[throw]`. With sticks that differ, it gives each its own chance.
pub fn lines_for_the_file(comparison: &Comparison) -> Vec<String> {
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    match &comparison.sticks {
        Some(sticks) if sticks.alike_p.is_some_and(|value| value < SIGNIFICANCE) => {
            vec![format!("flat_chance = {}", list(sticks.each.iter().map(|it| format!("{:.3}", it.value)).collect()))]
        }
        Some(sticks) => vec![format!("flat_chance = {:.3}", sticks.flat_chance.value)],
        None if comparison.heading == "face" => {
            let face =
                |name: &String| name.parse().map_or_else(|_| toml::Value::from(name.as_str()), toml::Value::Integer);
            let classes = || comparison.classes.iter();
            let chances = classes().map(|class| format!("\"{}/{}\"", class.count, comparison.seen_in_all()));
            let faces = classes().map(|class| face(&class.name).to_string());
            vec![format!("faces = {}", list(faces.collect())), format!("chances = {}", list(chances.collect()))]
        }
        None => Vec::new(),
    }
}
