//! `games.csv` and the files that it continues in.

use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};

use csv::StringRecord;

use crate::error::{At, Error};
use crate::report::csv::{Style, cause};

/// A sheet holds little more.
const ROWS_IN_A_FILE: u64 = 1_000_000;

fn file_name(index: u64) -> String {
    if index == 0 { "games.csv".into() } else { format!("games-{}.csv", index + 1) }
}

pub fn file_names(rows: u64) -> impl Iterator<Item = String> {
    (0..rows.div_ceil(ROWS_IN_A_FILE)).map(file_name)
}

pub fn is_games_file(name: &str) -> bool {
    name.starts_with("games") && Path::new(name).extension().is_some_and(|ending| ending == "csv")
}

pub struct GamesLog {
    folder: PathBuf,
    style: Style,
    header: Vec<String>,
    rows: u64,
    open: Option<(csv::Writer<File>, PathBuf)>,
}

impl GamesLog {
    pub fn new(folder: &Path, style: Style, header: Vec<String>) -> Self {
        Self { folder: folder.into(), style, header, rows: 0, open: None }
    }

    /// Goes back to a checkpoint, at which there were `rows` rows and the last file had `bytes` bytes.
    pub fn rewind(&mut self, rows: u64, bytes: u64) -> Result<(), Error> {
        let files = rows.div_ceil(ROWS_IN_A_FILE);
        for later in (files..).map(|index| self.folder.join(file_name(index))).take_while(|path| path.exists()) {
            std::fs::remove_file(&later).writing(&later)?;
        }
        let path = self.folder.join(file_name(files.saturating_sub(1)));
        let mut file = File::options().write(true).open(&path).writing(&path)?;
        if file.metadata().reading(&path)?.len() < bytes {
            return Err(Error::new(
                format!("`{}` has lost some of its rows", path.display()),
                "start again with --force in place of --resume",
            ));
        }
        file.set_len(bytes).and_then(|()| file.seek(SeekFrom::End(0))).writing(&path)?;
        (self.rows, self.open) = (rows, Some((self.style.resume(file), path)));
        Ok(())
    }

    pub fn add(&mut self, row: &StringRecord) -> Result<(), Error> {
        if self.rows.is_multiple_of(ROWS_IN_A_FILE) {
            self.flush()?;
            let path = self.folder.join(file_name(self.rows / ROWS_IN_A_FILE));
            self.open =
                Some((File::create(&path).and_then(|file| self.style.begin(file, &self.header)).writing(&path)?, path));
        }
        self.rows += 1;
        self.open.as_mut().map_or(Ok(()), |(writer, path)| {
            writer.write_byte_record(row.as_byte_record()).map_err(cause).writing(path)
        })
    }

    /// Adds the rows of another folder's files.
    pub fn add_from(&mut self, folder: &Path, rows: u64) -> Result<(), Error> {
        let mut row = StringRecord::new();
        for path in file_names(rows).map(|name| folder.join(name)) {
            let mut reader = self.style.reader(File::open(&path).reading(&path)?);
            while reader.read_record(&mut row).reading(&path)? {
                self.add(&row)?;
            }
        }
        Ok(())
    }

    /// Returns the length of the last file.
    pub fn flush(&mut self) -> Result<u64, Error> {
        self.open.as_mut().map_or(Ok(0), |(writer, path)| {
            writer.flush().and_then(|()| writer.get_ref().metadata()).map(|file| file.len()).writing(path)
        })
    }
}
