//! `throws --observed`.

use crate::support::*;

fn tested(variant: &str, table: &str) -> String {
    let desk = Desk::new();
    desk.write("seen.csv", table);
    desk.ok(&format!("throws {variant} --observed seen.csv")).out
}

#[test]
fn counts_are_tested_and_give_the_chance_of_falling_flat() {
    // Exactly what 625 throws of four sticks give, if each falls flat three times in five.
    let told = tested("race.toml", "flat,count\n0,16\n1,96\n2,216\n3,216\n4,81\n");
    // The sum of (seen - expected)² / expected, and Wilson's interval for 1,500 of 2,500.
    for phrase in ["625 throws", "do not fit", "chi-square 106.2, 4 degrees", "60.0% (58.1", "flat_chance = 0.600"] {
        assert_says(&told, phrase);
    }
    assert_says(&tested("race.toml", "flat,count\n0,10\n1,40\n2,60\n3,40\n4,10\n"), "are consistent with");
}

#[test]
fn a_row_for_each_throw_tells_the_same_as_counts() {
    let counts = [("FFRR", "1,1,0,0", 30), ("FRFR", "1,0,1,0", 20), ("RRRR", "0,0,0,0", 10), ("FFFF", "1,1,1,1", 5)];
    let counted: String = counts.iter().map(|(pattern, _, times)| format!("{pattern},{times}\n")).collect();
    let patterns: String = counts.iter().map(|(pattern, _, times)| format!("{pattern}\n").repeat(*times)).collect();
    let sticks: String = counts.iter().map(|(_, faces, times)| format!("{faces}\n").repeat(*times)).collect();
    let told = tested("race.toml", &format!("pattern,count\n{counted}"));
    assert_eq!(told, tested("race.toml", &format!("pattern\n{patterns}")));
    assert_eq!(told, tested("race.toml", &format!("stick 1,stick 2,stick 3,stick 4\n{sticks}")));
    assert_says(&told, "The sticks differ by more than chance");
    assert_says(&told, "flat_chance = [0.846, 0.538, 0.385, 0.077]");
}

#[test]
fn the_lines_for_a_die_can_be_put_in_the_file() {
    let told = tested("one-die", "face,count\n1,10\n2,20\n3,30\n4,40\n");
    let desk = Desk::new();
    desk.write("mine.toml", &format!("extends = 'one-die'\n[throw]\n{}", told.split("[throw]:").nth(1).unwrap()));
    desk.write("seen.csv", "face,count\n1,10\n2,20\n3,30\n4,40\n");
    assert_says(&desk.ok("throws mine.toml --observed seen.csv").out, "chi-square 0");
}

#[test]
fn a_faulty_table_is_refused_with_its_place_and_its_mend() {
    let desk = Desk::new();
    for (table, place, mend) in [
        ("flat\n2\n5\n", "seen.csv:3", "0 to 4"),
        ("pattern\nFFRR\nFFR\n", "seen.csv:3", "should have 4"),
        ("pattern\nFFRR\nFFXR\n", "seen.csv:3", "write F or 1 for flat"),
        ("flat,count\n1,3\n2,\n", "seen.csv:3", "write 0 for never"),
        ("flat,count\n1,\n2,\n", "seen.csv:1", "delete it if each row is one throw"),
        ("flat,count\n1,-3\n", "seen.csv:2", "count"),
        ("face\n1\n", "seen.csv", "give a column `flat`"),
        ("score\n6\n", "seen.csv:2", "never has this score"),
    ] {
        desk.write("seen.csv", table);
        desk.refuses("throws race.toml --observed seen.csv", &[place, mend]);
    }
}

#[test]
fn groups_of_unlike_sticks_are_each_allowed_their_own_chances() {
    let told = tested("cazaux --set throw.flat_chance=[0,0,0,1,1,1]", "flat_1,flat_2,count\n0,3,100\n");
    assert_says(&told, "are consistent with");
}
