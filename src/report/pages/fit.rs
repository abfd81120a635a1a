//! The grid of cases against claims, and the claims with their sources.

use maud::{Markup, html};

use crate::report::words::fit::{self, shown};
use crate::report::words::numbers::interval;
use crate::study::fit::{Finding, Standing, Survey, Verdict};
use crate::study::{CaseResult, Tests};
use crate::variant::model::Evidence;

const MOST_ROWS: usize = 200;

pub fn grid(group: &[CaseResult<'_>]) -> Markup {
    let survey = Survey::of(group);
    let key = claims_in_brief(&survey);
    let Survey { mut standings } = survey;
    standings.sort_by_key(Standing::misfit);
    html! {
        (key)
        h3 { "Each case against each claim" }
        p.small {
            "The cases that fit best come first. A case has its default readings, but for those named. Under each verdict "
            "is the figure, and then how far it is inside its nearer bound, or outside: the bound would have to move about "
            "so far for the verdict to turn. fit.csv has the intervals"
            @if standings.len() > MOST_ROWS { ", and the cases past the first " (MOST_ROWS) } "."
        }
        div.wide { table.grid {
            thead { tr {
                th.name { "Case" }
                @for finding in &standings[0].findings { th { (finding.test.claim.label.name) } }
            } }
            @for standing in standings.iter().take(MOST_ROWS) {
                tr {
                    td.name { (standing.case.number()) ". " (standing.case.label()) }
                    @for &finding in &standing.findings { (cell(finding)) }
                }
            }
        } }
    }
}

/// The grid can run to many pages, so what its columns mean comes before it.
fn claims_in_brief(survey: &Survey<'_>) -> Markup {
    html! {
        div.wide { table {
            thead { tr { th.name { "Claim" } th.name { "What it says" } th { "Cases that it rules out" } } }
            @for (test, cases) in survey.by_claim(Verdict::Fails) {
                tr {
                    td.name { (test.claim.label.name) }
                    td.name { (test.claim.says.clone().unwrap_or_else(|| fit::test(test))) }
                    td { (cases) }
                }
            }
        } }
    }
}

fn cell(finding: Finding<'_>) -> Markup {
    let show = shown(&finding.test.figure);
    let distance = |margin: f64| {
        let size = show(margin.abs());
        format!("{} by {}", if margin < 0.0 { "out" } else { "in" }, size.trim_end_matches('%'))
    };
    html! {
        td class=(finding.verdict.name()) title=[finding.estimate.map(|it| show(it.value) + &interval(it, show))] {
            @if finding.verdict == Verdict::NotApplicable { "n/a" } @else { (finding.verdict.name()) }
            @if let Some(estimate) = finding.estimate { span.small { (show(estimate.value)) } }
            @if let Some(margin) = finding.margin() { span.small { (distance(margin)) } }
        }
    }
}

pub fn claims(tests: &Tests) -> Markup {
    let tag = |evidence: Option<Evidence>| html! { @if let Some(it) = evidence { " " span class={ "tag " (it.name()) } { (it.name()) } } };
    html! {
        h2 { "The claims" }
        @for test in &tests.all {
            @let claim = &test.claim;
            h3 { (claim.label.name) }
            p { (claim.says.as_deref().unwrap_or_default()) (tag(claim.label.evidence)) }
            @if let Some(source) = &claim.label.source { p.small { "Source: " (source) } }
            p.small {
                "The test: " (fit::test(test))
                @for (nth, (name, _)) in claim.variants.iter().enumerate() { @if nth == 0 { ", only in " } @else { ", " } (name) }
                "." (tag(claim.bounds_evidence))
            }
            @if let Some(note) = &claim.label.note { p.small { (note) } }
        }
    }
}
