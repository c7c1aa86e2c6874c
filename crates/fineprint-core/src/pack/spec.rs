//! A pack as it is written. Users keep these, so a key is never renamed or given a new meaning.

use fineprint_schema::Size;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::target::TargetSpec;
use super::terms::{DefaultSpec, Exception, NamespaceSelector};
use crate::grade::{Mode, Severity};

pub const API_VERSION: &str = "fineprint.dev/v1alpha1";
pub const KIND: &str = "RulePack";

/// The whole object. Its other keys, such as `status`, are Kubernetes' concern.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RulePack {
    pub(crate) metadata: Metadata,
    pub(crate) spec: PackSpec,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Metadata {
    pub(crate) name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PackSpec {
    /// The kinds that the rules are for.
    pub(crate) targets: Vec<TargetSpec>,
    /// Who demands the rules, for each rule that names no source of its own.
    pub(crate) source: Option<String>,
    /// The cloud that refuses what the rules find, for findings to name.
    pub(crate) refused_by: Option<String>,
    /// Its cloud may take an allowed value in any letter case, so that the kinds' derived rules only warn of that.
    pub(crate) any_case: Option<bool>,
    /// Marks a pack that `fineprint rules derive` wrote.
    pub(crate) derived: Option<DerivedSpec>,
    /// `enforce` or `warn`: what its errors do at admission. By default the webhook's mode counts.
    #[schemars(with = "Option<String>")]
    pub(crate) mode: Option<Mode>,
    /// The namespaces that it is for, by their labels. An object that has no namespace is never left out.
    pub(crate) namespace_selector: Option<NamespaceSelector>,
    pub(crate) exceptions: Option<Vec<Exception>>,
    /// Values for the mutating webhook to add to a new object that lacks them.
    pub(crate) defaults: Option<Vec<DefaultSpec>>,
    pub(crate) rules: Vec<RuleSpec>,
}

/// What a pack was derived from.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DerivedSpec {
    /// The Terraform resource type.
    pub(crate) resource: Option<String>,
    /// Its argument that the external name fills.
    pub(crate) identifier: Option<String>,
    /// The names of the kind's fields in that release, at any depth.
    pub(crate) fields: Vec<String>,
    /// How the Crossplane provider calls Terraform's: `sdk`, `framework` or `cli`.
    #[schemars(with = "Option<String>")]
    pub(crate) client: Option<Client>,
    /// The paths of those fields in rules on clashes that the provider fills in.
    pub(crate) computed: Option<Vec<String>>,
}

/// How upjet calls a Terraform provider. Only through the command line does Terraform's validation run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Client {
    Sdk,
    Framework,
    Cli,
}

/// Why no finding of a rule is sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StatedDoubt {
    Unproven,
    ZeroValue,
    PassedOn,
    WiderModel,
    NewerRelease,
}

/// Which different values of an immutable field are the same to the provider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    Exact,
    IgnoreCase,
    IgnoreCaseAndSpaces,
    LastPart,
    Json,
    /// As Kubernetes' API server compares, once it has decoded both and put in its defaults.
    Decoded,
}

/// Whether the order of a list's items counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListType {
    Ordered,
    Set,
}

/// How a derived rule is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    Schema,
    Validator,
    Trial,
    Code,
    Model,
    Description,
}

/// A rule. It has exactly one check.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RuleSpec {
    pub(crate) path: Option<String>,
    /// In place of `path`: the rule holds for each.
    pub(crate) paths: Option<Vec<String>>,
    pub(crate) when: Option<Json>,
    /// Conditions on the earlier state.
    pub(crate) when_old: Option<Json>,
    /// A pattern: of a map, the rule is only for the keys that match.
    pub(crate) for_keys: Option<String>,
    pub(crate) except_keys: Option<String>,
    /// A pattern: the rule is only for the values that match.
    pub(crate) for_values: Option<String>,
    pub(crate) except_values: Option<String>,
    /// The first release of Kubernetes that demands it, such as `1.31`.
    pub(crate) since: Option<String>,
    /// The last such release.
    pub(crate) until: Option<String>,
    pub(crate) id: Option<String>,
    /// `error` or `warning`.
    #[schemars(with = "Option<String>")]
    pub(crate) severity: Option<Severity>,
    pub(crate) source: Option<String>,
    /// How a derived rule is known.
    #[schemars(with = "Option<String>")]
    pub(crate) from: Option<Evidence>,
    /// The cloud's API models that state a derived rule.
    pub(crate) witness: Option<String>,
    /// Why its findings only warn.
    #[schemars(with = "Option<String>")]
    pub(crate) doubt: Option<StatedDoubt>,
    pub(crate) message: Option<String>,
    pub(crate) help: Option<String>,
    pub(crate) create_only: Option<bool>,
    pub(crate) tests: Option<Vec<TestSpec>>,

    pub(crate) allowed: Option<Vec<Json>>,
    pub(crate) ignore_case: Option<bool>,
    pub(crate) range: Option<RangeSpec>,
    /// Text that spells a number is held to the `range` too.
    pub(crate) as_number: Option<bool>,
    pub(crate) may_rise: Option<bool>,
    pub(crate) multiple_of: Option<f64>,
    pub(crate) whole_number: Option<bool>,
    #[schemars(with = "Option<RangeSpec>")]
    pub(crate) length: Option<Size>,
    pub(crate) pattern: Option<String>,
    /// A pattern that the text may not match.
    pub(crate) unlike: Option<String>,
    /// A name, or a list of names.
    pub(crate) format: Option<Json>,
    pub(crate) within: Option<String>,
    pub(crate) quantity: Option<QuantitySpec>,
    pub(crate) among: Option<Vec<String>>,
    pub(crate) at_most: Option<String>,
    pub(crate) at_least: Option<String>,
    pub(crate) above: Option<String>,
    /// The name of a built-in catalogue, or a list of names that may grow.
    pub(crate) known: Option<Json>,
    #[schemars(with = "Option<RangeSpec>")]
    pub(crate) prefix_length: Option<Size>,
    pub(crate) starts_with: Option<String>,
    pub(crate) keys: Option<bool>,

    /// A type whose packs the value is held to.
    pub(crate) is: Option<String>,
    /// Likewise, for the JSON that the text holds.
    pub(crate) holds: Option<String>,
    #[serde(rename = "type")]
    pub(crate) types: Option<Vec<String>>,
    #[schemars(with = "Option<RangeSpec>")]
    pub(crate) entries: Option<Size>,
    pub(crate) required: Option<bool>,
    pub(crate) may_be_empty: Option<bool>,
    #[schemars(with = "Option<RangeSpec>")]
    pub(crate) items: Option<Size>,
    pub(crate) unique: Option<bool>,
    pub(crate) deprecated: Option<bool>,
    pub(crate) requires: Option<Json>,
    pub(crate) forbids: Option<Json>,
    pub(crate) forbidden: Option<bool>,
    pub(crate) not_empty: Option<bool>,
    pub(crate) max_bytes: Option<usize>,
    pub(crate) selects: Option<String>,

    pub(crate) at_most_one_of: Option<Vec<String>>,
    pub(crate) exactly_one_of: Option<Vec<String>>,
    pub(crate) at_least_one_of: Option<Vec<String>>,
    pub(crate) all_or_none: Option<Vec<String>>,
    pub(crate) disjoint: Option<Vec<String>>,
    pub(crate) distinct: Option<Vec<String>>,
    /// The fields that tell items apart, each with the value that it has when it is left out.
    pub(crate) by: Option<Json>,
    pub(crate) lacks: Option<Vec<String>>,

    pub(crate) immutable: Option<bool>,
    #[schemars(with = "Option<String>")]
    pub(crate) compare: Option<Comparison>,
    #[schemars(with = "Option<String>")]
    pub(crate) list_type: Option<ListType>,
    pub(crate) computed: Option<bool>,
    pub(crate) default: Option<Json>,
    pub(crate) may_grow: Option<bool>,
    /// By the name of a field at any depth.
    pub(crate) defaults: Option<Json>,
    pub(crate) except: Option<Vec<String>>,
    pub(crate) change_needs: Option<Json>,
    pub(crate) cel: Option<String>,
    pub(crate) linked: Option<LinkSpec>,
}

/// A check against the resource that a reference leads to.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct LinkSpec {
    /// A field that a `Ref` or a `Selector` sets, or a list of such.
    pub(crate) by: Json,
    /// A field of the target, or a list of such.
    pub(crate) within: Option<Json>,
    pub(crate) added_by: Option<AddedSpec>,
    pub(crate) disjoint: Option<bool>,
    pub(crate) same_as: Option<String>,
}

/// A kind of the same group that gives more ranges to the resource that it refers to.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AddedSpec {
    pub(crate) kind: String,
    pub(crate) path: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RangeSpec {
    pub(crate) min: Option<f64>,
    pub(crate) max: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuantitySpec {
    pub(crate) min: Option<f64>,
    pub(crate) above: Option<f64>,
    pub(crate) whole: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TestSpec {
    pub(crate) pass: Option<Json>,
    pub(crate) fail: Option<Json>,
    pub(crate) old: Option<Json>,
    pub(crate) linked: Option<Json>,
}
