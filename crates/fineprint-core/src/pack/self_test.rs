//! Running a pack's own tests, and checking its paths against a schema.

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, Literal, Node, Path, RuleId, Severity, Span, Step, Trail, suggest, words};
use fineprint_schema::{Schema, SchemaVersion};
use serde_json::{Value as Json, json};

use super::spec::{RulePack, TestSpec};
use super::{Anchor, Check, FieldPath, Pack, Rule, Segment, ValueCheck};
use crate::engine;
use crate::limits::Budget;
use crate::view::{Old, View};

/// What `rules test` asks of each rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    TestsPass,
    /// It must also have a test that passes and one that fails.
    BothOutcomes,
}

/// How a pack's tests went.
pub struct TestRun {
    pub tests: usize,
    /// Located in the pack's document.
    pub failures: Vec<Finding>,
}

/// Tests the pack that was read from `document`. `schema_versions` are the schemas of its targets, as far as they are known.
pub fn test_pack(
    document: &Node<'_>,
    pack: &Pack,
    written: &RulePack,
    schema_versions: &[Arc<SchemaVersion>],
    demand: Demand,
) -> TestRun {
    let (mut run, mut budget) = (TestRun { tests: 0, failures: Vec::new() }, engine::PackBudget::default());
    for (index, (rule, spec)) in pack.rules.iter().zip(&written.spec.rules).enumerate() {
        let mut fail =
            |below: &[Step], message| run.failures.push(in_rule(document, index, below, RuleId::RuleTest, message));
        let tests = spec.tests.as_deref().unwrap_or_default();
        run.tests += tests.len();
        for (number, test) in tests.iter().enumerate() {
            if let Err(message) = run_test(rule, test, &mut budget) {
                fail(&[Step::Key("tests".into()), Step::Index(number)], message);
            }
        }
        let covered = tests.iter().any(|test| test.pass.is_some()) && tests.iter().any(|test| test.fail.is_some());
        if demand == Demand::BothOutcomes && !covered {
            fail(&[], "the rule needs a `pass` test and a `fail` test".to_owned());
        }
        stray_in_all(rule, schema_versions).into_iter().for_each(|message| fail(&[], message));
    }
    run
}

/// A warning on each rule that can never apply, since its kind lacks its field.
pub(crate) fn idle_rules(document: &Node<'_>, pack: &Pack, schema_versions: &[Arc<SchemaVersion>]) -> Vec<Finding> {
    let idle =
        |(index, rule)| Some(in_rule(document, index, &[], RuleId::BadPack, stray_in_all(rule, schema_versions)?));
    pack.rules.iter().enumerate().filter_map(idle).map(|finding| finding.severity(Severity::Warning)).collect()
}

fn in_rule(document: &Node<'_>, index: usize, below: &[Step], name: RuleId, message: String) -> Finding {
    let steps = [&[Step::Key("spec".into()), Step::Key("rules".into()), Step::Index(index)], below].concat();
    Path(steps).follow(document, |_, trail| Finding::at(name, trail, message))
}

/// A field may be in only some of a kind's versions.
fn stray_in_all(rule: &Rule, schema_versions: &[Arc<SchemaVersion>]) -> Option<String> {
    let strays: Option<Vec<_>> =
        schema_versions.iter().map(|schema_version| stray_field(rule, schema_version)).collect();
    strays?.into_iter().next()
}

fn run_test(rule: &Rule, test: &TestSpec, budget: &mut engine::PackBudget) -> Result<(), String> {
    let (given, should_fire) = match (&test.pass, &test.fail) {
        (Some(given), None) => (given, false),
        (None, Some(given)) => (given, true),
        _ => return Err("a test has either `pass` or `fail`".to_owned()),
    };
    let (new, old) = (manifest(given), test.old.as_ref().map(manifest));
    let arena = Arena::new();
    let node = new.to_node(Span::default(), &arena);
    let earlier = old.as_ref().map(|old| Old { node: old.to_node(Span::default(), &arena), exists: true });
    let trail = Trail::root(&node);
    let mut findings = Vec::new();
    let view = View::of_object(&node, &trail, earlier, false, &arena);
    if view.keys().may_have_all(rule.needs()) {
        engine::apply(rule, &view, budget, &mut findings);
    }
    if budget.steps.is_spent() {
        return Err(Budget::fault("the pack's tests", Span::default()).message.clone());
    }
    match findings.first() {
        Some(finding) if finding.rule != rule.id => Err(finding.message.clone()),
        Some(finding) if !should_fire => Err(format!("this should pass, but {}", finding.message)),
        None if should_fire => Err("this should fail, but the rule finds nothing".to_owned()),
        _ => Ok(()),
    }
}

/// The parameters stand in both of their possible homes, since the test does not say what sort of kind it is of.
fn manifest(given: &Json) -> Literal {
    if given.get("apiVersion").is_some() {
        return given.into();
    }
    let mut spec = given.as_object().cloned().unwrap_or_default();
    spec.insert("forProvider".to_owned(), given.clone());
    Literal::from(&json!({"spec": spec}))
}

/// Says which field of the rule the schema lacks, if it lacks one.
pub fn stray_field(rule: &Rule, schema_version: &SchemaVersion) -> Option<String> {
    let lacks = |path: &FieldPath, near: &FieldPath| {
        let whole = if path.anchor == Anchor::Relative {
            FieldPath { anchor: near.anchor, segments: [&near.segments[..], &path.segments].concat() }
        } else {
            path.clone()
        };
        let start = if whole.anchor == Anchor::Root { Some(&schema_version.root) } else { schema_version.parameters() };
        let in_metadata = whole.anchor == Anchor::Root && whole.keys().next() == Some("metadata");
        start
            .filter(|_| !in_metadata && !whole.is_external_name())
            .and_then(|start| missing_key(start, &whole.segments))
    };
    let own = &rule.path;
    let holder = own.segments.iter().rposition(|segment| matches!(segment, Segment::Key(_))).unwrap_or_default();
    let beside = FieldPath { anchor: own.anchor, segments: own.segments[..holder].to_vec() };
    let inside = rule.check.is_on_block() || own.segments.last() == Some(&Segment::Items);
    let others: Vec<&FieldPath> = match &rule.check {
        Check::Requires(all) | Check::Forbids(all) | Check::ChangeNeeds(all) => all.iter().map(|c| &c.path).collect(),
        Check::Count(_, fields) | Check::Disjoint(fields) => fields.iter().collect(),
        Check::Value { test: ValueCheck::Within(ranges), .. } => vec![ranges],
        _ => Vec::new(),
    };
    lacks(own, &FieldPath::default()).or_else(|| {
        let mut others = others.into_iter().chain(rule.when.iter().map(|condition| &condition.path));
        others.find_map(|path| match inside {
            true => lacks(path, own).filter(|_| rule.check.is_on_block() || lacks(path, &beside).is_some()),
            false => lacks(path, &beside),
        })
    })
}

fn missing_key(schema: &Schema, segments: &[Segment]) -> Option<String> {
    let (first, rest) = segments.split_first().filter(|_| !schema.preserve_unknown)?;
    let block = schema.items.as_deref().unwrap_or(schema);
    match first {
        Segment::Items => missing_key(block, rest),
        Segment::Values => missing_key(block.values.as_deref()?, rest),
        Segment::Key(key) if let Some(child) = block.child(key) => missing_key(child, rest),
        Segment::Key(key) if block.preserve_unknown || block.property(&format!("{key}SecretRef")).is_some() => None,
        Segment::Key(key) => {
            let meant = suggest(key, block.properties.names());
            let hint = meant.map(|meant| format!("; did you mean {}?", words::code(meant.name))).unwrap_or_default();
            Some(format!("the kind's schema has no field {} there{hint}", words::code(key)))
        }
    }
}
