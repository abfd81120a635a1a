//! What a grid of verdicts comes to.

use super::verdict::{Finding, Verdict};
use crate::study::claims::Test;
use crate::study::results::CaseResult;

/// One case, with its findings.
pub struct Standing<'a> {
    pub case: CaseResult<'a>,
    pub findings: Vec<Finding<'a>>,
}

impl Standing<'_> {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.findings.iter().filter(|finding| finding.verdict == verdict).count()
    }

    /// The less, the better it fits.
    pub fn misfit(&self) -> [usize; 2] {
        [Verdict::Fails, Verdict::Undecided].map(|verdict| self.count(verdict))
    }

    /// Some claim applies to it, and none rules it out.
    pub fn survives(&self) -> bool {
        self.count(Verdict::Fails) == 0 && self.count(Verdict::NotApplicable) < self.findings.len()
    }

    pub fn fits(&self) -> bool {
        self.survives() && self.count(Verdict::Undecided) == 0
    }
}

/// The answers that the survivors give to one question.
pub struct Agreement<'a> {
    pub question: &'a str,
    pub answers: Vec<&'a str>,
    /// How many the study tried.
    pub tried: usize,
}

pub struct Survey<'a> {
    pub standings: Vec<Standing<'a>>,
}

impl<'a> Survey<'a> {
    pub fn of(group: &[CaseResult<'a>]) -> Self {
        Self { standings: group.iter().map(|&case| Standing { case, findings: case.findings() }).collect() }
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Standing<'a>> + Clone {
        self.standings.iter().filter(|standing| standing.survives())
    }

    /// Each claim with the number of cases that have this verdict on it.
    pub fn by_claim(&self, verdict: Verdict) -> Vec<(&'a Test, usize)> {
        let of_claim = |(nth, finding): (usize, &Finding<'a>)| {
            (finding.test, self.standings.iter().filter(|it| it.findings[nth].verdict == verdict).count())
        };
        self.standings.first().into_iter().flat_map(|first| &first.findings).enumerate().map(of_claim).collect()
    }

    /// For each question that some survivor answers.
    pub fn agreements(&self) -> Vec<Agreement<'a>> {
        let questions = self.standings.first().into_iter().flat_map(|first| &first.case.study().varied);
        let agreement = |(column, question): (usize, &'a String)| Agreement {
            question,
            answers: answers(self.survivors(), column),
            tried: answers(self.standings.iter(), column).len(),
        };
        questions.enumerate().map(agreement).filter(|agreement| !agreement.answers.is_empty()).collect()
    }
}

fn answers<'a: 's, 's>(standings: impl Iterator<Item = &'s Standing<'a>>, column: usize) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    let all = standings.map(|standing| standing.case.values()[column].as_str());
    all.filter(|answer| !answer.is_empty() && seen.insert(*answer)).collect()
}
