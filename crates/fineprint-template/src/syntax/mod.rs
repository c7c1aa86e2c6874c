//! A parsed template.

mod lex;
mod parse;
mod scope;

use std::sync::Arc;

use fineprint_doc::Span;

pub(crate) use self::lex::integer;
use crate::functions::Function;
use crate::run::{Dialect, Failure};
use crate::text::Text;
use crate::unknown::Unknown;

#[derive(Default)]
pub struct Template {
    pub(crate) body: Arc<Block>,
    /// What `define` and `block` name.
    pub(crate) named: Vec<(Box<str>, Arc<Block>)>,
    /// The functions that the engine is not known to have, each with where it is called.
    pub strange_functions: Vec<(Box<str>, Span)>,
    /// Each read such as `.Values.name` where the dot is one of the values: its first two fields, and where.
    pub(crate) lost_roots: Vec<(Box<str>, Box<str>, Span)>,
    /// It changes the values that other templates of its chart read.
    pub changes_values: bool,
    /// It reads what only Helm gives, or keeps the actions of a function's template from it.
    pub is_for_helm: bool,
    pub(crate) is_forceable: bool,
}

/// How to read a template.
#[derive(Clone, Copy)]
pub struct Options<'o> {
    pub dialect: Dialect,
    pub delimiters: (&'o str, &'o str),
    /// It may be a part of a longer one, which declares the variables that it does not.
    pub is_fragment: bool,
    /// Its branches are the user's own, and so worth entering by force.
    pub is_forceable: bool,
    /// Whether a variable of this name holds a secret.
    pub is_sensitive: fn(&str) -> bool,
}

/// Why Go would not parse a template.
#[derive(Debug)]
pub struct SyntaxFault {
    pub span: Span,
    /// In the template's own text.
    pub offset: usize,
    pub message: String,
    pub help: Option<String>,
}

pub(crate) type Block = Vec<Statement>;
/// A variable's place among those in scope. That of `$` is 0.
pub(crate) type Slot = usize;

pub(crate) enum Statement {
    Text(Text),
    /// It prints, unless it sets a variable.
    Action(Pipeline),
    Branch(Box<Branch>),
    Template(Box<str>, Option<Pipeline>, Span),
    Break,
    Continue,
}

pub(crate) struct Branch {
    pub keyword: Keyword,
    pub test: Pipeline,
    /// Only the release of Kubernetes decides it, so no values lead to its other arm.
    pub is_by_release: bool,
    /// For a value that is set, and for an empty one.
    pub arms: [Arm; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keyword {
    If,
    With,
    Range,
}

#[derive(Default)]
pub(crate) struct Arm {
    pub body: Block,
    prints: bool,
    has_keys: bool,
    fails: bool,
}

pub(crate) struct Pipeline {
    pub span: Span,
    pub variables: Vec<Slot>,
    /// With `=`, where `:=` declares them.
    pub assigns: bool,
    /// It assigns to a variable that is not declared.
    pub is_stray: bool,
    pub is_secret: bool,
    pub commands: Vec<Vec<Operand>>,
}

pub(crate) struct Operand {
    pub term: Term,
    pub span: Span,
    pub fields: Vec<(Box<str>, Span)>,
}

pub(crate) enum Term {
    Dot,
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Box<str>),
    Variable(Slot),
    Function(&'static Function),
    Pipeline(Box<Pipeline>),
    /// A function that we lack, or what an earlier template has left open.
    Unknown(Unknown),
}

impl<'o> Options<'o> {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, delimiters: ("{{", "}}"), is_fragment: false, is_forceable: true, is_sensitive: |_| false }
    }
}

impl Template {
    pub fn parse(source: &Text, options: Options<'_>) -> Result<Self, SyntaxFault> {
        parse::parse(source, options)
    }

    /// Where a chart's template stops whenever it gets there, though its defaults may never lead there.
    pub fn lost_roots(&self) -> impl Iterator<Item = Failure> {
        self.lost_roots.iter().map(|(name, next, span)| Failure::of_no_parent(name, next, *span))
    }

    /// What it defines. A body of nothing but space does not replace an earlier one.
    pub(crate) fn definitions(&self) -> impl Iterator<Item = (&str, &Arc<Block>, bool)> {
        let is_empty = |it: &Statement| matches!(it, Statement::Text(text) if text.as_str().trim().is_empty());
        self.named.iter().map(move |(name, body)| (&**name, body, body.iter().all(is_empty)))
    }

    pub fn defines_names(&self) -> bool {
        !self.named.is_empty()
    }
}

impl Arm {
    fn new(body: Block) -> Self {
        let mut arm = Self::default();
        for statement in &body {
            let (prints, has_keys) = match statement {
                Statement::Text(text) => (!text.as_str().trim().is_empty(), text.as_str().contains(':')),
                Statement::Action(pipeline) => {
                    arm.fails |= pipeline.functions().any(|function| function.name == "fail");
                    (pipeline.variables.is_empty(), false)
                }
                Statement::Branch(branch) => {
                    let any = |is_included| branch.arms.iter().any(|arm| arm.is_worth_forcing(is_included));
                    (any(false), any(true))
                }
                Statement::Template(..) => (true, false),
                Statement::Break | Statement::Continue => (false, false),
            };
            (arm.prints, arm.has_keys) = (arm.prints || prints, arm.has_keys || has_keys);
        }
        Self { body, ..arm }
    }

    /// Named templates are run for each file that uses them, and most only compute a name.
    pub(crate) fn is_worth_forcing(&self, is_included: bool) -> bool {
        !self.fails && if is_included { self.has_keys } else { self.prints }
    }

    pub(crate) fn branches(&self) -> impl Iterator<Item = &Branch> {
        self.body.iter().filter_map(|it| if let Statement::Branch(branch) = it { Some(&**branch) } else { None })
    }
}

impl Pipeline {
    /// Whether it is only a path such as `.Values.ports`.
    fn is_one_of_values(&self) -> bool {
        let [command] = &self.commands[..] else { return false };
        matches!(&command[..], [Operand { term: Term::Dot | Term::Variable(0), fields, .. }]
            if fields.len() > 1 && &*fields[0].0 == "Values")
    }

    fn reads(&self, field: &str) -> bool {
        self.commands.iter().flatten().any(|operand| match &operand.term {
            Term::Pipeline(inner) if inner.reads(field) => true,
            _ => operand.fields.iter().any(|(name, _)| **name == *field),
        })
    }

    /// Whether it only asks if some values are set.
    pub(crate) fn is_plain_test(&self) -> bool {
        self.commands.iter().flatten().all(|operand| match &operand.term {
            Term::Function(function) => matches!(function.name, "and" | "or" | "not" | "empty"),
            Term::Pipeline(inner) => inner.is_plain_test(),
            _ => true,
        })
    }

    fn functions(&self) -> impl Iterator<Item = &'static Function> {
        self.commands
            .iter()
            .filter_map(|it| if let Term::Function(function) = it[0].term { Some(function) } else { None })
    }
}
