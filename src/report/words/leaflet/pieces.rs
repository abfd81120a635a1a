//! The leaflet's sentences on the pieces and their routes.

use crate::report::words::phrases::{Wording, with_article};
use crate::report::words::{capitalised, listed};
use crate::variant::model::{
    Backwards, Branch, BranchEnd, Condition, Entering, Kind, PathRule, PerSide, Point, Roaming, Side, Stacks, Taken,
    Track, TrackEnd, Travel, Variant,
};

pub struct Pieces<'a> {
    pub variant: &'a Variant,
    pub words: Wording<'a>,
}

impl Pieces<'_> {
    fn for_each_side(&self, points: &PerSide<Vec<Point>>) -> String {
        if points[Side::White] == points[Side::Black] {
            return self.words.points(&points[Side::White]);
        }
        let of_side = |side: Side| {
            (!points[side].is_empty()).then(|| format!("for {} {}", side.title(), self.words.points(&points[side])))
        };
        Side::BOTH.into_iter().filter_map(of_side).collect::<Vec<_>>().join("; ")
    }

    fn permission(&self, conditions: &[Condition]) -> String {
        // With no event to name a point, "that point" would be taken for the fork of a shortcut.
        let words = Wording(self.variant, "the point where the move ends");
        if conditions.is_empty() { String::new() } else { format!(" if {}", words.conditions(conditions)) }
    }

    pub fn kind(&self, kind: &Kind) -> String {
        let mut sentences = vec![match (kind.count, kind.start.0.iter().all(Vec::is_empty)) {
            (0, _) => "Neither side starts with one.".into(),
            (count, true) => format!("Each side starts with {count}, in hand."),
            (count, false) => format!(
                "Each side has {count}. They start on these points, with any others in hand: {}.",
                self.for_each_side(&kind.start)
            ),
        }];
        sentences.push(match &kind.travel {
            Travel::Track(track) => self.track(track),
            Travel::Links(roaming) => self.roaming(roaming, kind),
        });
        if !kind.free_steps.is_empty() {
            let steps: Vec<String> = kind.free_steps.iter().map(u8::to_string).collect();
            sentences.push(format!(
                "On the board, whatever the score, the player chooses a move of {} steps.",
                listed(&steps, "or")
            ));
        }
        if self.variant.most_scores_in_a_turn() > 1 {
            sentences.push(kind.moves_again.as_ref().map_or("It takes at most one score in a turn.".into(), |when| {
                format!("Having moved, it may take another score{}.", self.permission(when))
            }));
            sentences.extend(
                kind.adds_scores
                    .as_ref()
                    .map(|when| format!("It may spend the whole throw as one move{}.", self.permission(when))),
            );
        }
        sentences.extend(self.other_moves(kind));
        sentences.join(" ")
    }

    fn other_moves(&self, kind: &Kind) -> impl Iterator<Item = String> {
        let pace = (kind.pace > 1).then(|| format!("It moves {} times the score.", kind.pace));
        let backwards = match kind.backwards {
            Backwards::Never => None,
            Backwards::May => Some("It may also move backward."),
            Backwards::LastResort => Some("When the player has no other move, it moves backward."),
        };
        let stacks = match kind.stacks {
            Stacks::Never => None,
            Stacks::May => {
                Some(format!("Of a player's {} on one point, either one moves or all together.", kind.plural))
            }
            Stacks::Must => Some(format!("A player's {} on one point move together.", kind.plural)),
        };
        let stays = kind.may_stay.as_ref().map(|when| {
            let conditions = Wording(self.variant, "its point").conditions(when);
            let when = if when.is_empty() { String::new() } else { format!(" if {conditions}") };
            format!("In place of a move, it may spend the score by staying where it is{when}.")
        });
        [pace, backwards.map(String::from), stacks, stays].into_iter().flatten()
    }

    fn track(&self, track: &Track) -> String {
        let entry = match track.entry {
            Entering::CountsFirst => "a score of 1 puts it on the first",
            Entering::SkipsFirst => "a score of 1 puts it on the second",
            Entering::WithAnyScore => "any score puts it on the first",
        };
        let exact = if track.exact { "only with the exact score" } else { "with any score that is large enough" };
        let end = match track.at_end {
            TrackEnd::Laps => "A step beyond the last point is a lap, and it goes round again.".into(),
            TrackEnd::BearsOff => format!("It bears off by one step beyond the last point, {exact}."),
            TrackEnd::Stays => format!("It stops on the last point, {exact}."),
            TrackEnd::Bounces => "At the last point it turns, and counts the rest of its steps backward.".into(),
        };
        let start = match (track.goes_round_backward, track.at_end == TrackEnd::Laps) {
            (true, false) => " A step back from the first point goes to the last.",
            (false, true) => " It cannot step back from the first point.",
            (true, true) | (false, false) => "",
        };
        format!("Its track: {}. From hand, {entry} point. {end}{start}", self.for_each_side(&track.points))
    }

    fn roaming(&self, roaming: &Roaming, kind: &Kind) -> String {
        let way = match roaming.path {
            PathRule::NeverStraightBack => "never steps straight back",
            PathRule::NoPointTwice => "visits no point twice in a move",
            PathRule::AnyWay => "may turn back",
        };
        let how_far = if kind.free_steps.is_empty() { "exactly its score " } else { "" };
        let mut text = format!("It moves {how_far}along any links, and {way}.");
        if roaming.enters.0.iter().any(|points| !points.is_empty()) {
            text += &format!(" From hand, its first step is one of these: {}.", self.for_each_side(&roaming.enters));
        }
        if self.variant.most_scores_in_a_turn() > 1 && kind.moves_again.is_some() && !roaming.may_reverse {
            text += " A second move in one turn may not begin by undoing the last step of the first.";
        }
        text
    }

    pub fn branch(&self, branch: &Branch) -> String {
        let piece = capitalised(&with_article(self.words.kind(branch.kinds, true)));
        let arrives = match branch.taken {
            Taken::FromRest => "begins its move on the first point, and has not yet moved this turn,",
            Taken::FromTheFork => "begins a move on the first point",
            Taken::InPassing => "comes to the first point",
        };
        let end = match branch.end {
            BranchEnd::Rejoins => "It rejoins its track at the last point.",
            BranchEnd::Stops { exact: true } => "It stops on the last point, only with the exact score.",
            BranchEnd::Stops { exact: false } => "It stops on the last point, whatever is left of its score.",
        };
        let must = if branch.compulsory { "must" } else { "may" };
        format!(
            "The way: {}. {piece} that {arrives} {must} go this way{}. {end}",
            self.for_each_side(&branch.points),
            self.permission(&branch.conditions)
        )
    }
}
