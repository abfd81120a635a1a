//! Why a workbook is not read.

use std::fmt::Display;

use crate::variant::source::Unreadable;

pub fn damaged(error: impl Display) -> Unreadable {
    Unreadable {
        problem: format!("cannot be read as a workbook: {error}"),
        mend: "open it in a spreadsheet, and save it again as an Excel workbook (.xlsx) with no password",
    }
}

pub fn too_large(problem: String) -> Unreadable {
    Unreadable { problem, mend: "copy the table into a workbook of its own, or save it as \"CSV UTF-8\"" }
}
