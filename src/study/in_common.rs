//! What some cases of a grid have in common, which the others lack.

use std::collections::HashSet;

use super::questions::{Answer, Question};
use super::results::CaseResult;

/// Some of the answers to one question.
pub struct Trait<'q, 'a> {
    pub question: &'q Question<'a>,
    pub answers: Vec<&'q Answer<'a>>,
}

pub enum InCommon<'q, 'a> {
    /// They are just the cases with any of these.
    Any(Vec<Trait<'q, 'a>>),
    /// They have all of these, and so do `others`.
    All { traits: Vec<Trait<'q, 'a>>, others: usize },
}

impl<'q, 'a> InCommon<'q, 'a> {
    pub fn of(some: &[CaseResult<'a>], group: &[CaseResult<'a>], questions: &'q [Question<'a>]) -> Self {
        let indexes: HashSet<usize> = some.iter().map(|case| case.index).collect();
        let is_one = |case: &CaseResult<'_>| indexes.contains(&case.index);
        let traits = |keeps: &dyn Fn(&Answer<'a>) -> bool| -> Vec<Trait<'q, 'a>> {
            let narrowed = |question: &'q Question<'a>| Trait {
                question,
                answers: question.answers.iter().filter(|it| keeps(it)).collect(),
            };
            questions
                .iter()
                .map(narrowed)
                .filter(|it| (1..it.question.answers.len()).contains(&it.answers.len()))
                .collect()
        };
        let enough = traits(&|answer| answer.cases.iter().all(is_one));
        if some.iter().all(|case| enough.iter().any(|it| it.is_in(case))) {
            return Self::Any(enough);
        }
        let mut needed = traits(&|answer| answer.cases.iter().any(is_one));
        needed.retain(|it| some.iter().all(|case| it.is_in(case)));
        let alike = group.iter().filter(|case| needed.iter().all(|it| it.is_in(case))).count();
        Self::All { traits: needed, others: alike - some.len() }
    }
}

impl Trait<'_, '_> {
    fn is_in(&self, case: &CaseResult<'_>) -> bool {
        self.answers.iter().any(|answer| answer.value == case.values()[self.question.column])
    }
}
