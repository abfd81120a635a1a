//! Every column, with what it means. The workbook prints these, and a test holds the docs to them.

use super::table::Table;
use crate::study::Study;

pub struct Column {
    pub name: &'static str,
    pub meaning: &'static str,
}

macro_rules! columns {
    ($($name:literal: $meaning:literal,)*) => {
        &[$(Column { name: $name, meaning: $meaning }),*]
    };
}

pub const LEADING: &[Column] = columns! {
    "case": "The number of the case. A plain run is case 1.",
    "variant": "The variant's name.",
    "players": "Who played. With two names, the first is player A, and they swap seats each game.",
};

pub const GAMES: &[Column] = columns! {
    "game": "The number of the game, from 1.",
    "turns": "Its turns.",
    "moves": "Its moves.",
    "first_mover": "The side that took the first turn.",
    "player_a_seat": "The side that player A had.",
    "winner": "The side that won. Empty if the game is drawn or unfinished.",
    "condition": "The win that ended it, or unfinished.",
};

/// What a profile adds to `options.csv`.
const OF_PROFILED_OPTIONS: &[Column] = columns! {
    "gain_mean": "Where it could be taken or declined: the chance after the best move that takes it, less that after the best that does not.",
    "declining_best_share": "The share of those choices at which declining was better.",
    "taking_best_share": "The share at which taking it was better. At the rest it made no difference.",
};

impl Table {
    pub fn columns_in(self, study: &Study) -> impl Iterator<Item = &'static Column> + use<> {
        self.columns().iter().chain(if self == Self::Options && study.is_profiled() {
            OF_PROFILED_OPTIONS
        } else {
            &[]
        })
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Summary => "The main figures, a row for each metric.",
            Self::Wins => "How the games ended.",
            Self::Lengths => "How many games had each length.",
            Self::Throws => "The scores that were thrown.",
            Self::Patterns => "How the sticks or dice fell, in order.",
            Self::Rules => "How often each rule, shortcut and exit came into play.",
            Self::Options => "How often the players could take each optional rule, and how often they did.",
            Self::Counters => "What each counter held when the games ended.",
            Self::Points => "Where a real board would show wear.",
            Self::Flags => "Signs that the game would not have been played for long.",
            Self::Differences => "Each case less its baseline, game by game.",
            Self::Ranges => "Each figure's range over the cases that share a baseline.",
            Self::Exact => "Figures that are worked out and not simulated, with no turn limit.",
            Self::Audit => "How each challenger fared against the audited player.",
            Self::Settling => "Whether each figure stays as it is when the players are trained again or made stronger.",
            Self::Cases => {
                "A row for each case, with a column for each metric of the summary and for the share of each win."
            }
            Self::Links => "How often pieces went along each path between two points.",
            Self::Fit => "Each case against each claim.",
            Self::Influence => "How far each reading or varied key moves the game.",
        }
    }

    fn columns(self) -> &'static [Column] {
        match self {
            Self::Summary => columns! {
                "metric": "What is measured.",
                "value": "The figure.",
                "ci_low": "The lower end of its 95% interval.",
                "ci_high": "The upper end.",
            },
            Self::Wins => columns! {
                "condition": "The name of the win, or unfinished.",
                "games": "The games that ended this way.",
                "share": "Their share of all games.",
                "ci_low": "The lower end of the share's 95% interval.",
                "ci_high": "The upper end.",
                "first_mover_games": "How many of them the first mover won.",
                "turns_mean": "Their average length in turns.",
            },
            Self::Lengths => columns! {
                "turns": "A length that some game had.",
                "games": "The games of that length.",
                "share": "Their share of all games.",
                "cumulative_share": "The share of games of that length or less.",
            },
            Self::Throws => columns! {
                "score_1": "The first score. There is a column for each score in a throw.",
                "name": "The throw's names, if it has any.",
                "count": "How often it was thrown.",
                "share": "Its share of all throws.",
                "expected_share": "Its exact chance.",
            },
            Self::Patterns => columns! {
                "pattern": "The faces in order. For sticks, F is flat and R is round.",
                "count": "How often it was thrown.",
                "share": "Its share of all throws.",
                "expected_share": "Its exact chance.",
                "hexagram": "For six sticks, the King Wen number, with flat as a whole line and the first stick at the bottom.",
                "hexagram_name": "That hexagram's name.",
            },
            Self::Rules => columns! {
                "rule": "Its name.",
                "evidence": "attested, reconstructed, inferred or invented. Empty if the file does not say.",
                "times": "How often it fired or was taken. For a rule that forbids: how often it ruled out at least one move.",
                "games": "The games in which that happened.",
                "share": "Their share of all games.",
                "part": "rule, shortcut or exit.",
            },
            Self::Options => columns! {
                "rule": "The name of a rule with may, or stay, or pass.",
                "offered": "The choices at which some legal move took it. Empty if liubo 0.1.0 played the games.",
                "taken": "Those at which the player made such a move.",
                "share": "Their share of the choices at which it was offered.",
            },
            Self::Counters => columns! {
                "counter": "Its name.",
                "owner": "winner, loser, shared, or player where nobody won.",
                "value": "What it held at the end.",
                "games": "The games that ended so. Under player, a game counts once for each of its two players.",
                "share": "Their share of all games. Under player, each counts as half a game.",
            },
            Self::Points => columns! {
                "point": "Its name.",
                "mark": "The physical mark that it lies on, if the board says.",
                "landings": "The moves and jumps that ended there.",
                "landings_per_game": "The same, for an average game.",
                "ci_low": "The lower end of that figure's 95% interval.",
                "ci_high": "The upper end.",
                "captures": "The pieces that were taken there.",
            },
            Self::Flags => columns! {
                "flag": "The sign that was seen.",
                "condition": "The win that it is about, if any.",
                "share": "The figure behind it.",
                "ci_low": "The lower end of its 95% interval.",
                "ci_high": "The upper end.",
                "threshold": "The limit that the whole interval is past.",
            },
            Self::Differences => columns! {
                "baseline": "The case that this one is compared with.",
                "metric": "A mean or share from the summary, or win:NAME for the share of games that end by a win.",
                "difference": "This case's figure less the baseline's.",
                "ci_low": "The lower end of its 95% interval.",
                "ci_high": "The upper end.",
                "p": "The p-value, two-sided.",
                "p_adjusted": "The same after Holm's adjustment, over all of the study's differences in this metric.",
            },
            Self::Ranges => columns! {
                "metric": "As in the differences.",
                "lowest": "Its lowest value.",
                "highest": "Its highest value.",
                "lowest_case": "The case with the lowest.",
                "highest_case": "The case with the highest.",
            },
            Self::Exact => columns! {
                "metric": "The number of positions, a metric of the summary, or win:NAME. Unfinished is play that never ends.",
                "value": "The figure, to ten decimals. The mean length is empty if play may never end.",
            },
            Self::Audit => columns! {
                "challenger": "Who met the audited player. Seats alternate.",
                "win_share": "The share of all games that the challenger won.",
                "ci_low": "The lower end of its 95% interval.",
                "ci_high": "The upper end.",
                "unfinished_share": "The share of games that reached the turn limit.",
            },
            Self::Settling => columns! {
                "metric": "As in the differences.",
                "value": "Its figure when the audited player meets itself.",
                "trainings_lowest": "Its lowest over three independent trainings. Only for learned, as are the next three.",
                "trainings_highest": "Its highest.",
                "trainings_sd": "Its standard deviation between them.",
                "quarter_effort": "Its figure with a quarter of the effort.",
                "stronger": "Its figure with four times the effort, or with learned if another player is audited.",
                "verdict": "settled, unsettled, or undecided if more games are needed.",
            },
            Self::Cases => &[],
            Self::Links => columns! {
                "from": "One end of the path.",
                "to": "Its other end.",
                "crossings_per_game": "The pieces that went along it in an average game, either way.",
            },
            Self::Fit => columns! {
                "claim": "Its name.",
                "value": "The figure that it is about.",
                "ci_low": "The lower end of its 95% interval.",
                "ci_high": "The upper end.",
                "verdict": "holds if the whole interval is within the bounds, and fails if it is wholly outside. Otherwise undecided, or not-applicable.",
                "at_least": "The claim's lower bound.",
                "at_most": "Its upper bound.",
                "margin": "How far the figure is inside the nearer bound, and so how far that could move before the verdict turns. Below 0 if it is outside.",
            },
            Self::Influence => columns! {
                "question": "The reading or key.",
                "rank": "1 moves the game most.",
                "turns_shift": "The largest gap in mean length between two of its answers, averaged over the other questions' answers.",
                "balance_shift": "The same for the first mover's share of wins.",
                "win_mix_shift": "The same for the share of games that end another way.",
            },
        }
    }
}
