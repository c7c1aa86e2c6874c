//! Help inside a Pulumi YAML program: where a cursor stands, and the types of resources.

use std::collections::BTreeMap;

use fineprint_schema::{KindName, short_token};

use super::completion::{Choice, Sort};
use super::kinds::Directory;
use super::outline::{Outline, ROOT};
use super::site::{Head, Site, holds_resources};
use crate::catalog::CatalogError;

pub(super) fn site<'t>(outline: &Outline<'t>, way: &[usize], steps: &[Option<&'t str>]) -> Option<Site<'t>> {
    let ([Some("resources"), Some(_), below @ ..]
    | [Some("components"), Some(_), Some("resources"), Some(_), below @ ..]) = steps
    else {
        return None;
    };
    match below {
        // Other tools have `resources` too.
        [] if outline.child(ROOT, "runtime").is_some() || holds_resources(outline) => {
            Some(Site { head: Some(Head::ProgramResource), kind: None, keys: Vec::new() })
        }
        [Some("properties"), keys @ ..] => {
            let name = KindName::of_token(outline.text(way[way.len() - below.len() - 1], "type")?)?;
            Some(Site { head: None, kind: Some((name, "")), keys: keys.iter().flatten().copied().collect() })
        }
        _ => None,
    }
}

pub(super) fn has_resources(outline: &Outline<'_>) -> bool {
    let bodies = std::iter::once(ROOT).chain(outline.under(ROOT, "components"));
    let mut resources = bodies.flat_map(|body| outline.under(body, "resources"));
    resources.any(|resource| outline.text(resource, "type").and_then(KindName::of_token).is_some())
}

/// Each type once, in the short form that YAML programs use.
pub(super) fn types(directory: &dyn Directory) -> Result<Vec<Choice>, CatalogError> {
    let mut types = BTreeMap::new();
    for token in directory.type_tokens()? {
        if let Some(name) = KindName::of_token(&token) {
            types.entry(name).or_insert_with(|| short_token(&token));
        }
    }
    Ok(types.into_values().map(|token| Choice::new(token, Sort::Value)).collect())
}
