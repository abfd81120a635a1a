//! The solving and the training that must come before any game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::cases::Kind;
use crate::cache::Cache;
use crate::error::Error;
use crate::players::{Learner, Pairing, Player, Schooling};
use crate::sim::{Case, Setup};
use crate::solve::{Allowance, Bytes, Halt, Wanted, solve};
use crate::watch::{Task, Watch};

/// For some cases of a study of this kind. `memory` is for all their solutions. `None` if it was stopped.
pub fn prepare(cases: &[Case], kind: Kind, memory: Option<Bytes>, watch: Watch<'_>) -> Result<Option<()>, Error> {
    let cache = Cache::of_user();
    match solve_all(cases, kind, Allowance { memory: memory.unwrap_or_default(), watch, cache: &cache }) {
        Ok(()) => Ok(train_all(cases, &cache, watch)),
        Err(Halt::Stopped) => Ok(None),
        Err(Halt::Refused(faults)) => Err(faults.into()),
    }
}

fn solve_all(cases: &[Case], kind: Kind, mut allowance: Allowance<'_>) -> Result<(), Halt> {
    let has_figures = |player| kind == Kind::Solve && cases.iter().any(|case| case.pairing == Pairing::both(player));
    let wanted = Wanted { perfect: has_figures(Player::PERFECT), random: has_figures(Player::RANDOM) };
    for Case { setup, pairing, .. } in cases {
        if (kind == Kind::Solve || pairing.has(Player::PERFECT)) && setup.knowledge.solution.get().is_none() {
            let solution = solve(&setup.rules, wanted, allowance)?;
            allowance.memory = Bytes(allowance.memory.0.saturating_sub(solution.bytes().0));
            setup.knowledge.solution.get_or_init(|| solution);
        }
    }
    Ok(())
}

fn train_all(cases: &[Case], cache: &Cache, watch: Watch<'_>) -> Option<()> {
    let schooling = |setup, learner| Schooling { learner, means: Setup::means(setup, watch.stop), cache };
    let (all, mut due) = (unknown_learners(cases), Vec::new());
    for (setup, learner) in &all {
        match schooling(setup, learner).recall() {
            Some(network) => setup.knowledge.add_network(learner.clone(), network),
            None if watch.is_stopped() => return None,
            None => due.push((setup, learner)),
        }
    }
    let effort = |learner: &Learner| f64::from(learner.player.effort.0);
    let (mut done, in_all): (f64, f64) = (0.0, due.iter().map(|(_, learner)| effort(learner)).sum());
    for (setup, learner) in due {
        let show = |share: f64| watch.show(Task::Training, (done + share * effort(learner)) / in_all);
        setup.knowledge.add_network(learner.clone(), schooling(setup, learner).train(&show)?);
        done += effort(learner);
        watch.show(Task::Training, done / in_all);
    }
    Some(())
}

/// Each once, and a challenger after its forerunner.
fn unknown_learners(cases: &[Case]) -> Vec<(&Setup, Learner)> {
    let (mut seen, mut unknown) = (BTreeSet::new(), Vec::new());
    for case @ Case { setup, .. } in cases {
        let is_unknown = |learner: &Learner| setup.knowledge.network(learner).is_none();
        for seated in case.learners().into_iter().flatten().filter(is_unknown) {
            let needed = seated.forerunner().into_iter().chain([seated]).filter(is_unknown);
            let new = needed.filter(|learner| seen.insert((Arc::as_ptr(setup), learner.clone())));
            unknown.extend(new.map(|learner| (&**setup, learner)));
        }
    }
    unknown
}
