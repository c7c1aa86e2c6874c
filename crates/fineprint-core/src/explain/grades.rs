//! The severity that breaking a constraint would get, asked of the grader that findings go through.

use fineprint_doc::{Doubt, Impact, RuleId};

use crate::grade::{Grader, Severity};
use crate::pack::{Breach, Check, Quota, Rule, ValueCheck};

/// `None` stands for a finding that is ignored.
pub struct Grades {
    usual: Option<Severity>,
    /// One way to break it that gets another severity.
    exception: Option<(Option<Severity>, &'static str)>,
}

impl Grades {
    pub fn of_rule(rule: &Rule, grader: &Grader<'_>) -> Self {
        let grade = |breach| grader.severity(&rule.id, rule.impact, rule.doubt_on(breach).as_slice());
        let bounded = |below, has_minimum, has_maximum| match (has_minimum, has_maximum) {
            (true, true) => (below, Some((Breach::AboveMaximum, "above the maximum"))),
            (false, true) => (Breach::AboveMaximum, None),
            (_, false) => (below, None),
        };
        let (usual, exception) = match &rule.check {
            Check::Value { test: ValueCheck::Allowed { values, .. }, .. } => {
                let has_text = values.iter().any(|value| value.as_str().is_some());
                (Breach::NewValue, has_text.then_some((Breach::Other, "for another spelling of one of these")))
            }
            Check::Value { test: ValueCheck::Range { minimum, maximum, .. }, .. } => {
                bounded(Breach::Other, minimum.is_some(), maximum.is_some())
            }
            // A derived rule never counts an empty list.
            Check::Items(size) => bounded(Breach::TooFew, size.min > Some(1), size.max.is_some()),
            Check::Count(Quota::AtLeastOne, _) => (Breach::TooFew, None),
            Check::Count(Quota::ExactlyOne, _) => (Breach::Other, Some((Breach::TooFew, "where none is set"))),
            _ => (Breach::Other, None),
        };
        let (usual, exception) = (grade(usual), exception.map(|(breach, case)| (grade(breach), case)));
        Self { usual, exception: exception.filter(|(severity, _)| *severity != usual) }
    }

    pub(super) fn of_failure(rule: &RuleId, doubt: Option<Doubt>, grader: &Grader<'_>) -> Self {
        Self { usual: grader.severity(rule, Impact::Failure, doubt.as_slice()), exception: None }
    }

    /// `a warning`, or nothing for what is always an error.
    pub fn phrase(&self) -> Option<String> {
        let noun = |severity| match severity {
            Some(Severity::Error) => "an error",
            Some(Severity::Warning) => "a warning",
            Some(Severity::Note) => "a note",
            None => "ignored",
        };
        match self.exception {
            Some((severity, case)) => Some(format!("{}, but {} {case}", noun(self.usual), noun(severity))),
            None => (self.usual != Some(Severity::Error)).then(|| noun(self.usual).to_owned()),
        }
    }
}

impl std::fmt::Display for super::Constraint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)?;
        self.grades.phrase().map_or(Ok(()), |phrase| write!(f, " ({phrase})"))
    }
}
