//! `article.html`: what an author copies into a word processor. Its tables carry their own style, which survives the paste.

use maud::{Markup, html};

use super::frame::page;
use crate::report::Provenance;
use crate::report::figures::Figure;
use crate::report::overview::{Line, Overview};
use crate::report::words::{findings, methods};
use crate::study::Results;

pub const FILE: &str = "article.html";

pub fn article(results: &Results, provenance: &Provenance, figures: &[Figure]) -> String {
    let (title, groups) = (format!("For an article: {}", findings::title(results)), results.groups());
    let tables = groups.iter().flat_map(|group| {
        let tables = [Overview::leading(results, group)].into_iter().chain(Overview::closing(results, group));
        tables.map(|table| (table, findings::headline(results, group)))
    });
    let body = html! {
        h1 { (title) }
        p.small { "Select any part, copy it, and paste it into your word processor." }
        h2 { "Methods" }
        p { (methods::paragraph(results, provenance)) }
        (commands(provenance))
        h2 { "Tables" }
        @for ((overview, headline), number) in tables.zip(1..) {
            p { b { "Table " (number) ". " (overview.title) "." } " " (headline) ". " (overview.note) }
            div.wide { (table(&overview)) }
        }
        @if !figures.is_empty() { h2 { "Captions" } }
        @for figure in figures {
            h3 { "figures/" (figure.file_stem) ".svg" }
            p { b { (figure.title) "." } " " (figure.caption) " " (figure.grounds) }
        }
        h2 { "Citation" }
        p { (methods::citation(provenance)) }
        pre { (methods::bibtex(provenance)) }
    };
    page(&title, &body)
}

pub(super) fn commands(provenance: &Provenance) -> Markup {
    html! {
        @for command in &provenance.commands {
            @if let Some(shells) = &command.shells { p.small { "In " (shells) ":" } }
            pre { (command.line) }
        }
    }
}

/// With rules above and below, as journals set them.
fn table(overview: &Overview) -> Markup {
    const RULE: &str = "1pt solid black";
    let style = |column: usize, above: &str, below: &str| {
        let side = if column < overview.columns_of_words { "left" } else { "right" };
        format!("text-align:{side};padding:2pt 6pt;border:none;border-top:{above};border-bottom:{below}")
    };
    html! {
        table style="border-collapse:collapse;font-family:'Times New Roman',serif;font-size:10pt" {
            thead { tr { @for (column, heading) in overview.headings.iter().enumerate() { th style=(style(column, RULE, RULE)) { (heading) } } } }
            @for (nth, row) in overview.rows.iter().enumerate() {
                @let below = if nth + 1 == overview.rows.len() { RULE } else { "none" };
                tr { @match row {
                    Line::Heading(heading) => td colspan=(overview.headings.len()) style=(style(0, "none", below)) { i { (heading) } },
                    Line::Cells(cells) => @for (column, cell) in cells.iter().enumerate() {
                        td style=(style(column, "none", below)) { (cell.text) (cell.aside) }
                    },
                } }
            }
        }
    }
}
