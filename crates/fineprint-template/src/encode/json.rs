//! As Go's `encoding/json` writes.

use super::{respelt, typed_hole};
use crate::run::{Limit, Run};
use crate::text::Text;
use crate::value::{Kind, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Json {
    Compact,
    /// With `<`, `>` and `&` as they are.
    Raw,
    Pretty,
}

impl<'r> Run<'r> {
    pub(crate) fn write_json(
        &mut self,
        out: &mut Text,
        value: Value<'r>,
        style: Json,
        level: usize,
    ) -> Result<(), Limit> {
        let (brackets, members): (_, Vec<_>) = match value.kind {
            Kind::Dict(dict) => {
                ("{}", self.written_pairs(dict)?.into_iter().map(|(key, it)| (Some(key), it)).collect())
            }
            Kind::List(items, _) => ("[]", items.iter().map(|item| (None, *item)).collect()),
            _ => {
                out.push(&scalar(value, style), respelt(value.origin));
                return self.spend_bytes(value.view().string.len());
            }
        };
        if members.is_empty() {
            out.push(brackets, respelt(value.origin));
            return Ok(());
        }
        let new_line = |level| if style == Json::Pretty { format!("\n{}", "  ".repeat(level)) } else { String::new() };
        out.push_plain(&brackets[..1]);
        for (index, (key, member)) in members.into_iter().enumerate() {
            out.push_plain(&[if index > 0 { "," } else { "" }, &new_line(level + 1)].concat());
            if let Some(key) = key {
                out.push(&scalar(key, style), respelt(key.origin));
                out.push_plain(if style == Json::Pretty { ": " } else { ":" });
            }
            self.deeper(|run| run.write_json(out, member, style, level + 1))?;
            self.spend_for(out)?;
        }
        out.push_plain(&(new_line(level) + &brackets[1..]));
        Ok(())
    }
}

fn scalar(value: Value<'_>, style: Json) -> String {
    match value.kind {
        Kind::Bool(flag) => flag.to_string(),
        Kind::Int(number, _) => number.to_string(),
        Kind::Float(number) => number_text(number),
        Kind::Unknown(unknown) => typed_hole(unknown),
        Kind::Text(text, _) => {
            let is_escaped = |it| matches!(it, '\u{2028}' | '\u{2029}') || (style != Json::Raw && "<>&".contains(it));
            let escaped = |it| if is_escaped(it) { format!("\\u{:04x}", u32::from(it)) } else { String::from(it) };
            let quoted = serde_json::Value::from(text).to_string();
            if quoted.contains(is_escaped) { quoted.chars().map(escaped).collect() } else { quoted }
        }
        _ => "null".to_owned(),
    }
}

fn number_text(number: f64) -> String {
    match number.abs() {
        size if size >= 1e21 => format!("{number:e}").replace('e', "e+"),
        size if size != 0.0 && size < 1e-6 => format!("{number:e}"),
        _ => number.to_string(),
    }
}
