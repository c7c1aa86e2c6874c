//! One thing to judge, whatever form it was written in.

use fineprint_doc::words::bounded;
use fineprint_doc::{Node, Span, Trail};
use fineprint_schema::KindName;

use crate::platform::{Platform, is_created};

/// An object, or the inputs of a program's resource.
#[derive(Clone)]
pub(crate) struct Resource<'a> {
    pub kind_name: KindName,
    pub platform: Platform,
    pub stage: Stage,
    /// For inputs, the name of the platform.
    pub api_version: &'a str,
    /// Or the type token, as it is written.
    pub kind: &'a str,
    /// Absent when it is not known yet.
    pub name: Option<&'a str>,
    /// What a fragment calls itself, or a stand-in such as `patched-later`, which the resource may not keep.
    pub provisional_name: Option<&'a str>,
    pub namespace: Option<&'a str>,
    /// The major release of its Pulumi package, if something names one.
    pub major: Option<u32>,
    pub node: Node<'a>,
    /// What an update sends, where it ignores some changes.
    pub in_update: Option<Node<'a>>,
    pub trail: &'a Trail<'a>,
    /// Where its kind is written, for findings on the resource as a whole.
    pub kind_span: Span,
    pub completeness: Completeness,
    pub(crate) identity: Identity<'a>,
}

/// How far a resource has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// In a file. Only here can it have placeholders, or be a part of a resource.
    Written,
    /// An API server has applied the real schema, and is about to store it.
    Admitted,
    /// As a cluster holds it, with its status.
    Stored,
}

/// A resource as it was before an update.
#[derive(Clone, Copy)]
pub(crate) struct Old<'a> {
    pub node: Node<'a>,
    pub stage: Stage,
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
    /// Taken for a fragment by its path alone, so what that spares it gets a note.
    AssumedPartial,
    /// A fragment, of which nothing is required.
    Partial,
    /// A mock, a test's sample or a golden output. Nothing is required of it, and its other faults only warn.
    Sample,
}

/// How a report names a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResourceName {
    pub api_version: String,
    pub kind: String,
    pub name: Option<String>,
    pub is_name_provisional: bool,
    pub namespace: Option<String>,
    /// The template that Helm rendered it from.
    pub rendered_from: Option<String>,
}

impl Old<'_> {
    /// Whether the external resource has been created, so that its immutable fields are fixed. A file does not tell.
    pub(crate) fn exists(&self) -> bool {
        self.stage == Stage::Written || is_created(&self.node)
    }
}

impl Completeness {
    pub(crate) fn is_partial(self) -> bool {
        self >= Self::AssumedPartial
    }
}

impl<'a> Resource<'a> {
    /// The resource that a Kubernetes object is, if it has an `apiVersion` and a `kind`.
    pub(crate) fn of_object(node: Node<'a>, trail: &'a Trail<'a>, stage: Stage) -> Option<Self> {
        let (api_version, kind) = (node.text("apiVersion")?, node.text("kind")?);
        let metadata = |key| node.at(&["metadata", key]).and_then(Node::as_str).filter(|text| !text.is_empty());
        Some(Self {
            kind_name: KindName::new(fineprint_schema::split_api_version(api_version).0, kind),
            platform: Platform::of_object(&node),
            stage,
            api_version,
            kind,
            name: metadata("name"),
            provisional_name: None,
            namespace: metadata("namespace"),
            node,
            major: None,
            in_update: None,
            trail,
            kind_span: node.get("kind")?.span,
            completeness: Completeness::Whole,
            identity: Identity::Own,
        })
    }

    /// Whether its kind and name identify a resource of its own, as those of a fragment or a base do not.
    pub(crate) fn stands_alone(&self) -> bool {
        matches!(self.identity, Identity::Own) && !self.completeness.is_partial()
    }

    /// Empty for inputs.
    pub(crate) fn version(&self) -> &'a str {
        if self.platform.is_in_cluster() { fineprint_schema::split_api_version(self.api_version).1 } else { "" }
    }

    /// Whether all of it is known.
    pub(crate) fn is_literal(&self) -> bool {
        self.completeness == Completeness::Whole && !self.node.holds_unknown()
    }

    pub(crate) fn full_name(&self, rendered_from: Option<&str>) -> ResourceName {
        ResourceName {
            api_version: bounded(self.api_version),
            kind: bounded(self.kind),
            name: self.name.or(self.provisional_name).map(bounded),
            is_name_provisional: self.name.is_none(),
            namespace: self.namespace.map(bounded),
            rendered_from: rendered_from.map(bounded),
        }
    }
}
