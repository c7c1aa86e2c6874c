//! Go's grammar of templates.

use std::ops::Range;

use fineprint_doc::{suggest, words};

use super::lex::{Fault, SPACES, Token, token};
use super::scope::Scope;
use super::{Arm, Block, Branch, Keyword, Operand, Options, Pipeline, Statement, SyntaxFault, Template, Term};
use crate::functions;
use crate::text::Text;
use crate::unknown::{Sort, Unknown};

/// Of blocks and brackets. Each `else if` counts as a level.
const MAX_DEPTH: usize = 100;
const CHANGING_FUNCTIONS: [&str; 6] = ["set", "unset", "merge", "mergeOverwrite", "mustMerge", "mustMergeOverwrite"];

struct Parser<'s> {
    text: &'s Text,
    source: &'s str,
    options: Options<'s>,
    at: usize,
    /// Of the current action.
    start: usize,
    scope: Scope<'s>,
    /// Those that the current pipeline sets. Go parses a use of one there, and fails if it comes to that.
    being_set: Vec<&'s str>,
    depth: usize,
    loops: usize,
    is_in_definition: bool,
    /// `range` or `with` has made the dot a part of a chart's values.
    is_in_values: bool,
    help: Option<String>,
    template: Template,
}

/// What ends a block.
#[derive(PartialEq)]
enum Closer {
    Source,
    End,
    /// The rest of its action is still to be read.
    Else,
}

pub(super) fn parse(text: &Text, options: Options<'_>) -> Result<Template, SyntaxFault> {
    let mut parser = Parser {
        text,
        source: text.as_str(),
        options,
        at: 0,
        start: 0,
        scope: Scope::new(),
        being_set: Vec::new(),
        depth: 0,
        loops: 0,
        is_in_definition: false,
        is_in_values: false,
        help: None,
        template: Template { is_forceable: options.is_forceable, ..Template::default() },
    };
    let parsed = parser.block().and_then(|(body, end)| match end {
        Closer::Source => Ok(body),
        Closer::End => Err(parser.in_action("this `end` has no block to end")),
        Closer::Else => Err(parser.in_action("this `else` is in no block")),
    });
    match parsed {
        Ok(body) => Ok(Template { body: body.into(), ..parser.template }),
        Err((range, message)) => {
            Err(SyntaxFault { offset: range.start, span: text.span_of(range), message, help: parser.help })
        }
    }
}

impl SyntaxFault {
    /// Whether it is our limit that was passed, and no rule of Go's.
    pub fn is_limit(&self) -> bool {
        self.message == too_deep()
    }
}

fn too_deep() -> String {
    format!("it exceeds the limit of {MAX_DEPTH} levels of nesting")
}

impl<'s> Parser<'s> {
    fn block(&mut self) -> Result<(Block, Closer), Fault> {
        let (mut body, opener) = (Vec::new(), self.options.delimiters.0);
        loop {
            let found = self.source[self.at..].find(opener).map(|length| self.at + length);
            let inside = found.map_or("", |start| &self.source[start + opener.len()..]);
            let trims = inside.strip_prefix('-').is_some_and(|rest| rest.starts_with(SPACES));
            let before = &self.source[self.at..found.unwrap_or(self.source.len())];
            let length = if trims { before.trim_end_matches(SPACES).len() } else { before.len() };
            body.extend((length > 0).then(|| Statement::Text(self.text.part(self.at..self.at + length))));
            let Some(start) = found else { return Ok((body, Closer::Source)) };
            (self.start, self.at) = (start, start + opener.len() + 2 * usize::from(trims));
            if self.source[self.at..].starts_with("/*") {
                self.comment()?;
                continue;
            }
            let before_keyword = self.at;
            body.push(match self.next()? {
                Token::Word("end") => return self.close("`end`").map(|()| (body, Closer::End)),
                Token::Word("else") => return Ok((body, Closer::Else)),
                Token::Word("if") => self.branch(Keyword::If)?,
                Token::Word("with") => self.branch(Keyword::With)?,
                Token::Word("range") => self.branch(Keyword::Range)?,
                Token::Word(word @ ("break" | "continue")) if self.loops == 0 => {
                    return Err(self.in_action(&format!("`{word}` is outside any `range`")));
                }
                Token::Word("break") => self.close("`break`").map(|()| Statement::Break)?,
                Token::Word("continue") => self.close("`continue`").map(|()| Statement::Continue)?,
                Token::Word("define") if self.depth > 0 => {
                    return Err(self.in_action("`define` cannot be inside a block"));
                }
                Token::Word("define") => {
                    let name = self.name()?;
                    self.close("the name")?;
                    self.definition(name, "define")?;
                    continue;
                }
                Token::Word("block") => {
                    let (name, pipeline) = (self.name()?, self.pipeline(Some(1))?);
                    let span = pipeline.span;
                    self.definition(name.clone(), "block")?;
                    Statement::Template(name, Some(pipeline), span)
                }
                Token::Word("template") => {
                    let name = self.name()?;
                    let is_bare = matches!(self.peek()?, Token::Close(_));
                    let pipeline = if is_bare { self.close("").map(|()| None)? } else { Some(self.pipeline(Some(1))?) };
                    Statement::Template(name, pipeline, self.text.span_of(self.action()))
                }
                _ => {
                    self.at = before_keyword;
                    Statement::Action(self.pipeline(Some(1))?)
                }
            });
        }
    }

    fn comment(&mut self) -> Result<(), Fault> {
        let length =
            self.source[self.at + 2..].find("*/").ok_or_else(|| self.in_action("a comment is never closed"))?;
        self.at += length + 4;
        let rest = &self.source[self.at..];
        let marked = rest.strip_prefix(SPACES).and_then(|rest| rest.strip_prefix('-')).unwrap_or(rest);
        if !marked.starts_with(self.options.delimiters.1) {
            return Err((self.at - 2..self.at, "a comment must end right at its action's end".to_owned()));
        }
        self.close("")
    }

    fn branch(&mut self, keyword: Keyword) -> Result<Statement, Fault> {
        self.descend()?;
        let (declared, is_loop) = (self.scope.names().len(), keyword == Keyword::Range);
        let word = ["if", "with", "range"][keyword as usize];
        let test = self.pipeline(Some(1 + usize::from(is_loop)))?;
        let opening = self.action();
        self.loops += usize::from(is_loop);
        let outer =
            (keyword != Keyword::If).then(|| std::mem::replace(&mut self.is_in_values, test.is_one_of_values()));
        let (first, mut end) = self.block()?;
        self.is_in_values = outer.unwrap_or(self.is_in_values);
        self.loops -= usize::from(is_loop);
        let mut second = Vec::new();
        if end == Closer::Else {
            if !is_loop && self.peek()? == Token::Word(word) {
                self.next()?;
                (second, end) = (vec![self.branch(keyword)?], Closer::End);
            } else {
                self.close("`else`")?;
                (second, end) = self.block()?;
            }
        }
        self.demand_end(&end, word, opening)?;
        self.scope.truncate(declared);
        self.depth -= 1;
        let (is_by_release, arms) = (test.reads("KubeVersion") && !test.reads("Values"), [first, second].map(Arm::new));
        Ok(Statement::Branch(Box::new(Branch { keyword, test, is_by_release, arms })))
    }

    fn definition(&mut self, name: Box<str>, word: &str) -> Result<(), Fault> {
        self.descend()?;
        let opening = self.action();
        let outer = (std::mem::replace(&mut self.scope, Scope::new()), self.loops, self.is_in_definition);
        (self.loops, self.is_in_definition) = (0, true);
        let (body, end) = self.block()?;
        self.demand_end(&end, word, opening)?;
        (self.scope, self.loops, self.is_in_definition) = outer;
        self.depth -= 1;
        self.template.named.push((name, body.into()));
        Ok(())
    }

    fn demand_end(&self, end: &Closer, word: &str, opening: Range<usize>) -> Result<(), Fault> {
        match end {
            Closer::End => Ok(()),
            Closer::Else => Err(self.in_action(&format!("this `else` is one too many for its `{word}`"))),
            Closer::Source => Err((opening, format!("this `{word}` has no `end`, or one inside it has taken its own"))),
        }
    }

    fn name(&mut self) -> Result<Box<str>, Fault> {
        match self.next()? {
            Token::Text(name) => Ok(name.into()),
            _ => Err(self.in_action("a template's name must be written in quotes")),
        }
    }

    /// Reads to the end of the action, which may declare so many variables, or else to a closing bracket.
    fn pipeline(&mut self, most_variables: Option<usize>) -> Result<Pipeline, Fault> {
        let (start, (variables, assigns)) = (self.at, self.declared(most_variables.unwrap_or(1))?);
        self.being_set.extend(&variables);
        let mut commands = vec![Vec::new()];
        loop {
            let last = commands.len() - 1;
            match (self.peek()?, most_variables) {
                (Token::Close(_), Some(_)) => break self.close("")?,
                (Token::Close(_), None) => return Err(self.in_action("a `(` is never closed")),
                (Token::Mark(')'), None) => break self.next().map(drop)?,
                (Token::Mark('|'), _) if !commands[last].is_empty() => {
                    self.next()?;
                    commands.push(Vec::new());
                }
                _ => commands[last].push(self.operand()?),
            }
        }
        commands.retain(|command| !command.is_empty());
        let is_constant = |it: &Operand| {
            it.fields.is_empty()
                && matches!(
                    it.term,
                    Term::Dot | Term::Nil | Term::Bool(_) | Term::Int(_) | Term::Float(_) | Term::Text(_)
                )
        };
        if commands.is_empty() {
            return Err(self.in_action("a value is missing"));
        } else if commands[1..].iter().any(|command| is_constant(&command[0])) {
            return Err(self.in_action("only a function can follow `|`"));
        }
        for changed in commands.iter().filter_map(|command| changed_by(command)) {
            self.template.changes_values |= !self.is_in_definition && is_shared(changed);
            // Some put the root's fields into each item first.
            self.is_in_values &= !matches!(changed.term, Term::Dot | Term::Variable(1..)) || !changed.fields.is_empty();
        }
        let range = if most_variables.is_some() { self.action() } else { start..self.at };
        self.being_set.truncate(self.being_set.len() - variables.len());
        let is_stray =
            assigns && variables.iter().any(|name| self.scope.find(name).is_none()) && !self.options.is_fragment;
        let is_secret = variables.iter().any(|name| (self.options.is_sensitive)(name));
        let slot = |name| self.scope.find(name).filter(|_| assigns).unwrap_or_else(|| self.scope.declare(name));
        let variables = variables.into_iter().map(slot).collect();
        Ok(Pipeline { span: self.text.span_of(range), variables, assigns, is_stray, is_secret, commands })
    }

    /// The variables before `:=` or `=`, and whether it is the second.
    fn declared(&mut self, most: usize) -> Result<(Vec<&'s str>, bool), Fault> {
        let (start, mut names) = (self.at, Vec::new());
        while let Token::Variable(name) = self.next()? {
            names.push(name);
            match self.next()? {
                mark @ (Token::Declare | Token::Mark('=')) => return Ok((names, mark != Token::Declare)),
                Token::Mark(',') if names.len() < most => {}
                Token::Mark(',') => return Err(self.in_action("this declares too many variables")),
                _ => break,
            }
        }
        self.at = start;
        Ok((Vec::new(), false))
    }

    fn operand(&mut self) -> Result<Operand, Fault> {
        self.skip_space()?;
        let start = self.at;
        let term = match self.next()? {
            Token::Dot => Term::Dot,
            Token::Field(_) => {
                self.at = start;
                Term::Dot
            }
            Token::Word("nil") => Term::Nil,
            Token::Word(word @ ("true" | "false")) => Term::Bool(word == "true"),
            Token::Word(name) => self.function(name, start)?,
            Token::Variable(name) => self.variable(name, start)?,
            Token::Text(text) => Term::Text(text.into()),
            Token::Int(number) => Term::Int(number),
            Token::Float(number) => Term::Float(number),
            Token::Hole(unknown) => Term::Unknown(unknown.as_sort(Sort::Any)),
            Token::Mark('(') => {
                self.descend()?;
                let inner = self.pipeline(None)?;
                self.depth -= 1;
                Term::Pipeline(Box::new(inner))
            }
            _ => return Err(self.unexpected(start..self.at)),
        };
        let takes_fields = self.at == start
            || matches!(term, Term::Variable(_) | Term::Function(_) | Term::Pipeline(_) | Term::Unknown(_));
        let mut fields = Vec::<(Box<str>, _)>::new();
        loop {
            match self.raw()? {
                (Token::Field(name), end) if takes_fields => {
                    fields.push((name.into(), self.text.span_of(self.at + 1..end)));
                    self.at = end;
                }
                (Token::Space | Token::Close(_) | Token::Mark('|' | ')'), _) => break,
                (_, end) => return Err(self.unexpected(self.at..end)),
            }
        }
        if let (Term::Dot, [(first, span), (next, _), ..], true) = (&term, &fields[..], self.is_in_values)
            && matches!(&**first, "Values" | "Release" | "Chart" | "Capabilities")
        {
            self.template.lost_roots.push((first.clone(), next.clone(), *span));
        }
        self.template.is_for_helm |= match (&term, &fields[..]) {
            (Term::Text(text), _) => text.contains(".observed.") || text.contains("setResourceNameAnnotation"),
            (Term::Dot | Term::Variable(0), [(first, _), _, ..]) => matches!(&**first, "Values" | "Files" | "Release"),
            _ => false,
        };
        Ok(Operand { term, span: self.text.span_of(start..self.at), fields })
    }

    fn variable(&mut self, name: &str, start: usize) -> Result<Term, Fault> {
        if let Some(slot) = self.scope.find(name) {
            return Ok(Term::Variable(slot));
        } else if (self.options.is_fragment && !self.is_in_definition) || self.being_set.contains(&name) {
            return Ok(Term::Unknown(Unknown::new(Sort::Any, name)));
        }
        let meant = suggest(name, self.scope.names().iter().copied()).map(|it| format!("did you mean `{}`?", it.name));
        self.help = meant.or(Some("a variable lasts from its `:=` to the `end` of the block around that".to_owned()));
        Err((start..self.at, format!("the variable {} is not declared", words::code(name))))
    }

    /// A name that is no slip and no other engine's may be that of a newer release.
    fn function(&mut self, name: &str, start: usize) -> Result<Term, Fault> {
        let dialect = self.options.dialect;
        if let Some(function) = functions::named(name, dialect) {
            return Ok(Term::Function(function));
        }
        let is_keyword = ["if", "else", "end", "range", "with", "define", "template", "block"].contains(&name);
        let meant = suggest(name, functions::names(dialect)).filter(|meant| meant.sure);
        self.help = match meant {
            _ if is_keyword => return Err(self.unexpected(start..self.at)),
            _ if let Some(reason) = functions::why_absent(name, dialect) => Some(reason.to_owned()),
            _ if name == "Values" || name == "Release" || name == "observed" => Some(format!("write `.{name}`")),
            Some(meant) => Some(format!("did you mean `{}`?", meant.name)),
            None => {
                self.template.strange_functions.push((name.into(), self.text.span_of(start..self.at)));
                return Ok(Term::Unknown(Unknown::new(Sort::Lines, (name, start))));
            }
        };
        Err((start..self.at, format!("there is no function {}", words::code(name))))
    }

    fn close(&mut self, what: &str) -> Result<(), Fault> {
        let Token::Close(trims) = self.next()? else {
            return Err(self.in_action(&format!("nothing may follow {what}")));
        };
        if trims {
            self.at = self.source.len() - self.source[self.at..].trim_start_matches(SPACES).len();
        }
        Ok(())
    }

    fn raw(&self) -> Result<(Token<'s>, usize), Fault> {
        let opener = self.start..self.start + self.options.delimiters.0.len();
        token(self.source, self.at, self.options.delimiters.1)?.ok_or((opener, "an action is never closed".to_owned()))
    }

    fn skip_space(&mut self) -> Result<(), Fault> {
        if self.source[self.at..].starts_with(SPACES)
            && let (Token::Space, end) = self.raw()?
        {
            self.at = end;
        }
        Ok(())
    }

    fn peek(&mut self) -> Result<Token<'s>, Fault> {
        self.skip_space()?;
        self.raw().map(|(token, _)| token)
    }

    fn next(&mut self) -> Result<Token<'s>, Fault> {
        self.skip_space()?;
        let (token, end) = self.raw()?;
        self.at = end;
        Ok(token)
    }

    fn descend(&mut self) -> Result<(), Fault> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(self.in_action(&too_deep())) } else { Ok(()) }
    }

    /// As far as it has been read.
    fn action(&self) -> Range<usize> {
        self.start..self.start + self.source[self.start..self.at].trim_end_matches(SPACES).len()
    }

    fn in_action(&self, message: &str) -> Fault {
        (self.action(), message.to_owned())
    }

    /// The text is not quoted, since it may be a secret.
    fn unexpected(&self, range: Range<usize>) -> Fault {
        (range, "this cannot stand here in an action".to_owned())
    }
}

/// The map that a command such as `set` changes.
fn changed_by(command: &[Operand]) -> Option<&Operand> {
    let [Operand { term: Term::Function(function), .. }, target, ..] = command else { return None };
    CHANGING_FUNCTIONS.contains(&function.name).then_some(target)
}

fn is_shared(map: &Operand) -> bool {
    match (&map.term, map.fields.first()) {
        (Term::Variable(slot), None) => *slot == 0,
        (_, first) => first.is_some_and(|(field, _)| &**field == "Values"),
    }
}
