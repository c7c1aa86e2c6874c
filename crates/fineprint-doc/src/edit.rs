//! Fixes as edits of the text, which change the faulty value and no other byte.

use serde::de::IgnoredAny;

use crate::scalar::reads_as_text;
use crate::{Arena, Dialect, Edit, Finding, Literal, Node, Span, Value, parse, split};

/// New text for a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    pub span: Span,
    pub text: String,
}

impl TextEdit {
    /// The edit for a finding's fix, safe or not. There is none where the value is one of the `shared` ones, which
    /// other places use too, or is not a simple scalar.
    pub fn for_fix(finding: &Finding, text: &str, shared: &[Span]) -> Option<Self> {
        let (span, edit) = (finding.span, &finding.fix.as_ref()?.edit);
        let written =
            text.get(span.range()).filter(|it| !it.is_empty() && !it.starts_with(['&', '*', '!', '|', '>']))?;
        // A finding on a default points at a key, which is no place for a value.
        let is_key = text[span.range().end..].trim_start_matches([' ', '\t']).starts_with(':');
        if shared.iter().any(|shared| shared.contains(span)) || is_key != matches!(edit, Edit::RenameKey(_)) {
            return None;
        }
        let text = match edit {
            Edit::RenameKey(new) => quoted_like(written, new),
            // The file may be JSON, which has no text without quotes.
            Edit::Replace(value) if serde_json::from_str::<IgnoredAny>(written).is_ok() => scalar_text("\"", value),
            Edit::Replace(value) => scalar_text(written, value),
        };
        Some(Self { span, text })
    }
}

/// How to write `value` in the place of `written`, which may be empty.
pub fn scalar_text(written: &str, value: &Literal) -> String {
    value.as_str().map_or_else(|| value.to_json().to_string(), |text| quoted_like(written, text))
}

/// Keeps the quotes that `written` has, and adds some only where YAML would read the text as something else.
fn quoted_like(written: &str, text: &str) -> String {
    let is_plain = |text: &str| {
        text.starts_with(char::is_alphanumeric)
            && !text.ends_with(':')
            && text.chars().all(|it| it.is_alphanumeric() || "-_./:=@+".contains(it))
            && reads_as_text(text)
    };
    match written.bytes().next().unwrap_or_default() {
        b'\'' if !text.contains(needs_escape) => format!("'{}'", text.replace('\'', "''")),
        first if first != b'"' && is_plain(text) => text.to_owned(),
        _ => {
            let escaped = |it| if needs_escape(it) { format!("\\u{:04x}", u32::from(it)) } else { String::from(it) };
            serde_json::Value::from(text).to_string().chars().map(escaped).collect()
        }
    }
}

/// YAML forbids these or takes them for line breaks, and JSON escapes only some of them.
fn needs_escape(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with edits of scalar values made, and how many were. Of two that overlap the first is made.
/// Gives `None` if the result would differ from the original in anything but those values.
pub fn apply_edits(text: &str, mut edits: Vec<TextEdit>) -> Option<(String, usize)> {
    edits.sort_by_key(|edit| edit.span);
    edits.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    let (mut edited, mut done) = (String::with_capacity(text.len()), 0);
    for edit in &edits {
        edited.extend([&text[done..edit.span.start as usize], &edit.text]);
        done = edit.span.end as usize;
    }
    edited.push_str(&text[done..]);
    let (before, after) = (split(text), split(&edited));
    // An edit of a template may lie inside the scalar that holds it.
    let is_edited = |span: Span| {
        edits.get(edits.partition_point(|it| it.span.start < span.start)).is_some_and(|it| span.contains(it.span))
    };
    let agree = |(&before, &after): (&Span, &Span)| {
        let arena = Arena::new();
        let read = |text, chunk| parse(text, chunk, Dialect::Yaml11, &arena).ok();
        text[before.range()] == edited[after.range()]
            // A template is no YAML until it is rendered.
            || read(text, before).is_none_or(|a| read(&edited, after).is_some_and(|b| alike(&a.root, &b.root, &is_edited)))
    };
    let intact = before.len() == after.len() && before.iter().zip(&after).all(agree);
    intact.then_some((edited, edits.len()))
}

fn alike(before: &Node<'_>, after: &Node<'_>, is_edited: &dyn Fn(Span) -> bool) -> bool {
    match (before.value, after.value) {
        (Value::Map(a), Value::Map(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.key == b.key && alike(&a.value, &b.value, is_edited))
        }
        (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| alike(a, b, is_edited)),
        (_, Value::Map(_) | Value::List(_)) => false,
        (Value::Unknown, Value::Unknown) => true,
        _ => is_edited(before.span) || before.same(after),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuleId;

    fn replaced(written: &str, new: &str) -> Option<String> {
        let (text, span) = (format!("[{written}]"), Span::of(1..1 + written.len()));
        let finding = Finding::in_text(RuleId::Pattern, span, "a").safe_fix(Edit::Replace(new.into()));
        Some(apply_edits(&text, vec![TextEdit::for_fix(&finding, &text, &[])?])?.0)
    }

    #[test]
    fn what_yaml_would_not_read_back_is_escaped() {
        assert_eq!(replaced("a", "\u{7f}\n").unwrap(), r#"["\u007f\n"]"#);
        assert_eq!(replaced("'a'", "b\u{2028} c").unwrap(), r#"["b\u2028 c"]"#);
    }

    #[test]
    fn json_stays_json() {
        assert_eq!(replaced("1", "one").unwrap(), r#"["one"]"#);
    }
}
