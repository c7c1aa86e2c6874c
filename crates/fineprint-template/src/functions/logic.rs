//! Tests, comparisons, and functions that choose among their arguments.

use std::cmp::Ordering;

use super::{Call, Function, Outcome, function, name_of_value};
use crate::run::{Limit, Run};
use crate::unknown::{Sort, Unknown, name_of};
use crate::value::{Kind, Value};

pub(super) const ALL: &[Function] = &[
    // The evaluator runs these two, since they stop early.
    function("and", "aa*", Sort::Any, |call| call.unknown()),
    function("or", "aa*", Sort::Any, |call| call.unknown()),
    function("not", "a", Sort::Bool, is_empty),
    function("empty", "a", Sort::Bool, is_empty),
    function("default", "aa*", Sort::Any, |call| first_set(call, 1..call.arguments.len().min(2), call.at(0))),
    function("coalesce", "a*", Sort::Any, |call| first_set(call, 0..call.arguments.len(), Value::NIL)),
    function("any", "a*", Sort::Bool, |call| finds(call, true)),
    function("all", "a*", Sort::Bool, |call| finds(call, false)),
    function("ternary", "aab", Sort::Any, |call| {
        let (truth, cause) = test(call, 2);
        Ok(call.at(usize::from(!truth)).caused_by(cause))
    }),
    function("eq", "aaa*", Sort::Bool, equals),
    function("ne", "aa", Sort::Bool, |call| equals(call).map(negated)),
    function("lt", "vv", Sort::Bool, |call| compares(call, Ordering::is_lt)),
    function("le", "vv", Sort::Bool, |call| compares(call, Ordering::is_le)),
    function("gt", "vv", Sort::Bool, |call| compares(call, Ordering::is_gt)),
    function("ge", "vv", Sort::Bool, |call| compares(call, Ordering::is_ge)),
    function("deepEqual", "aa", Sort::Bool, |call| match call.run.is_same(call.at(0), call.at(1))? {
        Some(truth) => call.gives(Kind::Bool(truth)),
        None => call.unknown(),
    }),
    function("typeOf", "a", Sort::Word, |call| type_of(call.at(0)).map_or(call.unknown(), |it| call.gives_str(it.0))),
    function("kindOf", "a", Sort::Word, |call| type_of(call.at(0)).map_or(call.unknown(), |it| call.gives_str(it.1))),
    function("typeIs", "sa", Sort::Bool, |call| is_named(call, type_of(call.at(1)).map(|it| it.0))),
    function("kindIs", "sa", Sort::Bool, |call| is_named(call, type_of(call.at(1)).map(|it| it.1))),
    function("fail", "a", Sort::Any, |call| Err(call.run.fail(call.spans[0], call.at(0)))),
];

/// The truth of an argument. Its other outcome gets a run too.
fn test(call: &mut Call<'_, '_>, index: usize) -> (bool, Option<crate::Cause>) {
    let (truth, cause) = call.run.truth(call.at(index));
    let site = call.spans[0].start as usize + 1;
    cause.into_iter().for_each(|cause| call.run.explorer.note_use(site, cause, &call.run.way));
    (truth, cause)
}

fn answer<'r>(call: &Call<'_, 'r>, truth: bool, cause: Option<crate::Cause>) -> Outcome<'r> {
    let value = call.gives(Kind::Bool(truth))?.caused_by(cause);
    Ok(if call.arguments.iter().any(Value::is_unknown) { value.blank() } else { value })
}

fn is_empty<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let (truth, cause) = test(call, 0);
    answer(call, !truth, cause)
}

fn first_set<'r>(call: &mut Call<'_, 'r>, among: std::ops::Range<usize>, fallback: Value<'r>) -> Outcome<'r> {
    let mut last = None;
    for index in among {
        let (truth, cause) = test(call, index);
        if truth {
            return Ok(call.at(index));
        }
        last = cause.or(last);
    }
    Ok(fallback.caused_by(last))
}

/// Whether some argument's truth is `wanted`, or for `false`, whether none's is.
fn finds<'r>(call: &mut Call<'_, 'r>, wanted: bool) -> Outcome<'r> {
    let found = (0..call.arguments.len()).map(|index| test(call, index)).find(|(truth, _)| *truth == wanted);
    answer(call, found.is_some() == wanted, found.and_then(|(_, cause)| cause))
}

fn negated(value: Value<'_>) -> Value<'_> {
    if let Kind::Bool(truth) = value.kind { Value { kind: Kind::Bool(!truth), ..value } } else { value }
}

fn equals<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let (first, mut last) = (call.at(0), call.gives(Kind::Bool(false))?);
    for &other in &call.arguments[1..] {
        let result = match (first.kind, other.kind) {
            _ if first.is_unknown() => guess_equal(call, first, other)?,
            _ if other.is_unknown() => guess_equal(call, other, first)?,
            (Kind::Nil, _) | (_, Kind::Nil) => call.gives(Kind::Bool(first.is_nil() && other.is_nil()))?,
            (Kind::Bool(a), Kind::Bool(b)) => call.gives(Kind::Bool(a == b))?,
            _ => match order(first, other) {
                Some(order) => call.gives(Kind::Bool(order.is_eq()))?,
                None => return incomparable(call, first, other),
            },
        };
        if matches!(result.kind, Kind::Bool(true)) {
            return Ok(result);
        }
        last = result;
    }
    Ok(last)
}

/// The answers agree with each other, and with `if`.
fn guess_equal<'r>(call: &mut Call<'_, 'r>, unknown: Value<'r>, other: Value<'r>) -> Outcome<'r> {
    let (own, theirs) = (name_of_value(unknown), name_of_value(other));
    let (text, other_text) = (unknown.view().string, other.as_str());
    let mut known_parts = text.split(Unknown::is_mark);
    let (start, end) = (known_parts.next().unwrap_or_default(), known_parts.next_back().unwrap_or_default());
    let may_match = other_text.is_none_or(|it| it.starts_with(start) && it.ends_with(end));
    let is_never_nil = !matches!(unknown.kind, Kind::Unknown(Unknown { sort: Sort::Any, .. }));
    if own == theirs || !may_match || (other.is_nil() && is_never_nil) {
        return call.gives(Kind::Bool(own == theirs));
    }
    let (other_truth, _) = call.run.truth(other);
    if !other.is_unknown() && (!other_truth || matches!(other.kind, Kind::Bool(_))) {
        let (truth, cause) = call.run.truth(unknown);
        return answer(call, truth == other_truth, cause);
    }
    let guess = call.run.guess(name_of((own.min(theirs), own.max(theirs))), false);
    let site = call.spans[0].start as usize + 1;
    guess.origin.cause.into_iter().for_each(|cause| call.run.explorer.note_use(site, cause, &call.run.way));
    let holds = matches!(guess.kind, Kind::Bool(true)) && *call.run.equals.entry(own).or_insert(theirs) == theirs;
    Ok(Value { kind: Kind::Bool(holds), ..guess })
}

fn order(a: Value<'_>, b: Value<'_>) -> Option<Ordering> {
    match (a.kind, b.kind) {
        (Kind::Int(a, _), Kind::Int(b, _)) => Some(a.cmp(&b)),
        (Kind::Float(a), Kind::Float(b)) => a.partial_cmp(&b),
        (Kind::Text(a, _), Kind::Text(b, _)) => Some(a.cmp(b)),
        _ => None,
    }
}

fn compares<'r>(call: &mut Call<'_, 'r>, test: fn(Ordering) -> bool) -> Outcome<'r> {
    match order(call.at(0), call.at(1)) {
        Some(order) => call.gives(Kind::Bool(test(order))),
        None => incomparable(call, call.at(0), call.at(1)),
    }
}

fn incomparable<'r>(call: &mut Call<'_, 'r>, a: Value<'r>, b: Value<'r>) -> Outcome<'r> {
    call.stops(call.gives(Kind::Nil)?, &format!("cannot compare {} with {}", a.noun(), b.noun()))
}

/// Go's names of its type and of its kind.
fn type_of(value: Value<'_>) -> Option<(&'static str, &'static str)> {
    let name = match value.kind {
        Kind::Unknown(Unknown { sort, .. }) => match sort {
            Sort::Lines | Sort::Text | Sort::Word => "string",
            Sort::Int => "int64",
            Sort::Bool => "bool",
            Sort::List => "[]interface {}",
            Sort::Dict => "map[string]interface {}",
            Sort::Any | Sort::Number => return None,
        },
        kind => kind.type_name(),
    };
    let kinds = [("<", "invalid"), ("[", "slice"), ("map", "map")];
    Some((name, kinds.iter().find(|(start, _)| name.starts_with(start)).map_or(name, |(_, kind)| kind)))
}

fn is_named<'r>(call: &mut Call<'_, 'r>, name: Option<&str>) -> Outcome<'r> {
    match name {
        Some(name) => call.gives(Kind::Bool(name == call.str(0))),
        None if call.str(0) == "invalid" => {
            let (truth, cause) = test(call, 1);
            answer(call, !truth, cause)
        }
        None => guess_equal(call, call.run.unknown(Sort::Word, ("kind", name_of_value(call.at(1)))), call.at(0)),
    }
}

impl<'r> Run<'r> {
    /// As `reflect.DeepEqual`, or `None` if that is not known.
    pub(super) fn is_same(&mut self, a: Value<'r>, b: Value<'r>) -> Result<Option<bool>, Limit> {
        self.spend(1)?;
        let pairs: Vec<_> = match (a.kind, b.kind) {
            _ if a.is_unknown() || b.is_unknown() => return Ok((name_of_value(a) == name_of_value(b)).then_some(true)),
            (Kind::List(a, _), Kind::List(b, _)) if a.len() == b.len() => {
                a.iter().copied().zip(b.iter().copied()).collect()
            }
            (Kind::Dict(a), Kind::Dict(b)) if a.is_open() || b.is_open() => return Ok(None),
            (Kind::Dict(a), Kind::Dict(b)) => {
                let (a, b) = (self.known_pairs(a)?, self.known_pairs(b)?);
                if a.len() != b.len() {
                    return Ok(Some(false));
                }
                a.into_iter().zip(b).flat_map(|(a, b)| [(a.0, b.0), (a.1, b.1)]).collect()
            }
            (Kind::Nil, Kind::Nil) => return Ok(Some(true)),
            (Kind::Bool(a), Kind::Bool(b)) => return Ok(Some(a == b)),
            _ => return Ok(Some(a.kind.type_name() == b.kind.type_name() && order(a, b) == Some(Ordering::Equal))),
        };
        let mut all = Some(true);
        for (a, b) in pairs {
            match self.deeper(|run| run.is_same(a, b))? {
                Some(false) => return Ok(Some(false)),
                own => all = all.and(own),
            }
        }
        Ok(all)
    }
}
