//! Findings on a resource's kind and version.

use std::collections::BTreeSet;
use std::sync::Arc;

use fineprint_doc::{Doubt, Drift, Edit, Finding, Impact, Literal, Node, RuleId, Tag, suggest, words};
use fineprint_schema::{
    DEFINING_KINDS, Definition, Detail, KindName, SchemaVersion, Standing, Validator, definitions, version_order,
};

use super::Coverage;
use crate::catalog::{Absence, Catalog, CatalogError, KubernetesAbsence};
use crate::resource::Resource;

pub(super) fn no_schema(resource: &Resource<'_>, coverage: Coverage, catalog: &dyn Catalog) -> Finding {
    let Resource { platform, api_version, kind, kind_name, .. } = resource;
    let kind = if platform.is_in_cluster() { format!("{api_version} {kind}") } else { (*kind).to_owned() };
    let mut finding =
        about_kind(RuleId::NoSchema, resource, format!("no schema for `{kind}`")).impact(Impact::Unchecked);
    if is_for_a_tool(resource) {
        finding.doubts.push(Doubt::NotApplied);
        return finding.help("it looks like a tool's own file, which no cluster gets");
    }
    let is_custom = kind_name.group.contains('.');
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

/// As the settings of kind, Talos, Skaffold or a kubelet are. An object has metadata, and a custom group has a dot.
fn is_for_a_tool(resource: &Resource<'_>) -> bool {
    let (group, node) = (&resource.kind_name.group, &resource.node);
    let is_local = node.at(&["metadata", "annotations", "config.kubernetes.io/local-config"]).is_some();
    let is_other_api = match group.as_str() {
        "" => resource.version() == "builtin",
        _ => !group.contains('.') && node.get("spec").is_none(),
    };
    let is_metadata = |key| suggest(key, ["metadata"]).is_some_and(|it| it.sure);
    let has_metadata = node.get("metadata").is_some() || node.entries().iter().any(|it| is_metadata(it.key));
    resource.platform.is_in_cluster()
        && (is_local || is_other_api || !has_metadata || group.ends_with(".config.k8s.io"))
}

/// For a manifest that was pasted without its indentation, each of whose fields would get a finding.
pub(super) fn flattened(resource: &Resource<'_>) -> Option<Finding> {
    let node = &resource.node;
    let name = node.entry("name").filter(|_| node.get("metadata").is_some_and(Node::is_null))?;
    node.entries().iter().all(|it| !it.value.is_map()).then(|| {
        let message = "`name` stands beside an empty `metadata`: the manifest has lost its indentation";
        Finding::at(RuleId::UnknownField, &resource.trail.entry(name), message)
    })
}

/// For a CRD or an XRD that gives no schema, though the API server may take it.
pub(super) fn unreadable_definition(resource: &Resource<'_>) -> Option<Finding> {
    let read = (DEFINING_KINDS.contains(&resource.kind) && resource.is_literal())
        .then(|| definitions(&resource.node, Detail::Lean))?;
    let fault = read.err()?;
    let is_no_type = resource.node.any(&|it| it.get("type").is_some_and(|it| it.span == fault.span));
    Some(if is_no_type { fault } else { fault.doubt(Doubt::Tolerated) })
}

/// For a resource whose version has no schema, if it is known or likely that no cluster serves it.
pub(super) fn refusal(
    resource: &Resource<'_>,
    definition: Option<&Definition>,
    catalog: &dyn Catalog,
) -> Result<Option<Finding>, CatalogError> {
    let is_given =
        |it: &&Definition| it.versions.iter().all(|(_, it)| matches!(it.standing, Standing::Given | Standing::Found));
    Ok(match (definition.filter(is_given), catalog.absence(&resource.kind_name, resource.version())) {
        _ if resource.kind_name.is_token() => super::pulumi::unknown_type(resource, catalog),
        (Some(given), _) => Some(unserved_by_crd(resource, given)),
        (None, Some(absence @ Absence { of_kubernetes: Some(_), .. })) => {
            let by_table = absent_from_kubernetes(resource, definition, absence, catalog);
            match by_table {
                Some(finding) if finding.is_certain() || definition.is_some() => Some(finding),
                _ => unknown_kind(resource, catalog)?.or(by_table),
            }
        }
        (None, Some(absence)) => Some(absent_from_tables(resource, definition, absence, catalog)),
        (None, None) => unknown_kind(resource, catalog)?,
    })
}

/// The kind that was surely meant, where an API group is known and lacks the written one.
fn meant_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Option<String> {
    let KindName { group, kind } = &resource.kind_name;
    let kinds = (group.contains('.') && resource.platform.is_in_cluster()).then(|| catalog.kinds_in(group))?;
    let meant = suggest(kind, kinds.iter().map(String::as_str)).filter(|meant| meant.sure && meant.name != kind)?;
    Some(words::did_you_mean(meant.name))
}

pub(super) fn deprecated(resource: &Resource<'_>, schema_version: &SchemaVersion, all: &Definition) -> Option<Finding> {
    let advice = schema_version.deprecation.as_ref()?;
    let mut finding =
        about_version(RuleId::DeprecatedVersion, resource, "deprecated").tag(Tag::Deprecated).impact(Impact::Advisory);
    finding.source = source_of(schema_version);
    // A Pulumi type has no versions: those of its table are its package's.
    let current =
        all.versions.iter().filter(|(_, it)| it.deprecation.is_none() && !all.name.is_token()).map(|(name, _)| name);
    let successor = || Some(format!("use {}", words::code(current.max_by_key(|it| version_order(it))?)));
    finding.help = Some(advice.clone()).filter(|advice| !advice.is_empty()).or_else(successor);
    Some(finding)
}

fn unserved(resource: &Resource<'_>, definition: &Definition) -> Finding {
    let mut finding = about_version(RuleId::UnknownVersion, resource, "not served");
    let served = Vec::from_iter(BTreeSet::from_iter(definition.versions.iter().map(|(name, _)| name)));
    finding.help =
        (!served.is_empty()).then(|| format!("use {}", words::series(served.iter().map(|it| words::code(it)), "or")));
    finding.source = definition.versions.first().and_then(|(_, schema)| source_of(schema));
    let [only] = served[..] else { return finding };
    let group = resource.api_version.strip_suffix(resource.version()).unwrap_or_default();
    finding.guessed_fix(Edit::Replace(Literal::Str(format!("{group}{only}"))))
}

fn unserved_by_crd(resource: &Resource<'_>, definition: &Definition) -> Finding {
    // A provider brings its own CRDs, so those in a repository are copies.
    let is_older_copy = |(name, schema): &(String, Arc<SchemaVersion>)| {
        schema.standing == Standing::Found
            && schema.is_managed()
            && !schema.is_composite
            && version_order(name) < version_order(resource.version())
    };
    // Examples often reuse a kind's name, and each stands alone.
    let is_of_example = |(_, schema): &(String, Arc<SchemaVersion>)| {
        let file = schema.file.as_deref().filter(|_| schema.is_composite).unwrap_or_default();
        matches!(file.rsplit(['/', '\\']).nth(2), Some("example" | "examples"))
    };
    let (finding, versions) = (unserved(resource, definition), &definition.versions);
    if !versions.is_empty() && versions.iter().all(is_older_copy) {
        finding.doubt(Doubt::NewerRelease(Drift::LaterVersion))
    } else if !versions.is_empty() && versions.iter().all(is_of_example) {
        finding.doubt(Doubt::Elsewhere)
    } else {
        finding
    }
}

/// What no known release has may be in a newer one, unless it is a plain misspelling.
fn absent_from_tables(
    resource: &Resource<'_>,
    definition: Option<&Definition>,
    absence: Absence,
    catalog: &dyn Catalog,
) -> Finding {
    let (mut finding, is_slip) = if let Some(definition) = definition {
        // Releases only ever add later versions.
        let newest = definition.versions.iter().map(|(name, _)| version_order(name)).max().flatten();
        let is_known = absence.elsewhere.is_some();
        (
            unserved(resource, definition),
            !is_known && version_order(resource.version()).is_none_or(|it| Some(it) < newest && it.1 > 0),
        )
    } else {
        let KindName { group, kind } = &resource.kind_name;
        let kinds = catalog.kinds_in(group);
        let message = format!(
            "there is no kind {} in {}",
            words::code(kind),
            words::code(if group.is_empty() { resource.api_version } else { group })
        );
        let finding = about_kind(RuleId::UnknownKind, resource, message);
        let other_group = suggest(group, absence.other_groups.iter().map(String::as_str));
        match (suggest(kind, kinds.iter().map(String::as_str)), other_group) {
            _ if absence.elsewhere.is_some() => (finding, false),
            (_, Some(meant)) => (finding.help(format!("it is in {}", words::code(meant.name))), false),
            (Some(meant), None) => (finding.meaning(meant.name), meant.sure),
            (None, None) => (finding, false),
        }
    };
    let is_sure = is_slip
        || absence.standing == Standing::Pinned
        || (absence.standing == Standing::Bounded && absence.elsewhere.is_some());
    absence.elsewhere.iter().for_each(|releases| words::add_clause(&mut finding.help, releases));
    finding.source = Some(absence.source);
    if !is_sure && definition.is_some() && absence.elsewhere.is_none() {
        words::add_clause(&mut finding.help, "this only warns, in case a newer release serves it");
    }
    if is_sure { finding } else { finding.doubt(Doubt::NewerRelease(Drift::UnlistedField)) }
}

/// Many tools' own files have an `apiVersion` such as `v1`, so there only a known kind's name is evidence.
fn absent_from_kubernetes(
    resource: &Resource<'_>,
    definition: Option<&Definition>,
    absence: Absence,
    catalog: &dyn Catalog,
) -> Option<Finding> {
    let KubernetesAbsence { is_group_known, removed_in, served_as } = absence.of_kubernetes.clone()?;
    let group = resource.kind_name.group.as_str();
    let is_misspelt = || suggest(group, absence.other_groups.iter().map(String::as_str)).is_some_and(|it| it.sure);
    let is_misplaced = !absence.other_groups.is_empty()
        && resource.node.get("metadata").is_some()
        && (is_group_known || !group.contains('.') || is_misspelt());
    let (kind, written) = (words::code(resource.kind), words::code(resource.api_version));
    let mut finding = about_version(RuleId::UnknownVersion, resource, "not served");
    finding.message = match removed_in {
        Some(release) => format!("{kind} in {written} was removed in Kubernetes {release}"),
        None if is_misplaced => format!("there is no {kind} in {written}"),
        None if !is_group_known || (group.is_empty() && resource.node.get("metadata").is_none()) => return None,
        None => {
            let standing = if group.is_empty() { Standing::Unpinned } else { absence.standing };
            let finding = absent_from_tables(resource, definition, Absence { standing, ..absence }, catalog);
            return (!group.is_empty() || definition.is_some() || finding.is_certain()).then_some(finding);
        }
    };
    finding.source = Some(absence.source);
    Some(match served_as {
        Some(successor) => {
            finding.help(format!("use {}", words::code(&successor))).guessed_fix(Edit::Replace(Literal::Str(successor)))
        }
        None => finding.help("no other version has taken its place"),
    })
}

pub(super) fn source_of(schema: &SchemaVersion) -> Option<String> {
    schema.source.as_deref().map(str::to_owned)
}

/// For a kind with no schema in one of Kubernetes' oldest groups, which no CRD can add to, where `catalog` has those.
fn unknown_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
    if resource.kind_name.group.contains('.') || !resource.platform.is_in_cluster() {
        return Ok(None);
    }
    let witness = catalog.definition(&KindName::new("", "Namespace"))?;
    let knows_them = witness.is_some_and(|it| {
        it.versions.iter().any(|(_, it)| it.validator == Validator::BuiltInKind && it.minors.is_none())
    });
    let message = format!("the cluster has no {} in {}", words::code(resource.kind), words::code(resource.api_version));
    let help = "check the spelling, and whether the kind has moved to another group";
    Ok((knows_them && !resource.completeness.is_partial())
        .then(|| about_kind(RuleId::UnknownKind, resource, message).help(help)))
}

pub(super) fn about_kind(rule: RuleId, resource: &Resource<'_>, message: String) -> Finding {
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
