//! What narrows a rule beyond `when`. Few rules have any of it.

use fineprint_schema::go_regex;
use serde::{Deserialize, Serialize};

use super::compile::Fault;
use super::spec::RuleSpec;
use super::{Condition, condition};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Narrowing {
    pub when_old: Vec<Condition>,
    pub keys: Filter,
    pub values: Filter,
    /// The first and the last minor release of Kubernetes that demand the rule.
    pub since: Option<u32>,
    pub until: Option<u32>,
}

/// A pattern that a text must match, and one that it may not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Filter {
    pub only: Option<String>,
    pub except: Option<String>,
}

impl Narrowing {
    pub(super) fn compile(written: &RuleSpec) -> Result<Option<Box<Self>>, Fault> {
        let minor = |key, release: &Option<String>| {
            let parsed = release.as_ref().map(|it| it.strip_prefix("1.")?.parse().ok());
            parsed.map(|it| it.ok_or_else(|| Fault::at(key, "write a release such as `\"1.31\"`"))).transpose()
        };
        let when_old = written.when_old.as_ref().map(condition::read).transpose();
        let narrowing = Self {
            when_old: when_old.map_err(|cause| Fault::at("whenOld", cause))?.unwrap_or_default(),
            keys: Filter { only: written.for_keys.clone(), except: written.except_keys.clone() },
            values: Filter { only: written.for_values.clone(), except: written.except_values.clone() },
            since: minor("since", &written.since)?,
            until: minor("until", &written.until)?,
        };
        let has_releases = narrowing.since.or(narrowing.until).is_some();
        let is_given = has_releases || written.when_old.is_some() || narrowing.patterns().next().is_some();
        Ok(is_given.then(|| Box::new(narrowing)))
    }

    /// Each with the key that states it.
    pub(super) fn patterns(&self) -> impl Iterator<Item = (&'static str, &str)> + use<'_> {
        let Self { keys, values, .. } = self;
        [
            ("forKeys", &keys.only),
            ("exceptKeys", &keys.except),
            ("forValues", &values.only),
            ("exceptValues", &values.except),
        ]
        .into_iter()
        .filter_map(|(key, pattern)| Some((key, pattern.as_deref()?)))
    }

    /// Whether each release that may be in use demands the rule.
    pub(crate) fn covers(&self, minors: Option<(u32, u32)>) -> bool {
        let (first, last) = minors.unwrap_or((0, u32::MAX));
        self.since.is_none_or(|since| since <= first) && self.until.is_none_or(|until| last <= until)
    }
}

impl Filter {
    pub(crate) fn lets_by(&self, text: &str) -> bool {
        let matches = |pattern: &String| go_regex::is_match(pattern, text) == Ok(true);
        self.only.as_ref().is_none_or(matches) && !self.except.as_ref().is_some_and(matches)
    }
}
