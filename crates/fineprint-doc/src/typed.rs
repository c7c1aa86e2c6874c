//! Reading a tree into Rust types, with the place of whatever does not fit.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use crate::{Finding, Node, Path, RuleId, Step, Trail, suggest};

/// Reads `node` as a `T`. What does not fit is a finding of `rule`.
pub fn deserialize<T: DeserializeOwned>(node: &Node<'_>, rule: RuleId) -> Result<T, Finding> {
    serde_path_to_error::deserialize(node.to_json()).map_err(|error| {
        let steps = error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(Step::Index(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Step::Key(key.clone())),
            Segment::Unknown => None,
        });
        Path(steps.collect()).follow(node, |node, trail| {
            let message = error.inner().to_string();
            Finding::at(rule, trail, reworded(&message, node, trail).unwrap_or(message))
        })
    })
}

/// Serde speaks of Rust's types and names no key. It also lists every name that it expected, where one is more use.
fn reworded(message: &str, node: &Node<'_>, trail: &Trail<'_>) -> Option<String> {
    let (start, expected) = message.rsplit_once(", expected ")?;
    let meant = |written| suggest(written, expected.split('`').skip(1).step_by(2));
    match start.strip_prefix("unknown ").and_then(|rest| rest.split('`').nth(1)) {
        Some(written) if let Some(meant) = meant(written) => Some(format!("{start}; did you mean `{}`?", meant.name)),
        Some(_) if start.starts_with("unknown field") => None,
        _ => Some(format!("{} must be {}, and is {}", trail.shown(), plain_type(expected), described(node))),
    }
}

fn plain_type(expected: &str) -> &str {
    match expected {
        "a boolean" => "`true` or `false`",
        "a string" | "path string" | "string or map" => "text",
        "a sequence" => "a list",
        "usize" | "u8" | "u16" | "u32" | "u64" => "a whole number of 0 or more",
        "i32" | "i64" => "a whole number",
        "f64" => "a number",
        _ if expected == "a map" || expected.starts_with("struct ") => "an object",
        _ => expected,
    }
}

fn described(node: &Node<'_>) -> String {
    if node.is_list() || node.is_map() { node.value.noun().to_owned() } else { node.shown() }
}
