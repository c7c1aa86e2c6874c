//! What the paths on the command line stand for.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fineprint_store::files::{self, Ignored};
use fineprint_store::{Blob, Error};

use crate::failure::Failure;

/// One text to check.
pub(super) enum Input {
    File(PathBuf),
    /// Standard input or a pipe, which cannot be read twice.
    Stream {
        name: String,
        bytes: Vec<u8>,
    },
}

/// The inputs in the order given, each once, and what could not be reached.
pub(super) fn collect(paths: &[PathBuf]) -> (Vec<Input>, Vec<Failure>) {
    if paths.is_empty() {
        let found = files::find(Path::new("."), Ignored::Skipped);
        let bare = |file: PathBuf| Input::File(file.strip_prefix(".").map_or_else(|_| file.clone(), Path::to_owned));
        return (found.files.into_iter().map(bare).collect(), found.errors.into_iter().map(Failure::from).collect());
    }
    let (mut inputs, mut failures, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for path in paths {
        let stream =
            |read: Result<Vec<u8>, Error>| read.map(|bytes| Input::Stream { name: path.display().to_string(), bytes });
        let streamed = match std::fs::metadata(path) {
            _ if path.as_os_str() == "-" => {
                stream(files::read_limited(std::io::stdin(), 0).map_err(|error| Error::new("standard input", error)))
            }
            Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => stream(files::read(path)),
            _ => {
                let found = files::find(path, Ignored::Skipped);
                let fresh = found.files.into_iter().filter(|file| paths.len() == 1 || seen.insert(file.clone()));
                inputs.extend(fresh.map(Input::File));
                failures.extend(found.errors.into_iter().map(Failure::from));
                continue;
            }
        };
        match streamed {
            // A shell takes a pipeline's status from its last command, so nothing else would tell.
            Ok(Input::Stream { name, bytes }) if bytes.is_empty() => {
                let failure = Failure::new(format!("{} is empty", if name == "-" { "standard input" } else { &name }));
                failures.push(failure.help("the command that was to write to it may have failed"));
            }
            Ok(input) => inputs.push(input),
            Err(error) => failures.push(error.into()),
        }
    }
    (inputs, failures)
}

impl Input {
    /// As it was given.
    pub(super) fn name(&self) -> Cow<'_, str> {
        match self {
            Input::File(path) => path.to_string_lossy(),
            Input::Stream { name, .. } => Cow::Borrowed(name),
        }
    }

    pub(super) fn path(&self) -> &Path {
        match self {
            Input::File(path) => path,
            Input::Stream { name, .. } => Path::new(name),
        }
    }

    pub(super) fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        match self {
            Input::File(path) => files::read(path).map(Cow::Owned),
            Input::Stream { bytes, .. } => Ok(Cow::Borrowed(bytes)),
        }
    }

    /// The input as a source of schemas.
    pub(super) fn blob(&self) -> Result<Blob, Error> {
        match self {
            Input::File(path) => Blob::of_file(path),
            Input::Stream { name, bytes } => Ok(Blob::in_memory(name.clone(), bytes.clone())),
        }
    }
}
