//! How good a position is for one player: progress towards the wins, less what the next throw threatens.

use std::hint::select_unpredictable;

use super::judge::Judge;
use super::ledger::{ANSWERABLE, Foes, Ledger, PRESSING};
use super::value::Value;
use crate::engine::{Move, PieceSet, Position, View};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Side, Zone};

/// Better than any game that is still going on.
pub const WON: Value = 1 << 40;
/// The lanes that most variants need. Judging with these takes half the time.
pub const FEW: usize = 8;
pub const MANY: usize = PIECES_A_SIDE;

/// One player's view of a position. The positions a move away differ little from it, so judging them is quick.
/// It needs a lane for each of a side's pieces.
pub struct Standpoint<'a, const LANES: usize> {
    judge: &'a Judge,
    rules: View<'a>,
    position: &'a Position,
    me: Side,
    goals: Value,
    foes: Foes<'a, LANES>,
    ledger: Ledger<LANES>,
    sheltered: PieceSet,
}

impl Judge {
    pub(super) fn has_few_pieces(&self) -> bool {
        self.pieces.len() <= FEW
    }

    #[inline(always)]
    pub(super) fn value(&self, rules: View<'_>, position: &Position, me: Side) -> Value {
        if self.has_few_pieces() {
            Standpoint::<FEW>::new(self, rules, position, me).value_of(position)
        } else {
            Standpoint::<MANY>::new(self, rules, position, me).value_of(position)
        }
    }

    /// Those of `pieces` that no attacker may land on.
    #[inline(always)]
    pub(super) fn sheltered(&self, rules: View<'_>, position: &Position, side: Side, pieces: PieceSet) -> PieceSet {
        let Some(shelter) = &self.shelter else { return PieceSet::EMPTY };
        let (army, mut sheltered) = (&position.armies[side], PieceSet::EMPTY);
        for piece in (pieces & army.in_zone(Zone::Board)).iter() {
            let bans = rules.crowd_bans_at(position, army.spot(piece), side.other());
            let is_sheltered = shelter[army.slot(piece).index()].meets(bans);
            sheltered |= select_unpredictable(is_sheltered, PieceSet::of(piece), PieceSet::EMPTY);
        }
        sheltered
    }
}

impl<'a, const LANES: usize> Standpoint<'a, LANES> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, rules: View<'a>, position: &'a Position, me: Side) -> Self {
        let foes = Foes::new(judge, rules, position, me.other());
        let ledger = Ledger::new(judge, &foes, &position.armies[me]);
        let sheltered = judge.sheltered(rules, position, me, PieceSet::ALL);
        Self { judge, rules, position, me, goals: judge.goals.lead(position, me), foes, ledger, sheltered }
    }

    /// The turn is ended if the move spends the last score, so that a win or a loss as the sticks change hands is seen.
    #[inline(always)]
    pub fn value_after(&self, candidate: Move) -> Value {
        let mut after = *self.position;
        self.rules.make_move(&mut after, candidate);
        self.value_of(&after)
    }

    #[inline(always)]
    fn value_of(&self, after: &Position) -> Value {
        let Self { judge, position, me, .. } = *self;
        if let Some(finish) = after.finish() {
            return finish.winner.map_or(0, |winner| if winner == me { WON } else { -WON });
        }
        let (ledger, foes_worth, sheltered) = self.pieces_in(after);
        let goals = if judge.goals.sees_a_change(position, after) { judge.goals.lead(after, me) } else { self.goals };
        let army = &after.armies[me];
        let is_mid_turn = !after.turn.unspent.is_empty();
        let throws_next = (after.mover == me) != (is_mid_turn & !after.turn.has_earned_extra_turn);
        let (turn, weight, can_answer) = if throws_next {
            (judge.turn, PRESSING, PieceSet::ALL)
        } else if is_mid_turn {
            let unmoved = PieceSet::ALL - after.turn.moved;
            (-judge.turn, ANSWERABLE, judge.free_kinds.iter().fold(unmoved, |set, kinds| set | army.of_kinds(*kinds)))
        } else {
            (-judge.turn, ANSWERABLE, PieceSet::EMPTY)
        };
        let threats = ledger.balance((army.leaders(), weight), PieceSet::ALL - sheltered, can_answer);
        goals + turn + ledger.worth - foes_worth + threats
    }

    /// Its ledger, the foes' worth and the player's sheltered pieces. A move that shifts no opposing piece is taken
    /// not to change which of those are sheltered or may move twice.
    #[inline(always)]
    fn pieces_in(&self, after: &Position) -> (Ledger<LANES>, Value, PieceSet) {
        let Self { judge, rules, position, me, .. } = *self;
        let (before, army) = (&position.armies[me], &after.armies[me]);
        if !after.armies[me.other()].shifted_since(&position.armies[me.other()]).is_empty() {
            let foes = Foes::new(judge, rules, after, me.other());
            return (Ledger::new(judge, &foes, army), foes.worth, judge.sheltered(rules, after, me, PieceSet::ALL));
        }
        let (mut ledger, mut touched) = (self.ledger, PieceSet::EMPTY);
        for piece in army.shifted_since(before).iter() {
            ledger.shift(judge, &self.foes, piece, before.slot(piece), army.slot(piece));
            if judge.shelter.is_some() {
                touched |= before.on(before.spot(piece)) | before.on(army.spot(piece)) | PieceSet::of(piece);
            }
        }
        (ledger, self.foes.worth, (self.sheltered - touched) | judge.sheltered(rules, after, me, touched))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::{Dice, Purpose, Stream};
    use crate::engine::{Participants, Rulebook, Unobserved};
    use crate::players::v1::judge::Weights;
    use crate::variant::model::Pattern;
    use crate::variant::{Choices, Draft, shipped};

    /// A random player that judges each of its moves both ways.
    struct Checker<'a> {
        rules: View<'a>,
        judge: Judge,
        dice: Dice,
        stream: Stream,
        checked: usize,
    }

    impl Participants for Checker<'_> {
        fn throw(&mut self) -> Pattern {
            self.dice.throw(self.stream.word())
        }

        fn choose(&mut self, position: &Position, moves: &[Move]) -> usize {
            let (rules, me) = (self.rules, position.mover);
            let standpoint = Standpoint::<MANY>::new(&self.judge, rules, position, me);
            for &candidate in moves {
                let mut after = *position;
                rules.make_move(&mut after, candidate);
                let sheltered = |position| self.judge.sheltered(rules, position, me.other(), PieceSet::ALL);
                if sheltered(position) == sheltered(&after) {
                    let afresh = self.judge.value(rules, &after, me);
                    assert_eq!(standpoint.value_of(&after), afresh, "{}", rules.variant().label.name);
                    self.checked += 1;
                }
            }
            self.stream.below(moves.len())
        }
    }

    #[test]
    fn a_position_judged_from_the_one_before_has_the_value_that_it_has_afresh() {
        for name in shipped::names() {
            let rulebook = Rulebook::new(&Draft::open(name).unwrap().resolve(&Choices::default()).unwrap()).unwrap();
            let rules = rulebook.view();
            let (judge, dice) = (Judge::new(rules, Weights::GREEDY), Dice::new(&rules.variant().throw));
            let mut checker = Checker { rules, judge, dice, stream: Stream::new(7, 1, Purpose::Dice), checked: 0 };
            for _ in 0..20 {
                rules.game().play_turns(200, &mut checker, &mut Unobserved);
            }
            assert!(checker.checked > 500, "{name}");
        }
    }
}
