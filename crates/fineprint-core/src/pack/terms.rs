//! How a pack is rolled out: its mode, its namespaces, its exceptions and the defaults that it adds.

use std::collections::BTreeMap;

use fineprint_doc::{Literal, RuleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::compile::Fault;
use super::spec::PackSpec;
use super::target::{check_glob, matches_glob};
use super::{FieldPath, Segment};
use crate::grade::Mode;

/// The API server gives it to every namespace.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

pub type Labels = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Option<Mode>,
    pub(crate) namespaces: Option<NamespaceSelector>,
    pub(crate) exceptions: Vec<Exception>,
    pub(crate) defaults: Vec<(FieldPath, Literal)>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct NamespaceSelector {
    #[serde(default)]
    #[schemars(with = "Json")]
    match_labels: Labels,
    #[serde(default)]
    match_expressions: Vec<Requirement>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Requirement {
    key: String,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    #[schemars(with = "String")]
    operator: Operator,
    #[serde(default)]
    values: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

/// Objects that some rules do not hold for. Each list that is given must fit, and `*` stands for any text.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exception {
    #[serde(default)]
    names: Vec<String>,
    #[serde(default)]
    namespaces: Vec<String>,
    #[serde(default)]
    kinds: Vec<String>,
    /// The ids of the rules. By default it is for all, and for the pack's defaults.
    #[serde(default)]
    rules: Vec<String>,
    /// Why. Findings and reports repeat it.
    pub(crate) reason: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DefaultSpec {
    path: String,
    value: Json,
}

/// What an exception goes by. `None` is not known, and an object that has no namespace has an empty one.
#[derive(Clone, Copy)]
pub(crate) struct Holder<'h> {
    pub kind: &'h str,
    pub name: Option<&'h str>,
    pub namespace: Option<&'h str>,
}

impl Terms {
    pub(super) fn compile(spec: &PackSpec, ids: &[&RuleId]) -> Result<Self, Fault> {
        let exceptions = spec.exceptions.clone().unwrap_or_default();
        for (index, exception) in exceptions.iter().enumerate() {
            exception.check(ids).map_err(|fault| fault.inside("exceptions", index))?;
        }
        let requirements = spec.namespace_selector.iter().flat_map(|it| &it.match_expressions);
        if requirements
            .into_iter()
            .any(|it| it.values.is_empty() == matches!(it.operator, Operator::In | Operator::NotIn))
        {
            let cause = "`In` and `NotIn` need `values`, and the other operators take none";
            return Err(Fault::at("namespaceSelector", cause).in_spec());
        }
        let default =
            |(index, written): (usize, &DefaultSpec)| written.compile().map_err(|it| it.inside("defaults", index));
        let defaults = spec.defaults.iter().flatten().enumerate().map(default).collect::<Result<_, _>>()?;
        Ok(Self { mode: spec.mode, namespaces: spec.namespace_selector.clone(), exceptions, defaults })
    }

    /// Whether it holds for some objects of its kinds and not for others.
    pub fn is_selective(&self) -> bool {
        self.namespaces.is_some() || !self.exceptions.is_empty()
    }

    pub fn reads_namespaces(&self) -> bool {
        self.namespaces.is_some()
    }

    /// With no `rule`, an exception for the whole pack.
    pub(crate) fn exception(&self, holder: Holder<'_>, rule: Option<&RuleId>) -> Option<&Exception> {
        self.exceptions.iter().find(|it| it.fits(holder, rule) == Some(true))
    }

    /// Whether an exception might fit, were the name or the namespace known.
    pub(crate) fn may_except(&self, holder: Holder<'_>, rule: &RuleId) -> bool {
        self.exceptions.iter().any(|it| it.fits(holder, Some(rule)).is_none())
    }
}

impl NamespaceSelector {
    /// `None` where it takes a label that is not known.
    pub(crate) fn selects(&self, name: Option<&str>, labels: Option<&Labels>) -> Option<bool> {
        let value = |key: &str| match key {
            NAME_LABEL => name.map(Some),
            _ => labels.map(|labels| labels.get(key).map(String::as_str)),
        };
        let exact = self.match_labels.iter().map(|(key, wanted)| Some(value(key)? == Some(wanted)));
        let others = self.match_expressions.iter().map(|Requirement { key, operator, values }| {
            let is_listed = |it: &str| values.is_empty() || values.iter().any(|value| value == it);
            Some(value(key)?.is_some_and(is_listed) == matches!(operator, Operator::In | Operator::Exists))
        });
        all_hold(exact.chain(others))
    }
}

/// `None` stands for what is not known.
fn all_hold(each: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let each: Vec<_> = each.into_iter().collect();
    if each.contains(&Some(false)) { Some(false) } else { each.iter().all(Option::is_some).then_some(true) }
}

impl Exception {
    fn fits(&self, holder: Holder<'_>, rule: Option<&RuleId>) -> Option<bool> {
        let fits = |(patterns, text): (&Vec<String>, Option<&str>)| match patterns.is_empty() {
            true => Some(true),
            false => text.map(|text| !text.is_empty() && patterns.iter().any(|it| matches_glob(it, text))),
        };
        let (kind, rule) = (Some(holder.kind), Some(rule.map_or("", RuleId::as_str)));
        all_hold(
            [
                (&self.names, holder.name),
                (&self.namespaces, holder.namespace),
                (&self.kinds, kind),
                (&self.rules, rule),
            ]
            .map(fits),
        )
    }

    fn check(&self, ids: &[&RuleId]) -> Result<(), Fault> {
        if self.reason.trim().is_empty() {
            return Err(Fault::at("reason", "say why the exception is made"));
        }
        let lists = [("names", &self.names), ("namespaces", &self.namespaces), ("kinds", &self.kinds)];
        if lists.iter().all(|(_, patterns)| patterns.is_empty()) {
            return Err(Fault::at("names", "an exception needs `names`, `namespaces` or `kinds`"));
        }
        for (key, patterns) in lists {
            patterns.iter().try_for_each(|it| check_glob(it)).map_err(|cause| Fault::at(key, cause))?;
        }
        // The findings of a type have the ids of that type's rules.
        let is_open = ids.is_empty();
        match self.rules.iter().find(|rule| !is_open && !ids.iter().any(|id| matches_glob(rule, id.as_str()))) {
            Some(rule) => Err(Fault::at("rules", format!("no rule of the pack has the id `{rule}`"))),
            None => Ok(()),
        }
    }
}

impl DefaultSpec {
    fn compile(&self) -> Result<(FieldPath, Literal), Fault> {
        let path = FieldPath::parse(&self.path).map_err(|cause| Fault::at("path", cause))?;
        if path.segments.is_empty() || path.segments.iter().any(|it| !matches!(it, Segment::Key(_))) {
            return Err(Fault::at("path", "a default is for one field, so its path has no `[]` or `*`"));
        }
        if self.value.is_null() {
            return Err(Fault::at("value", "give the value to add"));
        }
        Ok((path, Literal::from(&self.value)))
    }
}
