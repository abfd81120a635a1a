//! `new`.

use std::path::PathBuf;

use super::console;
use super::status::Status;
use crate::archive::{as_word, for_this_system, write_whole};
use crate::error::{At, Error};
use crate::variant::starter;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write, such as my-idea.toml
    file: PathBuf,
    /// The variant to build on: a built-in one, or a file. Without it, the file is a small complete game
    #[arg(long, value_name = "VARIANT")]
    from: Option<String>,
    /// Write out the whole variant, instead of extending it
    #[arg(long, requires = "from")]
    full: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let file = if arguments.file.extension().is_some() {
        arguments.file.clone()
    } else {
        arguments.file.with_extension("toml")
    };
    if file.exists() {
        return Err(Error::new(
            format!("`{}` already exists", file.display()),
            "choose another name, or move that file first",
        ));
    }
    let text = match &arguments.from {
        Some(from) => starter::text(from, &file, arguments.full)?,
        None => starter::from_scratch(&file),
    };
    file.parent().map_or(Ok(()), std::fs::create_dir_all).writing(&file)?;
    write_whole(&file, text.as_bytes())?;
    let name = file.display().to_string();
    let check = for_this_system(&["liubo".into(), "check".into(), as_word(&name)]);
    console::print(&format!("Wrote {name}. Open it in a plain text editor, and then try: {check}"))
}
