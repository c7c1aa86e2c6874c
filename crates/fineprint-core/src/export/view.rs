//! The engine's view of a resource, as a policy's variables. Each list holds the new object, then the old if any.

use super::cel::{self, Cel};

/// Blocks within blocks that `initProvider` is merged into. A request that needs more is let by.
const MERGE_DEPTH: usize = 6;

/// The new object or the old one.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) root: &'static str,
    /// With `initProvider` merged in.
    pub(super) parameters: &'static str,
    /// `forProvider` alone.
    pub(super) written: &'static str,
    /// What `written` is compared with.
    pub(super) before: &'static str,
    /// Nothing is required of it.
    pub(super) open: &'static str,
}

pub(super) const NEW: Side = Side {
    root: "object",
    parameters: "variables.parameters[0]",
    written: "variables.written[0]",
    before: OLD.written,
    open: "variables.open[0]",
};

pub(super) const OLD: Side = Side {
    root: "oldObject",
    parameters: "variables.parameters[1]",
    written: "variables.written[1]",
    before: "variables.observed",
    open: "variables.open[1]",
};

/// The external resource has not been created yet.
pub(super) const IS_NEW: &str = "!(true in variables.created)";
/// The request changes a resource that exists, and the provider will act on it.
pub(super) const REACHES_PROVIDER: &str = "variables.reachesProvider";

/// Either `spec` has a null somewhere, or text that looks like one.
pub(super) const HOLDS_NULL: &str = "variables.holdsNull";

/// Each name with its expression, which may use those before it.
pub(super) fn variables() -> Vec<(&'static str, Cel)> {
    let fixed = [
        ("unset", "[dyn(null), dyn(''), dyn([])]"),
        ("gaps", "variables.unset + [dyn(false), dyn(0)]"),
        ("twins", "['Ref', 'Refs', 'Selector', 'SecretRef']"),
        ("pluralTwins", "variables.twins + variables.twins.map(twin, 's' + twin)"),
        ("objects", "oldObject == null ? [object] : [object, oldObject]"),
        ("specs", "variables.objects.map(it, it.?spec.orValue(dyn({})))"),
        (
            "written",
            "variables.specs.map(spec, \
             has(spec.forProvider) ? spec.forProvider : has(spec.initProvider) ? dyn({}) : spec)",
        ),
        ("observed", "variables.objects[size(variables.objects) - 1].?status.?atProvider.orValue(dyn({}))"),
        ("holdsNull", r"'%s'.format([variables.specs]).matches(r'[\[: ]null[,}\]]')"),
        ("policies", "variables.specs.map(spec, spec.?managementPolicies.orValue(dyn(['*'])))"),
        ("open", "variables.policies.map(policies, !policies.exists(it, it in ['*', 'Create', 'Update']))"),
        (
            "created",
            "variables.objects.map(it, !(it.?status.?atProvider.?id.orValue(dyn(null)) in variables.unset) || \
             it.?status.?conditions.orValue(dyn([])).exists(condition, \
             condition.?type.orValue(dyn(null)) == 'Ready' && condition.?status.orValue(dyn(null)) == 'True'))",
        ),
        (
            "reachesProvider",
            "oldObject != null && variables.created[1] && variables.policies[0].exists(it, it in ['*', 'Update'])",
        ),
    ];
    let parameters = format!(
        "variables.written.transformList(side, own0, [variables.specs[side].?initProvider.orValue(dyn({{}}))]\
         .map(init0, size(init0) == 0 ? own0 : {})[0])",
        merged(0)
    );
    fixed.into_iter().map(|(name, value)| (name, value.to_owned())).chain([("parameters", parameters)]).collect()
}

/// The maps `own<depth>` and `init<depth>` merged as upjet merges them. CEL has no recursion, so it is unrolled.
fn merged(depth: usize) -> Cel {
    // An error, which the policy's `failurePolicy` turns into consent.
    let too_deep = "dyn({}).tooDeep";
    if depth == MERGE_DEPTH {
        return too_deep.to_owned();
    }
    let (own, init) = (format!("own{depth}"), format!("init{depth}"));
    let (ours, theirs) = (format!("own{}", depth + 1), format!("init{}", depth + 1));
    let item = format!(
        "{theirs} == null ? {ours} : {ours} in variables.gaps ? {theirs} : type({ours}) != type({theirs}) ? {ours} : \
         type({ours}) == list ? {too_deep} : type({ours}) == map ? {} : {ours}",
        merged(depth + 1)
    );
    let items = format!(
        "{}.transformList(index, {ours}, [{}[?index].orValue(dyn(null))].map({theirs}, {item})[0])",
        cel::items(&format!("{own}[key]")),
        cel::items(&format!("{init}[key]")),
    );
    format!(
        "dyn(({own}.map(key, key) + {init}.filter(key, !(key in {own}))).transformMapEntry(place, key, {{key: \
         !(key in {own}) ? {init}[key] : !(key in {init}) || {init}[key] == null ? {own}[key] : \
         {own}[key] in variables.gaps ? {init}[key] : type({own}[key]) != type({init}[key]) ? {own}[key] : \
         [{items}].map(all, type({own}[key]) == list ? dyn(all) : all[0])[0]}}))"
    )
}

pub(super) fn is_unset(value: &str) -> Cel {
    format!("{value} in variables.unset")
}

pub(super) fn is_set(value: &str) -> Cel {
    cel::not(&is_unset(value))
}

/// Empty text leaves a field unset, but in a list or a map it is a value.
pub(super) fn is_set_element(value: &str) -> Cel {
    cel::any([cel::is(value, "string"), is_set(value)])
}

/// Whether a `Ref`, `Selector` or `SecretRef` twin sets the field.
pub(super) fn has_twin(block: &str, key: &str) -> Cel {
    let (twins, stem) = key.strip_suffix('s').map_or(("twins", key), |stem| ("pluralTwins", stem));
    let twin = format!("{block}[?{} + twin].orValue(dyn(null))", cel::text(stem));
    cel::exists(&format!("variables.{twins}"), "twin", &is_set(&twin))
}
