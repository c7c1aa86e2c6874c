//! An audit as the Kubernetes policy working group's reports: one for each namespace, and one for the cluster.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use fineprint_core::{Graded, ResourceName, Severity};
use fineprint_doc::RuleId;
use fineprint_remote::{Cluster, Collection};
use serde_json::{Value as Json, json};

use crate::failure::Failure;
use crate::output::{to_plain_stdout, write_yaml};

const GROUP: &str = "wgpolicyk8s.io";
const VERSION: &str = "v1alpha2";
const OWNER: (&str, &str) = ("app.kubernetes.io/managed-by", "fineprint");
/// So that a report fits into the annotation that `kubectl apply` keeps it in, which takes 256 KiB.
const MAX_RESULTS: usize = 200;
const MAX_GAPS: usize = 20;
const MAX_MESSAGE_CHARS: usize = 500;

/// By namespace.
#[derive(Default)]
pub(super) struct Reports(BTreeMap<Option<String>, Results>);

#[derive(Default)]
struct Results {
    /// The objects with no finding.
    passed: usize,
    results: Vec<Outcome>,
    /// What could not be read.
    gaps: Vec<String>,
}

struct Outcome {
    resource: Arc<ResourceName>,
    uid: Option<String>,
    pack: Option<String>,
    rule: RuleId,
    result: &'static str,
    path: String,
    message: String,
}

impl Reports {
    pub(super) fn add(&mut self, resource: &Arc<ResourceName>, uid: Option<&str>, findings: &[Graded]) {
        let own = self.0.entry(resource.namespace.clone()).or_default();
        own.passed += usize::from(findings.is_empty());
        own.results.extend(findings.iter().map(|finding| {
            let help = finding.help.iter().flat_map(|help| "; ".chars().chain(help.chars()));
            Outcome {
                resource: Arc::clone(resource),
                uid: uid.map(str::to_owned),
                pack: finding.pack.clone(),
                rule: finding.rule.clone(),
                result: match finding.severity() {
                    Severity::Error => "fail",
                    Severity::Warning => "warn",
                    Severity::Note => "skip",
                },
                path: finding.path.to_string(),
                message: finding.message.chars().chain(help).take(MAX_MESSAGE_CHARS).collect(),
            }
        }));
    }

    /// So that nobody takes the reports for whole.
    pub(super) fn add_gaps(&mut self, namespace: Option<String>, failures: &[Failure]) {
        for failure in failures.iter().take(MAX_GAPS) {
            let message = failure.clone().into_text().chars().take(MAX_MESSAGE_CHARS).collect();
            self.0.entry(namespace.clone()).or_default().gaps.push(message);
        }
    }

    pub(super) fn print(&self) -> Result<(), Failure> {
        to_plain_stdout(|out| self.each().try_for_each(|(_, _, report)| write_yaml(out, &report)))
    }

    /// Writes each report, and deletes those of an earlier audit that are left over.
    pub(super) fn publish(&self, cluster: &Cluster, collections: &[Collection], only: Option<&str>) -> Vec<Failure> {
        let served = |namespace| {
            let found = collections.iter().find(|it| it.group == GROUP && it.kind == kind(namespace))?;
            Some(Collection { version: VERSION.to_owned(), ..found.clone() })
        };
        let (Some(of_namespaces), Some(of_cluster)) = (served(Some("")), served(None)) else {
            let failure = Failure::new(format!("the cluster does not serve the PolicyReports of {GROUP}"));
            return vec![failure.help("install their CRDs, which come with Kyverno and with Policy Reporter")];
        };
        let (mut failures, mut current) = (Vec::new(), HashSet::new());
        for (namespace, name, report) in self.each() {
            let collection = if namespace.is_some() { &of_namespaces } else { &of_cluster };
            failures.extend(cluster.apply(collection, namespace, &name, report.to_string().as_bytes()).err());
            current.insert((namespace.map(str::to_owned), name));
        }
        // An earlier report may be about what could not be read now.
        let is_whole = self.0.values().all(|it| it.gaps.is_empty());
        for collection in
            [&of_namespaces, &of_cluster].into_iter().filter(|it| is_whole && (it.is_namespaced || only.is_none()))
        {
            let stored = cluster.names(collection, only, &format!("{}={}", OWNER.0, OWNER.1));
            for stale in stored.map_err(|it| failures.push(it)).into_iter().flatten().filter(|it| !current.contains(it))
            {
                failures.extend(cluster.delete(collection, stale.0.as_deref(), &stale.1).err());
            }
        }
        failures.into_iter().map(Failure::from).collect()
    }

    /// Each with its namespace and its name. They are made one at a time, since as trees they are large.
    fn each(&self) -> impl Iterator<Item = (Option<&str>, String, Json)> {
        self.0.iter().flat_map(|(namespace, Results { passed, results, gaps })| {
            let parts = results.chunks(MAX_RESULTS).chain(results.is_empty().then_some(&[][..]));
            parts.enumerate().map(move |(index, part)| {
                let (namespace, name) = (namespace.as_deref(), format!("fineprint-{}", index + 1));
                let count = |result| part.iter().filter(|it| it.result == result).count();
                let (passed, gaps) = if index == 0 { (*passed, &gaps[..]) } else { (0, &[][..]) };
                let gap = |message| json!({"source": OWNER.1, "policy": OWNER.1, "result": "error", "message": message});
                let report = json!({
                    "apiVersion": format!("{GROUP}/{VERSION}"),
                    "kind": kind(namespace),
                    "metadata": without_nulls(json!({"name": name, "namespace": namespace, "labels": {OWNER.0: OWNER.1}})),
                    "summary": {"pass": passed, "fail": count("fail"), "warn": count("warn"), "error": gaps.len(), "skip": count("skip")},
                    "results": part.iter().map(Outcome::to_json).chain(gaps.iter().map(gap)).collect::<Json>(),
                });
                (namespace, name, report)
            })
        })
    }
}

impl Outcome {
    fn to_json(&self) -> Json {
        let ResourceName { api_version, kind, name, namespace, .. } = &*self.resource;
        let resource =
            json!({"apiVersion": api_version, "kind": kind, "name": name, "namespace": namespace, "uid": self.uid});
        json!({
            "source": OWNER.1,
            "policy": self.pack.as_deref().unwrap_or(OWNER.1),
            "rule": self.rule.as_str(),
            "result": self.result,
            "message": self.message,
            "resources": [without_nulls(resource)],
            "properties": {"path": self.path},
        })
    }
}

fn kind(namespace: Option<&str>) -> &'static str {
    if namespace.is_some() { "PolicyReport" } else { "ClusterPolicyReport" }
}

fn without_nulls(mut object: Json) -> Json {
    object.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    object
}
