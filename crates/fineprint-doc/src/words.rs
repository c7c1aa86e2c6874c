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

/// The text with an escape for every character that cannot be seen, or could steer a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if is_unprintable(character) { out.extend(character.escape_default()) } else { out.push(character) }
    }
    Cow::Owned(out)
}

/// Whether printing the character does anything but show it, or shows what passes for a space.
pub fn is_unprintable(character: char) -> bool {
    let is_invisible = matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f
            | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xe0000..=0xe0fff
    );
    character.is_control() || (character.is_whitespace() && character != ' ') || is_invisible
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

pub fn did_you_mean(name: &str) -> String {
    format!("did you mean {}?", code(name))
}
