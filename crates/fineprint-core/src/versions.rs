//! Findings on a resource's kind and version.

use fineprint_doc::{Edit, Finding, Literal, RuleId, Severity, suggest, words};
use fineprint_schema::{Definition, KindName, SchemaVersion, Validator};

use crate::catalog::{Catalog, CatalogError};
use crate::resource::{Completeness, Resource};

pub(crate) fn no_schema(resource: &Resource<'_>) -> Finding {
    let group = &resource.kind_name.group;
    let (kind, help) = if resource.kind_name.is_pulumi() {
        (
            resource.kind.to_owned(),
            "give the package's `schema.json` with `--crds`; if you did, check the type's spelling",
        )
    } else if group.contains('.') && !group.ends_with(".k8s.io") {
        (
            format!("{} {}", resource.api_version, resource.kind),
            "give its CRD with `--crds`, run `fineprint fetch`, or use `--cluster`",
        )
    } else {
        (
            format!("{} {}", resource.api_version, resource.kind),
            "use `--cluster`, or run `fineprint fetch --cluster` once",
        )
    };
    about_kind(RuleId::NoSchema, resource, format!("no schema for `{kind}`")).help(help)
}

/// The kind that was surely meant, where an API group is known and lacks the written one.
pub(crate) fn meant_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Option<String> {
    let KindName { group, kind } = &resource.kind_name;
    let kinds = (group.contains('.') && !resource.kind_name.is_pulumi()).then(|| catalog.kinds_in(group))?;
    let meant = suggest(kind, kinds.iter().map(String::as_str)).filter(|meant| meant.sure && meant.name != kind)?;
    Some(format!("did you mean {}?", words::code(meant.name)))
}

pub(crate) fn deprecated(resource: &Resource<'_>, schema_version: &SchemaVersion) -> Option<Finding> {
    let advice = schema_version.deprecation.as_ref()?;
    let mut finding =
        about_version(RuleId::DeprecatedVersion, resource, "deprecated").deprecation().severity(Severity::Warning);
    finding.help = Some(advice.clone()).filter(|advice| !advice.is_empty());
    Some(finding)
}

/// For a version that `definition` lacks. A table may predate it.
pub(crate) fn unserved(resource: &Resource<'_>, definition: &Definition) -> Option<Finding> {
    let is_complete = definition.versions.iter().all(|(_, schema_version)| !schema_version.from_table);
    let mut finding = about_version(RuleId::UnknownVersion, resource, "not served");
    let served = words::series(definition.versions.iter().map(|(version, _)| words::code(version)), "or");
    finding.help = (!served.is_empty()).then(|| format!("use {served}"));
    if let [(only, _)] = &definition.versions[..] {
        let group = resource.api_version.strip_suffix(resource.version()).unwrap_or_default();
        finding = finding.guessed_fix(Edit::Replace(Literal::Str(format!("{group}{only}"))));
    }
    is_complete.then_some(finding)
}

/// For a kind with no schema in one of Kubernetes' oldest groups, which no CRD can add to, where `catalog` has those.
pub(crate) fn unknown_kind(resource: &Resource<'_>, catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
    if resource.kind_name.group.contains(['.', ':']) {
        return Ok(None);
    }
    let witness = catalog.definition(&KindName::new("", "Namespace"))?;
    let knows_them = witness.is_some_and(|it| {
        it.versions.iter().any(|(_, schema_version)| schema_version.validator == Validator::BuiltInKind)
    });
    let message = format!("the cluster has no {} in {}", words::code(resource.kind), words::code(resource.api_version));
    let help = "check the spelling, and whether the kind has moved to another group";
    Ok((knows_them && resource.completeness != Completeness::Partial)
        .then(|| about_kind(RuleId::UnknownKind, resource, message).help(help)))
}

fn about_kind(rule: RuleId, resource: &Resource<'_>, message: String) -> Finding {
    let mut finding = Finding::at(rule, resource.trail, message);
    finding.span = resource.kind_span;
    finding
}

fn about_version(rule: RuleId, resource: &Resource<'_>, state: &str) -> Finding {
    let kind = words::code(resource.kind);
    match resource.node.entry("apiVersion").filter(|_| !resource.kind_name.is_pulumi()) {
        Some(entry) => {
            let message = format!("version {} of {kind} is {state}", words::code(resource.version()));
            Finding::on(rule, &resource.trail.entry(entry), &entry.value, message)
        }
        None => about_kind(rule, resource, format!("{kind} is {state}")),
    }
}
