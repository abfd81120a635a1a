//! How good a position is for one player: progress towards the wins, less what the next throw threatens.

use std::hint::select_unpredictable;

use super::census::Census;
use super::judge::Judge;
use super::ledger::{ANSWERABLE, Foes, Ledger, PRESSING};
use super::lineup::{Lineup, Totals};
use super::shelter::Shelter;
use super::value::Value;
use crate::engine::{Army, Move, Piece, PieceSet, Position, Preview, Shift, View};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::Side;

/// Better than any game that is still going on.
pub const WON: Value = 1 << 40;
/// The lanes that most variants need.
pub const FEW: usize = 8;
pub const MANY: usize = PIECES_A_SIDE;

/// One player's view of a position. The positions a move away differ little from it, so judging them is quick.
/// It needs a lane for each of a side's pieces.
pub struct Standpoint<'a, const LANES: usize> {
    judge: &'a Judge,
    rules: View<'a>,
    position: &'a Position,
    preview: Preview<'a>,
    me: Side,
    /// That of the foes and the counters.
    census: Census,
    foes: Foes<'a, LANES>,
    ledger: Ledger<LANES>,
    shelter: Shelter,
    /// The player's pieces that may always move again.
    free: PieceSet,
}

/// Who can act on the threats first.
struct Tempo {
    throws_next: bool,
    /// The player's pieces that can move before the opponent throws.
    can_answer: PieceSet,
}

impl Judge {
    #[inline]
    pub(super) fn has_few_pieces(&self) -> bool {
        !self.pieces.contains(Piece::at(FEW))
    }

    #[inline(always)]
    pub(super) fn value(&self, rules: View<'_>, position: &Position, me: Side) -> Value {
        if self.has_few_pieces() {
            Standpoint::<FEW>::new(self, rules, position, me).value_of(position)
        } else {
            Standpoint::<MANY>::new(self, rules, position, me).value_of(position)
        }
    }

    /// Those of its pieces that may always move again.
    #[inline(always)]
    fn free_pieces(&self, army: &Army) -> PieceSet {
        self.free_kinds.iter().fold(PieceSet::EMPTY, |set, kinds| set | army.of_kinds(*kinds))
    }

    /// What the next throw is worth, with the threats that it brings.
    #[inline(always)]
    fn prospects<const LANES: usize>(
        &self,
        ledger: &Ledger<LANES>,
        Tempo { throws_next, can_answer }: Tempo,
        attackers: PieceSet,
        sheltered: PieceSet,
    ) -> Value {
        let (turn, weight, can_answer) = select_unpredictable(
            throws_next,
            (self.turn, PRESSING, PieceSet::ALL),
            (-self.turn, ANSWERABLE, can_answer),
        );
        turn + ledger.balance((attackers, weight), PieceSet::ALL - sheltered, can_answer)
    }
}

impl<'a, const LANES: usize> Standpoint<'a, LANES> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, rules: View<'a>, position: &'a Position, me: Side) -> Self {
        let foes = Foes::new(judge, rules, position, me.other());
        let lineup = judge.berths.lineup(&position.armies[me]);
        Self {
            judge,
            rules,
            position,
            preview: rules.preview(position),
            me,
            census: foes.totals.census + judge.enumerator.of_counters(position),
            ledger: Ledger::new(judge, &foes, &lineup),
            foes,
            shelter: Shelter::new(judge, rules, position, me, &lineup),
            free: judge.free_pieces(&position.armies[me]),
        }
    }

    /// For the mover's standpoint. The turn is ended if the move spends the last score, so that a win or a loss as the
    /// sticks change hands is seen.
    #[inline(always)]
    pub fn value_after(&self, candidate: Move) -> Value {
        if let Some(shift) = self.preview.shift(candidate)
            && let Some(value) = self.value_after_shift(shift)
        {
            return value;
        }
        value_once_made(self, candidate)
    }

    /// `None` if the goals must be worked out, which takes a whole position.
    #[inline(always)]
    fn value_after_shift(&self, shift: Shift<'_>) -> Option<Value> {
        let (judge, army, mut ledger) = (self.judge, &self.position.armies[self.me], self.ledger);
        ledger.shift(&self.foes, shift.piece, judge.berths.of(army.slot(shift.piece)), judge.berths.of(shift.slot()));
        let census = self.census + ledger.totals.census + judge.enumerator.of_scores(shift.scores_left);
        let lead = judge.leads.recall(census)?;
        let unmoved = PieceSet::ALL - self.position.turn.moved.with(shift.piece);
        let tempo = Tempo {
            throws_next: shift.has_earned_extra_turn,
            can_answer: (unmoved | self.free).only_if(!shift.scores_left.is_empty()),
        };
        let attackers = army.leaders_after(shift.piece, shift.slot());
        let sheltered = self.shelter.after(judge, self.preview, army, shift);
        let prospects = judge.prospects(&ledger, tempo, attackers, sheltered);
        Some(self.progress(lead, ledger.totals, self.foes.totals) + prospects)
    }

    #[inline(always)]
    fn value_of(&self, after: &Position) -> Value {
        let Self { judge, rules, me, .. } = *self;
        if let Some(finish) = after.finish() {
            return finish.winner.map_or(0, |winner| if winner == me { WON } else { -WON });
        }
        let lineup = judge.berths.lineup(&after.armies[me]);
        let (ledger, foes) = self.pieces_in(after, &lineup);
        let of_the_rest = judge.enumerator.of_counters(after) + judge.enumerator.of_scores(after.turn.unspent);
        let census = ledger.totals.census + foes.census + of_the_rest;
        let lead = judge.leads.recall(census).unwrap_or_else(|| judge.leads.work_out(census, &judge.goals, after));
        let (army, is_mid_turn) = (&after.armies[me], !after.turn.unspent.is_empty());
        let unmoved = PieceSet::ALL - after.turn.moved;
        let tempo = Tempo {
            throws_next: (after.mover == me) != (is_mid_turn & !after.turn.has_earned_extra_turn),
            can_answer: (unmoved | judge.free_pieces(army)).only_if(is_mid_turn),
        };
        let sheltered = Shelter::new(judge, rules, after, me, &lineup).sheltered;
        self.progress(lead, ledger.totals, foes) + judge.prospects(&ledger, tempo, army.leaders(), sheltered)
    }

    #[inline]
    fn progress(&self, whites_lead: Value, own: Totals, foes: Totals) -> Value {
        select_unpredictable(self.me == Side::White, whites_lead, -whites_lead) + own.worth - foes.worth
    }

    /// Its ledger, and the foes' totals. A move that shifts no opposing piece is taken not to change which of those are
    /// sheltered or may move twice.
    #[inline(always)]
    fn pieces_in(&self, after: &Position, lineup: &Lineup<'_, LANES>) -> (Ledger<LANES>, Totals) {
        let Self { judge, rules, position, me, .. } = *self;
        let (before, army) = (&position.armies[me], &after.armies[me]);
        if !after.armies[me.other()].shifted_since(&position.armies[me.other()]).is_empty() {
            let foes = Foes::new(judge, rules, after, me.other());
            return (Ledger::new(judge, &foes, lineup), foes.totals);
        }
        let mut ledger = self.ledger;
        for piece in army.shifted_since(before).iter() {
            ledger.shift(&self.foes, piece, judge.berths.of(before.slot(piece)), judge.berths.of(army.slot(piece)));
        }
        (ledger, self.foes.totals)
    }
}

/// Out of line, it leaves the registers to the quiet moves.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn value_once_made<const LANES: usize>(standpoint: &Standpoint<'_, LANES>, candidate: Move) -> Value {
    let mut after = *standpoint.position;
    standpoint.rules.make_move(&mut after, candidate);
    standpoint.value_of(&after)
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
            let (judge, rules, me) = (&self.judge, self.rules, position.mover);
            let standpoint = Standpoint::<MANY>::new(judge, rules, position, me);
            for &candidate in moves {
                let mut after = *position;
                rules.make_move(&mut after, candidate);
                assert_eq!(standpoint.value_after(candidate), standpoint.value_of(&after));
                let now = Standpoint::<MANY>::new(judge, rules, &after, me);
                let census = now.census + now.ledger.totals.census + judge.enumerator.of_scores(after.turn.unspent);
                assert!(judge.leads.recall(census).is_none_or(|lead| lead == judge.goals.lead(&after)));
                let sheltered = |position: &Position| {
                    let lineup = judge.berths.lineup::<MANY>(&position.armies[me.other()]);
                    Shelter::new(judge, rules, position, me.other(), &lineup).sheltered
                };
                if sheltered(position) == sheltered(&after) {
                    let afresh = judge.value(rules, &after, me);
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
