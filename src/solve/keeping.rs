//! Solutions in the cache.
//!
//! An entry holds which figures it has, those figures, the number of positions, their keys, and then their values.

use std::io::{self, BufWriter, Read, Write};

use super::graph::Node;
use super::index::Index;
use super::listing::Explorer;
use super::prospects::Exact;
use super::solution::{Figures, Solution};
use super::turn::{End, TurnTree};
use super::values::{EQUAL, Values};
use crate::cache::Subject;
use crate::engine::{Position, ShortKey};

/// Smaller ones are solved in a moment.
const LEAST_POSITIONS: u64 = 10_000;
const POSITIONS_CHECKED: usize = 200;

fn subject(explorer: &Explorer<'_>) -> Subject {
    Subject::new("solution").with(&explorer.rules.variant.resolved)
}

pub fn keep(explorer: &Explorer<'_>, solution: &Solution) {
    if solution.positions() >= LEAST_POSITIONS {
        explorer.allowance.cache.write(&subject(explorer), 32 * solution.positions(), |out| write(solution, out));
    }
}

/// `None` unless the cache has one with the figures that are wanted, and it obeys the rules wherever it is tried.
pub fn recall(explorer: &Explorer<'_>) -> Option<Solution> {
    let solution = explorer.allowance.cache.read(&subject(explorer), |source| read(explorer, source))?;
    let holds_among = |keys: &[ShortKey]| obeys_the_rules(explorer, &solution.index, &solution.values, keys);
    let starts: Vec<ShortKey> = explorer.starts().collect();
    (holds_among(solution.index.keys()) && holds_among(&starts)).then_some(solution)
}

/// Tries an even sample of the positions.
pub fn obeys_the_rules(explorer: &Explorer<'_>, index: &Index, values: &Values, keys: &[ShortKey]) -> bool {
    let mut sample = keys.iter().step_by(keys.len().div_ceil(POSITIONS_CHECKED).max(1));
    sample.all(|&key| holds_at(explorer, index, values, key) == Some(true))
}

/// Whether the position's lead is the mean of its best ends'.
fn holds_at(explorer: &Explorer<'_>, index: &Index, values: &Values, key: ShortKey) -> Option<bool> {
    let keys = explorer.keys;
    let (position, mut tree) = (keys.unpack(explorer.rules, key), TurnTree::new(explorer.rules.view()));
    let mut mean = 0.0;
    for (cast, chance) in &explorer.throws {
        let mut ends = Vec::new();
        let mut note = |end: &Position, _| ends.push(index.edge_to(End::new(position.mover, end, keys)));
        tree.after_throw(&position, cast, &mut note).ok()?;
        mean += chance * ends.into_iter().try_fold(f64::MIN, |best, end| Some(best.max(end?.lead(&values.lead))))?;
    }
    Some((mean - values.lead[index.find(key)?.index()]).abs() < EQUAL)
}

fn write(solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    let (mut out, Values { lead, soonness }) = (BufWriter::new(out), &solution.values);
    let Figures { perfect, random } = &solution.figures;
    out.write_all(&[perfect.is_some().into(), random.is_some().into()])?;
    for exact in perfect.iter().chain(random) {
        let first = [exact.first_mover_win_share, exact.unfinished_share, exact.turns_mean.unwrap_or(0.0)];
        first.iter().chain(&exact.win_shares).try_for_each(|figure| out.write_all(&figure.to_le_bytes()))?;
    }
    out.write_all(&solution.positions().to_le_bytes())?;
    solution.index.keys().iter().try_for_each(|key| out.write_all(&key.0.to_le_bytes()))?;
    lead.iter().chain(soonness).try_for_each(|value| out.write_all(&value.to_le_bytes()))?;
    out.flush()
}

fn read(explorer: &Explorer<'_>, source: &mut dyn Read) -> Option<Solution> {
    let (wanted, [has_perfect, has_random]) = (explorer.expected.wanted, bytes(source)?.map(|byte| byte == 1));
    let mut exact = |is_there: bool| is_there.then(|| read_exact(source, explorer.expected.wins)).flatten();
    let figures = Figures { perfect: exact(has_perfect), random: exact(has_random) };
    if (wanted.perfect && figures.perfect.is_none()) || (wanted.random && figures.random.is_none()) {
        return None;
    }
    let positions = u64::from_le_bytes(bytes(source)?) as usize;
    let keys = (0..positions).map(|_| Some(ShortKey(u128::from_le_bytes(bytes(source)?)))).collect::<Option<_>>()?;
    let nodes = Node::WINS + positions;
    let values = Values { lead: numbers(source, nodes)?, soonness: numbers(source, nodes)? };
    let figures = Figures {
        perfect: figures.perfect.filter(|_| wanted.perfect),
        random: figures.random.filter(|_| wanted.random),
    };
    Some(Solution { keys: explorer.keys.clone(), index: Index::of(keys), values, figures })
}

fn read_exact(source: &mut dyn Read, wins: usize) -> Option<Exact> {
    let [first_mover_win_share, unfinished_share, turns] = numbers(source, 3)?.try_into().ok()?;
    let turns_mean = (unfinished_share == 0.0).then_some(turns);
    Some(Exact { first_mover_win_share, unfinished_share, turns_mean, win_shares: numbers(source, wins)? })
}

fn numbers(source: &mut dyn Read, count: usize) -> Option<Vec<f64>> {
    (0..count).map(|_| Some(f64::from_le_bytes(bytes(source)?))).collect()
}

pub fn bytes<const LENGTH: usize>(source: &mut dyn Read) -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    source.read_exact(&mut bytes).ok().map(|()| bytes)
}
