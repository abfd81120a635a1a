//! `report.html`.

use maud::{Markup, html};

use super::frame::{figure, page};
use super::{fit, leaflet, profile};
use crate::report::Provenance;
use crate::report::figures::Figure;
use crate::report::words::numbers::{interval, of_metric};
use crate::report::words::{exact, findings, study_findings};
use crate::sim::{Exists, Measure};
use crate::stats::Metric;
use crate::study::{CaseResult, Kind, Results};

const MOST_ROWS: usize = 200;

pub fn report(results: &Results, provenance: &Provenance, figures: &[Figure]) -> String {
    let (cases, groups): (Vec<CaseResult<'_>>, _) = (results.cases().collect(), results.groups());
    let name = &cases[0].variant.label.name;
    let title = match results.study.kind {
        Kind::Run => format!("Simulated games of {name}"),
        Kind::Compare => format!("Variants compared with {name}"),
        Kind::Sweep => format!("A sweep of {name}"),
        Kind::Readings => format!("Every reading of {name}"),
        Kind::Ablate => format!("Each rule of {name} taken out"),
        Kind::Skill => format!("Skill in {name}"),
        Kind::Solve => format!("Exact figures for {name}"),
        Kind::Audit => format!("An audit of the players of {name}"),
        Kind::Fit => "Which rules fit the claims".into(),
    };
    let of = |case: Option<usize>| html! { @for drawn in figures.iter().filter(|drawn| drawn.case == case) { (figure(&drawn.title, &drawn.bare, &drawn.caption)) } };
    let in_detail: Vec<&CaseResult<'_>> =
        cases.iter().filter(|case| figures.iter().any(|drawn| drawn.case == Some(case.index))).collect();
    let body = html! {
        h1 { (title) }
        p.small { (findings::headline(results, &cases)) "." }
        @for line in findings::grounds(&cases) { p.small { (line) } }
        @if let Some(line) = findings::weak_player(results, "use --players learned.") { p.small { (line) } }
        h2 { "Findings" }
        @for group in &groups {
            @if groups.len() > 1 { h3 { "With " (findings::players(group[0].pairing)) } }
            (group_findings(results, group))
        }
        p.small { "Figures in brackets are 95% intervals. Simulation shows how a set of rules plays. It cannot show that they were the historical rules." }
        @if let Some(tests) = &results.study.tests { (fit::claims(tests)) }
        @if results.study.kind.compares() {
            h2 { "The cases" }
            (of(None))
            h3 { "Every case" }
            (table_of_cases(results, &cases, &headline_metrics(results, &cases)))
            @if results.study.is_profiled() {
                h3 { "How each case plays" }
                (table_of_cases(results, &cases, &profile_metrics()))
            }
        }
        @for case in &in_detail {
            h2 { @if cases.len() > 1 { "Case " (case.number()) " in detail: " (case.label()) @if groups.len() > 1 { ", " (case.pairing) } } @else { "The games" } }
            @if results.study.kind.compares() && results.study.is_profiled() {
                ul { @for sentence in profile::sentences(**case) { li { (sentence) } } }
            }
            (of(Some(case.index)))
            (profile::best_first_moves(**case))
        }
        @for (nth, case) in in_detail.iter().enumerate() {
            @if !in_detail[..nth].iter().any(|earlier| std::ptr::eq(earlier.variant, case.variant)) {
                h2 { "The rules" @if cases.len() > 1 { " of case " (case.number()) } }
                (leaflet::rules(case.variant))
            }
        }
        h2 { "To reproduce this" }
        p { "Made by liubo " (provenance.program_version) ", with seed " (results.schedule.seeding.seed) ". This command plays the same games:" }
        @for command in &provenance.commands {
            @if let Some(shells) = &command.shells { p.small { "In " (shells) ":" } }
            pre { (command.line) }
        }
        p { "With this folder alone, " code { "liubo reproduce FOLDER" } " plays them again and checks the tables. Each chart is also a file in " code { "figures" } "." }
    };
    page(&title, &body)
}

fn group_findings(results: &Results, group: &[CaseResult<'_>]) -> Markup {
    let sentences = match (results.study.kind, group[0]) {
        (Kind::Run | Kind::Solve, case) => [
            exact::sentences(case),
            findings::length(results, case),
            findings::balance(case),
            findings::mix(case).into_iter().chain(findings::stakes(case)).collect(),
            profile::sentences(case),
        ]
        .concat(),
        _ => study_findings(results, group),
    };
    let flags = findings::flags(results, group);
    html! {
        ul { @for sentence in sentences { li { (sentence) } } }
        @if results.study.kind == Kind::Fit { (fit::grid(group)) }
        @if flags.is_empty() {
            p.small { "No flag is raised for unfinished games, an unfair seat, a rare or dominant win, or a lack of choice." }
        } @else {
            div.flags { h3 { "Flags" } ul { @for flag in flags { li { (flag) } } } }
        }
    }
}

fn headline_metrics(results: &Results, cases: &[CaseResult<'_>]) -> Vec<Metric> {
    let mut metrics = results.headline().map(Metric::Of).to_vec();
    metrics.extend(cases.iter().any(|case| case.unfinished() > 0).then_some(Metric::Of(Measure::Unfinished)));
    metrics.extend((results.study.kind == Kind::Audit).then_some(Metric::Of(Measure::PlayerAWins)));
    metrics
}

fn profile_metrics() -> Vec<Metric> {
    Measure::ALL.iter().copied().filter(|it| it.definition().exists == Exists::WithProfile).map(Metric::Of).collect()
}

fn table_of_cases(results: &Results, cases: &[CaseResult<'_>], metrics: &[Metric]) -> Markup {
    let shows_players =
        !results.study.kind.varies_the_players() && cases.iter().any(|case| case.pairing != cases[0].pairing);
    let varied = &results.study.varied;
    html! {
        div.wide {
            table {
                thead { tr {
                    th { "Case" }
                    th.name { @if varied.len() > 1 && results.study.kind != Kind::Fit { (varied.join(", ")) } }
                    @if shows_players { th.name { "Players" } }
                    @for metric in metrics { th { (metric.title()) } }
                } }
                @for case in cases.iter().take(MOST_ROWS) {
                    tr {
                        td { (case.number()) }
                        td.name { (case.label()) }
                        @if shows_players { td.name { (case.pairing) } }
                        @for metric in metrics {
                            td { @if let Some(estimate) = case.estimate(metric) { (of_metric(metric)(estimate.value)) span.small { (interval(estimate, of_metric(metric))) } } }
                        }
                    }
                }
            }
        }
        @if cases.len() > MOST_ROWS { p.small { "These are the first " (MOST_ROWS) " cases. The tables have them all." } }
    }
}
