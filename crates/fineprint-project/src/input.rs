//! One text to check, wherever it comes from.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use fineprint_store::{Blob, Error, files};

pub enum Input<'t> {
    File(PathBuf),
    /// Standard input or a pipe, which cannot be read twice.
    Stream {
        name: PathBuf,
        bytes: Vec<u8>,
    },
    /// An editor's text, which takes the place of its file and will be checked again after each edit.
    Unsaved {
        path: &'t Path,
        text: &'t str,
    },
}

impl Input<'_> {
    /// As it was given.
    pub fn name(&self) -> Cow<'_, str> {
        self.path().to_string_lossy()
    }

    pub fn path(&self) -> &Path {
        match self {
            Input::File(path) | Input::Stream { name: path, .. } => path,
            Input::Unsaved { path, .. } => path,
        }
    }

    pub(crate) fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        match self {
            Input::File(path) => files::read(path).map(Cow::Owned),
            Input::Stream { bytes, .. } => Ok(Cow::Borrowed(bytes)),
            Input::Unsaved { text, .. } => Ok(Cow::Borrowed(text.as_bytes())),
        }
    }

    /// The input as a source of schemas. It has no stamp, so that what is only checked leaves nothing in the cache.
    pub(crate) fn blob(&self) -> Result<Blob, Error> {
        if let Input::File(path) = self {
            return Ok(Blob { stamp: None, ..Blob::of_file(path)? });
        }
        let bytes = self.bytes()?.into_owned();
        Ok(Blob { label: self.name().into_owned(), stamp: None, load: Box::new(move || Ok(bytes.clone())) })
    }
}
