//! What is wrong with broken YAML, in a user's words.

use crate::{Finding, RuleId, Span};

/// Whether it has a character that YAML forbids, or reads as a line break though it is no line feed.
pub(super) fn has_odd_character(written: &str) -> bool {
    /// So that one accent does not slow down a whole text.
    const BLOCK: usize = 256;
    // Without an early exit, this runs on many bytes at once.
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n' | b'\r' | b'\t');
    let is_all_plain = |bytes: &[u8]| bytes.iter().fold(true, |all, byte| all & is_plain(byte));
    let is_odd = |it| is_forbidden(it) || matches!(it, '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{feff}');
    written.as_bytes().chunks(BLOCK).enumerate().filter(|(_, bytes)| !is_all_plain(bytes)).any(|(index, _)| {
        let [start, end] = [index, index + 1].map(|it| written.floor_char_boundary(it * BLOCK));
        written[start..end].chars().any(is_odd)
    })
}

fn is_forbidden(character: char) -> bool {
    (character.is_control() && !matches!(character, '\t' | '\n' | '\r' | '\u{85}'))
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

pub(super) fn forbidden_character(text: &str, body: Span) -> Option<Finding> {
    let written = &text[body.range()];
    if !has_odd_character(written) {
        return None;
    }
    let (offset, character) = written.char_indices().find(|(_, character)| is_forbidden(*character))?;
    let start = body.start as usize + offset;
    let span = Span::of(start..start + character.len_utf8());
    Some(match character {
        '\0' => Finding::in_text(RuleId::Encoding, span, "the text holds NUL bytes")
            .help("UTF-16 needs a byte order mark; save the file as UTF-8"),
        _ => Finding::in_text(RuleId::Syntax, span, "broken YAML: it holds a control character")
            .help("remove it, or write it as an escape between double quotes"),
    })
}

/// `text` is what the parser was given.
pub(super) fn explain(error: &libyaml_safer::Error, text: &str) -> Finding {
    let content = text.trim_end();
    let (problem, context) = (error.problem(), error.context().unwrap_or_default());
    let at_end = error.problem_mark().is_some_and(|mark| mark.index as usize >= content.len());
    // What was never finished is at fault where it began.
    let unfinished =
        problem.contains("expected ':'") || problem.contains("unexpected end") || (at_end && context.contains("flow"));
    let mark = error.context_mark().filter(|_| unfinished).or(error.problem_mark());
    let offset =
        mark.map_or(0, |mark| mark.index as usize).min(text.trim_end_matches(['\n', '\r']).len().saturating_sub(1));
    let start = text.floor_char_boundary(offset);
    let span = Span::of(start..text.ceil_char_boundary(start + 1));
    let (before, after) = text.split_at(start);
    let line_before = before.rmatch_indices('\n').nth(1).map_or(0, |(at, _)| at);
    let near = &text[line_before..before.len() + after.find('\n').unwrap_or(after.len())];
    let (message, help) = match problem {
        _ if near.lines().any(has_no_break_space_as_syntax) => {
            ("a no-break space stands for a space near here", "type that space again")
        }
        _ if text[start..].starts_with("```") => ("this is a Markdown fence", "remove the line"),
        _ if problem.contains("tab") || text[start..].starts_with('\t') => {
            ("a tab is used for indentation", "indent with spaces")
        }
        _ if problem.contains("mapping values") => {
            ("a `:` stands where no key can be", "check the indentation, or quote a value that holds `: `")
        }
        "did not find expected key" | "did not find expected '-' indicator" => {
            ("this does not line up with the keys or items before it", "check the indentation and the quotes")
        }
        "could not find expected ':'" => ("a key has no `:`", "write `key: value`, with a space after the colon"),
        "found character that cannot start any token" => ("no value can start with this character", "quote the value"),
        "found unknown escape character" => {
            ("a backslash starts no known escape", "write `\\\\`, or use single quotes")
        }
        _ if unfinished && context.contains("quoted") => ("a quote is never closed", "add the closing quote"),
        _ if context.contains("flow") => {
            ("a comma or a closing bracket is missing", "check the brackets, commas and quotes")
        }
        _ => return Finding::in_text(RuleId::Syntax, span, format!("broken YAML: {problem} {context}").trim_end()),
    };
    Finding::in_text(RuleId::Syntax, span, format!("broken YAML: {message}")).help(help)
}

/// Whether a no-break space is in the line's indentation, or right after a `-` or a `:`.
fn has_no_break_space_as_syntax(line: &str) -> bool {
    line.trim_start_matches([' ', '-']).starts_with('\u{a0}') || line.contains(":\u{a0}")
}
