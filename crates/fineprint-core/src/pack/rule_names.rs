//! The names that fineprint gives to faults. Users write them in settings and comments, so none is ever renamed.

use std::borrow::Cow;

use crate::pack::Format;

/// Each name and its meaning, under the heading that the manual gives it. Each [`Format`] is a rule's name too.
pub const GROUPS: &[(&str, &[(&str, &str)])] = &[
    (
        "The text",
        &[
            ("syntax", "The YAML is broken, or cannot become JSON."),
            ("encoding", "The file is neither UTF-8 nor UTF-16 with a byte order mark."),
            ("limit", "The input passes one of fineprint's limits, or the API server's cost limit for CEL."),
            ("duplicate-key", "A key is written twice, and kubectl silently keeps the last."),
            ("duplicate-resource", "A file defines one resource twice."),
            ("bad-ignore", "An ignore comment is malformed."),
            ("unused-ignore", "An ignore comment has nothing to ignore."),
        ],
    ),
    (
        "Kinds and fields",
        &[
            (
                "unknown-kind",
                "The cluster's schemas have no such kind in a group like `apps`, which no CRD can add to.",
            ),
            ("unknown-version", "The kind is not served in this version."),
            ("deprecated-version", "The version is on its way out."),
            ("unknown-field", "The schema has no such field."),
            ("deprecated", "The field is on its way out."),
            ("required", "A field that must be set is missing or empty."),
            ("metadata", "A name, label, annotation, finalizer or owner is one that the API server refuses."),
            ("schema-rule", "One of the CRD's own CEL rules fails."),
        ],
    ),
    (
        "Values",
        &[
            ("wrong-type", "The value is not of the field's type."),
            ("allowed-values", "The value is none of those that the field takes."),
            ("forbidden-value", "The value is one that the schema's `not` rules out."),
            ("no-matching-form", "The value fits no part of the schema's `anyOf` or `oneOf`."),
            ("range", "The number is too low or too high."),
            ("multiple-of", "The number is no multiple of the field's step."),
            ("length", "The text is too short or too long."),
            ("pattern", "The text does not match the field's pattern."),
            ("format", "The text is not in the format that the schema names."),
            ("item-count", "The list has too few or too many items."),
            ("field-count", "The map has too few or too many entries."),
            ("duplicate-value", "Two items that must differ are the same."),
        ],
    ),
    (
        "Fields that go together",
        &[
            ("at-most-one-of", "Fields that exclude each other are set."),
            ("exactly-one-of", "Of some fields exactly one must be set, and none or several are."),
            ("at-least-one-of", "Of some fields one must be set, and none is."),
            ("all-or-none", "Of some fields that belong together, only a part is set."),
            ("requires", "The field needs another to be set, or to have some value."),
            ("forbids", "The field does not go with what another is set to."),
            ("address-outside-range", "An address lies outside its range."),
            ("overlapping-addresses", "Two ranges of addresses overlap."),
        ],
    ),
    (
        "Changes",
        &[
            ("immutable", "The field cannot change once the resource exists."),
            ("change-needs", "The change needs another field to permit it."),
        ],
    ),
    (
        "Compositions, schemas and packs",
        &[
            ("bad-patch", "A Composition's patch cannot be applied."),
            ("unknown-patch-path", "A patch reads or writes a path that the kind's schema lacks."),
            ("bad-schema", "A CRD or an XRD among the checked files cannot be read."),
            ("bad-pack", "A rule pack among the checked files cannot be read, or names a field that its kind lacks."),
            ("rule-test", "A pack fails one of its own tests."),
            ("unregistered-group", "A pack in a cluster is for a group that never reaches the webhook."),
        ],
    ),
    (
        "What was not checked",
        &[
            ("no-schema", "No schema is known for the kind, so its fields and their types were not checked."),
            ("template", "The document is a template, and was not checked."),
            ("unread-step", "What a pipeline step's function makes was not checked."),
            ("unchecked", "One check could not be made."),
        ],
    ),
];

pub fn all<'n>() -> impl Iterator<Item = &'n str> {
    listed().map(|(name, _)| *name).chain(Format::ALL.iter().map(|format| format.name))
}

/// What the name means, in one sentence. A name of a pack's own has none.
pub fn meaning(name: &str) -> Option<Cow<'static, str>> {
    let of_format = || Format::named(name).map(|format| format!("The text is not {}.", format.noun).into());
    listed().find(|(listed, _)| *listed == name).map(|(_, meaning)| Cow::Borrowed(*meaning)).or_else(of_format)
}

fn listed() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    GROUPS.iter().flat_map(|(_, rules)| *rules)
}
