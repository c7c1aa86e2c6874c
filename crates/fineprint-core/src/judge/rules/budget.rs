//! What the rules of one pack may spend on one resource, or on all of the pack's tests.

use fineprint_doc::{Finding, words};
use fineprint_schema::cel;

use crate::budget::Budget;
use crate::resource::Stage;

/// Of errors, and again of warnings. A webhook has little memory, and its reply lists fewer.
const MAX_ADMISSION_FINDINGS: usize = 2_000;

#[derive(Default)]
pub(crate) struct PackBudget {
    pub(super) expressions: cel::Budget,
    pub(crate) steps: Budget,
    max_findings: Option<usize>,
    failures: usize,
    others: usize,
}

impl PackBudget {
    pub(crate) fn at(stage: Stage) -> Self {
        Self { max_findings: (stage == Stage::Admitted).then_some(MAX_ADMISSION_FINDINGS), ..Self::default() }
    }

    /// Counts the finding. Warnings past the limit are dropped and stop nothing, since an error may follow.
    pub(super) fn has_room_for(&mut self, finding: &Finding) -> bool {
        let count = if finding.is_certain() { &mut self.failures } else { &mut self.others };
        *count += 1;
        self.max_findings.is_none_or(|max| *count <= max)
    }

    pub(super) fn is_full(&self) -> bool {
        self.max_findings.is_some_and(|max| self.failures > max)
    }

    /// Says so if the rules of `pack` were stopped.
    pub(crate) fn overrun(&self, pack: &str) -> Option<String> {
        let who = || format!("the rules of {}", words::code(pack));
        let too_many =
            || format!("{} exceed the limit of {MAX_ADMISSION_FINDINGS} errors, so the rest is not checked", who());
        self.steps.is_spent().then(|| Budget::overrun(&who())).or_else(|| self.is_full().then(too_many))
    }
}
