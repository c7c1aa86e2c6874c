//! An annotation that is meant to be Crossplane's, and is spelt another way.

use fineprint_doc::{Edit, Finding, Impact, RuleId, suggest, words};

use crate::platform::EXTERNAL_NAME;
use crate::resource::Resource;

pub(super) fn misspelt(resource: &Resource<'_>) -> Option<Finding> {
    let metadata = resource.node.entry("metadata")?;
    let annotations = metadata.value.entry("annotations").filter(|it| it.value.get(EXTERNAL_NAME).is_none())?;
    let is_slip = |key: &str| key.contains("ext") && suggest(key, [EXTERNAL_NAME]).is_some_and(|meant| meant.sure);
    let entry =
        annotations.value.entries().iter().find(|it| it.key == "upbound.io/external-name" || is_slip(it.key))?;
    let message = format!("Crossplane reads no annotation {}", words::code(entry.key));
    let finding = Finding::at(
        RuleId::MisspeltAnnotation,
        &resource.trail.entry(metadata).entry(annotations).entry(entry),
        message,
    );
    let finding = finding.label(words::did_you_mean(EXTERNAL_NAME)).impact(Impact::Advisory);
    // A patch's path may be what makes the key.
    Some(if entry.value.is_unknown() {
        finding
    } else {
        finding.guessed_fix(Edit::RenameKey(EXTERNAL_NAME.to_owned()))
    })
}
