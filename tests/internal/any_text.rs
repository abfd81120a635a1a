//! No text makes loading, compiling or playing panic, hang or swell, and a refusal always says why.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::support::{Chance, Rules, accepted, for_all, from_text, open, shipped_text, try_saved};
use crate::variant::diagnostic::{Faults, Severity};
use crate::variant::model::{digits, stick_letters};
use crate::variant::{Choices, shipped};

const MOST_BYTES: usize = 256 << 20;

/// Either the variant plays, as does its resolved text, or it is refused with a fault and its mend.
pub fn assert_plays_or_is_refused(result: Result<Rules, Faults>) {
    match result {
        Ok(rules) => {
            assert!(rules.bytes() < MOST_BYTES);
            let again = accepted(from_text(&rules.variant().resolved));
            assert_eq!(again.random_game(0, 60), rules.random_game(0, 60));
        }
        Err(faults) => {
            let first = faults.sorted().into_iter().next().expect("a refusal has a message");
            assert!(first.severity == Severity::Fault && !first.problem.is_empty() && !first.mend.is_empty());
            assert!(faults.to_string().starts_with("error: "));
        }
    }
}

const VALUES: [&str; 30] = [
    "0",
    "1",
    "-1",
    "2",
    "12",
    "64",
    "0.5",
    "1e308",
    "nan",
    "9223372036854775807",
    "-9223372036854775808",
    "true",
    "\"\"",
    "\" \"",
    "\"1\"",
    "\"梟\"",
    "\"1..4\"",
    "\"1..4294967295\"",
    "\"1/0\"",
    "\"data/scores/hexagrams.csv\"",
    "\"data/boards/ring-12.toml\"",
    "[]",
    "[[]]",
    "[1, 1]",
    "[\"\"]",
    "{}",
    "{ white = \"1\" }",
    "[{}]",
    "1979-05-27",
    "\"a\\nb\\u0000\"",
];

const SIGNS: [&str; 20] = [
    "\"", "'", "[", "]", "{", "}", "=", ",", ".", "..", "-", "#", "\n", "\\", "“", "，", "\u{a0}", "\u{301}", "梟", "İ",
];

/// One slip of the pen: what kind, where, and what it borrows from elsewhere.
type Slip = (u8, Index, Index);

fn with_slip(text: &str, (kind, place, other): Slip) -> String {
    let by_line = kind < 4;
    let mut parts: Vec<String> = match kind {
        _ if by_line => text.split_inclusive('\n').map(String::from).collect(),
        4..=6 => text.split_inclusive([' ', '"', '\n']).map(String::from).collect(),
        _ => text.chars().map(String::from).collect(),
    };
    if parts.is_empty() {
        return String::new();
    }
    let (at, borrowed) = (place.index(parts.len()), other.get(&parts).clone());
    let key = parts[at].split('=').next().unwrap_or_default().to_string();
    parts[at] = match kind {
        0 | 4 | 7 => String::new(),
        1 => format!("{borrowed}{}", parts[at]),
        2 => format!("{key}= {}\n", other.get(&VALUES)),
        3 => format!("{key}={}", borrowed.split_once('=').map_or("1\n", |(_, value)| value)),
        5 | 6 => borrowed,
        _ => format!("{}{}", other.get(&SIGNS), parts[at]),
    };
    parts.concat()
}

fn slips() -> impl Strategy<Value = Vec<Slip>> {
    prop::collection::vec((0..9u8, any::<Index>(), any::<Index>()), 1..4)
}

#[test]
fn arbitrary_text() {
    for_all(500, prop::collection::vec(any::<char>(), 0..80), |text| {
        assert_plays_or_is_refused(from_text(&String::from_iter(text)));
    });
    for_all(
        1500,
        prop::collection::vec(select([&VALUES[..], &SIGNS, &["board", "rules", " = "]].concat()), 0..16),
        |parts| {
            assert_plays_or_is_refused(from_text(&parts.concat()));
        },
    );
}

#[test]
fn slips_in_the_shipped_files() {
    // Without their remarks, more of the slips fall on rules.
    let bare = |name: &str| {
        let is_remark = |line: &&str| ["source", "evidence", "note = \"T", "#"].iter().any(|it| line.starts_with(it));
        shipped_text(name).split_inclusive('\n').filter(|line| line.len() > 1 && !is_remark(line)).collect::<String>()
    };
    for_all(2500, (select(shipped::names()), slips()), |(name, slips)| {
        assert_plays_or_is_refused(from_text(&slips.into_iter().fold(bare(name), |text, slip| with_slip(&text, slip))));
    });
}

#[test]
fn any_value_set_at_any_key() {
    let keys = "name caveat format extends remove board board.points board.points.1 board.points.1.x board.links.ring \
        board.areas.x board.drawing.edge board.drawing.edge.copies board.file throw throw.groups throw.sticks throw.dice \
        throw.faces throw.chances throw.flat_chance throw.scores throw.scores.0 opening pieces pieces.stone \
        pieces.stone.count pieces.stone.track pieces.stone.start pieces.stone.steps pieces.stone.plural \
        pieces.owl.enters pieces.owl.adds_scores exits.to-refuge.both exits.to-refuge.piece counters.fish.most \
        counters.fish.start rules rules.lap.do rules.lap.when rules.lap.priority wins wins.tallies.if readings . rules..x";
    let set = (select(Vec::from_iter(keys.split(' '))), select(&VALUES[..]));
    for_all(1200, (select(&["ars-ludorum", "royal-ur"][..]), prop::collection::vec(set, 1..3)), |(name, sets)| {
        let sets = sets.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
        assert_plays_or_is_refused(open(name, &Choices { sets, ..Choices::default() }));
    });
}

#[test]
fn slips_in_tables_and_arbitrary_bytes() {
    let tables = [
        ("throw.scores", "flat;score;name\n0;1;low\n1;2;\n2;3;\n3;4;梟\n"),
        ("throw.dice = 1\nthrow.faces", "face,chance,score\n1,50%,\n2,\"0,25\",\nowl,1/4,3\n"),
        ("board.points", "point,x,y,links\n1,0,0,\"2, 3\"\n2,1,0,3\n3,1,1,\n"),
    ];
    let noise = prop::collection::vec(any::<u8>(), 0..3);
    for_all(500, (select(tables.to_vec()), slips(), noise), |((key, table), slips, noise)| {
        let table = slips.into_iter().fold(table.to_string(), |text, slip| with_slip(&text, slip));
        let variant = format!("extends = 'cazaux'\n{key} = 'table.csv'");
        let bytes = [if noise.len() == 2 { &noise[..] } else { &[] }, table.as_bytes()].concat();
        match try_saved(&[("game.toml", variant.as_bytes()), ("table.csv", &bytes)], &Choices::default()) {
            Ok(rules) => assert_plays_or_is_refused(Ok(rules)),
            Err(message) => assert!(message.starts_with("error: ")),
        }
    });
}

#[test]
fn deep_long_and_wide_texts() {
    let many = |count: usize, line: &str| String::from_iter((0..count).map(|n| line.replace('#', &n.to_string())));
    let clique = String::from_iter((1..40).flat_map(|a| (a + 1..=40).map(move |b| format!("'{a}, {b}', "))));
    let dense = |way: &str, score: u8| {
        format!(
            "board = {{ points = '1..40', links.all = [{clique}] }}
             throw = {{ dice = 1, faces = [1, {score}] }}
             pieces.stone = {{ count = 16, links = '{way}', enters = '1..40', moves_again = true }}
             wins.crowd.if = 'my stones on 1 = 16'"
        )
    };
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a=".repeat(100_000)),
        format!("[{}a]", "a.".repeat(100_000)),
        format!("[{0}a]\n{0}a = {{ {0}a = {{ {0}a = 1 }} }}", "a.".repeat(70)),
        format!("extends = 'cazaux'\nname = '{}'", "梟".repeat(300_000)),
        format!("extends = 'cazaux'\n{}", many(20_000, "k# = 1\n")),
        format!("extends = 'cazaux'\nthrow.scores = {{ {} }}", many(20_000, "k# = 1, ")),
        format!("extends = 'cazaux'\nremove = [{}]", many(20_000, "'k#', ")),
        format!("extends = 'cazaux'\nboard.links.x = [{}]", many(20_000, "'1, k#', ")),
        dense("no point twice", 64),
        dense("any way", 64),
        dense("never straight back", 2),
    ] {
        assert_plays_or_is_refused(from_text(&text));
    }
}

#[test]
fn many_jumps_along_tangled_tracks() {
    let mut chance = Chance::new(3);
    let mut text =
        "board.points = '1..128'\nthrow = { dice = 1, faces = [1, 2] }\nwins.it.when = 'piece bears off'\n".to_string();
    for kind in 0..3 {
        let track = String::from_iter((0..512).map(|_| format!("{}, ", 1 + chance.below(128))));
        text += &format!("pieces.k{kind} = {{ count = 1, track = '{track}', at_end = 'bears off' }}\n");
    }
    for rule in 0..96 {
        let jumps = "'go forward 1', ".repeat(16);
        text += &format!("rules.r{rule} = {{ when = 'piece becomes k{}', do = [{jumps}] }}\n", rule % 3);
    }
    assert_plays_or_is_refused(Ok(accepted(from_text(&text))));
}

#[test]
fn the_largest_table_of_steps_stays_within_the_bound() {
    // Nearly as many places as allowed, each with a move for nearly every total that twelve scores can have.
    let fall = |total: usize| {
        let scores = Vec::from_iter((0..12).map(|place| (total + place) / 12));
        format!("{} = {scores:?}\n", stick_letters(digits(total, 2, 10)))
    };
    let kind =
        |n| format!("pieces.k{n} = {{ count = 1, track = '1..120, 1..120', at_end = 'laps', adds_scores = true }}\n");
    let text = format!(
        "board.points = '1..120'\nwins.it.if = 'my pieces = 0'\n{}[throw]\nsticks = 10\n[throw.scores]\n{}{}",
        String::from_iter((0..8).map(kind)),
        String::from_iter((0..=10).map(|flat| format!("{flat} = {:?}\n", [1; 12]))),
        String::from_iter((1..=760).map(fall)),
    );
    match from_text(&text) {
        Ok(rules) => assert!(rules.bytes() < MOST_BYTES, "{} MB", rules.bytes() >> 20),
        Err(faults) => assert!(faults.to_string().contains("limit"), "{faults}"),
    }
}
