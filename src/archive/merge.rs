//! Joins the shards of a run or study.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::earlier::Earlier;
use super::manifest::{Manifest, VERSION};
use super::publishing::{Destination, Replace};
use super::recording::{Published, Recording};
use super::stored::Stored;
use crate::error::Error;
use crate::study::{Kind, Schedule, prepare};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::watch::Watch;

pub enum Merged {
    Now(Box<Published>),
    /// `--resume` found the whole run there.
    Already,
    Stopped,
}

pub fn merge(
    folders: &[PathBuf],
    out: &Path,
    replace: Replace,
    watch: Watch<'_>,
    warnings: &Faults,
) -> Result<Merged, Error> {
    let no_shards =
        || Error::new("there are no shards to merge", "give the folders that were written with --shard I/N");
    let shards: Vec<Stored> = folders.iter().map(|folder| Stored::open(folder, warnings)).collect::<Result<_, _>>()?;
    let in_order = check(&shards)?;
    let first = in_order.first().ok_or_else(no_shards)?;
    if let Some(shard) = shards
        .iter()
        .find(|shard| out.canonicalize().is_ok_and(|out| shard.folder.canonicalize().is_ok_and(|folder| folder == out)))
    {
        return Err(Error::new(
            format!("`{}` is one of the shards", shard.folder.display()),
            "give --out a folder of its own",
        ));
    }
    warn_of_other_looks(first, &in_order, warnings);
    let study = first.study()?;
    let plan = Manifest::plan(
        &study,
        Schedule { shard: None, ..first.manifest.schedule() },
        first.manifest.options,
        first.manifest.arguments.clone(),
    );
    // The games are those of the release that played them, whichever release joins them.
    let plan = Manifest {
        program_version: first.manifest.program_version.clone(),
        corrections: first.manifest.corrections.clone(),
        merged_by: (first.manifest.program_version != VERSION).then(|| VERSION.into()),
        ..plan
    };
    let destination = Destination::prepare(out, replace, warnings)?;
    if matches!(Earlier::survey(&plan, &destination)?, Earlier::Complete) {
        return Ok(Merged::Already);
    }
    // The report of a profile asks its judge.
    if (study.kind == Kind::Solve || study.is_profiled())
        && prepare(&study.cases, study.kind, plan.options.memory, watch)?.is_none()
    {
        return Ok(Merged::Stopped);
    }
    let mut recording = Recording::new(study, plan, destination);
    // The shards hold every game, so a merge that was cut short just starts again.
    recording.go_on_from(Earlier::Nothing)?;
    in_order.into_iter().try_for_each(|shard| recording.add_stored(shard))?;
    let published = recording.finish()?.ok_or_else(no_shards)?;
    Ok(Merged::Now(Box::new(published)))
}

/// Options that change no game may differ between shards. The first shard's are followed.
fn warn_of_other_looks(first: &Stored, shards: &[&Stored], warnings: &Faults) {
    let followed = first.manifest.options;
    let with_other_looks = shards.iter().find_map(|shard| {
        let differing = followed.looks_that_differ(shard.manifest.options);
        (!differing.is_empty()).then_some((shard, differing))
    });
    let Some((shard, differing)) = with_other_looks else { return };
    let (first, other) = (first.folder.display(), shard.folder.display());
    let problem =
        format!("`{first}` and `{other}` differ in {}, and the merge follows `{first}`", differing.join(", "));
    let mend = "no game is changed by that. To have other options, run shard 1 again with them";
    warnings.push(Diagnostic::new(Severity::Warning, None, problem, mend));
}

/// Returns the shards in order, if they are all the parts of one run.
fn check(shards: &[Stored]) -> Result<Vec<&Stored>, Error> {
    let mut by_index: BTreeMap<u64, &Stored> = BTreeMap::new();
    let mut count = None;
    for stored in shards {
        let (name, first) = (stored.folder.display(), &shards[0]);
        let Some(shard) = stored.manifest.shard else {
            return Err(Error::new(
                format!("`{name}` is a whole run, not a shard"),
                "give only folders that were written with --shard I/N",
            ));
        };
        let counts_differ = (*count.get_or_insert(shard.count) != shard.count)
            .then(|| "they are parts of different numbers of shards".into());
        if let Some(how) = first.manifest.mismatch(&stored.manifest).or(counts_differ) {
            return Err(Error::new(
                format!("`{}` and `{name}` are from different runs: {how}", first.folder.display()),
                "run every shard with the same release and the same command, changing only --shard and --out",
            ));
        }
        if let Some(twin) = by_index.insert(shard.index, stored) {
            return Err(Error::new(
                format!("shard {} is given twice: `{}` and `{name}`", shard.index, twin.folder.display()),
                "leave one of them out",
            ));
        }
        if !stored.manifest.is_complete() {
            return Err(Error::new(
                format!("shard {}, `{name}`, was interrupted", shard.index),
                "finish it by repeating its command with --resume",
            ));
        }
    }
    let count = count.unwrap_or(0);
    let missing: Vec<String> =
        (1..=count).filter(|index| !by_index.contains_key(index)).take(20).map(|index| index.to_string()).collect();
    match missing.as_slice() {
        [] => Ok(by_index.into_values().collect()),
        [one] => Err(Error::new(
            format!("shard {one} of {count} is missing"),
            format!("run it with --shard {one}/{count}, and give its folder too"),
        )),
        _ => {
            let more = if (missing.len() + by_index.len()) as u64 == count { "" } else { " and more" };
            Err(Error::new(
                format!("of the {count} shards, these are missing: {}{more}", missing.join(", ")),
                "run them, and give their folders too",
            ))
        }
    }
}
