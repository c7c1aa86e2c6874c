//! Functions on text. Those that lay out YAML keep its holes and the origins of its pieces.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use super::{Call, Function, Outcome, function};
use crate::format::quote;
use crate::text::{Origin, Text, View};
use crate::unknown::{Sort, Unknown, has_hole};
use crate::value::{Kind, Value};

pub(super) const ALL: &[Function] = &[
    function("print", "a*", Sort::Text, print),
    function("println", "a*", Sort::Text, |call| joined(call, call.arguments, "", " ", "\n")),
    function("printf", "ta*", Sort::Text, |call| {
        let mut out = Text::default();
        call.run.printf(&mut out, call.arguments[0], &call.arguments[1..])?;
        call.gives_text(&out)
    }),
    function("cat", "a*", Sort::Text, |call| joined(call, &without_nil(call.arguments), "", " ", "")),
    function("squote", "a*", Sort::Word, |call| match &without_nil(call.arguments)[..] {
        [] => call.gives_str(""),
        values => joined(call, values, "'", "' '", "'"),
    }),
    function("quote", "a*", Sort::Word, quoted),
    function("toString", "a", Sort::Text, |call| Ok(call.run.stringify(call.at(0))?)),
    function("join", "tv", Sort::Text, |call| match call.at(1).kind {
        Kind::List(items, _) if !items.is_empty() => {
            let text = joined(call, &without_nil(items), "", call.str(0), "")?;
            if crate::Run::is_exact(call.at(1)) { Ok(text) } else { call.gives_str(text.view().string) }
        }
        Kind::List(..) | Kind::Nil => call.gives_str(""),
        _ => Ok(call.run.stringify(call.at(1))?),
    }),
    function("indent", "it", Sort::Lines, |call| indented(call, "")),
    function("nindent", "it", Sort::Lines, |call| indented(call, "\n")),
    function("trim", "t", Sort::Text, |call| trimmed(call, str::trim)),
    function("trimAll", "st", Sort::Text, |call| {
        let marks = call.str(0);
        trimmed(call, |text| text.trim_matches(|it| marks.contains(it)))
    }),
    function("trimPrefix", "st", Sort::Text, |call| {
        let prefix = call.str(0);
        trimmed(call, |text| text.strip_prefix(prefix).unwrap_or(text))
    }),
    function("trimSuffix", "st", Sort::Text, |call| {
        let suffix = call.str(0);
        trimmed(call, |text| text.strip_suffix(suffix).unwrap_or(text))
    }),
    function("replace", "stt", Sort::Text, replace),
    function("upper", "s", Sort::Text, |call| mapped(call, |it| simple_case(it, char::to_uppercase))),
    function("lower", "s", Sort::Text, |call| mapped(call, |it| simple_case(it, char::to_lowercase))),
    function("nospace", "s", Sort::Text, |call| mapped(call, |it| it.split_whitespace().collect())),
    function("title", "s", Sort::Text, |call| {
        capitals(call, |it| if it.is_ascii() { !it.is_alphanumeric() && it != '_' } else { it.is_whitespace() }, true)
    }),
    function("untitle", "s", Sort::Text, |call| capitals(call, char::is_whitespace, false)),
    function("trunc", "is", Sort::Text, |call| {
        let (count, length) = (call.int(0), call.str(1).len());
        let kept = (count.unsigned_abs() as usize).min(length);
        cut(call, if count < 0 { length - kept..length } else { 0..kept })
    }),
    function("substr", "iis", Sort::Text, |call| {
        let (start, length) = (usize::try_from(call.int(0)), call.str(2).len());
        let end = usize::try_from(call.int(1)).map_or(length, |end| if start.is_ok() { end.min(length) } else { end });
        cut(call, start.unwrap_or_default()..end)
    }),
    function("repeat", "is", Sort::Text, |call| {
        let Ok(count) = usize::try_from(call.int(0)) else {
            return call.stops(call.at(0), "takes no count below zero");
        };
        call.run.spend_bytes(count.saturating_mul(call.str(1).len()))?;
        call.gives_str(&call.str(1).repeat(count))
    }),
    function("contains", "tt", Sort::Bool, |call| holds(call, |text, part| text.contains(part), |_| true)),
    function("hasPrefix", "tt", Sort::Bool, |call| {
        let part = call.str(0);
        holds(
            call,
            |text, part| text.starts_with(part),
            |text| part.starts_with(known_parts(text).next().unwrap_or("")),
        )
    }),
    function("hasSuffix", "tt", Sort::Bool, |call| {
        let part = call.str(0);
        holds(call, |text, part| text.ends_with(part), |text| part.ends_with(known_parts(text).last().unwrap_or("")))
    }),
    function("plural", "tti", Sort::Text, |call| Ok(call.at(usize::from(call.int(2) != 1)))),
    function("splitList", "ss", Sort::List, |call| call.gives_strs(split(call.str(1), call.str(0), usize::MAX))),
    function("split", "ss", Sort::Dict, |call| numbered(call, usize::MAX)),
    function("splitn", "sis", Sort::Dict, |call| numbered(call, usize::try_from(call.int(1)).unwrap_or(usize::MAX))),
    function("b64enc", "s", Sort::Text, |call| call.gives_str(&STANDARD.encode(call.str(0)))),
    function("b64dec", "s", Sort::Text, |call| match STANDARD.decode(call.str(0)).map(String::from_utf8) {
        Ok(Ok(text)) => call.gives_str(&text),
        _ => call.unknown(),
    }),
    function("sha256sum", "s", Sort::Word, |call| {
        call.gives_str(&Sha256::digest(call.str(0)).iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    }),
    function("base", "s", Sort::Word, |call| {
        let last = call.str(0).split('/').rfind(|part| !part.is_empty());
        call.gives_str(last.unwrap_or(if call.str(0).is_empty() { "." } else { "/" }))
    }),
    function("dir", "s", Sort::Word, |call| match call.str(0).rsplit_once('/').map(|(folder, _)| folder) {
        None => call.gives_str("."),
        Some("") => call.gives_str("/"),
        Some(folder) if folder.split('/').skip(1).all(|it| !it.is_empty()) && !folder.contains('.') => {
            call.gives_str(folder)
        }
        Some(_) => call.unknown(),
    }),
    function("ext", "s", Sort::Text, |call| {
        let name = call.str(0).rsplit('/').next().unwrap_or_default();
        call.gives_str(name.rfind('.').map_or("", |at| &name[at..]))
    }),
    function("isAbs", "s", Sort::Bool, |call| call.gives(Kind::Bool(call.str(0).starts_with('/')))),
];

fn without_nil<'r>(values: &[Value<'r>]) -> Vec<Value<'r>> {
    values.iter().copied().filter(|value| !value.is_nil()).collect()
}

fn joined<'r>(call: &mut Call<'_, 'r>, values: &[Value<'r>], first: &str, between: &str, last: &str) -> Outcome<'r> {
    let mut out = Text::default();
    out.push_plain(first);
    for (index, value) in values.iter().enumerate() {
        out.push_plain(if index > 0 { between } else { "" });
        call.run.write(&mut out, *value)?;
        call.run.spend_for(&out)?;
    }
    out.push_plain(last);
    call.gives_text(&out)
}

fn print<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let is_text = |it: &Value<'_>| matches!(it.kind, Kind::Text(..) | Kind::Unknown(_));
    let mut out = Text::default();
    for (index, value) in call.arguments.iter().enumerate() {
        out.push_plain(if index > 0 && !is_text(value) && !is_text(&call.arguments[index - 1]) { " " } else { "" });
        call.run.write(&mut out, *value)?;
        call.run.spend_for(&out)?;
    }
    call.gives_text(&out)
}

fn quoted<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let mut out = Text::default();
    for value in without_nil(call.arguments) {
        out.push_plain(if out.as_str().is_empty() { "" } else { " " });
        quote(&mut out, call.run.stringify(value)?);
        call.run.spend_for(&out)?;
    }
    if out.as_str().is_empty() { call.gives_str("") } else { call.gives_text(&out) }
}

fn indented<'r>(call: &mut Call<'_, 'r>, first: &str) -> Outcome<'r> {
    let Ok(width) = usize::try_from(call.int(0)) else { return call.stops(call.at(0), "takes no width below zero") };
    let lines = memchr::memchr_iter(b'\n', call.str(1).as_bytes()).count() + 1;
    call.run.spend_bytes(width.saturating_mul(lines))?;
    let (mut out, new_line) = (Text::default(), format!("\n{}", " ".repeat(width)));
    out.push_plain(&new_line[1 - first.len()..]);
    out.push_replaced(call.at(1).view(), "\n", View::plain(&new_line));
    call.gives_text(&out)
}

/// `trim` gives a part of the last argument.
fn trimmed<'r>(call: &mut Call<'_, 'r>, trim: impl Fn(&'r str) -> &'r str) -> Outcome<'r> {
    let text = call.last().view().string;
    let kept = trim(text);
    let start = kept.as_ptr().addr() - text.as_ptr().addr();
    // What is trimmed from a value that is not known may be all of it.
    match Unknown::of_hole(text) {
        Some(Unknown { sort: Sort::Word, .. }) if call.arguments.len() > 1 => call.unknown(),
        _ => cut(call, start..start + kept.len()),
    }
}

fn cut<'r>(call: &mut Call<'_, 'r>, range: Range<usize>) -> Outcome<'r> {
    let (view, mut out) = (call.last().view(), Text::default());
    if range.start > range.end || range.end > view.string.len() {
        return call.stops(call.last(), "reaches past the text's end");
    } else if range.len() == view.string.len() {
        return Ok(call.last());
    } else if view.string.get(range.clone()).is_none() {
        // Go would split a character.
        return call.unknown();
    }
    out.push_view(view, range);
    if out.as_str().is_empty() { call.gives_str("") } else { call.gives_text(&out) }
}

fn replace<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let (old, text, mut out) = (call.str(0), call.str(2), Text::default());
    if old.is_empty() || (has_hole(text) && !text.contains('\n')) {
        return call.unknown();
    }
    call.run.spend_bytes(text.matches(old).count().saturating_mul(call.str(1).len()))?;
    out.push_replaced(call.at(2).view(), old, call.at(1).view());
    if out.as_str().is_empty() { call.gives_str("") } else { call.gives_text(&out) }
}

fn mapped<'r>(call: &mut Call<'_, 'r>, change: fn(&str) -> String) -> Outcome<'r> {
    call.gives_str(&change(call.str(0)))
}

/// Go changes each character into one.
fn simple_case<I: ExactSizeIterator<Item = char>>(text: &str, change: fn(char) -> I) -> String {
    text.chars()
        .map(|it| Some(change(it)).filter(|all| all.len() == 1).and_then(|mut all| all.next()).unwrap_or(it))
        .collect()
}

fn capitals<'r>(call: &mut Call<'_, 'r>, separates: fn(char) -> bool, is_raised: bool) -> Outcome<'r> {
    let word = |word: &str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        (if is_raised { simple_case(first, char::to_uppercase) } else { simple_case(first, char::to_lowercase) }) + rest
    };
    call.gives_str(&call.str(0).split_inclusive(separates).map(word).collect::<String>())
}

fn known_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(Unknown::is_mark)
}

/// Text with holes may show that the test holds, or that it cannot.
fn holds<'r>(call: &mut Call<'_, 'r>, test: fn(&str, &str) -> bool, may_hold: impl Fn(&str) -> bool) -> Outcome<'r> {
    let (part, text) = (call.str(0), call.str(1));
    let truth = test(text, part);
    let is_known = truth || (!has_hole(part) && (!has_hole(text) || !may_hold(text)));
    if is_known { call.gives(Kind::Bool(truth)) } else { call.unknown() }
}

/// At most `most` parts, as Go's `strings.SplitN` gives them.
fn split<'t>(text: &'t str, separator: &str, most: usize) -> Vec<&'t str> {
    if !separator.is_empty() {
        return text.splitn(most, separator).collect();
    }
    let starts: Vec<_> = text.char_indices().map(|(at, _)| at).take(most).chain([text.len()]).collect();
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

fn numbered<'r>(call: &mut Call<'_, 'r>, most: usize) -> Outcome<'r> {
    let dict = call.run.dict();
    for (index, part) in split(call.last().view().string, call.str(0), most).into_iter().enumerate() {
        call.run.spend(1 + index / 16)?;
        let value = call.gives_str(part)?;
        call.run.put(dict, &format!("_{index}"), Origin::default(), value);
    }
    call.gives(Kind::Dict(dict))
}
