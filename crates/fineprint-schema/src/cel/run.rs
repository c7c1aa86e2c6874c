//! The state of one evaluation, and the making of values within its limits.

use std::collections::BTreeMap;

use fineprint_doc::Arena;

use super::access::KeyIndexes;
use super::budget::EvaluationBudget;
use super::value::{Eval, Key, List, Map, Stop, Val};
use super::{Mode, Variable};

/// A little more than a document's, as an expression can wrap its data in further lists.
const MAX_VALUE_DEPTH: usize = fineprint_doc::MAX_DEPTH + 16;

pub(super) struct Run<'a> {
    pub(super) variables: &'a [Variable<'a>],
    pub(super) mode: Mode,
    pub(super) budget: EvaluationBudget,
    pub(super) arena: &'a Arena,
    /// The variables of the loops that are running. One that is unknown stops only what reads it.
    pub(super) locals: Vec<Eval<'a>>,
    pub(super) key_indexes: KeyIndexes<'a>,
    /// The sum of an empty list was taken as the int 0, where the server knows its type from the checker.
    pub(super) has_untyped_zero: bool,
    value_depth: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(variables: &'a [Variable<'a>], mode: Mode, budget: EvaluationBudget, arena: &'a Arena) -> Self {
        let (locals, key_indexes) = (Vec::new(), BTreeMap::new());
        Self { variables, mode, budget, arena, locals, key_indexes, has_untyped_zero: false, value_depth: 0 }
    }

    /// Puts a stop aside, since what follows may still settle the result or outrank it.
    pub(super) fn defer<T>(&mut self, result: Eval<'a, T>, deferred: &mut Option<Stop<'a>>) -> Eval<'a, Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(stop @ (Stop::Exhausted | Stop::OverBudget)) => Err(stop),
            Err(stop) => {
                self.budget.part_from_server();
                if deferred.is_none_or(|earlier| stop.outranks(earlier)) {
                    *deferred = Some(stop);
                }
                Ok(None)
            }
        }
    }

    /// `||` over `count` tests if `decisive` is true, and `&&` if it is false.
    pub(super) fn quantify(
        &mut self,
        decisive: bool,
        count: usize,
        mut test: impl FnMut(&mut Self, usize) -> Eval<'a, bool>,
    ) -> Eval<'a, bool> {
        let mut deferred = None;
        for index in 0..count {
            let result = test(self, index);
            if self.defer(result, &mut deferred)? == Some(decisive) {
                return Ok(decisive);
            }
        }
        deferred.map_or(Ok(!decisive), Err)
    }

    /// Runs every step, and then gives the strongest stop that any of them met.
    pub(super) fn for_each(
        &mut self,
        count: usize,
        mut step: impl FnMut(&mut Self, usize) -> Eval<'a, ()>,
    ) -> Eval<'a, ()> {
        self.quantify(true, count, |run, index| step(run, index).map(|()| false)).map(drop)
    }

    /// Goes one level down into a value.
    pub(super) fn nested<T>(&mut self, visit: impl FnOnce(&mut Self) -> Eval<'a, T>) -> Eval<'a, T> {
        if self.value_depth >= MAX_VALUE_DEPTH {
            return Err(Stop::Exhausted);
        }
        self.value_depth += 1;
        let result = visit(self);
        self.value_depth -= 1;
        result
    }

    pub(super) fn text(&mut self, text: &str) -> Eval<'a> {
        self.budget.keep(text.len())?;
        Ok(Val::Str(self.arena.alloc_str(text)))
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) -> Eval<'a> {
        self.budget.keep(bytes.len())?;
        Ok(Val::Bytes(self.arena.alloc_slice_copy(bytes)))
    }

    pub(super) fn optional(&mut self, value: Option<Val<'a>>) -> Eval<'a> {
        self.budget.keep(size_of::<Val<'_>>())?;
        Ok(Val::Optional(value.map(|value| &*self.arena.alloc(value))))
    }

    /// Adds to a collection that is being gathered.
    pub(super) fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Eval<'a, ()> {
        // Twice, for the copy that goes into the arena.
        self.budget.keep(2 * size_of::<T>())?;
        items.push(item);
        Ok(())
    }

    /// The list of items that were gathered with [`Self::push`].
    pub(super) fn gathered(&self, items: &[Eval<'a>]) -> Val<'a> {
        Val::List(List::Built(self.arena.alloc_slice_copy(items), None))
    }

    pub(super) fn list(&mut self, values: impl IntoIterator<Item = Val<'a>>) -> Eval<'a> {
        let mut items = Vec::new();
        values.into_iter().try_for_each(|value| self.push(&mut items, Ok(value)))?;
        Ok(self.gathered(&items))
    }

    /// The map of pairs that were gathered with [`Self::push`]. Of two with the same key, the later stays.
    pub(super) fn map(&mut self, mut pairs: Vec<(Val<'a>, Val<'a>)>) -> Eval<'a, Map<'a>> {
        if pairs.iter().any(|(key, _)| key.key() == Key::Other) {
            return Err(Stop::Unsupported("a map's key is not text, a number or a boolean"));
        }
        self.budget.read(pairs.iter().map(|(key, _)| key.byte_length()).sum())?;
        pairs.reverse();
        pairs.sort_by_key(|(key, _)| key.key());
        pairs.dedup_by_key(|(key, _)| key.key());
        Ok(Map::Built(self.arena.alloc_slice_copy(&pairs)))
    }

    /// The items of a list, each of which may still be unknown.
    pub(super) fn lazy_items(&mut self, list: List<'a>) -> Eval<'a, Vec<Eval<'a>>> {
        let mut items = Vec::new();
        for index in 0..list.len() {
            let item = self.item(list, index);
            self.push(&mut items, item)?;
        }
        Ok(items)
    }

    /// The items of a list, for a function that needs them all.
    pub(super) fn items(&mut self, list: List<'a>) -> Eval<'a, Vec<Val<'a>>> {
        let mut items = Vec::new();
        self.for_each(list.len(), |run, index| {
            let item = run.item(list, index)?;
            items.push(item);
            run.budget.read(size_of_val(&item) + item.byte_length())
        })?;
        Ok(items)
    }
}
