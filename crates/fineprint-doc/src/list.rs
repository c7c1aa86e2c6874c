//! Cutting a `kind: List` into its items before parsing, so that each costs what a document of its own would.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Arena, Dialect, Document, Finding, Span, parse};

/// The spans of the items, if the document at `chunk` is a list of objects as kubectl writes one, in YAML or JSON.
pub fn split_list(text: &str, chunk: Span) -> Option<Vec<Span>> {
    let written = &text[chunk.range()];
    let starts_at = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let parts = if written.trim_start().starts_with('{') { json_items(written) } else { yaml_items(written) }?;
    Some(parts.into_iter().map(|part| Span::of(starts_at(part)..starts_at(part) + part.len())).collect())
}

/// Parses a document, or one of the spans that [`split_list`] gives. It fails on an alias of another item's anchor.
pub fn parse_item<'a>(text: &'a str, item: Span, arena: &'a Arena) -> Result<Document<'a>, Finding> {
    let document = parse(text, item, Dialect::Yaml11, arena)?;
    Ok(Document { root: document.root.items().first().copied().unwrap_or(document.root), ..document })
}

fn json_items(written: &str) -> Option<Vec<&str>> {
    #[derive(Deserialize)]
    struct List<'t> {
        kind: &'t str,
        #[serde(borrow)]
        items: Vec<&'t RawValue>,
    }
    let List { kind, items } = serde_json::from_str(written).ok()?;
    let items: Vec<_> = items.into_iter().map(RawValue::get).collect();
    (kind.ends_with("List") && items.iter().all(|item| item.starts_with('{'))).then_some(items)
}

/// Each starts with the line of its dash.
fn yaml_items(written: &str) -> Option<Vec<&str>> {
    const KEY: &str = "items:";
    let is_key = |at: &usize| matches!(written.as_bytes()[..*at], [] | [.., b'\n']);
    let start = memchr::memmem::find_iter(written.as_bytes(), KEY).find(is_key)? + KEY.len();
    let (mut cuts, mut column, mut end) = (Vec::new(), None, start);
    for line in written[start..].split_inclusive('\n') {
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        match content.as_bytes() {
            [] | [b'#' | b'\r' | b'\n', ..] => {}
            _ if end == start => return None,
            [b'-', b' ' | b'\r' | b'\n', ..] if *column.get_or_insert(indent) == indent => cuts.push(end),
            _ if indent > column? => {}
            _ => break,
        }
        end += line.len();
    }
    let (rest, arena) = ([&written[..start], "\n", &written[end..]].concat(), Arena::new());
    let around =
        parse(&rest, Span::of(0..rest.len()), Dialect::Yaml11, &arena).ok().filter(|it| it.faults.is_empty())?;
    cuts.push(end);
    let is_list = around.root.text("kind")?.ends_with("List") && around.root.get("items")?.is_null();
    is_list.then(|| cuts.windows(2).map(|pair| &written[pair[0]..pair[1]]).collect())
}
