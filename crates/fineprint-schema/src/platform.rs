//! What Kubernetes and Pulumi do differently with a schema: how a kind is named, and who checks a value.

use serde::{Deserialize, Serialize};

use crate::{Schema, Type};

/// What identifies a kind across its versions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindName {
    /// Empty for Kubernetes' core group. For Pulumi, `package:module` in lower case.
    pub group: String,
    /// In lower case for Pulumi.
    pub kind: String,
}

/// Who checks a value against the schema in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Validator {
    CustomResource,
    /// The API server decodes these into Go types, and their schema only describes that.
    BuiltInKind,
    /// A program decodes it into Go types, as a function does its input. Nothing is required or filled in.
    Decoder,
    Pulumi,
}

impl Validator {
    /// Whether it is given an object with `apiVersion`, `kind` and `metadata`, as against bare inputs.
    pub fn checks_objects(self) -> bool {
        self != Self::Pulumi
    }

    /// Whether it takes a number or a boolean for text, and any number for a whole one.
    pub(crate) fn converts_scalars(self) -> bool {
        self == Self::Pulumi
    }

    /// Whether its schemas say which fields are deprecated, and which replace the resource when they change.
    pub(crate) fn has_lifecycle_notes(self) -> bool {
        self == Self::Pulumi
    }

    /// Go cannot tell a missing scalar or list from an empty one, and many built-in kinds take the empty one.
    pub fn may_tolerate_missing(self, field: Option<&Schema>) -> bool {
        self == Self::BuiltInKind && field.is_none_or(|field| field.kind != Type::Object)
    }
}

impl KindName {
    pub fn new(group: &str, kind: &str) -> Self {
        Self { group: group.to_owned(), kind: kind.to_owned() }
    }

    /// The one name for all spellings of a Pulumi type: `pkg:mod/name:Name`, `pkg:mod:Name` and `pkg:Name`.
    pub fn of_token(token: &str) -> Option<Self> {
        let token = token.to_lowercase();
        let (package, module, kind) = match token.split(':').collect::<Vec<_>>()[..] {
            [package, kind] => (package, "index", kind),
            [package, module, kind] => {
                (package, module.strip_suffix(kind).and_then(|rest| rest.strip_suffix('/')).unwrap_or(module), kind)
            }
            _ => return None,
        };
        let whole = [package, module, kind].iter().all(|part| !part.is_empty() && !part.contains(char::is_whitespace));
        whole.then(|| Self { group: format!("{package}:{module}"), kind: kind.to_owned() })
    }

    /// Whether it is a Pulumi type, which a token names in place of a group and a kind.
    pub fn is_token(&self) -> bool {
        self.group.contains(':')
    }

    /// Whether `pattern` is its `Kind`, `Kind.group` or `*.group`, or its token, in any case.
    pub fn matches(&self, pattern: &str) -> bool {
        match pattern.split_once('.') {
            _ if self.is_token() => Self::of_token(pattern).as_ref() == Some(self),
            Some((kind, group)) => {
                group.eq_ignore_ascii_case(&self.group) && (kind == "*" || kind.eq_ignore_ascii_case(&self.kind))
            }
            None => pattern.eq_ignore_ascii_case(&self.kind),
        }
    }
}

impl std::fmt::Display for KindName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.group.as_str() {
            "" => f.write_str(&self.kind),
            group if self.is_token() => write!(f, "{group}:{}", self.kind),
            group => write!(f, "{}.{group}", self.kind),
        }
    }
}

/// `pkg:mod/name:Name` as `pkg:mod:Name`, and `pkg:index:Name` as `pkg:Name`, which is how YAML programs write them.
pub fn short_token(token: &str) -> String {
    let [package, module, name] = token.split(':').collect::<Vec<_>>()[..] else { return token.to_owned() };
    match module.rsplit_once('/').filter(|(_, last)| last.eq_ignore_ascii_case(name)).map_or(module, |it| it.0) {
        "index" => format!("{package}:{name}"),
        module => format!("{package}:{module}:{name}"),
    }
}

/// What Pulumi may call a list that Terraform names in the singular.
pub fn plurals(name: &str) -> [String; 3] {
    [format!("{name}s"), format!("{name}es"), format!("{}ies", name.strip_suffix('y').unwrap_or(name))]
}

/// The inputs that Pulumi makes up, or takes from the provider's settings or from another resource.
pub const SUPPLIED_INPUTS: [&str; 5] = ["name", "location", "project", "region", "zone"];

/// That of XRDs and Compositions.
pub const CROSSPLANE_GROUP: &str = "apiextensions.crossplane.io";

/// Crossplane puts `.m.` into the group of a kind's namespaced twin.
pub fn cluster_scoped_group(group: &str) -> String {
    group.replacen(".m.", ".", 1)
}

/// An `apiVersion` as its group and version.
pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.rsplit_once('/').unwrap_or(("", api_version))
}
