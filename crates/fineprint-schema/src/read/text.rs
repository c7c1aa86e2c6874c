//! Which kinds a text defines, and where, for far less than it costs to parse it.

use std::ops::Range;

use fineprint_doc::{Arena, Dialect, Finding, Span, parse, parse_item, split, split_list};

use super::package::PulumiPackage;
use super::{Detail, defined_names, definitions};
use crate::{Definition, KindName};

/// A document that has none of these defines nothing.
const MARKS: [&str; 4] = ["inputProperties", "ResourceDefinition", "FieldTable", "x-kubernetes-group-version-kind"];

/// The kinds in one text, each with the bytes of its document.
pub type Listing = Vec<(KindName, Range<usize>)>;

/// A quick test that rules out most text that has no schema in it.
pub fn may_define_kinds(bytes: &[u8]) -> bool {
    MARKS.iter().any(|mark| memchr::memmem::find(bytes, mark.as_bytes()).is_some())
}

/// Lists what it can, and gives the first fault with it.
pub fn list(text: &str) -> (Listing, Option<Finding>) {
    match PulumiPackage::parse(text) {
        Some(Ok(package)) => return (package.names().map(|name| (name, 0..text.len())).collect(), None),
        Some(Err(fault)) => return (Listing::new(), Some(fault)),
        None => {}
    }
    let (mut listing, mut fault) = (Listing::new(), None);
    for chunk in split(text) {
        let written = &text[chunk.range()];
        if !may_define_kinds(written.as_bytes()) {
            continue;
        }
        let each = |items: Vec<Span>| items.into_iter().map(|item| kinds(text, item, true).ok()).collect();
        let by_item: Option<Vec<_>> = split_list(text, chunk).and_then(each);
        match by_item.map_or_else(|| kinds(text, chunk, false), |items| Ok(items.concat())) {
            Ok(kinds) => listing.extend(kinds),
            Err(finding) => fault = fault.or(Some(finding)),
        }
    }
    (listing, fault)
}

/// Reads the definition that [`list`] found at `range`.
pub fn read(text: &str, range: Range<usize>, name: &KindName, detail: Detail) -> Result<Vec<Definition>, Finding> {
    if let Some(package) = name.is_token().then(|| PulumiPackage::parse(text)).flatten() {
        return Ok(package?.definition(name, detail)?.into_iter().collect());
    }
    let arena = Arena::new();
    let mut all = definitions(&parse_item(text, Span::of(range), &arena)?.root, detail)?;
    all.retain(|definition| definition.name == *name);
    Ok(all)
}

/// The tokens of the types that a text defines, as it spells them.
pub fn type_tokens(text: &str) -> Vec<String> {
    let package = PulumiPackage::parse(text).and_then(Result::ok);
    package.iter().flat_map(PulumiPackage::tokens).map(str::to_owned).collect()
}

/// Each type of a Pulumi package, with its token as the package spells it. `None` if the text is something else.
pub fn package_types(text: &str, detail: Detail) -> Option<Result<Vec<(String, Definition)>, Finding>> {
    Some(PulumiPackage::parse(text)?.and_then(|package| {
        let read =
            |token: &str| Some(package.definition_of(token, detail).transpose()?.map(|it| (token.to_owned(), it)));
        package.tokens().filter_map(read).collect()
    }))
}

/// Those of a document, or of an item of a list.
fn kinds(text: &str, part: Span, is_item: bool) -> Result<Listing, Finding> {
    let names = |text: &str, part| {
        let arena = Arena::new();
        let document =
            if is_item { parse_item(text, part, &arena) } else { parse(text, part, Dialect::Yaml11, &arena) };
        defined_names(&document?.root)
    };
    let written = &text[part.range()];
    let column = if is_item { written.len() - written.trim_start_matches([' ', '-']).len() } else { 0 };
    let quick = without_versions(written, column).and_then(|outline| names(&outline, Span::of(0..outline.len())).ok());
    let found = quick.filter(|it| !it.is_empty()).map_or_else(|| names(text, part), Ok)?;
    Ok(found.into_iter().map(|name| (name, part.range())).collect())
}

/// A CRD in block style, with its keys at `column`, with its `spec.versions` cut out, which is nearly all of it.
fn without_versions(written: &str, column: usize) -> Option<String> {
    let key = format!("\n{:column$}  versions:", "");
    let start = memchr::memmem::find(written.as_bytes(), key.as_bytes())?;
    let below = &written.as_bytes()[start + key.len()..];
    let is_sibling = |at: &usize| {
        matches!(below.get(at + 1 + column..), Some([b'a'..=b'z', ..] | [b' ', b' ', b'a'..=b'z', ..]))
            && below[at + 1..][..column].iter().all(|byte| *byte == b' ')
    };
    let end = memchr::memchr_iter(b'\n', below).find(is_sibling).unwrap_or(below.len());
    Some([&written[..start], &written[start + key.len() + end..]].concat())
}
