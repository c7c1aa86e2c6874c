//! Which kinds a text defines, and where, for far less than it costs to parse it.

use std::ops::Range;

use fineprint_doc::{Arena, Dialect, Finding, Span, parse, split};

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
        let outline = without_versions(written);
        let quick =
            outline.and_then(|outline| names(&outline, Span::of(0..outline.len())).ok()).filter(|it| !it.is_empty());
        match quick.map_or_else(|| names(text, chunk), Ok) {
            Ok(names) => listing.extend(names.into_iter().map(|name| (name, chunk.range()))),
            Err(finding) => fault = fault.or(Some(finding)),
        }
    }
    (listing, fault)
}

/// Reads the definition that [`list`] found at `range`.
pub fn read(text: &str, range: Range<usize>, name: &KindName, detail: Detail) -> Result<Vec<Definition>, Finding> {
    if let Some(package) = PulumiPackage::parse(text) {
        return Ok(package?.definition(name, detail)?.into_iter().collect());
    }
    let arena = Arena::new();
    let mut all = definitions(&parse(text, Span::of(range), Dialect::Yaml11, &arena)?.root, detail)?;
    all.retain(|definition| definition.name == *name);
    Ok(all)
}

/// The tokens of the types that a text defines, as it spells them.
pub fn type_tokens(text: &str) -> Vec<String> {
    let package = PulumiPackage::parse(text).and_then(Result::ok);
    package.iter().flat_map(PulumiPackage::tokens).map(str::to_owned).collect()
}

fn names(text: &str, chunk: Span) -> Result<Vec<KindName>, Finding> {
    defined_names(&parse(text, chunk, Dialect::Yaml11, &Arena::new())?.root)
}

/// A CRD in block style with its `spec.versions` cut out, which is nearly all of it.
fn without_versions(written: &str) -> Option<String> {
    const KEY: &str = "\n  versions:";
    let start = memchr::memmem::find(written.as_bytes(), KEY.as_bytes())?;
    let below = &written.as_bytes()[start + KEY.len()..];
    let is_sibling = |line: &[u8]| matches!(line, [b'a'..=b'z', ..] | [b' ', b' ', b'a'..=b'z', ..]);
    let end = memchr::memchr_iter(b'\n', below).find(|&at| is_sibling(&below[at + 1..])).unwrap_or(below.len());
    Some([&written[..start], &written[start + KEY.len() + end..]].concat())
}
