//! Templates that nothing here renders. They count as unchecked, and are never broken.

use fineprint_doc::{Arena, Dialect, Document, Doubt, Finding, Impact, Node, RuleId, Span, parse};

use super::is_bare_placeholder;

/// What starts and ends an action, in Go, Jinja, ERB, FreeMarker and Terraform. Go templates that must leave `{{` to a
/// later tool often take `<<`.
pub(super) const ACTIONS: [(&str, &str); 7] =
    [("{{", "}}"), ("{%", "%}"), ("<%", "%>"), ("<#", ">"), ("%{", "}"), ("<<-", ">>"), ("<< ", ">>")];
/// A variable gives a value or some lines, and never mends the lines around it.
const VARIABLE: (&str, &str) = ("${", "}");
/// What starts code in ytt, whose templates parse, with null for each computed value.
const YTT_CODE: &str = "#@";
/// The code by which the lines after it are not the document's own, or not all of it.
const YTT_STATEMENTS: [&str; 4] = ["#@ def ", "#@ else", "#@ elif ", YTT_OVERLAY];
const YTT_OVERLAY: &str = "#@overlay/";
/// A whole file may be one line.
const MAX_LINE_BYTES: usize = 512;

/// Whether a template parsed as something else, as `name: {{ .Values.name }}` does as a map inside a map's key.
pub(super) fn is_mangled(document: &Document<'_>, text: &str, chunk: Span) -> bool {
    (document.faults.iter().any(Finding::is_certain) && has_bare_action(&text[chunk.range()]))
        || is_ytt(&document.root, text, chunk)
}

fn is_ytt(root: &Node<'_>, text: &str, chunk: Span) -> bool {
    let is_statement = |code: &str| YTT_STATEMENTS.iter().any(|it| code.starts_with(it));
    let marks = memchr::memchr_iter(b'@', text[chunk.range()].as_bytes()).map(|at| chunk.start as usize + at);
    let marks: Vec<_> = marks.filter(|at| text[..*at].ends_with('#')).map(|at| at - 1).collect();
    // An overlay's annotation stands before its `---`.
    let before =
        &text[text.floor_char_boundary((chunk.start as usize).saturating_sub(MAX_LINE_BYTES))..chunk.start as usize];
    if before.lines().next_back().is_some_and(|line| line.starts_with(YTT_OVERLAY)) {
        return true;
    }
    let is_in_text = |at: usize| root.any(&|it| it.as_str().is_some() && it.span.range().contains(&at));
    if marks.iter().find(|at| is_statement(&text[**at..])).is_some_and(|at| !is_in_text(*at)) {
        return true;
    }
    let is_computed = |node: &Node<'_>| {
        let end = node.span.end as usize;
        let next = marks.get(marks.partition_point(|at| *at < end));
        node.is_null()
            && next.is_some_and(|&at| text[at..].starts_with("#@ ") && text[end..at].bytes().all(|it| it == b' '))
    };
    !marks.is_empty() && root.any(&is_computed)
}

/// Whether a template's syntax is why the YAML is broken: it steers the lines, or the rest parses without it.
pub(super) fn explains(fault: &Finding, written: &str) -> bool {
    let parses = |text: String| parse(&text, Span::of(0..text.len()), Dialect::Yaml11, &Arena::new()).is_ok();
    let parses_with = |value| rendered(written, value).is_some_and(parses);
    let parses_without_markers = || parses(written.split_inclusive('\n').filter(|line| !is_marker(line)).collect());
    fault.rule == RuleId::Syntax
        && (has_bare_action(written)
            || parses_with("x")
            || parses_with("")
            || (written.lines().any(is_marker) && parses_without_markers()))
}

/// Doubts broken text where it breaks at a placeholder, as `- %HOST%` does.
pub(super) fn doubt_at_placeholder(fault: Finding, text: &str) -> Finding {
    let rest = text.get(fault.span.start as usize..).unwrap_or_default();
    let word = rest[..rest.floor_char_boundary(MAX_LINE_BYTES)].split(char::is_whitespace).next().unwrap_or_default();
    let is_doubted = fault.rule == RuleId::Syntax && word.starts_with(['%', '@']) && is_bare_placeholder(word);
    if is_doubted { fault.doubt(Doubt::Placeholder) } else { fault }
}

/// A line such as `<EXTRA_ANNOTATIONS>`, which a script replaces with others.
fn is_marker(line: &str) -> bool {
    !line.trim().contains(|it: char| it.is_lowercase() || ": #".contains(it)) && is_bare_placeholder(line)
}

/// An action that stands for a line, a key or a value, and is not in the midst of some text.
fn has_bare_action(written: &str) -> bool {
    let (mut text_below, closed) = (None, ACTIONS.map(|(opener, closer)| written.contains(closer).then_some(opener)));
    written.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).any(|whole| {
        if text_below.is_some_and(|column| whole.len() - whole.trim_start().len() > column) {
            return false;
        }
        let line = whole.trim_start_matches([' ', '\t', '-']);
        let value = line.split_once(": ").map_or("", |(_, value)| value.trim_start());
        let is_header = |part: &str| matches!(part.trim_end().trim_end_matches(['-', '+']), "|" | ">");
        text_below = is_header(value).then(|| whole.len() - line.len()).or(whole.find('-').filter(|_| is_header(line)));
        !line.starts_with('#')
            && [line, value].iter().any(|part| closed.iter().flatten().any(|opener| part.starts_with(opener)))
    })
}

/// The text with `value` for each action and variable, and nothing for one that gives lines. `None` if it has none.
fn rendered(written: &str, value: &str) -> Option<String> {
    let (mut out, mut done, mut from) = (String::new(), 0, 0);
    while let Some(at) = written[from..].find(['{', '<', '%', '$']).map(|found| from + found) {
        from = at + 1;
        let mut delimiters = ACTIONS.iter().chain([&VARIABLE]);
        let Some((opener, closer)) = delimiters.find(|(opener, _)| written[at..].starts_with(opener)) else { continue };
        let Some(length) = action_length(&written[at + opener.len()..], closer) else { break };
        out.push_str(&written[done..at]);
        done = at + opener.len() + length;
        from = done;
        let is_alone = out.trim_end_matches([' ', '\t']).ends_with(['\n', '\r'])
            && written[done..].trim_start_matches([' ', '\t']).starts_with(['\n', '\r']);
        if is_alone {
            out.truncate(out.trim_end_matches([' ', '\t']).len());
        } else if !out.ends_with(':') && !written[at + opener.len()..].starts_with('-') {
            out.push_str(value);
        }
    }
    (done > 0).then(|| out + &written[done..])
}

/// Up to and with its `closer`. Braces nest in a variable.
fn action_length(rest: &str, closer: &str) -> Option<usize> {
    let mut depth = 1;
    let closes = |mark: char| {
        depth += i64::from(mark == '{') - i64::from(mark == '}');
        depth == 0
    };
    Some(if closer == "}" { rest.find(closes) } else { rest.find(closer) }? + closer.len())
}

/// A note, if the template may render to a resource.
pub(super) fn note(text: &str, chunk: Span) -> Option<Finding> {
    let written = &text[chunk.range()];
    let openers = ACTIONS.iter().map(|(opener, _)| *opener).chain([VARIABLE.0, YTT_CODE]);
    let start = chunk.start as usize + openers.filter_map(|opener| written.find(opener)).min().unwrap_or(0);
    let note = Finding::in_text(
        RuleId::Template,
        Span::of(start..text.ceil_char_boundary(start + 2)),
        "a template is not checked",
    )
    .impact(Impact::Unchecked)
    .help("it is in no chart or function; pipe what it renders to into `fineprint check -`");
    (written.contains("apiVersion") || written.contains("kind:")).then_some(note)
}
