//! The ImageConfigs that send Crossplane to another registry.

use std::fmt::Display;

use fineprint_doc::Node;

use crate::failure::say;

/// Each start of a reference, with what takes its place.
#[derive(Default)]
pub(super) struct Mirrors(Vec<(String, String)>);

impl Mirrors {
    pub(super) fn add(&mut self, object: &Node<'_>) {
        let rewrite = object.at(&["spec", "rewriteImage", "prefix"]).and_then(Node::as_str);
        let Some(rewrite) = rewrite.filter(|it| object.text("kind") == Some("ImageConfig") && !it.contains(['$', '{']))
        else {
            return;
        };
        let matched = object.get("spec").into_iter().flat_map(|spec| spec.list("matchImages"));
        self.0.extend(matched.filter_map(|it| Some((it.text("prefix")?.to_owned(), rewrite.to_owned()))));
    }

    /// Asks the mirror with the longest match, and then the reference's own registry: a cluster's mirror is often out of
    /// a workstation's reach.
    pub(super) fn ask<T, E: Display>(&self, reference: &str, ask: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
        let matches = self.0.iter().filter_map(|(prefix, rewrite)| Some((rewrite, reference.strip_prefix(prefix)?)));
        let Some((rewrite, rest)) = matches.min_by_key(|(_, rest)| rest.len()) else { return ask(reference) };
        ask(&format!("{rewrite}{rest}")).or_else(|error| {
            say(&format!("warning: the mirror {error}"));
            ask(reference)
        })
    }
}
