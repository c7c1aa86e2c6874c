//! Findings on a resource's kind and version.

use std::collections::BTreeSet;
use std::sync::Arc;

use fineprint_doc::{Doubt, Drift, Edit, Finding, Impact, Literal, RuleId, Tag, suggest, words};
use fineprint_schema::{DEFINING_KINDS, Definition, Detail, KindName, SchemaVersion, Validator, definitions};

use super::Coverage;
use crate::catalog::{Catalog, CatalogError};
use crate::resource::Resource;

pub(super) fn no_schema(resource: &Resource<'_>, coverage: Coverage, catalog: &dyn Catalog) -> Finding {
    let Resource { platform, api_version, kind, kind_name, .. } = resource;
    let kind = if platform.is_in_cluster() { format!("{api_version} {kind}") } else { (*kind).to_owned() };
    let finding = about_kind(RuleId::NoSchema, resource, format!("no schema for `{kind}`")).impact(Impact::Unchecked);
    let is_custom = kind_name.group.contains('.') && !kind_name.group.ends_with(".k8s.io");
    let of_crd = is_custom.then_some("give its CRD with `--crds`, run `fineprint fetch`, or use `--cluster`");
    match platform.schema_advice().or(of_crd) {
        _ if coverage == Coverage::Nothing
            && let Some(meant) = meant_kind(resource, catalog) =>
        {
            finding.help(meant)
        }
        Some(advice) => finding.help(advice).tag(Tag::NeedsSchema),
        None => finding.help("use `--cluster`, or run `fineprint fetch --cluster` once"),
    }
}

/// For a CRD or an XRD that gives no schema, though the API server may take it.
pub(super) fn unreadable_definition(resource: &Resource<'_>) -> Option<Finding> {
    let read = (DEFINING_KINDS.contains(&resource.kind) && resource.is_literal())
        .then(|| definitions(&resource.node, Detail::Lean))?;
    Some(read.err()?.doubt(Doubt::Tolerated))
}

/// For a resource whose version has no schema, if it is known that no cluster serves it.
pub(super) fn refusal(
    resource: &Resource<'_>,
    definition: Option<&Definition>,
    catalog: &dyn Catalog,
) -> Result<Option<Finding>, CatalogError> {
    definition
        .and_then(|definition| unserved(resource, definition))
        .map_or_else(|| unknown_kind(resource, catalog), |it| Ok(Some(it)))
}

/// The kind that was surely meant, where an API group is known and lacks the written one.
fn meant_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Option<String> {
    let KindName { group, kind } = &resource.kind_name;
    let kinds = (group.contains('.') && resource.platform.is_in_cluster()).then(|| catalog.kinds_in(group))?;
    let meant = suggest(kind, kinds.iter().map(String::as_str)).filter(|meant| meant.sure && meant.name != kind)?;
    Some(format!("did you mean {}?", words::code(meant.name)))
}

pub(super) fn deprecated(resource: &Resource<'_>, schema_version: &SchemaVersion) -> Option<Finding> {
    let advice = schema_version.deprecation.as_ref()?;
    let mut finding =
        about_version(RuleId::DeprecatedVersion, resource, "deprecated").tag(Tag::Deprecated).impact(Impact::Advisory);
    finding.source = source_of(schema_version);
    finding.help = Some(advice.clone()).filter(|advice| !advice.is_empty());
    Some(finding)
}

/// For a version that `definition` lacks. A table may predate it.
fn unserved(resource: &Resource<'_>, definition: &Definition) -> Option<Finding> {
    let is_complete = definition.versions.iter().all(|(_, schema_version)| !schema_version.from_table);
    let mut finding = about_version(RuleId::UnknownVersion, resource, "not served");
    let served: Vec<_> = BTreeSet::from_iter(definition.versions.iter().map(|(name, _)| name)).into_iter().collect();
    finding.help =
        (!served.is_empty()).then(|| format!("use {}", words::series(served.iter().map(|it| words::code(it)), "or")));
    finding.source = definition.versions.first().and_then(|(_, schema)| source_of(schema));
    // A provider brings its own CRDs, so those in a repository are copies.
    let is_older_copy = |(name, schema): &(String, Arc<SchemaVersion>)| {
        schema.is_incidental && schema.is_managed() && !schema.is_composite && age(name) < age(resource.version())
    };
    if !served.is_empty() && definition.versions.iter().all(is_older_copy) {
        finding.add_doubt(Doubt::NewerRelease(Drift::LaterVersion));
    } else if let [only] = served[..] {
        let group = resource.api_version.strip_suffix(resource.version()).unwrap_or_default();
        finding = finding.guessed_fix(Edit::Replace(Literal::Str(format!("{group}{only}"))));
    }
    is_complete.then_some(finding)
}

/// What puts versions such as `v1alpha2`, `v1beta1` and `v1` in the order that they are released in.
fn age(version: &str) -> Option<(u32, u8, u32)> {
    let version = version.strip_prefix('v')?;
    let staged =
        [(0, "alpha"), (1, "beta")].into_iter().find_map(|(rank, word)| Some((rank, version.split_once(word)?)));
    let (rank, (major, minor)) = staged.unwrap_or((2, (version, "0")));
    Some((major.parse().ok()?, rank, minor.parse().ok()?))
}

pub(super) fn source_of(schema: &SchemaVersion) -> Option<String> {
    schema.source.as_ref().map(|source| format!("the schema in {source}"))
}

/// For a kind with no schema in one of Kubernetes' oldest groups, which no CRD can add to, where `catalog` has those.
fn unknown_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
    if resource.kind_name.group.contains('.') || !resource.platform.is_in_cluster() {
        return Ok(None);
    }
    let witness = catalog.definition(&KindName::new("", "Namespace"))?;
    let knows_them = witness.is_some_and(|it| {
        it.versions.iter().any(|(_, schema_version)| schema_version.validator == Validator::BuiltInKind)
    });
    let message = format!("the cluster has no {} in {}", words::code(resource.kind), words::code(resource.api_version));
    let help = "check the spelling, and whether the kind has moved to another group";
    Ok((knows_them && !resource.completeness.is_partial())
        .then(|| about_kind(RuleId::UnknownKind, resource, message).help(help)))
}

fn about_kind(rule: RuleId, resource: &Resource<'_>, message: String) -> Finding {
    let mut finding = Finding::at(rule, resource.trail, message);
    finding.span = resource.kind_span;
    finding
}

fn about_version(rule: RuleId, resource: &Resource<'_>, state: &str) -> Finding {
    let kind = words::code(resource.kind);
    match resource.node.entry("apiVersion").filter(|_| resource.platform.is_in_cluster()) {
        Some(entry) => {
            let message = format!("version {} of {kind} is {state}", words::code(resource.version()));
            Finding::on(rule, &resource.trail.entry(entry), &entry.value, message)
        }
        None => about_kind(rule, resource, format!("{kind} is {state}")),
    }
}
