//! Folders that are awkward to write to. A bad one is refused before the games.

use std::fs;

use crate::support::*;

/// So many games would never end.
const ENDLESS: &str = "run race.toml --games 1e12 --force --out";

fn with_a_run() -> Desk {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    desk
}

#[test]
fn a_path_that_cannot_become_a_folder_is_refused() {
    let desk = Desk::new();
    for path in ["new/.", "new/./", "a/b/."] {
        desk.refuses(&format!("{ENDLESS} {path}"), &["after a folder that does not exist"]);
    }
    desk.refuses(&format!("{ENDLESS} out.liubo-unfinished"), &["unfinished run"]);
    desk.refuses(&format!("{ENDLESS} {}", "n".repeat(300)), &["cannot write"]);
    // Windows works out `..` from the text alone.
    let more = if cfg!(windows) { ["con", "NUL"] } else { ["new/..", "new/../other"] };
    more.iter().for_each(|path| desk.refuses(&format!("{ENDLESS} {path}"), &["a new folder"]));
}

#[test]
fn a_file_in_place_of_the_figures_folder_is_refused() {
    let desk = Desk::new();
    desk.write("out/figures", "mine");
    desk.refuses(&format!("{ENDLESS} out"), &["figures", "in the way"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_unless_it_leads_nowhere() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("out", desk.path("link")).unwrap();
    for path in ["link", "link/", "link/inside"] {
        assert_says(&desk.exits(2, &format!("{ENDLESS} {path}")).err, "`link` is a link that leads nowhere");
    }
    fs::create_dir(desk.path("out")).unwrap();
    for seed in [1, 2] {
        desk.ok(&format!("run race.toml --games 20 --seed {seed} --out link --force"));
        assert_says(&desk.ok("reproduce out").out, &format!("seed {seed}"));
    }
    assert!(desk.path("link").is_symlink());
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_folder_is_still_the_same_folder_after_force() {
    use std::os::unix::fs::MetadataExt;
    let desk = with_a_run();
    desk.write("out/drafts/notes.txt", "mine");
    let identities = || {
        let found = ["out", "out/drafts", "out/drafts/notes.txt"].map(|name| fs::metadata(desk.path(name)).unwrap());
        found.map(|file| (file.ino(), file.nlink()))
    };
    let before = identities();
    desk.ok("run race.toml --games 20 --out out --force");
    assert_eq!(identities(), before);
}

#[test]
fn the_current_folder_can_be_written_again_and_again() {
    let desk = Desk::new();
    for seed in [1, 2] {
        desk.ok(&format!("run race.toml --games 20 --seed {seed} --out . --force"));
        assert_says(&desk.ok("reproduce .").out, &format!("seed {seed}"));
    }
    assert_eq!(desk.read("race.toml"), RACE);
}

#[test]
fn a_read_only_file_is_refused() {
    for name in ["report.xlsx", "summary.csv", "run.toml"] {
        let (desk, path) = (with_a_run(), format!("out/{name}"));
        let writable = fs::metadata(desk.path(&path)).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(desk.path(&path), read_only).unwrap();
        desk.refuses(&format!("{ENDLESS} out"), &[name, "is read-only"]);
        fs::set_permissions(desk.path(&path), writable).unwrap();
    }
}

#[test]
fn a_file_that_a_spreadsheet_has_locked_is_refused() {
    let desk = with_a_run();
    for (lock, name) in
        [("~$report.xlsx", "report.xlsx"), (".~lock.report.xlsx#", "report.xlsx"), (".~lock.wins.csv#", "wins.csv")]
    {
        desk.write(&format!("out/{lock}"), "someone");
        desk.refuses(&format!("{ENDLESS} out"), &[&format!("{name}` is open"), "close it", lock]);
        assert_says(&desk.ok(&format!("run race.toml {QUICK} --out out --resume")).out, "already complete");
        fs::remove_file(desk.path("out").join(lock)).unwrap();
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_is_held_open_is_refused() {
    use std::os::windows::fs::OpenOptionsExt;
    let desk = with_a_run();
    // Shared for reading, as by Excel, and then for writing too.
    for sharing in [1, 3] {
        let _held = fs::File::options().read(true).share_mode(sharing).open(desk.path("out/summary.csv")).unwrap();
        desk.refuses(&format!("{ENDLESS} out"), &["summary.csv", "close the program that has it open"]);
    }
    let _held = fs::File::options().read(true).share_mode(0).open(desk.path("out/summary.csv")).unwrap();
    assert_says(&desk.exits(2, "reproduce out").err, "close the program that has it open");
}

#[test]
fn what_a_file_manager_leaves_is_not_something_in_it() {
    let (desk, litter) = (Desk::new(), [".DS_Store", "Thumbs.db", "Desktop.ini", "._notes"]);
    litter.iter().for_each(|name| desk.write(&format!("out/{name}"), "litter"));
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    litter.iter().for_each(|name| assert_eq!(desk.read(&format!("out/{name}")), "litter"));
}
