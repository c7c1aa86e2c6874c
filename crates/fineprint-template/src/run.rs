//! One path through some templates: what it is given, what it may spend, and what comes of it.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use fineprint_doc::{Arena, ArenaVec, Span, words};
use regex::Regex;

use crate::eval::Jump;
use crate::explore::{Cause, Explorer, MAX_RUNS, Reach};
use crate::input::Methods;
use crate::syntax::{Block, Template};
use crate::text::{Origin, Text, View};
use crate::unknown::{Sort, Unknown};
use crate::value::{Dict, Extent, Kind, Others, Place, Slot, Value};

/// For all the runs of one template.
const MAX_STEPS: usize = 20_000_000;
/// Reading or copying a byte is this much cheaper than a step.
const BYTES_PER_STEP: usize = 32;
const MAX_TEXT_BYTES: usize = 16 << 20;
const MAX_ARENA_BYTES: usize = 256 << 20;
/// Of blocks, brackets, included templates and values inside each other.
const MAX_DEPTH: usize = 200;
const MAX_FAILURES: usize = 1_000;

/// Who renders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Helm,
    /// function-go-templating.
    Function,
}

/// What the runs of some templates share.
pub struct Engine {
    pub(crate) dialect: Dialect,
    /// Each with whether its branches may be forced.
    pub(crate) named: HashMap<Box<str>, (Arc<Block>, bool)>,
    /// Some named templates are in a text that is not at hand.
    pub lacks_templates: bool,
    /// Gives Go's meaning to a regular expression.
    pub(crate) compile_pattern: fn(&str) -> Result<Arc<Regex>, String>,
}

pub struct Run<'r> {
    pub(crate) engine: &'r Engine,
    pub(crate) explorer: &'r mut Explorer,
    pub(crate) arena: &'r Arena,
    pub(crate) out: Text,
    /// The decisions behind the branches that it is in.
    pub(crate) way: Vec<Cause>,
    /// The texts of `tpl` that it is in, which may define names too.
    pub(crate) nested: Vec<Rc<Template>>,
    /// The unknown values that have been used as dicts.
    pub(crate) opened: HashMap<u32, &'r Dict<'r>>,
    /// The value that each unknown one has been guessed to equal.
    pub(crate) equals: HashMap<u32, u32>,
    /// What the tests of the branches that it is in rest on, each with whether its answer was overruled.
    pub(crate) tests: Vec<(Origin, bool)>,
    pub(crate) has_failed: bool,
    failures: Vec<Failure>,
    depth: usize,
}

/// What a run has made.
pub struct Rendering {
    pub text: Text,
    pub failures: Vec<Failure>,
    pub reach: Reach,
    /// It came to `fail`, and went on after the block around that.
    pub has_failed: bool,
}

/// A place where Go would stop, or read nothing. The run goes on, with an unknown value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Failure {
    pub kind: FailureKind,
    pub span: Span,
    pub message: String,
    /// Of the value at fault.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FailureKind {
    Stops,
    /// It stops too, at a field of a map that is not there. With the name that may be meant.
    NoParent(Option<String>),
    /// Known values lead to `fail`.
    Refuses,
    /// It prints `<no value>` for what a user has left out.
    NoValue,
    /// It reads a field that its input can never have. With the name that may be meant.
    StrayRead(Option<String>),
}

/// A run has passed a limit, and is the last.
#[derive(Clone, Copy, Debug)]
pub struct Limit;

impl Limit {
    /// The limits in words, to follow "exceeds".
    pub fn words() -> String {
        let size = MAX_TEXT_BYTES >> 20;
        format!("the limit of {MAX_RUNS} runs, {MAX_STEPS} steps, {MAX_DEPTH} levels or {size} MiB of text")
    }
}

impl Failure {
    pub(crate) fn of_no_parent(name: &str, next: &str, span: Span) -> Self {
        let message = format!("there is no {} here to read {} from", words::code(name), words::code(next));
        Self { kind: FailureKind::NoParent(None), span, message, origin: Origin::default() }
    }
}

impl Engine {
    pub fn new(dialect: Dialect, compile_pattern: fn(&str) -> Result<Arc<Regex>, String>) -> Self {
        Self { dialect, named: HashMap::new(), lacks_templates: false, compile_pattern }
    }

    /// Takes in the names that a template defines. Of two definitions the later counts.
    pub fn add(&mut self, template: &Template) {
        for (name, body, is_empty) in template.definitions() {
            if !is_empty || !self.named.contains_key(name) {
                self.named.insert(name.into(), (Arc::clone(body), template.is_forceable));
            }
        }
    }

    /// Lets a whole template be included under a name.
    pub fn add_file(&mut self, name: &str, template: &Template) {
        self.named.insert(name.into(), (Arc::clone(&template.body), false));
    }
}

impl<'r> Run<'r> {
    /// The run that `explorer` has advanced to.
    pub fn new(engine: &'r Engine, explorer: &'r mut Explorer, arena: &'r Arena) -> Self {
        Self {
            engine,
            explorer,
            arena,
            out: Text::default(),
            way: Vec::new(),
            nested: Vec::new(),
            opened: HashMap::new(),
            equals: HashMap::new(),
            tests: Vec::new(),
            has_failed: false,
            failures: Vec::new(),
            depth: 0,
        }
    }

    /// Runs a template only for what it does to the values.
    pub fn prepare_with(&mut self, template: &Template, dot: Value<'r>) -> Result<(), Limit> {
        let text = self.capture(&template.body, dot, false);
        self.has_failed = false;
        self.failures.clear();
        if matches!(text, Err(Jump::Limit)) { Err(Limit) } else { Ok(()) }
    }

    /// `None` for a run that does not count.
    pub fn finish(self, outcome: Result<(), Limit>) -> Option<Rendering> {
        let reach = self.explorer.reach();
        // Forcing may take away what ends a recursion.
        self.explorer.is_cut_short |= outcome.is_err() && (reach != Reach::Forced || self.explorer.steps > MAX_STEPS);
        let text = if self.engine.dialect == Dialect::Helm { without_no_value(self.out) } else { self.out };
        (self.explorer.finish() && outcome.is_ok()).then_some(Rendering {
            text,
            failures: self.failures,
            reach,
            has_failed: self.has_failed,
        })
    }

    /// Notes that Go would stop here, because of `value`, and gives what the run goes on with.
    pub fn stop(&mut self, span: Span, value: Value<'r>, message: String) -> Value<'r> {
        self.note(Failure { kind: FailureKind::Stops, span, message, origin: value.origin });
        self.unknown(Sort::Any, span)
    }

    pub(crate) fn note(&mut self, failure: Failure) {
        if self.failures.len() < MAX_FAILURES && self.failures.last() != Some(&failure) {
            self.failures.push(failure);
        }
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.explorer.steps = self.explorer.steps.saturating_add(steps);
        let is_within = self.explorer.steps <= MAX_STEPS
            && self.out.as_str().len() <= MAX_TEXT_BYTES
            && self.arena.allocated_bytes() <= MAX_ARENA_BYTES;
        if is_within { Ok(()) } else { Err(Limit) }
    }

    /// For a text that is about to be read or made.
    pub(crate) fn spend_bytes(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > MAX_TEXT_BYTES { Err(Limit) } else { self.spend(bytes / BYTES_PER_STEP) }
    }

    /// For a text that is growing.
    pub(crate) fn spend_for(&mut self, text: &Text) -> Result<(), Limit> {
        if text.as_str().len() > MAX_TEXT_BYTES { Err(Limit) } else { self.spend(1) }
    }

    pub(crate) fn deeper<T, E: From<Limit>>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        self.deeper_by(1, work)
    }

    /// For work that takes as much of the stack as so many blocks.
    pub(crate) fn deeper_by<T, E: From<Limit>>(
        &mut self,
        levels: usize,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.depth + levels > MAX_DEPTH {
            return Err(Limit.into());
        }
        self.spend(1)?;
        self.depth += levels;
        let result = work(self);
        self.depth -= levels;
        result
    }

    /// `way` tells it from other unknown values.
    pub fn unknown(&self, sort: Sort, way: impl std::hash::Hash) -> Value<'r> {
        Value { kind: Kind::Unknown(Unknown::new(sort, way)), origin: Origin::default() }
    }

    pub fn text(&self, text: &str) -> Kind<'r> {
        Kind::Text(self.arena.alloc_str(text), &[])
    }

    pub fn list(&self, items: &[Value<'r>]) -> Kind<'r> {
        Kind::List(self.arena.alloc_slice_copy(items), Extent::Exact)
    }

    pub fn dict(&self) -> &'r Dict<'r> {
        let (entries, others) = (ArenaVec::new_in(self.arena).into(), Others::None.into());
        self.arena.alloc(Dict { entries, others, methods: Methods::None })
    }

    /// Sets a key, which is written at `origin`. One with a hole may be any other too.
    pub fn put(&self, dict: &'r Dict<'r>, key: &str, origin: Origin, value: Value<'r>) {
        if let Some(unknown) = Unknown::all_in(key).next().filter(|_| !dict.is_open()) {
            dict.others.set(Others::Open(None, Place::named(unknown.name)));
        }
        dict.put(self.arena.alloc_str(key), origin, Slot::Filled(value));
    }

    pub fn origin_of_key(&self, dict: &Dict<'r>, key: &str) -> Option<Origin> {
        dict.entry(key).map(|entry| entry.origin)
    }

    pub(crate) fn value_of_text(&mut self, text: &Text) -> Result<Value<'r>, Limit> {
        self.spend_bytes(text.as_str().len())?;
        self.spend(text.pieces().len() / 4)?;
        let origin = Origin::of_all(text.pieces().iter().map(|piece| piece.origin));
        // What a template computes by its branches depends on their decisions.
        let cause = origin.cause.or_else(|| text.pieces().iter().find_map(|piece| piece.guard));
        let kind = Kind::Text(self.arena.alloc_str(text.as_str()), self.arena.alloc_slice_copy(text.pieces()));
        Ok(Value { kind, origin: Origin { cause, ..origin } })
    }
}

/// Helm takes out what Go prints for a missing value.
pub(crate) fn without_no_value(text: Text) -> Text {
    const NO_VALUE: &str = "<no value>";
    if memchr::memmem::find(text.as_str().as_bytes(), NO_VALUE.as_bytes()).is_none() {
        return text;
    }
    let (mut cleaned, origin) = (Text::default(), Origin { is_blank: true, ..Origin::default() });
    cleaned.push_replaced(text.view(), NO_VALUE, View { origin, ..View::plain("") });
    cleaned
}

/// Whether some of a text is known to be there.
pub(crate) fn has_known_part(text: &str) -> bool {
    text.chars().any(|character| !Unknown::is_mark(character))
        || Unknown::all_in(text).any(|unknown| unknown.sort == Sort::Word)
}
