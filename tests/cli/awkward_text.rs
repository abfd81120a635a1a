//! Text from a user's file comes out as that text in every format.

use std::io::Read;

use crate::support::*;

const NAME: &str = "=1+1 <script> \"六博\", & co";
const NOTE: &str = "=1+1, <script>alert(\"六博\")</script>\nand a second line; &amp;";
const RULE: &str = "@<b>\"打\", 2";
const WIN: &str = "+<i>勝, \"out\"";

fn played(options: &str) -> Desk {
    let desk = Desk::new();
    let file = format!(
        "extends = \"race.toml\"\nname = {NAME:?}\nnote = {NOTE:?}\nremove = [\"wins.all-home\"]\n\
         [rules.{RULE:?}]\nwhen = \"runner enters\"\ndo = [\"count it\"]\nnote = {NOTE:?}\n\
         [rules.007]\nwhen = \"runner enters\"\ndo = [\"count it\"]\n\
         [wins.{WIN:?}]\nif = [\"my runners in play = 0\"]\n"
    );
    desk.write("awkward.toml", &file);
    desk.ok(&format!("run awkward.toml {QUICK} --per-game {options} --out out"));
    desk.ok("reproduce out");
    desk
}

/// The text of every node of an XML document, which must be well formed.
fn texts(xml: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    document.descendants().filter(roxmltree::Node::is_text).map(|node| node.text().unwrap().into()).collect()
}

fn workbook_part(desk: &Desk, name: &str) -> String {
    let mut workbook = zip::ZipArchive::new(std::fs::File::open(desk.path("out/report.xlsx")).unwrap()).unwrap();
    let mut text = String::new();
    workbook.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn in_csv_with_only_an_apostrophe() {
    for style in ["excel", "excel-semicolon", "plain"] {
        let desk = played(&format!("--csv {style}"));
        for table in desk.tables("out").keys() {
            desk.rows(&format!("out/{table}")).iter().for_each(|row| assert_eq!(row["variant"], format!("'{NAME}")));
        }
        for (table, column, text) in
            [("rules", "rule", RULE), ("rules", "rule", "007"), ("wins", "condition", WIN), ("games", "condition", WIN)]
        {
            find(&desk.rows(&format!("out/{table}.csv")), column, &format!("'{text}"));
        }
    }
}

#[test]
fn in_the_workbook_as_text_and_never_a_formula() {
    let desk = played("");
    let part = |name: &str| workbook_part(&desk, name);
    let strings = texts(&part("xl/sharedStrings.xml"));
    for text in [NAME, NOTE, RULE, WIN, "007"] {
        assert!(strings.iter().any(|string| string == text), "{text}");
    }
    for sheet in 1..=part("xl/workbook.xml").matches("<sheet ").count() {
        let sheet = part(&format!("xl/worksheets/sheet{sheet}.xml"));
        assert!(!sheet.contains("<f>") && sheet.contains("state=\"frozen\""));
    }
}

#[test]
fn a_note_too_long_for_a_cell_is_cut_short_in_the_workbook_alone() {
    // Fewer characters than a cell holds, but each is two units of UTF-16.
    let (desk, note) = (Desk::new(), "𠀀".repeat(20_000));
    desk.write("long.toml", &format!("extends = 'race.toml'\nnote = '{note}'\n[rules.capture]\nnote = 'a{note}'\n"));
    assert_eq!(desk.ok(&format!("run long.toml {QUICK} --out out")).err, "");
    let strings = texts(&workbook_part(&desk, "xl/sharedStrings.xml"));
    assert_eq!(strings.iter().filter(|text| text.contains("𠀀… [cut short")).count(), 2);
    assert!(strings.iter().all(|text| text.encode_utf16().count() <= 32_767));
    assert!(desk.read("out/report.html").contains(&note));
}

#[test]
fn in_pages_as_text_and_never_markup() {
    let desk = played("");
    desk.ok("explain awkward.toml --html leaflet.html");
    desk.ok("replay out --game 1 --html replay.html");
    let all = [NAME, NOTE, RULE, WIN];
    for (name, expected) in
        [("out/report.html", &all[..]), ("out/article.html", &[NAME]), ("leaflet.html", &all), ("replay.html", &[NAME])]
    {
        let page = desk.read(name);
        for markup in ["<script> \"", "<script>alert", "@<b>", "+<i>"] {
            assert!(!page.contains(markup), "{markup} in {name}");
        }
        let shown = page.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
        expected.iter().for_each(|text| assert!(shown.contains(text), "{text} in {name}"));
    }
}

#[test]
fn in_figures() {
    let desk = played("");
    let mut all = String::new();
    for (_, bytes) in desk.files("out/figures") {
        let shown = texts(&String::from_utf8(bytes).unwrap()).join(" ");
        assert_says(&shown, NAME);
        all += &shown;
    }
    assert_says(&all, WIN);
    assert_says(&all, RULE);
}

#[test]
fn in_a_study_of_awkward_readings_and_in_a_saved_position() {
    let desk = played("");
    let reading = format!(
        "[readings.{RULE:?}]\nquestion = {NAME:?}\ndefault = 'a'\noptions.a.meaning = {WIN:?}\noptions.{WIN:?}.set.pieces.runner.count = 4"
    );
    desk.write("asks.toml", &format!("extends = 'awkward.toml'\n{reading}"));
    desk.ok(&format!("readings asks.toml {QUICK} --grey --pdf --traffic --out study"));
    desk.ok("replay out --game 1 --turn 3 --figure position.svg");
    for page in ["study/report.html", "study/article.html"].map(|name| desk.read(name)) {
        assert!(page.contains("+&lt;i&gt;勝") && !["<script", "@<b>", "+<i>"].iter().any(|it| page.contains(it)));
    }
    assert!(desk.header("study/cases.csv").contains("'@<b>"));
    assert_says(&texts(&desk.read("study/figures/cases.svg")).join(" "), RULE);
    assert_says(&texts(&desk.read("position.svg")).join(" "), NAME);
}

#[test]
fn in_json_the_record_and_the_terminal() {
    let desk = played("");
    let game = desk.replay("out --game 1");
    assert_eq!([&game["variant"], &game["condition"]], [NAME, WIN]);
    assert!(game["steps"][1]["rules"].as_array().unwrap().contains(&RULE.into()));
    let resolved: toml::Table = desk.read("out/variant.toml").parse().unwrap();
    assert_eq!([resolved["name"].as_str(), resolved["rules"][RULE]["note"].as_str()], [Some(NAME), Some(NOTE)]);
    let leaflet = desk.ok("explain awkward.toml --notes").out;
    [NAME, NOTE, RULE, WIN].iter().for_each(|text| assert_says(&leaflet, &flowed(text)));
}
