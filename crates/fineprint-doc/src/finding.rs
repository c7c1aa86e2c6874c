//! A fault, where it is, and what to do about it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::{Doubt, Literal, Node, Path, RuleId, SourceFile, Span, Trail, words};

/// One fault, with its evidence and its doubts. It has no severity until it is graded.
///
/// It is boxed, so that it is cheap to return as an error.
#[derive(Clone, Debug)]
pub struct Finding(Box<Details>);

/// The parts of a [`Finding`].
#[derive(Clone, Debug)]
pub struct Details {
    /// The name of the fault, which users may rely on.
    pub rule: RuleId,
    pub impact: Impact,
    /// Why the failure may not come about, in the order that they were raised.
    pub doubts: Vec<Doubt>,
    pub basis: Basis,
    pub message: String,
    /// Clauses to follow the message, on what surrounds the fault.
    pub remarks: Vec<String>,
    pub path: Path,
    /// `None` for the text that was checked.
    pub file: Option<Arc<SourceFile>>,
    pub span: Span,
    /// Where the fault is in the text of the value, if that is a document of its own.
    pub part: Option<Span>,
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
    pub tag: Option<Tag>,
}

/// What comes of a fault, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Impact {
    /// Nothing is known, since a check could not be made.
    Unchecked,
    /// It works, but is worth changing.
    Advisory,
    /// Something refuses it, or a written value is lost.
    Failure,
}

/// What a finding rests on, beyond the values at its own and its related places.
#[derive(Clone, Debug, Default)]
pub struct Basis {
    /// It holds only if what is left out stays so.
    pub absence: bool,
    /// All that is below its places bears on it.
    pub subtrees: bool,
    /// It is a provider's or a cloud's verdict on one value, of which one is enough.
    pub is_on_value: bool,
    /// Further places that were read, each with all below it.
    pub reads: Vec<Path>,
    /// For a finding on an update, what tells this change from the next one at its place.
    pub change: Option<String>,
}

/// A sort of finding that an editor shows in its own way, whatever name a pack gave the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Deprecated,
    /// The text has no effect.
    Unnecessary,
    /// Its help says to give a schema.
    NeedsSchema,
    /// Its pack makes an exception of the resource.
    Excepted,
}

/// Another place that takes part in a fault.
#[derive(Clone, Debug)]
pub struct Related {
    pub path: Path,
    /// `None` for the text that was checked.
    pub file: Option<Arc<SourceFile>>,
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
    /// A failure in a document's text, which has no path.
    pub fn in_text(rule: RuleId, span: Span, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            rule,
            message: message.into(),
            impact: Impact::Failure,
            doubts: Vec::new(),
            basis: Basis::default(),
            remarks: Vec::new(),
            path: Path::default(),
            file: None,
            span,
            part: None,
            label: None,
            related: Vec::new(),
            help: None,
            fix: None,
            source: None,
            pack: None,
            tag: None,
        }))
    }

    /// A failure that points at a place's key.
    pub fn at(rule: RuleId, trail: &Trail<'_>, message: impl Into<String>) -> Self {
        let mut finding = Self::in_text(rule, trail.span, message);
        finding.path = trail.path();
        finding
    }

    /// A failure that points at a value.
    pub fn on(rule: RuleId, trail: &Trail<'_>, node: &Node<'_>, message: impl Into<String>) -> Self {
        let mut finding = Self::at(rule, trail, message);
        finding.span = trail.focus(node);
        finding
    }

    pub fn impact(mut self, impact: Impact) -> Self {
        self.0.impact = impact;
        self
    }

    pub fn doubt(mut self, doubt: Doubt) -> Self {
        self.add_doubt(doubt);
        self
    }

    /// Only a failure can be doubted, and a doubt counts once.
    pub fn add_doubt(&mut self, doubt: Doubt) {
        if self.impact == Impact::Failure && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// Records that it holds only if what is left out stays so.
    pub fn on_absence(mut self) -> Self {
        self.0.basis.absence = true;
        self
    }

    /// Records that all below its places bears on it.
    pub fn on_subtrees(mut self) -> Self {
        self.0.basis.subtrees = true;
        self
    }

    /// Records the change that it is about. A secret is left out of the record.
    pub fn on_change(mut self, old: Option<&Node<'_>>, new: &Node<'_>) -> Self {
        let told = |node: &Node<'_>| if node.any(&|it| it.secret) { String::new() } else { node.canonical() };
        self.0.basis.change = Some(format!("{}>{}", old.map(told).unwrap_or_default(), told(new)));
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

    pub fn tag(mut self, tag: Tag) -> Self {
        self.0.tag = Some(tag);
        self
    }

    pub fn related(mut self, trail: &Trail<'_>, label: impl Into<String>) -> Self {
        self.0.related.push(Related::new(trail.path(), trail.span, label));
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

    /// With a guess at the value that is meant.
    pub fn meaning(self, value: &str) -> Self {
        self.label(words::did_you_mean(value)).guessed_fix(Edit::Replace(value.into()))
    }

    /// With a guess at the key that is meant.
    pub fn meaning_key(self, key: &str) -> Self {
        self.label(words::did_you_mean(key)).guessed_fix(Edit::RenameKey(key.to_owned()))
    }

    /// The label, if it says what a fix would do. Any other needs the text that it points at.
    pub fn suggestion(&self) -> Option<&String> {
        self.label.as_ref().filter(|_| self.fix.is_some())
    }

    /// Whether it is a failure with no doubt.
    pub fn is_certain(&self) -> bool {
        self.impact == Impact::Failure && self.doubts.is_empty()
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

impl Related {
    pub fn new(path: Path, span: Span, label: impl Into<String>) -> Self {
        Self { path, file: None, span, label: label.into() }
    }
}
