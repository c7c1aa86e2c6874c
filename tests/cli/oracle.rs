//! The schema walker against the `jsonschema` crate, on the keywords that both have.

use fineprint_doc::{Arena, Dialect, Finding, Span, Trail, parse};
use fineprint_schema::{Detail, Subject, definitions, validate};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::widget_crd;

const KEYS: [&str; 3] = ["a", "b", "c"];

/// No nulls, which the API server removes, and no fractions as limits, which it cuts off.
fn scalar() -> impl Strategy<Value = Value> {
    prop_oneof![
        any::<bool>().prop_map(Value::from),
        (-3..6).prop_map(Value::from),
        (-3..6).prop_map(|whole| json!(f64::from(whole) + 0.5)),
        select(vec!["", "a", "ab", "ba", "ééé", "a1b2"]).prop_map(Value::from),
    ]
}

fn value() -> impl Strategy<Value = Value> {
    scalar().prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((select(KEYS.to_vec()), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn keyword() -> impl Strategy<Value = Value> {
    let sizes = vec!["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];
    prop_oneof![
        select(vec!["object", "array", "string", "integer", "number", "boolean"]).prop_map(|name| json!({"type": name})),
        (select(sizes), 0..4).prop_map(|(name, size)| json!({name: size})),
        (-2..5, any::<bool>()).prop_map(|(limit, open)| json!({"minimum": limit, "exclusiveMinimum": open})),
        (-2..5, any::<bool>()).prop_map(|(limit, open)| json!({"maximum": limit, "exclusiveMaximum": open})),
        (1..4).prop_map(|factor| json!({"multipleOf": factor})),
        select(vec!["^a", "b$", "^.{3}$", "[0-9]"]).prop_map(|pattern| json!({"pattern": pattern})),
        prop::collection::vec(value(), 1..4).prop_map(|all| {
            json!({"enum": all.iter().enumerate().filter(|(at, it)| !all[..*at].contains(it)).map(|pair| pair.1).collect::<Vec<_>>()})
        }),
        subsequence(KEYS.to_vec(), 1..3).prop_map(|names| json!({"required": names})),
    ]
}

fn schema() -> impl Strategy<Value = Value> {
    // JSON Schema keeps unknown fields unless it is told otherwise.
    let join = |parts: Vec<Value>| {
        let entries = parts.into_iter().filter_map(|part| part.as_object().cloned()).flatten();
        entries.chain([("x-kubernetes-preserve-unknown-fields".to_owned(), json!(true))]).collect::<Value>()
    };
    prop::collection::vec(keyword(), 0..3).prop_map(join).prop_recursive(3, 12, 3, move |inner| {
        let nested = prop_oneof![
            (select(vec!["items", "not", "additionalProperties"]), inner.clone())
                .prop_map(|(name, it)| json!({name: it})),
            (select(vec!["allOf", "anyOf", "oneOf"]), prop::collection::vec(inner.clone(), 1..4))
                .prop_map(|(name, it)| json!({name: it})),
            (select(KEYS.to_vec()), inner.clone()).prop_map(|(key, it)| json!({"properties": {key: it}})),
        ];
        (inner, nested).prop_map(move |(base, nested)| join(vec![base, nested]))
    })
}

fn faults(schema: &Value, value: &Value) -> Vec<Finding> {
    let crd = widget_crd(&schema.to_string());
    let object =
        json!({"apiVersion": "example.org/v1", "kind": "Widget", "metadata": {"name": "a"}, "spec": value}).to_string();
    let arena = Arena::new();
    let read = |text| parse(text, Span::of(0..str::len(text)), Dialect::Yaml11, &arena).expect("it parses").root;
    let definitions = definitions(&read(&crd), Detail::Lean).expect("it is a CRD");
    let node = read(&object);
    let subject = Subject { node: &node, trail: &Trail::root(&node), old: None };
    validate(subject, &definitions[0].versions[0].1, &arena).findings
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_walker_agrees_with_json_schema(schema in schema(), values in prop::collection::vec(value(), 6)) {
        let oracle = jsonschema::draft4::new(&schema).unwrap();
        for value in values {
            let faults = faults(&schema, &value);
            prop_assert_eq!(faults.is_empty(), oracle.is_valid(&value), "{} on {}: {:?}", schema, value, faults);
        }
    }
}
