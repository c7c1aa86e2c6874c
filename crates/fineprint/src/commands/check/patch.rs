//! The safe fixes as a patch.

use fineprint_core::MASK;
use fineprint_doc::Span;

use crate::output::Secrets;

/// A unified diff. Secrets in it are hidden, so it has less context where that keeps it fit to apply.
pub(super) fn patch(name: &str, before: (&str, &[Span]), after: (&str, &[Span])) -> String {
    let hidden = |(text, secrets): (&str, &[Span])| Secrets::new(secrets.to_vec()).hide_in(text);
    let (before, after, name) =
        (hidden(before), hidden(after), fineprint_doc::words::printable(name.trim_start_matches("./")));
    let diff = similar::TextDiff::from_lines(&before, &after);
    let with_context = |lines| {
        diff.unified_diff().context_radius(lines).header(&format!("a/{name}"), &format!("b/{name}")).to_string()
    };
    (2..=3).rev().map(with_context).find(|patch| !patch.contains(MASK)).unwrap_or_else(|| with_context(1))
}
