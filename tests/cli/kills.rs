//! A kill or a failure at each step of putting a run in its folder.

use crate::support::*;

/// Studies play no trial, and have a folder of variants.
const OLD: &str = "sweep race.toml --vary pieces.runner.count=1,2 --players random --seed 8 --games 30";
const NEW: &str = "skill race.toml --players greedy,random --seed 7 --games 40 --per-game --threads 1";
const OWN_FILES: [&str; 3] = ["notes.txt", "figures/mine.svg", "drafts/summary.csv"];
const KILLED: Option<i32> = Some(137);

/// How files get into a folder that exists.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Behind a stand-in, where the system can do that.
    Best,
    /// As on Windows, at a mount point, and in the current folder.
    FileByFile,
}

impl Way {
    fn mishaps(self) -> &'static str {
        if self == Self::FileByFile { "stand-in" } else { "" }
    }

    fn is_one_step(self) -> bool {
        self == Self::Best && cfg!(any(target_os = "linux", target_os = "macos"))
    }
}

/// The files that someone would see in `out`.
fn seen(desk: &Desk) -> Files {
    let mut files = if desk.path("out").exists() { desk.files("out") } else { Files::new() };
    files.retain(|name, _| !name.starts_with("liubo-unfinished") && !name.ends_with('/'));
    files
}

fn is_part_of(part: &Files, whole: &Files) -> bool {
    part.iter().all(|(name, bytes)| whole.get(name) == Some(bytes))
}

fn copy_of(desk: &Desk) -> Desk {
    let copy = Desk::new();
    copy.put("", &desk.files(""));
    copy
}

fn with_old_run() -> Desk {
    let desk = Desk::new();
    desk.ok(&format!("{OLD} --out out"));
    OWN_FILES.iter().for_each(|name| desk.write(&format!("out/{name}"), "mine"));
    desk
}

/// Calls `examine` after a kill at each step in turn.
fn after_each_kill(start: &Desk, mishaps: &str, line: &str, examine: impl Fn(&Desk)) {
    for step in 1.. {
        let desk = copy_of(start);
        let outcome = desk.failing(&format!("{mishaps},step-{step}"), line);
        if outcome.status != KILLED {
            return assert!(step > 4 && matches!(outcome.status, Some(0 | 130)), "{outcome:?}");
        }
        println!("killed at step {step}");
        examine(&desk);
    }
}

fn survives_every_kill(start: &Desk, way: Way, line: &str) {
    let end = copy_of(start);
    end.ok(line);
    let (old, new) = (seen(start), seen(&end));
    after_each_kill(start, way.mishaps(), line, |desk| {
        let now = seen(desk);
        assert!(is_part_of(&now, &old) || is_part_of(&now, &new), "a mixture: {:?}", now.keys());
        assert!(OWN_FILES.iter().all(|name| now.get(*name) == old.get(*name)));
        if now != old && now != new {
            assert!(!way.is_one_step() && !now.contains_key("run.toml"), "not whole: {:?}", now.keys());
            let reader = copy_of(desk);
            reader.ok("replay out --game 1");
            assert_same(&seen(&reader), &new);
        }
        desk.ok(&if line.contains("--resume") { line.into() } else { format!("{line} --resume") });
        assert_same(&desk.files(""), &end.files(""));
    });
}

#[test]
fn into_a_new_folder() {
    survives_every_kill(&Desk::new(), Way::Best, &format!("{NEW} --out out"));
}

#[test]
fn into_an_empty_folder() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("out")).unwrap();
    survives_every_kill(&desk, Way::FileByFile, &format!("{NEW} --out out"));
}

#[test]
fn under_force() {
    survives_every_kill(&with_old_run(), Way::Best, &format!("{NEW} --out out --force"));
}

#[test]
fn under_force_file_by_file() {
    survives_every_kill(&with_old_run(), Way::FileByFile, &format!("{NEW} --out out --force"));
}

#[test]
fn a_reader_that_finishes_the_move_names_an_edited_file_that_it_puts_aside() {
    let (start, times_told) = (with_old_run(), std::cell::Cell::new(0));
    start.write("out/wins.csv", "mine");
    after_each_kill(&start, Way::FileByFile.mishaps(), &format!("{NEW} --out out --force"), |desk| {
        let is_kept = || seen(desk).keys().any(|name| name.starts_with("kept-by-liubo"));
        let was_kept = is_kept();
        let said = desk.ok("replay out --game 1").err;
        if is_kept() && !was_kept {
            assert_says(&said, "wins.csv");
            times_told.set(times_told.get() + 1);
        }
    });
    assert!(times_told.get() > 0);
}

#[test]
fn under_resume() {
    let desk = Desk::new();
    assert_eq!(desk.failing("interrupt", &format!("{NEW} --out out")).status, Some(130));
    survives_every_kill(&desk, Way::Best, &format!("{NEW} --out out --resume"));
}

#[test]
fn in_a_merge() {
    for (desk, force) in [(Desk::new(), ""), (with_old_run(), "--force")] {
        (1..=2).for_each(|shard| drop(desk.ok(&format!("{NEW} --shard {shard}/2 --out parts/{shard}"))));
        survives_every_kill(&desk, Way::Best, &format!("merge parts/1 parts/2 --out out {force}"));
    }
}

#[test]
fn while_an_interrupted_run_is_put_beside_the_one_that_it_spares() {
    let (start, line) = (with_old_run(), format!("{NEW} --out out --force"));
    let end = copy_of(&start);
    end.ok(&line);
    after_each_kill(&start, "interrupt", &line, |desk| {
        assert_same(&seen(desk), &seen(&start));
        assert_says(&desk.ok(&format!("{line} --resume")).err, "Going on after game 1 of 40");
        assert_same(&desk.files("out"), &end.files("out"));
    });
}

#[test]
fn with_a_drawn_seed_and_no_folder_named() {
    let line = NEW.replace("--seed 7", "");
    after_each_kill(&Desk::new(), "", &line, |desk| {
        let outcome = desk.ok(&format!("{line} --resume"));
        assert!(!outcome.err.contains("nothing to resume"), "{outcome:?}");
        assert_eq!(std::fs::read_dir(desk.path("runs")).unwrap().count(), 1);
    });
}

#[test]
fn a_file_that_will_not_move_leaves_the_old_run_and_loses_no_game() {
    let (start, line) = (with_old_run(), format!("{NEW} --out out --force"));
    start.write("out/wins.csv", "edited");
    for (way, nth) in [Way::Best, Way::FileByFile].into_iter().flat_map(|way| [1, 9, 40].map(|nth| (way, nth))) {
        let desk = copy_of(&start);
        let outcome = desk.failing(&format!("{},move-{nth}", way.mishaps()), &line);
        assert_eq!(outcome.status, Some(2), "{outcome:?}");
        assert_says(&outcome.err, "The games are kept");
        assert_same(&seen(&desk), &seen(&start));
        assert_says(&desk.ok(&format!("{line} --resume")).err, "Going on after game 40 of 40");
        assert_eq!(desk.read("out/kept-by-liubo/wins.csv"), "edited");
    }
}

#[test]
fn an_interrupt_replaces_only_its_own_beginning() {
    let desk = Desk::new();
    let shard = |index: u32| format!("{NEW} --shard {index}/2 --out out --force");
    desk.failing("interrupt", &shard(1));
    desk.failing("interrupt", &format!("{} --resume", shard(1)));
    assert_eq!(desk.manifest("out")["games"].as_integer(), Some(2));
    let earlier = desk.files("out");
    // Another shard, and then fewer games of the same one.
    for (index, spare) in [(2, "out-interrupted-1"), (1, "out-interrupted-2")] {
        assert_says(&desk.failing("interrupt", &shard(index)).err, spare);
        assert_same(&desk.files("out"), &earlier);
    }
    assert_says(&desk.ok(&format!("{} --resume", shard(2))).err, "after game 1 of 20, from out-interrupted-1");
    desk.ok("reproduce out");
}

#[test]
fn force_with_resume_goes_on_with_the_drawn_seed() {
    let (desk, line) = (with_old_run(), format!("{} --out out --force", NEW.replace("--seed 7", "")));
    desk.failing("interrupt", &line);
    desk.ok(&format!("{line} --resume"));
    assert_eq!(desk.manifest("out")["seed"], desk.manifest("out-interrupted-1")["seed"]);
    assert_says(&desk.ok(&format!("{line} --resume")).out, "already complete");
    std::fs::remove_file(desk.path("out/wins.csv")).unwrap();
    desk.ok(&format!("{line} --resume"));
    desk.ok("reproduce out");
}
