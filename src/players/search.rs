//! The `search` player: it tries each move against many imagined runs of throws.

use super::judge::{Judge, WIN};
use super::tune;
use crate::chance::{Dice, Stream};
use crate::engine::{Game, Move, MoveList, Participants, Position, Unobserved};
use crate::variant::model::Pattern;

const MOST_HORIZON: usize = 64;
const POSITIONS_PER_EFFORT: u64 = 100;

pub struct Searcher<'a> {
    game: &'a Game,
    judge: &'a Judge,
    dice: &'a Dice,
    list: MoveList,
    horizon: usize,
    mode: u32,
}

/// Greedy players, given throws that were drawn beforehand.
struct Playout<'a> {
    game: &'a Game,
    judge: &'a Judge,
    throws: std::slice::Iter<'a, Pattern>,
    stream: &'a mut Stream,
    /// Positions judged.
    work: u64,
}

impl Participants for Playout<'_> {
    fn throw(&mut self) -> Pattern {
        self.work += 1;
        self.throws.next().copied().unwrap_or_default()
    }

    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize {
        self.work += moves.len() as u64;
        self.judge.best_move(self.game, position, moves, self.stream)
    }
}

impl<'a> Searcher<'a> {
    pub fn new(game: &'a Game, judge: &'a Judge, dice: &'a Dice) -> Self {
        Self {
            game,
            judge,
            dice,
            list: MoveList::new(game),
            horizon: tune("H", 6.0) as usize,
            mode: tune("MODE", 0.0) as u32,
        }
    }

    pub fn best_move(&mut self, position: &Position, moves: &[Move], effort: u32, stream: &mut Stream) -> usize {
        if moves.len() == 1 {
            return 0;
        }
        let values: Vec<i32> =
            moves.iter().map(|&candidate| self.judge.value_after(self.game, position, candidate)).collect();
        if let Some(winning) = values.iter().position(|&value| value == WIN) {
            return winning;
        }
        if self.mode > 0 {
            let (mut best, mut used, mut depth) = (0, 0u64, 1);
            let mut throws = std::collections::BTreeMap::new();
            for p in self.game.variant.throw.patterns() {
                throws.entry(self.game.roll(p).scores).or_insert((p, 0.0)).1 += self.game.variant.throw.chance(p);
            }
            let throws: Vec<(Pattern, f64)> = throws.into_values().collect();
            let mut lists = vec![self.list.clone(); 40];
            while depth < 12 {
                let before = used;
                let vals: Vec<f64> = moves
                    .iter()
                    .map(|&m| {
                        let mut p = *position;
                        self.game.play(&mut p, m, &mut Unobserved);
                        self.exp(p, position.mover, depth, &throws, &mut used, &mut lists)
                    })
                    .collect();
                best = (0..moves.len()).max_by(|&a, &b| vals[a].total_cmp(&vals[b])).unwrap();
                let growth = if before == 0 {
                    (used as f64 / moves.len() as f64).max(4.0)
                } else {
                    ((used - before) as f64 / before as f64).max(2.0)
                };
                if used as f64 * growth > f64::from(effort) * 250.0 {
                    break;
                }
                depth += 1;
            }
            return best;
        }
        let mut standings: Vec<(i64, usize)> = values.into_iter().map(i64::from).zip(0..).collect();
        let rounds = moves.len().next_power_of_two().ilog2();
        for _ in 0..rounds {
            let mut work = 0;
            while work < u64::from(effort) * POSITIONS_PER_EFFORT / u64::from(rounds) {
                let mut throws = [Pattern(0); MOST_HORIZON];
                throws[..self.horizon].fill_with(|| self.dice.throw(stream.word()));
                for (total, index) in &mut standings {
                    let mut playout =
                        Playout { game: self.game, judge: self.judge, throws: throws.iter(), stream, work: 1 };
                    let mut after = *position;
                    self.game.play(&mut after, moves[*index], &mut Unobserved);
                    self.game.finish_turn(&mut after, &mut self.list, &mut playout, &mut Unobserved);
                    self.game.play_turns(
                        &mut after,
                        self.horizon as u32,
                        &mut self.list,
                        &mut playout,
                        &mut Unobserved,
                    );
                    *total += i64::from(self.judge.value(self.game, &after, position.mover));
                    work += playout.work;
                }
            }
            standings.sort_by_key(|&(total, _)| std::cmp::Reverse(total));
            standings.truncate(standings.len().div_ceil(2));
        }
        standings[0].1
    }

    fn exp(
        &self,
        mut p: Position,
        me: crate::variant::model::Side,
        depth: u32,
        throws: &[(Pattern, f64)],
        used: &mut u64,
        lists: &mut [MoveList],
    ) -> f64 {
        *used += 1;
        let (list, rest) = lists.split_first_mut().unwrap();
        if p.unspent != 0 {
            self.game.legal_moves(&p, list);
            if !list.moves().is_empty() {
                let vals = list.moves().iter().map(|&m| {
                    let mut q = p;
                    self.game.play(&mut q, m, &mut Unobserved);
                    self.exp(q, me, depth, throws, used, rest)
                });
                return if p.mover == me { vals.fold(f64::MIN, f64::max) } else { vals.fold(f64::MAX, f64::min) };
            }
        }
        self.game.end_turn(&mut p, &mut Unobserved);
        if depth == 0 || p.victory.is_some() {
            return self.judge.value(self.game, &p, me).into();
        }
        throws
            .iter()
            .map(|&(t, c)| {
                let mut q = p;
                self.game.begin_turn(&mut q, t, &mut Unobserved);
                c * self.exp(q, me, depth - 1, throws, used, rest)
            })
            .sum()
    }
}
