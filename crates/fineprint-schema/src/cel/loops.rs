//! Comprehensions.

use super::expr::{Loop, LoopKind};
use super::library::sorted_by_keys;
use super::run::Run;
use super::value::{Eval, Stop, Val, WRONG_TYPE};

/// What the server spends on each turn of `all` and `exists`, at the least, to carry the result along.
const QUANTIFIER_TURN_COST: usize = 3;
/// The same for a turn that adds to a list, a map or a count.
const GATHERING_TURN_COST: usize = 2;

impl<'a> Run<'a> {
    pub(super) fn run_loop(&mut self, comprehension: &'a Loop) -> Eval<'a> {
        let range = self.eval(&comprehension.range)?;
        let turns = match range {
            Val::List(list) => list.len(),
            Val::Map(map) => map.len(),
            _ => return Err(WRONG_TYPE),
        };
        if let kind @ (LoopKind::All | LoopKind::Exists) = comprehension.kind {
            let test = |run: &mut Self, index| {
                run.budget.charge(QUANTIFIER_TURN_COST)?;
                run.turn(comprehension, range, index)?.ok_or(WRONG_TYPE)?.1.bool()
            };
            return self.quantify(kind == LoopKind::Exists, turns, test).map(Val::Bool);
        }
        let mut results = Vec::new();
        self.for_each(turns, |run, index| match run.turn(comprehension, range, index)? {
            None => Ok(()),
            Some((_, result)) if comprehension.kind == LoopKind::ExistsOne && !result.bool()? => Ok(()),
            Some(result) => run.budget.charge(GATHERING_TURN_COST).and_then(|()| run.push(&mut results, result)),
        })?;
        self.gather(comprehension.kind, range, results)
    }

    /// The index or key of one turn and what the body makes of it, or `None` if the filter drops it.
    fn turn(&mut self, comprehension: &'a Loop, range: Val<'a>, index: usize) -> Eval<'a, Option<(Val<'a>, Val<'a>)>> {
        let outer = self.locals.len();
        let key = self.bind(comprehension, range, index)?;
        let result = match comprehension.filter.as_ref().map_or(Ok(true), |filter| self.test(filter)) {
            Ok(true) => self.eval(&comprehension.body).map(|value| Some((key, value))),
            dropped => dropped.map(|_| None),
        };
        self.locals.truncate(outer);
        result
    }

    fn bind(&mut self, comprehension: &Loop, range: Val<'a>, index: usize) -> Eval<'a> {
        let (key, value) = match range {
            Val::Map(map) => self.entry(map, index),
            _ => (Val::count(index), self.item(range.list()?, index)),
        };
        match range {
            _ if comprehension.binds_pair => self.locals.extend([Ok(key), value]),
            Val::Map(_) => self.locals.push(Ok(key)),
            _ => self.locals.push(value),
        }
        Ok(key)
    }

    fn gather(&mut self, kind: LoopKind, range: Val<'a>, results: Vec<(Val<'a>, Val<'a>)>) -> Eval<'a> {
        let values = results.iter().map(|(_, value)| *value);
        match kind {
            LoopKind::List => Ok(self.gathered(&values.map(Ok).collect::<Vec<_>>())),
            LoopKind::MapValues => self.map(results).map(Val::Map),
            LoopKind::MapEntries => self.merge(values),
            LoopKind::SortBy => sorted_by_keys(self, range.list()?, &values.collect::<Vec<_>>()),
            LoopKind::ExistsOne | LoopKind::All | LoopKind::Exists => Ok(Val::Bool(results.len() == 1)),
        }
    }

    fn merge(&mut self, maps: impl Iterator<Item = Val<'a>>) -> Eval<'a> {
        let mut pairs = Vec::new();
        for map in maps {
            let Val::Map(map) = map else { return Err(WRONG_TYPE) };
            for place in 0..map.len() {
                let (key, value) = self.entry(map, place);
                self.push(&mut pairs, (key, value?))?;
            }
        }
        let count = pairs.len();
        let merged = self.map(pairs)?;
        if merged.len() < count {
            Err(Stop::Failed("`transformMapEntry` makes one key twice"))
        } else {
            Ok(Val::Map(merged))
        }
    }
}
