//! A table's file, and the path by which a variant names it.

use crate::variant::source::Span;

const TEXT_ENDINGS: [&str; 3] = [".csv", ".tsv", ".txt"];
/// Those that cannot be read are here too, so that the user is told how to save them.
const WORKBOOK_ENDINGS: [&str; 7] = [".xlsx", ".xlsm", ".ods", ".xls", ".xlsb", ".et", ".numbers"];

/// The path of a table, as a variant gives it: `dice.csv`, `dice.xlsx` or `dice.xlsx#Sheet2`.
pub struct TablePath {
    pub file: String,
    pub(super) sheet: Option<String>,
}

impl TablePath {
    /// `None` if the text is not the path of a table.
    pub fn new(text: &str) -> Option<Self> {
        let ends_in = |file: &str, endings: &[&str]| {
            let file = file.trim().to_lowercase();
            endings.iter().any(|ending| file.ends_with(ending))
        };
        if ends_in(text, &TEXT_ENDINGS) || ends_in(text, &WORKBOOK_ENDINGS) {
            return Some(Self { file: text.into(), sheet: None });
        }
        let (file, sheet) = text.split_once('#').filter(|(file, _)| ends_in(file, &WORKBOOK_ENDINGS))?;
        Some(Self { file: file.into(), sheet: Some(sheet.trim().into()) })
    }
}

pub struct TableFile {
    /// As messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
    pub path: TablePath,
    /// Where the variant gives the path.
    pub asked_at: Span,
}
