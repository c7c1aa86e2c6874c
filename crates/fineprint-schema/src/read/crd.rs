//! CustomResourceDefinitions.

use std::sync::Arc;

use fineprint_doc::{Finding, Node};

use super::Detail;
use super::openapi::{self, bad};
use crate::{Definition, KindName, Schema, SchemaVersion, Validator};

pub(super) fn read(crd: &Node<'_>, detail: Detail) -> Result<Definition, Finding> {
    let namespaced = crd.at(&["spec", "scope"]).and_then(Node::as_str) == Some("Namespaced");
    read_versions(crd, "names", detail, |root, version| SchemaVersion {
        namespaced,
        has_status: version.at(&["subresources", "status"]).is_some_and(Node::is_map),
        ..SchemaVersion::new(root, Validator::CustomResource)
    })
}

/// What CRDs and XRDs have in common. `names` is the key under `spec` that names the kind.
pub(super) fn read_versions(
    document: &Node<'_>,
    names: &str,
    detail: Detail,
    schema_version: impl Fn(Schema, &Node<'_>) -> SchemaVersion,
) -> Result<Definition, Finding> {
    let name = name(document, names)?;
    let listed = document.at(&["spec", "versions"]).filter(|versions| !versions.items().is_empty());
    let listed = listed.ok_or_else(|| bad(document, "`spec.versions` is missing"))?;
    let mut versions = Vec::new();
    for version in listed.items().iter().filter(|version| version.flag("served")) {
        let version_name = version.text("name").ok_or_else(|| bad(version, "a version has no `name`"))?;
        let root = version.at(&["schema", "openAPIV3Schema"]);
        let root = root.ok_or_else(|| bad(version, "a version has no `schema.openAPIV3Schema`"))?;
        let deprecation = version.flag("deprecated").then(|| version.text("deprecationWarning").unwrap_or_default());
        let schema_version = SchemaVersion {
            deprecation: deprecation.map(str::to_owned),
            ..schema_version(openapi::read(root, detail)?, version)
        };
        versions.push((version_name.to_owned(), Arc::new(schema_version)));
    }
    Ok(Definition { name, versions })
}

pub(super) fn name(document: &Node<'_>, names: &str) -> Result<KindName, Finding> {
    let text = |keys: &[&str]| {
        let missing = || bad(document, &format!("`{}` is missing", keys.join(".")));
        document.at(keys).and_then(Node::as_str).ok_or_else(missing)
    };
    Ok(KindName::new(text(&["spec", "group"])?, text(&["spec", names, "kind"])?))
}
