//! Tables as CSV: in a form that a spreadsheet opens unchanged, or raw.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use super::tables::Cell;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// UTF-8 with a byte-order mark
    #[default]
    Excel,
    /// The same, with semicolons and decimal commas
    ExcelSemicolon,
    /// No byte-order mark
    Plain,
    /// No byte-order mark and no apostrophes, for R and pandas. Do not open it in a spreadsheet
    Raw,
}

impl Style {
    fn separator(self) -> u8 {
        if self == Self::ExcelSemicolon { b';' } else { b',' }
    }

    /// Goes on with a file that has already been begun.
    pub fn resume<W: Write>(self, out: W) -> csv::Writer<W> {
        csv::WriterBuilder::new().delimiter(self.separator()).buffer_capacity(1 << 16).from_writer(out)
    }

    pub fn begin<W: Write>(self, mut out: W, header: &[String]) -> io::Result<csv::Writer<W>> {
        if matches!(self, Self::Excel | Self::ExcelSemicolon) {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut writer = self.resume(out);
        writer.write_record(header.iter().map(|name| self.text(name))).map_err(cause)?;
        Ok(writer)
    }

    pub fn reader<R: Read>(self, from: R) -> csv::Reader<R> {
        csv::ReaderBuilder::new().delimiter(self.separator()).flexible(true).from_reader(from)
    }

    pub fn text(self, text: &str) -> String {
        if self == Self::Raw { text.into() } else { as_text(text) }
    }

    pub fn field(self, cell: &Cell) -> String {
        match cell {
            Cell::Empty => String::new(),
            Cell::Text(text) => self.text(text),
            Cell::Number(digits) | Cell::Share(digits) if self == Self::ExcelSemicolon => digits.replace('.', ","),
            Cell::Number(digits) | Cell::Share(digits) => digits.clone(),
        }
    }

    pub fn fields(self, row: &[Cell]) -> Vec<String> {
        row.iter().map(|cell| self.field(cell)).collect()
    }
}

/// Keeps the kind of an I/O error, which tells a full disk from other troubles.
pub fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// Words that a spreadsheet turns into a truth value, in the commoner languages.
const TRUTHS: [&str; 10] = ["true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "waar"];
/// Letters that can be part of a number, a time, a date or a sum of money.
const NUMBER_LETTERS: [&str; 16] =
    ["e", "t", "z", "am", "pm", "de", "eur", "usd", "年", "月", "日", "时", "時", "分", "秒", "上午"];
const MONTHS: &str = "january february march april may june july august september october november december \
    januar februar märz mrz mai juni juli oktober dezember janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche \
    lunes martes miércoles jueves viernes sábado domingo";

/// CSV has no cell types, so text that a spreadsheet would run or convert gets a leading apostrophe.
pub fn as_text(text: &str) -> String {
    if would_change(text) { format!("'{text}") } else { text.into() }
}

fn would_change(text: &str) -> bool {
    // A spreadsheet makes a number of a name such as 12, but shows it as it was written.
    let is_plain_number = text.len() <= 11 && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let lower = text.trim().to_lowercase();
    let is_weekday =
        |word: &str| word.chars().count() >= 2 && WEEKDAYS.split_whitespace().any(|day| day.starts_with(word));
    let date = match lower.split_once([' ', ',', '.']) {
        Some((day, date)) if is_weekday(day) && date.trim().parse::<u64>().is_err() => date.trim(),
        _ => &lower,
    };
    let is_month =
        |word: &str| word.chars().count() >= 3 && MONTHS.split_whitespace().any(|month| month.starts_with(word));
    let is_hour = lower.ends_with(" a") || lower.ends_with(" p");
    let mut words = date.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let can_begin =
        !date.starts_with(char::is_alphabetic) || words.clone().next().is_some_and(|word| word.chars().count() > 1);
    let is_numeric = can_begin
        && lower.contains(char::is_numeric)
        && words.all(|word| NUMBER_LETTERS.contains(&word) || is_month(word) || (is_hour && word.len() == 1));
    let is_run = text.starts_with(['\t', '\r', '\n'])
        || lower.starts_with(['=', '+', '-', '@', '\'', '#', '＝', '＋', '－', '＠']);
    !is_plain_number && (is_run || is_numeric || TRUTHS.contains(&lower.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_a_spreadsheet_would_change_is_marked() {
        for text in [
            "=1+1",
            " =1",
            "+a",
            "-a",
            "@a",
            "007",
            "4-4",
            "1/2",
            "1e5",
            "1.50",
            "1,5",
            "50%",
            "$5",
            "(5)",
            "12:30",
            "1 pm",
            "1 a",
            "Mar 5",
            "5-Dec",
            "Monday, May 5 2020",
            "Sa 5.3.",
            "TRUE",
            "#N/A",
            "'a",
            "123456789012345678",
        ] {
            assert_eq!(as_text(text), format!("'{text}"));
        }
    }

    #[test]
    fn other_text_is_left_alone() {
        for text in [
            "12",
            "0",
            "1a",
            "16b",
            "w4",
            "E1",
            "five-stones",
            "FFRRFR",
            "search:200",
            "六博",
            "March",
            "sun 1",
            "a, \"b\"",
            "<script>",
        ] {
            assert_eq!(as_text(text), text);
        }
    }
}
