//! The names that fineprint gives to faults. Users write them in settings and comments, so none is ever renamed.

use std::fmt;
use std::sync::Arc;

macro_rules! rule_ids {
    ($($heading:literal { $($variant:ident = $name:literal: $meaning:literal,)* })*) => {
        /// The name of a fault.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum RuleId {
            $($(#[doc = $meaning] $variant,)*)*
            /// A name that a pack or a named format brings. It is none of the above.
            Custom(Arc<str>),
        }

        impl RuleId {
            /// The built-in ones, under the headings that the manual gives them.
            pub const GROUPS: &[(&str, &[RuleId])] = &[$(($heading, &[$(Self::$variant),*])),*];

            pub fn named(name: &str) -> Self {
                match name {
                    $($($name => Self::$variant,)*)*
                    _ => Self::Custom(name.into()),
                }
            }

            pub fn as_str(&self) -> &str {
                match self {
                    $($(Self::$variant => $name,)*)*
                    Self::Custom(name) => name,
                }
            }

            /// One sentence.
            pub fn meaning(&self) -> Option<&'static str> {
                match self {
                    $($(Self::$variant => Some($meaning),)*)*
                    Self::Custom(_) => None,
                }
            }
        }
    };
}

rule_ids! {
    "The text" {
        Syntax = "syntax": "The YAML is broken, or cannot become JSON.",
        Encoding = "encoding": "The file is neither UTF-8 nor UTF-16 with a byte order mark.",
        Limit = "limit": "The input passes one of fineprint's limits, or the API server's cost limit for CEL.",
        DuplicateKey = "duplicate-key": "A key is written twice, and kubectl silently keeps the last.",
        DuplicateResource = "duplicate-resource": "One resource is defined twice, or a template gives two resources one name.",
        BadIgnore = "bad-ignore": "An ignore comment is malformed.",
        UnusedIgnore = "unused-ignore": "An ignore comment has nothing to ignore.",
    }
    "Kinds and fields" {
        UnknownKind = "unknown-kind": "The group has no such kind, going by a built-in table or the cluster.",
        UnknownVersion = "unknown-version": "The kind is not served in this version.",
        DeprecatedVersion = "deprecated-version": "The version is on its way out.",
        UnknownField = "unknown-field": "The schema has no such field.",
        Deprecated = "deprecated": "The field is on its way out.",
        Required = "required": "A field that must be set is missing or empty.",
        Metadata = "metadata": "A name, label, annotation, finalizer or owner is one that the API server refuses.",
        MisspeltAnnotation = "misspelt-annotation": "An annotation is nearly `crossplane.io/external-name`, and so has no effect.",
        SchemaRule = "schema-rule": "One of the CRD's own CEL rules fails.",
    }
    "Values" {
        WrongType = "wrong-type": "The value is not of the field's type.",
        AllowedValues = "allowed-values": "The value is none of those that the field takes.",
        UnknownName = "unknown-name": "The name is not in a catalogue that grows, such as a cloud's regions.",
        ForbiddenValue = "forbidden-value": "The value is one that the schema's `not` rules out.",
        NoMatchingForm = "no-matching-form": "The value fits no part of the schema's `anyOf` or `oneOf`.",
        Range = "range": "The number is too low or too high.",
        EmptyValue = "empty-value": "The field may be left out, but may not be empty text.",
        WholeNumber = "whole-number": "The number has a fraction, and the provider takes only whole ones.",
        MultipleOf = "multiple-of": "The number is no multiple of the field's step.",
        Length = "length": "The text is too short or too long.",
        Pattern = "pattern": "The text does not match the field's pattern.",
        Format = "format": "The text is not in the format that the schema names.",
        CidrSize = "cidr-size": "The range of addresses is too small or too large.",
        ItemCount = "item-count": "The list has too few or too many items.",
        FieldCount = "field-count": "The map has too few or too many entries.",
        DuplicateValue = "duplicate-value": "Two items that must differ are the same.",
    }
    "Fields that go together" {
        AtMostOneOf = "at-most-one-of": "Fields that exclude each other are set.",
        ExactlyOneOf = "exactly-one-of": "Of some fields exactly one must be set, and none or several are.",
        AtLeastOneOf = "at-least-one-of": "Of some fields one must be set, and none is.",
        AllOrNone = "all-or-none": "Of some fields that belong together, only a part is set.",
        Requires = "requires": "The field needs another to be set, or to have some value.",
        Forbids = "forbids": "The field does not go with what another is set to.",
        OutOfOrder = "out-of-order": "A number or a quantity is on the wrong side of another, as a request above its limit is.",
        PrefixMismatch = "prefix-mismatch": "A value does not start with another, as a zone must with its region.",
        UndeclaredName = "undeclared-name": "A name is not among those that the resource or the program declares, such as volumes or variables.",
        SelectorMismatch = "selector-mismatch": "A workload's selector does not match the labels of its own pods.",
        AddressOutsideRange = "address-outside-range": "An address lies outside its range.",
        OverlappingAddresses = "overlapping-addresses": "Two ranges of addresses overlap.",
    }
    "Changes" {
        Immutable = "immutable": "The field cannot change once the resource exists.",
        ChangeNeeds = "change-needs": "The change needs another field to permit it.",
    }
    "Compositions, plans, schemas, packs and settings" {
        BadPatch = "bad-patch": "A Composition's patch cannot be applied.",
        BadComposition = "bad-composition": "A Composition's resource has a name, a scope or a mode that Crossplane refuses.",
        UnknownPatchPath = "unknown-patch-path": "A patch reads or writes a path that the kind's schema lacks.",
        BadProgram = "bad-program": "A Pulumi program's resource, expression or order of resources is one that Pulumi refuses.",
        UnknownOutput = "unknown-output": "A Pulumi program reads an output that the resource lacks.",
        FailedPreview = "failed-preview": "A Pulumi preview failed, so its plan is not whole.",
        BadSchema = "bad-schema": "A CRD or an XRD among the checked files cannot be read, or would be refused.",
        DroppedKeyword = "dropped-keyword": "A part of an XRD's schema never reaches its CRD.",
        BadPack = "bad-pack": "A rule pack among the checked files cannot be read, or names a field that its kind lacks.",
        RuleTest = "rule-test": "A pack fails one of its own tests.",
        UnregisteredGroup = "unregistered-group": "A pack in a cluster is for a group that never reaches the webhook.",
        BadConfig = "bad-config": "The settings cannot be read, or name a rule that no pack has.",
        BadLock = "bad-lock": "The lock file cannot be read.",
    }
    "Templates and claims" {
        TemplateSyntax = "template-syntax": "A Go template does not parse, or calls a function that its engine lacks.",
        TemplateFailure = "template-failure": "A Go template stops while it runs, as at a field of a missing map.",
        UnknownInput = "unknown-input": "A Composition's template reads a field that the XRD lacks.",
        FailedTransform = "failed-transform": "A patch's transform fails on a claim's value, or on one that the XRD offers.",
    }
    "Between resources" {
        UnresolvedReference = "unresolved-reference": "A reference names nothing in the repository, and something else seems to be meant.",
        UnmatchedSelector = "unmatched-selector": "A selector matches nothing, though something nearly does or nothing else could.",
        MissingInTarget = "missing-in-target": "What a reference leads to lacks the key, the port, the version or the kind that it needs.",
        LinkedMismatch = "linked-mismatch": "A value differs from that of the resource that it refers to.",
        DuplicateExternalName = "duplicate-external-name": "Two resources manage one thing in the cloud.",
        DuplicateConnectionSecret = "duplicate-connection-secret": "Two resources write one connection secret.",
    }
    "What was not checked" {
        NoSchema = "no-schema": "No schema is known for the kind, so its fields and their types were not checked.",
        Template = "template": "A template, or a part of one, was not checked.",
        UnreadStep = "unread-step": "What a pipeline step's function makes was not checked.",
        Unchecked = "unchecked": "One check could not be made.",
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
