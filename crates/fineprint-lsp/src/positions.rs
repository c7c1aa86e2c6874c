//! The protocol's positions, whose columns count in the units that the client chose.

use fineprint_doc::{Lines, Span};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[serde(rename = "utf-16")]
    Utf16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Position {
    line: usize,
    character: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Range {
    start: Position,
    end: Position,
}

/// Converts between positions and the offsets of one text.
pub(crate) struct Positions<'t> {
    lines: Lines<'t>,
    encoding: Encoding,
    /// Where the characters are that UTF-16 needs two units for.
    wide: Vec<usize>,
}

impl<'t> Positions<'t> {
    pub(crate) fn new(text: &'t str, encoding: Encoding) -> Self {
        let wide = match text.is_ascii() {
            true => Vec::new(),
            false => text.char_indices().filter(|(_, it)| it.len_utf16() > 1).map(|(at, _)| at).collect(),
        };
        Self { lines: Lines::new(text), encoding, wide }
    }

    pub(crate) fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    /// The whole of the lines that `span` touches, without the last one's ending.
    pub(crate) fn lines_of(&self, span: Span) -> Span {
        let line = |offset| self.lines.line(self.lines.position(offset).line);
        Span::of(line(span.start).start..line(span.end).end)
    }

    /// Counted from 1, as a user counts.
    pub(crate) fn line_number(&self, span: Span) -> usize {
        self.lines.position(span.start).line
    }

    pub(crate) fn edit(&self, span: Span, text: &str) -> Value {
        json!({"range": self.range(span), "newText": text})
    }

    pub(crate) fn span(&self, range: Range) -> Span {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        Span::of(start.min(end)..start.max(end))
    }

    /// A position past the end of its line or of the text stands for that end.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let text = self.lines.text();
        if position.line >= self.lines.position(text.len() as u32).line {
            return text.len();
        }
        let line = self.lines.line(position.line + 1);
        let mut units = 0;
        let beyond = text[line.clone()].char_indices().find(|(_, character)| {
            units += if self.encoding == Encoding::Utf8 { character.len_utf8() } else { character.len_utf16() };
            units > position.character
        });
        beyond.map_or(line.end, |(at, _)| line.start + at)
    }

    fn position(&self, offset: u32) -> Position {
        let at = self.lines.position(offset);
        let (start, offset) = (self.lines.line(at.line).start, self.lines.text().len().min(offset as usize));
        let wide_before = |offset| self.wide.partition_point(|&wide| wide < offset);
        let character = match self.encoding {
            Encoding::Utf8 => offset - start,
            Encoding::Utf16 => at.column - 1 + wide_before(offset) - wide_before(start),
        };
        Position { line: at.line - 1, character }
    }
}
