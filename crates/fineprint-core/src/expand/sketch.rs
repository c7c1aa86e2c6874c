//! What a template that nothing here renders says in any case: its literal lines, with each action taken for unknown.

use fineprint_doc::{Arena, Dialect, Finding, RuleId, Span, Step, Trail, parse};

use super::template::ACTIONS;
use super::{Expander, Expansion, placeholders};
use crate::budget::Budget;
use crate::resource::{Completeness, Resource};
use crate::secrets;

/// Whether a finding holds whichever of the other lines are rendered.
pub(crate) fn holds_in_sketch(finding: &Finding) -> bool {
    [RuleId::UnknownField, RuleId::WrongType, RuleId::UnknownKind, RuleId::UnknownVersion].contains(&finding.rule)
        && !finding.path.0.iter().any(|step| matches!(step, Step::Key(key) if key.contains("$(")))
}

/// None where the lines do not fit together, as when two branches set one key.
pub(super) fn resources<'a>(
    text: &str,
    chunk: Span,
    arena: &'a Arena,
    secret_spans: &mut Vec<Span>,
) -> Vec<Resource<'a>> {
    // What ytt computes is written as null.
    if text[chunk.range()].contains("- #@ ") {
        return Vec::new();
    }
    let blanked = arena.alloc_str(&without_actions(&text[chunk.range()]).unwrap_or_default());
    let parsed = parse(blanked, Span::of(0..blanked.len()), Dialect::Yaml11, arena);
    let Some(document) = parsed.ok().filter(|it| it.faults.is_empty() && it.shared.is_empty()) else {
        return Vec::new();
    };
    let root = secrets::mark(&document.root.shifted(chunk.start, arena), arena, secret_spans);
    let (root, mut expansion) = (placeholders::blank(&root, arena), Expansion::default());
    let mut expander = Expander {
        expansion: &mut expansion,
        arena,
        has_dollar: true,
        is_saved: true,
        budget: &Budget::default(),
        written: arena.alloc(root),
    };
    expander.object(&root, arena.alloc(Trail::root(&root)), Completeness::Sample);
    expansion.resources
}

/// Each byte keeps its offset. An action on a line of its own becomes spaces, and any other a placeholder.
/// `None` if one is not closed.
pub(crate) fn without_actions(written: &str) -> Option<String> {
    let (mut out, mut rest, mut is_line_blank) = (String::with_capacity(written.len()), written, true);
    while let Some(first) = rest.chars().next() {
        let Some((opener, closer)) = ACTIONS.iter().find(|(opener, _)| rest.starts_with(opener)) else {
            is_line_blank = matches!(first, '\n' | '\r') || (is_line_blank && first.is_whitespace());
            out.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let inside = rest[opener.len()..].find(closer)?;
        let length = opener.len() + inside + closer.len();
        rest = &rest[length..];
        let after = rest.trim_start_matches([' ', '\t']);
        let is_alone =
            is_line_blank && (after.is_empty() || after.starts_with(['\n', '\r']) || after.starts_with(opener));
        out += &if is_alone { " ".repeat(length) } else { format!("$({})", "x".repeat(length - 3)) };
        is_line_blank = is_alone;
    }
    Some(out)
}
