//! The verdict on one resource: its schema, then its rules.

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, Node, Span};
use fineprint_schema::{SchemaVersion, Subject, validate};

use crate::limits::Budget;
use crate::pack::{Pack, Rule};
use crate::resource::{Completeness, Resource};
use crate::view::{Old, View};
use crate::{engine, overlap};

/// What a resource is judged by.
#[derive(Clone, Copy)]
pub(crate) struct Standard<'a> {
    pub schema_version: Option<&'a SchemaVersion>,
    pub packs: &'a [Arc<Pack>],
}

/// The findings on a resource. The places of the secrets that its schema reveals are added to `secrets`.
pub(crate) fn judge<'a>(
    resource: &Resource<'a>,
    earlier: Option<Old<'a>>,
    standard: Standard<'a>,
    arena: &'a Arena,
    secrets: &mut Vec<Span>,
) -> Vec<Finding> {
    let mut run = |partial| Case { resource, standard, partial, arena }.findings(earlier, secrets);
    let mut findings = run(resource.completeness == Completeness::Partial);
    if resource.completeness == Completeness::MayBeFilled && findings.iter().any(Finding::is_error) {
        overlap::doubt(findings.iter_mut(), run(true).iter(), "a later step or patch fills it in");
    }
    findings
}

struct Case<'c, 'a> {
    resource: &'c Resource<'a>,
    standard: Standard<'a>,
    partial: bool,
    arena: &'a Arena,
}

impl<'a> Case<'_, 'a> {
    fn findings(&self, earlier: Option<Old<'a>>, secrets: &mut Vec<Span>) -> Vec<Finding> {
        let Resource { mut node, trail, .. } = *self.resource;
        let (mut findings, mut earlier) = (Vec::new(), earlier);
        if let Some(schema_version) = self.standard.schema_version {
            // Nothing converts between versions here, so the schema can compare only within one.
            let old = earlier.map(|it| it.node).filter(|old| old.text("apiVersion") == node.text("apiVersion"));
            let validated = validate(
                Subject { node: &node, trail, old: old.as_ref(), partial: self.partial },
                schema_version,
                self.arena,
            );
            // The API server drops a written status, and rules are to see the same with a schema as without.
            let status = node.entry("status").filter(|_| validated.node.get("status").is_none());
            node = status.map_or(validated.node, |status| validated.node.with_entry(self.arena, *status));
            earlier = earlier.map(|it| Old { node: validated.old.unwrap_or(it.node), ..it });
            findings = validated.findings;
            secrets.extend(validated.secrets);
        }
        if !self.standard.packs.is_empty() {
            findings.extend(self.rule_findings(&node, earlier));
        }
        overlap::merge(findings)
    }

    fn rule_findings(&self, node: &Node<'a>, earlier: Option<Old<'a>>) -> Vec<Finding> {
        let view = self.view(node, earlier);
        let mut findings = self.apply(&view, |rule| !rule.check.is_on_update());
        if let Some(earlier) = earlier {
            if findings.iter().any(Finding::is_error) {
                let before = self.apply(&self.view(&earlier.node, None), |rule| !rule.check.is_on_update());
                let depth = self.resource.trail.path().0.len();
                overlap::ratchet_inherited(&mut findings, node, &before, &earlier.node, depth);
            }
            findings.extend(self.apply(&view, |rule| rule.check.is_on_update()));
        }
        findings
    }

    fn view(&self, node: &Node<'a>, earlier: Option<Old<'a>>) -> View<'a> {
        let view = if self.resource.kind_name.is_pulumi() { View::of_inputs } else { View::of_object };
        view(node, self.resource.trail, earlier, self.partial, self.arena)
    }

    fn apply(&self, view: &View<'a>, wanted: impl Fn(&Rule) -> bool) -> Vec<Finding> {
        let mut findings = Vec::new();
        for pack in self.standard.packs {
            let (first, mut budget) = (findings.len(), engine::PackBudget::default());
            let rules = pack.rules_for(view.keys()).filter(|rule| wanted(rule));
            rules.for_each(|rule| engine::apply(rule, view, &mut budget, &mut findings));
            if budget.steps.is_spent() {
                let who = format!("the rules of {}", fineprint_doc::words::code(&pack.name));
                findings.push(Budget::fault(&who, self.resource.kind_span));
            }
            findings[first..].iter_mut().for_each(|finding| finding.pack = Some(pack.name.clone()));
        }
        findings
    }
}
