//! Tables in `.xlsx` and `.ods` files.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{BOARD, DIE, STICKS, assert_refused, read};

/// Each sheet's name, with its rows as lines and commas between the cells.
type Sheets<'a> = &'a [(&'a str, &'a str)];

fn worksheet(name: &str, rows: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (line, row) in rows.lines().zip(0..) {
        for (cell, column) in line.split(',').zip(0..) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    sheet
}

fn workbook_of(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

pub fn xlsx(sheets: Sheets<'_>) -> Vec<u8> {
    workbook_of(sheets.iter().map(|(name, rows)| worksheet(name, rows)))
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `t:` stands for `table:table-`.
fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!("<office:spreadsheet>{}</office:spreadsheet>", tables.replace("t:", "table:table-"));
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("META-INF/manifest.xml", ""), ("content.xml", &content)])
}

pub fn ods(sheets: Sheets<'_>) -> Vec<u8> {
    let cell = |cell: &str| match cell.parse::<f64>() {
        Ok(_) => format!("<t:cell office:value-type='float' office:value='{cell}'/>"),
        Err(_) => format!("<t:cell office:value-type='string' office:string-value='{cell}'/>"),
    };
    let row = |line: &str| format!("<t:row>{}</t:row>", String::from_iter(line.split(',').map(cell)));
    // Spreadsheets pad a sheet out to its full size.
    let padding = "<t:row table:number-rows-repeated='1048000'><t:cell table:number-columns-repeated='16384'/></t:row>";
    let table = |(name, rows): &(&str, &str)| {
        format!("<table:table table:name='{name}'>{}{padding}</table:table>", String::from_iter(rows.lines().map(row)))
    };
    ods_of(&String::from_iter(sheets.iter().map(table)))
}

#[test]
fn each_sort_of_table_is_read() {
    for save in [xlsx, ods] {
        let die = save(&[("Empty", ""), ("骰", "\n,face,chance,score\n,1,0.25\n,梟,0.75,4")]);
        read(DIE, die).has_faces("1 梟").has_chances(&[0.25, 0.75]).has_scores(&[1, 4]).says_nothing();
        let scores = save(&[("One", "flat,score\n0,4\n1,1\n2,2.0000000000000004\nTotal,7")]);
        read(STICKS, scores).has_scores(&[4, 1, 1, 2]).says("sheet `One`, cell A5");
        let points = save(&[("One", "point,x,y\n1,900,0\n#2,1.125,0\n# a comment")]);
        read(BOARD, points).has_points("#2, 1").has_x(&[1.125, 900.0]).says_nothing();
    }
}

#[test]
fn the_sheet_is_chosen_or_guessed() {
    let with_sheet = |name: &str| DIE.replace("table.csv", &format!("table.xlsx#{name}"));
    for save in [xlsx, ods] {
        let book = save(&[("Read me", "Two dice"), ("Old", "face\n1\n2"), ("New die", "face\n3\n4")]);
        read(DIE, &book).has_faces("1 2").says("the sheet `Old` is read").says("`New die`");
        read(&with_sheet("new die"), &book).has_faces("3 4").says_nothing();
        assert_refused(&with_sheet("Odl"), &book, &["no sheet `Odl`", "did you mean `Old`?"]);
        read(DIE, save(&[("Old", "face\n1\n2"), ("Faces", "face\n3\n4")])).has_faces("3 4");
    }
    let mut hidden = worksheet("Hidden", "face\n1\n2");
    let mut shown = worksheet("Shown", "face\n3\n4");
    hidden.set_hidden(true);
    shown.set_active(true);
    read(DIE, workbook_of([hidden, shown])).has_faces("3 4");
}

#[test]
fn a_fault_names_its_sheet_and_cell() {
    let far_right = ",".repeat(26);
    for save in [xlsx, ods] {
        let rows = format!("\nface,{far_right}score\n1,{far_right}one\n2,{far_right}two");
        assert_refused(DIE, save(&[("骰", &rows)]), &["table.csv, sheet `骰`, cell AB3", "the same goes for cell AB4"]);
    }
}

#[test]
fn dates_and_errors_are_refused_and_merged_cells_hold_for_each_row() {
    let die = |change: fn(&mut Worksheet)| {
        let mut sheet = worksheet("One", "face,score\n1\n2");
        change(&mut sheet);
        workbook_of([sheet])
    };
    let date = die(|sheet| {
        let day = ExcelDateTime::from_ymd(2020, 1, 6).unwrap();
        sheet.write_with_format(1, 1, &day, &Format::new().set_num_format("d-mmm")).unwrap();
    });
    assert_refused(DIE, date, &["as a date", "cell B2"]);
    let error = die(|sheet| _ = sheet.write_formula(1, 1, "=1/0").unwrap().set_formula_result(1, 1, "#DIV/0!"));
    assert_refused(DIE, error, &["spreadsheet's error", "cell B2"]);
    read(DIE, die(|sheet| _ = sheet.merge_range(1, 1, 2, 1, "5", &Format::new()).unwrap())).has_scores(&[5, 5]);
}

#[test]
fn hostile_workbooks_are_refused_before_they_swell() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        let cell = format!("<t:cell table:number-columns-repeated='{columns}' office:string-value='{text}'/>");
        let row = format!("<t:row table:number-rows-repeated='{rows}'>{cell}</t:row>");
        ods_of(&format!("<table:table table:name='One'>{row}</table:table>"))
    };
    assert_refused(DIE, repeated(6000, 16_000, "a"), &["limit of 1,000,000"]);
    assert_refused(DIE, repeated(900, 100, &"a".repeat(30_000)), &["limit of 20 MB"]);
    assert_refused(DIE, zipped(&[("xl/sharedStrings.xml", &" ".repeat(20_000_001))]), &["limit of 20 MB"]);
    let long_texts = format!("{}\n", "a".repeat(30_000)).repeat(40);
    assert_refused(DIE, xlsx(&[("Long", &long_texts)]), &["sheet `Long`", "limit"]);
    read(DIE, xlsx(&[("Long", &long_texts), ("Die", "face\n1\n2")])).has_faces("1 2");
    let mut corners = worksheet("One", "face\n1\n2");
    corners.write(1_048_575, 16_383, "Source: Li").unwrap();
    read(DIE, workbook_of([corners])).has_faces("1 2");
}

#[test]
fn other_documents_are_refused_with_the_way_to_save_them() {
    assert_refused(DIE, b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", &["old .xls format", "(.xlsx)"]);
    assert_refused(DIE, zipped(&[("word/document.xml", "")]), &["cannot be read as a workbook"]);
    assert_refused(DIE, &xlsx(&[("One", "face\n1\n2")])[..900], &["cannot be read as a workbook"]);
    assert_refused(DIE, xlsx(&[("One", "")]), &["nothing in any sheet"]);
}
