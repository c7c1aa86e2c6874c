//! Crossplane's CompositeResourceDefinitions, as the CRDs that Crossplane makes of them.

use fineprint_doc::{Finding, Node};

use super::{Detail, crd, machinery};
use crate::{Definition, Limits, Schema, SchemaVersion, Type, Validator};

/// A composite's name becomes a label's value.
const MAX_NAME_LENGTH: usize = 63;

pub(super) fn read(xrd: &Node<'_>, detail: Detail) -> Result<Vec<Definition>, Finding> {
    let legacy = xrd.text("apiVersion").is_some_and(|version| !version.ends_with("/v2"));
    let scope = xrd.at(&["spec", "scope"]).and_then(Node::as_str);
    let scope = scope.unwrap_or(if legacy { "LegacyCluster" } else { "Namespaced" });
    let define = |names, added: &str, namespaced| {
        crd::read_versions(xrd, names, detail, |root, _| SchemaVersion {
            namespaced,
            has_status: true,
            is_composite: true,
            ..SchemaVersion::new(with_machinery(&root, added), Validator::CustomResource)
        })
    };
    let added = if scope == "LegacyCluster" { "legacyComposite" } else { "composite" };
    let mut definitions = vec![define("names", added, scope == "Namespaced")?];
    if xrd.at(&["spec", "claimNames"]).is_some_and(Node::is_map) {
        definitions.push(define("claimNames", "claim", true)?);
    }
    Ok(definitions)
}

fn with_machinery(written: &Schema, added: &str) -> Schema {
    let mut root = Schema {
        required: vec!["spec".into()],
        validations: written.validations.clone(),
        notes: written.notes.clone(),
        ..Schema::of(Type::Object)
    };
    for (key, added) in [("spec", added), ("status", "compositeStatus")] {
        let written = written.property(key).cloned().unwrap_or_default();
        // Crossplane copies no other keyword that narrows these two.
        let one_of = written.limits.as_ref().map(|limits| limits.one_of.clone()).filter(|all| !all.is_empty());
        let limits = one_of.map(|one_of| Box::new(Limits { one_of, ..Limits::default() }));
        let preserve_unknown = key == "spec" && written.preserve_unknown;
        let Schema { properties, required, validations, notes, .. } = written;
        let mut part =
            Schema { properties, required, validations, notes, limits, preserve_unknown, ..Schema::of(Type::Object) };
        machinery::extend(&mut part, added);
        root.set_property(key, part);
    }
    let name_limits = written.property("metadata").and_then(|metadata| metadata.property("name")?.limits.as_ref());
    let mut name = Schema::of(Type::String);
    name.limits.get_or_insert_default().length.max =
        Some(name_limits.and_then(|limits| limits.length.max).unwrap_or(usize::MAX).min(MAX_NAME_LENGTH));
    let mut metadata = Schema::of(Type::Object);
    metadata.set_property("name", name);
    root.set_property("metadata", metadata);
    root
}
