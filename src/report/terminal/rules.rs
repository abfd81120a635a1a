//! A variant's rules and throws.

use super::text::{BOLD, indented, paragraph, printable, styled, wrapped};
use crate::report::words::numbers::{counted, decimal, percent, whole, with_interval};
use crate::report::words::{leaflet, observed as words};
use crate::stats::classes;
use crate::stats::observed::Comparison;
use crate::variant::model::Variant;
use crate::variant::observed::Observed;

pub fn explain(variant: &Variant, with_notes: bool) -> String {
    let mut lines = vec![styled(BOLD, &paragraph(&variant.label.name))];
    let changes = (!variant.changes.is_empty()).then(|| format!("Changed: {}.", variant.changes.join(", ")));
    let note = variant.label.note.clone().filter(|_| with_notes);
    lines.extend(
        [Some(variant.description.clone()), variant.caveat.clone(), changes, note]
            .into_iter()
            .flatten()
            .filter(|line| !line.is_empty())
            .map(|line| paragraph(&line)),
    );
    for section in leaflet::sections(variant) {
        lines.extend([String::new(), styled(BOLD, section.heading)]);
        for item in &section.items {
            let source = item
                .label
                .and_then(|label| label.source.as_ref())
                .map(|source| format!(": {source}"))
                .unwrap_or_default();
            let evidence = item.evidence().map(|evidence| format!(" [{evidence}{source}]")).unwrap_or_default();
            lines.push(wrapped(
                &format!("{}{}{evidence}", item.name.map(|name| format!("{name}: ")).unwrap_or_default(), item.text),
                "- ",
                "  ",
            ));
            lines.extend(item.notes.iter().filter(|_| with_notes).map(|note| wrapped(note, "  Note: ", "  ")));
        }
    }
    lines.join("\n")
}

pub fn throws(variant: &Variant) -> String {
    let mut rows = vec![["scores", "chance", "about"].map(String::from).to_vec()];
    for class in classes(&variant.throw, &Default::default()) {
        let odds = if class.chance > 0.0 {
            format!("1 in {}", decimal(1.0 / class.chance).trim_end_matches('0').trim_end_matches('.'))
        } else {
            "never".into()
        };
        rows.push(vec![
            class.label(),
            format!("{:.9}", class.chance).trim_end_matches('0').trim_end_matches('.').into(),
            odds,
        ]);
    }
    let title = styled(BOLD, &paragraph(&format!("{}: the exact chance of each throw", variant.label.name)));
    [title].into_iter().chain(indented(&rows)).collect::<Vec<_>>().join("\n")
}

pub fn observed(variant: &Variant, observed: &Observed) -> String {
    let comparison = Comparison::new(&variant.throw, observed);
    let (name, throws) = (&variant.label.name, comparison.seen_in_all());
    let of =
        comparison.sticks.as_ref().map(|it| format!(" of {}", counted(it.count as u64, "stick"))).unwrap_or_default();
    let mut lines =
        vec![styled(BOLD, &paragraph(&format!("{name}: {}{of}, against its chances", counted(throws, "throw"))))];
    let mut rows = vec![[comparison.heading, "seen", "expected"].map(String::from).to_vec()];
    rows.extend(
        comparison.classes.iter().map(|it| vec![it.name.clone(), whole(it.count), decimal(it.chance * throws as f64)]),
    );
    lines.extend(indented(&rows));
    lines.push(paragraph(&words::fit(&comparison)));
    if let Some(sticks) = &comparison.sticks {
        lines.push(paragraph(&words::of_sticks(sticks).join(" ")));
        let each =
            sticks.each.iter().zip(1..).map(|(flat, nth)| vec![format!("stick {nth}"), with_interval(*flat, percent)]);
        lines.extend(indented(&each.collect::<Vec<_>>()));
    }
    let for_the_file = words::lines_for_the_file(&comparison);
    if !for_the_file.is_empty() {
        lines.push("Brackets give 95% intervals. To play with these chances, put this under [throw]:".into());
        lines.extend(for_the_file.iter().map(|line| format!("  {}", printable(line))));
    }
    lines.join("\n")
}
