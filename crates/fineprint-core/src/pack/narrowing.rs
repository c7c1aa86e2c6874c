//! What narrows a rule beyond `when`. Few rules have any of it.

use fineprint_schema::go_regex;
use serde::{Deserialize, Serialize};

use super::compile::Fault;
use super::spec::RuleSpec;
use super::{Condition, condition};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Narrowing {
    pub when_old: Vec<Condition>,
    pub for_keys: Option<String>,
    pub except_keys: Option<String>,
    /// The first and the last minor release of Kubernetes that demand the rule.
    pub since: Option<u32>,
    pub until: Option<u32>,
}

impl Narrowing {
    pub(super) fn compile(written: &RuleSpec) -> Result<Option<Box<Self>>, Fault> {
        let minor = |key, release: &Option<String>| {
            let parsed = release.as_ref().map(|it| it.strip_prefix("1.")?.parse().ok());
            parsed.map(|it| it.ok_or_else(|| Fault::at(key, "write a release such as `\"1.31\"`"))).transpose()
        };
        let when_old = written.when_old.as_ref().map(condition::read).transpose();
        let is_given = [&written.for_keys, &written.except_keys, &written.since, &written.until].map(Option::is_some);
        let narrowing = Self {
            when_old: when_old.map_err(|cause| Fault::at("whenOld", cause))?.unwrap_or_default(),
            for_keys: written.for_keys.clone(),
            except_keys: written.except_keys.clone(),
            since: minor("since", &written.since)?,
            until: minor("until", &written.until)?,
        };
        Ok((is_given.contains(&true) || written.when_old.is_some()).then(|| Box::new(narrowing)))
    }

    /// Whether each release that may be in use demands the rule.
    pub(crate) fn covers(&self, minors: Option<(u32, u32)>) -> bool {
        let (first, last) = minors.unwrap_or((0, u32::MAX));
        self.since.is_none_or(|since| since <= first) && self.until.is_none_or(|until| last <= until)
    }

    pub(crate) fn covers_key(&self, key: &str) -> bool {
        let matches = |pattern: &String| go_regex::compile(pattern).is_ok_and(|it| it.is_match(key));
        self.for_keys.as_ref().is_none_or(matches) && !self.except_keys.as_ref().is_some_and(matches)
    }
}
