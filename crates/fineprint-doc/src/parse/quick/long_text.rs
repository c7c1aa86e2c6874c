//! Scalars that take several lines, as the descriptions in CRDs do.

use bumpalo::collections::String as Text;

use super::{Context, Reader};
use crate::{Node, Span, Style};

impl<'a> Reader<'a> {
    /// A `|` or `>` scalar, whose key or dash stands at `column`.
    pub(super) fn block_text(&mut self, column: usize) -> Option<Node<'a>> {
        let (start, folds, stripped) = (self.at, self.peek(0) == b'>', self.peek(1) == b'-');
        self.at += 1 + usize::from(stripped);
        if !self.at_line_end() {
            return None;
        }
        self.break_line();
        self.skip_spaces();
        let indent = self.indent().filter(|&indent| indent > column && !self.at_line_end() && self.peek(0) != b'\t')?;
        let (mut text, mut breaks, mut after_prose) = (Text::new_in(self.tree.arena), 0, false);
        while self.indent().is_some_and(|here| here >= indent || self.at_line_end()) {
            let line_end = self.line_end();
            let line = &self.text[(self.line + indent).min(line_end)..line_end];
            if !line.is_empty() {
                let is_prose = folds && !line.starts_with([' ', '\t']);
                if is_prose && after_prose {
                    fold(&mut text, breaks)
                } else {
                    text.extend((0..breaks).map(|_| '\n'))
                }
                text.push_str(line);
                (breaks, after_prose, self.end) = (0, is_prose, line_end);
            }
            breaks += 1;
            self.at = line_end;
            self.break_line();
            self.skip_spaces();
        }
        // Spaces alone on a last line with no ending may be text.
        if self.indent().is_none() && self.at > self.line {
            return None;
        }
        text.extend((!stripped).then_some('\n'));
        self.end = start + self.text[start..self.end].trim_end().len();
        self.skip_blank_lines()?;
        Some(self.tree.scalar(text.into_bump_str(), Style::Block, Span::of(start..self.end)))
    }

    /// A plain scalar, which goes on in each line that is indented beyond `column`.
    pub(super) fn wrapped_plain(&mut self, column: usize) -> Option<Node<'a>> {
        let start = self.at;
        self.scan(Context::Block)?;
        self.end = self.at;
        let mut joined: Option<Text<'a>> = None;
        loop {
            let breaks = self.skip_line_breaks();
            if breaks == 0 || self.indent() <= Some(column) || matches!(self.peek(0), b'#' | b'\t') {
                let on_later_line = self.skip_blank_lines()? || breaks > 0;
                let text = joined.map_or(&self.text[start..self.end], Text::into_bump_str);
                return on_later_line.then(|| self.tree.scalar(text, Style::Plain, Span::of(start..self.end)));
            }
            let (from, so_far) = (self.at, &self.text[start..self.end]);
            if self.peek(0) == b':' {
                return None;
            }
            self.scan_plain(Context::Block)?;
            self.end = self.at;
            let text = joined.get_or_insert_with(|| Text::from_str_in(so_far, self.tree.arena));
            fold(text, breaks);
            text.push_str(&self.text[from..self.end]);
        }
    }

    /// A quoted scalar that does not end on the line where it starts, at `start`.
    pub(super) fn wrapped_quoted(&mut self, start: usize) -> Option<Node<'a>> {
        let (quote, mut text, mut from) = (self.bytes[start], Text::new_in(self.tree.arena), start);
        self.at = start;
        while self.scan_quoted(quote).is_none() {
            let line = self.text.get(from..self.at)?;
            let breaks = self.skip_line_breaks();
            if line.contains('\t') || self.indent() <= Some(0) || self.peek(0) == b'\t' {
                return None;
            }
            text.push_str(line.trim_end_matches(' '));
            fold(&mut text, breaks);
            from = self.at;
            // The scan starts after the byte that it stands on.
            self.at -= 1;
        }
        text.push_str(&self.text[from..self.at]);
        self.end = self.at;
        self.unquoted(
            text.into_bump_str(),
            if quote == b'"' { Style::DoubleQuoted } else { Style::SingleQuoted },
            start,
        )
    }

    fn at_line_end(&self) -> bool {
        matches!(self.peek(0), b'\n' | b'\r')
    }

    /// Moves past spaces and line endings, and counts the endings.
    fn skip_line_breaks(&mut self) -> usize {
        let mut breaks = 0;
        self.skip_spaces();
        while self.at < self.bytes.len() && self.at_line_end() {
            self.break_line();
            self.skip_spaces();
            breaks += 1;
        }
        breaks
    }
}

/// One line ending becomes a space, and of several the first goes.
fn fold(text: &mut Text<'_>, breaks: usize) {
    if breaks == 1 { text.push(' ') } else { text.extend((1..breaks).map(|_| '\n')) }
}
