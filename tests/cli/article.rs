//! What goes into an article: the methods, the citation, the workbook and figures for print.

use std::io::Read;

use crate::support::*;

#[test]
fn the_methods_are_made_from_the_run_and_the_citation_agrees_with_the_projects() {
    let desk = Desk::new();
    desk.ok("sweep race.toml --vary pieces.runner.count=2,3 --players greedy,random --games 1200 --seed 41 --max-turns 90 --out out");
    let article = desk.read("out/article.html");
    for phrase in
        ["1,200 times", "greedy-1 makes", "random-1 picks", "limit was 90 turns", "seed was 41", "Holm", "<table style"]
    {
        assert_says(&article, phrase);
    }
    let cited = std::fs::read_to_string(in_repository("CITATION.cff")).unwrap();
    for key in ["title: ", "\nversion: ", "- name: "] {
        let value = cited.split(key).nth(1).unwrap().lines().next().unwrap().trim_matches('"');
        assert!(article.contains(value) && desk.read("out/citation.bib").contains(value), "{value}");
    }
}

#[test]
fn the_workbook_leads_with_the_cases_and_has_filters_and_percentages() {
    let desk = Desk::new();
    desk.ok(&format!("compare race.toml cazaux {QUICK} --out out"));
    let mut workbook = zip::ZipArchive::new(std::fs::File::open(desk.path("out/report.xlsx")).unwrap()).unwrap();
    let mut part = |name: &str| {
        let mut text = String::new();
        workbook.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    assert_says(&part("xl/workbook.xml"), r#"name="cases" sheetId="2""#);
    assert_says(&part("xl/styles.xml"), "0.00%");
    let (sheet, header) = (part("xl/worksheets/sheet2.xml"), desk.header("out/cases.csv"));
    assert_says(&sheet, "<autoFilter");
    let sheet = roxmltree::Document::parse(&sheet).unwrap();
    let first_case = sheet.descendants().filter(|node| node.has_tag_name("row")).nth(1).unwrap();
    for (cell, column) in first_case.children().zip(header.split(',')).take(14) {
        assert_eq!(cell.has_attribute("s"), column.ends_with("_share"), "{column}");
    }
}

#[test]
fn figures_come_bare_grey_at_a_width_and_as_pdf() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --bare --grey --width 8.5cm --png --pdf --out out"));
    let svg = desk.read("out/figures/lengths.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(svg.root_element().attribute("width"), Some("85mm"));
    let has =
        |tag: &str, words: &str| svg.descendants().any(|it| it.has_tag_name(tag) && it.text().unwrap().contains(words));
    assert!(has("desc", "seed 7") && !has("text", "seed 7") && !has("text", "How long"));
    let colours = svg.descendants().flat_map(|node| node.attributes()).filter_map(|it| it.value().strip_prefix('#'));
    assert!(colours.clone().count() > 9 && colours.into_iter().all(|colour| colour == colour[..2].repeat(3)));
    let files = desk.files("out/figures");
    // 85 mm is 1,004 dots at 300 an inch, and 240.9 points.
    assert!(u32::from_be_bytes(files["lengths.png"][16..20].try_into().unwrap()).abs_diff(1004) <= 1);
    assert_says(&String::from_utf8_lossy(&files["lengths.pdf"]), "/MediaBox [0 0 240.9");
    desk.ok("reproduce out");
    desk.refuses("run race.toml --width 12", &["with its unit"]);
}

#[test]
fn a_letter_that_no_font_has_is_a_warning() {
    let desk = Desk::new();
    // Unicode keeps this one unassigned for good.
    desk.write("odd.toml", "extends = 'race.toml'\nname = \"race \\uFDD0\"");
    assert_says(&desk.ok(&format!("run odd.toml {QUICK} --pdf")).err, "no font on this computer has");
    assert_eq!(desk.ok(&format!("run race.toml {QUICK} --pdf")).err, "");
}

#[test]
fn a_position_is_saved_as_a_figure_with_its_points_named() {
    let desk = Desk::new();
    desk.ok(&format!("run cazaux {QUICK} --out out"));
    desk.ok("replay out --game 2 --turn 4 --figure position.svg");
    let (game, svg) = (desk.replay("out --game 2"), desk.read("position.svg"));
    let step = game["steps"].as_array().unwrap().iter().rfind(|step| step["turn"] == 4).unwrap();
    let standing: Vec<_> =
        step["position"]["pieces"].as_array().unwrap().iter().filter(|it| it["zone"] == "board").collect();
    assert!(!standing.is_empty());
    for [side, kind, point] in standing.iter().map(|it| ["side", "kind", "point"].map(|key| it[key].as_str().unwrap()))
    {
        let after_the_piece = svg.split(&format!("{side} {kind} on {point}<")).nth(1).unwrap();
        assert!(after_the_piece.contains(&format!(">{point}</text>")));
    }
    desk.refuses("replay out --game 2 --turn 5 --figure position.svg", &["already exists"]);
    desk.refuses("replay out --game 2 --turn 999 --figure other.svg", &["choose a --turn from 0 to"]);
    desk.refuses("replay out --game 2 --figure other.jpg", &[".svg, .png or .pdf"]);
}
