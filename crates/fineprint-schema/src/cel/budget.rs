//! Two counts. *Cost* follows the API server's and is never above it, so running out is a verdict. The server
//! charges next to nothing for some slow things, so *effort* counts our own time and memory; running out of
//! that only means that we give up.

use super::value::Stop;

const COST_PER_OBJECT: usize = 10_000_000;
const COST_PER_EXPRESSION: usize = 1_000_000;
/// A unit of effort is one step of evaluation, or as many bytes as below.
const EFFORT_PER_OBJECT: usize = 100_000_000;
const EFFORT_PER_EXPRESSION: usize = 16_000_000;
const BYTES_READ_PER_EFFORT: usize = 16;
const BYTES_KEPT_PER_EFFORT: usize = 8;

/// What the rules of one object may still spend.
#[derive(Clone, Debug)]
pub struct Budget {
    cost: usize,
    effort: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { cost: COST_PER_OBJECT, effort: EFFORT_PER_OBJECT }
    }
}

/// What one evaluation has spent.
pub(super) struct EvaluationBudget {
    spent: Budget,
    limit: Budget,
    follows_server: bool,
}

impl EvaluationBudget {
    pub(super) fn new(budget: &Budget) -> Self {
        let limit =
            Budget { cost: budget.cost.min(COST_PER_EXPRESSION), effort: budget.effort.min(EFFORT_PER_EXPRESSION) };
        Self { spent: Budget { cost: 0, effort: 0 }, limit, follows_server: true }
    }

    pub(super) fn settle(&self, budget: &mut Budget) {
        budget.cost = budget.cost.saturating_sub(self.spent.cost);
        budget.effort -= self.spent.effort.min(self.limit.effort);
    }

    /// From here on the server may skip what we evaluate, or charge less for it, so no more cost is counted.
    pub(super) fn part_from_server(&mut self) {
        self.follows_server = false;
    }

    pub(super) fn charge(&mut self, cost: usize) -> Result<(), Stop<'static>> {
        if self.follows_server {
            self.spent.cost = self.spent.cost.saturating_add(cost);
        }
        if self.spent.cost > self.limit.cost { Err(Stop::OverBudget) } else { Ok(()) }
    }

    pub(super) fn step(&mut self, steps: usize) -> Result<(), Stop<'static>> {
        self.spent.effort = self.spent.effort.saturating_add(steps);
        if self.spent.effort > self.limit.effort { Err(Stop::Exhausted) } else { Ok(()) }
    }

    pub(super) fn read(&mut self, bytes: usize) -> Result<(), Stop<'static>> {
        self.step(bytes / BYTES_READ_PER_EFFORT)
    }

    /// To be called before the bytes are allocated.
    pub(super) fn keep(&mut self, bytes: usize) -> Result<(), Stop<'static>> {
        self.step(bytes.div_ceil(BYTES_KEPT_PER_EFFORT))
    }
}

/// The server's cost of one pass over that many characters.
pub(super) fn scan_cost(size: usize) -> usize {
    size.div_ceil(10)
}
