//! What the fuzzer compares [`super::parse`] with.

use super::{Document, Tree, body, events, syntax};
use crate::{Arena, Dialect, Finding, Span};

/// Parses by the full grammar alone.
pub fn parse_in_full<'a>(
    text: &'a str,
    chunk: Span,
    dialect: Dialect,
    arena: &'a Arena,
) -> Result<Document<'a>, Finding> {
    let body = body(text, chunk);
    syntax::forbidden_character(text, body).map_or_else(|| events::read(text, body, Tree::new(dialect, arena)), Err)
}
