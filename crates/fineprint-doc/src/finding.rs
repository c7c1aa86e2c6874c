//! A fault, where it is, and what to do about it.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use crate::{Literal, Node, Path, RuleId, Span, Trail};

/// One fault. It is boxed, so that it is cheap to return as an error.
#[derive(Clone, Debug)]
pub struct Finding(Box<Details>);

/// The parts of a [`Finding`].
#[derive(Clone, Debug)]
pub struct Details {
    pub severity: Severity,
    /// The name of the fault, which users may rely on.
    pub rule: RuleId,
    pub message: String,
    pub path: Path,
    pub span: Span,
    /// A few words to write beside the span.
    pub label: Option<String>,
    pub related: Vec<Related>,
    /// Why it matters, or what to write instead.
    pub help: Option<String>,
    pub fix: Option<Fix>,
    /// Who demands it.
    pub source: Option<String>,
    /// The name of the rule pack that it comes from.
    pub pack: Option<String>,
    /// It says that something is on its way out, under whatever name a pack gave its rule.
    pub is_deprecation: bool,
}

/// How bad a finding is. A note says what went unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// Another place that takes part in a fault.
#[derive(Clone, Debug)]
pub struct Related {
    pub path: Path,
    pub span: Span,
    pub label: String,
}

/// One edit at the finding's place.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub edit: Edit,
    /// The edit cannot change what the author meant.
    pub safe: bool,
}

/// What a [`Fix`] does.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Replace(Literal),
    RenameKey(String),
}

impl Finding {
    /// An error in a document's text, which has no path.
    pub fn in_text(rule: RuleId, span: Span, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            severity: Severity::Error,
            rule,
            message: message.into(),
            path: Path::default(),
            span,
            label: None,
            related: Vec::new(),
            help: None,
            fix: None,
            source: None,
            pack: None,
            is_deprecation: false,
        }))
    }

    /// An error that points at a place's key.
    pub fn at(rule: RuleId, trail: &Trail<'_>, message: impl Into<String>) -> Self {
        let mut finding = Self::in_text(rule, trail.span, message);
        finding.path = trail.path();
        finding
    }

    /// An error that points at a value.
    pub fn on(rule: RuleId, trail: &Trail<'_>, node: &Node<'_>, message: impl Into<String>) -> Self {
        let mut finding = Self::at(rule, trail, message);
        finding.span = trail.focus(node);
        finding
    }

    pub fn severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.0.label = Some(label.into());
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub fn deprecation(mut self) -> Self {
        self.0.is_deprecation = true;
        self
    }

    pub fn related(mut self, trail: &Trail<'_>, label: impl Into<String>) -> Self {
        self.0.related.push(Related { path: trail.path(), span: trail.span, label: label.into() });
        self
    }

    pub fn safe_fix(mut self, edit: Edit) -> Self {
        self.0.fix = Some(Fix { edit, safe: true });
        self
    }

    pub fn guessed_fix(mut self, edit: Edit) -> Self {
        self.0.fix = Some(Fix { edit, safe: false });
        self
    }

    /// The label, if it says what a fix would do. Any other needs the text that it points at.
    pub fn suggestion(&self) -> Option<&String> {
        self.label.as_ref().filter(|_| self.fix.is_some())
    }

    pub fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }
}

impl Deref for Finding {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Finding {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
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
