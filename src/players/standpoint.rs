//! How good a position is for one player: progress towards the wins, less what the next throw threatens.

use super::judge::{Judge, Value};
use super::threats::Threat;
use crate::engine::{Army, Game, Move, Piece, PieceSet, Position, Slot, Unobserved};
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
    game: &'a Game,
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
    fn sheltered(&self, game: &Game, position: &Position, side: Side) -> PieceSet {
        let Some(shelter) = &self.shelter else { return 0 };
        let (army, holding, mut sheltered) = (&position.armies[side], game.crowd_bans.of_side(side.other()), 0);
        for piece in Piece::each(army.in_zone(Zone::Board)) {
            let bans = shelter[army.slot(piece).index()] & holding.at(position.crowd_if_on_board(army.point(piece)));
            sheltered |= piece.bit() * PieceSet::from(bans != 0);
        }
        sheltered
    }
}

impl Foes {
    #[inline(always)]
    fn new(judge: &Judge, game: &Game, position: &Position, side: Side) -> Self {
        let (army, sheltered) = (&position.armies[side], judge.sheltered(game, position, side));
        let unleashed = judge.threats.unleashed(game, position, side);
        let mut foes = Self { worth: 0, columns: Default::default() };
        for piece in judge.each_piece() {
            // Pieces in one slot make the same threat, so only their leader's counts.
            let mask = Threat::mask(army.leaders() & piece.bit() != 0, sheltered & piece.bit() == 0);
            let column = judge.threats.column(side, army.slot(piece), unleashed & piece.bit() != 0);
            foes.columns[piece.index()] = (column, mask);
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
        for &(column, mask) in foes.columns.iter().take(judge.pieces) {
            sum.add(row[column], mask);
        }
        self.worth[piece.index()] = judge.worth[slot.index()];
        (self.made[piece.index()], self.faced[piece.index()]) = (sum.made(), sum.faced());
    }

    /// Every piece is treated alike, so that the compiler can add them in vector registers.
    #[inline(always)]
    fn total(&self, (attackers, weight): (PieceSet, i32), exposed: PieceSet, can_answer: PieceSet) -> Value {
        let mut total = 0;
        for piece in 0..PIECES_A_SIDE {
            let only = |set: PieceSet, amount: i32| if u32::from(set) & 1 << piece == 0 { 0 } else { amount };
            let danger = only(exposed, PRESSING - only(can_answer, PRESSING - ANSWERABLE));
            total +=
                self.worth[piece] + (only(attackers, weight) * self.made[piece] - danger * self.faced[piece]) / EIGHTHS;
        }
        total.into()
    }
}

impl<'a> Standpoint<'a> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, game: &'a Game, position: &'a Position, me: Side) -> Self {
        let foes = Foes::new(judge, game, position, me.other());
        let ledger = Ledger::new(judge, &foes, &position.armies[me]);
        Self { judge, game, position, me, goals: judge.goals.lead(position, me), foes, ledger }
    }

    #[inline(always)]
    pub fn value(&self) -> Value {
        self.value_of(self.position)
    }

    /// The turn is ended if the move spends the last score, so that a win or a loss as the sticks change hands is seen.
    #[inline(always)]
    pub fn value_after(&self, candidate: Move) -> Value {
        let mut after = *self.position;
        self.game.play(&mut after, candidate, &mut Unobserved);
        if after.unspent == 0 {
            self.game.end_turn(&mut after, &mut Unobserved);
        }
        self.value_of(&after)
    }

    /// A move that shifts no opposing piece is taken not to change which of them are sheltered or unleashed.
    #[inline(always)]
    fn value_of(&self, after: &Position) -> Value {
        let Self { judge, game, position, me, .. } = *self;
        if let Some(victory) = after.victory {
            return if victory.side == me { WON } else { -WON };
        }
        let (army, mut ledger, mut foes_worth) = (&after.armies[me], self.ledger, self.foes.worth);
        if after.armies[me.other()].shifted_since(&position.armies[me.other()]) == 0 {
            for piece in Piece::each(army.shifted_since(&position.armies[me])) {
                ledger.enter(judge, &self.foes, piece, army.slot(piece));
            }
        } else {
            let foes = Foes::new(judge, game, after, me.other());
            (ledger, foes_worth) = (Ledger::new(judge, &foes, army), foes.worth);
        }
        let goals = if judge.goals.sees_a_change(position, after) { judge.goals.lead(after, me) } else { self.goals };
        let is_mid_turn = after.unspent != 0;
        let throws_next = (after.mover == me) != (is_mid_turn & !after.extra_turn);
        let (turn, weight, can_answer) = if throws_next {
            (judge.turn, PRESSING, PieceSet::MAX)
        } else if is_mid_turn {
            (
                -judge.turn,
                ANSWERABLE,
                judge.free_kinds.iter().fold(!after.moved, |set, kinds| set | army.of_kinds(*kinds)),
            )
        } else {
            (-judge.turn, ANSWERABLE, 0)
        };
        goals + turn - foes_worth
            + ledger.total((army.leaders(), weight), !judge.sheltered(game, after, me), can_answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::{Dice, Purpose, Stream};
    use crate::engine::{MoveList, Participants};
    use crate::players::Temper;
    use crate::variant::model::Pattern;
    use crate::variant::{Choices, Draft, shipped};

    /// A random player that judges each of its moves both ways.
    struct Checker<'a> {
        game: &'a Game,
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
            let (game, me) = (self.game, position.mover);
            let standpoint = Standpoint::new(&self.judge, game, position, me);
            for &candidate in moves {
                let mut after = *position;
                game.play(&mut after, candidate, &mut Unobserved);
                let sheltered = |position| self.judge.sheltered(game, position, me.other());
                if sheltered(position) == sheltered(&after) {
                    let afresh = Standpoint::new(&self.judge, game, &after, me).value();
                    assert_eq!(standpoint.value_of(&after), afresh, "{}", game.variant.label.name);
                    self.checked += 1;
                }
            }
            self.stream.below(moves.len())
        }
    }

    #[test]
    fn a_position_judged_from_the_one_before_has_the_value_that_it_has_afresh() {
        for name in shipped::names() {
            let game = &Game::new(Draft::open(name).unwrap().resolve(&Choices::default()).unwrap()).unwrap();
            let (judge, dice) = (Judge::new(game, Temper::GREEDY), Dice::new(&game.variant.throw));
            let mut checker = Checker { game, judge, dice, stream: Stream::new(7, 1, Purpose::Dice), checked: 0 };
            for _ in 0..20 {
                let mut position = game.start(Side::White);
                game.play_turns(&mut position, 200, &mut MoveList::new(game), &mut checker, &mut Unobserved);
            }
            assert!(checker.checked > 500, "{name}");
        }
    }
}
