//! The docs' examples are run as a reader would run them.
//!
//! A `toml` or `csv` block with a `title` is saved under that name. Any other `toml` block must pass `check`. In a
//! `console` block each `$ liubo` line is run, and must print the lines below it, apart from those that are `…`.

use std::fs;

use crate::support::{Desk, Outcome, assert_says, in_repository};

fn page(name: &str) -> String {
    fs::read_to_string(in_repository(name)).unwrap()
}

/// Returns how many examples there were.
fn follow(name: &str) -> usize {
    let (desk, text, mut examples) = (Desk::new(), page(name), 0);
    for (kind, body) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        if let Some((_, file)) = kind.split_once("title=") {
            desk.write(file.trim_matches('"'), body);
        } else if kind == "toml" {
            desk.write("example.toml", body);
            desk.ok("check example.toml");
        } else if kind == "console" {
            body.split("$ liubo ").skip(1).for_each(|command| obey(&desk, command));
        } else {
            continue;
        }
        examples += 1;
    }
    examples
}

fn obey(desk: &Desk, command: &str) {
    let (line, shown) = command.split_once('\n').unwrap();
    let outcome = Outcome::from(desk.command(line).output().unwrap());
    assert_eq!(outcome.status, Some(if shown.contains("error:") { 2 } else { 0 }), "{line}: {outcome:?}");
    let printed = format!("{}{}", outcome.err, outcome.out).replace('\\', "/");
    for expected in shown.lines().filter(|line| *line != "…") {
        assert_says(&printed, &crate::support::flowed(expected));
    }
}

#[test]
fn the_examples_work_as_they_are_shown() {
    for name in [
        "../README",
        "tutorial",
        "language",
        "tables",
        "runs",
        "studies",
        "solving",
        "variants",
        "players",
        "claims",
        "article",
        "playing",
    ] {
        assert!(follow(&format!("docs/{name}.md")) > 0, "{name}");
    }
}

#[test]
fn every_file_column_and_metric_is_described() {
    let (desk, described) = (Desk::new(), page("docs/output.md"));
    desk.ok("readings gu-bo-jing --players greedy,random --games 20 --max-turns 50 --seed 7 --per-game --out study");
    for file in desk.tables("study").keys() {
        let section = described.split("\n### ").find(|section| section.starts_with(&format!("`{file}`"))).expect(file);
        let header = desk.header(&format!("study/{file}"));
        for column in header.split(',').skip(3).filter(|column| *column != "fish" && file != "cases.csv") {
            assert!(section.contains(&format!("`{column}`")), "{file}: {column}");
        }
    }
    for row in desk.rows("study/summary.csv") {
        assert!(described.contains(&format!("`{}`", row["metric"])), "{row:?}");
    }
}

#[test]
fn every_shipped_variant_is_described() {
    let described = page("docs/variants.md");
    for name in crate::support::shipped().keys() {
        assert!(described.contains(&format!("`{name}`")), "{name}");
    }
}
