//! Writes every file of a run folder but the list of games.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use super::hash::{sha256, sha256_of_file};
use super::manifest::{self, CaseEntry, Manifest};
use super::reports::{CITATION, PAGE, Reports, WORKBOOK};
use super::{fail_point, games_log, report_hashes};
use crate::error::{At, Error};
use crate::report::csv::{Style, cause};
use crate::report::pages::ARTICLE;
use crate::report::tables::Table;
use crate::study::Results;
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};

/// The exact sums, which `merge` and `--resume` need. A complete run does not keep them.
pub const TALLIES: &str = "tallies.json";

/// The files that a run will have, however its games go.
pub fn certain_files(plan: &Manifest) -> Vec<String> {
    let mut names: Vec<String> =
        Table::of(plan.command, plan.options.traffic).into_iter().map(Table::file_name).collect();
    names.extend(games_log::file_names(plan.options.per_game.into()));
    names.extend(plan.variants.keys().cloned());
    names.extend(plan.cases.iter().flat_map(CaseEntry::weights).flatten().map(String::from));
    names.extend(plan.shard.map(|_| TALLIES.into()));
    names.extend([PAGE, WORKBOOK, ARTICLE, CITATION, report_hashes::FILE, manifest::FILE].map(String::from));
    names
}

/// `plan` is the run's manifest as it was before any game was played.
pub fn write_all(results: &Results, plan: Manifest, folder: &Path, warnings: &Faults) -> Result<Manifest, Error> {
    let games = results.tallies[0].games;
    let mut manifest = Manifest { games, digest: manifest::digest(&results.tallies), ..plan };
    let mut written = std::collections::HashSet::new();
    for (entry, case) in manifest.cases.iter().zip(results.cases()).filter(|(entry, _)| written.insert(&entry.file)) {
        write(folder, &entry.file, case.variant.resolved.as_bytes())?;
    }
    if let Some(tests) = &results.study.tests {
        write(folder, manifest::CLAIMS, tests.claims.text.as_bytes())?;
    }
    manifest.weights = write_weights(results, &manifest, folder)?;
    let (tables, reports) =
        rayon::join(|| write_tables(results, &manifest, folder), || Reports::of(results, &manifest));
    for name in tables? {
        let path = folder.join(&name);
        manifest.tables.insert(name, sha256_of_file(&path).reading(&path)?);
    }
    fail_point::step();
    for (name, bytes) in reports.files {
        write(folder, &name, &bytes)?;
        manifest.reports.insert(name.clone(), sha256(&bytes));
        manifest.other_files.push(name);
    }
    write(folder, report_hashes::FILE, report_hashes::to_text(&manifest.reports).as_bytes())?;
    manifest.other_files.push(report_hashes::FILE.into());
    reports.warnings.into_iter().for_each(|warning| warnings.push(warning));
    uncounted_options(results).into_iter().for_each(|warning| warnings.push(warning));
    write(folder, manifest::FILE, manifest.to_toml()?.as_bytes())?;
    Ok(manifest)
}

/// Returns each file's hash.
fn write_weights(results: &Results, manifest: &Manifest, folder: &Path) -> Result<BTreeMap<String, String>, Error> {
    let mut hashes = BTreeMap::new();
    for (entry, case) in manifest.cases.iter().zip(results.cases()) {
        for (name, learner) in entry.weights().into_iter().zip(case.case().learners()) {
            let network = learner.and_then(|learner| case.setup.knowledge.network(&learner));
            if let Some((name, network)) = name.filter(|name| !hashes.contains_key(*name)).zip(network) {
                let bytes = network.to_bytes();
                write(folder, name, &bytes)?;
                hashes.insert(name.into(), sha256(&bytes));
            }
        }
    }
    Ok(hashes)
}

fn uncounted_options(results: &Results) -> Option<Diagnostic> {
    let is_uncounted = results.cases().flat_map(|case| case.options()).any(|(_, seen)| seen.is_none());
    is_uncounted.then(|| {
        Diagnostic::new(
            Severity::Warning,
            None,
            "options.csv has empty cells, since the release that played these games did not count optional rules",
            "if you need those figures, play the games again with the command at the end of report.html",
        )
    })
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), Error> {
    let path = folder.join(name);
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes)).writing(&path)
}

/// Returns the names of the files that `run.toml` keeps a hash of.
fn write_tables(results: &Results, manifest: &Manifest, folder: &Path) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for table in Table::of(results.study.kind, results.study.counts_traffic()) {
        let path = folder.join(table.file_name());
        write_table(results, table, manifest.options.csv, &path).writing(&path)?;
        names.push(table.file_name());
    }
    if manifest.options.per_game {
        names.extend(games_log::file_names(manifest.games * manifest.cases.len() as u64));
    }
    if manifest.shard.is_some() || !manifest.is_complete() {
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
