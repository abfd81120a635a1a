//! One sheet's cells, gathered within the limits and laid out as a grid.

use std::collections::BTreeMap;
use std::ops::Range;

use super::refusal::too_large;
use crate::variant::document::sheet::grid::{Cell, Form, Grid, Line, tidy};
use crate::variant::limits;
use crate::variant::numeral::whole;
use crate::variant::source::{Address, Layout, Source, Span, Unreadable};

pub struct Sheet {
    name: String,
    cells: BTreeMap<Address, (String, Form)>,
    /// Counted each time, so that a file cannot fill the same cell without end.
    cells_filled: usize,
    bytes_filled: usize,
}

impl Sheet {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), cells: BTreeMap::new(), cells_filled: 0, bytes_filled: 0 }
    }

    pub fn fill(&mut self, address: Address, text: &str, form: Form) -> Result<(), Unreadable> {
        self.bytes_filled += text.len();
        if !tidy(text).is_empty() {
            self.cells_filled += 1;
            self.cells.insert(address, (tidy(text).into(), form));
        }
        if self.cells_filled > limits::SHEET_CELLS || self.bytes_filled > limits::FILE_BYTES {
            let (name, cells) = (&self.name, whole(limits::SHEET_CELLS as u64));
            return Err(too_large(format!("has a sheet `{name}` that is past the limit of {cells} cells or 1 MB")));
        }
        Ok(())
    }

    /// A cell that is merged over several rows holds for each of them that has cells of its own.
    pub fn fill_down(&mut self, top: Address, last_row: u32) -> Result<(), Unreadable> {
        let Some((text, form)) = self.cells.get(&top).cloned() else { return Ok(()) };
        let mut row = top.row;
        while let Some(next) = self.filled_row_below(row).filter(|next| *next <= last_row) {
            self.fill(Address { row: next, ..top }, &text, form)?;
            row = next;
        }
        Ok(())
    }

    fn filled_row_below(&self, row: u32) -> Option<u32> {
        let start = Address { row: row.checked_add(1)?, column: 0 };
        self.cells.range(start..).next().map(|(address, _)| address.row)
    }

    pub fn into_grid(self, file: &str) -> Grid {
        let (text, ranges) = self.written_out();
        let starts = ranges.iter().map(|range| range.start).zip(self.cells.keys().copied()).collect();
        let source = Source::new(&format!("{file}, sheet `{}`", self.name), text, Layout::Sheet(starts));
        let (mut lines, mut last_row): (Vec<Line>, Option<u32>) = (Vec::new(), None);
        for ((address, (text, form)), range) in self.cells.into_iter().zip(ranges) {
            let cell = Cell { place: address.column as usize, text, span: Span::new(&source, range), form };
            let width = cell.place + 1;
            match lines.last_mut().filter(|_| last_row == Some(address.row)) {
                Some(line) => {
                    line.cells.push(cell);
                    (line.width, line.has_hash) = (width, false);
                }
                None => {
                    let is_set_apart = last_row.is_some_and(|last| address.row - last > 1);
                    lines.push(Line { has_hash: cell.text.starts_with("# "), cells: vec![cell], width, is_set_apart });
                }
            }
            last_row = Some(address.row);
        }
        Grid { source, lines, separator: None }
    }

    /// The text that messages quote, and where each cell stands in it.
    fn written_out(&self) -> (String, Vec<Range<usize>>) {
        let (mut text, mut ranges, mut last_row) = (String::new(), Vec::new(), None);
        for (address, (cell, _)) in &self.cells {
            if let Some(last) = last_row.replace(address.row) {
                text += if last == address.row { " │ " } else { "\n" };
            }
            ranges.push(text.len()..text.len() + cell.len());
            text += &cell.replace(['\n', '\r'], " ");
        }
        (text, ranges)
    }
}
