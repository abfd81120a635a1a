//! The page, the workbook and the figures. They only present the tables, so the results are saved without any that fails.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::fail_point;
use super::manifest::Manifest;
use crate::error::Error;
use crate::report::figures::{self, Fonts, Format};
use crate::report::words::methods;
use crate::report::{pages, workbook};
use crate::study::Results;
use crate::variant::diagnostic::Diagnostic;

pub const PAGE: &str = "report.html";
pub const WORKBOOK: &str = "report.xlsx";
pub const CITATION: &str = "citation.bib";

#[derive(Default)]
pub struct Reports {
    /// Each with its name in the run folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// One for each thing that is left out.
    pub warnings: Vec<Diagnostic>,
}

impl Reports {
    pub fn of(results: &Results, manifest: &Manifest) -> Self {
        let mut reports = Self::default();
        let provenance = manifest.provenance();
        let figures =
            reports.attempt("figures", || Ok(figures::all(results, manifest.options.figures))).unwrap_or_default();
        reports.add(PAGE, || Ok(pages::report(results, &provenance, &figures).into_bytes()));
        reports.add(WORKBOOK, || workbook::write(results, &provenance));
        reports.add(pages::ARTICLE, || Ok(pages::article(results, &provenance, &figures).into_bytes()));
        reports.add(CITATION, || Ok(methods::bibtex(&provenance).into_bytes()));
        let formats = Format::ALL.into_iter().zip([true, manifest.options.png, manifest.options.pdf]);
        let mut fonts = None;
        for figure in &figures {
            for (format, _) in formats.clone().filter(|(_, is_wanted)| *is_wanted) {
                let name = format!("figures/{}.{}", figure.file_stem, format.ending());
                reports.add(&name, || format.convert(&figure.svg, &mut fonts));
            }
        }
        reports.warnings.extend(fonts.as_ref().and_then(Fonts::warning));
        reports
    }

    fn add(&mut self, name: &str, make: impl FnOnce() -> Result<Vec<u8>, Error>) {
        if let Some(bytes) = self.attempt(name, make) {
            self.files.push((name.into(), bytes));
        }
    }

    fn attempt<T>(&mut self, name: &str, make: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        let fault = || Err(Error::new("there is a fault in liubo", "please report this"));
        let made = if fail_point::is_set(name) {
            fault()
        } else {
            // Fonts and images are drawn by other people's code, from the user's text.
            catch_unwind(AssertUnwindSafe(make)).unwrap_or_else(|_| fault())
        };
        let setting = format!("the tables are saved, but not the {name}");
        made.map_err(|error| self.warnings.extend(error.into_warnings(&setting))).ok()
    }
}
