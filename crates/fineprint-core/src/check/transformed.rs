//! The findings that Kustomize's own transformers settle, as they add labels, selectors and namespaces.

use fineprint_doc::{Doubt, Finding, RuleId, Step};

use crate::link::Deployment;
use crate::resource::Resource;

pub(super) fn settle(findings: &mut Vec<Finding>, resource: &Resource<'_>, deployment: &Deployment) {
    findings.retain(|finding| !is_filled_in(finding, resource, deployment));
    // Flux and Argo CD can give any kustomization a namespace.
    let moved = Deployment { is_moved: !deployment.roots.is_empty(), ..Deployment::default() };
    let open = findings.iter_mut().filter(|it| it.basis.absence && is_filled_in(it, resource, &moved));
    open.for_each(|finding| finding.add_doubt(Doubt::FilledLater));
}

fn is_filled_in(finding: &Finding, resource: &Resource<'_>, deployment: &Deployment) -> bool {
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
