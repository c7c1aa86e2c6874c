//! What Crossplane may do to an external resource, and whether that exists yet.

use fineprint_doc::{Node, Value};

pub(crate) const EXTERNAL_NAME: &str = "crossplane.io/external-name";
pub(crate) const CREATE_SUCCEEDED: &str = "crossplane.io/external-create-succeeded";

/// Whether the policies surely allow an action. They allow all when they are left out.
pub(crate) fn allows(policies: Option<&Node<'_>>, action: &str) -> bool {
    match policies.map(|policies| policies.value) {
        None | Some(Value::Null) => true,
        Some(Value::List(items)) => {
            items.iter().filter_map(Node::as_str).any(|policy| policy == "*" || policy == action)
        }
        Some(_) => false,
    }
}

/// Whether an object's status shows that its external resource exists. Its annotations are set too early to tell.
pub(crate) fn is_created(object: &Node<'_>) -> bool {
    let id = object.at(&["status", "atProvider", "id"]).and_then(Node::as_str);
    let conditions = object.at(&["status", "conditions"]).map_or(&[][..], Node::items);
    id.is_some_and(|id| !id.is_empty())
        || conditions.iter().any(|it| (it.text("type"), it.text("status")) == (Some("Ready"), Some("True")))
}

/// Whether a provider has written its status, which then tells whether it was created.
pub(crate) fn is_reconciled(object: &Node<'_>) -> bool {
    object.get("status").is_some_and(|status| !status.list("conditions").is_empty())
}

/// Whether it is text such as `${jsonencode(...)}`, in which upjet calls the function before the provider sees it.
pub(crate) fn is_evaluated(node: &Node<'_>) -> bool {
    let is_call = |rest: &str| {
        let after_name = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        after_name.len() < rest.len() && after_name.trim_start().starts_with('(')
    };
    node.as_str().is_some_and(|text| text.contains('$') && text.split("${").skip(1).any(is_call))
}

/// Whether Helm, Argo CD, Flux or kapp is told to delete the object and create it again, in place of an update.
pub(crate) fn is_made_anew(object: &Node<'_>) -> bool {
    let marks = ["annotations", "labels"].into_iter().filter_map(|key| object.at(&["metadata", key]));
    marks.flat_map(Node::entries).any(|entry| {
        let value = entry.value.as_str().unwrap_or_default();
        match entry.key {
            "helm.sh/hook" | "argocd.argoproj.io/hook" => true,
            "argocd.argoproj.io/sync-options" => value.contains("Force=true"),
            "kustomize.toolkit.fluxcd.io/force" => value.eq_ignore_ascii_case("enabled"),
            "kapp.k14s.io/update-strategy" => value.contains("replace"),
            _ => false,
        }
    })
}
