//! Writes every file of a run folder but the list of games.

use std::fs::{self, File};
use std::path::Path;

use super::destination::Destination;
use super::games_log;
use super::manifest::{self, Manifest};
use crate::error::{At, Error};
use crate::report::csv::{Style, cause};
use crate::report::tables::Table;
use crate::report::{figures, pages, workbook};
use crate::study::Results;

/// The exact sums, which `merge` and `--resume` need. A complete run does not keep them.
pub const TALLIES: &str = "tallies.json";
pub const PAGE: &str = "report.html";
pub const WORKBOOK: &str = "report.xlsx";

/// `plan` is the run's manifest as it was before any game was played.
pub fn publish(results: &Results, plan: Manifest, destination: Destination) -> Result<Manifest, Error> {
    let games = results.tallies[0].games;
    let mut manifest = Manifest { games, digest: manifest::digest(&results.tallies), ..plan };
    let staging = destination.staging.as_path();
    // An attempt that was cut short may have left files of its own.
    destination
        .clear(|name| name != super::destination::CHECKPOINT && !games_log::is_games_file(name))
        .writing(staging)?;
    let mut written = std::collections::HashSet::new();
    for (entry, case) in manifest.cases.iter().zip(results.cases()).filter(|(entry, _)| written.insert(&entry.file)) {
        write(staging, &entry.file, case.variant.resolved.as_bytes())?;
    }
    let (tables, others) =
        rayon::join(|| write_tables(results, &manifest, staging), || write_reports(results, &manifest, staging));
    manifest.other_files = others?;
    for name in tables? {
        let path = staging.join(&name);
        manifest.tables.insert(name, manifest::sha256_of_file(&path).reading(&path)?);
    }
    write(staging, manifest::FILE, manifest.to_toml()?.as_bytes())?;
    destination.publish(&manifest)?;
    Ok(manifest)
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), Error> {
    let path = folder.join(name);
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes)).writing(&path)
}

/// Returns the names of the files that `run.toml` keeps a hash of.
fn write_tables(results: &Results, manifest: &Manifest, folder: &Path) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for table in Table::of(results.study.kind) {
        let path = folder.join(table.file_name());
        write_table(results, table, manifest.options.csv, &path).writing(&path)?;
        names.push(table.file_name());
    }
    if manifest.options.per_game {
        names.extend(games_log::file_names(manifest.games * manifest.cases.len() as u64));
    }
    if manifest.shard.is_some() || manifest.games < manifest.games_due() {
        write(folder, TALLIES, &serde_json::to_vec(&results.tallies).writing(folder)?)?;
        names.push(TALLIES.into());
    }
    Ok(names)
}

fn write_table(results: &Results, table: Table, style: Style, path: &Path) -> std::io::Result<()> {
    let mut writer = style.begin(File::create(path)?, &table.header(&results.study))?;
    table.rows(results).try_for_each(|row| writer.write_record(style.fields(&row))).map_err(cause)?;
    writer.flush()
}

fn write_reports(results: &Results, manifest: &Manifest, folder: &Path) -> Result<Vec<String>, Error> {
    let (figures, provenance) = (figures::all(results), manifest.provenance());
    let mut files = vec![
        (PAGE.to_string(), pages::report(results, &provenance, &figures).into_bytes()),
        (WORKBOOK.into(), workbook::write(results, &provenance)?),
    ];
    let fonts = manifest.options.png.then(figures::Fonts::load);
    for figure in &figures {
        files.push((format!("figures/{}.svg", figure.file_stem), figure.svg.clone().into_bytes()));
        if let Some(fonts) = &fonts {
            files.push((format!("figures/{}.png", figure.file_stem), fonts.to_png(&figure.svg)?));
        }
    }
    files.into_iter().map(|(name, bytes)| write(folder, &name, &bytes).map(|()| name)).collect()
}
