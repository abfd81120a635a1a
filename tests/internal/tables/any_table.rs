//! Properties of the table reader, on the same generated tables every time.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::workbooks::{ods, xlsx};
use super::{BOARD, DIE, STICKS, read, try_read};
use crate::internal::any_text::assert_plays_or_is_refused;
use crate::internal::support::for_all;

const REMARKS: [&str; 12] =
    ["", "worn", "#12", "a, b", "a; b", "2\" wide", "\"Owl\"", "two\nlines", "刻文一画", "NA", "Li 2019", "=A1"];

fn assert_read_or_refused(variant: &str, table: &[u8]) {
    match try_read(variant, table) {
        Ok(read) => assert_plays_or_is_refused(Ok(read.0)),
        Err(message) => assert!(message.starts_with("error: "), "{message}"),
    }
}

#[test]
fn a_die_is_the_same_however_it_is_saved() {
    let rows = prop::collection::vec((1..2000u32, 0..9u8, select(&REMARKS[..])), 2..9);
    let style = (select(&b",;\t"[..]), any::<bool>(), select(&["", ".0", "E+00"][..]), 0..4usize);
    for_all(300, (rows, style), |(rows, (separator, quotes_all, padding, first_column))| {
        let quoting = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(quoting).from_writer(Vec::new());
        let mut write = |mut cells: [String; 4]| {
            cells.rotate_left(first_column);
            writer.write_record(cells).unwrap();
        };
        write(["face", "count", "score", "note"].map(String::from));
        for (face, (count, score, remark)) in rows.iter().enumerate() {
            write([format!("{face}{padding}"), count.to_string(), format!("{score}{padding}"), remark.to_string()]);
        }
        let total: u32 = rows.iter().map(|(count, ..)| count).sum();
        read(DIE, writer.into_inner().unwrap())
            .has_chances(&Vec::from_iter(rows.iter().map(|(count, ..)| f64::from(*count) / f64::from(total))))
            .has_scores(&Vec::from_iter(rows.iter().map(|(_, score, _)| i8::try_from(*score).unwrap())));
    });
}

#[test]
fn stray_signs_never_lose_a_row_without_a_word() {
    let signs = prop::collection::vec((any::<Index>(), select(&["\"", "#", "# ", "'", " "][..])), 1..4);
    for_all(500, (any::<bool>(), signs), |(is_note_first, signs)| {
        let mut notes = vec![String::from("worn"); 6];
        signs.into_iter().for_each(|(row, sign)| row.get_mut(&mut notes).insert_str(0, sign));
        let line = |face: &str, note: &str| if is_note_first { [note, face] } else { [face, note] }.join(",") + "\n";
        let rows = String::from_iter(notes.iter().enumerate().map(|(face, note)| line(&face.to_string(), note)));
        if let Ok(die) = try_read(DIE, line("face", "note") + &rows) {
            assert!(die.variant().throw.faces.len() == 6 || !die.messages().is_empty(), "{rows}");
        }
    });
}

#[test]
fn any_jumble_of_cells_is_read_or_refused() {
    let headers = [(DIE, "face,count,score"), (STICKS, "name;flat;score"), (BOARD, ",point,x,y,links")];
    let parts =
        [",", ",", ";", "\n", "\n", "\"", "#", "0", "1", "2", ".", "000", "%", "E+", "/", "NA", "Total", "梟", " "];
    for_all(600, (select(headers.to_vec()), prop::collection::vec(select(parts.to_vec()), 0..30)), |(head, parts)| {
        let (variant, header) = head;
        assert_read_or_refused(variant, format!("{header}\n{}", parts.concat()).as_bytes());
    });
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let books = [xlsx, ods].map(|save| save(&[("One", "face,score\n1,1\n梟,2")]));
    for_all(200, (select(books.to_vec()), any::<Index>(), any::<u8>()), |(mut book, place, byte)| {
        *place.get_mut(&mut book) = byte;
        assert_read_or_refused(DIE, &book);
    });
}
