//! `# fineprint: ignore[rule]` comments, and in a Go template `{{/* fineprint: ignore[rule] */}}`.

use std::collections::BTreeSet;
use std::ops::Range;

use fineprint_doc::{
    Arena, Dialect, Edit, Finding, Impact, Node, RuleId, Span, Style, Tag, TextEdit, line_around, parse, split,
    suggest, words,
};

use super::Ungraded;

const MARK: &str = "fineprint:";
/// Each finding is compared with the comments around it, and no one writes more in a document.
const MAX_COMMENTS: usize = 1_000;

/// One rule of one comment.
#[derive(Debug)]
pub(crate) struct Ignore {
    rule: RuleId,
    /// Where the rule is named.
    name: Span,
    comment: Span,
    /// The text that it speaks for.
    covers: Span,
}

impl Ignore {
    pub(crate) fn rule(&self) -> &RuleId {
        &self.rule
    }
}

/// The comments of the document at `chunk`. It has a tree, `root`, unless it is a template. The scalars at `scripts` hold
/// code, which has comments of its own. A malformed one adds to `findings`.
pub(crate) fn read(
    text: &str,
    chunk: Span,
    root: Option<&Node<'_>>,
    scripts: &[Span],
    findings: &mut Vec<Finding>,
) -> Vec<Ignore> {
    let (written, base) = (&text[chunk.range()], chunk.start as usize);
    let mut ignores = Vec::new();
    // This search is many times quicker than the one that gives places.
    if !written.contains(MARK) {
        return ignores;
    }
    for (at, _) in written.match_indices(MARK).take(MAX_COMMENTS) {
        let opened = written[..at].trim_end_matches([' ', '\t']);
        let in_action = || opened.strip_suffix("/*")?.trim_end_matches([' ', '-']).strip_suffix("{{");
        let Some(before) = opened.strip_suffix('#').or_else(in_action) else { continue };
        let mark = Span::of(base + before.len()..base + at);
        if root.is_some_and(|root| is_inside_scalar(root, mark.start)) && !scripts.iter().any(|it| it.contains(mark)) {
            continue;
        }
        let Range { start: line_start, end: line_end } = line_around(written, at);
        let comment = Span::of(base + before.len()..base + line_end);
        let rules = written[at + MARK.len()..line_end].trim_start().strip_prefix("ignore").map(str::trim_start);
        let rules = rules
            .and_then(|rest| rest.strip_prefix('[')?.split_once(']'))
            .filter(|(rules, _)| !rules.trim().is_empty());
        let Some((rules, reason)) = rules else {
            let finding = Finding::in_text(RuleId::BadIgnore, comment, "this comment ignores nothing");
            findings
                .push(finding.help("write `# fineprint: ignore[rule]`, with the rule's name").impact(Impact::Advisory));
            continue;
        };
        let is_head = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#') || line.trim() == "---";
        let covers = if root.map_or_else(|| before.lines().all(is_head), |root| comment.start < root.span.start) {
            chunk
        } else {
            let block = block_from(written, line_start);
            Span::of(base + block.start..base + block.end)
        };
        let mut start = base + line_end - reason.len() - "]".len() - rules.len();
        for padded in rules.split(',').take(MAX_COMMENTS - ignores.len()) {
            let (rule, from) = (padded.trim(), start + padded.len() - padded.trim_start().len());
            ignores.push(Ignore {
                rule: RuleId::named(rule),
                name: Span::of(from..from + rule.len()),
                comment,
                covers,
            });
            start += padded.len() + ",".len();
        }
    }
    ignores
}

/// The comment that ignores a finding where it is. There is none for broken YAML, JSON, another file or a comment's own fault.
pub fn ignore_comment(finding: &Finding, text: &str) -> Option<TextEdit> {
    let chunk = split(text).into_iter().rfind(|chunk| chunk.start <= finding.span.start)?;
    let arena = Arena::new();
    if finding.file.is_some() || matches!(finding.rule, RuleId::BadIgnore | RuleId::UnusedIgnore | RuleId::Template) {
        return None;
    }
    let parsed =
        parse(text, chunk, Dialect::Yaml11, &arena).ok().filter(|it| !it.faults.iter().any(Finding::is_certain));
    let holds_it =
        |node: &Node<'_>| node.style == Style::Block && node.span.contains(finding.span) && node.span != finding.span;
    let is_inline = |root: &Node<'_>| {
        root.text("kind") == Some("Composition")
            && root.any(&|it| holds_it(it) && it.as_str().is_some_and(|it| it.contains("{{")))
    };
    let root = match parsed {
        Some(document) if !is_inline(&document.root) => Some(document.root).filter(|root| root.style != Style::Flow)?,
        _ if text[chunk.range()].contains("{{") && finding.rule != RuleId::Syntax => return go_comment(finding, text),
        _ => return None,
    };
    // Inside a scalar of several lines a comment would be a part of the value, so it goes above the key.
    let places = [finding.span.start, finding.path.follow(&root, |_, trail| trail.span.start)];
    let lines = places.map(|offset| line_around(text, offset as usize));
    let line = lines.into_iter().find(|line| !is_in_prose(&root, text, line.start))?;
    let (start, line) = (line.start, &text[line]);
    let comment = format!("# {MARK} ignore[{}]", finding.rule);
    let (at, text) = if start <= root.span.start as usize {
        // Above the first line it would speak for the whole document.
        (start + line.len(), format!(" {comment}"))
    } else {
        let ending = if text[..start].ends_with("\r\n") { "\r\n" } else { &text[start - 1..start] };
        (start, format!("{}{comment}{ending}", &line[..line.len() - line.trim_start_matches(' ').len()]))
    };
    Some(TextEdit { span: Span::of(at..at), text })
}

/// Whether the line at `start` belongs to a scalar that began before it, or is the first of a `|` or `>` scalar.
fn is_in_prose(root: &Node<'_>, text: &str, start: usize) -> bool {
    let content = text.len() - text[start..].trim_start_matches(' ').len();
    root.any(&|node| {
        let (from, to) = (node.span.start as usize, node.span.end as usize);
        node.as_str().is_some() && start < to && (from < start || (node.style == Style::Block && from <= content))
    })
}

fn is_inside_scalar(node: &Node<'_>, offset: u32) -> bool {
    let inside = node.span.start < offset && offset < node.span.end;
    let mut children = node.items().iter().chain(node.entries().iter().map(|entry| &entry.value));
    inside && (!(node.is_map() || node.is_list()) || children.any(|child| is_inside_scalar(child, offset)))
}

fn is_go_comment(content: &str) -> bool {
    content.strip_prefix("{{").is_some_and(|rest| rest.trim_start_matches([' ', '-']).starts_with("/*"))
}

/// Whether `offset` is between the delimiters of a Go template's action.
pub(crate) fn is_in_action(text: &str, offset: usize) -> bool {
    text[..offset].rfind("{{").is_some_and(|start| !text[start..offset].contains("}}"))
}

/// A comment of the template's own above a line, which changes nothing that is printed.
fn go_comment(finding: &Finding, text: &str) -> Option<TextEdit> {
    let line = line_around(text, finding.span.start as usize);
    let (before, own) = (&text[..line.start], &text[line.clone()]);
    let trims = if before.trim().is_empty() || before.trim_end().ends_with("-}}") { " -" } else { "" };
    let (indent, ending) =
        (&own[..own.len() - own.trim_start().len()], if text.contains("\r\n") { "\r\n" } else { "\n" });
    let text = Some(format!("{indent}{{{{- /* {MARK} ignore[{}] */{trims}}}}}{ending}", finding.rule))
        .filter(|_| !is_in_action(text, line.start))?;
    Some(TextEdit { span: Span::of(line.start..line.start), text })
}

/// The first line with content from `start` on, and all that is nested below it.
fn block_from(written: &str, start: usize) -> std::ops::Range<usize> {
    let mut head: Option<(usize, bool)> = None;
    let mut end = start;
    for line in written[start..].split_inclusive(['\n', '\r']) {
        let content = line.trim_start();
        let (indent, is_item) = (line.len() - content.len(), content.starts_with("- ") || content.trim_end() == "-");
        match head {
            _ if content.is_empty() || content.starts_with('#') || is_go_comment(content) => {}
            None => head = Some((indent, is_item)),
            // A list may stand at the indent of its key.
            Some((first, head_is_item)) if indent > first || (indent == first && is_item && !head_is_item) => {}
            Some(_) => break,
        }
        end += line.len();
    }
    start..end
}

/// Removes what the comments ignore, and reports each that ignores nothing unless its rule `may_not_have_run`.
pub(crate) fn apply(ignores: &[Ignore], entries: &mut Vec<Ungraded>, may_not_have_run: impl Fn(&RuleId) -> bool) {
    let mut used = vec![false; ignores.len()];
    entries.retain(|Ungraded { finding, .. }| {
        let starts = || {
            std::iter::once(finding.span)
                .chain(finding.related.iter().filter(|it| it.file.is_none()).map(|it| it.span))
                .map(|it| it.start)
        };
        let mut kept = true;
        for (ignore, used) in ignores.iter().zip(&mut used) {
            if ignore.rule == finding.rule
                && starts().any(|start| (ignore.covers.start..ignore.covers.end).contains(&start))
            {
                (kept, *used) = (false, true);
            }
        }
        kept
    });
    let found: BTreeSet<_> = entries.iter().map(|entry| entry.finding.rule.to_string()).collect();
    for (ignore, _) in ignores.iter().zip(used).filter(|(_, used)| !used) {
        let meant = suggest(ignore.rule.as_str(), found.iter().map(String::as_str))
            .filter(|it| it.sure && it.name != ignore.rule.as_str());
        if meant.is_none() && may_not_have_run(&ignore.rule) {
            continue;
        }
        let message = format!("there is no {} finding here to ignore", words::code(ignore.rule.as_str()));
        let finding = match meant {
            Some(meant) => Finding::in_text(RuleId::UnusedIgnore, ignore.name, message)
                .help(format!("did you mean `{}`?", meant.name))
                .guessed_fix(Edit::Replace(meant.name.into())),
            None => Finding::in_text(RuleId::UnusedIgnore, ignore.comment, message)
                .help("remove it from the comment")
                .tag(Tag::Unnecessary),
        };
        entries.push(finding.impact(Impact::Advisory).into());
    }
}
