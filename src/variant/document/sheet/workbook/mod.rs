//! Choosing the sheet of an `.xlsx` or `.ods` workbook that holds a table.

mod book;
mod bounds;
mod refusal;
mod sheet;
mod signature;

pub use signature::is_workbook;

use super::grid::Grid;
use super::{Subject, TableFile, header};
use crate::variant::diagnostic::Faults;
use crate::variant::name::fold;
use crate::variant::source::Unreadable;
use crate::variant::suggestion::quoted_list;
use book::Book;

pub fn read(file: &TableFile, subject: Subject, faults: &Faults) -> Option<Grid> {
    let chosen = Book::open(&file.bytes).and_then(|mut book| match &file.path.sheet {
        Some(name) => named_sheet(&mut book, name, file, faults),
        None => likeliest_sheet(&mut book, subject, file, faults).map(Some),
    });
    chosen.map_err(|why| why.report(&file.name, Some(&file.asked_at), faults)).ok()?
}

fn named_sheet(book: &mut Book<'_>, name: &str, file: &TableFile, faults: &Faults) -> Result<Option<Grid>, Unreadable> {
    let names: Vec<String> = book.tabs().into_iter().map(|tab| tab.name).collect();
    let exact = names.iter().find(|known| *known == name);
    let Some(found) = exact.or_else(|| names.iter().find(|known| fold(known) == fold(name))) else {
        let mend = faults.suggest(name, names.iter().map(String::as_str));
        return Ok(faults.fail(&file.asked_at, format!("`{}` has no sheet `{name}`", file.name), mend));
    };
    Ok(Some(book.sheet(found)?.into_grid(&file.name)))
}

/// Of the sheets with the right columns: one that is named after the key, or else the first.
fn likeliest_sheet(
    book: &mut Book<'_>,
    subject: Subject,
    file: &TableFile,
    faults: &Faults,
) -> Result<Grid, Unreadable> {
    let (mut best, mut refusal, mut filled) = (None, None, Vec::new());
    for tab in book.tabs() {
        let grid = match book.sheet(&tab.name) {
            Ok(sheet) => sheet.into_grid(&file.name),
            Err(why) => {
                refusal.get_or_insert(why);
                filled.push(tab.name);
                continue;
            }
        };
        if grid.lines.is_empty() {
            continue;
        }
        let is_complete = header::find(&grid, subject).map(|header| header.fit.is_complete);
        let is_named_for_it = [subject.key(), subject.row_name()].contains(&fold(&tab.name).as_str());
        let rank = (is_complete, tab.is_visible, is_named_for_it);
        if best.as_ref().is_none_or(|(best_rank, _, _)| rank > *best_rank) {
            best = Some((rank, tab.name.clone(), grid));
        }
        filled.push(tab.name);
    }
    let empty = || Unreadable { problem: "has nothing in any sheet".into(), mend: "type the table in, and save it" };
    // The table may be in the sheet that could not be read.
    let best = best.filter(|((is_complete, ..), ..)| is_complete.is_some() || refusal.is_none());
    let (_, name, grid) = best.ok_or_else(|| refusal.unwrap_or_else(empty))?;
    let others: Vec<&str> = filled.iter().map(String::as_str).filter(|other| *other != name).collect();
    if let Some(other) = others.first() {
        faults.note(
            &file.asked_at,
            format!("the sheet `{name}` is read for the {}, and not {}", subject.key(), quoted_list(&others)),
            format!("to choose the sheet, put its name after the path, as in '{}#{other}'", file.path.file),
        );
    }
    Ok(grid)
}
