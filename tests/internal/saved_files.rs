//! Files as people save them play the same games as clean ones.

use super::support::{Chance, Record, accepted, from_text, load, saved, shipped_text};
use crate::variant::{Choices, shipped};

fn games(files: &[(&str, &[u8])]) -> Vec<Record> {
    saved(files, &Choices::default()).games()
}

fn games_of(text: &str) -> Vec<Record> {
    accepted(from_text(text)).games()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        marked.into(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
    ]
}

#[test]
fn any_encoding_and_line_ending() {
    for name in ["cazaux", "gu-bo-jing", "eighteen-sided-die"] {
        for bytes in encodings(shipped_text(name)) {
            assert_eq!(games(&[("game.toml", &bytes)]), load(name).games(), "{name}");
        }
    }
}

#[test]
fn the_format_may_be_in_quotes() {
    assert_eq!(games_of("format = '1'\nextends = 'cazaux'"), load("cazaux").games());
}

#[test]
fn chinese_and_accented_paths() {
    let files: [(&str, &[u8]); 3] = [
        ("Mes règles/六博 2.toml", "extends = '底本\\été'".as_bytes()),
        ("Mes règles/底本/été.toml", "extends = 'Cazaux'\nthrow.scores = '分数.CSV'".as_bytes()),
        ("Mes règles/底本/分数.CSV", b"flat,score\n0,1\n1,2\n2,3\n3,4"),
    ];
    assert_eq!(games(&files), load("cazaux").games());
    assert_eq!(saved(&files, &Choices::default()).variant().label.name, "六博 2");
}

#[test]
fn chinese_and_accented_names() {
    // Kinds are numbered in the order of their names, so these keep the order of `owl` and `stone`.
    let whole = load("cazaux").variant().resolved.clone();
    for (owl, stone) in [("梟", "棋"), ("chouette", "pi\u{e8}ce lourde")] {
        let text = whole.replace("[pieces.owl]", "[pieces.\"owl\"]").replace("[pieces.stone]", "[pieces.\"stone\"]");
        let rename = |line: &str| match line.starts_with('[') && !line.starts_with("[pieces") {
            true => line.to_string(),
            false if line.starts_with("default") => line.to_string(),
            false => line.replace("owls", owl).replace("owl", owl).replace("stones", stone).replace("stone", stone),
        };
        let text = text.lines().map(rename).collect::<Vec<_>>().join("\n");
        // Some systems save an accent as a letter and a separate mark.
        let text = text.replace("\"pi\u{e8}ce lourde\"]", "\"pie\u{300}ce lourde\"]");
        assert_eq!(games_of(&text), load("cazaux").games(), "{owl}");
    }
}

#[test]
fn letter_case_and_stray_spaces() {
    for name in shipped::names() {
        let clean = load(name);
        let text = &clean.variant().resolved;
        let shouted =
            text.to_uppercase().replace("= TRUE", "= true").replace("= FALSE", "= false").replace("\\N", "\\n");
        assert_eq!(games_of(&shouted), clean.games(), "{name}");
        let spaced = text.replace(' ', "  ").replace('\n', " \t\n  ").replace("=  \"", "= \" ").replace("[\"", "[ \" ");
        assert_eq!(games_of(&spaced), clean.games(), "{name}");
    }
}

#[test]
fn typographic_signs_inside_phrases_and_lists() {
    let text = shipped_text("cazaux").replace(">=", "≥").replace("1-1 or", "1–1\u{a0}or").replace("6, 6a, ", "6，6a、");
    assert_eq!(games_of(&text.replace("1..20", "1…20")), load("cazaux").games());
}

fn shuffle<T>(items: &mut [T], chance: &mut Chance) {
    (1..items.len()).rev().for_each(|last| items.swap(last, chance.below(last + 1)));
}

#[test]
fn the_order_of_a_file_never_matters() {
    let mut chance = Chance::new(7);
    for name in shipped::names() {
        let clean = load(name);
        let mut parts: Vec<Vec<&str>> =
            clean.variant().resolved.split("\n\n").map(|part| part.lines().collect()).collect();
        shuffle(&mut parts[1..], &mut chance);
        parts.iter_mut().for_each(|lines| shuffle(&mut lines[1..], &mut chance));
        assert_eq!(games_of(&parts.concat().join("\n")), clean.games(), "{name}");
    }
}

#[test]
fn the_order_of_points_links_and_faces_never_matters() {
    let game = |points, links, faces, enters| {
        games_of(&format!(
            "board = {{ points = '{points}', links.all = {links} }}
             throw = {{ dice = 1, faces = {faces} }}
             pieces.stone = {{ count = 2, links = 'any way', enters = '{enters}' }}
             wins.both.if = 'my stones on 6 = 2'"
        ))
    };
    assert_eq!(
        game("1..6", "['1..6', '2, 5']", "[1, 2, 3]", "1, 2"),
        game("6..1", "['5, 2', '6..1']", "[3, 1, 2]", "2, 1")
    );
}

#[test]
fn notes_evidence_and_comments_change_no_game() {
    for name in shipped::names() {
        let clean = load(name);
        let is_remark = |line: &&str| ["note =", "source =", "evidence ="].iter().any(|key| line.starts_with(key));
        let annotate = |line: &str| match ["[rules", "[wins", "[pieces"].iter().any(|it| line.starts_with(it)) {
            true => format!("{line}  # “五白”，50%\nnote = 'lands on 3'\nevidence = 'invented'\n"),
            false => format!("{line}\n"),
        };
        let text: String = clean.variant().resolved.lines().filter(|line| !is_remark(line)).map(annotate).collect();
        assert_eq!(games_of(&text), clean.games(), "{name}");
    }
}

#[test]
fn tables_as_spreadsheets_save_them() {
    let variant = b"extends = 'royal-ur'\nthrow = { dice = 1, faces = 'die.csv' }";
    let clean = games_of(
        "extends = 'royal-ur'\nthrow = { dice = 1, faces = [1, 2, '梟'], chances = [0.5, 0.375, 0.125], scores.'梟' = 4 }",
    );
    for table in [
        "face,chance,score\n1,0.5,\n2,0.375,\n梟,0.125,4\n",
        "face;chance;score\n1;0,5;\n2;0,375;\n梟;0,125;4,0\n",
        "face\tchance\tscore\n1\t50%\n2\t37,5 %\n梟\t12.5%\t4\n",
        "sep=;\nface;chance;score\n1;5,00E-01;\n2;3,75E-01;\n梟;1,25E-01;4\n",
        "My die, as found;;\n;;\n Face ; CHANCE ;Score;;\n\n1; 0,5 ;;;\n;;\n2;0,375\n 梟 ;0,125;4\n;;\n",
        "Face\n\n,score,note,chance,face\n,4,\"a word, worn\",\"0,125\",梟\n,,,1/2,1\n,,,3/8,'2\n",
        "\"face\",\"chance\",\"score\"\n\"1.0\",\"0.5\",\"\"\n\"２\",\"0.375\",\"\"\n\"梟\",\"0.125\",\"4\"\n",
    ] {
        for bytes in encodings(table) {
            assert_eq!(games(&[("game.toml", variant), ("die.csv", &bytes)]), clean, "{table}");
        }
    }
}
