//! What keeps one document's check from growing faster than its text. `docs/findings.md` states these.

use std::cell::Cell;

use fineprint_doc::{Finding, MAX_FINDINGS, RuleId, Span};

/// Steps that may still be taken, where one part of the input multiplies another. A step costs about as much time and
/// memory as visiting a value.
pub(crate) struct Budget(Cell<Option<usize>>);

const MAX_STEPS: usize = 4_000_000;
/// Comparing two names or reading a byte is this much cheaper than a step.
const BYTES_PER_STEP: usize = 16;

impl Default for Budget {
    fn default() -> Self {
        Self(Cell::new(Some(MAX_STEPS * BYTES_PER_STEP)))
    }
}

impl Budget {
    /// Whether there were enough. Once there were not, none is left.
    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.spend_bytes(steps.saturating_mul(BYTES_PER_STEP))
    }

    pub(crate) fn spend_bytes(&self, bytes: usize) -> bool {
        self.0.set(self.0.get().and_then(|left| left.checked_sub(bytes)));
        !self.is_spent()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.get().is_none()
    }

    /// The words for having spent it. `who` is a plural.
    pub(crate) fn overrun(who: &str) -> String {
        format!("{who} exceed the limit of {MAX_STEPS} steps, so the rest is not checked")
    }
}

/// Cuts a list that has passed the limit on findings, and gives the finding that says so.
pub(crate) fn cut_findings<T>(findings: &mut Vec<T>, span: Span) -> Option<Finding> {
    (findings.len() > MAX_FINDINGS).then(|| {
        findings.truncate(MAX_FINDINGS);
        let message = format!("the document exceeds the limit of {MAX_FINDINGS} findings, so the rest is not checked");
        Finding::in_text(RuleId::Limit, span, message)
    })
}
