//! What the players work out about one variant. Threads share it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::learned_1::Network;
use super::learner::Learner;
use super::v1;
use crate::engine::View;
use crate::solve::Solution;

/// The judges are made when they are first needed. The rest takes long and can fail, so it is made before any game.
#[derive(Debug, Default)]
pub struct Knowledge {
    greedy_1: OnceLock<v1::Judge>,
    search_1: OnceLock<v1::Judge>,
    networks: Mutex<BTreeMap<Learner, Arc<Network>>>,
    pub solution: OnceLock<Solution>,
}

impl Knowledge {
    pub(super) fn greedy_1(&self, rules: View<'_>) -> &v1::Judge {
        self.greedy_1.get_or_init(|| v1::Judge::new(rules, v1::Weights::GREEDY))
    }

    pub(super) fn search_1(&self, rules: View<'_>) -> &v1::Judge {
        self.search_1.get_or_init(|| v1::Judge::new(rules, v1::Weights::SEARCH))
    }

    pub fn network(&self, learner: &Learner) -> Option<Arc<Network>> {
        self.networks.lock().unwrap_or_else(PoisonError::into_inner).get(learner).cloned()
    }

    pub fn add_network(&self, learner: Learner, network: Network) {
        self.networks.lock().unwrap_or_else(PoisonError::into_inner).insert(learner, network.into());
    }
}
