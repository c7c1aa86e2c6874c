//! Reading a tree into Rust types, with the place of whatever does not fit.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use crate::{Finding, Node, Path, RuleId, Step, suggest};

/// Reads `node` as a `T`. What does not fit is a finding of `rule`.
pub fn deserialize<T: DeserializeOwned>(node: &Node<'_>, rule: RuleId) -> Result<T, Finding> {
    serde_path_to_error::deserialize(node.to_json()).map_err(|error| {
        let steps = error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(Step::Index(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Step::Key(key.clone())),
            Segment::Unknown => None,
        });
        Path(steps.collect()).follow(node, |_, trail| Finding::at(rule, trail, shortened(error.inner().to_string())))
    })
}

/// Serde lists every name that it expected, and one suggestion is more use.
fn shortened(message: String) -> String {
    let meant = message.split_once(", expected ").and_then(|(start, expected)| {
        let written = start.strip_prefix("unknown ")?.split('`').nth(1)?;
        Some((start, suggest(written, expected.split('`').skip(1).step_by(2))?.name))
    });
    meant.map(|(start, name)| format!("{start}; did you mean `{name}`?")).unwrap_or(message)
}
