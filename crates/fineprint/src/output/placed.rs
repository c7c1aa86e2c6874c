//! A finding with the files, lines and columns of its places.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use fineprint_core::{Graded, ResourceName, Severity};
use fineprint_doc::{Lines, Position, SourceFile, Span};
use fineprint_project::Fingerprint;
use fineprint_store::files;

use super::excerpt::{Excerpt, Secrets};
use super::{FileResult, Format};

pub(crate) struct Placed {
    pub(super) finding: Graded,
    pub(super) place: Place,
    /// One for each of the finding's related places.
    pub(super) related: Vec<Place>,
    /// Only of the checked file, since no other's secrets are known.
    pub(super) excerpt: Option<Excerpt>,
    pub(super) fingerprint: Option<Box<Fingerprint>>,
}

pub(super) struct Place {
    /// `None` for the checked file.
    pub(super) other_file: Option<String>,
    pub(super) start: Position,
    pub(super) end: Position,
}

/// Places the findings of one checked text.
pub(super) struct Placer<'t> {
    lines: Lines<'t>,
    secrets: Secrets,
    format: Format,
}

impl<'t> Placer<'t> {
    pub(super) fn new(text: &'t str, secrets: Vec<Span>, format: Format) -> Self {
        Self { lines: Lines::new(text), secrets: Secrets::new(secrets), format }
    }

    pub(super) fn place(&self, finding: Graded) -> Placed {
        let is_drawn = self.format == Format::Pretty && finding.severity() != Severity::Note && finding.file.is_none();
        Placed {
            place: self.place_of(finding.file.as_ref(), finding.span),
            related: finding.related.iter().map(|related| self.place_of(related.file.as_ref(), related.span)).collect(),
            excerpt: is_drawn.then(|| Excerpt::new(&finding, &self.lines, &self.secrets)),
            fingerprint: None,
            finding,
        }
    }

    fn place_of(&self, file: Option<&Arc<SourceFile>>, span: Span) -> Place {
        let other_lines = file.map(|file| file.lines());
        let lines = other_lines.as_ref().unwrap_or(&self.lines);
        let other_file = file.map(|file| files::from_working_folder(&file.name).to_owned());
        Place { other_file, start: lines.position(span.start), end: lines.position(span.end) }
    }
}

impl Place {
    pub(super) fn file<'p>(&'p self, checked: &'p FileResult) -> &'p str {
        self.other_file.as_ref().unwrap_or(&checked.name)
    }

    /// As a forge names the file: from the root of the working folder's repository, or else of its own.
    pub(super) fn file_in_repository(&self, checked: &FileResult) -> String {
        static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| files::repository_root(Path::new(".")));
        let name = self.file(checked);
        let from_root = || {
            let path = files::normalize(&std::path::absolute(name).ok().filter(|_| name != "-" && !checked.is_object)?);
            let root = ROOT.clone().filter(|root| path.starts_with(root)).or_else(|| files::repository_root(&path))?;
            Some(path.strip_prefix(root).ok()?.to_string_lossy().into_owned())
        };
        from_root().unwrap_or_else(|| name.trim_start_matches("./").to_owned())
    }

    /// `file:line:column`.
    pub(super) fn shown(&self, checked: &FileResult) -> String {
        let (file, Position { line, column, .. }) = (self.file(checked), self.start);
        if checked.is_object { file.to_owned() } else { format!("{file}:{line}:{column}") }
    }
}

impl Placed {
    /// The message and all that goes with it, for the formats that have one text for each finding.
    pub(super) fn text_lines(&self, file: &FileResult) -> impl Iterator<Item = String> {
        let finding = &self.finding;
        let labelled = |label: &str, text: Option<&String>| text.map(|text| format!("{label}: {text}"));
        let lines = [
            Some(finding.message.clone()),
            finding.suggestion().cloned(),
            labelled("help", finding.help.as_ref()),
            labelled("source", finding.source.as_ref()),
            labelled("in", self.whereabouts(file).as_ref()),
            labelled("rendered from", self.rendered_from()),
        ];
        lines.into_iter().flatten()
    }

    /// What tells where the finding is, if no line does: the field of an object, or the resource of a stream.
    pub(super) fn whereabouts(&self, file: &FileResult) -> Option<String> {
        let ResourceName { kind, name, namespace, .. } = self.finding.resource.as_deref()?;
        if file.is_object {
            return Some(self.finding.path.to_string()).filter(|path| !path.is_empty());
        }
        let name = Vec::from_iter([namespace.as_deref(), name.as_deref()].into_iter().flatten()).join("/");
        (file.name == "-").then(|| format!("{kind} {name}").trim_end().to_owned())
    }

    pub(super) fn rendered_from(&self) -> Option<&String> {
        self.finding.resource.as_ref()?.rendered_from.as_ref()
    }
}
