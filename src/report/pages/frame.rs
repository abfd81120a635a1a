//! What every page is set in.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Every page has this near its top, which is how it is told from a file of the user's.
pub const SIGNATURE: &str = r#"<meta name="generator" content="liubo">"#;

pub fn page(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (PreEscaped(SIGNATURE))
                meta name="viewport" content="width=device-width, initial-scale=1";
                // An empty icon, or a browser would ask for one.
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

pub fn figure(title: &str, picture: &Markup, caption: &str) -> Markup {
    html! {
        figure {
            h3 { (title) }
            div.wide { (picture) }
            figcaption { (caption) }
        }
    }
}
