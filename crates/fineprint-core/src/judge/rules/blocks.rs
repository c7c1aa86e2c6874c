//! The checks of several fields of one block.

use std::collections::HashMap;

use fineprint_doc::{Finding, Literal, Node, Related, words};

use super::decoded::is_zero;
use super::{Evaluation, subject};
use crate::judge::view::{Presence, Spot, Spots};
use crate::pack::{FieldPath, Quota, address_range};

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn count(&mut self, quota: Quota, fields: &'a [FieldPath], block: &Spot<'a>) {
        let (mut set, mut absent) = (Vec::new(), Vec::new());
        for field in fields {
            let spots = self.view.resolve(field, block);
            match spots.iter().find(|spot| spot.is_set()) {
                Some(spot) => set.push(*spot),
                None if spots.iter().all(|spot| self.is_missing(spot)) => absent.push(field),
                None => {}
            }
        }
        set.sort_by_key(|spot| spot.trail.span);
        let says = |verb| format!("{} {verb} {}", subject(block, self.view), quota.phrase(fields));
        let finding = match (quota, &set[..]) {
            (Quota::AtMostOne | Quota::ExactlyOne, [first, others @ ..]) if !others.is_empty() => {
                let finding = Finding::at(self.id(), first.trail, says("takes")).label("one here");
                let mut finding = others.iter().fold(finding, |it, other| it.related(other.trail, "and another here"));
                finding.basis.absence = set.iter().filter(|spot| !spot.is_left_out()).count() < 2;
                finding.help("keep one, and remove the rest")
            }
            (Quota::ExactlyOne | Quota::AtLeastOne, []) if absent.len() == fields.len() => {
                Finding::at(self.id(), block.trail, says("needs")).label("has none of them").on_absence()
            }
            (Quota::AllOrNone, [first, ..]) if !absent.is_empty() => {
                let missing = words::series(absent.iter().map(|field| field.shown()), "and");
                Finding::at(self.id(), first.trail, says("takes"))
                    .label(format!("is set without {missing}"))
                    .on_absence()
            }
            _ => return,
        };
        self.report(finding, block);
    }

    pub(super) fn lacks(&mut self, fields: &[String], block: &Spot<'a>) {
        for entry in block.node.entries().iter().filter(|entry| fields.iter().any(|name| name == entry.key)) {
            let message = format!("{} has no field {}", subject(block, self.view), words::code(entry.key));
            self.report(Finding::at(self.id(), &block.trail.entry(entry), message), block);
        }
    }

    pub(super) fn distinct(&mut self, among: &'a [FieldPath], by: &[(String, Literal)], block: &Spot<'a>) {
        let spots: Spots<'a> = among.iter().flat_map(|path| self.view.resolve(path, block)).collect();
        if !self.may_spend(spots.len()) || spots.len() < 2 {
            return;
        }
        let mut seen = HashMap::new();
        for spot in spots.iter().filter(|spot| spot.presence == Presence::Set) {
            let Some(identity) = identity(&spot.node, by) else { continue };
            let first = *seen.entry(identity).or_insert(spot);
            if std::ptr::eq(first, spot) {
                continue;
            }
            let message = match by {
                [] => format!("{} is used twice", spot.node.shown()),
                _ => format!("two have the same {}", words::series(by.iter().map(|(it, _)| words::code(it)), "and")),
            };
            let mut finding = Finding::on(self.id(), spot.trail, &spot.node, message).label("again here");
            finding.related.push(Related::new(first.trail.path(), first.trail.focus(&first.node), "first here"));
            finding.basis.absence =
                by.iter().any(|(name, _)| first.node.get(name).is_none() || spot.node.get(name).is_none());
            self.report(finding.on_subtrees(), spot);
        }
    }

    pub(super) fn disjoint(&mut self, fields: &'a [FieldPath], block: &Spot<'a>) {
        let spots: Vec<_> = fields.iter().flat_map(|field| self.view.resolve(field, block)).collect();
        let items = spots.iter().flat_map(|spot| spot.items(self.view.arena));
        let mut ranges: Vec<_> = items.filter_map(|item| Some((address_range(item.node.as_str()?)?, item))).collect();
        ranges.sort_by_key(|(range, _)| *range.start());
        let Some((mut furthest, rest)) = ranges.split_first() else { return };
        for current in rest {
            if current.0.start() <= furthest.0.end() {
                let (mut earlier, mut later) = (&furthest.1, &current.1);
                if earlier.node.span > later.node.span {
                    std::mem::swap(&mut earlier, &mut later);
                }
                let message = format!("{} overlaps {}", later.node.shown(), earlier.node.shown());
                let mut finding = Finding::on(self.id(), later.trail, &later.node, message).label("this");
                let label = "shares addresses with this".to_owned();
                finding.related.push(Related::new(earlier.trail.path(), earlier.node.span, label));
                self.report(finding, later);
            }
            if current.0.end() > furthest.0.end() {
                furthest = current;
            }
        }
    }
}

/// What tells a value from the others, if that is known. A block has none while a field with no default is unset.
fn identity(node: &Node<'_>, by: &[(String, Literal)]) -> Option<String> {
    let known = |node: &Node<'_>| (!node.holds_unknown()).then(|| node.canonical());
    let part = |(name, default): &(String, Literal)| match node.get(name).filter(|it| !is_zero(it)) {
        Some(written) => known(written).map(|_| written.to_json().to_string()),
        None => Some(default.to_json()).filter(|it| !it.is_null()).map(|it| it.to_string()),
    };
    if by.is_empty() { known(node) } else { by.iter().map(|it| Some(part(it)? + "/")).collect() }
}
