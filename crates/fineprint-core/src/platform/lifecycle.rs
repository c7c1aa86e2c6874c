//! What Crossplane may do to an external resource, and whether that exists yet.

use fineprint_doc::{Node, Value};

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
