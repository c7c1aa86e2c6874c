//! What a pack's namespace selector and exceptions make of its findings.

use fineprint_doc::{Doubt, Finding, Impact, Tag};

use crate::catalog::Catalog;
use crate::pack::{Holder, Terms};
use crate::resource::{Resource, Stage};

pub(super) fn apply(terms: &Terms, findings: &mut Vec<Finding>, holder: Holder<'_>, catalog: &dyn Catalog) {
    let is_selected = selects(terms, holder, catalog);
    findings.retain(|_| is_selected != Some(false));
    for finding in findings {
        if let Some(exception) = terms.exception(holder, Some(&finding.rule)) {
            (finding.impact, finding.tag, finding.fix) = (Impact::Unchecked, Some(Tag::Excepted), None);
            finding.help = Some(format!("its pack makes an exception: {}", exception.reason));
        } else if is_selected.is_none() || terms.may_except(holder, &finding.rule) {
            finding.add_doubt(Doubt::MaybeExempt);
        }
    }
}

/// `None` if that is not known.
pub(crate) fn selects(terms: &Terms, holder: Holder<'_>, catalog: &dyn Catalog) -> Option<bool> {
    let Some(selector) = terms.namespaces.as_ref().filter(|_| holder.namespace != Some("")) else { return Some(true) };
    selector.selects(holder.namespace, holder.namespace.and_then(|name| catalog.namespace_labels(name)))
}

/// A file may leave the namespace to whoever applies it.
pub(crate) fn holder<'a>(resource: &Resource<'a>, is_namespaced: bool) -> Holder<'a> {
    let has_none = resource.stage != Stage::Written || !is_namespaced;
    let name = resource.node.at(&["metadata", "name"]).and_then(|name| name.as_str());
    Holder { kind: resource.kind, name, namespace: resource.namespace.or(has_none.then_some("")) }
}
