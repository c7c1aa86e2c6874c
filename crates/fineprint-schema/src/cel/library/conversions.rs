//! Conversions between types. They cost nothing here because the server does those of literals in advance.

use super::Cost::Free;
use super::{Function, function, time};
use crate::cel::run::Run;
use crate::cel::value::{Eval, OVERFLOW, Stop, Val, WRONG_TYPE};

const NOT_A_NUMBER: Stop<'static> = Stop::Failed("a text cannot be converted to a number");

pub(super) const FUNCTIONS: &[Function] = &[
    function("int(_)", Free, |_, args| to_int(args[0]).map(Val::Int)),
    function("uint(_)", Free, |_, args| to_uint(args[0]).map(Val::Uint)),
    function("double(_)", Free, |_, args| to_double(args[0]).map(Val::Double)),
    function("bool(_)", Free, |_, args| to_bool(args[0]).map(Val::Bool)),
    function("string(_)", Free, |run, args| to_text(run, args[0])),
    function("bytes(_)", Free, |_, args| match args[0] {
        Val::Bytes(_) => Ok(args[0]),
        other => Ok(Val::Bytes(other.text()?.as_bytes())),
    }),
    function("type(_)", Free, |_, args| Ok(Val::Type(args[0].type_name()))),
    function("dyn(_)", Free, |run, args| {
        // The server charges a flat rate for a call whose overload it chooses at run time.
        run.budget.part_from_server();
        Ok(args[0])
    }),
];

fn to_int(value: Val<'_>) -> Eval<'_, i64> {
    match value {
        Val::Int(number) | Val::Duration(number) => Ok(number),
        Val::Uint(number) => number.try_into().map_err(|_| OVERFLOW),
        Val::Double(number) => (number.abs() < i64::MAX as f64).then_some(number as i64).ok_or(OVERFLOW),
        Val::Timestamp(time) => Ok(time.seconds),
        _ => value.text()?.parse().map_err(|_| NOT_A_NUMBER),
    }
}

fn to_uint(value: Val<'_>) -> Eval<'_, u64> {
    match value {
        Val::Uint(number) => Ok(number),
        Val::Int(number) => number.try_into().map_err(|_| OVERFLOW),
        Val::Double(number) => (0.0..u64::MAX as f64).contains(&number).then_some(number as u64).ok_or(OVERFLOW),
        Val::Str(text) if text.starts_with('+') => Err(NOT_A_NUMBER),
        _ => value.text()?.parse().map_err(|_| NOT_A_NUMBER),
    }
}

fn to_double(value: Val<'_>) -> Eval<'_, f64> {
    let Val::Str(text) = value else { return value.as_f64().ok_or(WRONG_TYPE) };
    let is_digit = |character: char| character.is_ascii_digit();
    let has_digits = text.contains(is_digit);
    // Go allows an underscore between two digits.
    let is_grouped =
        text.match_indices('_').all(|(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit));
    match text.replace('_', "").parse::<f64>() {
        Ok(_) if !is_grouped => Err(NOT_A_NUMBER),
        Ok(number) if number.is_infinite() && has_digits => Err(OVERFLOW),
        Ok(number) if number.is_nan() && text.starts_with(['+', '-']) => Err(NOT_A_NUMBER),
        Ok(number) => Ok(number),
        Err(_) if has_digits && text.contains(['x', 'X']) && text.contains(['p', 'P']) => {
            Err(Stop::Unsupported("a number is written in hexadecimal"))
        }
        Err(_) => Err(NOT_A_NUMBER),
    }
}

fn to_bool(value: Val<'_>) -> Eval<'_, bool> {
    match value {
        Val::Str("1" | "t" | "T" | "true" | "True" | "TRUE") => Ok(true),
        Val::Str("0" | "f" | "F" | "false" | "False" | "FALSE") => Ok(false),
        Val::Str(_) => Err(Stop::Failed("a text cannot be converted to a boolean")),
        _ => value.bool(),
    }
}

pub(super) fn to_text<'a>(run: &mut Run<'a>, value: Val<'a>) -> Eval<'a> {
    run.text(&match value {
        Val::Str(_) => return Ok(value),
        Val::Bytes(bytes) => {
            return str::from_utf8(bytes).map(Val::Str).map_err(|_| Stop::Failed("bytes are not UTF-8"));
        }
        Val::Bool(flag) => flag.to_string(),
        Val::Int(number) => number.to_string(),
        Val::Uint(number) => number.to_string(),
        Val::Double(number) => double_text(number),
        Val::Duration(span) => time::duration_text(span),
        Val::Timestamp(moment) => time::timestamp_text(moment),
        Val::Ip(address) => address.to_string(),
        Val::Cidr(address, length) => format!("{address}/{length}"),
        _ => return Err(WRONG_TYPE),
    })
}

/// Go's `%g`.
fn double_text(number: f64) -> String {
    let scientific = format!("{number:e}");
    match scientific.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((_, -4..6)) => number.to_string(),
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None if number.is_nan() => "NaN".to_owned(),
        None => if number > 0.0 { "+Inf" } else { "-Inf" }.to_owned(),
    }
}
