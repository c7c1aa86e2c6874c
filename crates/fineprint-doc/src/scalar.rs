//! The type of an unquoted scalar.

use crate::Value;

/// Whose reading of YAML to follow. Both take `0777` for octal and `1_000` for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// `y`, `no` and `on` are booleans, as kubectl reads them.
    Yaml11,
    /// Only `true` and `false` are, as Pulumi reads them.
    Yaml12,
}

/// Whether every reader takes `text` for text when it is written without quotes.
pub fn reads_as_text(text: &str) -> bool {
    matches!(resolve(text, Dialect::Yaml11), Value::Str(_))
}

/// What `text` means when it is written without quotes.
pub(crate) fn resolve(text: &str, dialect: Dialect) -> Value<'_> {
    let old = dialect == Dialect::Yaml11;
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" if old => Value::Bool(true),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" if old => Value::Bool(false),
        _ if text.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-' | '.')) => {
            number(text).unwrap_or(Value::Str(text))
        }
        _ => Value::Str(text),
    }
}

fn number(text: &str) -> Option<Value<'static>> {
    if matches!(text, ".nan" | ".NaN" | ".NAN") {
        return Some(Value::Float(f64::NAN));
    }
    if matches!(text.strip_prefix(['+', '-']).unwrap_or(text), ".inf" | ".Inf" | ".INF") {
        return Some(Value::Float(f64::INFINITY));
    }
    if text.contains('_') && !text.starts_with('.') {
        let digits = text.replace('_', "");
        return integer(&digits).or_else(|| float(&digits));
    }
    integer(text).or_else(|| float(text))
}

fn integer(text: &str) -> Option<Value<'static>> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', _, ..] => (8, &unsigned[1..]),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok()?);
    let number = if text.starts_with('-') { -magnitude } else { magnitude };
    Some(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
}

fn float(text: &str) -> Option<Value<'static>> {
    // Rust would also read `+inf` and `-nan`, and both fail the test for being finite.
    text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::number)
}
