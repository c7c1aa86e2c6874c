//! Small pieces of English that messages share.

use std::borrow::Cow;

const MAX_QUOTED_CHARS: usize = 80;
const MAX_REPEATED_BYTES: usize = 1024;

/// Users' text in backticks, cut short and on one line.
pub fn code(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        _ if text.is_empty() => "`\"\"`".to_owned(),
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// Users' text that many findings repeat, such as a key or a name, cut to a length that no sound one has.
pub fn bounded(text: &str) -> String {
    match text.floor_char_boundary(MAX_REPEATED_BYTES) {
        end if end < text.len() => format!("{}…", &text[..end]),
        _ => text.to_owned(),
    }
}

/// The text with every character that could steer a terminal or reorder a line written as an escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(steers) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if steers(character) { out.extend(character.escape_default()) } else { out.push(character) }
    }
    Cow::Owned(out)
}

/// Whether printing the character does something other than show it.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `a`, `a or b`, `a, b or c`.
pub fn series(parts: impl IntoIterator<Item = impl AsRef<str>>, conjunction: &str) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        if index > 0 && index + 1 == parts.len() {
            out.extend([" ", conjunction, " "]);
        } else if index > 0 {
            out.push_str(", ");
        }
        out.push_str(part.as_ref());
    }
    out
}

/// Adds to a text that may not have begun.
pub fn add_clause(text: &mut Option<String>, clause: &str) {
    *text = Some(text.take().map(|text| text + "; ").unwrap_or_default() + clause);
}

/// `1 item`, `2 items`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The text with one space between its words.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
