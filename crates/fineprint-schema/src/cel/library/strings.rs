//! Functions of text. Positions count characters.

use super::Cost::{Free, Scan};
use super::{Function, function, printf};
use crate::cel::budget::scan_cost;
use crate::cel::run::Run;
use crate::cel::value::{BAD_INDEX, Eval, Val};

pub(super) const FUNCTIONS: &[Function] = &[
    function("_.contains(_)", Free, contains),
    function("_.startsWith(_)", Scan, |_, args| Ok(Val::Bool(args[0].text()?.starts_with(args[1].text()?)))),
    function("_.endsWith(_)", Scan, |_, args| Ok(Val::Bool(args[0].text()?.ends_with(args[1].text()?)))),
    function("_.charAt(_)", Free, char_at),
    function("_.indexOf(_, _)", Free, index_of),
    function("_.lastIndexOf(_, _)", Free, last_index_of),
    function("_.lowerAscii()", Scan, |run, args| run.text(&args[0].text()?.to_ascii_lowercase())),
    function("_.upperAscii()", Scan, |run, args| run.text(&args[0].text()?.to_ascii_uppercase())),
    function("_.trim()", Scan, |_, args| Ok(Val::Str(args[0].text()?.trim()))),
    function("_.substring(_)", Scan, substring),
    function("_.substring(_, _)", Scan, substring),
    function("_.replace(_, _)", Scan, replace),
    function("_.replace(_, _, _)", Scan, replace),
    function("_.split(_)", Scan, split),
    function("_.split(_, _)", Scan, split),
    function("_.join()", Free, join),
    function("_.join(_)", Free, join),
    function("_.format(_)", Scan, |run, args| printf::format(run, args[0].text()?, args[1].list()?)),
    function("strings.quote(_)", Scan, |run, args| run.text(&printf::quoted(args[0].text()?, |_| None))),
];

/// The most results that an optional argument asks for. A negative one sets no limit.
pub(super) fn limit<'a>(argument: Option<&Val<'a>>) -> Eval<'a, usize> {
    argument.map_or(Ok(usize::MAX), |limit| Ok(limit.int()?.try_into().unwrap_or(usize::MAX)))
}

/// The byte at which a position starts. The end of the text is a position too.
fn byte_at(text: &str, position: i64) -> Eval<'static, usize> {
    let mut starts = text.char_indices().map(|(start, _)| start).chain([text.len()]);
    usize::try_from(position).ok().and_then(|position| starts.nth(position)).ok_or(BAD_INDEX)
}

fn position_of<'a>(text: &str, byte: Option<usize>) -> Val<'a> {
    byte.map_or(Val::Int(-1), |byte| Val::count(text[..byte].chars().count()))
}

fn contains<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let (text, part) = (args[0].text()?, args[1].text()?);
    run.budget.charge(scan_cost(text.chars().count()).saturating_mul(scan_cost(part.chars().count())))?;
    Ok(Val::Bool(text.contains(part)))
}

fn char_at<'a>(_: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let text = args[0].text()?;
    let rest = &text[byte_at(text, args[1].int()?)?..];
    Ok(Val::Str(&rest[..rest.chars().next().map_or(0, char::len_utf8)]))
}

pub(super) fn index_of<'a>(_: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let (text, part) = (args[0].text()?, args[1].text()?);
    match args.get(2).map_or(Ok(0), |from| from.int())? {
        from if part.is_empty() => Ok(Val::Int(from)),
        ..0 => Err(BAD_INDEX),
        from => {
            let start = byte_at(text, from).unwrap_or(text.len());
            Ok(position_of(text, text[start..].find(part).map(|found| start + found)))
        }
    }
}

pub(super) fn last_index_of<'a>(_: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let (text, part) = (args[0].text()?, args[1].text()?);
    match args.get(2).map(|from| from.int()).transpose()? {
        None => Ok(position_of(text, text.rfind(part))),
        Some(from) if part.is_empty() => Ok(Val::Int(from)),
        Some(..0) => Err(BAD_INDEX),
        Some(from) => {
            let latest_start = byte_at(text, from).ok().filter(|start| *start < text.len());
            let found = latest_start.and_then(|start| text[..text.floor_char_boundary(start + part.len())].rfind(part));
            Ok(position_of(text, found))
        }
    }
}

fn substring<'a>(_: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let text = args[0].text()?;
    let end = args.get(2).map_or(Ok(text.len()), |end| byte_at(text, end.int()?))?;
    text.get(byte_at(text, args[1].int()?)?..end).map(Val::Str).ok_or(BAD_INDEX)
}

fn replace<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let (text, old, new) = (args[0].text()?, args[1].text()?, args[2].text()?);
    let count = text.matches(old).take(limit(args.get(3))?).count();
    run.budget.keep(count.saturating_mul(new.len() + 1))?;
    run.text(&text.replacen(old, new, count))
}

fn split<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let (text, separator, most) = (args[0].text()?, args[1].text()?, limit(args.get(2))?);
    if !separator.is_empty() {
        return run.list(text.splitn(most, separator).map(Val::Str));
    }
    run.list(text.char_indices().take(most).enumerate().map(|(nth, (start, character))| {
        Val::Str(if nth + 1 == most { &text[start..] } else { &text[start..start + character.len_utf8()] })
    }))
}

fn join<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let separator = args.get(1).map_or(Ok(""), |separator| separator.text())?;
    let parts = run.items(args[0].list()?)?.into_iter().map(Val::text).collect::<Eval<'a, Vec<_>>>()?;
    run.budget.keep(parts.iter().map(|part| part.len() + separator.len()).sum())?;
    let joined = parts.join(separator);
    run.budget.charge(scan_cost(2 * joined.chars().count()))?;
    run.text(&joined)
}
