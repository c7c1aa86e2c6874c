//! Where the core gets schemas and rules, one kind at a time.

use std::sync::Arc;

use fineprint_schema::{Definition, KindName, SchemaVersion, Standing};

use crate::api::Api;
use crate::pack::{FieldPath, KindPattern, Labels, Pack, Target, has_field};

/// The schemas and rules of a run. A kind is asked for only when it is met.
pub trait Catalog {
    /// The catalog that this one is laid over. It answers all that this one does not.
    fn below(&self) -> Option<&dyn Catalog>;

    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.below().map_or(Ok(None), |it| it.definition(name))
    }

    /// The packs that have the kind among their targets, and for a managed resource those for every such.
    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        self.below().map(|it| it.packs(name)).unwrap_or_default()
    }

    /// One of the packs that the user gave, by its name.
    fn given_pack(&self, name: &str) -> Option<&Arc<Pack>> {
        self.below()?.given_pack(name)
    }

    /// The packs for the values of a type.
    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.below().map(|it| it.packs_of_type(name)).unwrap_or_default()
    }

    /// The names of a built-in catalogue, a line each, sorted without regard to case.
    fn catalogue(&self, name: &str) -> Option<&str> {
        self.below()?.catalogue(name)
    }

    /// The schema of one of Kubernetes' own types, as the `spec` of an object that may have anything else.
    fn schema_of_type(&self, name: &str) -> Option<Arc<SchemaVersion>> {
        self.below()?.schema_of_type(name)
    }

    /// The kinds of a group that have a schema or a rule, to correct a spelling by.
    fn kinds_in(&self, group: &str) -> Vec<String> {
        self.below().map(|it| it.kinds_in(group)).unwrap_or_default()
    }

    /// The types of a Pulumi package that has a built-in table, as programs write them.
    fn tokens_of(&self, package: &str) -> Vec<String> {
        self.below().map(|it| it.tokens_of(package)).unwrap_or_default()
    }

    /// What the built-in tables know of a version that [`Catalog::definition`] lacks, if they cover its group.
    fn absence(&self, name: &KindName, version: &str) -> Option<Absence> {
        self.below()?.absence(name, version)
    }

    /// The XRDs and Compositions among the project's files whose composite is of this group.
    fn apis(&self, group: &str) -> Vec<Arc<Api>> {
        self.below().map(|it| it.apis(group)).unwrap_or_default()
    }

    /// The fields that any pack's rules read of the resources that they follow a reference to.
    fn linked_paths(&self) -> &[Arc<FieldPath>] {
        self.below().map(|it| it.linked_paths()).unwrap_or_default()
    }

    /// The minor release of Kubernetes that the user names.
    fn kubernetes_minor(&self) -> Option<u32> {
        self.below()?.kubernetes_minor()
    }

    /// Whether more is wanted than the API server's verdict.
    fn has_built_in_checks(&self) -> bool {
        self.below().is_some_and(|it| it.has_built_in_checks())
    }

    /// The labels of a namespace, where a cluster has told them.
    fn namespace_labels(&self, name: &str) -> Option<&Labels> {
        self.below()?.namespace_labels(name)
    }

    /// The known kinds whose names match.
    fn kinds_matching(&self, pattern: &KindPattern) -> Vec<KindName> {
        self.below().map(|it| it.kinds_matching(pattern)).unwrap_or_default()
    }

    /// Whether no known kind matches, by its name and its field.
    fn is_idle(&self, pattern: &KindPattern) -> bool {
        let has_the_field = |name: &KindName| {
            let versions = self.definition(name).ok().flatten().map(|it| it.versions.clone()).unwrap_or_default();
            pattern.has_field.iter().all(|field| versions.iter().any(|(_, schema)| has_field(schema, field)))
        };
        !self.kinds_matching(pattern).iter().any(has_the_field)
    }

    /// A kind with no schema has none.
    fn has_field(&self, name: &KindName, version: &str, field: &FieldPath) -> bool {
        let definition = self.definition(name).ok().flatten();
        definition.as_ref().and_then(|it| it.version(version)).is_some_and(|schema| has_field(schema, field))
    }

    /// The packs that apply to one version of a kind.
    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        let mut packs = self.packs(name);
        packs.retain(|pack| pack.fits(name, version, &|field| self.has_field(name, version, field)));
        packs
    }

    /// The schemas of a pack's targets, as far as they are known.
    fn schemas_of(&self, pack: &Pack) -> Result<Vec<Arc<SchemaVersion>>, CatalogError> {
        let mut schemas: Vec<_> = pack.types.iter().filter_map(|name| self.schema_of_type(name)).collect();
        for Target { name, .. } in &pack.targets {
            let Some(definition) = self.definition(name)? else { continue };
            let versions = definition.versions.iter().filter(|(version, _)| pack.applies_to(name, version));
            schemas.extend(versions.map(|(_, schema)| Arc::clone(schema)));
        }
        Ok(schemas)
    }
}

/// The releases that lack a kind or one of its versions.
#[derive(Clone)]
pub struct Absence {
    /// As a finding says it.
    pub source: String,
    pub standing: Standing,
    /// Says which other releases have it, if any does.
    pub elsewhere: Option<String>,
    /// The groups that have such a kind: that of its other scope or, if its own is unknown, any of its provider's.
    pub other_groups: Vec<String>,
    pub of_kubernetes: Option<KubernetesAbsence>,
}

/// What more is known where the kind may be one of Kubernetes' own.
#[derive(Clone)]
pub struct KubernetesAbsence {
    pub is_group_known: bool,
    /// The release that stopped serving this version.
    pub removed_in: Option<String>,
    /// The `apiVersion` to write for a kind of this name.
    pub served_as: Option<String>,
}

/// A source of schemas could not be read, so no verdict can be given.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct CatalogError(pub String);
