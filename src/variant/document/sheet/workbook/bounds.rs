//! Measuring a workbook before it is opened, since a small file can unpack or repeat itself into gigabytes.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::refusal::{damaged, too_large};
use crate::variant::limits;
use crate::variant::numeral::whole;
use crate::variant::source::Unreadable;

const ODS_CONTENT: &str = "content.xml";

#[derive(Clone, Copy)]
pub enum Format {
    Xlsx,
    Ods,
}

fn past_the_byte_limit() -> Unreadable {
    too_large(format!("is larger, unpacked, than the limit of {} MB", limits::WORKBOOK_BYTES / 1_000_000))
}

pub fn check(bytes: &[u8]) -> Result<Format, Unreadable> {
    let mut room = limits::WORKBOOK_BYTES;
    if bytes.len() > room {
        return Err(past_the_byte_limit());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut format, mut content) = (Format::Xlsx, Vec::new());
    for index in 0..archive.len() {
        // The sizes that an archive states may be false.
        content.clear();
        let part = archive.by_index(index).map_err(damaged)?;
        let is_ods_content = part.name_raw().eq_ignore_ascii_case(ODS_CONTENT.as_bytes());
        part.take(room as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        room = room.checked_sub(content.len()).ok_or_else(past_the_byte_limit)?;
        if is_ods_content {
            format = Format::Ods;
            check_repeats(&content)?;
        }
    }
    Ok(format)
}

/// An `.ods` file can say that a cell is repeated a million times, and `calamine` then makes every copy.
fn check_repeats(content: &[u8]) -> Result<(), Unreadable> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut extent = Extent::default();
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event().map_err(damaged)?;
        match &event {
            Event::Start(element) => extent.open(element)?,
            Event::End(element) => extent.close(element.name().0),
            Event::Eof => return Ok(()),
            _ => {}
        }
        extent.add_bytes((reader.buffer_position() - start) as f64);
        if extent.cells() > limits::ODS_CELLS as f64 {
            let cells = whole(limits::ODS_CELLS as u64);
            return Err(too_large(format!("is spread over more cells than the limit of {cells}")));
        }
        if extent.bytes > limits::WORKBOOK_BYTES as f64 {
            return Err(past_the_byte_limit());
        }
    }
}

/// What the cells so far take up once they are repeated. Floats cannot overflow.
#[derive(Default)]
struct Extent {
    cells_of_earlier_sheets: f64,
    bytes: f64,
    /// How far the sheet has been read, and how far it is filled.
    rows: f64,
    columns: f64,
    filled_rows: f64,
    filled_columns: f64,
    /// Of the row and the filled cell that are open.
    row_copies: Option<f64>,
    cell_copies: Option<f64>,
}

impl Extent {
    fn cells(&self) -> f64 {
        self.cells_of_earlier_sheets + self.filled_rows * self.filled_columns
    }

    fn add_bytes(&mut self, bytes: f64) {
        self.bytes += bytes * self.cell_copies.unwrap_or(0.0);
    }

    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), Unreadable> {
        match element.name().0 {
            "table:table" | "table:table-row" if self.row_copies.is_some() => {
                return Err(damaged("it has a table inside a cell"));
            }
            "table:table-row" => {
                let copies = count(element, "table:number-rows-repeated")?;
                (self.rows, self.columns, self.row_copies) = (self.rows + copies, 0.0, Some(copies));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                if self.cell_copies.is_some() {
                    return Err(damaged("it has a cell inside a cell"));
                }
                let copies = count(element, "table:number-columns-repeated")?;
                self.columns += copies;
                if is_filled(element) {
                    self.cell_copies = Some(copies * self.row_copies.unwrap_or(1.0));
                    (self.filled_rows, self.filled_columns) = (self.rows, self.filled_columns.max(self.columns));
                }
            }
            "text:s" => self.add_bytes(count(element, "text:c")?),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table" => {
                *self = Self { cells_of_earlier_sheets: self.cells(), bytes: self.bytes, ..Self::default() }
            }
            "table:table-row" => self.row_copies = None,
            "table:table-cell" | "table:covered-table-cell" => self.cell_copies = None,
            _ => {}
        }
    }
}

fn is_filled(cell: &BytesStart<'_>) -> bool {
    let attributes = cell.attributes_raw();
    attributes.contains("value") || attributes.contains("formula")
}

/// The number in an attribute. It is 1 if there is none.
fn count(element: &BytesStart<'_>, name: &str) -> Result<f64, Unreadable> {
    let Some(attribute) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(1.0) };
    attribute.value.parse::<u32>().map(|count| f64::from(count.max(1))).map_err(damaged)
}
