//! `report.html`.

use maud::{Markup, html};

use super::frame::{figure, page};
use super::table::table;
use super::{article, fit, leaflet, profile};
use crate::report::Provenance;
use crate::report::figures::{About, Figure};
use crate::report::overview::Overview;
use crate::report::words::questions::Voice;
use crate::report::words::story::{Story, design};
use crate::report::words::{exact, findings, flags, methods};
use crate::study::{CaseResult, Kind, Results};

pub fn report(results: &Results, provenance: &Provenance, figures: &[Figure]) -> String {
    let (cases, groups): (Vec<CaseResult<'_>>, _) = (results.cases().collect(), results.groups());
    let (title, is_a_study) = (findings::title(results), results.study.kind.compares());
    let with_players = |group: &[CaseResult<'_>]| {
        if groups.len() > 1 { format!(", with {}", findings::players(group[0].pairing)) } else { String::new() }
    };
    let closing: Vec<(&Vec<CaseResult<'_>>, Vec<Overview>)> =
        groups.iter().map(|it| (it, Overview::closing(results, it))).collect();
    let body = html! {
        h1 { (title) }
        @if let Some(description) = the_one_description(&cases) { p { (description) "." } }
        p.small { (findings::headline(results, &cases)) "." }
        @if results.study.varied.is_empty() && !cases[0].variant.changes.is_empty() {
            p.small { "Changed: " (cases[0].variant.changes.join(", ")) "." }
        }
        @if let Some(line) = findings::weak_player(results, "use --players learned.") { p.small { (line) } }
        @for group in &groups {
            h2 { "Findings" (with_players(group)) }
            @if is_a_study { (of_a_study(results, group)) } @else { (of_a_case(results, group)) }
        }
        h2 { "How far to trust this" }
        ul { @for sentence in methods::reservations(results) { li { (sentence) } } }
        @if let Some(tests) = &results.study.tests { (fit::claims(tests)) }
        @if figures.iter().any(|drawn| matches!(drawn.about, About::Group(_))) { h2 { "Charts" } }
        @for group in &groups { (charts(figures, About::Group(group[0].index))) }
        @for (group, tables) in closing.iter().filter(|(_, tables)| !tables.is_empty()) {
            h2 { "The cases" (with_players(group)) }
            @for overview in tables { (table(overview)) }
        }
        (in_detail(&cases, figures, groups.len() > 1))
        h2 { "For an article" }
        p { (methods::paragraph(results, provenance)) }
        p { a href=(article::FILE) { (article::FILE) } " has this paragraph, the tables to paste into a word processor, the figures' captions and a citation." }
        h2 { "To reproduce this" }
        p { "Made by liubo " (provenance.program_version) ", with seed " (results.schedule.seeding.seed) ". This command plays the same games:" }
        (article::commands(provenance))
        p { "With this folder alone, " code { "liubo reproduce FOLDER" } " plays them again and checks the tables. Each chart is also a file in " code { "figures" } "." }
    };
    page(&title, &body)
}

fn the_one_description<'a>(cases: &[CaseResult<'a>]) -> Option<&'a str> {
    let description = &cases[0].variant.description;
    let is_of_all = !description.is_empty() && cases.iter().all(|case| case.variant.description == *description);
    is_of_all.then(|| description.trim_end_matches('.'))
}

fn list(sentences: &[String]) -> Markup {
    html! { @if !sentences.is_empty() { ul { @for sentence in sentences { li { (sentence) } } } } }
}

fn of_a_study(results: &Results, group: &[CaseResult<'_>]) -> Markup {
    let story = Story::of(results, group);
    html! {
        div.lead {
            p { (design(results, group)) }
            @for sentence in &story.lead { p { (sentence) } }
        }
        @if !story.details.is_empty() { p { "These make less difference. Brackets give the 95% interval of each." } }
        (list(&story.details))
        @if results.study.kind == Kind::Fit { (fit::grid(group)) } @else { (table(&Overview::leading(results, group))) }
        (list(&story.rest))
        (flagged(group))
    }
}

fn of_a_case(results: &Results, group: &[CaseResult<'_>]) -> Markup {
    let case = group[0];
    let sentences = [
        exact::sentences(case),
        findings::duel(case).into_iter().collect(),
        findings::length(results, case),
        findings::balance(case),
        findings::mix(case).into_iter().chain(findings::stakes(case)).collect(),
        profile::sentences(case),
    ];
    html! {
        @if results.study.kind == Kind::Solve && case.index == 0 { p { (design(results, group)) } }
        (list(&sentences.concat()))
        (flagged(group))
    }
}

fn flagged(group: &[CaseResult<'_>]) -> Markup {
    let flags = flags::sentences(group, Voice::Full);
    html! {
        @if flags.is_empty() {
            p.small { "No flag is raised for unfinished games, an unfair seat, a rare or dominant win, or a lack of choice." }
        } @else {
            div.flags { h3 { "Flags: signs of a poor game" } (list(&flags)) }
        }
    }
}

fn charts(figures: &[Figure], about: About) -> Markup {
    html! {
        @for drawn in figures.iter().filter(|drawn| drawn.about == about) {
            @if let Some(picture) = &drawn.on_the_page { (figure(&drawn.title, picture, &drawn.caption)) }
        }
    }
}

/// The cases that have figures of their own, and then their rules.
fn in_detail(cases: &[CaseResult<'_>], figures: &[Figure], names_players: bool) -> Markup {
    let is_drawn = |case: &&CaseResult<'_>| figures.iter().any(|drawn| drawn.about == About::Case(case.index));
    let (drawn, is_one_of_several): (Vec<&CaseResult<'_>>, _) =
        (cases.iter().filter(is_drawn).collect(), cases.len() > 1);
    html! {
        @for case in &drawn {
            h2 { @if is_one_of_several { "Case " (case.number()) " in detail: " (case.label()) @if names_players { ", " (case.pairing) } } @else { "The games" } }
            @if case.study().kind.compares() { (list(&profile::sentences(**case))) }
            (charts(figures, About::Case(case.index)))
            (profile::best_first_moves(**case))
        }
        @for (nth, case) in drawn.iter().enumerate() {
            @if !drawn[..nth].iter().any(|earlier| std::ptr::eq(earlier.variant, case.variant)) {
                h2 { "The rules" @if is_one_of_several { " of case " (case.number()) } }
                (leaflet::rules(case.variant))
            }
        }
    }
}
