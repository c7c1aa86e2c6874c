//! Functions on lists.

use super::{Call, Function, Outcome, function};
use crate::input::Methods;
use crate::run::Run;
use crate::unknown::Sort;
use crate::value::{Dict, Kind, Value};

pub(super) const ALL: &[Function] = &[
    function("list", "a*", Sort::List, |call| Ok(Value { kind: call.run.list(call.arguments), ..Value::NIL })),
    function("append", "la", Sort::List, |call| grown(call, &[call.at(0).items(), &[call.at(1)]].concat())),
    function("prepend", "la", Sort::List, |call| grown(call, &[&[call.at(1)], call.at(0).items()].concat())),
    function("concat", "l*", Sort::List, |call| {
        call.gives_list(&Vec::from_iter(call.arguments.iter().flat_map(Value::items).copied()))
    }),
    function("first", "l", Sort::Any, |call| picked(call, call.at(0).items().first())),
    function("last", "l", Sort::Any, |call| picked(call, call.at(0).items().last())),
    function("rest", "l", Sort::List, |call| call.gives_list(call.at(0).items().get(1..).unwrap_or_default())),
    function("initial", "l", Sort::List, |call| {
        call.gives_list(call.at(0).items().split_last().map_or(&[], |(_, others)| others))
    }),
    function("reverse", "l", Sort::List, |call| {
        call.gives_list(&Vec::from_iter(call.at(0).items().iter().rev().copied()))
    }),
    function("compact", "l", Sort::List, |call| {
        let kept: Vec<_> = call.at(0).items().iter().copied().filter(|item| call.run.truth(*item).0).collect();
        call.gives_list(&kept)
    }),
    function("uniq", "l", Sort::List, |call| without(call, &[], true)),
    function("without", "la*", Sort::List, |call| without(call, &call.arguments[1..], false)),
    function("has", "av", Sort::Bool, has),
    function("slice", "lv*", Sort::List, |call| {
        let items = call.at(0).items();
        let bound = |index: usize, usual: usize| {
            call.arguments.get(index).map_or(Some(usual), |it| it.as_int().try_into().ok())
        };
        match bound(1, 0).zip(bound(2, items.len())).and_then(|(start, end)| items.get(start..end)) {
            _ if items.is_empty() => call.gives(Kind::Nil),
            Some(part) => call.gives_list(part),
            None if Run::is_exact(call.at(0)) => call.stops(call.at(0), "reaches past the list's end"),
            None => call.unknown(),
        }
    }),
    function("chunk", "il", Sort::List, |call| {
        let Ok(size @ 1..) = usize::try_from(call.int(0)) else {
            return call.stops(call.at(0), "takes a size above zero");
        };
        let chunks: Result<Vec<_>, _> = call.at(1).items().chunks(size).map(|chunk| call.gives_list(chunk)).collect();
        call.gives_list(&chunks?)
    }),
    function("toStrings", "v", Sort::List, |call| texts(call).and_then(|texts| call.gives_list(&texts))),
    function("sortAlpha", "v", Sort::List, |call| {
        let mut texts = texts(call)?;
        texts.sort_by_key(|text| text.view().string);
        call.gives_list(&texts)
    }),
];

/// The list depends on what it did before, and not on its new item.
fn grown<'r>(call: &mut Call<'_, 'r>, items: &[Value<'r>]) -> Outcome<'r> {
    let cause = call.at(0).origin.cause.or(call.run.way.last().copied());
    Ok(Value { kind: call.gives_list(items)?.kind, ..Value::NIL }.caused_by(cause))
}

fn picked<'r>(call: &mut Call<'_, 'r>, item: Option<&Value<'r>>) -> Outcome<'r> {
    item.map_or_else(|| call.gives(Kind::Nil), |item| Ok(*item))
}

/// Whether one of `items` is `wanted`, if that is known.
fn is_among<'r>(call: &mut Call<'_, 'r>, wanted: Value<'r>, items: &[Value<'r>]) -> Result<Option<bool>, crate::Limit> {
    let mut answer = Some(false);
    for item in items {
        match call.run.is_same(wanted, *item)? {
            Some(true) => return Ok(Some(true)),
            own => answer = answer.and(own),
        }
    }
    Ok(answer)
}

fn without<'r>(call: &mut Call<'_, 'r>, unwanted: &[Value<'r>], is_unique: bool) -> Outcome<'r> {
    let mut kept = Vec::new();
    for item in call.at(0).items() {
        if is_among(call, *item, if is_unique { &kept } else { unwanted })? != Some(true) {
            kept.push(*item);
        }
    }
    call.gives_list(&kept)
}

fn has<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let list = call.at(1);
    if let Kind::Dict(Dict { methods: Methods::ApiVersions(serves), .. }) = list.kind {
        return call.at(0).as_str().map_or_else(|| call.unknown(), |version| call.gives(Kind::Bool(serves(version))));
    } else if !matches!(list.kind, Kind::List(..) | Kind::Nil) {
        return call.stops(list, &format!("takes a list, and gets {}", list.noun()));
    }
    let cause = call.at(0).origin.cause.or_else(|| list.items().iter().find_map(|item| item.origin.cause));
    match is_among(call, call.at(0), list.items())? {
        Some(truth) => {
            Ok(Value { kind: Kind::Bool(truth), ..Value::NIL }.caused_by(cause).caused_by(list.origin.cause))
        }
        None => call.unknown(),
    }
}

fn texts<'r>(call: &mut Call<'_, 'r>) -> Result<Vec<Value<'r>>, crate::eval::Jump> {
    let items = if let Kind::List(items, _) = call.at(0).kind { items } else { &call.arguments[..1] };
    Ok(items.iter().filter(|it| !it.is_nil()).map(|item| call.run.stringify(*item)).collect::<Result<_, _>>()?)
}
