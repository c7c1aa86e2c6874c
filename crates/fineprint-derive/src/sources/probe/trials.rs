//! The values tried on one field.
//!
//! An inference is written as if it could ask at will. When it needs an answer that is not in yet it stops, and it is
//! run again once the questions of all fields have been put together.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::fact::Test;

pub(super) enum Stop {
    Needs(Vec<Json>),
    Unreachable,
}

pub(super) struct Trials<'a> {
    known: Option<&'a BTreeMap<String, Option<Vec<String>>>>,
    /// Only what this run asked for, so that kept answers cannot change the outcome.
    tried: Vec<(Json, &'a [String])>,
}

impl<'a> Trials<'a> {
    pub(super) fn new(known: Option<&'a BTreeMap<String, Option<Vec<String>>>>) -> Self {
        Self { known, tried: Vec::new() }
    }

    /// Whether each value is accepted.
    pub(super) fn run<T: Into<Json>>(&mut self, values: impl IntoIterator<Item = T>) -> Result<Vec<bool>, Stop> {
        let (mut verdicts, mut missing) = (Vec::new(), Vec::new());
        for value in values.into_iter().map(Into::into) {
            match self.known.and_then(|known| known.get(&key(&value))) {
                Some(Some(reasons)) => {
                    verdicts.push(reasons.is_empty());
                    self.tried.push((value, reasons));
                }
                Some(None) => return Err(Stop::Unreachable),
                None if missing.contains(&value) => {}
                None => missing.push(value),
            }
        }
        if missing.is_empty() { Ok(verdicts) } else { Err(Stop::Needs(missing)) }
    }

    pub(super) fn forget(&mut self) {
        self.tried.clear();
    }

    pub(super) fn accepts(&mut self, value: impl Into<Json>) -> Result<bool, Stop> {
        Ok(self.run([value])? == [true])
    }

    /// Empty text is left out, here and among the refusals: to a rule it is no value.
    pub(super) fn accepted(&self) -> impl Iterator<Item = &Json> {
        self.tried.iter().filter(|(value, reasons)| reasons.is_empty() && value != "").map(|(value, _)| value)
    }

    pub(super) fn refusals(&self) -> impl Iterator<Item = (&Json, &'a [String])> {
        self.tried
            .iter()
            .filter(|(value, reasons)| !reasons.is_empty() && value != "")
            .map(|(value, all)| (value, *all))
    }

    pub(super) fn reasons(&self) -> impl Iterator<Item = &'a str> {
        self.refusals().flat_map(|(_, reasons)| reasons).map(String::as_str)
    }

    /// Whether the test refuses a value that the provider refused, and none of those that it accepted.
    pub(super) fn confirm(&self, test: &Test) -> bool {
        self.accepted().next().is_some()
            && self.accepted().all(|value| test.admits(value))
            && self.refusals().any(|(value, _)| !test.admits(value))
    }
}

pub(super) fn key(value: &Json) -> String {
    match value.as_str() {
        Some(text) if text.len() > 200 => {
            let (start, end) = (text.floor_char_boundary(40), text.floor_char_boundary(text.len() - 40));
            format!("{} {} {}", &text[..start], text.len(), &text[end..])
        }
        Some(text) => text.to_owned(),
        None => value.to_string(),
    }
}
