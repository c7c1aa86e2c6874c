//! KCL, as far as it is literal. It is never run: each dict or model that is written out is read, and all else in it is
//! unknown.

mod tokens;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use fineprint_doc::{Arena, Entry, Node, Span, Style, Trail, Value};
use fineprint_schema::KindName;
use fineprint_template::{Text, has_hole};

use self::tokens::{Placed, Token};
use super::{Expander, Expansion, placeholders};
use crate::budget::Budget;
use crate::resource::{Completeness, Identity, Resource};
use crate::secrets;

const MAX_DEPTH: usize = 100;
/// A dict with more keys is data, and each key is compared with the others.
const MAX_KEYS: usize = 1_000;
/// How the groups of functions' inputs and results end, which no cluster sees.
const OF_FUNCTIONS: [&str; 2] = ["krm.kcl.dev", ".fn.crossplane.io"];
/// Where branches differ in these, they differ in their fields too.
const IDENTITY: [&str; 2] = ["apiVersion", "kind"];

struct Reader<'r, 'a> {
    source: &'r Text,
    tokens: &'r [Placed<'r>],
    /// The modules of generated models, by their names here.
    models: HashMap<&'r str, Vec<&'r str>>,
    is_known: &'r dyn Fn(&KindName) -> bool,
    arena: &'a Arena,
    found: Vec<Node<'a>>,
    /// The places of the values that `base | {…}` lays over others, by their keys.
    overrides: HashMap<&'a str, HashSet<Span>>,
    depth: usize,
}

/// The resources in a program, with spans where `source` was written. `None` if its brackets or quotes do not pair.
pub(crate) fn resources<'a>(
    source: &Text,
    is_known: &dyn Fn(&KindName) -> bool,
    arena: &'a Arena,
    secret_spans: &mut Vec<Span>,
) -> Option<Vec<Resource<'a>>> {
    let tokens = tokens::read(source.as_str())?;
    let models = source.as_str().lines().filter_map(model).collect();
    let (found, overrides) = Default::default();
    let mut reader = Reader { source, tokens: &tokens, models, is_known, arena, found, overrides, depth: 0 };
    reader.search(0..tokens.len());
    let (mut expansion, budget) = (Expansion::default(), Budget::default());
    for node in reader.found.iter().map(|node| reader.without_overridden(node).unwrap_or(*node)) {
        let marked = secrets::mark(&node, arena, &mut Vec::new());
        // A dict's own span is only its `{` or its key, since it may be written in several places.
        secrets::each_marked(&marked, &mut |node| secret_spans.extend((!node.is_map()).then_some(node.span)));
        let written = &*arena.alloc(placeholders::blank(&marked, arena));
        let mut expander = Expander::new(&mut expansion, written, &budget, arena);
        expander.nested(written, arena.alloc(Trail::root(written)), &[], Completeness::Partial, None);
    }
    let nested = |resource| Resource { identity: Identity::Nested, ..resource };
    let is_applied = |it: &Resource<'_>| !OF_FUNCTIONS.iter().any(|end| it.kind_name.group.ends_with(end));
    Some(expansion.resources.into_iter().filter(is_applied).map(nested).collect())
}

/// The fields that its conditions read, as `if oxr.spec?.size:` does `size`.
pub(crate) fn tested_fields(source: &str) -> HashSet<&str> {
    let is_condition = |line: &&str| ["if ", "elif "].iter().any(|word| line.trim_start().starts_with(word));
    let conditions = source.lines().filter(is_condition).filter_map(|line| line.split(':').next());
    let reads = conditions.flat_map(|condition| condition.split('.').skip(1));
    reads.filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric()).next()).collect()
}

/// The name and the parts of `import models.io.upbound.aws.s3.v1beta1 as s3`.
fn model(line: &str) -> Option<(&str, Vec<&str>)> {
    let mut words = line.trim().strip_prefix("import ")?.split_whitespace();
    let parts: Vec<_> = words.next()?.strip_prefix("models.")?.split('.').collect();
    Some((words.nth(1).or(parts.last().copied())?, parts))
}

impl<'a> Reader<'_, 'a> {
    /// Finds the resources in tokens that are not read as a value.
    fn search(&mut self, range: Range<usize>) {
        let mut at = range.start;
        while at < range.end {
            let Token::Open(bracket, closer) = self.tokens[at].0 else {
                at += 1;
                continue;
            };
            match bracket {
                '{' => {
                    let node = self.dict(at, closer);
                    self.gather(&node);
                    at = closer;
                }
                _ => at += 1,
            }
        }
    }

    /// What only refers to an object has neither `metadata` nor `spec`.
    fn gather(&mut self, node: &Node<'a>) {
        let has_body = ["metadata", "spec"].iter().any(|key| node.get(key).is_some());
        if node.text("apiVersion").is_some() && node.text("kind").is_some() && has_body {
            return self.found.push(*node);
        }
        node.items().iter().chain(node.entries().iter().map(|entry| &entry.value)).for_each(|child| self.gather(child));
    }

    fn value(&mut self, range: Range<usize>) -> Node<'a> {
        let tokens = &self.tokens[range.clone()];
        let span = tokens.first().zip(tokens.last()).map_or(Span::default(), |(a, b)| self.span(a.1.start..b.1.end));
        let last = range.end.saturating_sub(1);
        let opener = self.top_level(range.clone()).last().filter(|at| self.tokens[*at].0 == Token::Open('{', last));
        let is_head =
            |at: usize| matches!(self.tokens[at].0, Token::Name(_) | Token::Mark(".")) && !self.is_keyword(at);
        let value = match tokens {
            [(Token::Text(Some(text)), _)] if !has_hole(text) => Value::Str(self.arena.alloc_str(text)),
            [(Token::Name(word @ ("True" | "False")), _)] => Value::Bool(*word == "True"),
            [(Token::Number(digits), _)] => digits.parse().map_or(Value::Unknown, Value::number),
            [(Token::Mark("-"), _), (Token::Number(digits), _)] => {
                digits.parse().map_or(Value::Unknown, |it: f64| Value::number(-it))
            }
            [(Token::Open('[', closer), _), ..] if *closer == last => self.list(range.start + 1..last),
            // Of `defaults | {…}` the last part counts, and so does an instance of a schema.
            _ if let Some(opener) = opener
                && !self.top_level(range.clone()).any(|at| self.is_keyword(at))
                && let head = (range.start..opener).rev().take_while(|at| is_head(*at)).last().unwrap_or(opener)
                && (head == range.start || self.tokens[head - 1].0 == Token::Mark("|")) =>
            {
                self.search(range.start..head);
                return self.dict(opener, last);
            }
            _ => {
                self.search(range);
                Value::Unknown
            }
        };
        written(value, span)
    }

    fn list(&mut self, inside: Range<usize>) -> Value<'a> {
        if self.depth == MAX_DEPTH {
            return Value::Unknown;
        }
        self.depth += 1;
        // Each turn of a comprehension is like the first.
        let inside = inside.start
            ..self.top_level(inside.clone()).find(|at| self.tokens[*at].0 == Token::Name("for")).unwrap_or(inside.end);
        let items: Vec<_> = self.statements(inside).into_iter().map(|item| self.value(item)).collect();
        self.depth -= 1;
        Value::List(self.arena.alloc_slice_copy(&items))
    }

    fn dict(&mut self, opener: usize, closer: usize) -> Node<'a> {
        let span = self.span(self.tokens[opener].1.clone());
        if self.depth == MAX_DEPTH {
            return written(Value::Unknown, span);
        }
        self.depth += 1;
        let mut entries = Draft::default();
        let is_comprehension = self.top_level(opener + 1..closer).any(|at| self.tokens[at].0 == Token::Name("for"));
        for statement in self.statements(opener + 1..closer) {
            let is_operator = |at: &usize| matches!(self.tokens[*at].0, Token::Mark("=" | ":" | "+="));
            let operator = self.top_level(statement.clone()).find(is_operator).filter(|_| !is_comprehension);
            match operator.and_then(|operator| Some((self.keys(statement.start..operator)?, operator))) {
                Some((keys, operator)) => {
                    let value = self.value(operator + 1..statement.end);
                    self.put(&mut entries, &keys, value);
                }
                None => self.search(statement),
            }
        }
        self.depth -= 1;
        for (key, text, span) in self.model_at(opener).into_iter().flatten() {
            self.put(&mut entries, &[(key, span)], Node::implied(Value::Str(self.arena.alloc_str(&text)), span));
        }
        let node = written(entries.finish(self.arena), span);
        if matches!(self.tokens[..opener], [.., (Token::Mark("|" | "|="), _)]) && self.depth < MAX_DEPTH / 10 {
            self.note_overrides(&node);
        }
        node
    }

    fn note_overrides(&mut self, node: &Node<'a>) {
        for entry in node.entries() {
            self.overrides.entry(entry.key).or_default().insert(entry.value.span);
            self.note_overrides(&entry.value);
        }
    }

    /// What a variable holds is not followed, so any scalar of such a key may be one that gives way.
    fn without_overridden(&self, node: &Node<'a>) -> Option<Node<'a>> {
        node.map_children(self.arena, |key, child| {
            let places = key.filter(|key| !IDENTITY.contains(key)).and_then(|key| self.overrides.get(key));
            let gives_way = !child.is_map() && places.is_some_and(|places| !places.contains(&child.span));
            if gives_way { Some(child.with(Value::Unknown)) } else { self.without_overridden(child) }
        })
    }

    /// The keys of `a.b` or `"a"`. KCL prints none that starts with `_`.
    fn keys(&self, range: Range<usize>) -> Option<Vec<(&'a str, Span)>> {
        let key = |(at, (token, range)): (usize, &Placed<'_>)| match token {
            Token::Name(name) if at % 2 == 0 => {
                Some(Some((&*self.arena.alloc_str(name.trim_start_matches('$')), self.span(range.clone()))))
            }
            Token::Text(Some(name)) if at == 0 => Some(Some((&*self.arena.alloc_str(name), self.span(range.clone())))),
            Token::Mark(".") if at % 2 == 1 => None,
            _ => Some(None),
        };
        let keys: Option<Vec<_>> = self.tokens[range].iter().enumerate().filter_map(key).collect();
        keys.filter(|keys| (1..MAX_DEPTH / 10).contains(&keys.len()) && keys.iter().all(|it| !it.0.starts_with('_')))
    }

    /// Two dicts of one key are joined. Two other values may be those of two branches, and the later is read.
    fn put(&mut self, dict: &mut Draft<'a>, keys: &[(&'a str, Span)], value: Node<'a>) {
        let [(key, key_span), rest @ ..] = keys else { return };
        let old = dict.0.iter().position(|(entry, _)| entry.key == *key).map(|at| dict.0.remove(at));
        if dict.0.len() == MAX_KEYS {
            return self.gather(&value);
        }
        let is_filled = old.as_ref().is_some_and(|(entry, inner)| inner.is_some() || !entry.value.entries().is_empty());
        if rest.is_empty() && (!is_filled || !value.is_map() || value.get("kind").is_some()) {
            let old = old.map(|old| Draft::finish_entry(old, self.arena).value);
            old.iter().for_each(|old| self.gather(old));
            let varies = IDENTITY.contains(key) && old.is_some_and(|old| old.as_str() != value.as_str());
            let value = if varies && value.style != Style::Implied { value.with(Value::Unknown) } else { value };
            return dict.0.push((Entry { key, key_span: *key_span, value }, None));
        }
        let mut inner = old.map(|(entry, inner)| inner.unwrap_or_else(|| Draft::of(&entry.value))).unwrap_or_default();
        if rest.is_empty() {
            value.entries().iter().for_each(|it| self.put(&mut inner, &[(it.key, it.key_span)], it.value));
        } else {
            self.put(&mut inner, rest, value);
        }
        dict.0.push((Entry { key, key_span: *key_span, value: written(Value::Unknown, *key_span) }, Some(inner)));
    }

    /// The `apiVersion` and `kind` of `module.Kind {`. A namespaced group's `.m` is joined to the part before it.
    fn model_at(&self, opener: usize) -> Option<[(&'static str, String, Span); 2]> {
        let [(Token::Name(module), module_at), (Token::Mark("."), _), (Token::Name(kind), kind_at)] =
            self.tokens.get(opener.checked_sub(3)?..opener)?
        else {
            return None;
        };
        let (version, reversed) = self.models.get(module)?.split_last()?;
        let group = |split: Option<usize>| {
            let part = |(at, part): (usize, &&str)| {
                part.strip_suffix('m').filter(|_| Some(at) == split).map_or((*part).to_owned(), |it| format!("{it}.m"))
            };
            Vec::from_iter(reversed.iter().enumerate().rev().map(part)).join(".")
        };
        let mut groups = std::iter::once(None).chain((0..reversed.len()).map(Some)).map(group);
        let api_version = match reversed {
            ["io", "k8s", "api", "core"] => (*version).to_owned(),
            ["io", "k8s", "api", own @ ("apps" | "batch" | "policy" | "autoscaling")] => format!("{own}/{version}"),
            // Such a module also has the types of the parts of its kinds.
            _ => format!("{}/{version}", groups.find(|group| (self.is_known)(&KindName::new(group, kind)))?),
        };
        Some([
            ("apiVersion", api_version, self.span(module_at.clone())),
            ("kind", (*kind).to_owned(), self.span(kind_at.clone())),
        ])
    }

    /// The entries or items between two brackets, without the `if …:` before them.
    fn statements(&self, inside: Range<usize>) -> Vec<Range<usize>> {
        let (mut all, mut start) = (Vec::new(), inside.start);
        for at in self.top_level(inside.clone()).chain([inside.end]) {
            let is_condition = matches!(self.tokens[start.min(at)].0, Token::Name("if" | "elif" | "else"));
            match self.tokens[at].0 {
                Token::Mark(":") if is_condition => {}
                _ if at == inside.end => all.extend((start < at).then_some(start..at)),
                Token::LineEnd | Token::Mark(",") => all.extend((start < at).then_some(start..at)),
                _ => continue,
            }
            start = at + 1;
        }
        all
    }

    /// The places of the tokens in `range` that no bracket holds.
    fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + use<'_> {
        let next = |at: &usize| {
            Some(if let Some((Token::Open(_, closer), _)) = self.tokens.get(*at) { closer + 1 } else { at + 1 })
        };
        std::iter::successors(Some(range.start), next).take_while(move |at| *at < range.end)
    }

    fn is_keyword(&self, at: usize) -> bool {
        matches!(self.tokens[at].0, Token::Name("if" | "else" | "or" | "and" | "lambda" | "in" | "not"))
    }

    fn span(&self, range: Range<usize>) -> Span {
        self.source.span_of(range)
    }
}

fn written(value: Value<'_>, span: Span) -> Node<'_> {
    let mut node = Node::implied(value, span);
    node.style = Style::DoubleQuoted;
    node
}

/// A dict that is still being read. An entry with a draft of its own gets that for its value in the end.
#[derive(Default)]
struct Draft<'a>(Vec<(Entry<'a>, Option<Draft<'a>>)>);

impl<'a> Draft<'a> {
    fn of(node: &Node<'a>) -> Self {
        Self(node.entries().iter().map(|entry| (*entry, None)).collect())
    }

    fn finish(self, arena: &'a Arena) -> Value<'a> {
        let entries: Vec<_> = self.0.into_iter().map(|it| Self::finish_entry(it, arena)).collect();
        Value::Map(arena.alloc_slice_copy(&entries))
    }

    fn finish_entry((entry, inner): (Entry<'a>, Option<Self>), arena: &'a Arena) -> Entry<'a> {
        Entry { value: inner.map_or(entry.value, |inner| entry.value.with(inner.finish(arena))), ..entry }
    }
}
