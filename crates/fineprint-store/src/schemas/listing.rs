//! The names that completion lists, found without compiling a schema.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use fineprint_doc::{Arena, Dialect, Node, Span, Value, parse};
use fineprint_schema::{Detail, KindName};

use super::Schemas;
use crate::Error;
use crate::catalog::version_names;

/// The deepest column of a version's own keys, in the usual ways of indenting a CRD.
const VERSION_COLUMN: usize = 6;

pub(super) fn versions(schemas: &Schemas, name: &KindName) -> Result<Vec<String>, Error> {
    let mut all = Vec::new();
    for (text, range) in schemas.places.get(name).into_iter().flatten() {
        let (text, once) = (&schemas.texts[*text], OnceLock::new());
        let written = text.kept.as_ref().unwrap_or(&once).get_or_init(|| text.blob.text()).as_ref().ok();
        match written.and_then(|written| skim_versions(written.get(range.clone())?)) {
            Some(versions) => all.extend(versions),
            None => all.extend(schemas.read(text, range, name, Detail::Lean)?.into_iter().flat_map(version_names)),
        }
    }
    Ok(all)
}

/// The served versions of a CRD or an XRD, if its least indented lines tell them beyond doubt.
fn skim_versions(written: &str) -> Option<Vec<String>> {
    let is_shallow = |line: &&str| line.bytes().take(VERSION_COLUMN + 1).any(|byte| byte != b' ');
    let (skimmed, arena) = (written.split_inclusive('\n').filter(is_shallow).collect::<String>(), Arena::new());
    let root = parse(&skimmed, Span::of(0..skimmed.len()), Dialect::Yaml11, &arena).ok()?.root;
    let listed = root.at(&["spec", "versions"]).map(Node::items).filter(|listed| !listed.is_empty())?;
    let mut served = Vec::new();
    for version in listed {
        let Value::Bool(is_served) = version.get("served")?.value else { return None };
        served.extend(is_served.then_some(version.text("name")?.to_owned()));
    }
    Some(served)
}

pub(super) fn type_tokens(schemas: &Schemas) -> Result<Vec<String>, Error> {
    let places = schemas.places.iter().filter(|(name, _)| name.is_token()).flat_map(|(_, places)| places);
    let mut all = Vec::new();
    for text in places.map(|(text, _)| *text).collect::<BTreeSet<_>>().into_iter().map(|at| &schemas.texts[at]) {
        let (key, stamp) = (format!("tokens in {} of {}", text.blob.label, text.key), text.blob.stamp.as_ref());
        let decode = |bytes: &[u8]| postcard::from_bytes::<Vec<String>>(bytes).ok();
        if let Some(tokens) = stamp.and_then(|stamp| schemas.cache.get_compiled(&key, stamp, decode)) {
            all.extend(tokens);
            continue;
        }
        let tokens = fineprint_schema::text::type_tokens(&text.blob.text()?);
        if let Some((stamp, bytes)) = stamp.zip(postcard::to_stdvec(&tokens).ok()) {
            schemas.cache.put_compiled(&key, stamp, &bytes);
        }
        all.extend(tokens);
    }
    Ok(all)
}
