//! Functions on dicts, and those that look into any collection.

use super::{Call, Function, Outcome, function, name_of_value};
use crate::run::{Limit, Run};
use crate::text::Origin;
use crate::unknown::{Sort, has_hole, name_of};
use crate::value::{Dict, Extent, Kind, Others, Place, Slot, Value};

pub(super) const ALL: &[Function] = &[
    function("dict", "a*", Sort::Dict, |call| {
        let dict = call.run.dict();
        for pair in call.arguments.chunks(2) {
            let (key, empty) = (call.run.stringify(pair[0])?, Value { kind: Kind::Text("", &[]), ..Value::NIL });
            call.run.put(dict, key.view().string, key.origin, pair.get(1).copied().unwrap_or(empty));
        }
        Ok(of_dict(dict))
    }),
    function("get", "dt", Sort::Any, |call| {
        let found = call.run.look_up(call.dict(0), call.str(1), call.spans.get(2).copied());
        Ok(keyed(found.unwrap_or_else(|nothing| Value { kind: Kind::Text("", &[]), ..nothing }), call.at(1)))
    }),
    function("set", "dta", Sort::Dict, |call| {
        call.run.spend(call.dict(0).size() / 16)?;
        let way = call.run.way.last().copied();
        call.run.put(call.dict(0), call.str(1), call.at(1).caused_by(way).origin, call.at(2).caused_by(way));
        Ok(call.at(0))
    }),
    function("unset", "dt", Sort::Dict, |call| {
        call.dict(0).put(call.str(1), Origin::default(), Slot::Removed);
        Ok(call.at(0))
    }),
    function("hasKey", "dt", Sort::Bool, |call| {
        let found = call.run.look_up(call.dict(0), call.str(1), call.spans.get(2).copied());
        let (truth, cause) = match found {
            Ok(value) if call.dict(0).entry(call.str(1)).is_none() && value.origin.cause.is_none() => {
                call.run.truth(value)
            }
            Ok(value) | Err(value) => (found.is_ok(), value.origin.cause),
        };
        Ok(Value { kind: Kind::Bool(truth), ..Value::NIL }.caused_by(cause).caused_by(call.at(1).origin.cause))
    }),
    function("pluck", "td*", Sort::List, |call| {
        let found = (1..call.arguments.len()).filter_map(|at| call.run.look_up(call.dict(at), call.str(0), None).ok());
        let found: Vec<_> = found.collect();
        call.gives_list(&found)
    }),
    function("keys", "d*", Sort::List, |call| members(call, |pair| pair.0)),
    function("values", "d", Sort::List, |call| members(call, |pair| pair.1)),
    function("pick", "dt*", Sort::Dict, |call| {
        let dict = call.run.dict();
        for at in 1..call.arguments.len() {
            if let Ok(value) = call.run.look_up(call.dict(0), call.str(at), call.spans.get(at + 1).copied()) {
                call.run.put(dict, call.str(at), call.at(at).origin, value);
            }
        }
        Ok(of_dict(dict))
    }),
    function("omit", "dt*", Sort::Dict, |call| {
        let dict = call.run.copy(call.dict(0))?;
        (1..call.arguments.len()).for_each(|at| dict.put(call.str(at), Origin::default(), Slot::Removed));
        Ok(Value { kind: Kind::Dict(dict), ..call.at(0) })
    }),
    function("merge", "dd*", Sort::Dict, |call| merged(call, false)),
    function("mergeOverwrite", "dd*", Sort::Dict, |call| merged(call, true)),
    function("deepCopy", "a", Sort::Any, |call| Ok(call.run.deep_copy(call.at(0))?)),
    function("dig", "aaaa*", Sort::Any, dig),
    function("index", "aa*", Sort::Any, index),
    function("len", "a", Sort::Int, length),
];

fn of_dict<'r>(dict: &'r Dict<'r>) -> Value<'r> {
    Value { kind: Kind::Dict(dict), ..Value::NIL }
}

/// What is found in a table depends on the key. A key that is blank or missing from it is no fault of the result.
fn keyed<'r>(found: Value<'r>, key: Value<'r>) -> Value<'r> {
    let found = found.caused_by(key.origin.cause);
    if key.origin.is_blank { found.blank() } else { found }
}

fn members<'r>(call: &mut Call<'_, 'r>, pick: fn(crate::read::Pair<'r>) -> Value<'r>) -> Outcome<'r> {
    let (mut all, mut extent, mut cause) = (Vec::new(), Extent::Exact, None);
    for at in 0..call.arguments.len() {
        all.extend(call.run.pairs(call.dict(at))?.into_iter().map(pick));
        if call.dict(at).is_open() {
            (extent, cause) = (Extent::Sample, call.run.truth(call.at(at)).1);
        }
    }
    Ok(call.gives(Kind::List(call.run.arena.alloc_slice_copy(&all), extent))?.caused_by(cause))
}

fn merged<'r>(call: &mut Call<'_, 'r>, overwrites: bool) -> Outcome<'r> {
    for at in 1..call.arguments.len() {
        call.run.merge(call.dict(0), call.dict(at), overwrites)?;
    }
    Ok(call.at(0))
}

fn dig<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let (keys, mut value) = (&call.arguments[..call.arguments.len() - 2], call.last());
    let fallback = call.at(keys.len());
    for (at, key) in keys.iter().enumerate() {
        let key = call.run.stringify(*key)?.view().string;
        value = match value.kind {
            Kind::Unknown(unknown) => call.run.field_of_unknown(unknown, key),
            Kind::Dict(dict) => match call.run.look_up(dict, key, call.spans.get(at + 1).copied()) {
                Ok(found) => found,
                Err(nothing) => return Ok(fallback.caused_by(nothing.origin.cause.or(value.origin.cause))),
            },
            _ => return call.stops(value, &format!("takes a map, and gets {}", value.noun())),
        };
    }
    Ok(value)
}

fn index<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let mut value = call.at(0);
    for (at, key) in call.arguments.iter().enumerate().skip(1) {
        let found = match (value.kind, key.kind) {
            (Kind::Dict(dict), Kind::Text(..) | Kind::Unknown(_)) => {
                let name = call.run.stringify(*key)?.view().string;
                call.run.look_up(dict, name, call.spans.get(at + 1).copied()).unwrap_or_else(|nothing| nothing)
            }
            (Kind::Unknown(unknown), Kind::Text(name, _)) => call.run.field_of_unknown(unknown, name),
            (Kind::List(items, extent), Kind::Int(position, _)) => {
                match usize::try_from(position).ok().and_then(|it| items.get(it)) {
                    Some(item) => *item,
                    None if extent == Extent::Sample && !items.is_empty() => return call.unknown(),
                    None => return call.stops(value, "reaches past the list's end"),
                }
            }
            (Kind::Nil, _) => return call.stops(value.blank(), "gets nothing to look into"),
            _ if value.is_unknown() || key.is_unknown() || matches!(value.kind, Kind::Text(..)) => {
                call.run.unknown(Sort::Any, (name_of_value(value), name_of_value(*key)))
            }
            _ => {
                return call
                    .stops(call.gives(Kind::Nil)?, &format!("cannot look into {} by {}", value.noun(), key.noun()));
            }
        };
        value = keyed(found, *key).caused_by(value.origin.cause);
    }
    Ok(value)
}

/// That of an unknown value agrees with what `if` and `range` make of it.
fn length<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let value = call.at(0);
    let (length, is_sampled) = match value.kind {
        Kind::Text(text, _) if !has_hole(text) => (text.len(), false),
        Kind::List(items, _) => (items.len(), false),
        Kind::Dict(dict) => (call.run.pairs(dict)?.len(), dict.is_open()),
        Kind::Unknown(unknown) if !unknown.sort.is_text() => (call.run.sample(unknown).items().len(), true),
        _ if value.is_unknown() => return call.unknown(),
        _ => return call.stops(value, &format!("cannot measure {}", value.noun())),
    };
    let length = call.gives(Kind::int(length as i64))?;
    Ok(if is_sampled { length.blank().caused_by(call.run.truth(value).1) } else { length })
}

impl<'r> Run<'r> {
    fn copy(&mut self, dict: &'r Dict<'r>) -> Result<&'r Dict<'r>, Limit> {
        self.spend(dict.size())?;
        let (entries, others) = (dict.entries.clone(), dict.others.clone());
        Ok(self.arena.alloc(Dict { entries, others, methods: dict.methods }))
    }

    /// What is still unread is made anew by each dict that has it.
    fn deep_copy(&mut self, value: Value<'r>) -> Result<Value<'r>, Limit> {
        let kind = match value.kind {
            Kind::List(items, extent) => {
                let copies: Result<Vec<_>, _> = items.iter().map(|it| self.deeper(|run| run.deep_copy(*it))).collect();
                Kind::List(self.arena.alloc_slice_copy(&copies?), extent)
            }
            Kind::Dict(dict) => {
                let copy = self.copy(dict)?;
                for entry in copy.entries.borrow_mut().iter_mut() {
                    if let Slot::Filled(inner) = entry.slot {
                        entry.slot = Slot::Filled(self.deeper(|run| run.deep_copy(inner))?);
                    }
                }
                Kind::Dict(copy)
            }
            scalar => scalar,
        };
        Ok(Value { kind, ..value })
    }

    /// As mergo does: `false`, `0` and empty values count as not set.
    fn merge(&mut self, into: &'r Dict<'r>, from: &'r Dict<'r>, overwrites: bool) -> Result<(), Limit> {
        if std::ptr::eq(into, from) {
            return Ok(());
        }
        let is_open = from.is_open() || matches!(from.others.get(), Others::Declared([_, ..], _));
        if let Some(name) = from.place().filter(|_| is_open) {
            self.merge_others(into, from, name, overwrites)?;
        }
        for (key, new) in self.known_pairs(from)? {
            self.spend(into.size() / 16)?;
            let name = key.view().string;
            let old = into.entry(name).is_some().then(|| self.look_up(into, name, None).ok()).flatten();
            let inner = match new.kind {
                Kind::Unknown(unknown) if matches!(unknown.sort, Sort::Any | Sort::Dict) => Some(self.open(unknown)),
                Kind::Dict(inner) => Some(inner),
                _ => None,
            };
            if let (Some(Kind::Dict(old)), Some(inner)) = (old.map(|old| old.kind), inner) {
                self.deeper(|run| run.merge(old, inner, overwrites))?;
            } else if old.is_none() && into.is_open() && !overwrites {
                // The keys that are not known come first.
                self.put(into, name, key.origin, new.blank());
            } else if overwrites || (!new.is_nil() && old.is_none_or(|old| !self.truth(old).0)) {
                self.put(into, name, key.origin, new);
            }
        }
        Ok(())
    }

    /// Takes in the keys of `from` that are not known. They may replace some that are.
    fn merge_others(
        &mut self,
        into: &'r Dict<'r>,
        from: &'r Dict<'r>,
        name: u32,
        overwrites: bool,
    ) -> Result<(), Limit> {
        for (key, old) in self.known_pairs(into)?.into_iter().filter(|_| from.is_open()) {
            let text = key.view().string;
            if let Kind::Dict(old) = old.kind {
                let inner = self.open(crate::Unknown::new(Sort::Dict, (name, text)));
                self.deeper(|run| run.merge(old, inner, overwrites))?;
            } else if from.entry(text).is_none() && (overwrites || !self.truth(old).0) {
                self.put(into, text, key.origin, self.unknown(Sort::Any, (name, text)));
            }
        }
        let both = Place::named(name_of((into.place(), name)));
        into.others.set(if into.is_open() || !from.is_open() { Others::Open(None, both) } else { from.others.get() });
        Ok(())
    }
}
