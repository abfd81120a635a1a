//! How good a position is: progress towards the wins, less what the next throw threatens.

use super::goals::Goals;
use super::outlook::Outlook;
use super::threats::threats;
use super::worth::worth;
use crate::engine::{Game, Piece, PieceSet, Position};
use crate::variant::model::{KindId, Kinds, Side, Zone};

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

pub(super) fn value(wins: f64) -> Value {
    (wins.clamp(-2.0, 2.0) * f64::from(WIN)) as Value
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let goals = Goals::new(game);
        let outlook = Outlook::new(game, &goals);
        let worth = worth(&outlook);
        let (threat, shelter) = threats(&outlook, &worth);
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
