//! No row is dropped or invented without a word.

use super::{BOARD, DIE, Read, STICKS, assert_refused, read};
use crate::internal::support::saved;
use crate::variant::Choices;

#[test]
fn a_cell_may_begin_with_a_hash() {
    let table = "source,face\ntomb 3,1\n#12 in the catalogue,2\n# 13 in the catalogue,3\n#unnumbered,4\n";
    read(DIE, table).has_faces("1 2 3 4").says("read as a row").says("the same goes for line 4, line 5");
    read(DIE, "#,face\n1,3\n2,4\n").has_faces("3 4");
    read(DIE, "face,score\n#1,1\n#2,2\n").has_faces("#1 #2");
    read(DIE, "face,score\n\"#1\",1\n2,2\n").has_faces("#1 2").says_nothing();
    read(STICKS, "name,flat,score\n#1,0,4\n,1,1\n,2,2\n").has_scores(&[4, 1, 1, 2]);
    assert_refused(DIE, "face,score\n1,1\n#N/A,2\n3,3\n", &["spreadsheet's error", "table.csv:3:1"]);
}

#[test]
fn comment_lines_stay_comments() {
    let table = "# face, as \"read\n#\nface\n1\n# the worn side\n2\n# end,\"\n";
    read(DIE, table).has_faces("1 2").says_nothing();
    read(DIE, "# My die\nface,score\n1,1\n# the worn side\n2,2\n").has_faces("1 2").says_nothing();
    for comment in ["# checked by Li, 2019", "#checked by Li, not by Wang", "#tomb 3,5", "# tomb 4,5"] {
        let table = format!("source,face\ntomb 3,1\n{comment}\ntomb 3,2\n");
        read(DIE, table).has_faces("1 2").says("left out as a comment");
    }
    read(DIE, "face,score\n1,1\n#2,2\n3,3\n").has_faces("1 3").says("left out as a comment");
    read(STICKS, "name,flat,score\n#old,0,9\n,0,4\n,1,1\n,2,2\n").has_scores(&[4, 1, 1, 2]);
}

#[test]
fn a_stray_quote_never_takes_in_rows_unseen() {
    assert_refused(DIE, "face,note\n1,worn\n2,\"marked\n3,worn\n4,\n", &["quote is never closed", "table.csv:3:3"]);
    assert_refused(DIE, "face,note,score\n1,,1\n2,\"worn,5\n", &["quote is never closed"]);
    assert_refused(DIE, "face,note\n1,\"worn\n2,\n3,\"marked\n4,\n", &["not closed on its line", "table.csv:2:3"]);
    assert_refused(DIE, "face,note\n1,worn\n2,\"\n3,\"\n4,\n", &["not closed on its line"]);
    read(DIE, "face,note\n1,\"worn\n2,about 2\"\n3,\n").has_faces("1 3").says("warning: this quote is not closed");
}

#[test]
fn harmless_quotes_are_read() {
    let table = "face,note\n1,2\" wide\n2,\"Owl\" is Li's\n3,\"a \"\"b\"\"\nand c\"\n4, \"d, e\"\n5, \"f\n6,\"worn\n";
    read(DIE, table).has_faces("1 2 3 4 5 6").says_nothing();
}

#[test]
fn a_total_is_left_out_with_a_note() {
    for total in ["Total,10", "SUM:,10", "合计,10", "總 計,10", "Total (n = 4),4", "Total,", "Mean,2.5", "Σ,10"] {
        read(DIE, format!("face,score\n1,1\n2,2\n3,3\n4,4\n{total}\n")).has_faces("1 2 3 4").says("taken as a total");
    }
    read(DIE, "face,count\n合计,4\n1,1\n2,3\n").has_chances(&[0.25, 0.75]).says("taken as a total");
    read(DIE, "source,face,count\na,1,1\nb,2,3\nTotal,3,4\n").has_faces("1 2").says("taken as a total");
    read(DIE, "face,chance,note\n1,25%,\n2,75%,\n,100%,total\n").has_faces("1 2").says("taken as a total");
    read(DIE, "face,count\n1,1\n2,1\n小计,2\n3,1\n4,1\n小计,2\n合计,4\n").has_faces("1 2 3 4");
    read(STICKS, "flat,score\n0,4\n1,1\n2,2\nTotal,7\n").has_scores(&[4, 1, 1, 2]).says("taken as a total");
    read(BOARD, "point,x,y\n1,1,0\n2,2,5\nTotal,3,5\n").has_points("1, 2").says("taken as a total");
}

#[test]
fn a_total_is_not_kept_for_the_name_of_its_file_or_of_a_part() {
    let game = "name = 'Total war'\nextends = 'royal-ur'\nthrow = { dice = 1, faces = 'total.csv' }
        wins.total-rout.if = 'opposing pieces in play = 0'\n[rules.total]\nwhen = 'any throw'\ndo = 'count it'";
    let files: [(&str, &[u8]); 2] = [("game.toml", game.as_bytes()), ("total.csv", b"face,score\n1,1\n2,2\nTotal,3\n")];
    Read(saved(&files, &Choices::default())).has_faces("1 2").says("taken as a total");
}

#[test]
fn a_row_that_only_resembles_a_total_is_kept() {
    read(STICKS, "name,flat,score\nlow,0,1\n,1,1\nall,2,2\n").has_scores(&[1, 1, 1, 2]).says_nothing();
    read(DIE, "face,score\n1,1\n2,2\nsum,9\n").has_faces("1 2 sum").says("may be a total");
    read(DIE, "face,score\n1,1\n2,2\n3,3\nowl,6\n").has_faces("1 2 3 owl").says_nothing();
    read(DIE, "face,score\n1,1\n2,2\n3,3\n4,4\nYhteensä,10\n").says("the sums of the rows above");
    read(&format!("{BOARD}\nboard.areas.end = 'total'"), "point\n1\ntotal\n").has_points("1, total");
}

#[test]
fn credits_under_a_table_are_left_out_with_a_note() {
    for credits in [
        "Source: Li 2019",
        "Source: Li, 2019",
        "Source,Li 2019",
        "资料来源：《文物》",
        "据李零的释文整理",
        "Measured by J. Smith, 2019, in Changsha",
        "Li, 2019",
        "\nChangsha Museum",
        "© The museum\nAll rights reserved.",
    ] {
        read(DIE, format!("face,score\n1,1\n2,2\n{credits}\n")).has_faces("1 2").says("a remark under the table");
        read(BOARD, format!("point,x,y\n1,0,0\n2,1,0\n{credits}\n")).has_points("1, 2").says("a remark");
    }
    read(DIE, "face,score\n1,1\n2,2\nTotal,3\n,Source: Li\n").has_faces("1 2");
    read(BOARD, "```csv\npoint\n1\n2\n```\n").has_points("1, 2").says("ruled line");
}

#[test]
fn a_last_row_with_an_odd_name_is_kept() {
    read(BOARD, "point,mark\n1,\nthe north west corner,L\n").has_points("1, the north west corner").says_nothing();
    read(BOARD, "note,point\nworn,1\nsee plate 3,end\n").has_points("1, end").says_nothing();
    let with_a_run = format!("{BOARD}\nboard.areas.end = 'after 1..after 3'");
    read(&with_a_run, "point\n1\nafter 1\nafter 2\nafter 3\n").has_points("1, after 1, after 2, after 3");
    read(BOARD, "point\n1\nsource\n").has_points("1, source").says_nothing();
    read(BOARD, "point,links\n1,the pond in the middle\nthe pond in the middle\n")
        .has_points("1, the pond in the middle");
    read(BOARD, "point,x,y\n1,0,0\n2,1,0\nLi\n").has_points("1, 2, Li").says("unlike the rows above");
    read(DIE, "source,face,score\nLi 2019,1,1\nLi 2019,2,2\nSource: Li 2019,owl,3\n").has_faces("1 2 owl");
    let variant = "extends = 'royal-ur'\nthrow = { dice = 1, faces = 'table.csv', scores.'a side with no mark' = 0 }";
    read(variant, "face\n1\n2\na side with no mark\n").has_faces("1 2 a side with no mark").says_nothing();
}

#[test]
fn lines_above_the_header_and_a_repeated_header_are_named() {
    read(DIE, "My die\n\nface\n1\n2\n").has_faces("1 2").says("taken as a title");
    read(DIE, "1,1\nface,score\n2,2\n3,3\n").has_faces("2 3").says("warning: this looks like a row");
    read(BOARD, "point\n1\n---\n2\n").has_points("1, 2");
    read(DIE, "face,score\n1,1\nface,score\n2,2\n").has_faces("1 2").says("repeats the column names");
}

#[test]
fn na_is_an_empty_cell_unless_it_is_a_name() {
    read(DIE, "face,score\n1,NA\n2,5\nNA,NA\n").has_scores(&[1, 5]).says("`NA` is read as an empty cell");
    let sticks = read(STICKS, "flat,score,name\n0,4,NA\n1,1,NA\n2,2,\"NA\"\n");
    assert_eq!(Vec::from_iter(sticks.variant().throw.falls.iter().filter_map(|fall| fall.name.clone())), ["NA"]);
    let board = read(BOARD, "point,x,y,mark,links\n1,NA,NA,NA,NA\n");
    let point = &board.variant().board.points[0];
    assert_eq!((point.position, &point.mark), (None, &None));
    read(BOARD, "point,x,y,links\n1,0,0,NA\nNA,1,0,1\n").has_points("1, NA").says("the name of this row");
    assert_refused(DIE, "face,chance\n1,1\n2,NA\n", &["this face has no `chance`", "table.csv:3:1"]);
}

#[test]
fn a_table_of_the_wrong_sort_gets_one_message() {
    let rows = |row: fn(usize) -> String| String::from_iter((0..300).map(|n| row(n) + "\n"));
    let log = rows(|n| format!("{n},{},{}", n % 3, n % 3 + 1));
    assert_refused(STICKS, format!("throw,flat,score\n{log}"), &["looks like a log", "300 rows", "only 3"]);
    assert_refused(STICKS, format!("throw,flat,hand\n{log}"), &["no column `score`"]);
    assert_refused(DIE, format!("throw,face,hand\n{log}"), &["looks like a log", "`count`"]);
    assert_refused(DIE, format!("point,x,y\n{log}"), &["looks like a table of points"]);
    assert_refused(DIE, format!("throw,result,hand\n{log}"), &["no column `face`"]);
    assert_refused(STICKS, format!("flat,score\n{}", rows(|n| format!("w{n},1"))), &["and 294 more"]);
    assert_refused(STICKS, format!("flat,score\n{}", rows(|_| ",1".into())), &["has no `flat`", "and 294 more"]);
    assert_refused(DIE, format!("face\n{}", "1\n".repeat(10_001)), &["limit of 10000"]);
    assert_refused(DIE, "", &["empty"]);
    assert_refused(DIE, "face\n", &["no rows"]);
}
