//! Findings on a template itself: it does not parse, it stops, or it reads what is never there.

use fineprint_doc::{Doubt, Drift, Finding, Impact, Path, Related, RuleId, Span, words};
use fineprint_template::{Author, Failure, FailureKind, Limit, Reach, SyntaxFault, Template};

use super::weigh::{Grounds, Nature};
use crate::expand::rendered::Target;

pub(crate) fn of_syntax(fault: &SyntaxFault) -> Finding {
    if fault.is_limit() {
        return Finding::in_text(RuleId::Limit, fault.span, format!("the template is not checked: {}", fault.message))
            .impact(Impact::Unchecked);
    }
    let mut finding =
        Finding::in_text(RuleId::TemplateSyntax, fault.span, format!("broken template: {}", fault.message));
    finding.help.clone_from(&fault.help);
    finding
}

pub(crate) fn of_strange_functions(template: &Template) -> impl Iterator<Item = Finding> {
    template.strange_functions.iter().map(|(name, span)| {
        Finding::in_text(RuleId::TemplateSyntax, *span, format!("there is no function {}", words::code(name)))
            .help("this only warns, in case a newer release or another tool has it")
            .doubt(Doubt::NewerRelease(Drift::UnlistedField))
    })
}

pub(crate) fn of_lost_roots(template: &Template) -> impl Iterator<Item = Finding> {
    let found = template.lost_roots().filter_map(|failure| of_run(&failure, Reach::Forced, Target::Cluster));
    found.map(|(finding, _)| finding.doubt(Doubt::UnknownBranch))
}

pub(super) fn of_limit(span: Span) -> Finding {
    let message = format!("the template exceeds {}, so the rest is not checked", Limit::words());
    Finding::in_text(RuleId::Limit, span, message).impact(Impact::Unchecked)
}

/// `None` for a failure that may well not come about.
pub(super) fn of_run(failure: &Failure, reach: Reach, target: Target<'_>) -> Option<(Finding, Grounds)> {
    let Failure { kind, span, message, origin } = failure;
    let mut grounds = Grounds { nature: Nature::Failure, anchors: vec![*span], ..Grounds::default() };
    let cause = origin.cause.map(|cause| cause.reach);
    let mut finding = match (kind, target) {
        (FailureKind::StrayRead(meant), _) => {
            let message = format!("the template reads {message}, which its input never has");
            let finding = Finding::in_text(RuleId::UnknownInput, *span, message).impact(Impact::Advisory);
            let help = "the XRD and the request have no such field here; inside `range` and `with`, the request is `$`";
            return Some((suggesting(finding.help(help), meant.as_deref()), grounds));
        }
        (FailureKind::NoValue, _) => {
            let message = "the template prints `<no value>` for a field that is left out here";
            Finding::in_text(RuleId::TemplateFailure, *span, message).impact(Impact::Advisory)
        }
        // A chart's defaults often leave that to the installer.
        (FailureKind::Refuses, _) if origin.author != Author::User || matches!(target, Target::Cluster) => return None,
        (FailureKind::Refuses, _) => {
            grounds.nature = Nature::Refusal;
            Finding::in_text(RuleId::TemplateFailure, *span, format!("the template refuses this, with {message}"))
        }
        (_, Target::Patched) => {
            grounds.nature = Nature::Value;
            Finding::in_text(
                RuleId::FailedTransform,
                *span,
                format!("a transform fails, which stops the Composition: {message}"),
            )
        }
        // It is for the installer to fill in.
        (FailureKind::Stops, Target::Cluster) if origin.is_blank => return None,
        (_, Target::Function(_)) if origin.is_blank && cause.is_none() && *kind == FailureKind::Stops => return None,
        _ if reach == Reach::Guess && !(origin.is_blank && cause == Some(Reach::Guess)) => return None,
        _ => Finding::in_text(RuleId::TemplateFailure, *span, format!("the template stops here: {message}")),
    };
    finding.help = match (kind, cause.filter(|_| origin.is_blank)) {
        (FailureKind::NoValue, _) => Some("set the field, or give it a default in the XRD or the template"),
        (FailureKind::NoParent(None), _) => {
            Some("inside `range` and `with`, the root is `$`; for a map that may be missing, write `(.a).b`")
        }
        (_, Some(Reach::Optional)) => Some("the XRD lets this be left out: test it first, or give it a default"),
        (_, Some(Reach::Guess)) => {
            Some("nothing is observed yet when a composite is new: write `(.observed.resources | default dict)`")
        }
        _ => None,
    }
    .map(str::to_owned);
    if let FailureKind::NoParent(meant) = kind {
        finding.basis.absence = true;
        finding = suggesting(finding, meant.as_deref());
    }
    let is_given =
        origin.author == Author::User || (origin.author > Author::Template && matches!(target, Target::Patched));
    if is_given && !origin.span.is_empty() {
        let label = if *kind == FailureKind::NoValue { "it is printed here" } else { "it fails here" };
        finding.related.push(Related::new(Path::default(), *span, label));
        finding.span = origin.span;
    }
    grounds.author = if is_given { origin.author } else { Author::Template };
    Some((finding, grounds))
}

fn suggesting(finding: Finding, meant: Option<&str>) -> Finding {
    let Some(meant) = meant else { return finding };
    finding.meaning(meant)
}
