//! What the checks between resources keep of one: who it is, what it offers, and what it asks of others.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use fineprint_doc::{Path, Span};
use fineprint_schema::KindName;

use crate::pack::{Check, FieldPath, Link, Pack, Rule};

/// What stands for the kind that an XRD defines, under the name `Kind.group`. Its member is the referenceable version.
pub(crate) const COMPOSITE: &str = "composite.";
/// The same for its claim's kind.
pub(crate) const CLAIM: &str = "claim.";

/// A resource, or something that one brings into being, as a Deployment does its pods.
#[derive(Clone, Debug, Default, Hash)]
pub struct Object {
    /// As `Kind.group`.
    pub(crate) kind: Box<str>,
    pub(crate) api_version: Box<str>,
    /// Its text is empty if it is not known.
    pub(crate) name: Mention,
    /// `None` if it may be any.
    pub(crate) namespace: Option<Box<str>>,
    /// It will be there just as it is written. Any other object only keeps others from being blamed.
    pub(crate) is_sure: bool,
    /// Each as `key=value`, with nothing after the `=` where the value is not known.
    pub(crate) labels: Box<[Mention]>,
    pub(crate) may_have_more_labels: bool,
    /// Its keys or ports, if all are known.
    pub(crate) members: Option<Box<[Box<str>]>>,
    pub(crate) references: Box<[Reference]>,
    pub(crate) holdings: Box<[Holding]>,
    /// Those that some rule of another resource reads.
    pub(crate) values: Box<[Value]>,
    pub(crate) subjects: Box<[Subject]>,
}

/// Some text, and where it is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mention {
    pub text: Box<str>,
    pub span: Span,
    /// Only for rendered text. Any other's is found from its span.
    pub path: Option<Box<Path>>,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Reference {
    pub relation: Relation,
    /// As `Kind.group`, or empty if that is not known.
    pub kind: Box<str>,
    /// A digest of the field that it sets, as [`field_digest`] makes it.
    pub field: u64,
    pub wanted: Wanted,
    pub namespace: Option<Box<str>>,
    /// The keys or ports that the target must have.
    pub members: Box<[Mention]>,
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Wanted {
    Name(Mention),
    /// The selector's own key, and its labels as `key=value`.
    Labels(Mention, Box<[Mention]>),
    /// The same, among the resources of one composite.
    Sibling(Mention, Box<[Mention]>),
}

/// What sort of thing refers, which says what counts as evidence and how it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    /// A managed resource's field.
    Parameter,
    /// It names the kind itself.
    Typed,
    /// Its members are keys.
    Data,
    /// Its members are ports.
    Traffic,
    /// To a Composition or a function, which serve a whole cluster. The member is the kind of composite.
    Wiring,
    /// To the kind that an XRD defines. The member is a version.
    Composite,
}

/// Something that only one object can have.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Holding {
    pub sort: Held,
    pub digest: u64,
    pub place: Mention,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Held {
    Identity,
    ExternalName,
    ConnectionSecret,
}

/// Its text is empty if it is not known.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub path: Arc<FieldPath>,
    pub mention: Mention,
}

/// A value that a pack's rule holds against what the object refers to.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub pack: Arc<Pack>,
    pub rule: usize,
    pub mention: Mention,
}

impl Object {
    /// It stays the same where only the places change.
    pub fn digest_of(all: &[Self]) -> u64 {
        digest(all)
    }

    /// A word of each text that can bear on it while its references lead somewhere.
    pub fn search_words(&self) -> impl Iterator<Item = &str> {
        let kinds =
            std::iter::once(&self.kind).chain(self.references.iter().map(|it| &it.kind)).filter(|_| self.is_sure);
        let words = kinds.map(|kind| match &**kind {
            COMPOSITE | CLAIM => "CompositeResourceDefinition",
            "Pod." => "containers",
            _ => kind.split('.').next().unwrap_or_default(),
        });
        let generators = self.references.iter().filter(|it| it.relation == Relation::Data).map(|_| "Generator");
        words
            .chain(generators)
            .chain(self.holdings.iter().filter(|it| it.sort == Held::ConnectionSecret).map(|it| &*it.place.text))
    }

    pub(crate) fn kind_name(&self) -> KindName {
        kind_name(&self.kind)
    }

    /// What is left where it may never be made, or not as it is written.
    pub(crate) fn into_possible(self) -> Self {
        let Self { kind, name, namespace, labels, members, .. } = self;
        Self { kind, name, namespace, labels, members, ..Self::default() }
    }

    pub(crate) fn values_at<'o>(&'o self, path: &'o FieldPath) -> impl Iterator<Item = &'o Mention> {
        self.values.iter().filter(move |value| *value.path == *path).map(|value| &value.mention)
    }

    pub(crate) fn for_each_mention(&mut self, mut visit: impl FnMut(&mut Mention)) {
        visit(&mut self.name);
        self.labels.iter_mut().for_each(&mut visit);
        for Reference { wanted, members, .. } in &mut self.references {
            let (Wanted::Name(own) | Wanted::Labels(own, _) | Wanted::Sibling(own, _)) = wanted;
            visit(own);
            if let Wanted::Labels(_, labels) | Wanted::Sibling(_, labels) = wanted {
                labels.iter_mut().for_each(&mut visit);
            }
            members.iter_mut().for_each(&mut visit);
        }
        self.holdings.iter_mut().for_each(|it| visit(&mut it.place));
        self.values.iter_mut().for_each(|it| visit(&mut it.mention));
        self.subjects.iter_mut().for_each(|it| visit(&mut it.mention));
    }
}

impl Mention {
    pub(crate) fn new(text: impl Into<Box<str>>, span: Span) -> Self {
        Self { text: text.into(), span, path: None }
    }

    /// Of a label.
    pub(crate) fn key(&self) -> &str {
        &self.text[..self.text.bytes().rposition(|it| it == b'=').unwrap_or_default()]
    }

    /// Whether it is a label whose value is not known.
    pub(crate) fn is_vague(&self) -> bool {
        self.text.ends_with('=')
    }
}

impl Wanted {
    pub(crate) fn mention(&self) -> &Mention {
        let (Self::Name(own) | Self::Labels(own, _) | Self::Sibling(own, _)) = self;
        own
    }

    pub(crate) fn labels(&self) -> &[Mention] {
        if let Self::Labels(_, labels) | Self::Sibling(_, labels) = self { labels } else { &[] }
    }
}

impl Subject {
    pub(crate) fn rule(&self) -> Option<(&Rule, &Link)> {
        let rule = self.pack.rules.get(self.rule)?;
        if let Check::Linked(link) = &rule.check { Some((rule, link)) } else { None }
    }
}

/// What moves in its file stays the same to the others.
impl Hash for Mention {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.mention.hash(state);
    }
}

impl Hash for Subject {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rule, &self.mention).hash(state);
    }
}

pub(crate) fn kind_name(kind: &str) -> KindName {
    let (kind, group) = kind.split_once('.').unwrap_or((kind, ""));
    KindName::new(group, kind)
}

/// The end of a group that all the groups of its provider share, in one scope.
pub(crate) fn family(group: &str) -> &str {
    let mut dots = group.rmatch_indices('.').map(|(at, _)| at).skip(2);
    let start = dots.next().and_then(|at| if group[at..].starts_with(".m.") { dots.next() } else { Some(at) });
    start.map_or(group, |at| &group[at + 1..])
}

/// That of a field below the one of `holder`. A field and its twins have the same.
pub(crate) fn field_digest(holder: u64, key: &str) -> u64 {
    digest((holder, crate::platform::stem(key)))
}

/// Two things with one digest are taken for the same.
pub(crate) fn digest(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_providers_groups_share_their_family_within_a_scope() {
        for (group, family) in [
            ("s3.aws.upbound.io", "aws.upbound.io"),
            ("aws.upbound.io", "aws.upbound.io"),
            ("s3.aws.m.upbound.io", "aws.m.upbound.io"),
            ("helm.m.crossplane.io", "helm.m.crossplane.io"),
            ("apps", "apps"),
        ] {
            assert_eq!(super::family(group), family);
        }
    }
}
