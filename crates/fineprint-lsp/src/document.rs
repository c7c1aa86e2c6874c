//! A text that the editor has open.

use std::path::{Path, PathBuf};

use fineprint_doc::Finding;
use fineprint_project::config;
use serde::Deserialize;

use crate::positions::{Encoding, Positions, Range};
use crate::transport::Versioned;

pub(crate) struct Document {
    pub(crate) uri: String,
    /// None if it is no file, such as one that was never saved.
    pub(crate) path: Option<PathBuf>,
    pub(crate) version: i64,
    pub(crate) text: String,
    /// Why the editor's text is not known. `text` is then empty, until the whole of it comes again.
    pub(crate) lost: Option<Finding>,
    /// The client lacks the findings on this very text.
    pub(crate) is_due: bool,
    /// The fault of its project that the user was told of, until that is fixed.
    pub(crate) fault: Option<String>,
}

/// New text for a range, or for the whole document.
#[derive(Deserialize)]
pub(crate) struct Change {
    range: Option<Range>,
    text: String,
}

impl Document {
    pub(crate) fn new(Versioned { uri, version }: Versioned, text: String) -> Self {
        Self { path: file_path(&uri), uri, version, text, lost: None, is_due: true, fault: None }
    }

    pub(crate) fn change(&mut self, version: i64, changes: Vec<Change>, encoding: Encoding) {
        (self.version, self.is_due) = (version, true);
        for Change { range, text } in changes {
            match range {
                Some(_) if self.lost.is_some() => {}
                Some(range) => {
                    let span = Positions::new(&self.text, encoding).span(range);
                    self.text.replace_range(span.range(), &text);
                }
                None => (self.text, self.lost) = (text, None),
            }
        }
    }

    /// What its project knows it by.
    pub(crate) fn name(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(&self.uri))
    }

    pub(crate) fn is_settings(&self) -> bool {
        self.path.as_ref().is_some_and(|path| config::FILE_NAMES.iter().any(|name| path.ends_with(name)))
    }
}

pub(crate) fn file_path(uri: &str) -> Option<PathBuf> {
    url::Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}
