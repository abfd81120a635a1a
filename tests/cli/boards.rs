//! Boards: their drawing, their routes, the order of their points, and the traffic along their paths.

use crate::support::*;

const THERE_AND_BACK: &str = r#"
extends = "race.toml"
remove = ["board"]
board.drawing = "tlv"
board.points = { gate = { x = 0, y = -7 }, court = { x = 0, y = -4 }, altar = { x = 0, y = 0 } }
pieces.runner = { track = "gate, court, altar, court, gate", exact = false }
"#;

#[test]
fn a_board_borrows_the_tlv_drawing_keeps_its_order_and_numbers_its_route() {
    let desk = Desk::new();
    desk.write("mine.toml", THERE_AND_BACK);
    desk.ok(&format!("run mine.toml {QUICK} --out out"));
    assert_eq!(
        Vec::from_iter(desk.rows("out/points.csv").iter().map(|row| row["point"].clone())),
        ["gate", "court", "altar"]
    );
    assert_says(&desk.ok("explain out/variant.toml").out, "3 points: gate, court, altar.");
    // The edge, the L, the V and the two strokes of the T, on each of four sides.
    assert_eq!(desk.read("out/figures/board.svg").matches("<polyline").count(), 20);
    desk.ok("explain mine.toml --html leaflet.html");
    [">1, 5<", ">2, 4<"].iter().for_each(|steps| assert_says(&desk.read("leaflet.html"), steps));
    desk.refuses("explain race.toml --set board.drawing=tlv", &["give every point an x and a y"]);
    desk.refuses("explain mine.toml --set board.drawing=tvl", &["no built-in drawing called `tvl`"]);
}

fn traffic(desk: &Desk, text: &str, options: &str) -> Vec<String> {
    desk.write("mine.toml", text);
    desk.ok(&format!("run mine.toml {QUICK} --traffic {options} --out out --force"));
    desk.ok("reproduce out");
    desk.rows("out/links.csv")
        .iter()
        .map(|it| format!("{}-{} {}", it["from"], it["to"], it["crossings_per_game"]))
        .collect()
}

#[test]
fn traffic_counts_each_path_that_a_move_goes_along_and_changes_no_game() {
    let desk = Desk::new();
    let one_move = "throw = { dice = 1, faces = [4, 4] }\nwins.done.when = 'pawn lands'\nboard.points = '1..6'\n";
    let bouncing = "pieces.pawn = { count = 2, start = '1, 1', track = '1..4', at_end = 'bounces', stacks = 'must' }";
    assert_eq!(traffic(&desk, &format!("{one_move}{bouncing}"), ""), ["1-2 2", "2-3 2", "3-4 4"]);
    let two_ways = "board.links.all = ['1, 2, 4, 5, 6', '1, 3, 4']\npieces.pawn = { count = 1, start = '1', links = 'no point twice' }";
    assert_eq!(
        traffic(&desk, &format!("{one_move}{two_ways}"), ""),
        ["1-2 0.5", "1-3 0.5", "2-4 0.5", "3-4 0.5", "4-5 1", "5-6 1"]
    );
    traffic(&desk, "extends = 'cazaux'", "--threads 3");
    desk.ok(&format!("run mine.toml {QUICK} --out plain"));
    assert_eq!(desk.digest("out"), desk.digest("plain"));
}
