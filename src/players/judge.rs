//! How good a position is: progress towards the wins, less what the next throw threatens.

use std::collections::BTreeMap;

use super::goals::Goals;
use super::outlook::Outlook;
use super::worth::{Worth, worth};
use crate::engine::tables::{Slot, StepId};
use crate::engine::{Game, Moment, Piece, PieceSet, Position};
use crate::variant::model::{KindId, Kinds, Pattern, Point, Side, Zone};

/// Whole numbers, so that equal positions tie exactly.
pub type Value = i32;
pub const WIN: Value = 1 << 22;

/// The weights here and in the neighbouring files are the same for every variant. They were chosen by playing settings
/// against each other.
const TURNS_AHEAD: f64 = 1.5;
/// In eighths: a threat to a piece that can still move this turn, and one that must wait for the opponent's turn.
const ANSWERABLE_THREAT: i64 = 5;
const LATER_THREAT: i64 = 3;

/// Tables that are worked out once for a variant.
#[derive(Debug, Clone)]
pub struct Judge {
    goals: Goals,
    pieces: u8,
    /// The kinds that may always move again.
    free_kinds: Vec<Kinds>,
    worth: Vec<Value>,
    /// What it is worth to be the next to throw.
    turn: Value,
    /// By victim's slot, then attacker's: the chance of a capture on the next throw, times what it costs.
    threat: Vec<Value>,
    /// By slot: the crowd bans that every attacker meets there.
    shelter: Vec<u8>,
}

fn value(wins: f64) -> Value {
    (wins.clamp(-2.0, 2.0) * f64::from(WIN)) as Value
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let goals = Goals::new(game);
        let outlook = Outlook::new(game, &goals);
        let worth = worth(&outlook);
        let count = game.slots.count();
        let (mut threat, mut shelter) = (vec![0; count * count], vec![u8::MAX; count]);
        let throws = distinct_throws(game);
        let mut standing: Vec<Vec<Slot>> = vec![Vec::new(); Point::OFF.index() + 1];
        game.slots
            .all()
            .filter(|&slot| game.slots.info(slot).zone == Zone::Board)
            .for_each(|slot| standing[game.slots.info(slot).point.index()].push(slot));
        for attacker in game.slots.all() {
            let mut expected = vec![0.0; count];
            for &(pattern, chance) in &throws {
                let mut worst: BTreeMap<Slot, f64> = BTreeMap::new();
                for (from, id) in reach(game, attacker, pattern) {
                    let step = game.steps.step(id);
                    for &victim in standing[step.point.index()]
                        .iter()
                        .filter(|&&victim| game.slots.info(victim).side != game.slots.info(from).side)
                    {
                        let loss = worst.entry(victim).or_default();
                        *loss = loss.max(cost(&outlook, &worth, from, id, victim));
                        shelter[victim.index()] &= step.bans;
                    }
                }
                worst.into_iter().for_each(|(victim, loss)| expected[victim.index()] += chance * loss);
            }
            for (cell, expected) in threat[attacker.index()..].iter_mut().step_by(count).zip(expected) {
                *cell = value(expected);
            }
        }
        let free_kinds = game
            .variant
            .kinds
            .iter()
            .enumerate()
            .filter(|(_, kind)| kind.moves_again.as_ref().is_some_and(Vec::is_empty));
        Self {
            worth: worth.of_slot.iter().copied().map(value).collect(),
            turn: value(worth.of_turn * TURNS_AHEAD),
            pieces: game.variant.pieces_a_side() as u8,
            free_kinds: free_kinds.map(|(id, _)| Kinds::Only(KindId::at(id))).collect(),
            goals,
            threat,
            shelter,
        }
    }

    /// For `me`, from `-WIN` to `WIN`. Only a finished game reaches either end.
    #[inline(always)]
    pub fn value(&self, game: &Game, position: &Position, me: Side) -> Value {
        if let Some(victory) = position.victory {
            return if victory.side == me { WIN } else { -WIN };
        }
        let is_mid_turn = position.unspent != 0;
        let thrower = if is_mid_turn && !position.extra_turn { position.mover.other() } else { position.mover };
        let mut lead = self.goals.lead(position, thrower) + self.turn;
        for piece in (0..self.pieces).map(Piece) {
            lead += self.worth[position.armies[thrower].slot(piece).index()]
                - self.worth[position.armies[thrower.other()].slot(piece).index()];
        }
        let can_answer =
            if is_mid_turn && thrower != position.mover { !position.moved | self.free_movers(position) } else { 0 };
        lead += self.threats(game, position, thrower, can_answer, ANSWERABLE_THREAT);
        lead -= self.threats(game, position, thrower.other(), PieceSet::MAX, LATER_THREAT);
        // Squeezed rather than cut off, so that better is still better far from an even game.
        let squeezed = (i64::from(lead) * i64::from(WIN - 1) / (i64::from(lead.abs()) + i64::from(WIN / 2))) as Value;
        if thrower == me { squeezed } else { -squeezed }
    }

    /// The mover's pieces that may always move again.
    #[inline(always)]
    fn free_movers(&self, position: &Position) -> PieceSet {
        self.free_kinds.iter().fold(0, |set, kinds| set | position.armies[position.mover].of_kinds(*kinds))
    }

    /// The sum over every attacker and victim, with only `eighths` of it counted for the victims in `lessened`.
    /// A victim that no attacker may land on is left out.
    #[inline(always)]
    fn threats(&self, game: &Game, position: &Position, attacker: Side, lessened: PieceSet, eighths: i64) -> Value {
        let (attackers, victims, count) =
            (&position.armies[attacker], &position.armies[attacker.other()], self.worth.len());
        let (holding, leaders, mut total) = (game.crowd_bans.of_side(attacker), attackers.leaders(), 0i64);
        for victim in Piece::each(victims.in_zone(Zone::Board)) {
            let slot = victims.slot(victim).index();
            if self.shelter[slot] & holding.at(position.crowd_if_on_board(victims.point(victim))) == 0 {
                let by_attacker = &self.threat[slot * count..][..count];
                let mut threat = 0;
                for piece in Piece::each(leaders) {
                    threat += by_attacker[attackers.slot(piece).index()];
                }
                total += i64::from(threat) * if lessened & victim.bit() == 0 { 8 } else { eighths };
            }
        }
        (total / 8).min((4 * WIN).into()) as Value
    }
}

/// What a capture costs the victim's owner, in wins.
fn cost(outlook: &Outlook<'_>, worth: &Worth, from: Slot, id: StepId, victim: Slot) -> f64 {
    let blow = outlook.blow(from, id, victim);
    let setback = blow.setback.map_or(0.0, |(end, sureness)| {
        sureness * (worth.of_slot[victim.index()] - worth.of_slot[end.index()]).max(0.0)
    });
    (blow.gain + setback).min(1.0)
}

/// One pattern for each set of scores, with the chance of that set. Only the likeliest are kept, to bound the work.
fn distinct_throws(game: &Game) -> Vec<(Pattern, f64)> {
    const MOST: usize = 64;
    let mut by_scores = BTreeMap::new();
    for pattern in game.variant.throw.patterns() {
        by_scores.entry(game.roll(pattern).scores).or_insert((pattern, 0.0)).1 += game.variant.throw.chance(pattern);
    }
    let mut throws: Vec<(Pattern, f64)> = by_scores.into_values().collect();
    throws.sort_by(|a, b| b.1.total_cmp(&a.1));
    throws.truncate(MOST);
    let kept: f64 = throws.iter().map(|(_, chance)| chance).sum();
    throws.into_iter().map(|(pattern, chance)| (pattern, chance / kept)).collect()
}

/// The steps that one piece can make with a throw, each with the slot that it is made from: with one score, with
/// the whole throw, or with a second score after a first.
fn reach(game: &Game, slot: Slot, pattern: Pattern) -> Vec<(Slot, StepId)> {
    const MOST: usize = 256;
    let (info, roll) = (game.slots.info(slot), game.roll(pattern));
    let kind = game.variant.kind(info.kind);
    let mut position = game.start(info.side);
    position.pattern = pattern;
    let allows = |permission: &Option<Vec<_>>| {
        permission.as_ref().is_some_and(|conditions| game.holds(conditions, &position, Moment::of_turn(&position)))
    };
    let scores: Vec<usize> = roll.scores.iter().filter(|&&score| score > 0).map(|&score| score.into()).collect();
    let from_rest = |distance: usize| game.steps.at_rest(distance)[slot.index()].iter();
    let mut found: Vec<(Slot, StepId)> =
        scores.iter().flat_map(|&score| from_rest(score)).map(|id| (slot, id)).collect();
    if scores.len() > 1 && allows(&kind.adds_scores) {
        found.extend(from_rest(roll.total.into()).map(|id| (slot, id)));
    }
    if let ([a, b, ..], true) = (&scores[..], allows(&kind.moves_again)) {
        for first in [(*a, *b), (*b, *a)]
            .into_iter()
            .flat_map(|(first, second)| from_rest(first).map(move |id| (game.steps.step(id), second)))
        {
            let (step, second) = first;
            let goes_on = |id: &StepId| {
                step.came_from == Point::OFF
                    || game.steps.detail(*id).ways.iter().any(|way| way.first_step != step.came_from)
            };
            found.extend(
                game.steps
                    .again(second, step.end)
                    .iter()
                    .filter(goes_on)
                    .map(|id| (step.end, id))
                    .take(MOST.saturating_sub(found.len())),
            );
        }
    }
    found
}
