//! What a `RulePack`'s status says.

use fineprint_core::admission::unregistered;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::held::Held;
use crate::reply::cut;

const MAX_MESSAGE_CHARS: usize = 2000;

/// What the webhook made of the pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    /// The generation that this is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    observed_generation: Option<i64>,
    /// `Ready`: the pack's rules are running. `Registered`: its kinds reach the webhook. `Resolved`: the cluster has
    /// its kinds and their fields.
    #[serde(default)]
    conditions: Vec<Condition>,
    /// While `spec` is broken, the one that runs in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) last_good_spec: Option<Json>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Condition {
    r#type: String,
    status: String,
    reason: String,
    message: String,
    observed_generation: i64,
    last_transition_time: String,
}

/// Why a condition is false: its reason, and a message.
pub(super) type Problem = (&'static str, String);

impl Status {
    /// The status that `held` should have, with no times in it. `unresolved` is what its kinds' CRDs lack.
    pub(super) fn of(held: &Held, registered_groups: &[String], unresolved: Option<Problem>) -> Self {
        let condition = |name: &str, problem: Option<Problem>| {
            let status = if problem.is_some() { "False" } else { "True" };
            let (reason, message) =
                problem.unwrap_or_else(|| (if name == "Ready" { "Loaded" } else { "AllTargets" }, String::new()));
            Condition {
                r#type: name.to_owned(),
                status: status.to_owned(),
                reason: reason.to_owned(),
                message: cut(&message, MAX_MESSAGE_CHARS),
                observed_generation: held.generation,
                last_transition_time: String::new(),
            }
        };
        let instead = if held.running.is_some() { "the last good rules still run" } else { "no rule of it runs" };
        let mut conditions =
            vec![condition("Ready", held.fault.as_ref().map(|it| ("BadPack", format!("{it}; {instead}"))))];
        if let Some(running) = &held.running {
            if !registered_groups.is_empty() {
                let missed: Vec<_> =
                    unregistered(&running.pack, registered_groups).map(|(_, message)| message).collect();
                conditions.push(condition(
                    "Registered",
                    (!missed.is_empty()).then(|| ("UnregisteredGroup", missed.join("; "))),
                ));
            }
            conditions.push(condition("Resolved", unresolved));
        }
        let kept = held.running.as_ref().filter(|_| held.fault.is_some());
        let last_good_spec = kept.and_then(|running| serde_json::from_str(running.spec.get()).ok());
        Self { observed_generation: Some(held.generation), conditions, last_good_spec }
    }

    /// With the time of each condition's last change, as it follows from the `stored` status.
    pub(super) fn timed(mut self, stored: &Status, now: &str) -> Self {
        for condition in &mut self.conditions {
            let same =
                stored.conditions.iter().find(|it| it.r#type == condition.r#type && it.status == condition.status);
            condition.last_transition_time = same.map_or(now, |it| &it.last_transition_time).to_owned();
        }
        self
    }
}
