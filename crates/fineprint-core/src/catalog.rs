//! Where the core gets schemas and rules, one kind at a time.

use std::sync::Arc;

use fineprint_schema::{Definition, KindName, SchemaVersion, Standing};

use crate::api::Api;
use crate::pack::{FieldPath, KindPattern, Labels, Pack, Target, has_field};

/// The schemas and rules of a run. A kind is asked for only when it is met.
pub trait Catalog {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError>;

    /// The packs that have the kind among their targets, and for a managed resource those for every such.
    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>>;

    /// One of the packs that the user gave, by its name.
    fn given_pack(&self, _name: &str) -> Option<&Arc<Pack>> {
        None
    }

    /// The packs for the values of a type.
    fn packs_of_type(&self, _name: &str) -> &[Arc<Pack>] {
        &[]
    }

    /// The names of a built-in catalogue, a line each, sorted without regard to case.
    fn catalogue(&self, _name: &str) -> Option<&str> {
        None
    }

    /// The schema of one of Kubernetes' own types, as the `spec` of an object that may have anything else.
    fn schema_of_type(&self, _name: &str) -> Option<Arc<SchemaVersion>> {
        None
    }

    /// The kinds of a group that have a schema or a rule, to correct a spelling by.
    fn kinds_in(&self, _group: &str) -> Vec<String> {
        Vec::new()
    }

    /// The types of a Pulumi package that has a built-in table, as programs write them.
    fn tokens_of(&self, _package: &str) -> Vec<String> {
        Vec::new()
    }

    /// What the built-in tables know of a version that [`Catalog::definition`] lacks, if they cover its group.
    fn absence(&self, _name: &KindName, _version: &str) -> Option<Absence> {
        None
    }

    /// The XRDs and Compositions among the project's files whose composite is of this group.
    fn apis(&self, _group: &str) -> Vec<Arc<Api>> {
        Vec::new()
    }

    /// The fields that any pack's rules read of the resources that they follow a reference to.
    fn linked_paths(&self) -> &[Arc<FieldPath>] {
        &[]
    }

    /// The minor release of Kubernetes that the user names.
    fn kubernetes_minor(&self) -> Option<u32> {
        None
    }

    /// Whether more is wanted than the API server's verdict.
    fn has_built_in_checks(&self) -> bool {
        false
    }

    /// The labels of a namespace, where a cluster has told them.
    fn namespace_labels(&self, _name: &str) -> Option<&Labels> {
        None
    }

    /// The known kinds whose names match.
    fn kinds_matching(&self, _pattern: &KindPattern) -> Vec<KindName> {
        Vec::new()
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
