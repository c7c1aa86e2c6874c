//! `metadata`, of the object itself and of the objects embedded in it.

use fineprint_doc::{Entry, Finding, Node, RuleId, Trail, Value, words};

use super::{Run, types};
use crate::read::object_meta;
use crate::{Schema, Type, Validator, faults, formats};

const MAX_ANNOTATION_BYTES: usize = 256 << 10;

const SUBDOMAIN: &str = "write up to 253 lower-case letters, digits, `-` and `.`, with a letter or digit at each end";
const LABEL: &str = "write up to 63 lower-case letters, digits and `-`, with a letter or digit at each end";
const SEGMENT: &str = "a name may not be `.` or `..`, nor hold `/` or `%`";
const QUALIFIED: &str = "write an optional DNS name and `/`, then up to 63 letters, digits, `-`, `_` and `.`, \
                         with a letter or digit at each end";
const LABEL_VALUE: &str = "write up to 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end";

/// A test of a text, and what to write when it fails.
type Form = (fn(&str) -> bool, &'static str);

impl<'a> Run<'a> {
    pub(super) fn check_own_metadata(
        &mut self,
        node: &Node<'a>,
        trail: &Trail<'_>,
        old: Option<&Node<'a>>,
    ) -> Node<'a> {
        // Each built-in kind has its own rule for names, and this is all that they share. An update checks no more.
        let names: Form = if self.schema_version.validator == Validator::BuiltInKind || old.is_some() {
            (formats::is_segment, SEGMENT)
        } else {
            (formats::is_dns_subdomain, SUBDOMAIN)
        };
        let absent = Entry { key: "metadata", key_span: trail.span, value: Node::implied(Value::Map(&[]), trail.span) };
        let entry = node.entry("metadata").unwrap_or(&absent);
        let trail = trail.entry(entry);
        let ignored = |field: &Entry<'_>| {
            field.key == "namespace" && !self.schema_version.namespaced && field.value.as_str().is_some()
        };
        let written = entry.value.retain(self.arena, |field| !ignored(field));
        let mut metadata = self.check_metadata(&written, &trail, names);
        let set = |key| metadata.get(key).is_some_and(|value| value.as_str() != Some(""));
        if metadata.is_map() && !set("name") {
            if !set("generateName") {
                self.findings.push(faults::required(&trail, "name").help("give `name`, or `generateName`"));
            }
            metadata = self.with_entry(&metadata, "name", super::unknown_at(trail.span));
        } else if std::ptr::eq(metadata.entries(), entry.value.entries()) && metadata.is_map() {
            return *node;
        }
        self.with_entry(node, "metadata", metadata)
    }

    pub(super) fn check_embedded(&mut self, node: &Node<'a>, trail: &Trail<'_>) -> Node<'a> {
        let versions: Form =
            (|text| !text.is_empty() && text.matches('/').count() < 2, "write `group/version` or `v1`");
        let kinds: Form = (|text| formats::is_dns1035_label(&text.to_lowercase()), "write a name such as `ConfigMap`");
        for (key, form) in [("apiVersion", versions), ("kind", kinds)] {
            match node.entry(key) {
                None => self.findings.push(faults::required(trail, key)),
                Some(entry) if entry.value.as_str().is_none() && !entry.value.is_unknown() => {
                    let schema = Schema::of(Type::String);
                    self.findings.push(types::mismatch(
                        &entry.value,
                        &trail.entry(entry),
                        &schema,
                        self.schema_version.validator,
                    ));
                }
                Some(entry) => self.check_text(&entry.value, &trail.entry(entry), &words::code(key), form),
            }
        }
        let Some(entry) = node.entry("metadata") else { return *node };
        let metadata = self.check_metadata(&entry.value, &trail.entry(entry), (formats::is_segment, SEGMENT));
        self.with_entry(node, "metadata", metadata)
    }

    fn check_metadata(&mut self, metadata: &Node<'a>, trail: &Trail<'_>, names: Form) -> Node<'a> {
        let metadata = self.check(metadata, trail, object_meta(), None).unwrap_or(*metadata);
        for entry in metadata.entries().iter().filter(|entry| entry.value.as_str() != Some("")) {
            let (value, trail) = (&entry.value, trail.entry(entry));
            match entry.key {
                "name" => self.check_text(value, &trail, "name", names),
                "generateName" if value.as_str().is_some_and(|prefix| !names.0(&completed(prefix))) => {
                    self.check_text(value, &trail, "start of a name", (|_| false, names.1));
                }
                "namespace" => self.check_text(value, &trail, "namespace", (formats::is_dns_label, LABEL)),
                "labels" => self.check_labels(value, &trail),
                "annotations" => self.check_annotations(value, &trail),
                "finalizers" => self.check_finalizers(value, &trail),
                "ownerReferences" => self.check_owners(value, &trail),
                _ => {}
            }
        }
        metadata
    }

    fn check_labels(&mut self, labels: &Node<'a>, trail: &Trail<'_>) {
        for label in labels.entries() {
            let trail = trail.entry(label);
            self.check_text(&key_of(label), &trail, "label key", (formats::is_qualified_name, QUALIFIED));
            self.check_text(&label.value, &trail, "label value", (formats::is_label_value, LABEL_VALUE));
        }
    }

    fn check_annotations(&mut self, annotations: &Node<'a>, trail: &Trail<'_>) {
        let keys: Form =
            (|key| formats::is_qualified_name(key) || formats::is_qualified_name(&key.to_lowercase()), QUALIFIED);
        let mut bytes = 0;
        for annotation in annotations.entries() {
            self.check_text(&key_of(annotation), &trail.entry(annotation), "annotation key", keys);
            bytes += annotation.key.len() + annotation.value.as_str().map_or(0, str::len);
        }
        if bytes > MAX_ANNOTATION_BYTES {
            let message = format!("annotations may take 256 KiB in all, and these take {bytes} bytes");
            self.findings.push(Finding::at(RuleId::Metadata, trail, message));
        }
    }

    fn check_finalizers(&mut self, finalizers: &Node<'a>, trail: &Trail<'_>) {
        for (index, finalizer) in finalizers.items().iter().enumerate() {
            self.check_text(
                finalizer,
                &trail.item(index, finalizer),
                "finalizer",
                (formats::is_qualified_name, QUALIFIED),
            );
        }
        let has = |name| finalizers.items().iter().any(|finalizer| finalizer.as_str() == Some(name));
        if has("orphan") && has("foregroundDeletion") {
            self.findings.push(Finding::at(
                RuleId::Metadata,
                trail,
                "`orphan` and `foregroundDeletion` exclude each other",
            ));
        }
    }

    fn check_owners(&mut self, owners: &Node<'a>, trail: &Trail<'_>) {
        if owners.items().iter().filter(|owner| owner.flag("controller")).count() > 1 {
            self.findings.push(Finding::at(RuleId::Metadata, trail, "only one owner may be the controller"));
        }
        let versions: Form =
            (|text| !text.ends_with('/') && text.matches('/').count() < 2, "write `group/version` or `v1`");
        for (index, owner) in owners.items().iter().enumerate() {
            let trail = trail.item(index, owner);
            if let Some(entry) = owner.entry("apiVersion") {
                self.check_text(&entry.value, &trail.entry(entry), "`apiVersion`", versions);
            }
            if (owner.text("apiVersion"), owner.text("kind")) == (Some("v1"), Some("Event")) {
                self.findings.push(Finding::at(RuleId::Metadata, &trail, "an Event cannot be an owner"));
            }
        }
    }

    fn check_text(&mut self, node: &Node<'_>, trail: &Trail<'_>, what: &str, (valid, help): Form) {
        if node.as_str().is_some_and(|text| !valid(text)) {
            let message = format!("{} is not a valid {what}", node.shown());
            self.findings.push(Finding::on(RuleId::Metadata, trail, node, message).help(help));
        }
    }
}

fn key_of<'a>(entry: &Entry<'a>) -> Node<'a> {
    Node::implied(Value::Str(entry.key), entry.key_span)
}

/// A prefix may end with a dash, since more will follow it.
fn completed(prefix: &str) -> String {
    prefix
        .strip_suffix('-')
        .filter(|stem| !stem.is_empty())
        .map_or_else(|| prefix.to_owned(), |stem| format!("{stem}a"))
}
