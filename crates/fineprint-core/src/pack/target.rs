//! What a pack is for, as it is written and as it is matched.

use fineprint_schema::KindName;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::compile::Fault;

/// A kind that a pack is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    pub name: KindName,
    /// Empty for all.
    pub versions: Vec<String>,
    /// A Pulumi type as the pack spells it.
    pub token: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TargetSpec {
    pub(crate) group: Option<String>,
    pub(crate) kind: Option<String>,
    /// By default all.
    pub(crate) versions: Option<Vec<String>>,
    /// A Pulumi type token, in place of a group and a kind.
    pub(crate) pulumi: Option<String>,
    /// Every Crossplane managed resource, in place of a group and a kind.
    pub(crate) managed: Option<bool>,
    /// A type of Kubernetes' own, such as `core.v1.Container`, wherever it stands.
    #[serde(rename = "type")]
    pub(crate) type_name: Option<String>,
}

/// One entry under `targets`.
pub(super) enum Aim {
    Kind(Target),
    Managed,
    Type(String),
}

pub(super) fn compile(written: &TargetSpec) -> Result<Aim, Fault> {
    let is_bare = (&written.group, &written.kind, &written.pulumi, &written.versions) == (&None, &None, &None, &None);
    match &written.type_name {
        Some(name) if is_bare && written.managed.is_none() && name.split('.').count() == 3 => {
            return Ok(Aim::Type(name.clone()));
        }
        Some(_) => {
            return Err(Fault::at("type", "a type is a target by itself, and is written like `core.v1.Container`"));
        }
        None if is_bare && written.managed == Some(true) => return Ok(Aim::Managed),
        None => {}
    }
    let name = match (&written.group, &written.kind, &written.pulumi) {
        _ if written.managed.is_some() => return Err(Fault::at("managed", "`managed: true` is a target by itself")),
        (Some(group), _, None) if group.contains(['/', ':', '*']) => {
            return Err(Fault::at("group", "a group is the part of `apiVersion` before the `/`, in full"));
        }
        (Some(group), Some(kind), None) => KindName::new(group, kind),
        (None, None, Some(token)) => KindName::of_token(token)
            .ok_or_else(|| Fault::at("pulumi", "a Pulumi type is written `package:module:Name`"))?,
        _ => return Err(Fault::at("kind", "a target is `{group, kind}`, `{pulumi}`, `{type}` or `{managed: true}`")),
    };
    Ok(Aim::Kind(Target {
        name,
        versions: written.versions.clone().unwrap_or_default(),
        token: written.pulumi.clone(),
    }))
}
