//! What the paths on the command line stand for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fineprint_project::{Input, Project};
use fineprint_store::{Error, files};

use crate::failure::Failure;

/// The inputs in the order given, each once, and what could not be reached.
pub(super) fn collect(paths: &[PathBuf], project: &mut Project) -> (Vec<Input<'static>>, Vec<Failure>) {
    if paths.is_empty() {
        let found = project.walk(Path::new("."));
        let bare = |file: PathBuf| Input::File(file.strip_prefix(".").map_or_else(|_| file.clone(), Path::to_owned));
        return (found.files.into_iter().map(bare).collect(), found.errors.into_iter().map(Failure::from).collect());
    }
    let (mut inputs, mut failures, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for path in paths {
        let stream = |read: Result<Vec<u8>, Error>| read.map(|bytes| Input::Stream { name: path.clone(), bytes });
        let streamed = match std::fs::metadata(path) {
            _ if path.as_os_str() == "-" => {
                stream(files::read_limited(std::io::stdin(), 0).map_err(|error| Error::new("standard input", error)))
            }
            Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => stream(files::read(path)),
            _ => {
                let found = project.walk(path);
                let fresh = found.files.into_iter().filter(|file| paths.len() == 1 || seen.insert(file.clone()));
                inputs.extend(fresh.map(Input::File));
                failures.extend(found.errors.into_iter().map(Failure::from));
                continue;
            }
        };
        match streamed {
            // A shell takes a pipeline's status from its last command, so nothing else would tell.
            Ok(Input::Stream { name, bytes }) if bytes.is_empty() => {
                let failure = Failure::new(format!(
                    "{} is empty",
                    if name == *"-" { "standard input".into() } else { name.to_string_lossy() }
                ));
                failures.push(failure.help("the command that was to write to it may have failed"));
            }
            Ok(input) => inputs.push(input),
            Err(error) => failures.push(error.into()),
        }
    }
    (inputs, failures)
}
