//! The list libraries of Kubernetes and of CEL, and sets.

use std::cmp::Ordering;

use super::Cost::{Free, One};
use super::{Function, function, operators, strings};
use crate::cel::equality::order;
use crate::cel::run::Run;
use crate::cel::value::{BAD_INDEX, Eval, List, Stop, Val, WRONG_TYPE};
use crate::{ListType, Type};

pub(super) const FUNCTIONS: &[Function] = &[
    function("_.isSorted()", Free, is_sorted),
    function("_.sum()", Free, sum),
    function("_.min()", Free, |run, args| extreme(run, args[0].list()?, Ordering::Less)),
    function("_.max()", Free, |run, args| extreme(run, args[0].list()?, Ordering::Greater)),
    function("_.indexOf(_)", Free, |run, args| match args[0] {
        Val::List(list) => first_place(run, list, args[1], 0..list.len()),
        _ => strings::index_of(run, args),
    }),
    function("_.lastIndexOf(_)", Free, |run, args| match args[0] {
        Val::List(list) => first_place(run, list, args[1], (0..list.len()).rev()),
        _ => strings::last_index_of(run, args),
    }),
    function("_.slice(_, _)", One, slice),
    function("_.flatten()", One, flatten),
    function("_.flatten(_)", One, flatten),
    function("_.reverse()", One, reverse),
    function("_.distinct()", One, distinct),
    function("_.sort()", One, |run, args| {
        let keys = run.items(args[0].list()?)?;
        sorted_by_keys(run, args[0].list()?, &keys)
    }),
    function("lists.range(_)", One, |run, args| run.list((0..args[0].int()?).map(Val::Int))),
    function("sets.contains(_, _)", One, |run, args| has_items(run, args[0], args[1], false).map(Val::Bool)),
    function("sets.intersects(_, _)", One, |run, args| has_items(run, args[1], args[0], true).map(Val::Bool)),
    function("sets.equivalent(_, _)", One, |run, args| {
        run.quantify(false, 2, |run, side| has_items(run, args[side], args[1 - side], false)).map(Val::Bool)
    }),
];

/// The items, at the server's cost for one pass over them.
fn traversed<'a>(run: &mut Run<'a>, list: List<'a>) -> Eval<'a, Vec<Val<'a>>> {
    let items = run.items(list)?;
    let cost = |item: &Val<'_>| if matches!(item, Val::Str(_) | Val::Bytes(_)) { item.byte_length() / 10 } else { 1 };
    run.budget.charge(items.iter().map(cost).sum())?;
    Ok(items)
}

/// Here, and in `min` and `max`, the server passes over a pair that cannot be compared.
fn is_sorted<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let items = traversed(run, args[0].list()?)?;
    Ok(Val::Bool(items.is_sorted_by(|a, b| order(*a, *b) != Ok(Ordering::Greater))))
}

fn extreme<'a>(run: &mut Run<'a>, list: List<'a>, wanted: Ordering) -> Eval<'a> {
    let items = traversed(run, list)?.into_iter();
    let best = items.reduce(|best, item| if order(item, best) == Ok(wanted) { item } else { best });
    best.ok_or(Stop::Failed("an empty list has no `min` or `max`"))
}

fn sum<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let list = args[0].list()?;
    let items = traversed(run, list)?;
    let zero = match (items.first(), list.schema().and_then(|schema| schema.items.as_ref()).map(|items| items.kind)) {
        (Some(first), _) => zero_like(*first),
        (None, Some(Type::Integer)) => Val::Int(0),
        (None, Some(Type::Number)) => Val::Double(0.0),
        (None, Some(Type::String)) => Val::Duration(0),
        (None, _) => {
            run.has_untyped_zero = true;
            Val::Int(0)
        }
    };
    items.into_iter().try_fold(zero, |total, item| operators::add(run, total, item))
}

/// The zero that can be added to the value.
pub(super) fn zero_like(value: Val<'_>) -> Val<'static> {
    match value {
        Val::Uint(_) => Val::Uint(0),
        Val::Double(_) => Val::Double(0.0),
        Val::Duration(_) | Val::Timestamp(_) => Val::Duration(0),
        _ => Val::Int(0),
    }
}

fn first_place<'a>(
    run: &mut Run<'a>,
    list: List<'a>,
    wanted: Val<'a>,
    places: impl Iterator<Item = usize>,
) -> Eval<'a> {
    for place in places {
        match run.item(list, place).and_then(|item| run.equal(item, wanted)) {
            Ok(true) => return Ok(Val::count(place)),
            Ok(false) | Err(Stop::Failed(_)) => {}
            Err(stop) => return Err(stop),
        }
    }
    Ok(Val::Int(-1))
}

fn slice<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let place = |argument: Val<'a>| usize::try_from(argument.int()?).map_err(|_| BAD_INDEX);
    let (list, range) = (args[0].list()?, place(args[1])?..place(args[2])?);
    if range.start > range.end || range.end > list.len() {
        return Err(BAD_INDEX);
    }
    pick(run, list, range)
}

fn reverse<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let list = args[0].list()?;
    pick(run, list, (0..list.len()).rev())
}

fn pick<'a>(run: &mut Run<'a>, list: List<'a>, places: impl Iterator<Item = usize>) -> Eval<'a> {
    let mut items = Vec::new();
    for place in places {
        let item = run.item(list, place);
        run.push(&mut items, item)?;
    }
    Ok(run.gathered(&items))
}

fn flatten<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let levels = args.get(1).map_or(Ok(1), |levels| levels.int())?;
    if levels < 0 {
        return Err(Stop::Failed("`flatten` got a negative depth"));
    }
    let mut flat = Vec::new();
    flatten_into(run, args[0].list()?, levels, &mut flat)?;
    Ok(run.gathered(&flat))
}

fn flatten_into<'a>(run: &mut Run<'a>, list: List<'a>, levels: i64, flat: &mut Vec<Eval<'a>>) -> Eval<'a, ()> {
    for item in run.items(list)? {
        match item {
            Val::List(inner) if levels > 0 => run.nested(|run| flatten_into(run, inner, levels - 1, flat))?,
            _ => run.push(flat, Ok(item))?,
        }
    }
    Ok(())
}

fn distinct<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let items = run.items(args[0].list()?)?;
    let unique = run.unite(Vec::new(), &items, &ListType::Set)?;
    run.list(unique)
}

/// The list in the order of its keys, one for each item.
pub(in crate::cel) fn sorted_by_keys<'a>(run: &mut Run<'a>, list: List<'a>, keys: &[Val<'a>]) -> Eval<'a> {
    // Sorting needs a total order, or it may panic.
    if keys.iter().any(|key| matches!(key, Val::Double(number) if number.is_nan())) {
        return Err(Stop::Unsupported("a list that holds NaN is sorted"));
    }
    if !keys.iter().all(|key| key.type_name() == keys[0].type_name() && order(*key, *key).is_ok()) {
        return Err(WRONG_TYPE);
    }
    let bytes: usize = keys.iter().map(|key| key.byte_length() + 16).sum();
    run.budget.read(bytes.saturating_mul(keys.len().max(2).ilog2() as usize))?;
    let mut places: Vec<usize> = (0..keys.len()).collect();
    places.sort_by(|a, b| order(keys[*a], keys[*b]).unwrap_or(Ordering::Equal));
    pick(run, list, places.into_iter())
}

/// Whether `list` has any of the `wanted` items if `decisive` is true, or all of them if it is false.
fn has_items<'a>(run: &mut Run<'a>, list: Val<'a>, wanted: Val<'a>, decisive: bool) -> Eval<'a, bool> {
    let (list, wanted) = (list.list()?, wanted.list()?);
    run.budget.charge(list.len().saturating_mul(wanted.len()))?;
    run.quantify(decisive, wanted.len(), |run, index| {
        run.budget.step(1)?;
        let item = run.item(wanted, index);
        run.contains(list, item)
    })
}
