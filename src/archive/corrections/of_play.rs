//! Corrections to how games are played. Each can tell from a variant's rules whether it can bear on its games.

use super::correction::{Columns, Correction, StoredRow};
use crate::report::tables::Table;
use crate::sim::Setup;
use crate::variant::model::{
    BranchEnd, Condition, Event, Fate, Kind, Location, Moves, PerSide, Point, Quantity, Rule, Side, TrackEnd, Variant,
    Zone,
};

macro_rules! of_play {
    ($($name:literal, $applies:expr, $says:literal;)*) => {
        &[$(Correction { name: $name, says: $says, changes_games: $applies, covers: |row| counts(row, $applies) }),*]
    };
}

pub const ALL: &[Correction] = of_play! {
    "jump-on-the-way", jumps_on_the_way,
    "A `go to` before the end of a move always makes its landing, and one that is forbidden lets the move go on.";
    "ban-on-a-jump", bans_a_jump_by_score,
    "A rule that forbids a jump's landing sees the move's score.";
    "jumping-piece-on-the-board", counts_zones_at_a_jump,
    "While its jump is judged, a piece counts as on the board, and not as in hand.";
    "each-change-of-kind", changes_kind_twice,
    "Each change of kind in a move is an event of its own.";
    "moves-of-a-moved-piece", tells_moved_pieces_apart,
    "A piece that has moved is offered any move that the other pieces on its point cannot make.";
    "steps-left-over", forks_at_an_end,
    "A piece that loses steps at an end that need not be exact cannot then take a shortcut or exit from there.";
    "choice-among-kinds", chooses_among_kinds,
    "Which prisoner is freed, and which of several pieces is taken first, goes by their kinds and not by a hidden number.";
    "point-of-a-win", wins_at_another_point,
    "In a win, `there` and `point is` mean the point of its own event.";
    "endless-chain", may_loop,
    "Rules that set each other off for ever are an error, and are not silently cut short.";
};

/// Rules can fire otherwise, and pieces land otherwise, in games whose throws, choices and ends are the same.
fn counts(row: &StoredRow<'_>, applies: fn(&Setup) -> bool) -> Option<Columns> {
    let is_a_count = ["captures_mean", "board_coverage"].contains(&row.cell("metric"));
    let columns: &[&str] = match row.table {
        Table::Rules => &["times", "games", "share"],
        Table::Points => &["landings", "landings_per_game", "ci_low", "ci_high", "captures"],
        Table::Summary if is_a_count => &["value", "ci_low", "ci_high"],
        Table::Differences if is_a_count => &["difference", "ci_low", "ci_high", "p", "p_adjusted"],
        Table::Ranges if is_a_count => &["lowest", "highest", "lowest_case", "highest_case"],
        _ => return None,
    };
    row.cases().iter().any(|case| applies(case.setup)).then_some(Columns::Only(columns))
}

fn jumps(rule: &Rule) -> bool {
    rule.fates().any(Fate::is_jump)
}

fn has_jumps(variant: &Variant) -> bool {
    variant.rules.iter().any(jumps)
}

fn asks(rule: &Rule, is_it: fn(&Quantity) -> bool) -> bool {
    rule.conditions.iter().flat_map(Condition::quantities).any(is_it)
}

fn watches_kinds(variant: &Variant) -> bool {
    variant.events().any(|(event, _)| event.is_change_of_kind())
}

fn can_be_in_a_chain(event: &Event) -> bool {
    event.can_be_a_landing() || event.is_change_of_kind()
}

fn jumps_on_the_way(setup: &Setup) -> bool {
    setup.variant().rules.iter().any(|rule| rule.event.is_on_the_way() && jumps(rule))
}

fn bans_a_jump_by_score(setup: &Setup) -> bool {
    let mut bans = setup.variant().rules.iter().filter(|rule| rule.forbids() && rule.event.can_be_a_landing());
    has_jumps(setup.variant()) && bans.any(|ban| asks(ban, |it| matches!(it, Quantity::Score | Quantity::ScoresLeft)))
}

fn counts_zones_at_a_jump(setup: &Setup) -> bool {
    let counts_a_zone = |it: &Quantity| matches!(it, Quantity::Pieces(_, _, Location::In(Zone::Hand | Zone::Board)));
    let mut in_chains = setup.variant().rules.iter().filter(|rule| can_be_in_a_chain(&rule.event));
    has_jumps(setup.variant()) && in_chains.any(|rule| asks(rule, counts_a_zone))
}

fn changes_kind_twice(setup: &Setup) -> bool {
    let changes = setup.variant().rules.iter().flat_map(Rule::fates).filter_map(Fate::new_kind);
    watches_kinds(setup.variant()) && changes.count() > 1
}

fn tells_moved_pieces_apart(setup: &Setup) -> bool {
    let variant = setup.variant();
    let binds_at_rest = variant.branches.iter().any(|branch| branch.from_rest && branch.compulsory);
    let can_differ = |kind: &Kind| {
        (binds_at_rest && kind.moves_again.is_some() && variant.throw.scores_in_all() > 1)
            || (kind.may_not_reverse() && variant.throw.scores_in_all() > 2)
    };
    variant.kinds.iter().any(can_differ)
}

fn forks_at_an_end(setup: &Setup) -> bool {
    let variant = setup.variant();
    let tracks = variant.kinds.iter().filter_map(Kind::track);
    let tracks = tracks.filter(|track| track.at_end == TrackEnd::Stays && !track.exact).map(|track| &track.points);
    let exits = variant.branches.iter().filter(|branch| branch.end == BranchEnd::Stops { exact: false });
    let forks_there = |points: &PerSide<Vec<Point>>, side: Side| {
        let in_passing = variant.branches.iter().filter(|branch| !branch.from_rest);
        in_passing.filter_map(|branch| branch.points[side].first()).any(|fork| Some(fork) == points[side].last())
    };
    tracks
        .chain(exits.map(|exit| &exit.points))
        .any(|points| Side::BOTH.into_iter().any(|side| forks_there(points, side)))
}

fn chooses_among_kinds(setup: &Setup) -> bool {
    let variant = setup.variant();
    let jumps_between_victims =
        |rule: &Rule| jumps(rule) && rule.moves().any(|moves| Moves::of_victim(moves).is_some());
    (variant.frees_any_prisoner() && variant.prisoners_in_order().len() > 1)
        || (variant.kinds.len() > 1 && variant.rules.iter().any(jumps_between_victims))
}

fn wins_at_another_point(setup: &Setup) -> bool {
    let variant = setup.variant();
    let at_a_point = variant.wins.iter().filter(|win| win.conditions.iter().any(Condition::asks_about_the_point));
    let leaves_its_route = variant.rules.iter().flat_map(Rule::fates).any(Fate::leaves_the_route);
    let mut events = at_a_point.filter_map(|win| win.event.as_ref());
    events.any(|event| event.has_a_point_on_the_way() || (leaves_its_route && can_be_in_a_chain(event)))
}

/// The search for loops tries no two conditions at once, so two such rules may hide one.
fn may_loop(setup: &Setup) -> bool {
    let variant = setup.variant();
    let causes_events = |rule: &&Rule| jumps(rule) || (watches_kinds(variant) && rule.new_kind().is_some());
    let in_chains = variant.rules.iter().filter(|rule| can_be_in_a_chain(&rule.event) && !rule.optional);
    let doubtful =
        in_chains.filter(causes_events).filter(|rule| !rule.conditions.is_empty() || rule.event.victims().is_some());
    doubtful.count() > 1 || setup.rules.endless_loop().is_some()
}
