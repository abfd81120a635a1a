//! How good a position is for one player: progress towards the wins, less what the next throw threatens.

use super::judge::Judge;
use super::threats::Threat;
use super::value::Value;
use crate::engine::{Army, Move, Piece, PieceSet, Position, Slot, View};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Side, Zone};

/// Better than any game that is still going on.
pub const WON: Value = 1 << 40;
const EIGHTHS: i32 = 8;
/// In eighths: a threat that the next throw can carry out, and one that its victim has a move to answer.
const PRESSING: i32 = 8;
const ANSWERABLE: i32 = 3;

/// One player's view of a position. The positions a move away differ little from it, so judging them is quick.
pub struct Standpoint<'a> {
    judge: &'a Judge,
    rules: View<'a>,
    position: &'a Position,
    me: Side,
    goals: Value,
    foes: Foes,
    ledger: Ledger,
}

/// The opposing pieces.
struct Foes {
    worth: Value,
    /// Each one's column in the table of threats, and a mask for the threats that count.
    columns: [(usize, Threat); PIECES_A_SIDE],
}

/// For each of the player's own pieces: its worth, and the threats between it and all the foes.
#[derive(Clone, Copy, Default)]
struct Ledger {
    worth: [i32; PIECES_A_SIDE],
    made: [i32; PIECES_A_SIDE],
    faced: [i32; PIECES_A_SIDE],
}

impl Judge {
    #[inline(always)]
    fn each_piece(&self) -> impl Iterator<Item = Piece> {
        (0..self.pieces.min(PIECES_A_SIDE) as u8).map(Piece)
    }

    /// The pieces that no attacker may land on.
    #[inline(always)]
    fn sheltered(&self, rules: View<'_>, position: &Position, side: Side) -> PieceSet {
        let Some(shelter) = &self.shelter else { return PieceSet::EMPTY };
        let (army, mut sheltered) = (&position.armies[side], PieceSet::EMPTY);
        for piece in army.in_zone(Zone::Board).iter() {
            let bans = rules.crowd_bans_at(position, army.spot(piece), side.other());
            sheltered |= PieceSet::of(piece).only_if(shelter[army.slot(piece).index()].meets(bans));
        }
        sheltered
    }
}

impl Foes {
    #[inline(always)]
    fn new(judge: &Judge, rules: View<'_>, position: &Position, side: Side) -> Self {
        let (army, sheltered) = (&position.armies[side], judge.sheltered(rules, position, side));
        let moving_twice = judge.threats.moving_twice(rules, position, side);
        let mut foes = Self { worth: 0, columns: Default::default() };
        for piece in judge.each_piece() {
            // Pieces in one slot make the same threat, so only their leader's counts.
            let mask = Threat::mask(army.leaders().contains(piece), !sheltered.contains(piece));
            let column = judge.threats.column(side, army.slot(piece), moving_twice.contains(piece));
            foes.columns[piece.lane()] = (column, mask);
            foes.worth += Value::from(judge.worth[army.slot(piece).index()]);
        }
        foes
    }
}

impl Ledger {
    #[inline(always)]
    fn new(judge: &Judge, foes: &Foes, army: &Army) -> Self {
        let mut ledger = Self::default();
        for piece in judge.each_piece() {
            ledger.enter(judge, foes, piece, army.slot(piece));
        }
        ledger
    }

    #[inline(always)]
    fn enter(&mut self, judge: &Judge, foes: &Foes, piece: Piece, slot: Slot) {
        let (row, mut sum) = (judge.threats.row(slot), Threat::default());
        for &(column, mask) in &foes.columns[..judge.pieces.min(PIECES_A_SIDE)] {
            sum.add(row[column], mask);
        }
        self.worth[piece.lane()] = judge.worth[slot.index()];
        (self.made[piece.lane()], self.faced[piece.lane()]) = (sum.made(), sum.faced());
    }

    /// Every piece is treated alike, so that the compiler can add them in vector registers.
    #[inline(always)]
    fn total(&self, (attackers, weight): (PieceSet, i32), exposed: PieceSet, can_answer: PieceSet) -> Value {
        let mut total = 0;
        for piece in 0..PIECES_A_SIDE {
            let only = |set: PieceSet, amount: i32| if u32::from(set.0) & 1 << piece == 0 { 0 } else { amount };
            let danger = only(exposed, PRESSING - only(can_answer, PRESSING - ANSWERABLE));
            total +=
                self.worth[piece] + (only(attackers, weight) * self.made[piece] - danger * self.faced[piece]) / EIGHTHS;
        }
        total.into()
    }
}

impl<'a> Standpoint<'a> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, rules: View<'a>, position: &'a Position, me: Side) -> Self {
        let foes = Foes::new(judge, rules, position, me.other());
        let ledger = Ledger::new(judge, &foes, &position.armies[me]);
        Self { judge, rules, position, me, goals: judge.goals.lead(position, me), foes, ledger }
    }

    #[inline(always)]
    pub fn value(&self) -> Value {
        self.value_of(self.position)
    }

    /// The turn is ended if the move spends the last score, so that a win or a loss as the sticks change hands is seen.
    #[inline(always)]
    pub fn value_after(&self, candidate: Move) -> Value {
        let mut after = *self.position;
        self.rules.make_move(&mut after, candidate);
        self.value_of(&after)
    }

    /// A move that shifts no opposing piece is taken not to change which of them are sheltered or may move twice.
    #[inline(always)]
    fn value_of(&self, after: &Position) -> Value {
        let Self { judge, rules, position, me, .. } = *self;
        if let Some(finish) = after.finish() {
            return finish.winner.map_or(0, |winner| if winner == me { WON } else { -WON });
        }
        let (army, mut ledger, mut foes_worth) = (&after.armies[me], self.ledger, self.foes.worth);
        if after.armies[me.other()].shifted_since(&position.armies[me.other()]).is_empty() {
            for piece in army.shifted_since(&position.armies[me]).iter() {
                ledger.enter(judge, &self.foes, piece, army.slot(piece));
            }
        } else {
            let foes = Foes::new(judge, rules, after, me.other());
            (ledger, foes_worth) = (Ledger::new(judge, &foes, army), foes.worth);
        }
        let goals = if judge.goals.sees_a_change(position, after) { judge.goals.lead(after, me) } else { self.goals };
        let is_mid_turn = !after.turn.unspent.is_empty();
        let throws_next = (after.mover == me) != (is_mid_turn & !after.turn.has_earned_extra_turn);
        let (turn, weight, can_answer) = if throws_next {
            (judge.turn, PRESSING, PieceSet::ALL)
        } else if is_mid_turn {
            (
                -judge.turn,
                ANSWERABLE,
                judge
                    .free_kinds
                    .iter()
                    .fold(PieceSet::ALL - after.turn.moved, |set, kinds| set | army.of_kinds(*kinds)),
            )
        } else {
            (-judge.turn, ANSWERABLE, PieceSet::EMPTY)
        };
        goals + turn - foes_worth
            + ledger.total((army.leaders(), weight), PieceSet::ALL - judge.sheltered(rules, after, me), can_answer)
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
            let standpoint = Standpoint::new(&self.judge, rules, position, me);
            for &candidate in moves {
                let mut after = *position;
                rules.make_move(&mut after, candidate);
                let sheltered = |position| self.judge.sheltered(rules, position, me.other());
                if sheltered(position) == sheltered(&after) {
                    let afresh = Standpoint::new(&self.judge, rules, &after, me).value();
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
