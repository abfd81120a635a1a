//! The five steps that the list of moves goes through, at the end of "The legal moves".

use super::conditions::{Moment, Spending};
use super::deeds::PlainMove;
use super::moves::{Listed, moves_as_thrown, moves_the_other_way};
use super::moving::Plan;
use super::position::Position;
use crate::variant::model::{Backwards, Effect, MustUse, Point, Score, Stacks, Variant};

pub fn legal_moves(variant: &Variant, position: &Position) -> Vec<PlainMove> {
    let mut moves = before_must_use(variant, position);
    if variant.turn.must_use != MustUse::Any {
        let uses = Vec::from_iter(moves.iter().map(|first| best_use_after(variant, position, first)));
        let mut is_best = uses.iter().map(|used| Some(used) == uses.iter().max());
        moves.retain(|_| is_best.next() == Some(true));
    }
    moves
}

fn before_must_use(variant: &Variant, position: &Position) -> Vec<PlainMove> {
    let mut listed = moves_as_thrown(variant, position);
    listed.extend(moves_the_other_way(variant, position, Backwards::May));
    if listed.is_empty() {
        listed = moves_the_other_way(variant, position, Backwards::LastResort);
    }
    let mut listed = with_stacks(variant, position, listed);
    let has_a_duty = keep_what_must_be_done(variant, &mut listed);
    let mut moves = Vec::from_iter(listed.into_iter().map(|listed| PlainMove::of(listed.plan)));
    if !has_a_duty && !moves.is_empty() {
        moves.extend(stays(variant, position, &moves));
        moves.extend(variant.turn.may_pass.then(|| PlainMove::pass(position.unspent.clone())));
    }
    moves
}

fn with_stacks(variant: &Variant, position: &Position, alone: Vec<Listed>) -> Vec<Listed> {
    let pieces = &position.pieces[position.mover];
    let mut listed: Vec<Listed> = Vec::new();
    for single in alone {
        let (number, leader) = (single.plan.number, &pieces[single.plan.number]);
        let stacks = variant.kind(leader.kind).stacks;
        let is_with_it = |&other: &usize| (pieces[other].kind, pieces[other].point) == (leader.kind, leader.point);
        let followers = Vec::from_iter((0..pieces.len()).filter(|&other| other != number).filter(is_with_it));
        if stacks == Stacks::Never || leader.point.is_none() || followers.is_empty() {
            listed.push(single);
            continue;
        }
        let whole = Listed::new(variant, position, Plan { followers, ..single.plan.clone() });
        let is_the_same = |earlier: &Listed| {
            !earlier.plan.followers.is_empty()
                && is_with_it(&earlier.plan.number)
                && (&earlier.plan.scores, earlier.plan.spending.score)
                    == (&whole.plan.scores, whole.plan.spending.score)
                && earlier.identity == whole.identity
        };
        let is_new = !listed.iter().any(is_the_same);
        listed.extend((stacks == Stacks::May).then_some(single));
        listed.extend(is_new.then_some(whole));
    }
    listed
}

/// Says whether any move sets off a rule with `must`.
fn keep_what_must_be_done(variant: &Variant, listed: &mut Vec<Listed>) -> bool {
    let mut has_a_duty = false;
    for (index, rule) in variant.rules.iter().enumerate() {
        let sets_it_off = |listed: &Listed| listed.identity.rules.contains(&index);
        if rule.effects.contains(&Effect::Must) && listed.iter().any(sets_it_off) {
            listed.retain(sets_it_off);
            has_a_duty = true;
        }
    }
    has_a_duty
}

fn stays(variant: &Variant, position: &Position, moves: &[PlainMove]) -> Vec<PlainMove> {
    let pieces = &position.pieces[position.mover];
    let mut stays: Vec<PlainMove> = Vec::new();
    for score in position.distinct_scores() {
        for (number, piece) in pieces.iter().enumerate() {
            let (Some(point), Some(conditions)) = (piece.point, &variant.kind(piece.kind).may_stay) else { continue };
            let own_moves = Vec::from_iter(moves.iter().filter(|it| it.piece == number && it.scores == [score]));
            let reach: Vec<Point> = own_moves.iter().filter_map(|it| it.end).collect();
            let spending = Spending::on(piece, score.into(), position.unspent.len() - 1);
            let moment = Moment { reach: &reach, ..Moment::in_a_move(variant, position, spending).at(Some(point)) };
            let is_the_same = |it: &PlainMove| it.scores == [score] && pieces[it.piece].is_interchangeable_with(piece);
            if !own_moves.is_empty() && moment.all_hold(conditions) && !stays.iter().any(is_the_same) {
                stays.push(PlainMove::stay(score, number, point));
            }
        }
    }
    stays
}

/// How much of a turn's scores is spent. More scores are better, and then a higher total.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Use {
    scores: usize,
    /// 0 unless the variant asks for the highest.
    total: u32,
}

impl Use {
    fn of(variant: &Variant, scores: &[Score]) -> Self {
        let total = scores.iter().map(|score| u32::from(score.unsigned_abs())).sum();
        let total_counts = variant.turn.must_use == MustUse::MostScoresThenHighest;
        Self { scores: scores.len(), total: if total_counts { total } else { 0 } }
    }
}

/// The most that any run of moves can spend, if it begins with this one.
fn best_use_after(variant: &Variant, before: &Position, first: &PlainMove) -> Use {
    let mut position = before.clone();
    let ends_the_game = first.make(variant, &mut position, &mut Vec::new()).is_err();
    if ends_the_game || position.begins_next_round.is_some() {
        return Use::of(variant, &before.unspent);
    }
    let mut rest = Use::default();
    for next in before_must_use(variant, &position) {
        rest = rest.max(best_use_after(variant, &position, &next));
        // Nothing can do better, and trying every order of a double is slow.
        if rest == Use::of(variant, &position.unspent) {
            break;
        }
    }
    let own = Use::of(variant, &first.scores);
    Use { scores: own.scores + rest.scores, total: own.total + rest.total }
}
