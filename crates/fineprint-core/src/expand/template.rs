//! Templates, which become YAML only once they are rendered. They go unchecked, and are never broken.

use fineprint_doc::{Document, Finding, Impact, RuleId, Span, line_around};

/// What starts an action. Go templates that must leave `{{` to a later tool often take `<<`.
const ACTIONS: [&str; 5] = ["{{", "{%", "<%", "<<-", "<< "];
/// What starts code in ytt, whose templates parse, with null for each computed value.
const YTT_CODE: &str = "#@ ";

/// Whether a template parsed as something else, as `name: {{ .Values.name }}` does as a map inside a map's key.
pub(super) fn is_mangled(document: &Document<'_>, written: &str) -> bool {
    (document.faults.iter().any(Finding::is_certain) && has_bare_action(written)) || has_ytt_value(written)
}

fn has_ytt_value(written: &str) -> bool {
    memchr::memchr_iter(b'@', written.as_bytes()).any(|at| {
        let before = written[..at].strip_suffix('#').filter(|_| written[at..].starts_with("@ "));
        before.is_some_and(|before| before.ends_with(": ") || before.ends_with("- "))
    })
}

/// Whether a template's syntax is why the YAML is broken.
pub(super) fn explains(fault: &Finding, text: &str, chunk: Span) -> bool {
    let written = &text[chunk.range()];
    let line = &text[line_around(text, fault.span.start as usize)];
    fault.rule == RuleId::Syntax
        && (line.contains("${") || ACTIONS.iter().any(|opener| line.contains(opener)) || has_bare_action(written))
}

/// An action that stands for a line, a key or a value, and is not in the midst of some text.
fn has_bare_action(written: &str) -> bool {
    written.split(['\n', '\r']).any(|line| {
        let line = line.trim_start_matches([' ', '\t', '-']);
        let value = line.split_once(": ").map_or("", |(_, value)| value.trim_start());
        !line.starts_with('#') && [line, value].iter().any(|part| ACTIONS.iter().any(|opener| part.starts_with(opener)))
    })
}

/// A note, if the template may render to a resource.
pub(super) fn note(text: &str, chunk: Span) -> Option<Finding> {
    let written = &text[chunk.range()];
    let start = chunk.start as usize
        + ACTIONS.iter().chain(&["${", YTT_CODE]).filter_map(|opener| written.find(opener)).min()?;
    let note = Finding::in_text(RuleId::Template, Span::of(start..start + 2), "a template is not checked")
        .impact(Impact::Unchecked)
        .help("check what it renders to, as in `helm template . | fineprint check -`");
    (written.contains("apiVersion") || written.contains("kind:")).then_some(note)
}
