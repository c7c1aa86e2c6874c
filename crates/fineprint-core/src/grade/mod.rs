//! What a finding counts for. [`Grader::severity`] is the only code that decides a severity.

pub(crate) mod annotation;
pub(crate) mod comments;
mod wording;

use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use fineprint_doc::{Doubt, Finding, Impact, RuleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::comments::ignore_comment;
use crate::resource::ResourceName;

/// What a project or a cluster has chosen to make of findings.
#[derive(Clone, Default)]
pub struct Grader<'g> {
    /// A rule, or `*` for all, and what to make of its findings. The last that fits counts.
    pub levels: Vec<(&'g str, Level)>,
    /// A kind with no schema is an error.
    pub require_schemas: bool,
    pub mode: Mode,
}

/// How bad a finding is. A note says what went unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// What to make of a rule's findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Ignore,
    Note,
    Warning,
    Error,
}

/// What a failure does to a write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// It denies it.
    #[default]
    Enforce,
    /// It comes back as a warning.
    Warn,
}

/// A finding that waits for its grade, and the resource that it is about.
#[derive(Clone)]
pub(crate) struct Ungraded {
    pub finding: Finding,
    pub resource: Option<Arc<ResourceName>>,
}

/// A finding as users see it: with its severity, and with its doubts in its words. Only a [`Grader`] makes one.
#[derive(Clone, Debug)]
pub struct Graded {
    pub finding: Finding,
    pub resource: Option<Arc<ResourceName>>,
    severity: Severity,
    is_waived: bool,
}

impl Grader<'_> {
    /// `None` for a finding that is ignored.
    pub fn severity(&self, rule: &RuleId, impact: Impact, doubts: &[Doubt]) -> Option<Severity> {
        let own = match impact {
            Impact::Failure if doubts.is_empty() && self.mode == Mode::Enforce => Severity::Error,
            Impact::Failure | Impact::Advisory => Severity::Warning,
            Impact::Unchecked if self.require_schemas && *rule == RuleId::NoSchema && doubts.is_empty() => {
                Severity::Error
            }
            Impact::Unchecked => Severity::Note,
        };
        // `*` must not make a fault of every note on what went unchecked.
        let fits = |name: &str| name == rule.as_str() || (name == "*" && own != Severity::Note);
        match self.levels.iter().rfind(|(name, _)| fits(name)).map(|(_, level)| level) {
            Some(Level::Ignore) => None,
            Some(Level::Note) => Some(Severity::Note),
            Some(Level::Warning) => Some(Severity::Warning),
            Some(Level::Error) => Some(Severity::Error),
            None => Some(own),
        }
    }

    pub fn grade(&self, mut finding: Finding, resource: Option<Arc<ResourceName>>) -> Option<Graded> {
        let severity = self.severity(&finding.rule, finding.impact, &finding.doubts)?;
        let is_waived = self.mode == Mode::Warn && finding.is_certain();
        wording::complete(&mut finding, is_waived);
        Some(Graded { finding, resource, severity, is_waived })
    }
}

impl Graded {
    pub fn severity(&self) -> Severity {
        self.severity
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether it would deny a write, were its pack or the namespace not in `warn` mode.
    pub fn is_waived(&self) -> bool {
        self.is_waived
    }
}

/// For a finding that no settings bear on.
impl From<Finding> for Graded {
    fn from(finding: Finding) -> Self {
        Grader::default().grade(finding, None).expect("only a level ignores a finding")
    }
}

impl From<Finding> for Ungraded {
    fn from(finding: Finding) -> Self {
        Self { finding, resource: None }
    }
}

impl Deref for Graded {
    type Target = Finding;

    fn deref(&self) -> &Finding {
        &self.finding
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "enforce" => Ok(Mode::Enforce),
            "warn" => Ok(Mode::Warn),
            _ => Err("a mode is `enforce` or `warn`"),
        }
    }
}
