//! The questions on one resource type, each asked once.

use std::collections::{BTreeMap, HashSet};

use fineprint_store::digest;
use serde::{Deserialize, Serialize};

use super::config::Config;
use crate::sources::plugin::{Diagnostic, Failure, Validator};
use crate::sources::resource::Resource;

/// A restart takes seconds. This many are enough to single out one bad field among hundreds.
const MAX_CRASHES: usize = 12;

/// What a provider has said of one type, which may be kept between runs.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Answers {
    /// By the digest of the configuration. `None` for a crash.
    calls: BTreeMap<String, Option<Vec<Diagnostic>>>,
    /// The reasons for refusing a value, by field and value. `None` where the field could not be reached.
    pub(super) values: BTreeMap<String, BTreeMap<String, Option<Vec<String>>>>,
}

pub(super) struct Session<'a> {
    pub resource: &'a Resource,
    pub answers: &'a mut Answers,
    validator: &'a mut dyn Validator,
    crashes: usize,
    /// Some validator takes required fields for granted, so from then on they are filled in.
    careful: bool,
}

impl<'a> Session<'a> {
    pub(super) fn new(resource: &'a Resource, validator: &'a mut dyn Validator, answers: &'a mut Answers) -> Self {
        Self { resource, answers, validator, crashes: 0, careful: false }
    }

    /// As [`Session::ask`], but the answer is kept, without the messages that each item of a list repeats.
    pub(super) fn recall(&mut self, config: &Config) -> Result<Option<Vec<Diagnostic>>, Failure> {
        let key = digest(&config.encode(self.resource));
        if let Some(answer) = self.answers.calls.get(&key) {
            return Ok(answer.clone());
        }
        let mut answer = self.ask(config)?;
        let mut seen = HashSet::new();
        let gist = |text: &str| text.split('.').filter(|part| part.parse::<u32>().is_err()).collect::<String>();
        answer.iter_mut().for_each(|all| all.retain(|it| seen.insert((it.path.clone(), gist(&it.text)))));
        self.answers.calls.insert(key, answer.clone());
        Ok(answer)
    }

    pub(super) fn has_only_crashed(&self) -> bool {
        self.answers.calls.values().all(Option::is_none)
    }

    /// Why the configuration is refused, or `None` if it ends the provider.
    pub(super) fn ask(&mut self, config: &Config) -> Result<Option<Vec<Diagnostic>>, Failure> {
        let resource = self.resource;
        let bytes = if self.careful { config.completed(resource).encode(resource) } else { config.encode(resource) };
        match self.validator.validate(&resource.name, bytes) {
            Ok(mut diagnostics) => {
                // A provider's order is that of a Go map, and differs from run to run.
                diagnostics.sort_unstable_by(|a, b| (&a.text, &a.path).cmp(&(&b.text, &b.path)));
                Ok(Some(diagnostics))
            }
            Err(Failure::Crashed) if self.crashes < MAX_CRASHES => {
                self.crashes += 1;
                if std::mem::replace(&mut self.careful, true) { Ok(None) } else { self.ask(config) }
            }
            Err(failure) => Err(failure),
        }
    }
}
