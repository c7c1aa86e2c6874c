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
}

/// `None` stands for every managed resource.
pub(super) fn compile(written: &TargetSpec) -> Result<Option<Target>, Fault> {
    let name = match (&written.group, &written.kind, &written.pulumi) {
        (None, None, None) if written.managed == Some(true) && written.versions.is_none() => return Ok(None),
        _ if written.managed.is_some() => return Err(Fault::at("managed", "`managed: true` is a target by itself")),
        (Some(group), _, None) if group.contains(['/', ':', '*']) => {
            return Err(Fault::at("group", "a group is the part of `apiVersion` before the `/`, in full"));
        }
        (Some(group), Some(kind), None) => KindName::new(group, kind),
        (None, None, Some(token)) => KindName::of_token(token)
            .ok_or_else(|| Fault::at("pulumi", "a Pulumi type is written `package:module:Name`"))?,
        _ => return Err(Fault::at("kind", "a target is `{group, kind}`, `{pulumi}` or `{managed: true}`")),
    };
    Ok(Some(Target { name, versions: written.versions.clone().unwrap_or_default(), token: written.pulumi.clone() }))
}
