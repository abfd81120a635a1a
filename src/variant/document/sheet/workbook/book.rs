//! A workbook's sheets and cells, through `calamine`.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::bounds;
use super::refusal::{damaged, too_large};
use super::sheet::Sheet;
use super::signature::COMPOUND_FILE;
use crate::variant::document::sheet::grid::Form;
use crate::variant::limits;
use crate::variant::source::{Address, Unreadable};

pub enum Book<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

pub struct Tab {
    pub name: String,
    pub is_visible: bool,
}

impl<'a> Book<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(Unreadable {
                problem: "is in the old .xls format, or has a password".into(),
                mend: "save it as an Excel workbook (.xlsx) with no password",
            });
        }
        let format = bounds::check(bytes)?;
        let book = without_panic(|| match format {
            bounds::Format::Xlsx => Ok(Self::Xlsx(Box::new(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?))),
            bounds::Format::Ods => Ok(Self::Ods(Box::new(Ods::new(Cursor::new(bytes)).map_err(damaged)?))),
        })?;
        if book.tabs().len() > limits::SHEETS {
            return Err(too_large(format!("has more sheets than the limit of {}", limits::SHEETS)));
        }
        Ok(book)
    }

    pub fn tabs(&self) -> Vec<Tab> {
        let sheets = match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Ods(book) => book.sheets_metadata(),
        };
        let of_cells = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        of_cells.map(|it| Tab { name: it.name.clone(), is_visible: it.visible == SheetVisible::Visible }).collect()
    }

    pub fn sheet(&mut self, name: &str) -> Result<Sheet, Unreadable> {
        without_panic(|| match self {
            Self::Xlsx(book) => xlsx_sheet(book, name),
            Self::Ods(book) => ods_sheet(book, name),
        })
    }
}

/// Cell by cell, since a range would set aside room for all the empty cells between.
fn xlsx_sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::new(name);
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let (text, form) = match cell.value {
            DataRef::Empty if cell.formula.is_some() => ("=…".into(), Form::Uncalculated),
            value => content(&value.into()),
        };
        sheet.fill(address(cell.pos), &text, form)?;
    }
    drop(cells);
    for merged in book.merge_cells_by_sheet_name(name).map_err(damaged)? {
        sheet.fill_down(address(merged.start), merged.end.0)?;
    }
    Ok(sheet)
}

fn ods_sheet(book: &mut Ods<Cursor<&[u8]>>, name: &str) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::new(name);
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        let (text, form) = content(value);
        sheet.fill(address((top + row as u32, left + column as u32)), &text, form)?;
    }
    Ok(sheet)
}

fn address((row, column): (u32, u32)) -> Address {
    Address { row, column }
}

fn content(value: &Data) -> (String, Form) {
    match value {
        Data::Float(number) => (as_shown(*number).to_string(), Form::Number),
        Data::Int(number) => (number.to_string(), Form::Number),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => ("(date)".into(), Form::Date),
        _ => (value.to_string(), Form::Plain),
    }
}

/// A formula may give 3.0000000000000004, which a spreadsheet shows as 3.
fn as_shown(number: f64) -> f64 {
    if (number - number.round()).abs() < 1e-12 { number.round() } else { number }
}

/// `calamine` does not promise an error for every damaged file.
fn without_panic<T>(read: impl FnOnce() -> Result<T, Unreadable>) -> Result<T, Unreadable> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged("it is damaged")))
}
