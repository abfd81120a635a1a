//! A variant compiled to lookup tables, and the play of a game on them. No I/O, text or randomness.
//!
//! `position` says where everything stands, `compile` makes a [`Rulebook`] from a variant, and `play` drives a
//! [`Game`] a step at a time. [`Key`] tells when two positions are the same, and [`View`] is all that a player sees.
//!
//! # One move, from slot to rule
//!
//! Take stones on the track `1..6`, with two rules: `capture` sends a stone that is landed on to hand, and `ladder`
//! takes a stone that lands on 4 to 6. White has a stone on 2, Black has one on 4, and White has thrown a 2.
//!
//! 1. **Slot.** The position holds a [`Slot`] for each piece. White's stone is in "White, stone, second place of the
//!    track". Stones in one slot are interchangeable, so only one of them is asked for its moves.
//! 2. **Span.** Compiling walked every route from every slot (`compile/routes.rs`). For this slot and a score of 2 it
//!    stored a span of one **step**, which ends in the slot for 4. A fork would have made a span of two.
//! 3. **Triggers.** The walk met the happenings "sets out from 2", "passes 3" and "lands on 4". Only the last has
//!    rules, so the step has two triggers: `capture`, which needs a victim, and `ladder`.
//! 4. **Move.** Nothing can forbid the step, so listing (`play/moves.rs`) copies it into the list as a [`Move`]: the
//!    piece, the score and the step, in one word. Bans, shortcuts with an `if`, and `may` go through
//!    `play/legality.rs` first.
//! 5. **Judging.** The move is chosen. Its triggers are judged on the position before it (`play/judging.rs`). Neither
//!    has an `if`, and Black's stone is there, so both fire.
//! 6. **Effects.** The stone is put on 4 (`play/making.rs`), and each rule's effects are applied by their footprints
//!    (`play/effects.rs`): Black's stone goes to hand, and White's jumps to 6.
//! 7. **Chain.** The jump is a new landing, which no table holds. Its triggers are looked up and judged now
//!    (`play/chain.rs`). None waits on 6, so the chain ends.
//! 8. **Wins.** Only wins that these effects could bring about are tested (`play/wins.rs`). No score is left, so the
//!    turn ends (`play/turns.rs`), and the game needs Black's throw.
//!
//! Had no rule waited on 4, the move would have been **quiet**, and a player could have judged it without making it
//! (`play/preview.rs`).
//!
//! # Elaborate turns
//!
//! Some variants throw again, pass, move in stacks or play rounds. Their steps are in the same table, but their turns go
//! through `play/pooling.rs`, `play/choices.rs` and `play/handing_over.rs`, which the other variants never pay for.

mod compile;
mod key;
mod mirror;
mod outline;
mod play;
mod position;
mod short_key;
mod twins;
mod view;

pub use compile::{Clause, CrowdBanSet, Guard, Manner, Rulebook, TooLarge};
pub use key::Key;
pub use outline::{Mark, Next};
pub use play::{Context, Game, Move, MoveList, Need, Observer, Participants, Preview, Shift, Unobserved};
pub use position::{
    Army, Finish, Heading, KindsIndex, Piece, PieceSet, Position, ScoreSet, Slot, SlotInfo, Spot, Stage,
};
pub use short_key::{ShortKey, ShortKeys};
pub use view::{Path, View};
#[cfg(test)]
pub use {outline::Outline, position::Flaw};
