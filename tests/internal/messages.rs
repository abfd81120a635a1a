//! What a faulty variant is told. The snapshots are in `tests/broken/messages/`.

use std::path::Path;

use super::support::{from_text, open, pairs, try_saved};
use crate::variant::Choices;

fn assert_message(name: &str, message: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/broken/messages"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, message));
}

fn refusal(name: &str, choices: &Choices) -> String {
    open(name, choices).err().unwrap_or_else(|| panic!("{name} was accepted")).to_string().replace('\\', "/")
}

#[test]
fn each_broken_file_has_its_message() {
    let files = std::fs::read_dir("tests/broken").unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".toml")?.into())).collect();
    assert!(names.len() >= 30);
    for name in names {
        assert_message(&name, &refusal(&format!("tests/broken/{name}.toml"), &Choices::default()));
    }
}

#[test]
fn faulty_options_have_their_messages() {
    let readings =
        ["five-stone=held", "entry=past-start"].map(|it| Choices { readings: pairs(&[it]), ..Choices::default() });
    let sets = [
        "throw.flat_chance=0,6",
        "throw.flat_chance=60%",
        "pieces.stones.count=4",
        "pieces.stone.cuont=4",
        "flat_chance=0.6",
        "readings.entry.default=beyond-start",
        "rules.lap.do=[\"extra turn\"",
    ];
    let sets = sets.map(|it| Choices { sets: pairs(&[it]), ..Choices::default() });
    let messages: Vec<String> = readings.iter().chain(&sets).map(|choices| refusal("cazaux", choices)).collect();
    assert_message("options", &messages.join("\n\n"));
}

#[test]
fn files_that_are_not_plain_text_have_their_messages() {
    let large = vec![b'#'; 1_000_001];
    let files: [(&str, &[u8]); 4] = [
        ("word.toml", b"PK\x03\x04"),
        ("mixed.toml", b"extends = 'cazaux' # caf\xc3\xa9\n# caf\xe9\n"),
        ("cut.toml", b"\xff\xfee\0x"),
        ("large.toml", &large),
    ];
    let messages = files.map(|file| try_saved(&[file], &Choices::default()).err().unwrap());
    assert_message("not-plain-text", &messages.join("\n\n"));
}

/// Each limit, with a variant that has so many of the thing.
type Limit = (usize, fn(usize) -> String);

fn lines(count: usize, line: &str) -> String {
    (0..count).map(|n| line.replace('#', &n.to_string()) + "\n").collect()
}

const LIMITS: [Limit; 17] = [
    (128, |n| format!("board.points = '1..{n}'")),
    (512, |n| format!("board.areas.all = '{}'", "1,".repeat(n))),
    (16, |n| format!("pieces.extra = {{ count = {}, track = '1', at_end = 'stays' }}", n - 1)),
    (8, |n| lines(n - 1, "pieces.k# = { count = 0, links = 'any way' }")),
    (12, |n| format!("throw.dice = {n}")),
    (12, |n| format!("throw.scores = {{ 1 = [{0}], 2 = [{0}] }}", "1, ".repeat(n))),
    (256, |n| format!("throw.faces = [{}2]", "1, ".repeat(n - 1))),
    (96, |n| lines(n, "rules.r# = { when = 'turn ends', do = 'count it' }")),
    (16, |n| lines(n - 1, "wins.w#.when = 'stone bears off'")),
    (32, |n| lines(n, "shortcuts.s#.both = '1, 3'")),
    (8, |n| lines(n, "counters.c# = {}")),
    (64, |n| lines(n, "rules.r# = { when = 'throw totals at least #', do = 'count it' }")),
    (256, |n| lines(n, "board.areas.a# = '1'")),
    (16, |n| format!("rules.r = {{ when = 'turn ends', do = [{}] }}", "'count it', ".repeat(n))),
    (200, |n| format!("name = '{}'", "x".repeat(n))),
    (64, |n| lines(n, "rules.r# = { when = 'stone moves', do = 'count it' }")),
    (4, |n| lines(n, "rules.r# = { when = 'stone moves', may = 'count it' }")),
];

#[test]
fn a_variant_may_reach_each_limit_and_is_refused_just_past_it() {
    let base = "board.points = '1..4'
        throw = { dice = 1, faces = [1, 2] }
        pieces.stone = { count = 1, track = '1..4', at_end = 'bears off' }
        wins.home.if = 'my stones home = 1'";
    let mut headlines = String::new();
    for (limit, variant) in LIMITS {
        let load = |count| {
            let text = format!("extends = 'base'\n{}", variant(count));
            try_saved(&[("limit.toml", text.as_bytes()), ("base.toml", base.as_bytes())], &Choices::default())
        };
        assert!(load(limit).unwrap_or_else(|faults| panic!("{faults}")).random_game(0, 20).turns > 0);
        let message = load(limit + 1).err().unwrap_or_else(|| panic!("accepted: {}", variant(limit + 1)));
        let headline = message.lines().next().unwrap();
        assert!(headline.contains(&limit.to_string()), "{message}");
        headlines += &format!("{headline}\n");
    }
    assert_message("limits", &headlines);
}

#[test]
fn extends_may_go_sixteen_levels_deep() {
    let chain = |levels: usize| {
        let link = |n: usize| {
            (
                format!("{n}.toml"),
                format!("extends = '{}'", if n == levels { "cazaux".into() } else { (n + 1).to_string() }),
            )
        };
        let files: Vec<(String, String)> = (1..=levels).map(link).collect();
        try_saved(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, text.as_bytes()))), &Choices::default())
    };
    assert!(chain(16).is_ok());
    assert_message("limit-extends", &chain(17).err().unwrap());
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let message = from_text(&format!("extends = 'cazaux'\n{}", lines(100, "key# = 1"))).err().unwrap().to_string();
    assert_eq!(message.matches("error:").count(), 40);
    assert!(message.ends_with("There may be more faults. Mend these first."));
}
