//! What YAML allows, and kubectl refuses or loses.

use fineprint_doc::{Finding, MAX_FINDINGS, Node, RuleId, Span, Style, opens_with_directive};

/// The faults of the manifest at `chunk`, whose tree is `root`.
pub(super) fn faults(root: &Node<'_>, text: &str, chunk: Span) -> Vec<Finding> {
    let written = &text[chunk.range()];
    let mut faults = Vec::from_iter(at_start(written, chunk));
    let is_json =
        || written.trim_start_matches(['-', ' ', '\t', '\r', '\n']).starts_with('{') && root.style == Style::Flow;
    if memchr::memchr2(b'?', b'\\', written.as_bytes()).is_some() && !is_json() {
        add_scalars(root, text, &mut faults);
    }
    faults
}

/// kubectl cuts a file at `---` before it parses, and takes one document from each part.
fn at_start(written: &str, chunk: Span) -> Option<Finding> {
    let first_line = |rest: &str| {
        rest.split(['\n', '\r']).next().is_some_and(|it| !it.trim().is_empty() && !it.trim().starts_with('#'))
    };
    let (message, help) = match (written.strip_prefix("---"), written.strip_prefix("...")) {
        (Some(rest), _) if first_line(rest) => {
            ("kubectl takes only a comment after `---`", "start the document on the next line")
        }
        (_, Some(rest)) if !opens_with_directive(rest) => {
            ("kubectl drops the document after `...`", "write `---` in its place")
        }
        (None, None) if opens_with_directive(written) => {
            ("kubectl takes no directive at the start of a file", "remove the line with `%`")
        }
        _ => return None,
    };
    let end = chunk.start + written.floor_char_boundary(3) as u32;
    Some(Finding::in_text(RuleId::Syntax, Span { end, ..chunk }, message).help(help))
}

fn add_scalars(node: &Node<'_>, text: &str, faults: &mut Vec<Finding>) {
    let entries = node.entries().iter().map(|entry| (Some(entry.key_span), &entry.value));
    for (key, child) in entries.chain(node.items().iter().map(|item| (None, item))) {
        if faults.len() > MAX_FINDINGS {
            return;
        }
        // An alias stands for a value that is written elsewhere.
        let own = key.into_iter().chain(child.as_str().map(|_| child.span)).filter(|span| node.span.contains(*span));
        faults.extend(own.filter_map(|span| in_scalar(&text[span.range()], span, node.style == Style::Flow)));
        add_scalars(child, text, faults);
    }
}

fn in_scalar(written: &str, span: Span, is_in_brackets: bool) -> Option<Finding> {
    let (message, help) = match written.as_bytes().first()? {
        b'"' if written.contains("\\/") && written.replace("\\\\", "").contains("\\/") => {
            ("kubectl knows no escape `\\/` in YAML", "write `/` alone, or use single quotes")
        }
        b'"' | b'\'' | b'&' | b'!' => return None,
        _ if is_in_brackets && written.contains('?') => {
            ("kubectl takes no `?` in brackets without quotes", "quote the value")
        }
        _ => return None,
    };
    Some(Finding::in_text(RuleId::Syntax, span, message).help(help))
}
