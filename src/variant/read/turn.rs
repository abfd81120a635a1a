//! The `[opening]` and `[turn]` sections. Either may be left out.

use super::fields::Fields;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::Entry;
use crate::variant::limits;
use crate::variant::model::{Label, MustUse, Opening, Side, TurnRules, Variant};

fn unstated(name: &str, root: &Entry) -> Label {
    Label { name: name.into(), span: root.key_span.clone(), evidence: None, source: None, note: None }
}

pub fn read_opening(entry: Option<&Entry>, root: &Entry, faults: &Faults) -> Option<Opening> {
    let Some(entry) = entry else {
        return Some(Opening { label: unstated("opening", root), first_mover: Some(Side::White) });
    };
    let fields = Fields::open(entry, "the opening", &["first_mover"], faults)?;
    let choices = [("white", Some(Side::White)), ("black", Some(Side::Black)), ("higher throw", None)];
    Some(Opening {
        label: fields.label(),
        first_mover: fields.choice("first_mover", &choices).unwrap_or(Some(Side::White)),
    })
}

pub fn read_turn(entry: Option<&Entry>, root: &Entry, faults: &Faults) -> Option<TurnRules> {
    let Some(entry) = entry else {
        return Some(TurnRules { label: unstated("turn", root), may_pass: false, must_use: MustUse::Any });
    };
    let fields = Fields::open(entry, "the turn", &["moving", "must_use"], faults)?;
    let duties = [
        ("any", MustUse::Any),
        ("most scores", MustUse::MostScores),
        ("most scores, then highest", MustUse::MostScoresThenHighest),
    ];
    let may_pass = fields.choice("moving", &[("compulsory", false), ("optional", true)]).unwrap_or(false);
    let must_use = fields.choice("must_use", &duties).unwrap_or(MustUse::Any);
    if may_pass && must_use != MustUse::Any {
        fields.refuse(&["must_use"], "cannot go with moving = \"optional\", which lets a player use no score at all");
    }
    Some(TurnRules { label: fields.label(), may_pass, must_use })
}

pub fn check_scores_to_be_used(variant: &Variant, faults: &Faults) {
    let (scores, most) = (variant.most_scores_in_a_turn(), limits::SCORES_TO_BE_USED);
    if variant.turn.must_use != MustUse::Any && scores > most {
        faults.fault(
            &variant.turn.label.span,
            format!("a turn can hold {scores} scores, and the limit with `must_use` is {most}"),
            "take out `must_use`, or write `extra turn` in place of `throw again`, or throw fewer groups",
        );
    }
}
