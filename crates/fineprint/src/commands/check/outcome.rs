//! What is kept of an input until the run ends. It is small, as most of a large tree is sound.

use fineprint_core::{Counts, Report, Source, fixes};
use fineprint_project::{Checked, Fixing};

use super::patch::patch;
use crate::output::{FileResult, Format};

pub(super) enum Outcome {
    Sound(Counts),
    Reported(Box<FileResult>),
}

/// What the output will need.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub format: Format,
    pub fingerprints: bool,
    pub fixing: Fixing,
}

impl Outcome {
    pub(super) fn new(
        Checked { source, path, settings, report, fixed, is_read_only }: Checked<'_>,
        wanted: Wanted,
    ) -> Self {
        let result = |text: &str, report: Report| {
            let fixable = fixes::safe_edits(text, &report).len();
            let mut result = FileResult::new(Source { text, ..source }, report, wanted.format);
            result.fixable = if is_read_only { 0 } else { fixable };
            (result.is_read_only, result.is_strict) = (is_read_only, settings.config.strict);
            if wanted.fingerprints {
                result.take_fingerprints(&settings.root, &settings.relative_name(path));
            }
            result
        };
        let file = match fixed {
            None => result(source.text, report),
            Some(fixed) if wanted.fixing == Fixing::Shown => {
                let patch = patch(source.name, (source.text, &report.secrets), (&fixed.text, &fixed.report.secrets));
                result(source.text, report).with_patch(patch)
            }
            Some(fixed) => result(&fixed.text, fixed.report).after_fixes(fixed.fixes),
        };
        if file.is_shown(wanted.format) { Self::Reported(Box::new(file)) } else { Self::Sound(file.counts) }
    }
}
