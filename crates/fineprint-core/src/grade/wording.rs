//! A finding's doubts and remarks, in the words of its message and its help.

use std::borrow::Cow;

use fineprint_doc::{Details, Doubt, Drift, Finding, Impact, Tag, words};

enum Words {
    AfterMessage(&'static str),
    AfterHelp(Cow<'static, str>),
    /// The check's own words say it.
    None,
}

/// One doubt is reason enough, so only the first is put into words.
pub(super) fn complete(finding: &mut Finding, is_waived: bool) {
    let Details { impact, doubts, message, remarks, help, tag, .. } = &mut **finding;
    match doubts.first().filter(|_| *impact == Impact::Failure) {
        Some(Doubt::NewerRelease(Drift::UnlistedField)) if help.is_none() => {
            *help =
                Some("a newer release may have it; pin yours, or give its schema with `--crds` to be sure".to_owned());
            *tag = Some(Tag::NeedsSchema);
        }
        doubt => match doubt.map_or(Words::None, words_of) {
            Words::AfterMessage(more) => message.push_str(more),
            Words::AfterHelp(more) => words::add_clause(help, &more),
            Words::None => {}
        },
    }
    message.extend(remarks.drain(..));
    if is_waived {
        message.insert_str(0, "would be denied: ");
    }
}

fn words_of(doubt: &Doubt) -> Words {
    let help = |text: &'static str| Words::AfterHelp(text.into());
    match doubt {
        Doubt::FilledLater => Words::AfterMessage(", unless a later step or patch fills it in"),
        Doubt::Patched => Words::AfterMessage(", unless a kustomization's patch replaces it"),
        Doubt::Inherited => Words::AfterMessage(" (the old object has this too)"),
        Doubt::NewerRelease(Drift::OtherSchema) => {
            help("the release in use may be another than the rule's, and allow this")
        }
        Doubt::NewerRelease(Drift::NewValue) => help("this only warns, in case a newer release has added the value"),
        Doubt::NewerRelease(Drift::NewName) => help("this only warns, in case the name is new"),
        Doubt::NewerRelease(Drift::HigherLimit) => help("a newer release may have raised the limit"),
        Doubt::NewerRelease(Drift::NewField(field)) => Words::AfterHelp(
            format!("that release has no {}, so a newer one may allow this", words::code(field)).into(),
        ),
        Doubt::SetByProvider => help("the provider may have written this itself"),
        Doubt::EmptyList => help(
            "Terraform takes an empty list here, but Crossplane drops it on the way, and the cloud may want an item",
        ),
        Doubt::ZeroValue => help(
            "Terraform counts `false` and `0` as set, but the provider may well take them for unset; leave out the field that has such a value",
        ),
        Doubt::ImpliedZero => help("the provider takes it for `false` or `0`; write it out to be sure"),
        Doubt::NeverCreated => help("the old value was faulty or a placeholder, so the resource may not exist"),
        Doubt::NotSent => help("with these `managementPolicies` nothing is sent to the cloud"),
        Doubt::MayExist => help("this only warns, since the external name may be that of a resource that exists"),
        Doubt::PassedOn => help("the provider does not check this, and the cloud may take it"),
        Doubt::WiderModel => help("the cloud's own API model allows more, so it may take this"),
        Doubt::NewerRelease(Drift::ChangedRule) => help("a later release has changed this rule"),
        Doubt::NewerRelease(Drift::LaterVersion) => {
            help("that CRD may be an old copy, and a newer provider may serve this version")
        }
        Doubt::NotApplied => help("this only warns, since it may never be applied as it stands"),
        Doubt::SkippedPatch => help("this only warns, since a patch is skipped while its source is not set"),
        Doubt::UnknownBranch => help("this only warns, since it depends on which values are given"),
        Doubt::Elsewhere => help("this only warns, since something outside these files may provide it"),
        Doubt::MaybeExempt => help("this only warns, since it is not known whether the pack leaves this resource out"),
        Doubt::Apart => help("this only warns, since the two may never be applied together"),
        Doubt::Placeholder => help("this looks like a placeholder: replace it before you apply this"),
        Doubt::MaybeBaselined => {
            help("the baseline has a change of this field and does not say which; `--write-baseline` records it")
        }
        Doubt::NewerRelease(Drift::UnlistedField) | Doubt::Unproven | Doubt::MaybeUnchanged | Doubt::Tolerated => {
            Words::None
        }
    }
}
