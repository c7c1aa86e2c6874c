//! The systems that take a resource, and all that the other steps need to know of how they differ.

mod lifecycle;
mod twins;

use std::fmt;

use fineprint_doc::Node;
use fineprint_schema::{KindName, SchemaVersion};

pub(crate) use self::lifecycle::{
    CREATE_SUCCEEDED, EXTERNAL_NAME, allows, is_created, is_evaluated, is_made_anew, is_reconciled,
};
pub(crate) use self::twins::stem;
pub use self::twins::{is_reference, is_twin_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// Any object that is no managed resource, a claim too.
    #[default]
    Kubernetes,
    /// A managed resource.
    Crossplane,
    Pulumi,
}

impl Platform {
    /// By its name alone, a managed resource is an object like any other.
    pub fn of_kind(name: &KindName) -> Self {
        if name.is_token() { Self::Pulumi } else { Self::Kubernetes }
    }

    /// A kind that has rules and no schema is taken for a managed resource, as all the built-in ones are.
    pub(crate) fn of_schema(name: &KindName, schema: Option<&SchemaVersion>) -> Self {
        match Self::of_kind(name) {
            Self::Kubernetes if schema.is_none_or(SchemaVersion::is_managed) => Self::Crossplane,
            platform => platform,
        }
    }

    pub(crate) fn of_object(object: &Node<'_>) -> Self {
        let has_parameters = |spec: &Node<'_>| spec.get("forProvider").or(spec.get("initProvider")).is_some();
        if object.get("spec").is_some_and(has_parameters) { Self::Crossplane } else { Self::Kubernetes }
    }

    /// The way from a resource's root to what rules call its parameters.
    pub fn parameter_keys(self) -> &'static [&'static str] {
        match self {
            Self::Kubernetes => &["spec"],
            Self::Crossplane => &["spec", "forProvider"],
            Self::Pulumi => &[],
        }
    }

    /// Whether its resources are objects in a cluster, with an API version, metadata and a status.
    pub fn is_in_cluster(self) -> bool {
        self != Self::Pulumi
    }

    /// Whether a field may be set through a `Ref` or a `Selector` beside it. A claim may hand such a field on.
    pub(crate) fn has_twins(self) -> bool {
        self != Self::Pulumi
    }

    /// Whether an empty list never reaches the Terraform provider, since Go's types leave it out.
    pub(crate) fn drops_empty_lists(self) -> bool {
        self == Self::Crossplane
    }

    /// How to get the schema of a kind that is in no cluster.
    pub(crate) fn schema_advice(self) -> Option<&'static str> {
        let advice = "give the package's `schema.json` with `--crds`; if you did, check the type's spelling";
        (self == Self::Pulumi).then_some(advice)
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
