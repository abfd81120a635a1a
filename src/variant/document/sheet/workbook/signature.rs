//! Telling a workbook by its first bytes.

const ZIP_FILE: &[u8] = b"PK\x03\x04";
/// An `.xls` file, or any workbook that has a password.
pub const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

/// The content decides, since a file's ending is often wrong.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_FILE) || bytes.starts_with(COMPOUND_FILE)
}
