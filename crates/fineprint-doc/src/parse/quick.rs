//! The quick reader: JSON, and YAML with no anchor or tag.
//!
//! It finds no fault. On anything that it does not know it gives `None`, and what it does give is what the full
//! grammar would, spans and all. Only a document in brackets may take JSON's freedoms, such as tabs and surrogates.

mod long_text;

use super::Document;
use super::tree::{Origin, Tree};
use crate::{Entry, MAX_DEPTH, Node, Span, Style, Value};

/// YAML allows no longer key on a line with its value.
const MAX_KEY_BYTES: usize = 1000;

pub(super) fn read<'a>(text: &'a str, body: Span, tree: Tree<'a>) -> Option<Document<'a>> {
    let text = &text[..body.end as usize];
    let start = body.start as usize;
    let json = text[start..].trim_start().starts_with(['{', '[']);
    let mut reader = Reader { text, bytes: text.as_bytes(), at: start, line: start, end: start, json, tree };
    let root = if json {
        reader.skip_flow_space();
        let root = reader.flow(0)?;
        reader.skip_flow_space();
        root
    } else {
        reader.skip_blank_lines()?;
        if reader.indent().is_some() { reader.block(0)? } else { Node::implied(Value::Null, body) }
    };
    reader.indent().is_none().then(|| reader.tree.finish(root, Vec::new()))
}

struct Reader<'a> {
    text: &'a str,
    bytes: &'a [u8],
    at: usize,
    /// Where the current line starts.
    line: usize,
    /// Where the last value ended.
    end: usize,
    /// The whole document is in brackets, so tabs are as good as spaces.
    json: bool,
    tree: Tree<'a>,
}

impl<'a> Reader<'a> {
    /// The byte `ahead` of here. The text ends as a line does.
    fn peek(&self, ahead: usize) -> u8 {
        self.bytes.get(self.at + ahead).copied().unwrap_or(b'\n')
    }

    /// The column of the next content, if there is any more.
    fn indent(&self) -> Option<usize> {
        (self.at < self.bytes.len()).then(|| self.at - self.line)
    }

    fn is_blank(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), b' ' | b'\n' | b'\r')
    }

    fn at_dash(&self) -> bool {
        self.peek(0) == b'-' && self.is_blank(1)
    }

    fn skip_spaces(&mut self) {
        while self.peek(0) == b' ' {
            self.at += 1;
        }
    }

    /// Where the current line's ending starts.
    fn line_end(&self) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.bytes[self.at..]).map_or(self.bytes.len(), |length| self.at + length)
    }

    /// Steps over the line ending that is here.
    fn break_line(&mut self) {
        let length = if (self.peek(0), self.peek(1)) == (b'\r', b'\n') { 2 } else { 1 };
        self.at = (self.at + length).min(self.bytes.len());
        self.line = self.at;
    }

    /// Moves to the next content, and says whether that is on a later line.
    fn skip_blank_lines(&mut self) -> Option<bool> {
        let mut later = false;
        loop {
            self.skip_spaces();
            match self.peek(0) {
                _ if self.at == self.bytes.len() => return Some(true),
                b'\t' => return None,
                b'#' => self.at = self.line_end(),
                b'\n' | b'\r' => {
                    self.break_line();
                    later = true;
                }
                _ => return Some(later),
            }
        }
    }

    fn block(&mut self, depth: usize) -> Option<Node<'a>> {
        if self.at_dash() { self.list(depth + 1) } else { self.map(depth + 1) }
    }

    fn list(&mut self, depth: usize) -> Option<Node<'a>> {
        let (start, column, first) = (self.at, self.indent().filter(|_| depth <= MAX_DEPTH)?, self.tree.items.len());
        while self.indent() == Some(column) && self.at_dash() {
            self.at += 1;
            self.end = self.at;
            let item = match self.skip_blank_lines()? {
                true if self.indent() > Some(column) => self.block(depth)?,
                true => self.nothing(),
                false if self.at_dash() || self.at_key() => self.block(depth)?,
                false => self.inline(column, depth)?,
            };
            self.tree.items.push(item);
        }
        (self.indent() <= Some(column)).then(|| self.tree.list(first, Style::Block, Span::of(start..self.end)))
    }

    fn map(&mut self, depth: usize) -> Option<Node<'a>> {
        let (start, column, first) = (self.at, self.indent().filter(|_| depth <= MAX_DEPTH)?, self.tree.entries.len());
        while self.indent() == Some(column) {
            let key = self.scalar(Context::Block)?;
            if self.peek(0) != b':' || !self.is_blank(1) || key.span.range().len() > MAX_KEY_BYTES {
                return None;
            }
            self.at += 1;
            self.end = self.at;
            let value = match self.skip_blank_lines()? {
                true if self.indent() > Some(column) || (self.indent() == Some(column) && self.at_dash()) => {
                    self.block(depth)?
                }
                true => self.nothing(),
                false => self.inline(column, depth)?,
            };
            self.push_entry(&key, value)?;
        }
        (self.indent() < Some(column)).then(|| self.tree.map(first, Style::Block, Span::of(start..self.end)))
    }

    fn push_entry(&mut self, key: &Node<'a>, value: Node<'a>) -> Option<()> {
        let name = self.tree.key(key).filter(|name| *name != "<<" || key.style != Style::Plain)?;
        self.tree.entries.push((Entry { key: name, key_span: key.span, value }, Origin::Written));
        Some(())
    }

    fn nothing(&mut self) -> Node<'a> {
        self.tree.scalar("", Style::Plain, Span::of(self.end..self.end))
    }

    fn at_key(&mut self) -> bool {
        let start = self.at;
        let is_key = self.scan(Context::Block).is_some() && self.peek(0) == b':';
        self.at = start;
        is_key
    }

    /// A value that starts on the line of its key or dash, which stands at `column`.
    fn inline(&mut self, column: usize, depth: usize) -> Option<Node<'a>> {
        let node = match self.peek(0) {
            b'|' | b'>' => return self.block_text(column),
            b'[' | b'{' => self.flow(depth)?,
            b'"' | b'\'' => {
                let start = self.at;
                self.scalar(Context::Block).or_else(|| self.wrapped_quoted(start))?
            }
            _ => return self.wrapped_plain(column),
        };
        self.skip_blank_lines()?.then_some(node)
    }

    fn skip_flow_space(&mut self) {
        while self.at < self.bytes.len() && (self.is_blank(0) || (self.json && self.peek(0) == b'\t')) {
            self.at += 1;
        }
    }

    fn flow(&mut self, depth: usize) -> Option<Node<'a>> {
        let (start, firsts) = (self.at, (self.tree.items.len(), self.tree.entries.len()));
        let closer = match self.peek(0) {
            b'[' | b'{' if depth >= MAX_DEPTH => return None,
            b'[' => b']',
            b'{' => b'}',
            _ => return self.scalar(Context::Flow),
        };
        self.at += 1;
        self.skip_flow_space();
        while self.peek(0) != closer {
            if closer == b']' {
                let item = self.flow(depth + 1)?;
                self.tree.items.push(item);
            } else {
                self.flow_entry(depth)?;
            }
            self.skip_flow_space();
            if self.peek(0) == b',' {
                self.at += 1;
                self.skip_flow_space();
            } else if self.peek(0) != closer {
                return None;
            }
        }
        self.at += 1;
        self.end = self.at;
        let span = Span::of(start..self.end);
        Some(if closer == b']' {
            self.tree.list(firsts.0, Style::Flow, span)
        } else {
            self.tree.map(firsts.1, Style::Flow, span)
        })
    }

    fn flow_entry(&mut self, depth: usize) -> Option<()> {
        let key = self.scalar(Context::Flow)?;
        let as_json = self.json && key.style == Style::DoubleQuoted;
        if as_json {
            self.skip_flow_space();
        }
        if self.peek(0) != b':' || !(as_json || key.span.range().len() <= MAX_KEY_BYTES) {
            return None;
        }
        self.at += 1;
        self.skip_flow_space();
        let value = self.flow(depth + 1)?;
        self.push_entry(&key, value)
    }

    fn scalar(&mut self, context: Context) -> Option<Node<'a>> {
        let start = self.at;
        let style = self.scan(context)?;
        self.end = self.at;
        self.unquoted(&self.text[start..self.at], style, start)
    }

    /// The scalar from `start` to the last value's end, which on one line would be `written`.
    fn unquoted(&mut self, written: &'a str, style: Style, start: usize) -> Option<Node<'a>> {
        let text = match style {
            Style::Plain => written,
            Style::DoubleQuoted if written.contains('\\') => {
                if !self.json && (written.contains("\\ud") || written.contains("\\uD")) {
                    return None;
                }
                self.tree.arena.alloc_str(&serde_json::from_str::<String>(written).ok()?)
            }
            Style::SingleQuoted if written[1..written.len() - 1].contains('\'') => {
                self.tree.arena.alloc_str(&written[1..written.len() - 1].replace("''", "'"))
            }
            _ => &written[1..written.len() - 1],
        };
        Some(self.tree.scalar(text, style, Span::of(start..self.end)))
    }

    /// Moves past a scalar that is all on this line.
    fn scan(&mut self, context: Context) -> Option<Style> {
        match self.peek(0) {
            b'"' => self.scan_quoted(b'"').map(|()| Style::DoubleQuoted),
            b'\'' => self.scan_quoted(b'\'').map(|()| Style::SingleQuoted),
            b'-' if self.peek(1) == b'-' && self.peek(2).is_ascii_alphabetic() => {
                self.scan_plain(context).map(|()| Style::Plain)
            }
            // An address, as `::/0` and `:8080` are.
            b':' if context == Context::Block
                && (self.peek(1).is_ascii_alphanumeric() || (self.peek(1) == b':' && !self.is_blank(2))) =>
            {
                self.scan_plain(context).map(|()| Style::Plain)
            }
            b'-' | b'.' if !self.peek(1).is_ascii_alphanumeric() => None,
            b'?' | b':' | b',' | b'[' | b']' | b'{' | b'}' | b'#' | b'&' | b'*' | b'!' | b'|' | b'>' | b'%' | b'@'
            | b'`' => None,
            b'\t' | b'\n' | b'\r' => None,
            _ => self.scan_plain(context).map(|()| Style::Plain),
        }
    }

    fn scan_quoted(&mut self, quote: u8) -> Option<()> {
        let escape = if quote == b'"' { b'\\' } else { quote };
        loop {
            self.at += 1;
            match self.peek(0) {
                b'\n' | b'\r' => return None,
                byte if byte == escape && (self.peek(1) == quote || (escape != quote && self.peek(1) == escape)) => {
                    self.at += 1;
                }
                byte if byte == quote => break,
                _ => {}
            }
        }
        self.at += 1;
        Some(())
    }

    fn scan_plain(&mut self, context: Context) -> Option<()> {
        let in_flow = context == Context::Flow;
        loop {
            let rest = &self.bytes[self.at..];
            self.at += rest.iter().position(|&byte| MAY_END_PLAIN[usize::from(byte)]).unwrap_or(rest.len());
            match self.peek(0) {
                b'\t' => return None,
                b'\n' | b'\r' => break,
                b':' if self.is_blank(1) => break,
                b'#' if self.bytes[self.at - 1] == b' ' => break,
                b',' | b']' | b'}' if in_flow => break,
                b'[' | b'{' | b'?' if in_flow => return None,
                b':' if in_flow && !self.peek(1).is_ascii_alphanumeric() && self.peek(1) != b'/' => return None,
                _ => self.at += 1,
            }
        }
        while self.bytes[self.at - 1] == b' ' {
            self.at -= 1;
        }
        Some(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Block,
    Flow,
}

static MAY_END_PLAIN: [bool; 256] = {
    let (mut table, mut marks) = ([false; 256], b"\t\n\r:#,[]{}?".as_slice());
    while let [mark, rest @ ..] = marks {
        table[*mark as usize] = true;
        marks = rest;
    }
    table
};
