//! What `when`, `requires`, `forbids` and `changeNeeds` say about other fields.

use fineprint_doc::Literal;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::FieldPath;

/// A test of one field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Condition {
    pub(crate) path: FieldPath,
    pub(crate) test: Test,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Test {
    Set,
    Unset,
    OneOf(Vec<Literal>),
    NoneOf(Vec<Literal>),
    Above(f64),
    Below(f64),
    LongerThan(usize),
    Matches(String),
    Unlike(String),
}

impl Test {
    pub(super) fn pattern(&self) -> Option<&str> {
        if let Self::Matches(pattern) | Self::Unlike(pattern) = self { Some(pattern) } else { None }
    }
}

/// Reads a list of fields that are set, or a map from fields to tests.
pub(super) fn read(written: &Json) -> Result<Vec<Condition>, String> {
    let condition = |name: &str, test| Ok(Condition { path: FieldPath::parse(name)?, test });
    match written {
        Json::Array(names) if !names.is_empty() => names
            .iter()
            .map(|name| condition(name.as_str().ok_or("a list of conditions holds the names of fields")?, Test::Set))
            .collect(),
        Json::Object(tests) if !tests.is_empty() => {
            tests.iter().map(|(name, written)| condition(name, test(written)?)).collect()
        }
        _ => Err("write a list of fields, such as `[subnetId]`, or a map, such as `{mode: static}`".to_owned()),
    }
}

fn test(written: &Json) -> Result<Test, String> {
    let Json::Object(keyed) = written else { return values(written).map(Test::OneOf) };
    match keyed.iter().next().filter(|_| keyed.len() == 1).map(|(key, value)| (key.as_str(), value)) {
        Some(("not", excluded)) => values(excluded).map(Test::NoneOf),
        Some(("above", floor)) if let Some(floor) = floor.as_f64() => Ok(Test::Above(floor)),
        Some(("below", ceiling)) if let Some(ceiling) = ceiling.as_f64() => Ok(Test::Below(ceiling)),
        Some(("matches", Json::String(pattern))) => Ok(Test::Matches(pattern.clone())),
        Some(("unlike", Json::String(pattern))) => Ok(Test::Unlike(pattern.clone())),
        Some(("longerThan", count)) if let Some(count) = count.as_u64() => Ok(Test::LongerThan(count as usize)),
        Some(("set", Json::Bool(set))) => Ok(if *set { Test::Set } else { Test::Unset }),
        _ => Err("a condition is a value, a list of values, `{not: VALUE}`, `{above: NUMBER}`, `{below: NUMBER}`, \
                  `{longerThan: COUNT}`, `{matches: PATTERN}`, `{unlike: PATTERN}` or `{set: BOOLEAN}`"
            .into()),
    }
}

/// One scalar, or a list of them.
pub(super) fn values(written: &Json) -> Result<Vec<Literal>, String> {
    let listed = written.as_array().map_or(std::slice::from_ref(written), Vec::as_slice);
    let scalar = |value: &Json| value.is_string() || value.is_number() || value.is_boolean();
    if listed.is_empty() || !listed.iter().all(scalar) {
        return Err("give at least one value, and only text, numbers and booleans".to_owned());
    }
    Ok(listed.iter().map(Literal::from).collect())
}
