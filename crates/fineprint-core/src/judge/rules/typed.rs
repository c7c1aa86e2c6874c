//! The checks `is` and `holds`, which hand a value, or the JSON in it, to the packs of a type.

use fineprint_doc::{Dialect, Finding, MAX_FINDINGS, Span, Step, parse, words};
use fineprint_schema::faults;

use super::{Evaluation, apply, values};
use crate::judge::view::{Presence, Spot, View};
use crate::pack::{Breach, Format};
use crate::secrets;

/// Types may name each other, and one may name itself.
const MAX_DEPTH: usize = 16;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn typed(&mut self, name: &str, is_json: bool, spot: &Spot<'a>) {
        for item in spot.items(self.view.arena).filter(|item| item.presence == Presence::Set) {
            if !self.may_spend(1) || !self.covers(&item) {
                continue;
            }
            if self.view.depth >= MAX_DEPTH {
                let cause = format!("its types nest deeper than the limit of {MAX_DEPTH}");
                return self.report(faults::unchecked(item.trail, &cause), &item);
            }
            let found = if is_json { self.in_json(name, &item) } else { self.by_type(name, &self.view.inside(item)) };
            for mut finding in found {
                finding.impact = finding.impact.min(self.rule.impact);
                self.rule.doubt_on(Breach::Other).into_iter().for_each(|doubt| finding.add_doubt(doubt));
                self.rule.help.iter().for_each(|help| words::add_clause(&mut finding.help, help));
                self.add_place(&mut finding, &item);
                self.findings.push(finding);
            }
        }
    }

    fn by_type(&mut self, name: &str, view: &View<'a>) -> Vec<Finding> {
        let mut found = Vec::new();
        for pack in view.catalog.into_iter().flat_map(|it| it.packs_of_type(name)) {
            let rules = pack.rules_for(view.keys());
            rules.for_each(|rule| apply(rule, view, self.budget, &mut found));
        }
        found.truncate(MAX_FINDINGS + 1);
        found
    }

    /// The findings are on the text as a whole, and each knows its part of it.
    fn in_json(&mut self, name: &str, spot: &Spot<'a>) -> Vec<Finding> {
        let (Some(text), arena) = (spot.node.as_str(), self.view.arena) else { return Vec::new() };
        self.budget.steps.spend_bytes(text.len());
        if let Some(fault) = values::format(self.id(), spot, Format::named("json").as_slice()) {
            self.report(fault, spot);
            return Vec::new();
        }
        let parsed = parse(text, Span::of(0..text.len()), Dialect::Yaml12, arena).ok().filter(|_| !spot.node.secret);
        let Some(document) = parsed else { return Vec::new() };
        let (node, trail) = (secrets::mark(&document.root, arena, &mut Vec::new()), arena.alloc(*spot.trail));
        trail.span = Span::default();
        let mut view = self.view.inside(Spot { node, trail, has_twins: false, observed: None, ..*spot });
        view.open = false;
        let (mut found, own) = (self.by_type(name, &view), spot.trail.path());
        for finding in &mut found {
            let mut inner = finding.path.below(own.0.len());
            // The message names the last key itself.
            inner.0.truncate(inner.0.iter().rposition(|step| matches!(step, Step::Key(_))).unwrap_or_default());
            if !inner.0.is_empty() {
                finding.message.insert_str(0, &format!("in {}: ", words::code(&inner.to_string())));
            }
            finding.part = Some(finding.span).filter(|it| !it.is_empty());
            (finding.path, finding.span, finding.fix) = (own.clone(), spot.trail.focus(&spot.node), None);
            // No patch or later step reaches into a text.
            (finding.basis.absence, finding.basis.reads, finding.related) = (false, Vec::new(), Vec::new());
            finding.basis.is_on_value &= finding.part.is_some();
        }
        found
    }
}
