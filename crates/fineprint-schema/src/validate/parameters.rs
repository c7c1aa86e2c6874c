//! The parameters that upjet demands. A CRD says so in CEL, and a field table lists them.

use fineprint_doc::{Doubt, Node, Trail};

use super::Run;
use crate::faults;

impl Run<'_> {
    pub(super) fn check_parameters(&mut self, object: &Node<'_>, trail: &Trail<'_>, old: Option<&Node<'_>>) {
        let Some(notes) = self.schema_version.parameters().and_then(|it| it.notes.as_ref()) else { return };
        let Some(spec) = object.entry("spec").filter(|spec| may_write(&spec.value)) else { return };
        let Some(own) = spec.value.entry("forProvider").filter(|it| it.value.is_map()) else { return };
        let blocks = [Some(&own.value), spec.value.get("initProvider")];
        let is_set = |name: &str| blocks.iter().flatten().any(|block| block.is_unknown() || block.get(name).is_some());
        for name in notes.parameters.iter().filter(|name| !is_set(name)) {
            let finding = faults::required(&trail.entry(spec).entry(own), name);
            let is_unchanged = old.and_then(|old| old.get("spec")).is_some_and(|old| old.same(&spec.value));
            self.findings.push(if is_unchanged { finding.doubt(Doubt::Inherited) } else { finding });
        }
    }
}

/// Whether its policies surely let it be created or updated.
fn may_write(spec: &Node<'_>) -> bool {
    let writes = |policy: &Node<'_>| matches!(policy.as_str(), Some("*" | "Create" | "Update"));
    spec.get("managementPolicies").is_none_or(|policies| policies.items().iter().any(writes))
        && spec.get("managementPolicy").is_none_or(|policy| policy.as_str().is_some_and(|it| it != "ObserveOnly"))
}
