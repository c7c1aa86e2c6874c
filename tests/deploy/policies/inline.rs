//! Rule by rule, on the packs' own tests and on other ways of writing them.

use std::collections::BTreeSet;
use std::fs;

use fineprint_core::Severity;
use serde_json::{Value as Json, json};

use super::{GROUP, Packs, live_manifest, manifest};
use crate::cluster::{Cluster, DEVELOPER};
use crate::{documents, in_repository, items, stream};

#[test]
#[ignore = "needs kube-apiserver"]
fn each_rule_finds_what_the_engine_finds_and_no_more() {
    let curated = fs::read_dir(in_repository("rules/curated"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|it| it.is_file());
    let files: BTreeSet<_> = curated.chain([in_repository("tests/deploy/policies/edges.yaml")]).collect();
    let written = files.iter().flat_map(|file| documents(&fs::read_to_string(file).unwrap()));
    // No policy stands for a pack that names no kind, or for a cloud's.
    let written = written
        .filter(|pack| pack["spec"]["targets"][0].get("managed").is_none() && pack["spec"]["refusedBy"].is_null());
    let (kinds, written): (Vec<_>, Vec<_>) = written.enumerate().map(|(number, pack)| retargeted(pack, number)).unzip();
    let packs = Packs::of(&written);
    let cluster = Cluster::start();
    cluster.install_open_kinds(GROUP, &kinds);
    cluster.install_policies(&stream(&documents(&packs.policies).into_iter().map(only_reporting).collect::<Vec<_>>()));

    let mut comparison = Comparison { cluster, packs, requests: 0, errors: 0, missed: 0, faults: Vec::new() };
    for (kind, pack) in kinds.iter().zip(&written) {
        for rule in items(&pack["spec"]["rules"]) {
            comparison.rule(kind, rule);
        }
    }
    let Comparison { requests, errors, missed, faults, .. } = comparison;
    println!(
        "{requests} requests; the engine found {errors} errors by exported rules, and the policies missed {missed}"
    );
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    assert!(missed * 50 < errors, "the policies miss more than 2% of the errors");
}

/// Gives the pack a kind of its own, a Pulumi pack too, and each rule an id of its own.
fn retargeted(mut pack: Json, number: usize) -> (String, Json) {
    let kind = format!("Kind{number}");
    pack["spec"]["targets"] = json!([{"group": GROUP, "kind": kind}]);
    for (index, rule) in pack["spec"]["rules"].as_array_mut().unwrap().iter_mut().enumerate() {
        rule["id"] = format!("r{number}-{index}").into();
    }
    (kind, pack)
}

/// A denial names only the first fault, and long warnings are dropped. So every policy warns, with the id alone.
fn only_reporting(mut object: Json) -> Json {
    if let Some(validations) = object["spec"].get_mut("validations").and_then(Json::as_array_mut) {
        for validation in validations {
            validation["message"] = validation["message"].as_str().unwrap().split(' ').next().into();
        }
    } else {
        object["spec"]["validationActions"] = json!(["Warn"]);
    }
    object
}

struct Comparison {
    cluster: Cluster,
    packs: Packs,
    requests: usize,
    errors: usize,
    missed: usize,
    faults: Vec<String>,
}

impl Comparison {
    fn rule(&mut self, kind: &str, rule: &Json) {
        let id = rule["id"].as_str().unwrap();
        let mut previous: Option<Json> = None;
        for (number, test) in items(&rule["tests"]).iter().enumerate() {
            let object = manifest(kind, test.get("pass").unwrap_or(&test["fail"]));
            let old = test.get("old").map(|old| live_manifest(kind, old));
            let found = self.request(&object, old.as_ref());
            if test.get("fail").is_some() && !found.contains(id) && self.is_exported(id) {
                self.faults.push(format!("{id} on {} misses {:.600}", rule["path"], test.to_string()));
            }
            self.request(&rewritten(&object, self.requests + number), old.as_ref());
            if let Some(earlier) = previous.replace(object.clone()).filter(|_| old.is_none()) {
                self.request(&object, Some(&live_manifest(kind, &earlier)));
            }
        }
    }

    fn is_exported(&self, id: &str) -> bool {
        !self.packs.left_out.contains(&format!("`{id}`"))
    }

    /// The ids that the policies report. The engine must find each of them too, and at least as gravely.
    fn request(&mut self, object: &Json, old: Option<&Json>) -> BTreeSet<String> {
        let stored = old.map(|old| self.cluster.store(old));
        let answer = self.cluster.attempt(DEVELOPER, object, stored.as_ref());
        assert!(answer.admitted, "{answer:?}");
        let findings = self.packs.findings(&answer.body, stored.as_ref());
        let reported: BTreeSet<_> = answer.warnings.iter().filter_map(|warning| reported(warning)).collect();
        for (id, severity) in &reported {
            if !findings.iter().any(|finding| finding.rule.as_str() == *id && finding.severity() >= *severity) {
                self.faults.push(format!(
                    "{id} is a false {severity:?} on {} after {:?}",
                    object["spec"],
                    old.map(Json::to_string)
                ));
            }
        }
        let errors = findings.iter().filter(|it| it.is_error() && self.is_exported(it.rule.as_str()));
        let errors: BTreeSet<_> = errors.map(|finding| (finding.rule.as_str(), Severity::Error)).collect();
        self.requests += 1;
        self.errors += errors.len();
        for (id, _) in errors.difference(&reported) {
            self.missed += 1;
            let before = old.map_or(&Json::Null, |old| &old["spec"]);
            println!("missed {id} on {:.300} after {:.300}", object["spec"].to_string(), before.to_string());
        }
        reported.into_iter().map(|(id, _)| id.to_owned()).collect()
    }
}

fn reported(warning: &str) -> Option<(&str, Severity)> {
    let id = warning.rsplit_once("': [")?.1.split(']').next()?;
    Some((id, if warning.contains("-errors-") { Severity::Error } else { Severity::Warning }))
}

/// The object written in another way, which `turn` chooses.
fn rewritten(object: &Json, turn: usize) -> Json {
    let (mut object, parameters) = (object.clone(), &object["spec"]["forProvider"]);
    let (spec, mut leaves) = (&mut object["spec"], turn / 7);
    let mut every_other = || {
        leaves += 1;
        leaves.is_multiple_of(2)
    };
    if !parameters.is_object() {
        return object;
    }
    match turn % 7 {
        0 => *spec = json!({"forProvider": {}, "initProvider": parameters}),
        1 => spec["managementPolicies"] = json!(["Observe"]),
        2 => {
            spec["forProvider"] = map_fields(parameters, &mut |key, value| match value {
                Json::Array(list) if list.len() == 1 && list[0].is_object() => Some((key, list[0].clone())),
                Json::Object(_) => Some((key, json!([value]))),
                _ => Some((key, value)),
            })
        }
        way => {
            spec["forProvider"] = map_fields(parameters, &mut |key, value| match way {
                _ if value.is_object() || value[0].is_object() || every_other() => Some((key, value)),
                3 => Some((format!("{key}Ref"), json!({"name": "other"}))),
                4 => None,
                _ => Some((key, if value.is_array() { json!([]) } else { json!("") })),
            });
            if matches!(way, 4 | 5) {
                spec["initProvider"] = parameters.clone();
            }
        }
    }
    object
}

fn map_fields(value: &Json, change: &mut dyn FnMut(String, Json) -> Option<(String, Json)>) -> Json {
    match value {
        Json::Array(list) => list.iter().map(|item| map_fields(item, change)).collect(),
        Json::Object(fields) => {
            let changed = fields.iter().filter_map(|(key, value)| {
                let inside = map_fields(value, change);
                change(key.clone(), inside)
            });
            Json::Object(changed.collect())
        }
        _ => value.clone(),
    }
}
