//! Whether a rule finds a fault. This mirrors `engine`, and where it cannot it finds less.

use fineprint_schema::Size;
use fineprint_schema::cel::Program;

use super::Written;
use super::cel::{self, Cel};
use super::conditions::each;
use super::values::{self, NO_ADDRESS_ORDER, NOT_FOLLOWED};
use super::view::{self, NEW, OLD};
use super::walk::{Spot, Writer, field};
use crate::pack::{Check, FieldPath, Immutability, Quota, Rule, Segment, Test, may_test_presence};

/// Finding a duplicate takes quadratic time, and the API server's cost limit does not count short texts.
const MAX_COMPARED_ITEMS: usize = 1000;

impl Writer<'_> {
    /// The rule surely finds a fault.
    pub(super) fn fault(&self, rule: &Rule) -> Written {
        match &rule.check {
            _ if rule.narrowing.is_some() => Err(NOT_FOLLOWED.into()),
            Check::MaxBytes(_)
            | Check::Entries(_)
            | Check::Type(_)
            | Check::Typed { .. }
            | Check::Forbidden
            | Check::NotEmpty
            | Check::Selects(_)
            | Check::Distinct { .. }
            | Check::Lacks(_) => Err(NOT_FOLLOWED.into()),
            Check::Value { test, .. } => self.some_value(rule, &|value| values::fails(test, value)),
            Check::Required { may_be_empty } => self.applied(rule, &|spot, _| self.is_missing(spot, *may_be_empty)),
            Check::Items(size) => self.applied(rule, &|spot, _| Ok(self.miscounts(spot, *size))),
            Check::Unique => self.repeats(rule),
            Check::Deprecated => self.applied(rule, &|spot, _| Ok(spot.is_set())),
            Check::Requires(all) => self.applied(rule, &|spot, near| {
                Ok(cel::all([spot.is_set(), cel::any(each(all, |it| self.is_unmet(it, near))?)]))
            }),
            Check::Forbids(any) => self.applied(rule, &|spot, near| {
                Ok(cel::all([spot.is_set(), cel::any(each(any, |it| self.is_met(it, near))?)]))
            }),
            Check::Count(quota, fields) => self.applied(rule, &|_, block| self.breaks(*quota, fields, block)),
            Check::Linked(_) => Err("a policy sees no other resource".into()),
            Check::Disjoint(_) => Err(NO_ADDRESS_ORDER.into()),
            Check::Immutable(options) if *options != Immutability::default() => {
                Err("a policy does not follow the options of `immutable`".into())
            }
            Check::Immutable(_) | Check::ChangeNeeds(_) => {
                self.unpermitted(rule, &|spot, old| self.is_replaced(spot, old))
            }
            Check::Cel(source) => self.applied(rule, &|spot, _| self.refutes(source, spot)),
        }
    }

    /// The old value was not the cloud's, so a change may be the way back to that.
    pub(super) fn may_be_repair(&self, rule: &Rule) -> Written {
        let writer = Writer { side: OLD, ..*self };
        let differs =
            |spot: &Spot<'_>| Ok(spot.old.as_ref().map_or(cel::FALSE.to_owned(), |it| writer.is_replaced(spot, it)));
        writer.somewhere_updated(&rule.path, &differs)
    }

    /// The rule finds what may be a change, which is a warning whatever the rule's severity.
    pub(super) fn doubt(&self, rule: &Rule) -> Written {
        match &rule.check {
            Check::Immutable(_) => self.unpermitted(rule, &|spot, old| self.is_removed(spot, old)),
            Check::ChangeNeeds(_) => {
                self.unpermitted(rule, &|spot, old| cel::any([self.is_removed(spot, old), self.is_added(spot, old)]))
            }
            _ => Ok(cel::FALSE.to_owned()),
        }
    }

    /// `test` holds for one of the scalars or keys that a check on values looks at.
    pub(super) fn some_value(&self, rule: &Rule, test: &dyn Fn(&str) -> Written) -> Written {
        self.applied(rule, &|spot, _| {
            if matches!(rule.check, Check::Value { keys: true, .. }) {
                let key = self.names.fresh("key");
                self.some_block(spot, &|map| Ok(cel::exists(&map.value, &key, &test(&key)?)))
            } else {
                let is_set = if spot.key.is_some() { spot.has_value() } else { cel::TRUE.to_owned() };
                Ok(cel::all([is_set, self.some_item(spot, &|item| test(&item.value))?]))
            }
        })
    }

    /// `test` holds at a place where the rule's conditions do. It is also told where other names are looked up.
    fn applied(&self, rule: &Rule, test: &dyn Fn(&Spot<'_>, &str) -> Written) -> Written {
        let judge = |spot: &Spot<'_>| {
            let near = scope(rule, spot);
            Ok(cel::all([test(spot, &near)?, self.all_met(&rule.when, &near)?]))
        };
        match &rule.check {
            check if check.is_on_update() => self.somewhere_updated(&rule.path, &judge),
            check if check.is_on_block() && !rule.path.segments.is_empty() => {
                self.somewhere(&rule.path, &|spot| self.some_block(spot, &judge))
            }
            _ => self.somewhere(&rule.path, &judge),
        }
    }

    fn is_missing(&self, spot: &Spot<'_>, may_be_empty: bool) -> Written {
        spot.key.ok_or("it requires an item, not a field")?;
        let left_out = may_be_empty.then(|| format!("{} == null", spot.value));
        Ok(cel::all([cel::not(&spot.is_set()), cel::not(self.side.open)].into_iter().chain(left_out)))
    }

    fn miscounts(&self, spot: &Spot<'_>, size: Size) -> Cel {
        let value = self.names.fresh("value");
        let count = format!("size({})", cel::items(&value));
        let too_few = values::is_outside(&count, Size { max: None, ..size });
        let too_few =
            cel::all([too_few, cel::not(self.side.open), cel::any([view::is_set(&value), cel::not(&spot.has_twin())])]);
        let too_many = values::is_outside(&count, Size { min: None, ..size });
        let is_counted = cel::any([cel::is(&value, "list"), cel::is(&value, "map")]);
        cel::bind(&value, &spot.value, &cel::all([is_counted, cel::any([too_few, too_many])]))
    }

    fn breaks(&self, quota: Quota, fields: &[FieldPath], block: &str) -> Written {
        let set = each(fields, |field| self.surely(field, &Test::Set, block))?;
        let absent = each(fields, |field| Ok(cel::not(&self.possibly(field, &Test::Set, block)?)))?;
        let several = || format!("size({}.filter(v, v)) > 1", cel::list(set.iter().map(|it| format!("dyn({it})"))));
        Ok(match quota {
            Quota::AtMostOne => several(),
            Quota::ExactlyOne => cel::any([several(), cel::all(absent)]),
            Quota::AtLeastOne => cel::all(absent),
            Quota::AllOrNone => cel::all([cel::any(set), cel::any(absent)]),
        })
    }

    /// The innermost list is the field's own value, or else the one that its block is an item of.
    fn repeats(&self, rule: &Rule) -> Written {
        let (segments, anchor) = (&rule.path.segments[..], rule.path.anchor);
        let own = segments.strip_suffix(&[Segment::Items]).unwrap_or(segments);
        let Some((Segment::Key(key), above)) = own.split_last() else {
            return Err("it compares the values of a map".into());
        };
        let is_listed = own.len() < segments.len() || above.last() == Some(&Segment::Items);
        if !is_listed && above.iter().any(|segment| !matches!(segment, Segment::Key(_))) {
            return Err("it compares fields that lie in blocks of their own".into());
        }
        let in_own_list = self.somewhere(&FieldPath { anchor, segments: own.to_vec() }, &|list| {
            let item = Spot { value: self.names.fresh("item"), key: None, ..list.clone() };
            let counts = cel::all([item.has_value(), self.all_met(&rule.when, &scope(rule, &item))?]);
            Ok(self.has_duplicate(list, &item.value, &counts, &item.value))
        })?;
        let above = above.strip_suffix(&[Segment::Items]).unwrap_or(above);
        if above.is_empty() {
            return Ok(in_own_list);
        }
        let across_blocks = self.somewhere(&FieldPath { anchor, segments: above.to_vec() }, &|list| {
            let block = self.names.fresh("item");
            let spot = field(&block, None, key);
            let is_single = cel::all([spot.has_value(), format!("type({}) != list", spot.value)]);
            let counts = cel::all([cel::is(&block, "map"), is_single, self.all_met(&rule.when, &scope(rule, &spot))?]);
            Ok(self.has_duplicate(list, &block, &counts, &spot.value))
        })?;
        Ok(cel::any([in_own_list, across_blocks]))
    }

    fn has_duplicate(&self, list: &Spot<'_>, item: &str, counts: &str, value: &str) -> Cel {
        let values = format!("{}.map({item}, {counts}, {value})", cel::items(&list.value));
        let repeats = "values.exists(index, v, values.indexOf(v) != index)";
        cel::bind("values", &values, &format!("size(values) <= {MAX_COMPARED_ITEMS} && {repeats}"))
    }

    fn unpermitted(&self, rule: &Rule, change: &dyn Fn(&Spot<'_>, &str) -> Cel) -> Written {
        let permits = if let Check::ChangeNeeds(any) = &rule.check { &any[..] } else { &[] };
        self.applied(rule, &|spot, near| {
            let changed = spot.old.as_ref().map_or(cel::FALSE.to_owned(), |old| change(spot, old));
            Ok(cel::all([changed, cel::all(each(permits, |it| self.is_unmet(it, near))?)]))
        })
    }

    /// A pack's own expression is false. It compiles alone and has no other variable, so it stays inside its brackets.
    fn refutes(&self, source: &str, spot: &Spot<'_>) -> Written {
        let program = Program::compile(source).map_err(|cause| format!("its expression does not compile: {cause}"))?;
        if source.contains("__") {
            return Err("its expression has `__`, which is an escape in a pack and none in a policy".into());
        }
        // The line break ends a comment.
        let mut test = format!("dyn({source}\n) == false");
        for name in program.variables() {
            let value = match (name.as_str(), &spot.old) {
                ("self", _) => &spot.value,
                ("oldSelf", Some(old)) => old,
                ("parameters", _) => self.side.parameters,
                _ => return Err("its expression has a variable that is not defined".into()),
            };
            test = cel::bind(name, &format!("dyn({value})"), &test);
        }
        let had_value = spot.old.as_ref().map(|old| format!("{old} != null"));
        let is_closed = may_test_presence(source).then(|| cel::not(self.side.open));
        // To the engine a null field is absent, and to the API server it is there.
        let verdict = [test, cel::not(view::HOLDS_NULL)];
        Ok(cel::all([spot.has_value()].into_iter().chain(had_value).chain(is_closed).chain(verdict)))
    }
}

/// Where the rule's other names are looked up.
fn scope(rule: &Rule, spot: &Spot<'_>) -> Cel {
    // What permits a change may be in `initProvider`, though the change itself may not.
    let beside = if spot.holder == NEW.written { NEW.parameters } else { &spot.holder };
    match rule.path.segments.last() {
        None => spot.value.clone(),
        Some(_) if rule.check.is_on_block() => spot.value.clone(),
        Some(Segment::Items) => format!("(type({0}) == map ? {0} : {beside})", spot.value),
        Some(_) => beside.to_owned(),
    }
}
