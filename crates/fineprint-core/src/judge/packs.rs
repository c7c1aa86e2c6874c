//! Judging a rule pack: its own tests, and its paths against a schema.

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, Impact, Literal, Node, Path, RuleId, Span, Step, Trail, words};
use fineprint_schema::SchemaVersion;
use serde_json::{Value as Json, json};

use super::rules::{self, PackBudget};
use super::view::View;
use crate::budget::Budget;
use crate::catalog::{Catalog, CatalogError};
use crate::pack::spec::{RulePack, TestSpec};
use crate::pack::{
    Check, FieldPath, KindPattern, Names, Pack, Rule, ValueCheck, read_pack, stray_field, unfit_default,
};
use crate::platform::Platform;
use crate::resource::{Old, Resource, Stage};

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
    catalog: &dyn Catalog,
    demand: Demand,
) -> TestRun {
    let (mut run, mut budget) = (TestRun { tests: 0, failures: Vec::new() }, PackBudget::default());
    let by_place = pack.rules.chunk_by(|a, b| a.place == b.place);
    for (index, (rules, spec)) in by_place.zip(&written.spec.rules).enumerate() {
        let mut fail =
            |below: &[Step], message| run.failures.push(in_rule(document, index, below, RuleId::RuleTest, message));
        let tests = spec.tests.as_deref().unwrap_or_default();
        run.tests += tests.len();
        for (number, test) in tests.iter().enumerate() {
            if let Err(message) = run_test((pack, catalog), rules, test, &mut budget) {
                fail(&[Step::Key("tests".into()), Step::Index(number)], message);
            }
        }
        // A test that fails a limit of size would have to be as large.
        let is_refuted = tests.iter().any(|test| test.fail.is_some()) || matches!(rules[0].check, Check::MaxBytes(_));
        let covered = tests.iter().any(|test| test.pass.is_some()) && is_refuted;
        // A type's own rules have the tests.
        if demand == Demand::BothOutcomes && !covered && !matches!(rules[0].check, Check::Typed { .. }) {
            fail(&[], "the rule needs a `pass` test and a `fail` test".to_owned());
        }
        rules.iter().filter_map(|rule| stray_in_all(rule, schema_versions)).for_each(|message| fail(&[], message));
    }
    run
}

/// A pack in a file is held against its kinds' schemas, and one that a cluster is given runs its tests.
pub(super) fn judge(resource: &Resource<'_>, catalog: &dyn Catalog) -> Result<Vec<Finding>, CatalogError> {
    let document = &resource.node;
    let advice = match read_pack(document) {
        _ if !resource.is_literal() => Vec::new(),
        Err(fault) => return Ok(vec![fault]),
        Ok((pack, written)) if resource.stage != Stage::Written => {
            let unfit = (!pack.terms.defaults.is_empty() && pack.patterns.is_empty())
                .then(|| unfit_everywhere(document, &pack, catalog));
            [test_pack(document, &pack, &written, &[], catalog, Demand::TestsPass).failures, unfit.unwrap_or_default()]
                .concat()
        }
        // It serves several releases of its kind.
        Ok((pack, _)) if pack.is_derived() => Vec::new(),
        Ok((pack, _)) => {
            let schemas = catalog.schemas_of(&pack)?;
            let idle =
                |rule: &Rule| Some(in_rule(document, rule.place, &[], RuleId::BadPack, stray_in_all(rule, &schemas)?));
            pack.rules.iter().filter_map(idle).chain(unknown_names(document, &pack, catalog)).collect()
        }
    };
    Ok(advice.into_iter().map(|finding| finding.impact(Impact::Advisory)).collect())
}

/// The kinds, types and catalogues that the pack names and that do not exist, so that a rule would never apply.
pub fn unknown_names(document: &Node<'_>, pack: &Pack, catalog: &dyn Catalog) -> Vec<Finding> {
    let is_unknown = |(_, name): &(usize, &String)| {
        name.split('.').count() == 3 && catalog.has_built_in_checks() && catalog.schema_of_type(name).is_none()
    };
    let of_target = |(index, name): (usize, &String)| {
        let steps = vec![Step::Key("spec".into()), Step::Key("targets".into()), Step::Index(index)];
        let message = format!("Kubernetes has no type {}", words::code(name));
        Path(steps)
            .follow(document, |_, trail| Finding::at(RuleId::BadPack, trail, message))
            .help("`fineprint explain` names the type of a block")
    };
    let of_rule = |rule: &Rule| {
        let message = match &rule.check {
            Check::Typed { name, .. } if catalog.packs_of_type(name).is_empty() => {
                format!("no pack of this run is for the type {}", words::code(name))
            }
            Check::Value { test: ValueCheck::Known { names: Names::Catalogue(name), .. }, .. }
                if catalog.catalogue(name).is_none() =>
            {
                format!("there is no catalogue {}", words::code(name))
            }
            _ => return None,
        };
        Some(in_rule(document, rule.place, &[], RuleId::BadPack, message))
    };
    let targets = pack.types.iter().enumerate().filter(is_unknown).map(of_target);
    let is_idle = |pattern: &&KindPattern| catalog.has_built_in_checks() && catalog.is_idle(pattern);
    let of_pattern = |pattern| {
        let message = format!("no known kind matches {}", words::code(&format!("{pattern}")));
        Path(vec![Step::Key("spec".into()), Step::Key("targets".into())])
            .follow(document, |_, trail| Finding::at(RuleId::BadPack, trail, message))
            .help("`*` stands for any text; give the CRDs of your own kinds with `--crds`")
    };
    targets
        .chain(pack.patterns.iter().filter(is_idle).map(of_pattern))
        .chain(pack.rules.iter().filter_map(of_rule))
        .chain(unfit_everywhere(document, pack, catalog))
        .collect()
}

/// The defaults that fit none of the pack's kinds and, if it has patterns, the rules that name a field that none has.
fn unfit_everywhere(document: &Node<'_>, pack: &Pack, catalog: &dyn Catalog) -> Vec<Finding> {
    let matched = pack.patterns.iter().flat_map(|pattern| catalog.kinds_matching(pattern));
    let kinds: Vec<_> = pack.targets.iter().map(|target| target.name.clone()).chain(matched).collect();
    let in_all = |fault: &dyn Fn(&SchemaVersion) -> Option<String>| {
        let definitions = kinds.iter().filter_map(|name| catalog.definition(name).ok()?);
        let each = definitions.flat_map(|it| Vec::from_iter(it.versions.iter().map(|(_, schema)| fault(schema))));
        each.collect::<Option<Vec<_>>>().unwrap_or_default().into_iter()
    };
    let of_default = |(index, (field, value)): (usize, &(FieldPath, Literal))| {
        // The shortest is of a kind that has the field, and for a rule the longest has a guess.
        let message = in_all(&|schema| unfit_default(field, value, schema)).min_by_key(String::len)?;
        let path = Path(vec![Step::Key("spec".into()), Step::Key("defaults".into()), Step::Index(index)]);
        Some(path.follow(document, |_, trail| Finding::at(RuleId::BadPack, trail, message)))
    };
    // Of several paths, some may be meant for kinds that are not known here.
    let of_rule = |rules: &[Rule]| {
        let message =
            in_all(&|schema| rules.iter().map(|it| stray_field(it, schema)).collect::<Option<Vec<_>>>()?.pop())
                .max_by_key(String::len)?;
        Some(in_rule(document, rules[0].place, &[], RuleId::BadPack, message))
    };
    let rules = pack.rules.chunk_by(|a, b| a.place == b.place).filter(|_| pack.targets.is_empty());
    pack.terms.defaults.iter().enumerate().filter_map(of_default).chain(rules.filter_map(of_rule)).collect()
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

/// `rules` are those of one rule as it is written.
fn run_test(
    pack: (&Pack, &dyn Catalog),
    rules: &[Rule],
    test: &TestSpec,
    budget: &mut PackBudget,
) -> Result<(), String> {
    if test.pass.is_none() && test.fail.is_none() {
        return Err("a test has `pass`, `fail` or both".to_owned());
    }
    for (given, should_fire) in [(&test.pass, false), (&test.fail, true)] {
        let Some(given) = given else { continue };
        let mut findings = Vec::new();
        for rule in rules {
            findings.append(&mut findings_on(given, pack, rule, test, budget)?);
        }
        match findings.first() {
            Some(finding) if finding.impact == Impact::Unchecked => return Err(finding.message.clone()),
            Some(finding) if !should_fire => return Err(format!("this should pass, but {}", finding.message)),
            None if should_fire => return Err("this should fail, but the rule finds nothing".to_owned()),
            _ => {}
        }
    }
    Ok(())
}

fn findings_on(
    given: &Json,
    (pack, catalog): (&Pack, &dyn Catalog),
    rule: &Rule,
    test: &TestSpec,
    budget: &mut PackBudget,
) -> Result<Vec<Finding>, String> {
    let is_block = !pack.types.is_empty();
    let read = |given: &Json| if is_block { Literal::from(given) } else { manifest(given) };
    let (new, old) = (read(given), test.old.as_ref().map(read));
    let arena = Arena::new();
    let node = new.to_node(Span::default(), &arena);
    let old = old.as_ref().map(|old| Old { node: old.to_node(Span::default(), &arena), stage: Stage::Written });
    // A block's test has what else the rule reads of the object under `$`.
    let root = node.get("$").copied().filter(|_| is_block).unwrap_or(node);
    let trail = Trail::root(&root);
    let mut findings = Vec::new();
    let mut view = View::new(Platform::of_object(&root), &root, &trail, old, &arena);
    view.minors = rule.narrowing.as_ref().and_then(|it| it.since.or(it.until)).map(|minor| (minor, minor));
    view.catalog = Some(catalog);
    if is_block {
        view.enter(&node, &trail, old.as_ref().map(|it| &it.node));
    }
    if let Check::Linked(link) = &rule.check {
        let other = manifest(test.linked.as_ref().ok_or("give the other resource's parameters under `linked`")?);
        let other = other.to_node(Span::default(), &arena);
        let other = View::new(Platform::of_object(&other), &other, &trail, None, &arena);
        let paths = Some(link.test.paths()).filter(|it| !it.is_empty()).unwrap_or(std::slice::from_ref(&rule.path));
        let spots: Vec<_> = paths.iter().flat_map(|path| other.resolve(path, &other.parameters)).collect();
        let others: Vec<_> = spots.iter().flat_map(|it| it.items(&arena)).filter_map(|it| it.node.as_str()).collect();
        let broken = rules::subjects(rule, &view)
            .into_iter()
            .find(|it| link.test.is_broken_by(it.as_str().unwrap_or_default(), others.iter().copied()));
        findings.extend(
            broken
                .map(|it| Finding::in_text(rule.id.clone(), Span::default(), format!("{} is not {link}", it.shown()))),
        );
    } else if test.linked.is_some() {
        return Err("`linked` is for the tests of a rule that has `linked`".to_owned());
    } else if view.keys().may_have_all(rule.needs(if is_block { 1 } else { usize::MAX })) {
        rules::apply(rule, &view, budget, &mut findings);
    }
    if budget.steps.is_spent() {
        return Err(Budget::overrun("the pack's tests"));
    }
    Ok(findings)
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
