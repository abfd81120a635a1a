//! "The legal moves", as far as the list of each piece's moves.

use super::conditions::{Moment, Spending, is_ban};
use super::events::{Happening, Occasion, is_about};
use super::moving::{May, Moving, Plan};
use super::position::{Piece, Position};
use super::routes::Standing;
use super::ways::{Way, ways};
use crate::variant::model::{Backwards, Condition, Effect, Event, KindId, Point, Score, Travel, Variant, Zone};

pub struct Listed {
    pub plan: Plan,
    pub identity: Identity,
}

/// What tells apart two moves that spend equal scores on interchangeable pieces.
#[derive(PartialEq)]
pub struct Identity {
    end: Standing,
    pub rules: Vec<usize>,
    wins: Vec<usize>,
}

impl Listed {
    /// A jump that is refused lets later events happen, so only making the move shows what it sets off.
    pub fn new(variant: &Variant, position: &Position, plan: Plan) -> Self {
        let moving = Moving::along_its_way(variant, position, &plan);
        let mut rules = moving.rules_set_off;
        let mut wins: Vec<usize> = moving.win_events.iter().map(|event| event.win).collect();
        rules.sort_unstable();
        wins.sort_unstable();
        Self { identity: Identity { end: plan.way.end().clone(), rules, wins }, plan }
    }
}

/// A rule or a win that a way meets, whatever its `if` says.
#[derive(PartialEq)]
enum Meeting {
    Rule(usize, Happening),
    Win(usize, Happening),
}

pub fn moves_as_thrown(variant: &Variant, position: &Position) -> Vec<Listed> {
    let spending = |scores: &[Score]| Lister { variant, position, scores, other_way: None }.moves();
    let mut moves = Vec::from_iter(position.distinct_scores().into_iter().flat_map(|score| spending(&[score])));
    let can_be_added = position.unspent.len() >= 2 && position.unspent.iter().all(|&score| score > 0);
    if can_be_added && !position.a_move_was_made {
        moves.extend(spending(&position.unspent));
    }
    moves
}

/// Those of the pieces whose `backwards` is this.
pub fn moves_the_other_way(variant: &Variant, position: &Position, backwards: Backwards) -> Vec<Listed> {
    let spending = |score| Lister { variant, position, scores: &[score], other_way: Some(backwards) }.moves();
    position.distinct_scores().into_iter().flat_map(spending).collect()
}

/// Lists the moves that spend one score, or the whole throw.
struct Lister<'a> {
    variant: &'a Variant,
    position: &'a Position,
    scores: &'a [Score],
    /// If the score is to have the other sign, the `backwards` of the pieces that can spend it.
    other_way: Option<Backwards>,
}

impl Lister<'_> {
    fn moves(&self) -> Vec<Listed> {
        let mut listed: Vec<Listed> = Vec::new();
        for number in self.pieces_by_right_to_move() {
            for plan in self.plans(number) {
                let new = Listed::new(self.variant, self.position, plan);
                let is_the_same = |earlier: &Listed| {
                    earlier.identity == new.identity
                        && self.piece(earlier.plan.number).is_interchangeable_with(self.piece(number))
                };
                if !listed.iter().any(is_the_same) {
                    listed.push(new);
                }
            }
        }
        listed.sort_by_key(|listed| listed.plan.number);
        listed
    }

    fn piece(&self, number: usize) -> &Piece {
        &self.position.pieces[self.position.mover][number]
    }

    fn spending(&self, piece: &Piece) -> Spending {
        let total: i32 = self.scores.iter().map(|&score| i32::from(score)).sum();
        let score = if self.other_way.is_some() { -total } else { total };
        Spending::on(piece, score, self.position.unspent.len() - self.scores.len())
    }

    fn moment(&self, piece: &Piece) -> Moment<'_> {
        Moment::in_a_move(self.variant, self.position, self.spending(piece))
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
        is_free_to_move
            && self.other_way.is_none_or(|backwards| kind.backwards == backwards)
            && (self.scores.len() == 1 || allows(&kind.adds_scores))
    }

    fn plans(&self, number: usize) -> Vec<Plan> {
        let piece = self.piece(number);
        let spending = self.spending(piece);
        let all_ways = ways(self.variant, self.position.mover, piece, spending.score);
        let mut plans = Vec::new();
        for alike in self.standing_together(piece, &all_ways) {
            // They meet the same rules, so the other open ones would make the same moves again.
            let Some(way) = alike.into_iter().find(|way| self.is_open(piece, way)) else { continue };
            let last_step = last_step(way, &all_ways);
            for taken in every_choice(&self.mays(piece, way)) {
                let (scores, way) = (self.scores.to_vec(), way.clone());
                plans.push(Plan { number, followers: Vec::new(), scores, spending, way, taken, last_step });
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
        let (moment, end) = (self.moment(piece), way.end().point());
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
    fn mays(&self, piece: &Piece, way: &Way) -> Vec<May> {
        let mut mays = Vec::new();
        for (event, happening) in way.happenings().into_iter().enumerate() {
            let occasion = |kind| Occasion { happening, kind: KindId::at(kind), end: way.end().point() };
            for (index, rule) in self.variant.rules.iter().enumerate().filter(|(_, rule)| rule.optional) {
                if (0..self.variant.kinds.len()).any(|kind| self.moment(piece).sets_off(rule, occasion(kind))) {
                    mays.push(May { event, rule: index });
                }
            }
        }
        mays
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
