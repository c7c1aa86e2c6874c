//! Offsets to lines and columns.

use std::ops::Range;
use std::sync::Arc;

/// Lines and characters are counted once for each block, so that neither a huge line nor a flood of empty ones costs
/// more than other text.
const BLOCK: usize = 256;

/// An index of a text's lines. A line ends at LF, CRLF or a lone CR, as in YAML.
pub struct Lines<'a> {
    pub(crate) text: &'a str,
    pub(crate) before_block: LineTable,
}

pub(crate) type LineTable = Arc<[Counts]>;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    line_ends: u32,
    characters: u32,
}

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines = Self { text, before_block: LineTable::default() };
        let add = |before: &mut Counts, block| {
            *before = lines.add(*before, block * BLOCK..(block + 1) * BLOCK);
            Some(*before)
        };
        let later = (0..text.len() / BLOCK).scan(Counts::default(), add);
        lines.before_block = std::iter::once(Counts::default()).chain(later).collect();
        lines
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn position(&self, offset: u32) -> Position {
        let before = |offset: usize| self.add(self.before_block[offset / BLOCK], offset - offset % BLOCK..offset);
        let here = before((offset as usize).min(self.text.len()));
        let start = before(self.after_line_end(here.line_ends as usize));
        Position { line: here.line_ends as usize + 1, column: (here.characters - start.characters) as usize + 1 }
    }

    /// The bytes of a line, without its ending.
    pub fn line(&self, line: usize) -> Range<usize> {
        let (start, end) = (self.after_line_end(line - 1), self.after_line_end(line));
        start..start + self.text[start..end].trim_end_matches(['\n', '\r']).len()
    }

    /// Where the text goes on after so many line ends, or its end if it has fewer.
    fn after_line_end(&self, count: usize) -> usize {
        let later = self.before_block.partition_point(|before| (before.line_ends as usize) < count);
        let Some(block) = later.checked_sub(1) else { return 0 };
        let mut ends = self.line_ends(block * BLOCK..self.text.len());
        ends.nth(count - self.before_block[block].line_ends as usize - 1).map_or(self.text.len(), |end| end + 1)
    }

    /// What lies before the end of `range`, given what lies before its start.
    fn add(&self, before: Counts, range: Range<usize>) -> Counts {
        let bytes = &self.text.as_bytes()[range.clone()];
        let line_ends = match memchr::memchr(b'\r', bytes) {
            Some(_) => self.line_ends(range).count(),
            None => memchr::memchr_iter(b'\n', bytes).count(),
        };
        let characters =
            if bytes.is_ascii() { bytes.len() } else { bytes.iter().filter(|&&it| it & 0xC0 != 0x80).count() };
        Counts { line_ends: before.line_ends + line_ends as u32, characters: before.characters + characters as u32 }
    }

    fn line_ends(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let (bytes, start) = (self.text.as_bytes(), range.start);
        let breaks = memchr::memchr2_iter(b'\n', b'\r', &bytes[range]).map(move |at| start + at);
        breaks.filter(move |&at| !bytes[at..].starts_with(b"\r\n"))
    }
}

/// The bytes of the line that `offset` is on, without its ending. For many offsets, [`Lines`] is quicker.
pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(offset);
    let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
    start..offset + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len())
}
