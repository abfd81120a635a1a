//! Numbers as spreadsheets write them.

use super::{BOARD, DIE, STICKS, assert_refused, read};

fn die_with(chances: &[&str]) -> String {
    let rows = String::from_iter(chances.iter().enumerate().map(|(face, chance)| format!("{face};{chance}\n")));
    format!("face;chance\n{rows}")
}

fn board_with(separator: char, xs: &[&str]) -> String {
    let rows = String::from_iter(xs.iter().zip(1..).map(|(x, point)| format!("{point}|\"{x}\"|0\n")));
    format!("point|x|y\n{rows}").replace('|', &separator.to_string())
}

#[test]
fn percentages_may_have_any_space() {
    for space in ["", " ", "\u{a0}", "\u{202f}", "\u{2009}", "\u{3000}", "\u{200b}"] {
        let table = die_with(&[&format!("37,5{space}%"), &format!("６２.５{space}％")]);
        read(DIE, table).has_chances(&[0.375, 0.625]).says_nothing();
    }
}

#[test]
fn rounded_chances_are_scaled_to_one() {
    let fair = read(DIE, "face\n0\n1\n2\n3\n4\n5\n");
    for sixth in ["16.67%", "17%", "0,167", "1.67E-01", "0.2"] {
        assert_eq!(read(DIE, die_with(&[sixth; 6])).says("taken as rounded").0.games(), fair.0.games());
    }
    read(DIE, die_with(&["0.13", "0.88"])).has_chances(&[13.0 / 101.0, 88.0 / 101.0]);
}

#[test]
fn chances_that_rounding_cannot_explain_are_refused() {
    for chances in [&["16.67%"; 5][..], &["0.5", "0.3", "0.1"], &["0.2"; 4], &["0.330"; 3], &["1/2", "49/100"]] {
        assert_refused(DIE, die_with(chances), &["the chances add up to"]);
    }
}

#[test]
fn whole_numbers_may_have_decimals_or_an_exponent() {
    read(STICKS, "flat,score\n0.0,5.0\n1.0E+00,1e1\n\"2,00\",2.000\n").has_scores(&[5, 10, 10, 2]).says_nothing();
    read(DIE, "face,score\n1.0,3.0\n1,3\n2E+00,4\n").has_faces("1 2").has_scores(&[3, 4]);
    read(BOARD, "point,links\n1.0,2.0\n2.0,\n3E+00,1\n").has_points("1, 2, 3");
    assert_refused(STICKS, "flat,score\n0,4-4\n1,1\n2,2\n", &["whole number"]);
}

#[test]
fn points_whose_names_resemble_numbers_keep_them() {
    read(BOARD, "point\n1\n2.0\n2.1\n").has_points("1, 2.0, 2.1");
    read(BOARD, "point\n1\n2e1\n07\n").has_points("1, 2e1, 07");
    read(&format!("{BOARD}\nboard.areas.end = '2.0'"), "point\n1\n2.0\n").has_points("1, 2.0");
}

#[test]
fn thousands_are_read_where_the_table_leaves_no_doubt() {
    read(BOARD, board_with(',', &["1,100.5", "1,200", "-1,000,000"])).has_x(&[1100.5, 1200.0, -1e6]).says("`1200`");
    read(BOARD, board_with(';', &["1.100,5", "1.200"])).has_x(&[1100.5, 1200.0]);
    read(BOARD, board_with(';', &["1\u{202f}100,5", "1 200", "1'300"])).has_x(&[1100.5, 1200.0, 1300.0]);
    read(BOARD, board_with(',', &["0,5", "1,125"])).has_x(&[0.5, 1.125]).says_nothing();
    read(BOARD, board_with(',', &["2", "1.125"])).has_x(&[2.0, 1.125]).says_nothing();
    read(BOARD, board_with(';', &["200", "1,125"])).has_x(&[200.0, 1.125]).says("read as `1.125`");
}

#[test]
fn thousands_are_refused_where_they_could_be_decimals() {
    for (separator, x) in [(',', "1,100"), ('\t', "1,100"), (';', "1,100"), (';', "1.100")] {
        assert_refused(BOARD, board_with(separator, &["900", x, x]), &["may be `1100`", "decimal `1.1`"]);
    }
    assert_refused(STICKS, "flat,score\n0,\"1,000\"\n1,1\n2,2\n", &["may be `1000`"]);
}
