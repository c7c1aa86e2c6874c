//! Go's `fmt`: how values print, and `printf`.

use crate::run::{Limit, Run};
use crate::text::{Origin, Text};
use crate::unknown::{Sort, Unknown, has_hole};
use crate::value::{Kind, Value};

/// Go refuses a greater width or precision.
const MAX_WIDTH: usize = 1_000_000;

/// One `%` and what follows it.
#[derive(Clone, Copy)]
struct Directive<'f> {
    flags: &'f str,
    width: usize,
    precision: Option<usize>,
    verb: char,
}

const PLAIN: Directive<'static> = Directive { flags: "", width: 0, precision: None, verb: 'v' };

impl<'r> Run<'r> {
    /// As `%v` does.
    pub(crate) fn write(&mut self, out: &mut Text, value: Value<'r>) -> Result<(), Limit> {
        self.directive(out, PLAIN, value)
    }

    /// The value as text.
    pub(crate) fn stringify(&mut self, value: Value<'r>) -> Result<Value<'r>, Limit> {
        if let Kind::Text(..) = value.kind {
            return Ok(value);
        }
        let mut out = Text::default();
        self.write(&mut out, value)?;
        Ok(Value { kind: self.text(out.as_str()), origin: out.pieces().first().map_or(value.origin, |it| it.origin) })
    }

    pub(crate) fn printf(&mut self, out: &mut Text, format: Value<'r>, arguments: &[Value<'r>]) -> Result<(), Limit> {
        let view = format.view();
        let (source, mut at, mut next, mut is_reordered) = (view.string, 0, 0, false);
        while let Some(mark) = source[at..].find('%').map(|length| at + length) {
            out.push_view(view, at..mark);
            let mut rest = &source[mark + 1..];
            let flags = take(&mut rest, |it| "+-# 0".contains(it));
            let mut position = |rest: &mut &str, next: &mut usize| {
                let inside = rest.strip_prefix('[').and_then(|it| it.split_once(']'));
                if let Some((Ok(index @ 1..), after)) = inside.map(|(index, after)| (index.parse::<usize>(), after)) {
                    (*next, *rest, is_reordered) = (index - 1, after, true);
                }
            };
            let count = |rest: &mut &str, next: &mut usize| match rest.strip_prefix('*') {
                Some(after) => {
                    (*rest, *next) = (after, *next + 1);
                    let given = arguments.get(*next - 1).map(|it| it.kind);
                    if let Some(Kind::Int(count, _)) = given { count.unsigned_abs() as usize } else { 0 }
                }
                None => take(rest, |it| it.is_ascii_digit()).parse().unwrap_or_default(),
            };
            position(&mut rest, &mut next);
            let width = count(&mut rest, &mut next).min(MAX_WIDTH);
            let precision = rest.strip_prefix('.').map(|after| {
                rest = after;
                count(&mut rest, &mut next).min(u16::MAX.into())
            });
            position(&mut rest, &mut next);
            let verb = rest.chars().next();
            at = source.len() - rest.len() + verb.map_or(0, char::len_utf8);
            match (verb, arguments.get(next)) {
                (None, _) => out.push("%!(NOVERB)", view.origin),
                (Some('%'), _) => out.push_view(view, at - 1..at),
                (Some(verb), None) => out.push(&format!("%!{verb}(MISSING)"), Origin::of_all([view.origin])),
                (Some(verb), Some(value)) => {
                    self.directive(out, Directive { flags, width, precision, verb }, *value)?;
                    next += 1;
                }
            }
            self.spend_for(out)?;
        }
        out.push_view(view, at..source.len());
        for (index, value) in arguments.iter().enumerate().skip(next).filter(|_| !is_reordered) {
            out.push_plain(if index == next { "%!(EXTRA " } else { ", " });
            self.write_with_type(out, PLAIN, *value)?;
            out.push_plain(if index + 1 == arguments.len() { ")" } else { "" });
        }
        Ok(())
    }

    fn write_with_type(&mut self, out: &mut Text, directive: Directive<'_>, value: Value<'r>) -> Result<(), Limit> {
        if !value.is_nil() {
            out.push_plain(&format!("{}=", value.kind.type_name()));
        }
        self.directive(out, directive, value)
    }

    fn directive(&mut self, out: &mut Text, directive: Directive<'_>, value: Value<'r>) -> Result<(), Limit> {
        let Directive { flags, width, precision, verb } = directive;
        let is_bare = width == 0 && precision.is_none() && flags.is_empty();
        let signed = |digits: String| match flags.find(['+', ' ']) {
            Some(at) if !digits.starts_with('-') && verb != 'v' => format!("{}{digits}", &flags[at..=at]),
            _ => digits,
        };
        let shown = match (value.kind, verb) {
            (Kind::Text(..), 's' | 'v') if is_bare => {
                out.push_all(value.view());
                return Ok(());
            }
            (Kind::Text(..), 'q') if is_bare => {
                quote(out, value);
                return Ok(());
            }
            (Kind::Text(text, _), _) if has_hole(text) => Unknown::new(Sort::Text, (text, verb, width)).hole(),
            // Go prints these as text.
            (Kind::Unknown(unknown @ Unknown { sort: Sort::Dict, .. }), 'v') => format!("map[{}]", unknown.hole()),
            (Kind::Unknown(unknown), 's' | 'v' | 'd') if is_bare => unknown.hole(),
            (Kind::Unknown(unknown), 'q') => format!("\"{}\"", unknown.hole()),
            (Kind::Unknown(unknown), _) => Unknown::new(Sort::Any, (unknown, verb, width)).hole(),
            (kind, 'T') => kind.type_name().to_owned(),
            (Kind::Nil, 'v') => "<nil>".to_owned(),
            (Kind::Bool(flag), 't' | 'v') => flag.to_string(),
            (Kind::Text(text, _), 's' | 'v' | 'q') => {
                let cut: String = text.chars().take(precision.unwrap_or(usize::MAX)).collect();
                if verb == 'q' || (verb == 'v' && flags.contains('#')) { format!("\"{}\"", escape(&cut)) } else { cut }
            }
            (Kind::Text(text, _), 'x') => text.bytes().map(|byte| format!("{byte:02x}")).collect(),
            (Kind::Text(text, _), 'X') => text.bytes().map(|byte| format!("{byte:02X}")).collect(),
            (Kind::Int(number, _), 'c' | 'q') => {
                let character = u32::try_from(number).ok().and_then(char::from_u32).unwrap_or('\u{fffd}').to_string();
                if verb == 'c' { character } else { format!("'{}'", escape(&character)) }
            }
            (Kind::Int(number, _), 'd' | 'v' | 'x' | 'X' | 'o' | 'b') => signed(integer(number, directive)),
            (Kind::Float(number), 'f' | 'F') => signed(format!("{number:.*}", precision.unwrap_or(6))),
            (Kind::Float(number), 'e') => signed(with_go_exponent(&format!("{number:.*e}", precision.unwrap_or(6)))),
            (Kind::Float(number), 'g' | 'v') if precision.is_none() => signed(float(number)),
            (Kind::Float(_), 'g' | 'v' | 'G' | 'E' | 'x' | 'X' | 'b') | (Kind::Int(..), 'U' | 'O') => {
                Unknown::new(Sort::Any, (value.origin.span, verb)).hole()
            }
            (Kind::List(..) | Kind::Dict(_), _) => {
                let mut inner = Text::default();
                self.deeper(|run| run.collection(&mut inner, directive, value))?;
                self.spend_bytes(inner.as_str().len())?;
                // Whoever wrote the items, it is the action that makes text of them.
                let all = Origin::of_all(inner.pieces().iter().map(|piece| piece.origin).chain([value.origin]));
                let origin = Origin { is_blank: all.is_blank, is_secret: all.is_secret, ..Origin::default() };
                out.push(inner.as_str(), origin);
                return Ok(());
            }
            _ => {
                out.push(&format!("%!{verb}("), Origin::of_all([value.origin]));
                self.write_with_type(
                    out,
                    if value.is_nil() { PLAIN } else { Directive { verb: 'v', ..directive } },
                    value,
                )?;
                out.push_plain(")");
                return Ok(());
            }
        };
        let origin = if is_bare { value.origin.printed() } else { Origin::of_all([value.origin]) };
        out.push(&if has_hole(&shown) { shown } else { padded(shown, directive) }, origin);
        Ok(())
    }

    fn collection(&mut self, out: &mut Text, directive: Directive<'_>, value: Value<'r>) -> Result<(), Limit> {
        let item = |run: &mut Self, out: &mut Text, item: Value<'r>| {
            run.spend_for(out)?;
            run.directive(out, if item.is_nil() { PLAIN } else { directive }, item)
        };
        if let Kind::Dict(dict) = value.kind {
            out.push_plain("map[");
            for (index, (key, value)) in self.pairs(dict)?.into_iter().enumerate() {
                out.push_plain(if index > 0 { " " } else { "" });
                item(self, out, key)?;
                out.push_plain(":");
                item(self, out, value)?;
            }
        } else {
            out.push_plain("[");
            self.spend(value.items().len())?;
            for (index, value) in value.items().iter().enumerate() {
                out.push_plain(if index > 0 { " " } else { "" });
                item(self, out, *value)?;
            }
        }
        out.push_plain("]");
        Ok(())
    }
}

fn take<'s>(rest: &mut &'s str, belongs: impl Fn(char) -> bool) -> &'s str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|it| !belongs(it)).unwrap_or(rest.len()));
    taken
}

fn integer(number: i64, Directive { flags, precision, verb, .. }: Directive<'_>) -> String {
    let (size, least) = (number.unsigned_abs(), precision.unwrap_or_default());
    let (prefix, digits) = match verb {
        'x' => ("0x", format!("{size:0least$x}")),
        'X' => ("0X", format!("{size:0least$X}")),
        'o' => ("0", format!("{size:0least$o}")),
        'b' => ("0b", format!("{size:0least$b}")),
        _ => ("", format!("{size:0least$}")),
    };
    [if number < 0 { "-" } else { "" }, if flags.contains('#') { prefix } else { "" }, &digits].concat()
}

fn padded(shown: String, Directive { flags, width, verb, .. }: Directive<'_>) -> String {
    match width.saturating_sub(shown.chars().count()) {
        0 => shown,
        missing if flags.contains('-') => shown + &" ".repeat(missing),
        missing if flags.contains('0') => {
            let sign = usize::from(!matches!(verb, 's' | 'q') && shown.starts_with(['-', '+']));
            [&shown[..sign], &"0".repeat(missing), &shown[sign..]].concat()
        }
        missing => " ".repeat(missing) + &shown,
    }
}

/// As `%v` prints it: with an exponent from a million on.
pub(crate) fn float(number: f64) -> String {
    let is_plain = number == 0.0 || (1e-4..1e6).contains(&number.abs()) || !number.is_finite();
    if is_plain { number.to_string() } else { with_go_exponent(&format!("{number:e}")) }
}

/// Go writes `1e+06` for Rust's `1e6`.
fn with_go_exponent(written: &str) -> String {
    let Some((digits, exponent)) = written.split_once('e') else { return written.to_owned() };
    format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}

/// As `%q` does, for text.
pub(crate) fn quote(out: &mut Text, text: Value<'_>) {
    out.push_plain("\"");
    out.push_mapped(text.view(), escape);
    out.push_plain("\"");
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_hidden = character.is_control()
            || (character.is_whitespace() && character != ' ')
            || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{e000}'..='\u{f8ff}' | '\u{feff}');
        match "\x07\x08\x0c\n\r\t\x0b\\\"".find(character) {
            Some(at) => escaped.extend(['\\', char::from(b"abfnrtv\\\""[at])]),
            None if is_hidden && character.is_ascii() => escaped += &format!("\\x{:02x}", u32::from(character)),
            None if is_hidden => escaped += &format!("\\u{:04x}", u32::from(character)),
            None => escaped.push(character),
        }
    }
    escaped
}
