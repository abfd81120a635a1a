//! Web pages. Each is one file that loads nothing.

mod leaflet;
mod replay;
mod report;

use std::io::Read;
use std::path::Path;

pub use leaflet::leaflet;
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use replay::replay;
pub use report::report;

use super::folder::write_whole;
use crate::error::Error;

/// Every page has this near its top, which is how `save` knows one of its own.
const SIGNATURE: &str = r#"<meta name="generator" content="liubo">"#;

fn page(title: &str, body: &Markup) -> String {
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

fn figure(title: &str, picture: &Markup, caption: &str) -> Markup {
    html! {
        figure {
            h3 { (title) }
            div.wide { (picture) }
            figcaption { (caption) }
        }
    }
}

/// Replaces an earlier page, but no other file.
pub fn save(path: &Path, page: &str) -> Result<(), Error> {
    let mut top = Vec::new();
    let is_there =
        std::fs::File::open(path).and_then(|file| file.take(200).read_to_end(&mut top)).is_ok_and(|length| length > 0);
    if is_there && !String::from_utf8_lossy(&top).contains(SIGNATURE) {
        return Err(Error::new(
            format!("`{}` already exists, and is not a page that liubo wrote", path.display()),
            "give --html another name",
        ));
    }
    write_whole(path, page.as_bytes())
}
