//! The full grammar, from the parser's events: anchors, aliases, merge keys and tags too.

use std::collections::HashMap;
use std::io::{BufReader, Chain, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use base64::Engine;
use libyaml_safer::{Encoding, EventData as Event, MappingStyle, Parser, ScalarStyle, SequenceStyle};

use super::respelt::Respelt;
use super::tree::{Origin, Tree};
use super::{Document, syntax};
use crate::scalar::resolve;
use crate::{Entry, Finding, MAX_ALIAS_NODES, MAX_DEPTH, MAX_NODES, Node, RuleId, Span, Style, Value};

/// A long text costs as much to check as many nodes, so an alias of it counts as one node for each of these.
const BYTES_PER_NODE: usize = 256;

pub(super) fn read<'a>(text: &'a str, body: Span, tree: Tree<'a>) -> Result<Document<'a>, Finding> {
    let respelt = Respelt::new(text, body);
    let written = &*respelt.text;
    // kubectl ends every document with a line feed before it parses.
    let ending = if written.ends_with(['\n', '\r']) { "" } else { "\n" };
    let mut parser = Parser::new();
    parser.set_input(BufReader::new(written.as_bytes().chain(ending.as_bytes())));
    parser.set_encoding(Encoding::Utf8);
    let mut reader = Reader {
        parser,
        respelt: &respelt,
        text,
        body,
        tree,
        anchors: HashMap::new(),
        shared: Vec::new(),
        written: 0,
        weight: 0,
        alias_weight: 0,
        deepest: 0,
        end: body.start,
    };
    let mut root = Node::implied(Value::Null, body);
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => return Ok(reader.tree.finish(root, reader.shared)),
            (Event::StreamStart { .. } | Event::DocumentStart { .. } | Event::DocumentEnd { .. }, _) => {}
            (event, span) => root = reader.node(event, span, 0)?,
        }
    }
}

struct Reader<'r, 'a> {
    parser: Parser<BufReader<Chain<&'r [u8], &'r [u8]>>>,
    respelt: &'r Respelt<'a>,
    text: &'a str,
    body: Span,
    tree: Tree<'a>,
    anchors: HashMap<String, Anchored<'a>>,
    shared: Vec<Span>,
    written: usize,
    /// The nodes so far with aliases expanded, and the part of them that came through aliases.
    weight: usize,
    alias_weight: usize,
    deepest: usize,
    /// Where the last value ended, which is where the blocks around it end.
    end: u32,
}

#[derive(Clone, Copy)]
struct Anchored<'a> {
    node: Node<'a>,
    weight: usize,
    height: usize,
}

impl<'a> Reader<'_, 'a> {
    fn next(&mut self) -> Result<(Event, Span), Finding> {
        // The parser panics on a tag that a comma follows in brackets, such as `[!a, b]`.
        let event = catch_unwind(AssertUnwindSafe(|| self.parser.parse())).map_err(|_| {
            let rest = Span { start: self.end, ..self.body };
            let start = rest.start as usize + self.text[rest.range()].find('!').unwrap_or_default();
            Finding::in_text(RuleId::Syntax, Span::of(start..start), "broken YAML: a tag has no value")
                .help("quote a value that starts with `!`")
        })?;
        let respelt = self.respelt;
        let placed = |start: usize, end: usize| Span { start: respelt.offset(start), end: respelt.offset(end) };
        let event = event.map_err(|error| {
            let mut fault = syntax::explain(&error, &respelt.text);
            fault.span = placed(fault.span.range().start, fault.span.range().end);
            fault
        })?;
        Ok((event.data, placed(event.start_mark.index as usize, event.end_mark.index as usize)))
    }

    fn node(&mut self, event: Event, span: Span, depth: usize) -> Result<Node<'a>, Finding> {
        let (weight_before, deepest_before) = (self.weight, std::mem::replace(&mut self.deepest, depth));
        self.weight += 1;
        self.written += 1;
        if self.written > MAX_NODES {
            let message = format!("the document exceeds the limit of {MAX_NODES} keys and values");
            return Err(Finding::in_text(RuleId::Limit, span, message));
        }
        self.end = span.end;
        let style = |flow| if flow { Style::Flow } else { Style::Block };
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor, tag, .. } => {
                let value = self.respelt.restore(value, style == ScalarStyle::DoubleQuoted);
                (self.scalar(&value, style, tag.as_deref(), span), anchor)
            }
            Event::SequenceStart { style: written, anchor, .. } => {
                (self.list(style(written == SequenceStyle::Flow), span, depth + 1)?, anchor)
            }
            Event::MappingStart { style: written, anchor, .. } => {
                (self.map(style(written == MappingStyle::Flow), span, depth + 1)?, anchor)
            }
            Event::Alias { anchor } => (self.alias(&anchor, span, depth)?, None),
            _ => return Err(Finding::in_text(RuleId::Syntax, span, "broken YAML: a value is missing")),
        };
        if let Some(anchor) = anchor {
            let anchored = Anchored { node, weight: self.weight - weight_before, height: self.deepest - depth };
            self.anchors.insert(anchor, anchored);
        }
        self.deepest = self.deepest.max(deepest_before);
        Ok(node)
    }

    fn reach(&mut self, depth: usize, span: Span) -> Result<(), Finding> {
        self.deepest = self.deepest.max(depth);
        let message = || format!("the document exceeds the limit of {MAX_DEPTH} levels of nesting");
        if depth > MAX_DEPTH { Err(Finding::in_text(RuleId::Limit, span, message())) } else { Ok(()) }
    }

    fn alias(&mut self, anchor: &str, span: Span, depth: usize) -> Result<Node<'a>, Finding> {
        let Some(&Anchored { node, weight, height }) = self.anchors.get(anchor) else {
            let finding = Finding::in_text(
                RuleId::Syntax,
                span,
                "broken YAML: this alias has no anchor before it in its document",
            );
            return Err(finding.help("define it with `&name`, or quote a value that starts with `*`"));
        };
        self.reach(depth + height, span)?;
        self.weight += weight;
        self.alias_weight += weight;
        if self.alias_weight > MAX_ALIAS_NODES {
            return Err(Finding::in_text(RuleId::Limit, span, "aliases expand past the limit of a million nodes"));
        }
        self.shared.push(node.span);
        Ok(node)
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, tag: Option<&str>, mut span: Span) -> Node<'a> {
        let text = self.tree.arena.alloc_str(text);
        self.weight += text.len() / BYTES_PER_NODE;
        let style = match style {
            ScalarStyle::SingleQuoted => Style::SingleQuoted,
            ScalarStyle::DoubleQuoted => Style::DoubleQuoted,
            ScalarStyle::Literal | ScalarStyle::Folded => {
                span.end = span.start + self.text[span.range()].trim_end().len() as u32;
                self.end = span.end;
                Style::Block
            }
            _ => Style::Plain,
        };
        let Some(tag) = tag else { return self.tree.scalar(text, style, span) };
        let value = self.tagged(text, tag, span);
        self.tree.typed(value, text, style, span)
    }

    fn tagged(&mut self, text: &'a str, tag: &str, span: Span) -> Value<'a> {
        match (tag.strip_prefix("tag:yaml.org,2002:"), resolve(text, self.tree.dialect)) {
            (Some("null"), value @ Value::Null)
            | (Some("bool"), value @ Value::Bool(_))
            | (Some("int" | "float"), value @ Value::Int(_))
            | (Some("float"), value @ Value::Float(_)) => value,
            (Some("null" | "bool" | "int" | "float"), _) => self.tree.no_json(span, "the value does not fit its tag"),
            (Some("binary"), _) => match base64::prelude::BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")) {
                Ok(bytes) => Value::Str(self.tree.arena.alloc_str(&String::from_utf8_lossy(&bytes))),
                Err(_) => self.tree.no_json(span, "a `!!binary` value must be base64"),
            },
            _ => Value::Str(text),
        }
    }

    fn list(&mut self, style: Style, start: Span, depth: usize) -> Result<Node<'a>, Finding> {
        self.reach(depth, start)?;
        let first = self.tree.items.len();
        loop {
            match self.next()? {
                (Event::SequenceEnd, closer) => {
                    let span = self.close(style, start, closer);
                    return Ok(self.tree.list(first, style, span));
                }
                (event, span) => {
                    let item = self.node(event, span, depth)?;
                    self.tree.items.push(item);
                }
            }
        }
    }

    fn map(&mut self, style: Style, start: Span, depth: usize) -> Result<Node<'a>, Finding> {
        self.reach(depth, start)?;
        let first = self.tree.entries.len();
        let mut unreadable = false;
        let closer = loop {
            let (key, key_span) = match self.next()? {
                (Event::MappingEnd, closer) => break closer,
                (event, span) => (self.node(event, span, depth)?, span),
            };
            let (event, span) = self.next()?;
            let value = self.node(event, span, depth)?;
            match self.tree.key(&key) {
                Some("<<") if key.style == Style::Plain => self.merge(&value, key_span),
                Some(key) => self.tree.entries.push((Entry { key, key_span, value }, Origin::Written)),
                None => {
                    unreadable = true;
                    self.tree.no_json(key_span, "a key must be text");
                }
            }
        };
        let span = self.close(style, start, closer);
        let map = self.tree.map(first, style, span);
        Ok(if unreadable { map.with(Value::Unknown) } else { map })
    }

    fn close(&mut self, style: Style, start: Span, closer: Span) -> Span {
        if style == Style::Flow {
            self.end = self.end.max(closer.end);
        }
        Span { start: start.start, end: self.end }
    }

    /// Merged keys override those written before them, and the first map of a list wins.
    fn merge(&mut self, value: &Node<'a>, key_span: Span) {
        let sources = if value.is_list() { value.items() } else { std::slice::from_ref(value) };
        for source in sources.iter().rev() {
            if !source.is_map() {
                self.tree.no_json(key_span, "`<<` takes a map or a list of maps");
            }
            self.tree.entries.extend(source.entries().iter().map(|entry| (*entry, Origin::Merged)));
        }
    }
}
