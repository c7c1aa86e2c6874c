//! One document's text to its tree.
//!
//! The grammar is libyaml's, which kubectl's parser was made from. A quicker reader takes the plain YAML and the JSON
//! that nearly all manifests are, and hands over at the first thing that it does not know.

mod events;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzzing;
mod quick;
mod respelt;
mod syntax;
#[cfg(test)]
mod tests;
mod tree;

use self::tree::Tree;
use crate::{Arena, Dialect, Finding, MAX_DOCUMENT_BYTES, MAX_NODES, Node, RuleId, Span, parse_json};

/// One parsed document.
#[derive(Debug)]
pub struct Document<'a> {
    /// Null for an empty document.
    pub root: Node<'a>,
    /// What YAML allows and JSON does not, and duplicate keys. These matter only to a caller that wants the data.
    pub faults: Vec<Finding>,
    /// The spans of the values that aliases refer to.
    pub shared: Vec<Span>,
}

/// Parses the document at `chunk`, one of the spans that [`crate::split`] gives for `text`.
pub fn parse<'a>(text: &'a str, chunk: Span, dialect: Dialect, arena: &'a Arena) -> Result<Document<'a>, Finding> {
    let body = body(text, chunk);
    if body.range().len() > MAX_DOCUMENT_BYTES {
        let message = format!("the document exceeds the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20);
        return Err(Finding::in_text(RuleId::Limit, Span { end: body.start, ..body }, message));
    }
    let written = &text[body.range()];
    // JSON may hold any character in a string.
    if (!syntax::has_odd_character(written) || serde_json::from_str::<serde::de::IgnoredAny>(written).is_ok())
        && surely_has_few_nodes(written)
        && let Some(document) = quick::read(text, body, Tree::new(dialect, arena))
    {
        return Ok(document);
    }
    read_in_full(text, body, Tree::new(dialect, arena))
}

fn read_in_full<'a>(text: &'a str, body: Span, tree: Tree<'a>) -> Result<Document<'a>, Finding> {
    syntax::forbidden_character(text, body).map_or_else(|| events::read(text, body, tree), Err)
}

/// The quick reader does not count its nodes, but each comes with one of these marks.
fn surely_has_few_nodes(written: &str) -> bool {
    let nodes = |byte| usize::from(matches!(byte, b',' | b'-' | b'[')) + 2 * usize::from(byte == b':');
    2 * written.len() < MAX_NODES
        || written.bytes().map(nodes).sum::<usize>() < MAX_NODES
        || parse_json(written, &Arena::new()).is_ok()
}

/// The chunk without its `---` or `...` line, and without the byte order mark that joining files leaves.
fn body(text: &str, chunk: Span) -> Span {
    let written = &text[chunk.range()];
    let is_bare = |rest: &&str| rest.trim_start_matches([' ', '\t']).starts_with(['\n', '\r', '#']);
    let after_marker = written.strip_prefix("---").or(written.strip_prefix("..."));
    let after_marker = after_marker.filter(|rest| is_bare(rest) || rest.trim().is_empty());
    let below = after_marker.map(|rest| rest.split_once(['\n', '\r']).unwrap_or_default().1);
    let body = below.map_or(written, |below| below.strip_prefix('\n').unwrap_or(below)).trim_start_matches('\u{feff}');
    Span { start: chunk.end - body.len() as u32, ..chunk }
}
