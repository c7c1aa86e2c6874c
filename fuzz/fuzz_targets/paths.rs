//! Any text as a path: in a rule, in a Composition's patch, and in a document. The three notations agree.
#![no_main]

use std::sync::Arc;

use fineprint_core::pack::{FieldPath, Segment, read_pack};
use fineprint_doc::{Arena, Literal, Path, RuleId, Span, Step};
use fineprint_fuzz::{STORE, check, findings, pass_over_the_known_panic};
use fineprint_schema::Detail;
use fineprint_store::Store;
use serde_json::{Value as Json, json};

libfuzzer_sys::fuzz_target!(init: pass_over_the_known_panic(), |text: &str| {
    if let Ok(path) = FieldPath::parse(text) {
        assert_eq!(FieldPath::parse(&path.to_string()).as_ref(), Ok(&path), "it is shown as {path}");
    }
    let widget = widget(json!({"a": [{"b": "wrong"}, null], "c": {"d.e": {"f": []}}}));
    if let Some(store) = store_with_rule(text) {
        check(&widget.to_string(), &store);
    }
    let instance = json!({
        "apiVersion": "compute.gcp.m.upbound.io/v1beta1",
        "kind": "Instance",
        "spec": {"forProvider": {"bootDisk": {}, "networkInterface": [{}], "labels": {"a": "b"}}},
    });
    check(&composition(&instance, &text.lines().collect::<Vec<_>>()), &*STORE);
    if let Some(path) = document_path(text) {
        a_rule_finds_the_place_and_a_patch_hides_it(&path);
    }
});

/// The steps between slashes, unless one has a meaning of its own in some notation or form.
fn document_path(text: &str) -> Option<Path> {
    let step = |step: &str| match step.parse() {
        Ok(index) => (index < 4).then_some(Step::Index(index)),
        Err(_) if step.is_empty() || step.bytes().all(|it| it.is_ascii_digit()) => None,
        Err(_) if step.contains(['[', ']', '*', '\'', '"', '$', '{', '<']) => None,
        Err(_) => Some(Step::Key(step.to_owned())),
    };
    let start = ["spec", "forProvider", "field"].map(|key| Some(Step::Key(key.to_owned())));
    start.into_iter().chain(text.split('/').take(20).map(step)).collect::<Option<_>>().map(Path)
}

fn a_rule_finds_the_place_and_a_patch_hides_it(path: &Path) {
    let below = &path.0[2..];
    let base = widget(below.iter().rfold(json!("wrong"), |value, step| match step {
        Step::Key(key) => json!({key: value}),
        Step::Index(index) => vec![value; index + 1].into(),
    }));
    let segment = |step: &Step| match step {
        Step::Key(key) => Segment::Key(key.clone()),
        Step::Index(_) => Segment::Items,
    };
    // Each list multiplies the document.
    if below.iter().filter(|step| matches!(step, Step::Index(_))).count() > 3 {
        return;
    }
    let mut rule_path = FieldPath::default();
    rule_path.segments.extend(below.iter().map(segment));
    let rule_path = rule_path.to_string();
    let store = store_with_rule(&rule_path).unwrap_or_else(|| panic!("no rule can be written for {rule_path}"));
    let is_found = |patches: &[&str]| {
        let report = check(&composition(&base, patches), &store);
        assert!(findings(&report).all(|it| it.rule != RuleId::BadPatch), "{path} is taken for no path");
        findings(&report).any(|it| it.rule.as_str() == "allowed" && it.path.0.ends_with(&path.0))
    };
    assert!(is_found(&[]), "{rule_path} does not reach {path}");
    assert!(!is_found(&[&path.to_string()]), "a patch of {path} does not hide its value");
}

fn widget(parameters: Json) -> Json {
    json!({"apiVersion": "example.org/v1", "kind": "Widget", "spec": {"forProvider": parameters}})
}

fn store_with_rule(path: &str) -> Option<Store> {
    let pack = Literal::from(&json!({
        "apiVersion": "fineprint.dev/v1alpha1",
        "kind": "RulePack",
        "metadata": {"name": "widgets"},
        "spec": {
            "targets": [{"group": "example.org", "kind": "Widget"}],
            "source": "the handbook",
            "rules": [{"id": "allowed", "path": path, "allowed": ["right"]}],
        },
    }));
    let (pack, _) = read_pack(&pack.to_node(Span::default(), &Arena::new())).ok()?;
    Some(Store::new(Vec::new(), None, vec![Arc::new(pack)], Detail::Lean))
}

fn composition(base: &Json, targets: &[&str]) -> String {
    let patches: Json = targets.iter().map(|to| json!({"fromFieldPath": "spec.a", "toFieldPath": to})).collect();
    let spec = json!({"resources": [{"name": "one", "base": base, "patches": patches}]});
    json!({"apiVersion": "apiextensions.crossplane.io/v1", "kind": "Composition", "spec": spec}).to_string()
}
