//! How Go's YAML libraries spell a text.

use std::sync::LazyLock;

use fineprint_doc::reads_as_text;
use regex::Regex;

use crate::unknown::{Unknown, has_hole};

/// A line is folded at the first space past this column.
const WIDTH: usize = 80;

/// Dates and numbers in base 60, which some readers do not take for text.
static AMBIGUOUS: LazyLock<Regex> = LazyLock::new(|| {
    let date = "[0-9]{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12][0-9]|3[01])";
    let time = r"[0-9]{1,2}:[0-9]{1,2}:[0-9]{1,2}(\.[0-9]+)?";
    let sixties = r"[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?";
    Regex::new(&format!("^({date}([Tt]{time}(Z|[-+][0-9]{{2}}:[0-9]{{2}})| {time})?|{sixties})$"))
        .expect("a sound pattern")
});

/// Where a scalar is written.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub column: usize,
    /// Of its further lines.
    pub indent: usize,
    pub step: usize,
    pub folds: bool,
}

pub(super) fn value(text: &str, context: Context) -> String {
    let has_odd_character = text.chars().any(|it| !is_printable(it));
    let may_be_ambiguous = text.starts_with(|it: char| it.is_ascii_digit() || "+-".contains(it))
        && (text.contains(':') || text.get(4..5) == Some("-"));
    if text.contains('\n') {
        let is_literal = !has_odd_character && !text.ends_with(' ') && !text.contains(" \n");
        if is_literal { literal(text, context) } else { double_quoted(text, context) }
    } else if has_odd_character
        || has_hole(text)
        || !reads_as_text(text)
        || (may_be_ambiguous && AMBIGUOUS.is_match(text))
    {
        double_quoted(text, context)
    } else if may_be_plain(text) {
        folded(text, context, "")
    } else {
        folded(&text.replace('\'', "''"), context, "'")
    }
}

fn is_printable(character: char) -> bool {
    matches!(character, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}')
        && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}')
        || Unknown::is_mark(character)
}

fn may_be_plain(text: &str) -> bool {
    let opens_with_mark = text.starts_with(|it| "#,[]{}&*!|>'\"%@` ".contains(it))
        || ["---", "...", "- ", "? "].iter().any(|mark| text.starts_with(mark))
        || matches!(text, "-" | "?");
    !opens_with_mark && !text.ends_with([' ', ':']) && !text.contains(": ") && !text.contains(" #")
}

fn literal(text: &str, Context { indent, step, .. }: Context) -> String {
    let hint = if text.starts_with([' ', '\n']) { step.to_string() } else { String::new() };
    let ending = match text.strip_suffix('\n') {
        None => "-",
        Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
        Some(_) => "",
    };
    let line = |line: &str| format!("{:1$}{line}", "", if line == "\n" { 0 } else { indent });
    format!("|{hint}{ending}\n{}", text.split_inclusive('\n').map(line).collect::<String>())
}

fn double_quoted(text: &str, context: Context) -> String {
    let escaped = |character: char| match "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\".find(character) {
        Some(at) => format!("\\{}", char::from(b"0abtnvfre\"\\"[at])),
        None if is_printable(character) => character.to_string(),
        None => match u32::from(character) {
            0x85 => "\\N".to_owned(),
            0x2028 => "\\L".to_owned(),
            0x2029 => "\\P".to_owned(),
            code @ ..=0xff => format!("\\x{code:02X}"),
            code @ ..=0xffff => format!("\\u{code:04X}"),
            code => format!("\\U{code:08X}"),
        },
    };
    folded(&text.chars().map(escaped).collect::<String>(), context, "\"")
}

fn folded(text: &str, Context { mut column, indent, folds, .. }: Context, quote: &str) -> String {
    let (mut out, mut follows_space) = (quote.to_owned(), false);
    column += quote.len();
    for (at, character) in text.char_indices() {
        let may_fold = character == ' ' && folds && column > WIDTH && !follows_space && at > 0 && at + 1 < text.len();
        let precedes_space = may_fold && text[at + 1..].starts_with(' ');
        if may_fold && (!precedes_space || quote == "\"") {
            out += &format!("\n{:indent$}{}", "", if precedes_space { "\\" } else { "" });
            column = indent + usize::from(precedes_space);
        } else {
            out.push(character);
            column += 1;
        }
        follows_space = character == ' ';
    }
    out + quote
}
