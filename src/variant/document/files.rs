//! Opening a variant's files: the one named, those it extends, and the tables they read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::answered::{Overruled, Stakes};
use super::merge::{self, Attribution};
use super::node::{Node, Table};
use super::sheet::{self, Mentions, Subject, TableFile, TablePath};
use super::{parse, readings};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::shipped::BUILT_IN;
use crate::variant::source::{self, Layout, Source, Span, Unreadable};
use crate::variant::suggestion::{nearest, quoted_list};
use crate::variant::{limits, shipped};

/// The newest format that this release reads. A file that states none is format 1.
pub const FORMAT: i64 = 1;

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
        Self { source: Source::new(name, text, Layout::Text), folder: None, identity: name.into(), stem: name.into() }
    }

    /// With the text that the file at this path has, or is about to have.
    pub fn at(path: &Path, source: Arc<Source>) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { source, folder: path.parent().map(Path::to_path_buf), identity: identity(path), stem }
    }
}

/// The file that a variant's name could mean.
pub fn file_called(name: &str, folder: &Path) -> Option<PathBuf> {
    let tidy = name.trim().replace('\\', "/");
    let spellings = [name.to_string(), tidy.clone(), format!("{tidy}.toml")];
    spellings.iter().map(|spelling| folder.join(spelling)).find(|path| path.is_file())
}

fn identity(path: &Path) -> String {
    path.canonicalize().as_deref().unwrap_or(path).display().to_string()
}

/// Where a board, a die or a table was found.
enum DataFile {
    Saved(PathBuf),
    Shipped { name: String, bytes: &'static [u8] },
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
        let path = folder.and_then(|folder| file_called(name, folder));
        // A file may extend the built-in variant whose name it has.
        let is_usable = path.as_deref().is_some_and(|path| !self.chain.contains(&identity(path)));
        if let Some((name, bytes)) = shipped::variant_unless_shadowed(name, is_usable) {
            let text = self.accept(source::decode(bytes), name, asked_at)?;
            return Some(Opened { stem: name.into(), ..Opened::from_text(&format!("{name}.toml{BUILT_IN}"), text) });
        }
        if let Some(path) = path {
            return self.open_path(&path, asked_at);
        }
        if asked_at.is_some_and(|path| self.refuse_backslashes(path)) {
            return None;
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
        let bytes = source::read_file(path, limits::FILE_BYTES);
        let known_text = asked_at.map_or("", |span| &span.source.text);
        let decoded =
            self.accept(bytes.and_then(|bytes| source::decode_or_guess(&bytes, known_text)), &name, asked_at)?;
        Some(Opened::at(path, decoded.into_source(&name, Layout::Text, self.faults)))
    }

    fn accept<T>(&mut self, content: Result<T, Unreadable>, name: &str, asked_at: Option<&Span>) -> Option<T> {
        self.files_opened += 1;
        let too_many = || Unreadable {
            problem: format!("is one file more than the limit of {}", limits::FILES),
            mend: "put some of the files together",
        };
        let content = if self.files_opened > limits::FILES { Err(too_many()) } else { content };
        content.map_err(|why| why.report(name, asked_at, self.faults)).ok()
    }

    /// TOML reads the `\n` of `"data\new.csv"` as a line break, so the file is not found.
    fn refuse_backslashes(&self, path: &Span) -> bool {
        parse::backslash_slip(path).map(|(problem, mend)| self.faults.fault(path, problem, mend)).is_some()
    }

    /// The file laid over everything that it extends.
    pub fn load(&mut self, file: &Opened) -> Option<Table> {
        let mut own = parse::parse(&file.source, self.faults)?;
        if let Some(format) = own.take("format").filter(|format| format.node.as_whole() != Some(FORMAT)) {
            let mend =
                format!("write format = {FORMAT}; if a newer release of liubo wrote the file, install that release");
            return self.faults.fail(&format.node.span, format!("this release reads only format {FORMAT}"), mend);
        }
        let before = self.faults.count();
        self.read_tables(&mut own, file.folder.as_deref());
        readings::changes_mut(&mut own, |changes| {
            merge::expand_dotted_keys(changes);
            self.read_tables(changes, file.folder.as_deref());
        });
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
        let sections: [(&str, &[Subject]); 2] =
            [("board", &[Subject::Points]), ("throw", &[Subject::Faces, Subject::Scores])];
        for (section, sheets) in sections {
            let Some(table) = root.table_mut(section) else { continue };
            self.read_sheets(table, sheets, folder);
            let Some(file) = table.take("file") else { continue };
            if file.node.as_text().and_then(TablePath::new).is_some() {
                let mend = format!("for a table, write {} = {}", sheets[0].key(), file.node.span.text());
                self.faults.fault(&file.key_span, "`file` reads a TOML file", mend);
                continue;
            }
            let Some(opened) = self.open_data(&file.node, folder) else { continue };
            if let Some(mut included) = parse::parse(&opened.source, self.faults) {
                self.read_sheets(&mut included, sheets, opened.folder.as_deref());
                merge::overlay(&mut included, std::mem::take(table), &Attribution::default());
                // The file stands for the whole board or the whole die, so nothing inherited is mixed into it.
                included.is_whole = true;
                *table = included;
            }
        }
    }

    fn read_sheets(&mut self, table: &mut Table, subjects: &[Subject], folder: Option<&Path>) {
        for &subject in subjects {
            let Some(node) = table.get(subject.key()) else { continue };
            let Some(path) = node.as_text().and_then(TablePath::new) else { continue };
            let asked_at = node.span.clone();
            table.take(subject.key());
            let Some(file) = self.open_table(path, asked_at, folder) else { continue };
            let mentions = Mentions::in_text(&file.asked_at.source.text);
            for mut entry in sheet::read(&file, subject, &mentions, self.faults).into_iter().flatten() {
                if let Some(written) = table.take(&entry.key) {
                    merge::overlay_node(&mut entry.node, written.node, &Attribution::default());
                }
                table.insert(entry);
            }
        }
    }

    fn open_table(&mut self, path: TablePath, asked_at: Span, folder: Option<&Path>) -> Option<TableFile> {
        let (name, bytes) = match self.find_data(&path.file, &asked_at, folder)? {
            DataFile::Saved(file) => (file.display().to_string(), source::read_file(&file, limits::WORKBOOK_BYTES)),
            DataFile::Shipped { name, bytes } => (name, Ok(bytes.to_vec())),
        };
        let bytes = self.accept(bytes, &name, Some(&asked_at))?;
        Some(TableFile { name, bytes, path, asked_at })
    }

    fn open_data(&mut self, node: &Node, folder: Option<&Path>) -> Option<Opened> {
        let Some(path) = node.as_text() else {
            return self.faults.fail(&node.span, "this should be the path of a file", "put the path in quotes");
        };
        match self.find_data(path, &node.span, folder)? {
            DataFile::Saved(path) => self.open_path(&path, Some(&node.span)),
            DataFile::Shipped { name, bytes } => {
                let text = self.accept(source::decode(bytes), &name, Some(&node.span))?;
                Some(Opened::from_text(&name, text))
            }
        }
    }

    /// A file beside the variant, or else one of the shipped data files.
    fn find_data(&self, path: &str, asked_at: &Span, folder: Option<&Path>) -> Option<DataFile> {
        let name = path.trim().replace('\\', "/");
        if let Some(path) = folder.map(|folder| folder.join(&name)).filter(|path| path.is_file()) {
            return Some(DataFile::Saved(path));
        }
        if let Some(bytes) = shipped::data(&name) {
            return Some(DataFile::Shipped { name: format!("{name}{BUILT_IN}"), bytes });
        }
        if self.refuse_backslashes(asked_at) {
            return None;
        }
        let paths = shipped::data_paths();
        let mend = match nearest(&name, paths.iter().map(String::as_str)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "put the file in the same folder as the variant, or give its path from there".into(),
        };
        self.faults.fail(asked_at, format!("there is no file `{name}`"), mend)
    }
}
