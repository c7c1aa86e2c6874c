//! The values that a field may take.

use std::collections::BTreeSet;

use fineprint_doc::Literal;
use fineprint_schema::Type;

use super::KindInfo;
use crate::explain::block;
use crate::grade::Severity;
use crate::pack::{Check, Condition, Segment, ValueCheck};

/// One list of values that a schema or a rule gives.
struct Listed<'a> {
    values: &'a [Literal],
    ignore_case: bool,
    /// Any other value is an error.
    binding: bool,
    when: &'a [Condition],
}

/// The values of the field at `keys`, each with the condition under which it is allowed, if there is one.
pub(super) fn allowed(kind_info: &KindInfo, keys: &[&str]) -> Vec<(Literal, Option<String>)> {
    let schema = kind_info.field(keys).map(block);
    let own = schema.and_then(|it| it.limits.as_deref()).map(|limits| &limits.allowed[..]).filter(|it| !it.is_empty());
    let mut lists = Vec::from_iter(own.map(|values| Listed { values, ignore_case: false, binding: true, when: &[] }));
    let about = |keys, of_map_values| {
        let rules = kind_info.rules_about(keys).into_iter();
        rules.filter(move |rule| (rule.path.segments.last() == Some(&Segment::Values)) == of_map_values)
    };
    for rule in about(keys, false).chain(about(&keys[..keys.len().saturating_sub(1)], true)) {
        if let Check::Value { test: ValueCheck::Allowed { values, ignore_case }, keys: false } = &rule.check {
            let binding = rule.severity() == Some(Severity::Error) && rule.when.is_empty();
            lists.push(Listed { values, ignore_case: *ignore_case, binding, when: &rule.when });
        }
    }
    if lists.is_empty() && schema.is_some_and(|it| it.kind == Type::Boolean) {
        return vec![(Literal::Bool(true), None), (Literal::Bool(false), None)];
    }
    lists.sort_by_key(|list| !list.when.is_empty());
    let spelt = |list: &Listed<'_>, text: String| if list.ignore_case { text.to_lowercase() } else { text };
    let set = |list: &Listed<'_>| list.values.iter().map(|it| spelt(list, plain(it))).collect::<BTreeSet<_>>();
    let binding: Vec<_> = lists.iter().filter(|list| list.binding).map(|list| (list, set(list))).collect();
    let (mut seen, mut values) = (BTreeSet::new(), Vec::new());
    for (list, value) in lists.iter().flat_map(|list| list.values.iter().map(move |value| (list, value))) {
        if binding.iter().all(|(other, set)| set.contains(&spelt(other, plain(value)))) && seen.insert(plain(value)) {
            let when = (!list.when.is_empty()).then(|| format!("when {}", Condition::phrase(list.when, "and")));
            values.push((value.clone(), when));
        }
    }
    values
}

/// A value as a menu shows it.
pub(super) fn plain(value: &Literal) -> String {
    value.as_str().map_or_else(|| value.to_json().to_string(), str::to_owned)
}
