//! Applying a kind's schema and rules to one resource. [`judge`] is the only way in, for every front end.

mod annotations;
mod completeness;
mod composites;
mod holes;
mod kinds;
mod merge;
mod packs;
mod patch_paths;
pub(crate) mod patched;
mod pulumi;
mod ratchet;
mod rules;
pub(crate) mod terms;
mod types;
pub(crate) mod view;

use std::cell::LazyCell;
use std::sync::Arc;

use fineprint_doc::{Arena, Doubt, Drift, Finding, Node, RuleId, Span};
use fineprint_schema::{Definition, KindName, SchemaVersion, Subject, Validator, validate};

pub(crate) use self::composites::is_definition;
pub(crate) use self::holes::judge_holes;
pub use self::packs::{Demand, TestRun, test_pack, unknown_names};
pub(crate) use self::pulumi::judge_output;
use self::rules::PackBudget;
use self::types::Walk;
use self::view::{Spot, Table, View};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::UNLISTED_VALUES;
use crate::pack::{Pack, Rule, is_pack};
use crate::platform::is_made_anew;
use crate::resource::{Old, Resource, Stage};
use crate::secrets;

/// Each costs another check of a resource that fits none of those before it.
const MAX_ALTERNATIVES: usize = 32;

/// What came of judging a resource.
#[derive(Default)]
pub(crate) struct Judged {
    pub findings: Vec<Finding>,
    /// The values that its schema shows to be secrets.
    pub secrets: Vec<Span>,
    pub coverage: Coverage,
    /// An XRD defines its kind.
    pub is_composite: bool,
}

/// What there was to judge a resource by.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Coverage {
    #[default]
    Schema,
    RulesOnly,
    Nothing,
}

pub(crate) fn judge<'a>(
    resource: &Resource<'a>,
    old: Option<Old<'a>>,
    catalog: &dyn Catalog,
    arena: &'a Arena,
) -> Result<Judged, CatalogError> {
    if is_pack(&resource.node) {
        return Ok(Judged { findings: packs::judge(resource, catalog)?, ..Judged::default() });
    }
    let packs = catalog.packs_for(&resource.kind_name, resource.version());
    let old = old.map(|old| Old { node: secrets::mark(&old.node, arena, &mut Vec::new()), ..old });
    let table = || catalog.definition(&resource.kind_name).ok()??.version(resource.version()).cloned();
    let (case, mut judged) = (Case { resource, old, packs: &packs, catalog, table: &table, arena }, Judged::default());
    if resource.stage != Stage::Written {
        judged.findings = case.findings(None, &mut judged.secrets);
        return Ok(judged);
    }
    let (definition, fit) = pulumi::in_release(resource, catalog.definition(&resource.kind_name)?);
    let without_schema = if packs.is_empty() { Coverage::Nothing } else { Coverage::RulesOnly };
    if let Some((schema, all)) = definition.as_ref().and_then(|all| Some((all.version(resource.version())?, all))) {
        if let Some(fault) = kinds::flattened(resource) {
            judged.findings.push(fault);
            completeness::add_doubts(&mut judged.findings, resource.completeness);
            return Ok(judged);
        }
        judged.is_composite = schema.is_composite;
        judged.findings.extend(kinds::deprecated(resource, schema, all));
        // A package's own description is read by the tool that builds it.
        if resource.kind_name.group == "meta.pkg.crossplane.io" {
            judged.findings.extend(decoded(resource, schema, false, arena));
            return Ok(judged);
        }
    } else if let Some(refusal) = kinds::refusal(resource, definition.as_deref(), catalog)? {
        judged.findings.push(refusal);
        completeness::add_doubts(&mut judged.findings, resource.completeness);
        if judged.findings[0].is_certain() {
            return Ok(judged);
        }
        judged.coverage = without_schema;
    } else {
        judged.coverage = without_schema;
        judged.findings.push(kinds::no_schema(resource, judged.coverage, catalog));
    }
    judged.findings.extend(case.by_best_fit(definition.as_deref(), &mut judged.secrets));
    fit.add_doubts(&mut judged.findings, &packs);
    judged.findings.extend(annotations::misspelt(resource).filter(|_| catalog.has_built_in_checks()));
    judged.findings.extend(kinds::unreadable_definition(resource));
    if composites::is_definition(resource) && catalog.has_built_in_checks() && !resource.completeness.is_partial() {
        let mut findings = composites::judge_definition(resource);
        completeness::add_doubts(&mut findings, resource.completeness);
        judged.findings.append(&mut findings);
    }
    if old.is_some() {
        // A doubt on an update may be an old fault, and fixing that changes a resource that exists.
        let doubted = judged.findings.iter_mut().filter(|finding| !finding.is_certain());
        doubted.filter_map(|finding| finding.fix.as_mut()).for_each(|fix| fix.safe = false);
    }
    Ok(judged)
}

/// The values of a resource that a rule holds against the resources that it refers to.
pub(crate) fn linked_values<'a>(resource: &Resource<'a>, rule: &'a Rule, arena: &'a Arena) -> Vec<Node<'a>> {
    rules::subjects(rule, &View::new(resource.platform, &resource.node, resource.trail, None, arena))
}

/// For a function's input, which no API server sees.
pub(crate) fn judge_input<'a>(
    input: &Resource<'a>,
    catalog: &dyn Catalog,
    arena: &'a Arena,
) -> Result<Vec<Finding>, CatalogError> {
    // Those with a built-in table are written in Go, whose SDK refuses what it cannot decode.
    let is_strict = catalog.absence(&input.kind_name, input.version()).is_some();
    // They never look at the input's `kind`. But many others have kept the group of the scaffold that they began as.
    let group = &input.kind_name.group;
    let is_own_group = is_strict && group.contains(".fn.") && !group.starts_with("template.");
    let name = match is_own_group.then(|| catalog.kinds_in(group)).as_deref() {
        Some([only]) => KindName::new(group, only),
        _ => input.kind_name.clone(),
    };
    let definition = catalog.definition(&name)?;
    let Some(schema) = definition.as_ref().and_then(|it| it.version(input.version())) else { return Ok(Vec::new()) };
    let mut findings = decoded(input, schema, is_strict, arena);
    let depth = input.trail.path().0.len();
    let is_taken = |it: &Finding| {
        let own = it.path.below(depth);
        own.follow(&input.node, |node, _| node.as_str().is_some_and(|value| UNLISTED_VALUES.contains(&value)))
    };
    findings.retain(|it| it.rule != RuleId::AllowedValues || !is_taken(it));
    Ok(findings)
}

fn decoded<'a>(resource: &Resource<'a>, schema: &SchemaVersion, is_strict: bool, arena: &'a Arena) -> Vec<Finding> {
    let schema = SchemaVersion { validator: Validator::Decoder, ..schema.clone() };
    let mut findings =
        validate(Subject { node: &resource.node, trail: resource.trail, old: None }, &schema, arena).findings;
    for finding in &mut findings {
        finding.source = kinds::source_of(&schema);
        // Nothing holds a decoder to the lists in its CRD, so only a slip is sure.
        if !is_strict || (finding.rule == RuleId::AllowedValues && finding.fix.is_none()) {
            finding.add_doubt(Doubt::Tolerated);
        }
    }
    findings
}

#[derive(Clone, Copy)]
struct Case<'c, 'a> {
    resource: &'c Resource<'a>,
    old: Option<Old<'a>>,
    packs: &'a [Arc<Pack>],
    catalog: &'a dyn Catalog,
    table: Table<'a>,
    arena: &'a Arena,
}

impl<'a> Case<'_, 'a> {
    /// Of alternative schemas, the one that fits best is the one that was meant.
    fn by_best_fit(self, definition: Option<&'a Definition>, secrets: &mut Vec<Span>) -> Vec<Finding> {
        let mut schemas = definition.iter().flat_map(|definition| definition.alternatives(self.resource.version()));
        // One that lacks a block sees no fault inside it, so the fewest faults alone would favour the oldest.
        let misfit = |found: &Vec<Finding>| {
            let failures = || found.iter().filter(|finding| finding.is_certain());
            (failures().filter(|it| it.rule == RuleId::UnknownField).count(), failures().count())
        };
        let mut best = self.findings(schemas.next(), secrets);
        for (tried, schema) in (1..).zip(schemas) {
            if misfit(&best) == (0, 0) {
                break;
            } else if tried == MAX_ALTERNATIVES {
                let of_schema = best.iter_mut().filter(|it| it.pack.is_none() && it.rule != RuleId::Metadata);
                of_schema.for_each(|it| it.add_doubt(Doubt::NewerRelease(Drift::OtherSchema)));
                break;
            }
            best = std::cmp::min_by_key(best, self.findings(Some(schema), secrets), misfit);
        }
        best
    }

    fn findings(self, schema: Option<&'a SchemaVersion>, secrets: &mut Vec<Span>) -> Vec<Finding> {
        let Resource { mut node, trail, completeness, .. } = *self.resource;
        let (mut findings, mut old) = (Vec::new(), self.old);
        if let Some(schema) = schema {
            // Nothing converts between versions here, so the schema can compare only within one.
            let comparable = old.map(|it| it.node).filter(|old| old.text("apiVersion") == node.text("apiVersion"));
            let validated = validate(Subject { node: &node, trail, old: comparable.as_ref() }, schema, self.arena);
            // The API server drops a written status, and rules are to see the same with a schema as without.
            let status = node.entry("status").filter(|_| validated.node.get("status").is_none());
            node = status.map_or(validated.node, |status| validated.node.with_entry(self.arena, *status));
            old = old.map(|it| Old { node: validated.old.unwrap_or(it.node), ..it });
            findings = validated.findings;
            findings.iter_mut().for_each(|finding| finding.source = kinds::source_of(schema));
            secrets.extend(validated.secrets);
        }
        if !self.packs.is_empty() || schema.is_some_and(|it| it.root.type_name().is_some()) {
            findings.extend(self.rule_findings(&node, old, schema));
        }
        completeness::spare_fragment(&mut findings, completeness);
        let mut findings = merge::one_for_each_fault(findings);
        if schema.is_some_and(|it| it.validator == Validator::BuiltInKind) {
            merge::without_displaced(&mut findings);
        }
        completeness::add_doubts(&mut findings, completeness);
        findings
    }

    fn rule_findings(self, node: &Node<'a>, old: Option<Old<'a>>, schema: Option<&'a SchemaVersion>) -> Vec<Finding> {
        let view_of = |node: &Node<'a>, old| {
            let mut view = View::new(self.resource.platform, node, self.resource.trail, old, self.arena);
            view.catalog = Some(self.catalog);
            view.with_schema(schema, self.table)
        };
        let view = view_of(node, old);
        let mut findings = self.apply(&view, |rule| !rule.is_on_update);
        if let Some(old) = old {
            let before = LazyCell::new(|| self.apply(&view_of(&old.node, None), |rule| !rule.is_on_update));
            let depth = self.resource.trail.path().0.len();
            if findings.iter().any(Finding::is_certain) {
                ratchet::doubt_inherited(&mut findings, node, &before, &old.node, depth);
            }
            let is_compared = schema.is_none_or(|it| it.validator != Validator::BuiltInKind) || !is_made_anew(node);
            let mut changes = self.apply(&view, |rule| is_compared && rule.is_on_update);
            if old.stage == Stage::Written && changes.iter().any(Finding::is_certain) {
                ratchet::doubt_repairs(&mut changes, &before, &old.node, depth);
            }
            findings.append(&mut changes);
        }
        findings
    }

    fn apply(self, view: &View<'a>, wanted: impl Fn(&Rule) -> bool) -> Vec<Finding> {
        let mut findings = Vec::new();
        for pack in self.packs {
            let (first, mut budget) = (findings.len(), PackBudget::at(self.resource.stage));
            let applicable = pack.rules_for(view.keys()).filter(|rule| wanted(rule));
            applicable.for_each(|rule| rules::apply(rule, view, &mut budget, &mut findings));
            if pack.terms.is_selective() && findings.len() > first {
                let mut own = findings.split_off(first);
                let holder = terms::holder(self.resource, view.schema.is_none_or(|it| it.namespaced));
                terms::apply(&pack.terms, &mut own, holder, self.catalog);
                findings.append(&mut own);
            }
            let overrun = budget.overrun(&pack.name);
            findings.extend(overrun.map(|message| Finding::in_text(RuleId::Limit, self.resource.kind_span, message)));
            findings[first..].iter_mut().for_each(|finding| finding.pack = Some(pack.name.clone()));
        }
        if let Some((root, name)) = view.schema.and_then(|it| Some((&it.root, it.root.type_name()?))) {
            let (Spot { node, trail, old, .. }, budget) = (view.root, &mut PackBudget::at(self.resource.stage));
            Walk { view: *view, catalog: self.catalog, wanted: &wanted, budget, findings: &mut findings }.visit(
                &node,
                trail,
                old.as_ref(),
                root,
            );
            findings
                .extend(budget.overrun(name).map(|it| Finding::in_text(RuleId::Limit, self.resource.kind_span, it)));
        }
        findings
    }
}
