//! What the trial shows, in words.

use std::sync::atomic::AtomicBool;

use super::games::{self, SEEDING};
use super::lints::{self, warning};
use super::sightings::{Seen, Sightings};
use crate::engine::{Position, Rulebook};
use crate::error::Error;
use crate::sim::{Deadlock, Setup};
use crate::variant::diagnostic::{Diagnostic, Severity};
use crate::variant::model::{Label, Side};
use crate::variant::numeral::whole;

/// What happens in more than one game in this many is called common.
const OFTEN: u64 = 20;

/// If `stop` is set meanwhile, the warnings rest on the games so far.
pub fn trial(setup: &Setup, stop: &AtomicBool) -> Result<Vec<Diagnostic>, Error> {
    let findings = Findings { rules: &setup.rules, seen: games::play(setup, stop)? };
    let of_games =
        [findings.unseen(), findings.strandings(), findings.disagreements(), findings.ties(), findings.endless()];
    Ok(lints::all(&setup.rules).into_iter().chain(of_games.into_iter().flatten()).collect())
}

struct Findings<'a> {
    rules: &'a Rulebook,
    seen: Sightings,
}

impl Findings<'_> {
    fn of_games(&self, games: u64) -> String {
        format!("{} of {} trial games", whole(games), whole(self.seen.games))
    }

    fn unseen(&self) -> Vec<Diagnostic> {
        let (variant, seen) = (&self.rules.variant, &self.seen);
        if seen.games == 0 {
            let problem =
                "no trial game was finished in the work that a trial may take, so only the rules were checked";
            let mend = "these rules are slow to play. Fewer rules with `may` on one move would help most";
            return vec![Diagnostic::new(Severity::Warning, None, problem, mend)];
        }
        let warn = |what: &str, label: &Label, never: &str| {
            let problem =
                format!("the {what} `{}` {never} in {} trial games of random play", label.name, whole(seen.games));
            warning(
                label,
                problem,
                "it may only be rare. If it should be common, `liubo explain` shows what the file really says",
            )
        };
        let wins = variant.each_win().filter(|(id, _)| !seen.wins.contains(*id));
        let rules = variant.each_rule().filter(|(id, _)| !seen.rules.contains(*id));
        let branches = variant.each_branch().filter(|(id, _)| !seen.branches.contains(*id));
        wins.map(|(_, win)| warn("win", &win.label, "was never reached"))
            .chain(rules.map(|(_, rule)| warn("rule", &rule.label, "never fired")))
            .chain(branches.map(|(_, branch)| warn("route", &branch.label, "was never taken")))
            .collect()
    }

    fn strandings(&self) -> Vec<Diagnostic> {
        let (variant, mut warnings) = (&self.rules.variant, Vec::new());
        for (&rule, &Seen { games, example }) in &self.seen.strandings {
            let (label, slot) = (&variant.rule(rule).label, self.rules.slots.info(example));
            let (kind, side) = (variant.kind(slot.kind), slot.side.title());
            let (place, mend) = match (slot.spot.point().map(|point| variant.board.name(point)), kind.track()) {
                (Some(_), None) if lints::has_no_links(variant, kind) => continue,
                (Some(point), None) => (format!("on {point}, which has no links"), "link that point to the board"),
                (Some(point), Some(_)) => (
                    format!("on {point}, which is off its track"),
                    "keep the rule from that point with an `if`, or send the piece to hand there",
                ),
                (None, _) => (
                    "in hand, with no way onto the board".into(),
                    "give it `enters`, or send it to hand `as` another kind",
                ),
            };
            let problem = format!(
                "the rule `{}` leaves a piece where it can never move again, in {}: such as {side}'s {} {place}",
                label.name,
                self.of_games(games),
                kind.label.name
            );
            warnings.push(warning(label, problem, mend));
        }
        warnings
    }

    fn disagreements(&self) -> Vec<Diagnostic> {
        let warn = |&(rule, win)| {
            let (rule, win) = (&self.rules.variant.rule(rule).label, &self.rules.variant.win(win).label);
            let problem = format!(
                "the rule `{}` and the win `{}` have the same `when` and `if`, but they disagree in the trial games",
                rule.name, win.name
            );
            let mend = "a rule's `if` is judged before the move, and a win's after the move and its effects: \
                so only the win counts the piece that arrives. Change one of the numbers to match";
            warning(win, problem, mend)
        };
        self.seen.disagreements.iter().map(warn).collect()
    }

    fn ties(&self) -> Vec<Diagnostic> {
        let games: u64 = self.seen.ties.values().map(|seen| seen.games).sum();
        let commonest = self.seen.ties.iter().max_by_key(|(_, seen)| seen.games);
        let Some((&win, &Seen { example, .. })) = commonest.filter(|_| games * OFTEN > self.seen.games) else {
            return Vec::new();
        };
        let [counted, also_met] = [win, example].map(|win| &self.rules.variant.win(win).label);
        let (wins, tie_break) = if win == example {
            (format!("the win `{}`", counted.name), "it then counts for the player whose turn it is")
        } else {
            (
                format!("a win (`{}` and `{}`)", counted.name, also_met.name),
                "the lowest `priority` then counts, and then the first by name",
            )
        };
        let problem = format!("both players meet {wins} at once, in {}", self.of_games(games));
        let mend =
            format!("{tie_break}. To decide it by the game, add a condition such as \"my pieces > opposing pieces\"");
        vec![warning(counted, problem, mend)]
    }

    fn endless(&self) -> Vec<Diagnostic> {
        let warn = |problem: String, mend: &str| Diagnostic::new(Severity::Warning, None, problem, mend);
        let of_deadlock = |(deadlock, seen): (&Deadlock, &Seen<Position>)| {
            let how = match deadlock {
                Deadlock::NoPieceCanMove => "no throw can move any piece again",
                Deadlock::NoWinWithinReach => "no win can come any more",
            };
            let problem = format!(
                "{} reached a position where {how}, such as {}",
                self.of_games(seen.games),
                self.pieces(&seen.example)
            );
            warn(
                problem,
                "the rules allow this, so more turns would not help: give those pieces a way on, or add a win for it",
            )
        };
        let mut warnings: Vec<Diagnostic> = self.seen.deadlocks.iter().map(of_deadlock).collect();
        let others = self.seen.unfinished - self.seen.deadlocks.values().map(|seen| seen.games).sum::<u64>();
        if others * OFTEN > self.seen.games {
            warnings.push(warn(
                format!("{} had not ended after {} turns", self.of_games(others), whole(SEEDING.max_turns.into())),
                "see whether a win can always still be reached; if the game is only long, run it with a higher --max-turns",
            ));
        }
        warnings
    }

    /// The pieces in play, as in `White's pawn on 3, Black's pawn in hand`.
    fn pieces(&self, position: &Position) -> String {
        let (variant, mut told) = (&self.rules.variant, Vec::new());
        for (side, army) in Side::BOTH.map(|side| (side, &position.armies[side])) {
            for piece in army.leaders().iter() {
                let slot = self.rules.slots.info(army.slot(piece));
                let (kind, alike) = (variant.kind(slot.kind), army.in_slot(army.slot(piece)).len());
                let pieces = if alike == 1 { kind.label.name.clone() } else { format!("{alike} {}", kind.plural) };
                let point = slot.spot.point();
                let place = point.map_or("in hand".into(), |point| format!("on {}", variant.board.name(point)));
                told.push(format!("{}'s {pieces} {place}", side.title()));
            }
        }
        if told.is_empty() { "one with no piece left in play".into() } else { told.join(", ") }
    }
}
