//! What has changed in one of Kubernetes' own kinds, as its API server compares: after defaults, and by meaning.

use fineprint_doc::{Node, Value};
use fineprint_schema::OldEntries;
use fineprint_schema::formats::amount;

use super::Evaluation;
use super::conditions::equals;
use crate::judge::view::{Presence, Spot};
use crate::pack::Immutability;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn unchanged(&mut self, options: &'a Immutability, spot: &Spot<'a>) {
        let is_one_unset = is_zero(&spot.node) || spot.old.as_ref().is_none_or(is_zero);
        if options.computed == Some(true) && is_one_unset {
            return;
        }
        if let Some(at) = self.first_change(options, spot, &mut Vec::new()) {
            self.report_change(options, &at, spot);
        }
    }

    /// `keys` lead from the rule's field to `spot`.
    fn first_change(&self, options: &'a Immutability, spot: &Spot<'a>, keys: &mut Vec<&'a str>) -> Option<Spot<'a>> {
        let (new, old) = (&spot.node, spot.old.unwrap_or(spot.node.with(Value::Null)));
        let defaults = keys.last().and_then(|key| options.defaults.iter().find(|(name, _)| name == key));
        let is_default = |node: &Node<'_>| match (defaults, &options.default) {
            _ if is_zero(node) => true,
            (Some((_, values)), _) => values.is_empty() || values.iter().any(|value| equals(value, node)),
            (None, default) => keys.is_empty() && default.as_ref().is_some_and(|value| equals(value, node)),
        };
        let is_same = spot.presence == Presence::Unknown
            || old.is_unknown()
            || options.except.iter().any(|path| path.keys().eq(keys.iter().copied()))
            // Applying a manifest leaves what others wrote.
            || (is_zero(new) && (self.view.old_is_live || is_default(&old)))
            || (is_zero(&old) && is_default(new));
        if is_same || !self.may_spend(1) {
            return None;
        }
        if new.is_map() || old.is_map() {
            let (arena, now) = (self.view.arena, OldEntries::of(Some(new)));
            let kept = new.entries().iter().map(|entry| entry.key).zip(spot.values(arena));
            let gone = old.entries().iter().filter(|entry| now.get(entry.key).is_none());
            return kept.chain(gone.map(|it| (it.key, spot.as_block().field(it.key, false, arena)))).find_map(
                |(key, field)| {
                    keys.push(key);
                    let change = self.first_change(options, &field, keys);
                    keys.pop();
                    change
                },
            );
        }
        if new.items().len() != old.items().len() {
            // The cluster adds items of its own.
            return Some(*spot).filter(|_| !self.view.old_is_live || new.items().len() > old.items().len());
        }
        if new.is_list() {
            return spot.items(self.view.arena).find_map(|item| self.first_change(options, &item, keys));
        }
        let is_allowed = |(new, old): (f64, f64)| new == old || (options.may_grow && new > old);
        (!new.same(&old) && !amount(new).zip(amount(&old)).is_some_and(is_allowed)).then_some(*spot)
    }
}

/// Go mostly cannot tell these from a field that is left out.
pub(super) fn is_zero(node: &Node<'_>) -> bool {
    matches!(
        node.value,
        Value::Null | Value::Str("") | Value::List([]) | Value::Map([]) | Value::Bool(false) | Value::Int(0)
    )
}
