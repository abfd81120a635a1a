//! An overview, set as a table of a page.

use maud::{Markup, html};

use crate::report::overview::{Line, Overview};

pub fn table(overview: &Overview) -> Markup {
    let is_words = |column: usize| column < overview.columns_of_words;
    html! {
        h3 { (overview.title) }
        p.small.key { (overview.note) }
        div.wide { table {
            thead { tr { @for (column, heading) in overview.headings.iter().enumerate() { th.name[is_words(column)] { (heading) } } } }
            @for row in &overview.rows {
                @match row {
                    Line::Heading(heading) => tr.heading { th.name colspan=(overview.headings.len()) { (heading) } },
                    Line::Cells(cells) => tr {
                        @for (column, cell) in cells.iter().enumerate() {
                            td.name[is_words(column)] { (cell.text) @if !cell.aside.is_empty() { span.small { (cell.aside) } } }
                        }
                    },
                }
            }
        } }
    }
}
