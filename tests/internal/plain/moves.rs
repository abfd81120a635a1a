//! "The legal moves".

use super::conditions::{Moment, Spending, is_ban};
use super::events::{Happening, Occasion, is_about};
use super::moving::{May, Moving, Plan};
use super::position::{Piece, Position};
use super::routes::Standing;
use super::ways::{Way, ways};
use crate::variant::model::{Condition, Effect, Event, KindId, Point, Travel, Variant, Zone};

#[derive(Debug, Clone)]
pub struct PlainMove {
    /// One score, or all those above 0, lowest first.
    pub scores: Vec<u8>,
    /// The piece's number.
    pub piece: usize,
    /// Where its way ends. `None` for bearing off.
    pub end: Option<Point>,
    /// The `may` rules that it takes, in the order in which they come.
    pub mays: Vec<usize>,
    pub(super) plan: Plan,
}

/// What tells apart two moves that spend equal scores on interchangeable pieces.
#[derive(PartialEq)]
struct Identity {
    end: Standing,
    rules: Vec<usize>,
    wins: Vec<usize>,
}

/// A rule or a win that a way meets, whatever its `if` says.
#[derive(PartialEq)]
enum Meeting {
    Rule(usize, Happening),
    Win(usize, Happening),
}

pub fn legal_moves(variant: &Variant, position: &Position) -> Vec<PlainMove> {
    let mut scores = position.unspent.clone();
    scores.dedup();
    let mut moves = Vec::new();
    for score in scores {
        moves.extend(Lister { variant, position, scores: &[score] }.moves());
    }
    if position.unspent.len() >= 2 && !position.a_move_was_made() {
        moves.extend(Lister { variant, position, scores: &position.unspent }.moves());
    }
    moves
}

/// Lists the moves that spend one score, or the whole throw.
struct Lister<'a> {
    variant: &'a Variant,
    position: &'a Position,
    scores: &'a [u8],
}

impl Lister<'_> {
    fn moves(&self) -> Vec<PlainMove> {
        let mut listed: Vec<(Identity, PlainMove)> = Vec::new();
        for number in self.pieces_by_right_to_move() {
            for plan in self.plans(number) {
                let identity = self.identity(&plan);
                let is_the_same = |(known, earlier): &(Identity, PlainMove)| {
                    *known == identity && self.piece(earlier.piece).is_interchangeable_with(self.piece(number))
                };
                if !listed.iter().any(is_the_same) {
                    listed.push((identity, describe(plan)));
                }
            }
        }
        listed.sort_by_key(|(_, listed)| listed.piece);
        listed.into_iter().map(|(_, listed)| listed).collect()
    }

    fn piece(&self, number: usize) -> &Piece {
        &self.position.pieces[self.position.mover][number]
    }

    fn spending(&self) -> Spending {
        Spending {
            score: self.scores.iter().map(|&score| usize::from(score)).sum(),
            scores_left: self.position.unspent.len() - self.scores.len(),
        }
    }

    fn moment(&self) -> Moment<'_> {
        Moment::in_a_move(self.variant, self.position, self.spending())
    }

    /// Those that have not moved come first. A piece that is just like a lower-numbered one has no move of its own.
    fn pieces_by_right_to_move(&self) -> Vec<usize> {
        let pieces = &self.position.pieces[self.position.mover];
        let mut numbers: Vec<usize> = (0..pieces.len()).collect();
        numbers.retain(|&number| !pieces[..number].contains(&pieces[number]) && self.may_spend(&pieces[number]));
        numbers.sort_by_key(|&number| pieces[number].has_moved);
        numbers
    }

    fn may_spend(&self, piece: &Piece) -> bool {
        let kind = self.variant.kind(piece.kind);
        let moment = Moment::outside_a_move(self.variant, self.position);
        let allows = |key: &Option<Vec<Condition>>| key.as_ref().is_some_and(|conditions| moment.all_hold(conditions));
        let is_free_to_move = match piece.zone {
            Zone::Hand => !piece.has_moved,
            Zone::Board => !piece.has_moved || allows(&kind.moves_again),
            Zone::Home | Zone::Prison => false,
        };
        is_free_to_move && (self.scores.len() == 1 || allows(&kind.adds_scores))
    }

    fn plans(&self, number: usize) -> Vec<Plan> {
        let (piece, spending) = (self.piece(number), self.spending());
        let all_ways = ways(self.variant, self.position.mover, piece, spending.score);
        let mut plans = Vec::new();
        for alike in self.standing_together(piece, &all_ways) {
            // They meet the same rules, so the other open ones would make the same moves again.
            let Some(way) = alike.into_iter().find(|way| self.is_open(piece, way)) else { continue };
            let last_step = last_step(way, &all_ways);
            for taken in every_choice(&self.mays(way)) {
                plans.push(Plan { number, scores: self.scores.to_vec(), spending, way: way.clone(), taken, last_step });
            }
        }
        plans
    }

    /// Groups the ways that have one end and meet the same rules and wins, each group at the place of its first.
    fn standing_together<'w>(&self, piece: &Piece, ways: &'w [Way]) -> Vec<Vec<&'w Way>> {
        let mut groups: Vec<(Vec<Meeting>, Vec<&Way>)> = Vec::new();
        for way in ways {
            let meetings = self.meetings(piece.kind, way);
            match groups.iter_mut().find(|(known, group)| group[0].end() == way.end() && *known == meetings) {
                Some((_, group)) => group.push(way),
                None => groups.push((meetings, vec![way])),
            }
        }
        groups.into_iter().map(|(_, group)| group).collect()
    }

    fn meetings(&self, first_kind: KindId, way: &Way) -> Vec<Meeting> {
        let mut possible_kinds = vec![first_kind];
        let mut meetings = Vec::new();
        for happening in way.happenings() {
            let meets = |event: &Event, kinds: &[KindId]| {
                happening.fits(event, self.position.mover) && kinds.iter().any(|&kind| is_about(event, kind))
            };
            let mut new_kinds = Vec::new();
            for (index, rule) in self.variant.rules.iter().enumerate() {
                if !is_ban(rule) && meets(&rule.event, &possible_kinds) {
                    meetings.push(Meeting::Rule(index, happening));
                    new_kinds.extend(rule.effects.iter().filter_map(kind_become));
                }
            }
            for (index, win) in self.variant.wins.iter().enumerate() {
                if win.event.as_ref().is_some_and(|event| meets(event, &possible_kinds)) {
                    meetings.push(Meeting::Win(index, happening));
                }
            }
            possible_kinds.extend(new_kinds);
        }
        meetings
    }

    fn is_open(&self, piece: &Piece, way: &Way) -> bool {
        let (moment, end) = (self.moment(), way.end().point());
        let may_take = |branch: usize| moment.at(end).all_hold(&self.variant.branches[branch].conditions);
        let is_forbidden = |happening| moment.forbids(Occasion { happening, kind: piece.kind, end });
        !self.is_barred_reversal(piece, way)
            && way.branches().all(may_take)
            && !way.happenings().into_iter().any(is_forbidden)
    }

    fn is_barred_reversal(&self, piece: &Piece, way: &Way) -> bool {
        let undoes_last_step = piece.last_step.is_some() && way.first_point() == piece.last_step;
        match &self.variant.kind(piece.kind).travel {
            Travel::Links(roaming) => undoes_last_step && !roaming.may_reverse,
            Travel::Track(_) => false,
        }
    }

    /// Those that are open to some kind. If the event does not come for this piece, taking one is the same move as
    /// declining it, which is listed earlier.
    fn mays(&self, way: &Way) -> Vec<May> {
        let mut mays = Vec::new();
        for (event, happening) in way.happenings().into_iter().enumerate() {
            let occasion = |kind| Occasion { happening, kind: KindId::at(kind), end: way.end().point() };
            for (index, rule) in self.variant.rules.iter().enumerate().filter(|(_, rule)| rule.optional) {
                if (0..self.variant.kinds.len()).any(|kind| self.moment().sets_off(rule, occasion(kind))) {
                    mays.push(May { event, rule: index });
                }
            }
        }
        mays
    }

    /// A jump that is refused lets later events happen, so only making the move shows what it sets off.
    fn identity(&self, plan: &Plan) -> Identity {
        let moving = Moving::along_its_way(self.variant, self.position, plan);
        let mut rules = moving.rules_set_off;
        let mut wins: Vec<usize> = moving.win_events.iter().map(|event| event.win).collect();
        rules.sort_unstable();
        wins.sort_unstable();
        Identity { end: plan.way.end().clone(), rules, wins }
    }
}

fn kind_become(effect: &Effect) -> Option<KindId> {
    if let Effect::Become(kind) = effect { Some(*kind) } else { None }
}

fn last_step(way: &Way, all_ways: &[Way]) -> Option<Point> {
    let mut to_the_same_point = all_ways.iter().filter(|other| other.end().point() == way.end().point());
    let come_from_one_side = to_the_same_point.all(|other| other.came_from() == way.came_from());
    way.came_from().filter(|_| come_from_one_side)
}

/// Counting in binary from all declined, with the earliest as the lowest digit.
fn every_choice(mays: &[May]) -> Vec<Vec<May>> {
    let mut choices = vec![Vec::new()];
    for &may in mays {
        let taking_it: Vec<Vec<May>> = choices.iter().map(|earlier| [&earlier[..], &[may]].concat()).collect();
        choices.extend(taking_it);
    }
    choices
}

fn describe(plan: Plan) -> PlainMove {
    PlainMove {
        scores: plan.scores.clone(),
        piece: plan.number,
        end: plan.way.end().point(),
        mays: plan.taken.iter().map(|may| may.rule).collect(),
        plan,
    }
}
