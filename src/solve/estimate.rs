//! How many positions a variant has, foreseen from a few random games.
//!
//! The games show which musters come up: how many pieces of each kind are in each zone, with the counters and the
//! mover. They also show which slots are used, and which crowds can share a point. The placings of each muster are then
//! counted by sampling. A muster that never came up is missed, so the estimate is more often low than high.

use std::collections::{BTreeMap, BTreeSet};

use super::allowance::Bytes;
use super::casts::casts;
use super::phases::{Layer, Phase, Succession};
use super::refusal::Obstacle;
use super::size::{Shape, Size, Wanted};
use super::turn::{End, TurnTree};
use crate::chance::{Dice, Purpose, Stream};
use crate::engine::{Move, Participants, Position, Rulebook, ShortKeys, Slot, Stage, Unobserved};
use crate::variant::model::{KindId, Pattern, Point, Side, Variant, Zone};
use crate::variant::{Choices, Draft};

const TURNS: usize = 30_000;
const LONGEST_GAME: usize = 1_000;
const PLACINGS_SAMPLED: usize = 200_000;
const THROWS_SAMPLED: usize = 300;

/// One side's pieces of one kind.
type Troop = (Side, KindId);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Muster {
    phase: Phase,
    mover: Side,
    /// Sorted, as is the next.
    off_board: Vec<Slot>,
    on_board: Vec<Troop>,
    counters: Vec<i32>,
}

#[derive(Default)]
struct Survey {
    musters: BTreeSet<Muster>,
    slots: BTreeMap<Troop, BTreeSet<Slot>>,
    crowds: BTreeSet<Crowding>,
    samples: Vec<Position>,
    succession: Succession,
}

/// White's and Black's pieces on a point: none, one, or more.
type Crowding = [u8; 2];

struct AtRandom {
    dice: Dice,
    stream: Stream,
}

impl Participants for AtRandom {
    fn throw(&mut self) -> Pattern {
        self.dice.throw(self.stream.word())
    }

    fn choose(&mut self, _: &Position, moves: &[Move]) -> usize {
        self.stream.below(moves.len())
    }
}

fn crowds(rules: &Rulebook, slots: &[Slot]) -> impl Iterator<Item = Crowding> + use<> {
    let mut by_point: BTreeMap<Option<Point>, Crowding> = BTreeMap::new();
    for info in slots.iter().map(|&slot| rules.slots.info(slot)) {
        let count = &mut by_point.entry(info.spot.point()).or_default()[info.side as usize];
        *count = (*count + 1).min(2);
    }
    by_point.into_values()
}

impl Survey {
    fn new(rules: &Rulebook, chance: &mut AtRandom) -> Self {
        let (mut survey, mut game, mut length) = (Self::default(), rules.view().game(), 0);
        for turn in 0..TURNS {
            if game.position().stage != Stage::Throwing || length == LONGEST_GAME {
                game.go_on_from(&rules.view().start());
                length = 0;
            }
            survey.note(rules, game.position());
            survey.samples.extend(turn.is_multiple_of(TURNS / THROWS_SAMPLED).then_some(*game.position()));
            let phase = Phase::of(&rules.variant, game.position());
            game.play_turns(1, chance, &mut Unobserved);
            survey.succession.note(phase, Phase::of(&rules.variant, game.position()));
            length += 1;
        }
        survey
    }

    fn note(&mut self, rules: &Rulebook, position: &Position) {
        let slots = position.armies.0.iter().flat_map(|army| army.all().iter().map(|piece| army.slot(piece)));
        let mut slots: Vec<Slot> = slots.collect();
        slots.sort_unstable();
        let (placed, off_board): (Vec<Slot>, _) =
            slots.iter().partition(|&&it| rules.slots.info(it).zone == Zone::Board);
        let troop = |&slot: &Slot| (rules.slots.info(slot).side, rules.slots.info(slot).kind);
        for slot in &placed {
            self.slots.entry(troop(slot)).or_default().insert(*slot);
        }
        self.crowds.extend(crowds(rules, &placed));
        self.musters.insert(Muster {
            phase: Phase::of(&rules.variant, position),
            mover: position.mover,
            off_board,
            on_board: placed.iter().map(troop).collect(),
            counters: rules.variant.each_stock().map(|(owner, id)| position.counter(owner, id)).collect(),
        });
    }

    /// In each layer.
    fn positions(&self, rules: &Rulebook, stream: &mut Stream) -> Vec<f64> {
        let slots: BTreeMap<Troop, Vec<Slot>> =
            self.slots.iter().map(|(troop, slots)| (*troop, slots.iter().copied().collect())).collect();
        let tries = (PLACINGS_SAMPLED / self.musters.len()).clamp(1, 100);
        let mut sample = |muster: &Muster| {
            let (mut placed, mut stands_for) = (Vec::new(), 1.0);
            for troop in muster.on_board.chunk_by(|one, next| one == next) {
                let open = &slots[&troop[0]];
                for nth in 1..=troop.len() {
                    let slot = open[stream.below(open.len())];
                    placed.push(slot);
                    // The same pieces in another order are the same position.
                    let alike = placed.iter().filter(|&&other| other == slot).count();
                    stands_for *= (open.len() * alike) as f64 / nth as f64;
                }
            }
            if crowds(rules, &placed).all(|crowd| self.crowds.contains(&crowd)) { stands_for } else { 0.0 }
        };
        let (layer_of, mut layers) = (self.succession.layers(), BTreeMap::<Layer, f64>::new());
        for muster in &self.musters {
            let placings = (0..tries).map(|_| sample(muster)).sum::<f64>() / tries as f64;
            *layers.entry(layer_of(muster.phase)).or_default() += placings.max(1.0);
        }
        layers.into_values().collect()
    }
}

pub fn estimate(rules: &Rulebook, wanted: Wanted) -> Result<Shape, Obstacle> {
    let mut chance = AtRandom { dice: Dice::new(&rules.variant.throw), stream: Stream::new(0, 0, Purpose::Dice) };
    let (survey, throws) = (Survey::new(rules, &mut chance), casts(rules.view())?);
    let images = if rules.view().mirror().is_some() { 2.0 } else { 1.0 };
    let layers = survey.positions(rules, &mut chance.stream);
    let layer_positions = layers.iter().copied().fold(0.0, f64::max) / images;
    let at_least = Shape {
        positions: layers.iter().sum::<f64>() / images,
        layer_positions,
        layer_edges: layer_positions * throws.len() as f64,
        throws: throws.len(),
        wins: rules.variant.wins.len(),
        wanted,
    };
    let Some(keys) = ShortKeys::new(rules) else { return Ok(at_least) };
    let (mut tree, mut edges) = (TurnTree::new(rules.view()), 0);
    for position in &survey.samples {
        let (cast, mut ends) = (&throws[chance.stream.below(throws.len())].0, BTreeSet::new());
        tree.after_throw(position, cast, &mut |end, _| _ = ends.insert(End::new(position.mover, end, &keys)))?;
        edges += ends.len();
    }
    Ok(Shape { layer_edges: at_least.layer_edges * edges as f64 / survey.samples.len() as f64, ..at_least })
}

/// The `--set` that gives the most pieces that would fit, of the kind that has most.
pub fn smaller_setting(variant: &Variant, wanted: Wanted, memory: Bytes) -> Option<(String, Size)> {
    let kind = variant.kinds.iter().max_by_key(|kind| kind.count)?;
    let key = format!("pieces.{}.count", kind.label.name);
    let draft = Draft::from_text("variant.toml", &variant.resolved).ok()?;
    let readings = variant.readings.iter().map(|it| (it.name.clone(), it.chosen().label.name.clone()));
    let choices = Choices { readings: readings.collect(), ..Choices::default() };
    let with_count = |count: u8| {
        let choices = Choices { sets: vec![(key.clone(), count.to_string())], ..choices.clone() };
        let rules = Rulebook::new(&draft.resolve(&choices).ok()?).ok()?;
        let size = ShortKeys::new(&rules).and_then(|_| estimate(&rules, wanted).ok()).map(Shape::size);
        Some((format!("{key}={count}"), size))
    };
    let fitting = (1..kind.count).filter_map(with_count);
    fitting.map_while(|(setting, size)| Some((setting, size.filter(|size| size.is_within(memory))?))).last()
}
