//! The API server's checks, in its order: pruning and defaults, the schema's keywords, then CEL.
//!
//! Each step hands on a tree in which the values that it faulted are unknown, so one fault gives one finding.

mod combinators;
mod decoding;
mod definition;
mod expressions;
mod keywords;
mod lifecycle;
mod lists;
mod metadata;
mod pairing;
mod parameters;
mod prepare;
mod types;
mod unknown_field;

use fineprint_doc::{Arena, Doubt, Entry, Finding, MAX_FINDINGS, Node, Span, Trail, Value};

pub use self::definition::validate_definition;
pub use self::pairing::OldEntries;
use crate::{SchemaVersion, Validator};

/// One object to check.
#[derive(Clone, Copy)]
pub struct Subject<'s, 'a> {
    pub node: &'s Node<'a>,
    pub trail: &'s Trail<'s>,
    /// The stored object, for an update.
    pub old: Option<&'s Node<'a>>,
}

/// What checking found, and the objects as later checks should see them.
pub struct Validated<'a> {
    pub findings: Vec<Finding>,
    /// The values that the schema shows to be secrets.
    pub secrets: Vec<Span>,
    pub node: Node<'a>,
    pub old: Option<Node<'a>>,
}

/// Checks an object as the validator of its schema would.
pub fn validate<'a>(subject: Subject<'_, 'a>, schema_version: &'a SchemaVersion, arena: &'a Arena) -> Validated<'a> {
    let trail = subject.trail;
    let mut run = Run::new(schema_version, arena);
    let mut node = run.prepare_root(subject.node, trail);
    let mut old = subject.old.map(|old| Run::new(schema_version, arena).prepare_root(old, trail));
    if schema_version.has_status {
        // What is ratcheted only for a custom resource would be a fault of the new object.
        node = with_status_of(
            &node,
            old.as_ref().filter(|_| schema_version.validator == Validator::CustomResource),
            arena,
        );
    }
    if schema_version.validator != Validator::CustomResource {
        // The API server ratchets only custom resources.
        node = run.check_root(&node, trail, None);
    } else {
        let first = run.findings.len();
        node = run.check_root(&node, trail, old.as_ref());
        run.ratchet_duplicates(first, old.as_ref());
        run.check_expressions(&node, trail, old.as_ref());
        run.check_parameters(&node, trail, old.as_ref());
    }
    if schema_version.validator.has_lifecycle_notes() {
        lifecycle::advise(&node, trail, &schema_version.root, old.as_ref(), &mut run.findings);
    }
    old = old.filter(Node::is_map);
    Validated { findings: run.findings, secrets: run.secrets, node, old }
}

/// The state of one object's check.
struct Run<'a> {
    schema_version: &'a SchemaVersion,
    arena: &'a Arena,
    findings: Vec<Finding>,
    secrets: Vec<Span>,
}

impl<'a> Run<'a> {
    fn new(schema_version: &'a SchemaVersion, arena: &'a Arena) -> Self {
        Self { schema_version, arena, findings: Vec::new(), secrets: Vec::new() }
    }

    fn is_decoded(&self) -> bool {
        self.schema_version.validator == Validator::Decoder
    }

    fn is_full(&self) -> bool {
        self.findings.len() > MAX_FINDINGS
    }

    fn has_failed_since(&self, first: usize) -> bool {
        self.findings[first..].iter().any(Finding::is_certain)
    }

    /// The API server lets an update keep a fault that it does not touch.
    fn ratchet_since(&mut self, first: usize, wanted: impl Fn(&Finding) -> bool) {
        self.findings[first..].iter_mut().filter(|it| wanted(it)).for_each(|it| it.add_doubt(Doubt::Inherited));
    }

    /// `map` with `key` set.
    fn with_entry(&self, map: &Node<'a>, key: &'a str, value: Node<'a>) -> Node<'a> {
        let key_span = map.entry(key).map_or(value.span, |entry| entry.key_span);
        map.with_entry(self.arena, Entry { key, key_span, value })
    }
}

fn unknown_at(span: Span) -> Node<'static> {
    Node::implied(Value::Unknown, span)
}

/// A write to the object cannot change its status: the stored one stays.
fn with_status_of<'a>(node: &Node<'a>, old: Option<&Node<'a>>, arena: &'a Arena) -> Node<'a> {
    let node = node.retain(arena, |entry| entry.key != "status");
    old.and_then(|old| old.entry("status")).map_or(node, |status| node.with_entry(arena, *status))
}
