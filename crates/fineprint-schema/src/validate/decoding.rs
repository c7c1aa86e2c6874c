//! What Go refuses as it decodes one of Kubernetes' own kinds, beyond a wrong type.

use fineprint_doc::{Finding, Node, RuleId, Trail};

use crate::{Bound, Limits, faults, formats};

pub(super) fn fault(node: &Node<'_>, trail: &Trail<'_>, limits: &Limits) -> Option<Finding> {
    let bound = |value: i32| Some(Bound { value: value.into(), exclusive: false });
    match limits.format.as_deref()? {
        "int32" => faults::range(node, trail, bound(i32::MIN), bound(i32::MAX)),
        formats::QUANTITY if !node.is_null() && formats::amount(node).is_none() => Some(no_quantity(node, trail)),
        _ => None,
    }
}

fn no_quantity(node: &Node<'_>, trail: &Trail<'_>) -> Finding {
    let message = format!("{} takes a quantity, not {}", trail.shown(), node.shown());
    let finding = Finding::on(RuleId::Pattern, trail, node, message)
        .help("write a number and a suffix with no space, such as `500m`, `128Mi` or `2G`");
    match node.as_str().filter(|_| !node.secret).and_then(meant_size) {
        Some(meant) => finding.meaning(&meant),
        None => finding,
    }
}

/// For `1GB`, `512 MiB` and `2gi`.
fn meant_size(text: &str) -> Option<String> {
    let (number, unit) = formats::split_run(text, |it| it.is_ascii_digit() || it == '.');
    let unit = unit.trim().to_uppercase();
    let (prefix, rest) = unit.split_at_checked(1)?;
    (!number.is_empty() && "KMGTPE".contains(prefix) && matches!(rest, "I" | "B" | "IB"))
        .then(|| format!("{number}{prefix}i"))
}
