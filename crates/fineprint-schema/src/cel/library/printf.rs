//! `format`, as version 2 of CEL's string library has it.

use super::conversions::to_text;
use crate::cel::run::Run;
use crate::cel::value::{Eval, Key, List, Stop, Val, WRONG_TYPE};
use crate::formats::split_run;

const BAD_TEMPLATE: Stop<'static> = Stop::Failed("the text given to `format` does not fit its arguments");
const MAX_PRECISION: usize = 100;

pub(super) fn format<'a>(run: &mut Run<'a>, template: &str, arguments: List<'a>) -> Eval<'a> {
    let mut arguments = run.items(arguments)?.into_iter();
    let (mut out, mut rest) = (String::new(), template);
    while let Some((plain, clause)) = rest.split_once('%') {
        out.push_str(plain);
        if let Some(after) = clause.strip_prefix('%') {
            out.push('%');
            rest = after;
            continue;
        }
        let (digits, after) =
            clause.strip_prefix('.').map_or(("6", clause), |rest| split_run(rest, |c| c.is_ascii_digit()));
        let (verb, after) = after.split_at_checked(1).ok_or(BAD_TEMPLATE)?;
        let precision = digits.parse().map_err(|_| BAD_TEMPLATE)?;
        let text = clause_text(run, verb, precision, arguments.next().ok_or(BAD_TEMPLATE)?)?;
        run.budget.keep(text.len())?;
        out.push_str(&text);
        rest = after;
    }
    run.text(&(out + rest))
}

fn clause_text<'a>(run: &mut Run<'a>, verb: &str, precision: usize, value: Val<'a>) -> Eval<'a, String> {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(match (verb, value, value.key()) {
        ("X", ..) => clause_text(run, "x", precision, value)?.to_ascii_uppercase(),
        ("s", Val::List(_) | Val::Map(_) | Val::Null | Val::Type(_), _) => member_text(run, value)?,
        ("s", ..) => to_text(run, value)?.text()?.to_owned(),
        ("f", Val::Double(number), _) if number.is_finite() && precision <= MAX_PRECISION => grouped(number, precision),
        ("f" | "e", Val::Double(_) | Val::Str("NaN" | "Infinity" | "-Infinity"), _) => {
            return Err(Stop::Unsupported("`format` with `%e`, or with `%f` of such a number, follows Go's locales"));
        }
        ("b", Val::Bool(flag), _) => u8::from(flag).to_string(),
        ("x", Val::Str(text), _) => hex(text.as_bytes()),
        ("x", Val::Bytes(bytes), _) => hex(bytes),
        ("d" | "b" | "o" | "x", Val::Int(_) | Val::Uint(_), Key::Whole(number)) => {
            let (sign, magnitude) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
            match verb {
                "b" => format!("{sign}{magnitude:b}"),
                "o" => format!("{sign}{magnitude:o}"),
                "x" => format!("{sign}{magnitude:x}"),
                _ => number.to_string(),
            }
        }
        _ => return Err(BAD_TEMPLATE),
    })
}

/// With commas between thousands.
fn grouped(number: f64, precision: usize) -> String {
    let mut text = format!("{number:.precision$}");
    let first_digit = usize::from(text.starts_with('-'));
    let point = text.find('.').unwrap_or(text.len());
    for place in (first_digit + 1..point).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// A value as it is written inside a list or a map.
fn member_text<'a>(run: &mut Run<'a>, value: Val<'a>) -> Eval<'a, String> {
    let text = match value {
        Val::List(list) => run.nested(|run| {
            let mut members = Vec::new();
            for item in run.items(list)? {
                members.push(member_text(run, item)?);
            }
            Ok(format!("[{}]", members.join(", ")))
        }),
        Val::Map(map) => run.nested(|run| {
            let mut members = Vec::new();
            for place in 0..map.len() {
                let (key, value) = run.entry(map, place);
                members.push([member_text(run, key)?, member_text(run, value?)?]);
            }
            members.sort();
            Ok(format!("{{{}}}", members.iter().map(|pair| pair.join(":")).collect::<Vec<_>>().join(", ")))
        }),
        _ => scalar_member_text(run, value),
    }?;
    run.budget.keep(size_of::<String>() + text.len())?;
    Ok(text)
}

fn scalar_member_text<'a>(run: &mut Run<'a>, value: Val<'a>) -> Eval<'a, String> {
    let go_escape = |character: char| match u32::from(character) {
        code @ (..0x20 | 0x7f) => Some(format!(r"\x{code:02x}")),
        code if character != ' ' && (character.is_control() || character.is_whitespace()) => {
            Some(format!(r"\u{code:04x}"))
        }
        _ => None,
    };
    Ok(match value {
        Val::Null => "null".to_owned(),
        Val::Type(name) => name.to_owned(),
        Val::Double(number) if number.is_finite() => format!("{number:.6}"),
        Val::Bool(_) | Val::Int(_) | Val::Uint(_) => to_text(run, value)?.text()?.to_owned(),
        _ => {
            let text = quoted(to_text(run, value)?.text()?, go_escape);
            match value {
                Val::Str(_) | Val::Double(_) => text,
                Val::Bytes(_) => format!("b{text}"),
                Val::Timestamp(_) => format!("timestamp({text})"),
                Val::Duration(_) => format!("duration({text})"),
                _ => return Err(WRONG_TYPE),
            }
        }
    })
}

/// In double quotes, with C's escapes and any others that `escape` gives.
pub(super) fn quoted(text: &str, escape: fn(char) -> Option<String>) -> String {
    let mut out = String::from('"');
    for character in text.chars() {
        match ("\x07\x08\x0c\n\r\t\x0b\\\"".find(character), escape(character)) {
            (Some(place), _) => out.extend(['\\', b"abfnrtv\\\""[place].into()]),
            (None, Some(escaped)) => out.push_str(&escaped),
            (None, None) => out.push(character),
        }
    }
    out + "\""
}
