//! Checks the rules that habits name against the variants that are to be played.

use std::collections::BTreeSet;

use super::cases::Study;
use crate::players::{Leaning, Pairing, RuleName};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::model::Variant;
use crate::variant::suggestion::{nearest, quoted_list};

/// Refuses a rule that is optional in none of the variants. The others take the spelling that the first to have
/// them uses, so that a player has one name however it was typed.
pub fn checked(pairing: &Pairing, variants: &[&Variant]) -> Result<Pairing, Faults> {
    let mut pairing = pairing.clone();
    for leaning in pairing.a.habits.leanings.iter_mut().chain(&mut pairing.b.habits.leanings) {
        let rule = variants.iter().find_map(|variant| leaning.rule.spelt_in(variant));
        leaning.rule = RuleName::new(rule.ok_or_else(|| refusal(leaning, variants))?.1);
    }
    Ok(pairing)
}

fn refusal(leaning: &Leaning, variants: &[&Variant]) -> Faults {
    let name = leaning.rule.spelling();
    let optional = variants.iter().flat_map(|variant| variant.options());
    let options: BTreeSet<&str> = optional.map(|(_, name)| name).collect();
    let as_typed = |option: &str| RuleName::new(option).to_string();
    let mend = match nearest(name, options.iter().copied()) {
        Some(meant) => format!("did you mean `{}`?", as_typed(meant)),
        None if options.is_empty() => "take the habit out, since no rule here has `may`".into(),
        None => {
            let typed: Vec<String> = options.into_iter().map(as_typed).collect();
            format!("choose a rule that has `may`: {}", quoted_list(&Vec::from_iter(typed.iter().map(String::as_str))))
        }
    };
    let place = if variants.len() == 1 { "this variant" } else { "any case of this study" };
    match variants.iter().find_map(|variant| Some(variant.rule(leaning.rule.rule_in(variant)?))) {
        Some(rule) => Faults::one(
            Some(&rule.label.span),
            format!("the habit `{leaning}` needs an optional rule, and `{name}` is not optional in {place}"),
            mend,
        ),
        None => Faults::one(None, format!("the habit `{leaning}` names no rule in {place}"), mend),
    }
}

/// One for each habit that some case has no use for. Such a case is still played, so that `ablate` can take the rule out.
pub fn idle_habit_warnings(study: &Study) -> impl Iterator<Item = Diagnostic> {
    let cases = study.cases.iter();
    let idle: BTreeSet<&Leaning> = cases.flat_map(|case| case.pairing.idle_leanings(case.setup.variant())).collect();
    idle.into_iter().map(|leaning| {
        Diagnostic::new(
            Severity::Warning,
            None,
            format!("the habit `{leaning}` does nothing in the cases where that is not an optional rule"),
            "they are played as if without it, and the summary names them",
        )
    })
}
