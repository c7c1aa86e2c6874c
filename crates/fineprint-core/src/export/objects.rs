//! A policy and its binding, as Kubernetes objects.

use serde_json::{Value as Json, json};

use super::cel;
use super::validation::Validation;
use super::view;
use crate::grade::Severity;
use crate::pack::Target;

const API_VERSION: &str = "admissionregistration.k8s.io/v1";

/// In a kind with no `spec`, all but `metadata` and `status` stands for it.
const SPEC_CHANGES: &str = "oldObject == null || (has(object.spec) && has(oldObject.spec) ? \
    object.spec != oldObject.spec : [object, oldObject].exists(it, it.exists(key, \
    !(key in ['metadata', 'status']) && object[?key] != oldObject[?key])))";
const METADATA_CHANGES: &str =
    "['labels', 'annotations'].exists(key, object.metadata[?key] != oldObject.metadata[?key])";

pub(super) fn policy(name: &str, targets: &[&Target], exempt_users: &[String], validations: &[Validation]) -> Json {
    let named = |(name, expression): (&str, String)| json!({"name": name, "expression": expression});
    let mut groups: Vec<_> = targets.iter().map(|target| &target.name.group).collect();
    groups.sort();
    groups.dedup();
    let is_exempt =
        exempt_users.iter().map(|pattern| cel::matches("request.userInfo.username", &format!("^(?:{pattern})$")));
    let reads_metadata = validations.iter().any(|it| it.expression.contains("metadata"));
    let conditions = [
        ("is-target", cel::any(targets.iter().map(|target| is_requested(target)))),
        ("not-being-deleted", "!has(object.metadata.deletionTimestamp)".to_owned()),
        (
            "spec-changes",
            if reads_metadata { format!("{SPEC_CHANGES} || {METADATA_CHANGES}") } else { SPEC_CHANGES.to_owned() },
        ),
        ("user-not-exempt", cel::not(&cel::any(is_exempt))),
    ];
    let validations = validations.iter().map(|it| json!({"message": it.message, "expression": it.expression}));
    json!({
        "apiVersion": API_VERSION,
        "kind": "ValidatingAdmissionPolicy",
        "metadata": metadata(name),
        "spec": {
            // An expression that fails or passes the cost limit has found nothing.
            "failurePolicy": "Ignore",
            // The server's defaults are written out, or each apply would count as a change.
            "matchConstraints": {
                "matchPolicy": "Exact",
                "namespaceSelector": {},
                "objectSelector": {},
                "resourceRules": [{
                    "apiGroups": groups,
                    "apiVersions": ["*"],
                    // A pack does not know its kinds' plurals. `*` leaves out `status`.
                    "resources": ["*"],
                    "scope": "*",
                    "operations": ["CREATE", "UPDATE"],
                }],
            },
            "matchConditions": conditions.map(named),
            "variables": view::variables().into_iter().map(named).collect::<Vec<_>>(),
            "validations": validations.collect::<Vec<_>>(),
        },
    })
}

pub(super) fn binding(name: &str, severity: Severity) -> Json {
    let action = if severity == Severity::Error { "Deny" } else { "Warn" };
    json!({
        "apiVersion": API_VERSION,
        "kind": "ValidatingAdmissionPolicyBinding",
        "metadata": metadata(name),
        "spec": {"policyName": name, "validationActions": [action]},
    })
}

fn metadata(name: &str) -> Json {
    json!({"name": name, "labels": {"fineprint.dev/exported": "true"}})
}

fn is_requested(Target { name, versions, .. }: &Target) -> String {
    let version = (!versions.is_empty()).then(|| format!("request.kind.version in {}", cel::texts(versions)));
    let kind = [("group", &name.group), ("kind", &name.kind)];
    cel::all(
        kind.map(|(part, value)| format!("request.kind.{part} == {}", cel::text(value))).into_iter().chain(version),
    )
}
