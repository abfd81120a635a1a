//! Which cases fit the claims, in words.

use super::lists::{listed, listed_briefly};
use super::numbers::{counted, decimal, percent, whole};
use crate::study::fit::{Agreement, Standing, Survey, Verdict};
use crate::study::{CaseResult, Figure, Test};
use crate::variant::claims::Subject;
use crate::variant::model::Evidence;

/// With more, the grid says it better.
const MOST_CASES_NAMED: usize = 3;

/// The answer, and then its reservations.
pub fn sentences(group: &[CaseResult<'_>]) -> [Vec<String>; 2] {
    let survey = Survey::of(group);
    let answer = [survivors(&survey), hardest_claim(&survey).into_iter().collect(), agreements(&survey)];
    [answer.concat(), reservations(&survey)]
}

fn named(standing: &Standing<'_>) -> String {
    let (claims, silent) = (standing.findings.len(), standing.count(Verdict::NotApplicable));
    let applying = if silent == 0 { String::new() } else { format!(", where {} of {claims} apply", claims - silent) };
    format!("{} (case {}{applying})", standing.case.label(), standing.case.number())
}

/// After a colon, or else nothing.
fn named_if_few(standings: &[&Standing<'_>]) -> String {
    let names: Vec<String> = standings.iter().map(|standing| named(standing)).collect();
    if names.len() > MOST_CASES_NAMED { String::new() } else { format!(": {}", names.join("; ")) }
}

fn survivors(survey: &Survey<'_>) -> Vec<String> {
    let (fitting, doubtful): (Vec<&Standing<'_>>, Vec<_>) = survey.survivors().partition(|standing| standing.fits());
    let cases = counted(survey.standings.len() as u64, "case");
    let first = match fitting.len() {
        0 => format!("Of {cases}, none is shown to fit every claim that applies to it."),
        1 => format!("Of {cases}, one fits every claim that applies to it{}.", named_if_few(&fitting)),
        count => format!(
            "Of {cases}, {} fit every claim that applies to them{}.",
            whole(count as u64),
            named_if_few(&fitting)
        ),
    };
    let fails = |standing: &Standing<'_>| standing.count(Verdict::Fails);
    let second = match survey.standings.iter().map(fails).filter(|fails| *fails > 0).min() {
        _ if !doubtful.is_empty() => {
            let cases = counted(doubtful.len() as u64, "case");
            Some(format!("In {cases}, no claim fails but some claim is undecided{}.", named_if_few(&doubtful)))
        }
        Some(fewest) if fitting.is_empty() => {
            let nearest: Vec<&Standing<'_>> = survey.standings.iter().filter(|it| fails(it) == fewest).collect();
            let (claims, cases) = (counted(fewest as u64, "claim"), counted(nearest.len() as u64, "case"));
            Some(format!("The best is to fail {claims}, as in {cases}{}.", named_if_few(&nearest)))
        }
        _ => None,
    };
    std::iter::once(first).chain(second).collect()
}

fn names_of<'a>(claims: impl Iterator<Item = (&'a Test, usize)>) -> Vec<String> {
    claims.map(|(test, _)| test.claim.label.name.clone()).collect()
}

fn hardest_claim(survey: &Survey<'_>) -> Option<String> {
    let failures = survey.by_claim(Verdict::Fails);
    let most = failures.iter().map(|(_, cases)| *cases).max().filter(|most| *most > 0)?;
    let names = names_of(failures.into_iter().filter(|(_, cases)| *cases == most));
    let (subject, each) = if names.len() == 1 {
        ("claim that rules out most is", "")
    } else {
        ("claims that rule out most are", " each")
    };
    Some(format!("The {subject} {}, with {}{each}.", listed_briefly(&names), counted(most as u64, "case")))
}

fn agreements(survey: &Survey<'_>) -> Vec<String> {
    let (narrowed, open): (Vec<Agreement<'_>>, Vec<_>) =
        survey.agreements().into_iter().filter(|it| it.tried > 1).partition(|it| it.answers.len() < it.tried);
    let answered = |it: &Agreement<'_>| format!("{}={}", it.question, listed(&it.answers, "or"));
    let narrowed: Vec<String> = narrowed.iter().map(answered).collect();
    let open: Vec<String> = open.iter().map(|it| it.question.into()).collect();
    let shared = (!narrowed.is_empty())
        .then(|| format!("Where the question arises, the survivors share {}.", listed_briefly(&narrowed)));
    let unsettled =
        (!open.is_empty()).then(|| format!("The claims leave every answer open for {}.", listed_briefly(&open)));
    shared.into_iter().chain(unsettled).collect()
}

fn reservations(survey: &Survey<'_>) -> Vec<String> {
    let silences = survey.by_claim(Verdict::NotApplicable);
    let is_invented = |(test, _): &(&Test, usize)| test.claim.bounds_evidence == Some(Evidence::Invented);
    let invented = names_of(silences.iter().copied().filter(is_invented));
    let which = if invented.len() == silences.len() { "every claim".into() } else { listed_briefly(&invented) };
    let invented = (!invented.is_empty()).then(|| {
        format!("For {which}, the bounds and the way of measuring are invented: only the statement is the source's.")
    });
    let idle = names_of(silences.into_iter().filter(|(_, cases)| *cases == survey.standings.len()));
    let idle = (!idle.is_empty()).then(|| format!("No case has what it takes to test {}.", listed_briefly(&idle)));
    let caveat = survey.standings.first().and_then(|it| it.case.study().tests.as_ref()?.claims.caveat.clone());
    [idle, invented, caveat].into_iter().flatten().collect()
}

pub fn shown(figure: &Figure) -> fn(f64) -> String {
    match figure {
        _ if figure.is_share() => percent,
        Figure::Option(..) => |value| format!("{value:.3}"),
        _ => decimal,
    }
}

/// As in `skill_edge is at most 75.0%`.
pub fn test(test: &Test) -> String {
    let figure = match &test.claim.subject {
        Subject::Figure(name, _) => format!("{name} is"),
        Subject::Ever(ever) => format!("the share of games that ever have “{}” is", listed(&ever.phrases(), "and")),
    };
    let show = |bound: f64| if test.figure.is_share() { percent(bound) } else { bound.to_string() };
    match (test.claim.at_least.map(show), test.claim.at_most.map(show)) {
        (Some(least), Some(most)) => format!("{figure} from {least} to {most}"),
        (Some(least), None) => format!("{figure} at least {least}"),
        (None, most) => format!("{figure} at most {}", most.unwrap_or_default()),
    }
}
