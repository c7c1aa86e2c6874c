//! What a pack is for, as it is written and as it is matched.

use fineprint_schema::KindName;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::FieldPath;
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

/// Kinds that a pack is for without naming each. In its names `*` stands for any text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KindPattern {
    pub group: String,
    kind: String,
    /// Empty for all.
    pub(super) versions: Vec<String>,
    /// A parameter that the kind must have.
    pub has_field: Option<FieldPath>,
    /// Each is written `Kind.group`.
    except: Vec<String>,
}

impl KindPattern {
    /// By its name alone. A Pulumi type has no group, and matches none.
    pub fn matches(&self, name: &KindName) -> bool {
        let is_excepted = |it: &String| {
            let (kind, group) = it.split_once('.').unwrap_or((it, "*"));
            matches_glob(kind, &name.kind) && matches_glob(group, &name.group)
        };
        matches_glob(&self.group, &name.group)
            && matches_glob(&self.kind, &name.kind)
            && !name.is_token()
            && !self.except.iter().any(is_excepted)
    }
}

impl std::fmt::Display for KindPattern {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.kind, self.group)?;
        self.has_field.iter().try_for_each(|field| write!(f, " with {field}"))
    }
}

/// Refuses what would only be a pattern elsewhere, and so would match nothing here.
pub fn check_glob(pattern: &str) -> Result<(), String> {
    match pattern.chars().find(|it| "?[]{}()|^$+\\".contains(*it)) {
        Some(mark) => Err(format!("`{mark}` means nothing in a pattern: only `*` does, and stands for any text")),
        None => Ok(()),
    }
}

/// `*` stands for any text, and nothing else is special.
pub fn matches_glob(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = text.strip_prefix(start).and_then(|it| it.strip_suffix(end));
    inner.and_then(|it| middle.split('*').try_fold(it, |it, part| Some(it.split_once(part)?.1))).is_some()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TargetSpec {
    /// In it and in `kind`, `*` stands for any text.
    pub(crate) group: Option<String>,
    pub(crate) kind: Option<String>,
    /// Only the kinds that have this parameter.
    pub(crate) has_field: Option<String>,
    /// Kinds that a pattern leaves out, each as `Kind` or `Kind.group`.
    pub(crate) except: Option<Vec<String>>,
    /// By default all.
    pub(crate) versions: Option<Vec<String>>,
    /// A Pulumi type token, in place of a group and a kind.
    pub(crate) pulumi: Option<String>,
    /// Every Crossplane managed resource, in place of a group and a kind.
    pub(crate) managed: Option<bool>,
    /// A type of Kubernetes' own, such as `core.v1.Container`, or one for `is` and `holds`, such as `team.Name`.
    #[serde(rename = "type")]
    pub(crate) type_name: Option<String>,
}

/// One entry under `targets`.
pub(super) enum Aim {
    Kind(Target),
    Pattern(KindPattern),
    Managed,
    Type(String),
}

pub(super) fn compile(written: &TargetSpec) -> Result<Aim, Fault> {
    let is_narrowed = written.has_field.is_some() || written.except.is_some();
    if is_narrowed && (written.group.is_none() || written.kind.is_none()) {
        return Err(Fault::at("kind", "`hasField` and `except` need a `group` and a `kind`, which may be `*`"));
    }
    let names = [("group", &written.group), ("kind", &written.kind)];
    let names = names.into_iter().flat_map(|(key, name)| name.iter().map(move |name| (key, name)));
    for (key, name) in names.chain(written.except.iter().flatten().map(|name| ("except", name))) {
        check_glob(name).map_err(|cause| Fault::at(key, cause))?;
    }
    let is_bare = (&written.group, &written.kind, &written.pulumi, &written.versions) == (&None, &None, &None, &None);
    match &written.type_name {
        Some(name) if is_bare && written.managed.is_none() && matches!(name.split('.').count(), 2 | 3) => {
            return Ok(Aim::Type(name.clone()));
        }
        Some(_) => {
            return Err(Fault::at(
                "type",
                "a type is a target by itself, and is written like `core.v1.Container` or `team.Name`",
            ));
        }
        None if is_bare && written.managed == Some(true) => return Ok(Aim::Managed),
        None => {}
    }
    let name = match (&written.group, &written.kind, &written.pulumi) {
        _ if written.managed.is_some() => return Err(Fault::at("managed", "`managed: true` is a target by itself")),
        (Some(group), _, None) if group.contains(['/', ':']) => {
            return Err(Fault::at("group", "a group is the part of `apiVersion` before the `/`"));
        }
        (Some(group), Some(kind), None) if is_narrowed || group.contains('*') || kind.contains('*') => {
            let has_field = written.has_field.as_deref().map(FieldPath::parse).transpose();
            return Ok(Aim::Pattern(KindPattern {
                group: group.clone(),
                kind: kind.clone(),
                versions: versions(written),
                has_field: has_field.map_err(|cause| Fault::at("hasField", cause))?,
                except: written.except.clone().unwrap_or_default(),
            }));
        }
        (Some(group), Some(kind), None) => KindName::new(group, kind),
        (None, None, Some(token)) => KindName::of_token(token)
            .ok_or_else(|| Fault::at("pulumi", "a Pulumi type is written `package:module:Name`"))?,
        _ => return Err(Fault::at("kind", "a target is `{group, kind}`, `{pulumi}`, `{type}` or `{managed: true}`")),
    };
    Ok(Aim::Kind(Target { name, versions: versions(written), token: written.pulumi.clone() }))
}

/// Empty for all.
fn versions(written: &TargetSpec) -> Vec<String> {
    written.versions.clone().filter(|all| all.iter().all(|it| it != "*")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::matches_glob;

    #[test]
    fn a_star_stands_for_any_text() {
        for (pattern, text) in [("*", ""), ("a*", "a"), ("*.b.*c", "a.b.c"), ("*.b.*c", "a.b.m.c"), ("a*a*a", "aaa")] {
            assert!(matches_glob(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("a", "ab"), ("a*a", "a"), ("*.b.*c", "b.c"), ("a*b*c", "acbc."), ("a?", "ab")] {
            assert!(!matches_glob(pattern, text), "{pattern} {text}");
        }
    }
}
