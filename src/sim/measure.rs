//! The means and shares that are made from games. Each is one row below.

use super::game_record::GameRecord;
use super::profile::{CERTAIN, Profile};
use super::sums::Moments;

/// What one game adds above the line, and below it.
#[derive(Debug, Clone, Copy)]
pub struct Parts {
    pub above: u64,
    pub below: u64,
}

impl Parts {
    fn new(above: impl Into<u64>, below: impl Into<u64>) -> Self {
        Self { above: above.into(), below: below.into() }
    }

    /// For a figure in which each game counts once.
    fn each(above: impl Into<u64>) -> Self {
        Self::new(above, 1_u64)
    }

    fn of_profile(game: &GameRecord, parts: impl FnOnce(Profile) -> Self) -> Self {
        game.profile.map_or(Self { above: 0, below: 0 }, parts)
    }
}

/// What sort of figure it is, which decides its interval and its test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Mean,
    MeanOfFinished,
    ShareOfGames,
    ShareOfFinished,
    /// A share of turns, moves or points. Those of one game are not independent.
    ShareWithinGames,
}

/// Which cases have a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exists {
    Always,
    IfPlayersDiffer,
    WithRounds,
    WithProfile,
}

pub struct Definition {
    /// As the tables spell it. Stored tallies are kept under it too.
    pub name: &'static str,
    /// As a sentence or an axis spells it.
    pub title: &'static str,
    pub meaning: &'static str,
    pub method: Method,
    pub exists: Exists,
    pub parts: fn(&GameRecord) -> Parts,
}

impl Definition {
    #[inline(always)]
    fn sum(&self, games: &[GameRecord]) -> Moments {
        let mut moments = Moments::default();
        for game in games {
            let Parts { above, below } = (self.parts)(game);
            moments.add_game(above, below);
        }
        moments
    }
}

macro_rules! measures {
    ($($measure:ident { $($field:ident: $value:expr,)* })*) => {
        /// A figure that is one sum over games divided by another.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Measure {
            $($measure,)*
        }

        impl Measure {
            /// In the order of `summary.csv`.
            pub const ALL: &[Self] = &[$(Self::$measure,)*];

            pub fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$measure => &Definition { $($field: $value,)* },)*
                }
            }

            /// Each measure has a loop of its own, which spares a call for each game.
            pub(super) fn moments_of(self, games: &[GameRecord]) -> Moments {
                match self {
                    $(Self::$measure => Self::$measure.definition().sum(games),)*
                }
            }
        }
    };
}

measures! {
    Turns {
        name: "turns_mean",
        title: "Turns in a game",
        meaning: "Turns a game, with unfinished games counted at the turn limit.",
        method: Method::Mean,
        exists: Exists::Always,
        parts: |game| Parts::each(game.turns),
    }
    Moves {
        name: "moves_mean",
        title: "Moves in a game",
        meaning: "Moves a game.",
        method: Method::Mean,
        exists: Exists::Always,
        parts: |game| Parts::each(game.moves),
    }
    Choices {
        name: "choices_mean",
        title: "Legal moves to choose from",
        meaning: "The distinct legal moves on offer, on average, each time a move is made.",
        method: Method::Mean,
        exists: Exists::Always,
        parts: |game| Parts::new(game.choices, game.moves),
    }
    FirstMoverWins {
        name: "first_mover_win_share",
        title: "Games won by the first mover",
        meaning: "The share of all games that the first mover won.",
        method: Method::ShareOfGames,
        exists: Exists::Always,
        parts: |game| Parts::each(game.is_won_by(game.first_mover)),
    }
    Unfinished {
        name: "unfinished_share",
        title: "Unfinished games",
        meaning: "The share of games that reached the turn limit.",
        method: Method::ShareOfGames,
        exists: Exists::Always,
        parts: |game| Parts::each(!game.is_finished()),
    }
    FinishedTurns {
        name: "finished_turns_mean",
        title: "Turns in a finished game",
        meaning: "Turns a game, among the finished games.",
        method: Method::MeanOfFinished,
        exists: Exists::Always,
        parts: |game| Parts::new(game.turns * u32::from(game.is_finished()), game.is_finished()),
    }
    FinishedFirstMoverWins {
        name: "finished_first_mover_win_share",
        title: "Finished games won by the first mover",
        meaning: "The share of finished games that the first mover won.",
        method: Method::ShareOfFinished,
        exists: Exists::Always,
        parts: |game| Parts::new(game.is_won_by(game.first_mover), game.is_finished()),
    }
    PlayerAWins {
        name: "player_a_win_share",
        title: "Games won by player A",
        meaning: "The share of all games that player A won. Only when the players differ.",
        method: Method::ShareOfGames,
        exists: Exists::IfPlayersDiffer,
        parts: |game| Parts::each(game.is_won_by(game.seat_of_a)),
    }
    FinishedPlayerAWins {
        name: "finished_player_a_win_share",
        title: "Finished games won by player A",
        meaning: "The share of finished games that player A won. Only when the players differ.",
        method: Method::ShareOfFinished,
        exists: Exists::IfPlayersDiffer,
        parts: |game| Parts::new(game.is_won_by(game.seat_of_a), game.is_finished()),
    }
    NoMoveTurns {
        name: "no_move_turn_share",
        title: "Turns with no legal move",
        meaning: "The share of turns that ended with no move made.",
        method: Method::ShareWithinGames,
        exists: Exists::Always,
        parts: |game| Parts::new(game.turns_with_no_move, game.turns),
    }
    RealChoices {
        name: "real_choice_share",
        title: "Moves with a real choice",
        meaning: "The share of moves that were picked from two or more.",
        method: Method::ShareWithinGames,
        exists: Exists::Always,
        parts: |game| Parts::new(game.real_choices, game.moves),
    }
    Captures {
        name: "captures_mean",
        title: "Captures in a game",
        meaning: "Opposing pieces taken or displaced in a game.",
        method: Method::Mean,
        exists: Exists::Always,
        parts: |game| Parts::each(game.captures),
    }
    Coverage {
        name: "board_coverage",
        title: "Points landed on in a game",
        meaning: "The share of the board's points on which some move ends, in an average game.",
        method: Method::ShareWithinGames,
        exists: Exists::Always,
        parts: |game| Parts::new(game.points_used, game.points_in_all),
    }
    Draws {
        name: "draw_share",
        title: "Drawn games",
        meaning: "The share of all games that ended in a draw. A drawn game is finished.",
        method: Method::ShareOfGames,
        exists: Exists::Always,
        parts: |game| Parts::each(game.is_drawn()),
    }
    Rounds {
        name: "rounds_mean",
        title: "Rounds in a game",
        meaning: "The rounds that were begun in a game. Only for a variant with rounds.",
        method: Method::Mean,
        exists: Exists::WithRounds,
        parts: |game| Parts::each(game.rounds),
    }
    LeadChanges {
        name: "lead_changes_mean",
        title: "Changes of lead",
        meaning: "Times in a game that a player's chance goes from above 55% to below 45%.",
        method: Method::Mean,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| Parts::each(it.lead_changes)),
    }
    Comebacks {
        name: "comeback_share",
        title: "Won games that were comebacks",
        meaning: "The share of won games in which the winner's chance was once below 25%.",
        method: Method::ShareOfFinished,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| Parts::new(it.is_a_comeback, game.has_a_winner())),
    }
    Decided {
        name: "decided_share",
        title: "Turns after the game was decided",
        meaning: "In won games, the share of turns played after the winner's chance had passed 90% for good.",
        method: Method::ShareWithinGames,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| {
            Parts::new(it.turns_after_the_decision, game.turns * u32::from(game.has_a_winner()))
        }),
    }
    ThrowSwing {
        name: "throw_swing_mean",
        title: "Swing from the throws",
        meaning: "How far the throws move the chance in a game, in all, with each played at its best.",
        method: Method::Mean,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| Parts::new(it.throw_swing, CERTAIN)),
    }
    MoveSwing {
        name: "move_swing_mean",
        title: "Swing from the choices",
        meaning: "How much of the chance hangs on the choices in a game: each one's best move less its average.",
        method: Method::Mean,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| Parts::new(it.move_swing, CERTAIN)),
    }
    SkillEdge {
        name: "skill_edge",
        title: "The edge that care earns",
        meaning: "The share of won games that the judge wins against itself with +careless=10.",
        method: Method::ShareWithinGames,
        exists: Exists::WithProfile,
        parts: |game| Parts::of_profile(game, |it| Parts::new(it.duels_won, it.duels_decided)),
    }
}

impl Measure {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|measure| measure.definition().name == name)
    }
}
