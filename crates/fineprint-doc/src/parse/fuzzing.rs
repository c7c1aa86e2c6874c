//! What the fuzzer compares [`super::parse`] with.

use super::{Document, Tree, body, read_in_full};
use crate::{Arena, Dialect, Finding, Span};

/// Parses by the full grammar alone.
pub fn parse_in_full<'a>(
    text: &'a str,
    chunk: Span,
    dialect: Dialect,
    arena: &'a Arena,
) -> Result<Document<'a>, Finding> {
    read_in_full(text, body(text, chunk), Tree::new(dialect, arena))
}
