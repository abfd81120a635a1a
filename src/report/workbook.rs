//! `report.xlsx`: the same tables, with typed cells.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::provenance::Provenance;
use super::tables::{Cell, LEADING, Row, Table};
use super::words::{findings, leaflet};
use crate::error::Error;
use crate::study::{Results, SummaryMetric};

/// A longer table is left to its CSV file, so that the workbook stays quick to write and to open.
const MOST_ROWS: usize = 30_000;
/// Excel's limit for a cell. It counts in UTF-16, where a rare Chinese character or an emoji takes two units.
const MOST_UNITS: usize = 32_767;
const ROOM_FOR_A_FILTER: usize = 2;
const CUT_SHORT: &str = "… [cut short, as a cell holds no more]";

pub fn write(results: &Results, provenance: &Provenance) -> Result<Vec<u8>, Error> {
    build(results, provenance)
        .map_err(|error| Error::new(format!("cannot make the workbook: {error}"), "please report this"))
}

fn build(results: &Results, provenance: &Provenance) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same run gives the same bytes.
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    let (mut sheets, mut too_long) = (Vec::new(), Vec::new());
    for table in tables(results) {
        let rows: Vec<Row> = table.rows(results).take(MOST_ROWS + 1).collect();
        if rows.len() > MOST_ROWS {
            too_long.push(table);
        } else {
            sheets.push(sheet(&table.name(), &table.header(&results.study), &rows)?);
        }
    }
    let text = |cells: [&str; 3]| cells.map(Cell::text).to_vec();
    let mut about = sheet(
        "about",
        &["sheet", "column", "meaning"].map(String::from),
        &about_rows(results, provenance, &too_long)
            .iter()
            .map(|row| text([&row[0], &row[1], &row[2]]))
            .collect::<Vec<_>>(),
    )?;
    about.set_column_width(2, 120)?;
    workbook.push_worksheet(about);
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.push_worksheet(rules_in_words(results)?);
    workbook.save_to_buffer()
}

/// With the cases first, since a reader of a study starts from them.
fn tables(results: &Results) -> Vec<Table> {
    let mut tables = Table::of(results.study.kind, results.study.counts_traffic());
    tables.sort_by_key(|table| *table != Table::Cases);
    tables
}

fn about_rows(results: &Results, provenance: &Provenance, too_long: &[Table]) -> Vec<[String; 3]> {
    let cases: Vec<_> = results.cases().collect();
    let row = |sheet: &str, column: &str, meaning: &str| [sheet, column, meaning].map(String::from);
    let mut rows = vec![row("this run", "", &findings::headline(results, &cases))];
    rows.extend(
        findings::grounds(&cases).iter().chain(&cases[0].variant.label.note).map(|line| row("this run", "", line)),
    );
    for command in &provenance.commands {
        let shell = command.shells.as_ref().map(|shells| format!(" (in {shells})")).unwrap_or_default();
        let made_by = format!("Made by liubo {}{shell} with: {}", provenance.program_version, command.line);
        rows.push(row("this run", "", &made_by));
    }
    rows.extend(LEADING.iter().map(|column| row("every sheet", column.name, column.meaning)));
    rows.extend(
        results
            .study
            .varied
            .iter()
            .map(|key| row("every sheet", key, "What this case has for something that the study varies.")),
    );
    for table in tables(results) {
        let left_out = if too_long.contains(&table) {
            format!(" It is too long for this workbook: open {}.", table.file_name())
        } else {
            String::new()
        };
        rows.push(row(&table.name(), "", &format!("{}{left_out}", table.about())));
        rows.extend(table.columns_in(&results.study).map(|column| row(&table.name(), column.name, column.meaning)));
        rows.extend(
            SummaryMetric::all()
                .iter()
                .filter(|_| table == Table::Summary)
                .map(|metric| row("summary: metric", metric.name(), metric.meaning())),
        );
    }
    rows.push(row("leaflet", "", "The rules of case 1 in words, with their evidence and notes."));
    rows
}

fn rules_in_words(results: &Results) -> Result<Worksheet, XlsxError> {
    let mut rows = Vec::new();
    for section in leaflet::sections(results.case(0).variant) {
        for item in &section.items {
            let source = item.label.and_then(|label| label.source.as_deref());
            rows.push(
                [
                    Some(section.heading),
                    item.name,
                    item.evidence(),
                    Some(&item.text),
                    source,
                    Some(&item.notes.join("\n")),
                ]
                .map(|text| Cell::text(text.unwrap_or_default()))
                .to_vec(),
            );
        }
    }
    sheet("leaflet", &["section", "name", "evidence", "text", "source", "note"].map(String::from), &rows)
}

fn fitted(text: &str) -> String {
    if text.encode_utf16().count() <= MOST_UNITS {
        return text.into();
    }
    let mut units = CUT_SHORT.encode_utf16().count();
    let fits = |letter: &char| {
        units += letter.len_utf16();
        units <= MOST_UNITS
    };
    text.chars().take_while(fits).chain(CUT_SHORT.chars()).collect()
}

fn sheet(name: &str, header: &[String], rows: &[Row]) -> Result<Worksheet, XlsxError> {
    let (mut sheet, bold) = (Worksheet::new(), Format::new().set_bold());
    let percentage = Format::new().set_num_format("0.00%");
    sheet.set_name(name)?.set_freeze_panes(1, 0)?.autofilter(0, 0, rows.len() as u32, header.len() as u16 - 1)?;
    let mut widths: Vec<usize> = header.iter().map(|name| name.len() + ROOM_FOR_A_FILTER).collect();
    for (column, name) in (0..).zip(header) {
        sheet.write_string_with_format(0, column, fitted(name), &bold)?;
    }
    for (row, cells) in (1..).zip(rows) {
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            let (Cell::Text(text) | Cell::Number(text) | Cell::Share(text)) = cell else { continue };
            *width = text.len().max(*width);
            match (cell, text.parse::<f64>()) {
                (Cell::Number(_), Ok(number)) => sheet.write_number(row, column, number)?,
                (Cell::Share(_), Ok(share)) => sheet.write_number_with_format(row, column, share, &percentage)?,
                _ => sheet.write_string(row, column, fitted(text))?,
            };
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width.min(70) as f64 + 2.0)?;
    }
    Ok(sheet)
}
