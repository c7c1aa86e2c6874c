//! A template as the outline is to see it: its literal lines, with each byte at its offset.

use std::borrow::Cow;
use std::ops::Range;

use fineprint_doc::line_around;

use crate::expand::without_actions;
use crate::grade::comments::is_in_action;

/// `None` inside an action. In a Composition's inline template, only the document at `offset` is left.
pub(super) fn view(text: &str, offset: usize) -> Option<Cow<'_, str>> {
    let inline = inline_document(text, offset);
    if inline.is_none() && !text.contains("{{") {
        return Some(text.into());
    } else if is_in_action(text, offset) {
        return None;
    }
    let own = inline.unwrap_or(0..text.len());
    let blank = |part: &str| part.bytes().map(|it| if it == b'\n' { '\n' } else { ' ' }).collect::<String>();
    let literal = without_actions(&text[own.clone()]).unwrap_or_else(|| text[own.clone()].to_owned());
    Some((blank(&text[..own.start]) + &literal).into())
}

/// The lines around `offset` that are one document of a function's `template` or `templates`.
fn inline_document(text: &str, offset: usize) -> Option<Range<usize>> {
    if !text[..offset].contains("gotemplating.fn.") {
        return None;
    }
    let (own, column) = (line_around(text, offset), |line: &str| line.len() - line.trim_start().len());
    let is_marker = |line: &str| line.trim_start().starts_with("---");
    let (mut least, mut start, mut at) = (column(&text[own.clone()]).min(offset - own.start + 1), None, own.start);
    let mut above = text[..own.start].split_inclusive('\n').rev();
    let header = above.find(|line| {
        let (content, end) = (line.split(" #").next().unwrap_or(line).trim(), at);
        at -= line.len();
        let is_header = !content.is_empty() && column(line) < least && {
            least = column(line);
            matches!(content.trim_end_matches(['-', '+']), "template: |" | "- |")
        };
        // An item of a list in the template is less indented than what it holds, too.
        let is_outer = is_header && (content.starts_with("template") || text[..at].contains("templates:"));
        start = start.or((is_outer || is_marker(line)).then_some(end));
        is_outer
    })?;
    let is_inside = |line: &&str| line.trim().is_empty() || (column(line) > column(header) && !is_marker(line));
    let below = text[own.end..].split_inclusive('\n').skip(1).take_while(is_inside).map(str::len).sum::<usize>();
    Some(start?..own.end + text[own.end..].split_inclusive('\n').next().map_or(0, str::len) + below)
}
