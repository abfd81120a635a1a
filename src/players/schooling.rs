//! Gets a learner's weights: from the cache if they are there, and otherwise by training.

use std::io::Read;

use super::chooser::Means;
use super::learned_1::{Network, Rival, Training};
use super::learner::Learner;
use super::seat::Seat;
use crate::cache::{Cache, Subject};
use crate::chance::Stream;
use crate::engine::{Move, Position};

/// A challenger's forerunner, and whatever its rival needs, must be known already.
pub struct Schooling<'a> {
    pub learner: &'a Learner,
    pub means: Means<'a>,
    pub cache: &'a Cache,
}

impl Rival for Seat<'_> {
    fn choose(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> (usize, u64) {
        let index = Seat::choose(self, position, moves, stream);
        (index, self.work_of_choosing(moves.len()))
    }
}

impl Schooling<'_> {
    /// The finished weights, if the cache has them.
    pub fn recall(&self) -> Option<Network> {
        self.read(&self.subject().with("finished"), |_| Some(()))
    }

    /// It goes on from the last term that the cache has. `show` is told the share that is done. `None` if it was stopped.
    pub fn train(&self, show: &(dyn Fn(f64) + Sync)) -> Option<Network> {
        let Self { learner, means, cache } = *self;
        let seat_rival =
            learner.rival.as_ref().map(|rival| move || Box::new(Seat::new(rival, rival, means)) as Box<dyn Rival>);
        let training = Training {
            rules: means.rules,
            dice: means.dice,
            effort: learner.player.effort.0,
            number: learner.player.training.0,
            rival: seat_rival.as_ref().map(|make| make as _),
            stop: means.stop,
        };
        let (subject, mut terms_done) = (self.subject(), 0);
        let under_way = subject.clone().with("under way");
        let so_far = self.read(&under_way, |source| {
            let mut terms = [0; 4];
            source.read_exact(&mut terms).ok()?;
            terms_done = u32::from_le_bytes(terms);
            Some(())
        });
        let terms_done = if so_far.is_some() { terms_done } else { 0 };
        let forerunner = || means.knowledge.network(&learner.forerunner()?);
        let mut network = so_far.unwrap_or_else(|| training.first_weights(forerunner().as_deref()));
        for term in terms_done..training.terms() {
            network = training.term(term, network, show)?;
            self.write(&under_way, &(term + 1).to_le_bytes(), &network);
        }
        self.write(&subject.with("finished"), &[], &network);
        cache.forget(&under_way);
        Some(network)
    }

    /// It takes in a brief training, so that a build whose arithmetic or play differs has entries of its own.
    fn subject(&self) -> Subject {
        let Self { learner, means, .. } = *self;
        Subject::new("weights")
            .with(&means.rules.variant().resolved)
            .with(learner.player.versioned())
            .with(learner.rival.as_ref().map(|rival| rival.versioned()).unwrap_or_default())
            .with(Training::sample(means.rules, means.dice).as_ref().map(Network::to_bytes).unwrap_or_default())
    }

    fn read(&self, subject: &Subject, read_heading: impl FnOnce(&mut dyn Read) -> Option<()>) -> Option<Network> {
        self.cache.read(subject, |source| {
            read_heading(source)?;
            let mut bytes = Vec::new();
            source.read_to_end(&mut bytes).ok()?;
            Network::from_bytes(self.means.rules, self.learner.rival.is_some(), &bytes)
        })
    }

    fn write(&self, subject: &Subject, heading: &[u8], network: &Network) {
        let bytes = [heading, &network.to_bytes()].concat();
        self.cache.write(subject, bytes.len() as u64, |out| out.write_all(&bytes));
    }
}
