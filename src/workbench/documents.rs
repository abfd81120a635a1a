//! The variant that is being edited. Until it is saved, every edit is kept in a draft of its own.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::folder::{DRAFTS, inside, toml_inside};
use crate::archive::{save_document, sha256, write_whole};
use crate::error::{At, Error};
use crate::variant::diagnostic::Faults;
use crate::variant::source::{self, Layout};
use crate::variant::{limits, starter};

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub name: String,
    pub text: String,
    /// The hash of the file that the text was made from. `None` if it has never been saved.
    pub base: Option<String>,
}

#[derive(Deserialize)]
pub struct Named {
    pub name: String,
}

#[derive(Deserialize)]
pub struct Start {
    /// With none, it is a small complete game.
    from: Option<String>,
    full: bool,
}

#[derive(Deserialize)]
pub struct Saving {
    document: Document,
    name: String,
}

fn draft_of(name: &str) -> Result<PathBuf, Error> {
    toml_inside(name)?;
    inside(&format!("{DRAFTS}/{}.json", &sha256(name.as_bytes())[..16])).map(PathBuf::from)
}

pub fn new(Start { from, full }: Start) -> Result<Value, Error> {
    let stem =
        from.as_deref().and_then(|from| Path::new(from).file_stem()).map_or("game".into(), |it| it.to_string_lossy());
    let name = |nth: u32| if nth == 1 { format!("my-{stem}.toml") } else { format!("my-{stem}-{nth}.toml") };
    let is_free =
        |name: &String| Path::new(name).symlink_metadata().is_err() && !draft_of(name).is_ok_and(|it| it.exists());
    let name = (1..).map(name).find(is_free).unwrap_or_default();
    let text = match &from {
        Some(from) => starter::text(from, Path::new(&name), full)?,
        None => starter::from_scratch(Path::new(&name)),
    };
    Ok(json!({ "document": Document { name, text: text.clone(), base: None }, "unedited": text }))
}

fn on_disk(name: &str) -> Result<Document, Error> {
    let refusal = |why: source::Unreadable| Error::new(format!("`{name}` {}", why.problem), why.mend);
    let bytes = source::read_file(toml_inside(name)?, limits::FILE_BYTES).map_err(refusal)?;
    let text = source::decode_or_guess(&bytes, "")
        .map_err(refusal)?
        .into_source(name, Layout::Text, &Faults::default())
        .text
        .clone();
    Ok(Document { name: name.into(), text, base: Some(sha256(&bytes)) })
}

/// Its draft if it has one, with the text that the file has now.
pub fn open(Named { name }: Named) -> Result<Value, Error> {
    let draft = std::fs::read(draft_of(&name)?).ok().and_then(|bytes| serde_json::from_slice::<Document>(&bytes).ok());
    let saved = on_disk(&name);
    let (unedited, base) = saved.as_ref().map(|it| (it.text.clone(), it.base.clone())).ok().unzip();
    let document = draft.map_or(saved, Ok)?;
    Ok(
        json!({ "hasChangedOnDisk": base.is_some_and(|base| base != document.base), "document": document, "unedited": unedited }),
    )
}

pub fn keep(document: &Document) -> Result<Value, Error> {
    let path = draft_of(&document.name)?;
    std::fs::create_dir_all(DRAFTS).writing(DRAFTS.as_ref())?;
    write_whole(&path, &serde_json::to_vec(document).writing(&path)?).map(|()| json!({}))
}

pub fn discard(Named { name }: &Named) -> Result<Value, Error> {
    let path = draft_of(name)?;
    if path.exists() {
        std::fs::remove_file(&path).writing(&path)?;
    }
    // This fails while there are other drafts.
    let _ = std::fs::remove_dir(DRAFTS);
    Ok(json!({}))
}

pub fn save(Saving { document, name }: Saving) -> Result<Value, Error> {
    let is_renamed = name != document.name;
    if is_renamed && draft_of(&name)?.exists() {
        return Err(Error::new(format!("`{name}` has edits that are not saved"), "choose another name"));
    }
    let base = save_document(toml_inside(&name)?, &document.text, document.base.as_deref().filter(|_| !is_renamed))?;
    discard(&Named { name: document.name })?;
    Ok(json!({ "base": base }))
}
