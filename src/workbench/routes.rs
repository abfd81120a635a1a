//! From each route to the code that answers it.

use axum::response::Response;
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::answers::{Trust, answer, file, not_found};
use super::folder::Folder;
use super::playing::Table;
use super::simulating::Runner;
use super::{documents, rules, runs};
use crate::error::Error;

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/workbench/web");

pub struct Desk {
    folder: Folder,
    table: Table,
    runner: Runner,
}

fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(body)
        .map_err(|why| Error::new(format!("the request makes no sense: {why}"), "reload the page"))
}

fn unknown(route: &str) -> Error {
    Error::new(format!("the workbench has no `{route}`"), "reload the page")
}

impl Desk {
    pub fn new(folder: Folder) -> Self {
        Self { folder, table: Table::default(), runner: Runner::default() }
    }

    pub fn get(&self, route: &str) -> Response {
        let name = if route.is_empty() { "index.html" } else { route };
        let found = match route.split_once('/') {
            Some(("files", path)) => runs::file(path).map(|bytes| file(path, bytes, Trust::Stored)),
            Some(("replay", which)) => runs::replay(which).map(|page| file("replay.html", page, Trust::Replay)),
            _ => WEB.get_file(name).map(|found| file(name, found.contents(), Trust::App)).ok_or_else(|| unknown(route)),
        };
        found.unwrap_or_else(|why| not_found(&why))
    }

    pub fn post(&self, route: &str, body: &[u8]) -> Response {
        answer(self.obey(route, body))
    }

    fn obey(&self, route: &str, body: &[u8]) -> Result<Value, Error> {
        match route {
            "folder" => Ok(self.folder.contents()),
            "document/new" => documents::new(parsed(body)?),
            "document/open" => documents::open(parsed(body)?),
            "document/keep" => documents::keep(&parsed(body)?),
            "document/discard" => documents::discard(&parsed(body)?),
            "document/save" => documents::save(parsed(body)?),
            "rules/check" => Ok(rules::check(&parsed(body)?)),
            "rules/trial" => Ok(rules::trial(&parsed(body)?)),
            "game/start" => self.table.start(parsed(body)?),
            "game/open" => Table::open(&parsed(body)?),
            "game/act" => self.table.act(&parsed(body)?),
            "game/cancel" => Ok(self.table.cancel()),
            "run/show" => Runner::show(&parsed(body)?),
            "run/start" => self.runner.start(&parsed(body)?),
            "run/status" => Ok(self.runner.status()),
            "run/cancel" => Ok(self.runner.cancel()),
            "runs" => Ok(runs::list()),
            _ => Err(unknown(route)),
        }
    }
}
