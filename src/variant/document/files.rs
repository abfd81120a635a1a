//! Opening a variant's files: the one named, those it extends, and the tables they read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::answered::{Overruled, Stakes};
use super::merge::{self, Attribution};
use super::node::{Node, Table, Value};
use super::sheet::{self, Subject};
use super::{parse, readings};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity, nearest, quoted_list};
use crate::variant::source::{self, Source, Span, Unreadable};
use crate::variant::{limits, shipped};

/// The newest format that this release reads. A file that states none is format 1.
pub const FORMAT: i64 = 1;

/// Follows the name of a shipped file in messages.
pub const BUILT_IN: &str = " (built in)";

/// Keys that describe one file, and so are not inherited.
const OWN_KEYS: [&str; 5] = ["name", "description", "evidence", "source", "note"];

pub struct Opened {
    pub source: Arc<Source>,
    /// Where its relative paths lead. A shipped file has only the shipped data to read.
    folder: Option<PathBuf>,
    /// Tells whether two names are one file.
    identity: String,
    pub stem: String,
}

impl Opened {
    pub fn from_text(name: &str, text: String) -> Self {
        Self {
            source: Arc::new(Source { name: name.into(), text }),
            folder: None,
            identity: name.into(),
            stem: name.into(),
        }
    }
}

pub struct Loader<'a> {
    faults: &'a Faults,
    files_opened: usize,
    /// The files being read, from the one named to the one that it finally extends.
    chain: Vec<String>,
    /// The options of inherited readings that some file has made impossible.
    pub overruled: Vec<Overruled>,
}

impl<'a> Loader<'a> {
    pub fn new(faults: &'a Faults) -> Self {
        Self { faults, files_opened: 0, chain: Vec::new(), overruled: Vec::new() }
    }

    /// Opens a shipped variant by its name, or a file by its path from `folder`.
    pub fn open_variant(&mut self, name: &str, folder: Option<&Path>, asked_at: Option<&Span>) -> Option<Opened> {
        if let Some((name, bytes)) = shipped::variant(name) {
            let text = self.accept(source::decode(bytes), name, asked_at)?;
            return Some(Opened { stem: name.into(), ..Opened::from_text(&format!("{name}.toml{BUILT_IN}"), text) });
        }
        let tidy = name.trim().replace('\\', "/");
        let spellings = [name.to_string(), tidy.clone(), format!("{tidy}.toml")];
        let path = folder
            .and_then(|folder| spellings.iter().map(|spelling| folder.join(spelling)).find(|path| path.is_file()));
        if let Some(path) = path {
            return self.open_path(&path, asked_at);
        }
        let names = shipped::names();
        let mend = match nearest(name.trim_end_matches(".toml"), names.iter().copied()) {
            _ if folder.is_some_and(|folder| folder.join(format!("{name}.txt")).is_file()) => {
                format!("your editor saved it as `{name}.txt`: rename that file")
            }
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("give the path of a .toml file, or one of {}", quoted_list(&names)),
        };
        self.faults.push(Diagnostic::new(
            Severity::Fault,
            asked_at,
            format!("there is no variant or file called `{name}`"),
            mend,
        ));
        None
    }

    fn open_path(&mut self, path: &Path, asked_at: Option<&Span>) -> Option<Opened> {
        let name = path.display().to_string();
        let text = self.accept(source::read_file(path), &name, asked_at)?;
        Some(Opened {
            folder: path.parent().map(Path::to_path_buf),
            identity: path.canonicalize().map_or_else(|_| name.clone(), |full| full.display().to_string()),
            stem: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            ..Opened::from_text(&name, text)
        })
    }

    fn accept(&mut self, text: Result<String, Unreadable>, name: &str, asked_at: Option<&Span>) -> Option<String> {
        self.files_opened += 1;
        let too_many = || Unreadable {
            problem: format!("is one file more than the limit of {}", limits::FILES),
            mend: "put some of the files together",
        };
        let text = if self.files_opened > limits::FILES { Err(too_many()) } else { text };
        let refuse = |why: Unreadable| {
            self.faults.push(Diagnostic::new(Severity::Fault, asked_at, format!("`{name}` {}", why.problem), why.mend))
        };
        text.map_err(refuse).ok()
    }

    /// The file laid over everything that it extends.
    pub fn load(&mut self, file: &Opened) -> Option<Table> {
        let mut own = parse::parse(&file.source, self.faults)?;
        if let Some(format) = own.take("format").filter(|format| !matches!(format.node.value, Value::Whole(FORMAT))) {
            let mend =
                format!("write format = {FORMAT}; if a newer release of liubo wrote the file, install that release");
            return self.faults.fail(&format.node.span, format!("this release reads only format {FORMAT}"), mend);
        }
        let before = self.faults.count();
        self.read_tables(&mut own, file.folder.as_deref());
        for changes in readings::changes_mut(&mut own) {
            merge::expand_dotted_keys(changes);
            self.read_tables(changes, file.folder.as_deref());
        }
        if self.faults.count() > before {
            return None;
        }
        let removals = own.take("remove");
        let mut whole = match own.take("extends") {
            Some(parent) => self.load_parent(&parent.node, file)?,
            None => Table::default(),
        };
        for key in OWN_KEYS {
            whole.take(key);
        }
        let stakes = Stakes::new(&whole, &whole);
        for removal in removals.iter().flat_map(|removals| removals.node.items()) {
            if let Some(path) = merge::remove(&mut whole, removal, &Attribution::default(), self.faults) {
                readings::forget(&mut whole, &path);
            }
        }
        merge::overlay(&mut whole, own, &Attribution::default());
        self.overruled.extend(stakes.overruled_by_file(&whole));
        Some(whole)
    }

    fn load_parent(&mut self, parent: &Node, child: &Opened) -> Option<Table> {
        let Some(name) = parent.as_text() else {
            return self.faults.fail(
                &parent.span,
                "`extends` takes one name",
                "write the name of a shipped variant, or a path, in quotes",
            );
        };
        self.chain.push(child.identity.clone());
        let opened = self.open_variant(name, child.folder.as_deref(), Some(&parent.span))?;
        if self.chain.contains(&opened.identity) {
            let problem = format!("`extends` goes round in a loop: `{}` leads back to this file", opened.source.name);
            return self.faults.fail(
                &parent.span,
                problem,
                "make one of the files extend a shipped variant, or nothing",
            );
        }
        if self.chain.len() > limits::EXTENDS_LEVELS {
            let problem = format!("`extends` goes deeper than the limit of {} levels", limits::EXTENDS_LEVELS);
            return self.faults.fail(
                &parent.span,
                problem,
                "put some of the files together: `liubo new FILE --from VARIANT --full` does that",
            );
        }
        self.load(&opened)
    }

    /// Replaces each reference to a board, dice or score file by what the file holds.
    pub fn read_tables(&mut self, root: &mut Table, folder: Option<&Path>) {
        let sections: [(&str, &[(&str, Subject)]); 2] = [
            ("board", &[("points", Subject::Points)]),
            ("throw", &[("faces", Subject::Faces), ("scores", Subject::Scores)]),
        ];
        for (section, sheets) in sections {
            let Some(table) = root.table_mut(section) else { continue };
            self.read_sheets(table, sheets, folder);
            let Some(file) = table.take("file") else { continue };
            let Some(opened) = self.open_data(&file.node, folder) else { continue };
            if is_sheet(&file.node) {
                let mend = format!("for a CSV table, write {} = {}", sheets[0].0, file.node.span.text());
                self.faults.fault(&file.key_span, "`file` reads a TOML file", mend);
            } else if let Some(mut included) = parse::parse(&opened.source, self.faults) {
                self.read_sheets(&mut included, sheets, opened.folder.as_deref());
                merge::overlay(&mut included, std::mem::take(table), &Attribution::default());
                // The file stands for the whole board or the whole die, so nothing inherited is mixed into it.
                included.is_whole = true;
                *table = included;
            }
        }
    }

    fn read_sheets(&mut self, table: &mut Table, sheets: &[(&str, Subject)], folder: Option<&Path>) {
        for &(key, subject) in sheets {
            let Some(path) = table.get(key).filter(|node| is_sheet(node)).cloned() else { continue };
            table.take(key);
            let entries =
                self.open_data(&path, folder).and_then(|opened| sheet::read(&opened.source, subject, self.faults));
            for mut entry in entries.into_iter().flatten() {
                if let Some(written) = table.take(&entry.key) {
                    merge::overlay_node(&mut entry.node, written.node, &Attribution::default());
                }
                table.insert(entry);
            }
        }
    }

    /// A file beside the variant, or else one of the shipped data files.
    fn open_data(&mut self, node: &Node, folder: Option<&Path>) -> Option<Opened> {
        let Some(name) = node.as_text().map(|name| name.trim().replace('\\', "/")) else {
            return self.faults.fail(&node.span, "this should be the path of a file", "put the path in quotes");
        };
        if let Some(path) = folder.map(|folder| folder.join(&name)).filter(|path| path.is_file()) {
            return self.open_path(&path, Some(&node.span));
        }
        if let Some(bytes) = shipped::data(&name) {
            let text = self.accept(source::decode(bytes), &name, Some(&node.span))?;
            return Some(Opened::from_text(&format!("{name}{BUILT_IN}"), text));
        }
        let paths = shipped::data_paths();
        let mend = match nearest(&name, paths.iter().map(String::as_str)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "put the file in the same folder as the variant, or give its path from there".into(),
        };
        self.faults.fail(&node.span, format!("there is no file `{name}`"), mend)
    }
}

fn is_sheet(node: &Node) -> bool {
    let path = node.as_text().unwrap_or_default().trim().to_lowercase();
    [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"].iter().any(|ending| path.ends_with(ending))
}
