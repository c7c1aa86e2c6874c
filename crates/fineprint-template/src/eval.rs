//! Running a template's statements.

use std::rc::Rc;

use fineprint_doc::{Span, suggest, words};

use crate::explore::{Position, Reach};
use crate::functions::{self, Function};
use crate::input::Methods;
use crate::read::Pair;
use crate::run::{Dialect, Failure, FailureKind, Limit, Run};
use crate::syntax::{Block, Branch, Keyword, Operand, Pipeline, Slot, Statement, Template, Term};
use crate::text::{Author, Fidelity, Origin, Text};
use crate::unknown::Sort;
use crate::value::{Extent, Kind, Value};

/// What ends a block early.
pub(crate) enum Jump {
    Break,
    Continue,
    /// The template has called `fail`.
    Fail,
    Limit,
}

/// The variables of one template, named or not.
struct Frame<'r> {
    variables: Vec<Value<'r>>,
    is_included: bool,
    may_force: bool,
}

impl From<Limit> for Jump {
    fn from(Limit: Limit) -> Self {
        Self::Limit
    }
}

impl<'r> Run<'r> {
    /// Prints a template.
    pub fn render(&mut self, template: &Template, dot: Value<'r>) -> Result<(), Limit> {
        let mut frame = Frame { variables: vec![dot], is_included: false, may_force: template.is_forceable };
        match self.block(&template.body, dot, &mut frame) {
            Err(Jump::Limit) => Err(Limit),
            _ => Ok(()),
        }
    }

    /// Prints a value, as the action at `span` would.
    pub fn print(&mut self, value: Value<'r>, span: Span) -> Result<(), Limit> {
        self.print_at(value, span, span.start as usize + 1)
    }

    fn print_at(&mut self, value: Value<'r>, action: Span, site: usize) -> Result<(), Limit> {
        // A test that was overruled says that this, or a part of it, is not the value here.
        let places = || value.view().pieces.iter().map(|it| it.origin.span).chain([value.origin.span]);
        let is_stale = self.tests.iter().any(|(test, is_overruled)| {
            *is_overruled && places().any(|place| !place.is_empty() && test.span.contains(place))
        });
        let sort = || if value.view().string.contains('\n') { Sort::Lines } else { Sort::Any };
        let value = if is_stale { self.unknown(sort(), action) } else { value };
        if value.is_nil() && value.origin.author == Author::User && self.engine.dialect == Dialect::Function {
            self.note(Failure {
                kind: FailureKind::NoValue,
                span: action,
                message: String::new(),
                origin: value.origin,
            });
        }
        let mut out = std::mem::take(&mut self.out);
        let (first, length) = (out.pieces().len(), out.as_str().len());
        match value.kind {
            Kind::Nil => out.push("<no value>", Origin::of_all([value.blank().origin])),
            _ => self.write(&mut out, value)?,
        }
        for piece in out.pieces_from(first).iter_mut().filter(|piece| piece.action.is_empty()) {
            let is_own_text = piece.origin.fidelity == Fidelity::Copied && piece.origin.author == Author::Template;
            piece.action = if is_own_text { piece.action } else { action };
            piece.origin.cause.into_iter().for_each(|cause| self.explorer.note_use(site, cause, &self.way));
        }
        let printed = out.as_str().len() - length;
        self.out = out;
        self.guard_from(first);
        self.spend_bytes(printed)
    }

    fn guard_from(&mut self, first: usize) {
        if let Some(&guard) = self.way.last() {
            self.out.pieces_from(first).iter_mut().for_each(|piece| piece.guard = piece.guard.or(Some(guard)));
        }
    }

    fn block(&mut self, body: &Block, dot: Value<'r>, frame: &mut Frame<'r>) -> Result<(), Jump> {
        for statement in body {
            self.spend(1)?;
            match statement {
                Statement::Text(text) => {
                    let first = self.out.pieces().len();
                    self.out.push_all(text.view());
                    self.guard_from(first);
                    self.spend_bytes(text.as_str().len())?;
                }
                Statement::Action(pipeline) => {
                    let value = self.pipeline(pipeline, dot, frame)?;
                    if pipeline.variables.is_empty() {
                        self.print_at(value, pipeline.span, std::ptr::from_ref(pipeline).addr())?;
                    }
                }
                Statement::Branch(branch) => {
                    let (way, tests) = (self.way.len(), self.tests.len());
                    let outcome = self.deeper(|run| run.branch(branch, dot, frame));
                    self.way.truncate(way);
                    self.tests.truncate(tests);
                    outcome.or_else(|jump| if matches!(jump, Jump::Fail) { Ok(()) } else { Err(jump) })?;
                }
                Statement::Template(name, argument, span) => {
                    let argument = argument.as_ref().map(|it| self.pipeline(it, dot, frame)).transpose()?;
                    let included = self.include(name, argument.unwrap_or(Value::NIL), *span)?;
                    self.print_at(included, *span, std::ptr::from_ref(statement).addr())?;
                }
                Statement::Break => return Err(Jump::Break),
                Statement::Continue => return Err(Jump::Continue),
            }
        }
        Ok(())
    }

    fn branch(&mut self, branch: &Branch, dot: Value<'r>, frame: &mut Frame<'r>) -> Result<(), Jump> {
        let mut value = self.pipeline(&branch.test, dot, frame)?;
        let mut turns =
            if branch.keyword == Keyword::Range { self.turns(value, branch.test.span)? } else { Vec::new() };
        let (is_set, cause) = self.truth(value);
        let natural = usize::from(if branch.keyword == Keyword::Range { turns.is_empty() } else { !is_set });
        let cause = turns.last().and_then(|(key, _)| key.origin.cause).or(cause);
        let switch =
            (value.origin.author > Author::Template && branch.test.is_plain_test()).then_some(value.origin.span);
        let may_force = frame.may_force && !branch.is_by_release;
        let position = Position { way: &self.way, switch, is_included: frame.is_included, may_force };
        let taken = self.explorer.enter(branch, natural, cause, position);
        self.way.extend(cause);
        self.tests.push((value.origin, taken != natural));
        if taken != natural {
            let unknown = |part| self.unknown(Sort::Any, (branch.test.span, part));
            (value, turns) = (unknown(0), vec![(unknown(1), unknown(2))]);
            branch.test.variables.iter().for_each(|slot| frame.set(*slot, value));
        }
        let body = &branch.arms[taken].body;
        match branch.keyword {
            Keyword::With if taken == 0 => self.block(body, value, frame),
            Keyword::Range if taken == 0 => {
                for (key, item) in turns {
                    self.spend(1)?;
                    let slots = branch.test.variables.iter().rev();
                    slots.zip([item, key]).for_each(|(slot, value)| frame.set(*slot, value));
                    match self.block(body, item, frame) {
                        Err(Jump::Break) => break,
                        Ok(()) | Err(Jump::Continue) => {}
                        Err(jump) => return Err(jump),
                    }
                }
                Ok(())
            }
            _ => self.block(body, dot, frame),
        }
    }

    /// The keys and items that `range` goes through.
    fn turns(&mut self, value: Value<'r>, span: Span) -> Result<Vec<Pair<'r>>, Limit> {
        let position = |index: i64| Value { kind: Kind::int(index), origin: Origin::default() };
        Ok(match value.kind {
            Kind::Nil => Vec::new(),
            Kind::List(items, _) => {
                self.spend(items.len())?;
                (0..).map(position).zip(items.iter().copied()).collect()
            }
            Kind::Dict(dict) => self.pairs(dict)?,
            Kind::Int(count, _) => {
                self.spend(usize::try_from(count).unwrap_or_default().saturating_mul(16))?;
                (0..count).map(|index| (position(index), position(index))).collect()
            }
            Kind::Unknown(unknown) => {
                let keyed = |(index, item): (usize, &Value<'r>)| ((unknown.name, "key", index), *item);
                let items = self.sample(unknown).items().iter().enumerate().map(keyed);
                items.map(|(key, item)| (self.unknown(Sort::Any, key), item)).collect()
            }
            _ if value.origin.is_blank || value.is_unknown() => Vec::new(),
            _ => {
                self.stop(span, value, format!("`range` cannot go through {}", value.noun()));
                Vec::new()
            }
        })
    }

    fn pipeline(&mut self, pipeline: &Pipeline, dot: Value<'r>, frame: &mut Frame<'r>) -> Result<Value<'r>, Jump> {
        let mut piped = None;
        for command in &pipeline.commands {
            piped = Some(self.command(&command[0], &command[1..], piped, dot, frame)?);
        }
        let mut value = piped.unwrap_or(Value::NIL);
        value.origin.is_secret |= pipeline.is_secret;
        if pipeline.is_stray {
            self.stop(pipeline.span, Value::NIL, "`=` sets a variable that no `:=` has declared".to_owned());
        }
        // What a branch assigns depends on its condition.
        let assigned = value.caused_by(self.way.last().copied().filter(|_| pipeline.assigns));
        pipeline.variables.iter().for_each(|slot| frame.set(*slot, assigned));
        Ok(value)
    }

    fn command(
        &mut self,
        head: &Operand,
        operands: &[Operand],
        piped: Option<Value<'r>>,
        dot: Value<'r>,
        frame: &mut Frame<'r>,
    ) -> Result<Value<'r>, Jump> {
        self.spend(1)?;
        let written = |kind| Value { kind, origin: Origin::new(head.span, Author::Template, Fidelity::Typed) };
        let mut value = match &head.term {
            Term::Function(function) if head.fields.is_empty() => {
                return self.function(function, head.span, operands, piped, dot, frame);
            }
            Term::Function(function) => functions::call(self, function, &mut [], &[head.span])?,
            Term::Unknown(unknown) if head.fields.is_empty() => return Ok(written(Kind::Unknown(*unknown))),
            Term::Unknown(unknown) => written(Kind::Unknown(*unknown)),
            Term::Dot => dot,
            Term::Nil => Value::NIL,
            Term::Bool(flag) => written(Kind::Bool(*flag)),
            Term::Int(number) => written(Kind::int(*number)),
            Term::Float(number) => written(Kind::Float(*number)),
            Term::Text(text) => written(self.text(text)),
            Term::Variable(slot) => frame.variables.get(*slot).copied().unwrap_or(Value::NIL),
            Term::Pipeline(inner) => self.deeper_by(2, |run| run.pipeline(inner, dot, frame))?,
        };
        for (index, (name, span)) in head.fields.iter().enumerate() {
            let is_last = index + 1 == head.fields.len();
            value = match value.kind {
                Kind::Dict(dict) if !matches!(dict.methods, Methods::None) => {
                    let (operands, piped) = if is_last { (operands, piped) } else { (&[][..], None) };
                    let mut arguments = self.arguments(operands, dot, frame)?;
                    arguments.extend(piped);
                    let result = functions::method(self, dict, name, &arguments, *span)?;
                    if is_last { return Ok(result) } else { result }
                }
                Kind::Dict(dict) => match self.look_up(dict, name, Some(*span)) {
                    Err(_) if self.engine.dialect == Dialect::Function && value.origin.author == Author::User => {
                        value.becoming(Kind::Nil).blank()
                    }
                    Err(nothing) if is_last || self.engine.dialect == Dialect::Function => {
                        nothing.caused_by(value.origin.cause)
                    }
                    Ok(found) if is_last || !found.is_nil() => found,
                    Ok(nothing) | Err(nothing) => {
                        let kind = FailureKind::NoParent(self.meant_in(dict, name));
                        let failure = Failure::of_no_parent(name, &head.fields[index + 1].0, *span);
                        self.note(Failure { kind, origin: nothing.origin, ..failure });
                        return Ok(self.unknown(Sort::Any, span));
                    }
                },
                Kind::Unknown(unknown) => self.field_of_unknown(unknown, name),
                Kind::Nil => value.blank(),
                _ if value.origin.is_blank || value.is_unknown() => self.unknown(Sort::Any, span),
                _ => self.stop(*span, value, format!("{} has no field {}", value.noun(), words::code(name))),
            };
        }
        // A field of what is unknown may be a method, and Go reads no field of nothing.
        if (operands.is_empty() && piped.is_none()) || (value.is_nil() && !head.fields.is_empty()) {
            Ok(value)
        } else if value.is_unknown() {
            Ok(self.unknown(Sort::Any, head.span))
        } else {
            Ok(self.stop(head.span, Value::NIL, "this is no function, so it takes no arguments".to_owned()))
        }
    }

    fn function(
        &mut self,
        function: &Function,
        span: Span,
        operands: &[Operand],
        piped: Option<Value<'r>>,
        dot: Value<'r>,
        frame: &mut Frame<'r>,
    ) -> Result<Value<'r>, Jump> {
        if matches!(function.name, "and" | "or") && (piped.is_some() || !operands.is_empty()) {
            let (mut last, mut cause) = (Value::NIL, None);
            for operand in operands {
                last = self.command(operand, &[], None, dot, frame)?;
                let (truth, own) = self.truth(last);
                own.into_iter()
                    .for_each(|it| self.explorer.note_use(std::ptr::from_ref(operand).addr(), it, &self.way));
                cause = own.or(cause);
                if truth == (function.name == "or") {
                    return Ok(last.caused_by(cause));
                }
            }
            return Ok(piped.unwrap_or(last).caused_by(cause));
        }
        let mut arguments = self.arguments(operands, dot, frame)?;
        arguments.extend(piped);
        let spans: Vec<_> = std::iter::once(span).chain(operands.iter().map(|operand| operand.span)).collect();
        functions::call(self, function, &mut arguments, &spans)
    }

    fn arguments(
        &mut self,
        operands: &[Operand],
        dot: Value<'r>,
        frame: &mut Frame<'r>,
    ) -> Result<Vec<Value<'r>>, Jump> {
        let mut arguments = Vec::with_capacity(operands.len() + 1);
        for operand in operands {
            arguments.push(self.command(operand, &[], None, dot, frame)?);
        }
        Ok(arguments)
    }

    /// What a named template prints.
    pub(crate) fn include(&mut self, name: &str, dot: Value<'r>, span: Span) -> Result<Value<'r>, Jump> {
        let defines = |template: &&Rc<Template>| template.definitions().any(|(own, ..)| own == name);
        let nested = self.nested.iter().rev().find(defines).cloned();
        let own = nested.iter().flat_map(|it| it.definitions()).find(|(own, ..)| *own == name);
        let shared = self.engine.named.get(name).map(|(body, may_force)| (body, *may_force));
        let Some((body, may_force)) = own.map(|(_, body, _)| (body, false)).or(shared) else {
            if !self.engine.lacks_templates {
                self.spend(self.engine.named.len())?;
                let meant = suggest(name, self.engine.named.keys().map(Box::as_ref));
                let meant =
                    meant.map(|it| format!(", though one is named {}", words::code(it.name))).unwrap_or_default();
                self.stop(span, Value::NIL, format!("no template is named {}{meant}", words::code(name)));
            }
            return Ok(self.unknown(Sort::Lines, (name, span, functions::name_of_value(dot))));
        };
        let text = self.capture(body, dot, may_force)?;
        Ok(self.value_of_text(&text)?)
    }

    pub(crate) fn capture(&mut self, body: &Block, dot: Value<'r>, may_force: bool) -> Result<Text, Jump> {
        let outer = std::mem::take(&mut self.out);
        let mut frame = Frame { variables: vec![dot], is_included: true, may_force };
        let outcome = self.deeper_by(3, |run| run.block(body, dot, &mut frame));
        let text = std::mem::replace(&mut self.out, outer);
        outcome.map(|()| text)
    }

    /// The run goes on, so that the rest of the template is seen.
    pub(crate) fn fail(&mut self, span: Span, reason: Value<'r>) -> Jump {
        self.has_failed = true;
        let given = self.tests.iter().rev().map(|(test, _)| *test).find(|test| test.author > Author::Template);
        if let Some(origin) = given.filter(|_| self.way.is_empty() && self.explorer.reach() != Reach::Forced) {
            let message = reason.as_str().filter(|_| !reason.origin.is_secret).unwrap_or("fail");
            self.note(Failure { kind: FailureKind::Refuses, span, message: words::code(message), origin });
        }
        if let Some(&cause) = self.way.last().filter(|_| self.explorer.reach() != Reach::Forced) {
            self.explorer.blame(cause);
        }
        Jump::Fail
    }

    /// Whether a list has just the items that it is seen with.
    pub fn is_exact(value: Value<'r>) -> bool {
        !matches!(value.kind, Kind::List(_, Extent::Sample))
    }
}

impl<'r> Frame<'r> {
    fn set(&mut self, slot: Slot, value: Value<'r>) {
        self.variables.resize(self.variables.len().max(slot + 1), Value::NIL);
        self.variables[slot] = value;
    }
}
