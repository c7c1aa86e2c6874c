//! What Crossplane refuses in an XRD or a Composition, beyond their own schemas.

use fineprint_doc::{Arena, Edit, Finding, Node, RuleId, words};
use fineprint_schema::{
    CROSSPLANE_GROUP, Detail, KindName, SchemaVersion, Standing, definitions, split_api_version, validate_definition,
};

use crate::catalog::{Catalog, CatalogError};
use crate::expand::Composed;
use crate::resource::Resource;

pub(crate) fn is_definition(resource: &Resource<'_>) -> bool {
    resource.kind == "CompositeResourceDefinition" && resource.kind_name.group == CROSSPLANE_GROUP
}

pub(super) fn judge_definition(resource: &Resource<'_>) -> Vec<Finding> {
    let mut findings = Vec::from_iter(misnamed(resource));
    let Some(spec) = resource.node.entry("spec") else { return findings };
    let is_legacy = resource.version() == "v1" && !matches!(spec.value.text("scope"), Some("Namespaced" | "Cluster"));
    let legacy = spec.value.entries().iter().filter(|it| matches!(it.key, "claimNames" | "connectionSecretKeys"));
    for entry in legacy.filter(|it| !is_legacy && !it.value.is_null()) {
        let message = format!("only an XRD of `v1` with the scope `LegacyCluster` may have `{}`", entry.key);
        findings.push(Finding::at(RuleId::BadSchema, &resource.trail.entry(spec).entry(entry), message));
    }
    let Some(versions) = spec.value.entry("versions").filter(|it| !it.value.items().is_empty()) else {
        return findings;
    };
    let trail = resource.trail.entry(spec);
    let (trail, versions) = (trail.entry(versions), versions.value.items());
    let stored = versions.iter().filter(|version| version.flag("referenceable")).count();
    if stored != 1 && versions.iter().all(|it| it.get("referenceable").is_some_and(|it| !it.is_unknown())) {
        let message = format!("exactly one version must be `referenceable`, and {stored} are");
        findings.push(Finding::at(RuleId::BadSchema, &trail, message));
    }
    let Some(definition) = definitions(&resource.node, Detail::Lean).ok().and_then(|all| all.into_iter().next()) else {
        return findings;
    };
    for (index, version) in versions.iter().enumerate() {
        let read = version.text("name").and_then(|name| definition.version(name));
        let schema = version.entry("schema").and_then(|it| Some((it, it.value.entry("openAPIV3Schema")?)));
        if let Some((read, (schema, written))) = read.zip(schema) {
            let trail = trail.item(index, version);
            findings.extend(validate_definition(
                &written.value,
                &trail.entry(schema).entry(written),
                read,
                &Arena::new(),
            ));
        }
    }
    findings
}

/// Its CRD gets its name.
fn misnamed(resource: &Resource<'_>) -> Option<Finding> {
    let (spec, metadata) = (resource.node.get("spec")?, resource.node.entry("metadata")?);
    let (name, wanted) =
        (metadata.value.entry("name")?, format!("{}.{}", spec.get("names")?.text("plural")?, spec.text("group")?));
    (name.value.as_str()? != wanted).then(|| {
        let message = format!("an XRD's name must be its plural and its group, {}", words::code(&wanted));
        let finding = Finding::on(RuleId::BadSchema, &resource.trail.entry(metadata).entry(name), &name.value, message);
        finding.help("no CRD can be made of it under another name").guessed_fix(Edit::Replace(wanted.as_str().into()))
    })
}

impl Composed<'_> {
    pub(crate) fn judge(&self, catalog: &dyn Catalog) -> Result<Vec<Finding>, CatalogError> {
        let mut findings = Vec::new();
        // Only Crossplane 2 has composites with this field.
        let is_modern = |it: &SchemaVersion| {
            it.is_composite && it.root.property("spec").is_some_and(|it| it.property("crossplane").is_some())
        };
        if !all_are(self.composite, catalog, is_modern)? || is_pinned_to_first_major(catalog)? {
            return Ok(findings);
        }
        let message = "the XRD is of Crossplane 2, which has no Resources mode";
        let help = "move the resources into a step of function-patch-and-transform";
        findings.extend(self.listed.map(|trail| Finding::at(RuleId::BadComposition, trail, message).help(help)));
        if !all_are(self.composite, catalog, |it| it.namespaced)? {
            return Ok(findings);
        }
        for (base, trail) in &self.bases {
            if let Some(kind) = base.entry("kind")
                && all_are(base, catalog, |it| !it.namespaced)?
            {
                let message = format!("a namespaced composite cannot have the cluster-scoped {}", kind.value.shown());
                let finding = Finding::on(RuleId::BadComposition, &trail.entry(kind), &kind.value, message);
                findings
                    .push(finding.help(
                        "use its namespaced twin, whose group has `.m.` in it, or give the XRD `scope: Cluster`",
                    ));
            }
        }
        Ok(findings)
    }
}

/// Then it is the XRD that is at fault.
fn is_pinned_to_first_major(catalog: &dyn Catalog) -> Result<bool, CatalogError> {
    let composition = catalog.definition(&KindName::new(CROSSPLANE_GROUP, "Composition"))?;
    let spec = composition.as_ref().and_then(|it| it.version("v1")).filter(|it| it.standing != Standing::Unpinned);
    Ok(spec.and_then(|it| it.root.property("spec")?.property("resources")).is_some())
}

/// Whether the kind that `typed` names has a schema, and all its alternatives pass the test.
fn all_are(typed: &Node<'_>, catalog: &dyn Catalog, test: fn(&SchemaVersion) -> bool) -> Result<bool, CatalogError> {
    let Some(((group, version), kind)) = typed.text("apiVersion").map(split_api_version).zip(typed.text("kind")) else {
        return Ok(false);
    };
    let definition = catalog.definition(&KindName::new(group, kind))?;
    Ok(definition.is_some_and(|it| it.version(version).is_some() && it.alternatives(version).all(test)))
}
