//! The page, the workbook and the figures. They only present the tables, so the results are saved without any that fails.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::fail_point;
use super::manifest::Manifest;
use crate::error::Error;
use crate::report::{figures, pages, workbook};
use crate::study::Results;
use crate::variant::diagnostic::Diagnostic;

pub const PAGE: &str = "report.html";
pub const WORKBOOK: &str = "report.xlsx";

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
        let figures = reports.attempt("figures", || Ok(figures::all(results))).unwrap_or_default();
        reports.add(PAGE, || Ok(pages::report(results, &provenance, &figures).into_bytes()));
        reports.add(WORKBOOK, || workbook::write(results, &provenance));
        let fonts = manifest.options.png.then(|| reports.attempt("PNGs", || Ok(figures::Fonts::load()))).flatten();
        for figure in figures {
            let stem = format!("figures/{}", figure.file_stem);
            reports.files.push((format!("{stem}.svg"), figure.svg.clone().into_bytes()));
            if let Some(fonts) = &fonts {
                reports.add(&format!("{stem}.png"), || fonts.to_png(&figure.svg));
            }
        }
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
