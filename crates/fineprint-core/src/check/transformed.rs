//! The findings that Kustomize's own transformers settle, as they add labels, selectors and namespaces.

use fineprint_doc::{Finding, RuleId, Step};

use crate::link::Deployment;
use crate::resource::Resource;

pub(super) fn is_filled_in(finding: &Finding, resource: &Resource<'_>, deployment: &Deployment) -> bool {
    let group = &resource.kind_name.group;
    // Where else these stand, the transformers do not know.
    let (Some(Step::Key(key)), true) = (finding.path.0.last(), !group.contains('.') || group.ends_with(".k8s.io"))
    else {
        return false;
    };
    match key.as_str() {
        _ if finding.rule == RuleId::SelectorMismatch => deployment.is_transformed || deployment.labels.contains(key),
        // A kustomization's namespace becomes the name of each Namespace in it.
        "name" => {
            resource.kind == "Namespace"
                && deployment.is_moved
                && finding.path.below(resource.trail.path().0.len()).0.len() == 2
        }
        "namespace" => finding.basis.absence && deployment.is_moved,
        "selector" | "matchLabels" | "labels" | "metadata" => {
            finding.basis.absence && (deployment.is_transformed || !deployment.labels.is_empty())
        }
        _ => false,
    }
}
