//! Slips that show in the compiled rules, with no game played.

use crate::engine::{Clause, Path, Rulebook};
use crate::variant::diagnostic::{Diagnostic, Severity};
use crate::variant::model::{Kind, Label, Rule, RuleSet, Side, Travel, Variant, Writes};

pub fn warning(label: &Label, problem: String, mend: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Warning, Some(&label.span), problem, mend)
}

pub fn all(rules: &Rulebook) -> Vec<Diagnostic> {
    let variant = &rules.variant;
    let of_kinds = variant.kinds.iter().filter_map(|kind| without_links(variant, kind));
    of_kinds
        .chain(split_routes(rules))
        .chain(prisoners_by_name(variant))
        .chain(more_scores_than_pieces(variant))
        .collect()
}

/// Whether the kind moves along links, on a board that has none.
pub fn has_no_links(variant: &Variant, kind: &Kind) -> bool {
    kind.track().is_none() && variant.board.links().next().is_none()
}

fn without_links(variant: &Variant, kind: &Kind) -> Option<Diagnostic> {
    let Travel::Links(roaming) = &kind.travel else { return None };
    let name = &kind.label.name;
    if has_no_links(variant, kind) {
        let problem = format!("`{name}` can never move on the board: it moves along links, and the board has no links");
        return Some(warning(
            &kind.label,
            problem,
            "add some to [board], as in links.ring = \"1..12, 1\", or give it a `track`",
        ));
    }
    let first_points = Side::BOTH.into_iter().flat_map(|side| kind.start[side].iter().chain(&roaming.enters[side]));
    let point =
        variant.board.name(*first_points.into_iter().find(|&&point| variant.board.neighbours(point).is_empty())?);
    let problem = format!("`{name}` starts or enters on {point}, which has no links, so it can never move from there");
    Some(warning(&kind.label, problem, format!("link {point} to the rest of the board")))
}

/// Rules that only `count it`, and are all that tells two routes to one end apart.
fn split_routes(rules: &Rulebook) -> Vec<Diagnostic> {
    let (variant, view) = (&rules.variant, rules.view());
    let counting: RuleSet = variant.each_rule().filter(|(_, rule)| rule.only_counts()).map(|(id, _)| id).collect();
    let clauses = |path: &Path<'_>| -> (Vec<Clause>, Vec<Clause>) {
        let mut clauses: Vec<Clause> = path.triggers().iter().map(|trigger| trigger.clause).collect();
        clauses.sort_unstable();
        clauses.into_iter().partition(|clause| clause.rule().is_none_or(|rule| !counting.contains(rule)))
    };
    let mut splitting = RuleSet::EMPTY;
    for paths in rules.slots.all().filter(|_| !counting.is_empty()).flat_map(|slot| view.paths_by_score(slot)) {
        let mut routes: Vec<_> = paths.iter().map(|path| (path.end(), clauses(path))).collect();
        routes.sort_unstable();
        for pair in routes.windows(2) {
            let [(end, (others, counted)), (next_end, (next_others, next_counted))] = pair else { continue };
            if (end, others) == (next_end, next_others) {
                let times = |list: &[Clause], rule| list.iter().filter(|&&it| it == Clause::Rule(rule)).count();
                splitting |=
                    counting.iter().filter(|&rule| times(counted, rule) != times(next_counted, rule)).collect();
            }
        }
    }
    let warn = |label: &Label| {
        let problem = format!(
            "the rule `{}` only counts, yet it changes the game: it splits two routes to one point into two moves",
            label.name
        );
        warning(
            label,
            problem,
            "random players then go to that point more often. Count a landing, or a route that has no twin",
        )
    };
    splitting.iter().map(|rule| warn(&variant.rule(rule).label)).collect()
}

fn prisoners_by_name(variant: &Variant) -> Option<Diagnostic> {
    let kinds = Some(variant.prisoners_in_order()).filter(|_| variant.frees_any_prisoner())?;
    let alike = kinds.windows(2).find(|pair| variant.rank_as_prisoner(pair[0]) == variant.rank_as_prisoner(pair[1]))?;
    let [first, second] = [alike[0], alike[1]].map(|kind| &variant.kind(kind).label);
    let problem =
        format!("`free a prisoner` frees `{}` before `{}` only because of their names", first.name, second.name);
    Some(warning(first, problem, format!("say which kind is freed, as in \"free a {}\"", first.name)))
}

/// A rule gives more scores, and a player's lone piece can take only one of them.
fn more_scores_than_pieces(variant: &Variant) -> Option<Diagnostic> {
    let gives_scores = |rule: &&Rule| rule.changes(Writes::FurtherThrow) || rule.changes(Writes::FurtherScores);
    let rule = variant.rules.iter().find(gives_scores)?;
    let takes_one_score = |kind: &Kind| kind.moves_again.is_none() && kind.adds_scores.is_none();
    let problem = format!("the rule `{}` gives more scores, but no piece may take two in one turn", rule.label.name);
    let mend = "if one may, add moves_again = true under its [pieces.NAME]. For a whole new turn, write `extra turn`";
    variant.kinds.iter().all(takes_one_score).then(|| warning(&rule.label, problem, mend))
}
