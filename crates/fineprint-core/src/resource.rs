//! What a form yields: one thing to check.

use fineprint_doc::words::bounded;
use fineprint_doc::{Node, Span, Trail};
use fineprint_schema::KindName;

/// A Kubernetes object, or the inputs of a Pulumi resource.
#[derive(Clone)]
pub(crate) struct Resource<'a> {
    pub kind_name: KindName,
    /// For Pulumi, `pulumi`.
    pub api_version: &'a str,
    /// For Pulumi, the type token as it is written.
    pub kind: &'a str,
    /// Absent when it is not known yet.
    pub name: Option<&'a str>,
    pub namespace: Option<&'a str>,
    pub node: Node<'a>,
    pub trail: &'a Trail<'a>,
    /// Where its kind is written, for findings on the resource as a whole.
    pub kind_span: Span,
    pub completeness: Completeness,
    pub(crate) identity: Identity<'a>,
}

/// How a resource's earlier state is found.
#[derive(Clone, Copy)]
pub(crate) enum Identity<'a> {
    /// By its kind and name.
    Own,
    /// It has none: it is a pattern for resources, or a part of another.
    Nested,
    /// It comes with the resource, if there is one.
    Planned(Option<Node<'a>>),
}

/// Whether a field that is left out is missing, from the surest to the least sure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Completeness {
    #[default]
    Whole,
    /// Something that cannot be read comes later and may add to it, so what is missing is only a warning.
    MayBeFilled,
    /// A fragment, of which nothing is required.
    Partial,
}

/// How a report names a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResourceName {
    pub api_version: String,
    pub kind: String,
    pub name: Option<String>,
    pub namespace: Option<String>,
    /// The template that Helm rendered it from.
    pub rendered_from: Option<String>,
}

impl<'a> Resource<'a> {
    /// The resource that a Kubernetes object is, if it has an `apiVersion` and a `kind`.
    pub(crate) fn of_object(node: Node<'a>, trail: &'a Trail<'a>, completeness: Completeness) -> Option<Self> {
        let (api_version, kind) = (node.text("apiVersion")?, node.text("kind")?);
        let metadata = |key| node.at(&["metadata", key]).and_then(Node::as_str).filter(|text| !text.is_empty());
        Some(Self {
            kind_name: KindName::new(fineprint_schema::split_api_version(api_version).0, kind),
            api_version,
            kind,
            name: metadata("name"),
            namespace: metadata("namespace"),
            node,
            trail,
            kind_span: node.get("kind")?.span,
            completeness,
            identity: Identity::Own,
        })
    }

    /// Whether its kind and name identify a resource of its own, as those of a fragment or a base do not.
    pub(crate) fn stands_alone(&self) -> bool {
        matches!(self.identity, Identity::Own) && self.completeness != Completeness::Partial
    }

    /// Empty for Pulumi.
    pub(crate) fn version(&self) -> &'a str {
        if self.kind_name.is_pulumi() { "" } else { fineprint_schema::split_api_version(self.api_version).1 }
    }

    pub(crate) fn full_name(&self, rendered_from: Option<&str>) -> ResourceName {
        ResourceName {
            api_version: bounded(self.api_version),
            kind: bounded(self.kind),
            name: self.name.map(bounded),
            namespace: self.namespace.map(bounded),
            rendered_from: rendered_from.map(bounded),
        }
    }
}
