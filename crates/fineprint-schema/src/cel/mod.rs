//! CEL as the API server runs it for `x-kubernetes-validations`, evaluated directly over a document's nodes.
//!
//! There is no type checker. The server has checked every rule of a CRD that it serves, so the types of the values
//! are enough to choose among a function's overloads.

mod access;
mod budget;
mod data;
mod equality;
mod eval;
mod expr;
mod library;
mod loops;
mod lower;
mod run;
mod syntax;
mod value;

use std::sync::Arc;

use fineprint_doc::{Arena, Node};

use crate::Schema;
use crate::memo::Memo;
pub use budget::Budget;
use budget::EvaluationBudget;
use expr::Expr;
use run::Run;
use value::{Stop, Val};

/// A compiled expression.
#[derive(Debug)]
pub struct Program {
    root: Expr,
    variables: Vec<String>,
}

/// A value that an expression can name.
#[derive(Clone, Copy, Debug)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// `None` is `optional.none()` if the variable is optional, and unknown if not.
    pub value: Option<&'a Node<'a>>,
    pub schema: Option<&'a Schema>,
    /// The value is wrapped in a CEL optional, as `oldSelf` is under `optionalOldSelf`.
    pub optional: bool,
}

/// Whose expression it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A schema's, to be judged as the API server would.
    Server,
    /// A rule pack's. An absent field is unknown, a list of one block reads as that block, and whole and
    /// fractional numbers mix in arithmetic.
    Pack,
}

/// What an expression came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Bool(bool),
    /// It may hold data, secrets included.
    Text(String),
    /// The result depends on a value that is not known yet.
    Unknown,
    /// An error that the server would meet too. The text holds no data.
    Failed(String),
    /// The server would run out of budget too.
    OverBudget,
    /// We cannot tell what the server would say, for the reason given.
    Unsupported(String),
}

impl Program {
    /// The compiled expression, or in one line why there is none.
    pub fn compile(source: &str) -> Result<Arc<Program>, String> {
        static COMPILED: Memo<Result<Arc<Program>, String>> = Memo::new(64 << 20);
        syntax::check_length(source)?;
        COMPILED.get(source, || {
            let program = syntax::parse(source).and_then(|tree| lower::lower(&tree));
            (program.map(Arc::new), 256 + source.len() * 16)
        })
    }

    /// What the API server's parser would refuse too, as against what passes a limit of ours.
    pub(crate) fn syntax_fault(source: &str) -> Option<String> {
        syntax::check_length(source).and_then(|()| syntax::parse(source)).err().filter(|it| it != syntax::TOO_DEEP)
    }

    /// The names that it selects from `self` itself.
    pub(crate) fn fields_of_self(source: &str) -> Vec<String> {
        syntax::parse(source).map(|tree| syntax::fields_of(&tree, "self")).unwrap_or_default()
    }

    /// The pairs of collections that it loops over one inside the other, each by the fields that lead from `self` to it.
    pub(crate) fn nested_ranges(&self) -> Vec<[Vec<&str>; 2]> {
        let mut pairs = Vec::new();
        for outer in self.root.loops() {
            let inside = outer.filter.iter().chain([&outer.body]).flat_map(Expr::loops);
            pairs.extend(inside.filter_map(|inner| Some([outer.range.way_from_self()?, inner.range.way_from_self()?])));
        }
        pairs
    }

    /// Whether the expression names a variable, such as `oldSelf`, that it does not bind itself.
    pub fn uses(&self, variable: &str) -> bool {
        self.variables.iter().any(|name| name == variable)
    }

    /// All such variables, in the order of their first use.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// Evaluates the expression and takes its cost out of `budget`.
    pub fn eval(&self, variables: &[Variable<'_>], mode: Mode, budget: &mut Budget) -> Outcome {
        let arena = Arena::new();
        let mut run = Run::new(variables, mode, EvaluationBudget::new(budget), &arena);
        let result = run.eval(&self.root);
        run.budget.settle(budget);
        match result {
            Ok(Val::Bool(flag)) => Outcome::Bool(flag),
            Ok(Val::Str(text)) => Outcome::Text(text.to_owned()),
            Ok(_) => Outcome::Unsupported("the expression gives neither a boolean nor text".to_owned()),
            Err(Stop::Failed(cause)) => Outcome::Failed(cause.to_owned()),
            Err(Stop::Absent(name)) => Outcome::Failed(format!("`{name}` is not set")),
            Err(Stop::Unsupported(cause)) => Outcome::Unsupported(cause.to_owned()),
            Err(Stop::Unknown) => Outcome::Unknown,
            Err(Stop::Exhausted) => Outcome::Unsupported("the expression takes too much time or memory".to_owned()),
            Err(Stop::OverBudget) => Outcome::OverBudget,
        }
    }
}
