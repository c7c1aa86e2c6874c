//! Offsets to lines and columns.

use std::ops::Range;

/// Characters are counted once for each block, so that a column on one huge line costs no more than any other.
const BLOCK: usize = 256;

/// An index of a text's lines. A line ends at LF, CRLF or a lone CR, as in YAML.
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<u32>,
    characters_before_block: Vec<u32>,
}

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        let starts = std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect();
        let totals = bytes.chunks(BLOCK).scan(0, |total, block| {
            *total += characters(block) as u32;
            Some(*total)
        });
        Self { text, starts, characters_before_block: std::iter::once(0).chain(totals).collect() }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn position(&self, offset: u32) -> Position {
        let offset = offset.min(self.text.len() as u32);
        let line = self.starts.partition_point(|&start| start <= offset);
        Position { line, column: self.characters_before(offset) - self.characters_before(self.starts[line - 1]) + 1 }
    }

    /// The bytes of a line, without its ending.
    pub fn line(&self, line: usize) -> Range<usize> {
        let start = self.starts[line - 1] as usize;
        let end = self.starts.get(line).map_or(self.text.len(), |&next| next as usize);
        start..start + self.text[start..end].trim_end_matches(['\n', '\r']).len()
    }

    fn characters_before(&self, offset: u32) -> usize {
        let (offset, block) = (offset as usize, offset as usize / BLOCK);
        self.characters_before_block[block] as usize + characters(&self.text.as_bytes()[block * BLOCK..offset])
    }
}

fn characters(bytes: &[u8]) -> usize {
    if bytes.is_ascii() { bytes.len() } else { bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() }
}
