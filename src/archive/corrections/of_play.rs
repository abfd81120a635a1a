//! Corrections to how games are played. Each can tell from a variant's rules whether it can bear on its games.

use super::correction::{Correction, Reach};
use crate::sim::Setup;
use crate::variant::model::{
    BranchEnd, Condition, Event, Fate, Kind, Location, Moves, PerSide, Point, Quantity, Rule, Side, Taken, TrackEnd,
    Variant, Zone,
};

pub const ALL: &[Correction] = &[
    Correction {
        name: "jump-on-the-way",
        says: "A `go to` before the end of a move always makes its landing, and one that is forbidden lets the move go on.",
        reach: Reach::Play(jumps_on_the_way),
    },
    Correction {
        name: "ban-on-a-jump",
        says: "A rule that forbids a jump's landing sees the move's score.",
        reach: Reach::Play(bans_a_jump_by_score),
    },
    Correction {
        name: "jumping-piece-on-the-board",
        says: "While its jump is judged, a piece counts as on the board, and not as in hand.",
        reach: Reach::Play(counts_zones_at_a_jump),
    },
    Correction {
        name: "each-change-of-kind",
        says: "Each change of kind in a move is an event of its own.",
        reach: Reach::Play(changes_kind_twice),
    },
    Correction {
        name: "moves-of-a-moved-piece",
        says: "A piece that has moved is offered any move that the other pieces on its point cannot make.",
        reach: Reach::Play(tells_moved_pieces_apart),
    },
    Correction {
        name: "steps-left-over",
        says: "A piece that loses steps at an end that need not be exact cannot then take a shortcut or exit from there.",
        reach: Reach::Play(forks_at_an_end),
    },
    Correction {
        name: "choice-among-kinds",
        says: "Which prisoner is freed, and which of several pieces is taken first, goes by their kinds and not by a hidden number.",
        reach: Reach::Play(chooses_among_kinds),
    },
    Correction {
        name: "point-of-a-win",
        says: "In a win, `there` and `point is` mean the point of its own event.",
        reach: Reach::Play(wins_at_another_point),
    },
    Correction {
        name: "endless-chain",
        says: "Rules that set each other off for ever are an error, and are not silently cut short.",
        reach: Reach::Play(may_loop),
    },
];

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
    let binds_at_rest = variant.branches.iter().any(|branch| branch.taken == Taken::FromRest && branch.compulsory);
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
        let in_passing = variant.branches.iter().filter(|branch| branch.taken == Taken::InPassing);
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

/// The search for loops tries no two conditions at once, and none about a counter, so such rules may hide one.
fn may_loop(setup: &Setup) -> bool {
    let variant = setup.variant();
    let causes_events = |rule: &&Rule| jumps(rule) || (watches_kinds(variant) && rule.new_kind().is_some());
    let in_chains = variant.rules.iter().filter(|rule| can_be_in_a_chain(&rule.event) && !rule.optional);
    let doubtful =
        in_chains.filter(causes_events).filter(|rule| !rule.conditions.is_empty() || rule.event.victims().is_some());
    let doubtful: Vec<&Rule> = doubtful.collect();
    doubtful.len() > 1
        || doubtful.iter().any(|rule| rule.asks_about_a_counter())
        || setup.rules.endless_loop().is_some()
}
