//! Finding, reading and writing files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{LazyLock, mpsc};

use fineprint_doc::{MAX_FILE_BYTES, decode};
use ignore::{WalkBuilder, WalkState};
use tempfile::NamedTempFile;

use crate::Error;

/// Whether a walk leaves out what `.gitignore` files name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ignored {
    Skipped,
    /// Schemas and packs are often downloaded into an ignored folder.
    Included,
}

/// What a walk found, in order of name.
#[derive(Default)]
pub struct Found {
    pub files: Vec<PathBuf>,
    pub errors: Vec<Error>,
}

/// `root` itself if it is no folder, and otherwise the YAML and JSON files below it. Hidden ones are left out.
pub fn find(root: &Path, ignored: Ignored) -> Found {
    find_with(root, ignored, &|_| false)
}

/// As [`find`], with the files that `is_also_wanted` too.
pub fn find_with(root: &Path, ignored: Ignored, is_also_wanted: &(dyn Fn(&Path) -> bool + Sync)) -> Found {
    match std::fs::metadata(root) {
        Err(error) => return Found { files: Vec::new(), errors: vec![Error::io(root, error)] },
        Ok(metadata) if !metadata.is_dir() => return Found { files: vec![root.to_owned()], errors: Vec::new() },
        Ok(_) => {}
    }
    let (sender, receiver) = mpsc::channel();
    walker(root, ignored).build_parallel().run(|| {
        let sender = sender.clone();
        Box::new(move |entry| {
            let wanted = match entry {
                Ok(entry) => is_document(&entry, is_also_wanted).map(|is| is.then(|| entry.into_path())).transpose(),
                Err(error) => Some(Err(walk_error(root, &error))),
            };
            // The receiver outlives the walk.
            let _ = wanted.map(|wanted| sender.send(wanted));
            WalkState::Continue
        })
    });
    drop(sender);
    let mut found = Found::default();
    for result in receiver {
        match result {
            Ok(file) => found.files.push(file),
            Err(error) => found.errors.push(error),
        }
    }
    found.errors.sort_unstable_by(|a, b| a.place.cmp(&b.place));
    found.files.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    found
}

/// As for git, no `.gitignore` above a repository's root counts. Outside a repository, none above `root` does.
pub fn walker(root: &Path, ignored: Ignored) -> WalkBuilder {
    let (mut walk, in_repository) = (WalkBuilder::new(root), repository_root(root).is_some());
    walk.standard_filters(ignored == Ignored::Skipped).ignore(false).hidden(true).require_git(in_repository);
    walk.parents(in_repository && ignored == Ignored::Skipped);
    // Go's copies of other projects.
    walk.filter_entry(|it| it.file_name() != "vendor" || !it.path().join("modules.txt").exists());
    walk
}

/// The nearest folder that is a git repository, a linked work tree or a submodule: `path`, or one above it.
pub fn repository_root(path: &Path) -> Option<PathBuf> {
    normalize(&std::path::absolute(path).ok()?).ancestors().find(|it| it.join(".git").exists()).map(Path::to_owned)
}

/// A link to a file counts, as in a mounted ConfigMap. A link to a folder is not followed, so there are no loops.
fn is_document(entry: &ignore::DirEntry, is_also_wanted: &dyn Fn(&Path) -> bool) -> Result<bool, Error> {
    let is_wanted = has_document_extension(entry.path()) || is_also_wanted(entry.path());
    match entry.file_type().filter(|_| is_wanted) {
        Some(kind) if kind.is_symlink() => match entry.path().metadata() {
            // What it leads to may be made by a build.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            target => target.map(|it| it.is_file()).map_err(|error| Error::io(entry.path(), error)),
        },
        kind => Ok(kind.is_some_and(|kind| kind.is_file())),
    }
}

fn walk_error(place: &Path, error: &ignore::Error) -> Error {
    match error {
        ignore::Error::WithPath { path, err } => walk_error(path, err),
        ignore::Error::WithDepth { err, .. } => walk_error(place, err),
        error => Error::io(place, error),
    }
}

pub fn has_document_extension(path: &Path) -> bool {
    has_extension(path, &["yaml", "yml", "json"])
}

pub fn has_extension(path: &Path, among: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    among.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The path without its `.` and `..` parts, worked out from its text alone.
pub fn normalize(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::with_capacity(path.as_os_str().len()), |mut normal, part| {
        if part != Component::ParentDir || !normal.pop() {
            normal.push(part);
        }
        normal
    })
}

/// A file outside that folder keeps its name.
pub fn from_working_folder(name: &str) -> &str {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::current_dir().ok());
    FOLDER.as_ref().and_then(|folder| Path::new(name).strip_prefix(folder).ok()?.to_str()).unwrap_or(name)
}

impl Found {
    /// The files, unless any part of the walk failed.
    pub fn whole(self) -> Result<Vec<PathBuf>, Error> {
        self.errors.into_iter().next().map_or(Ok(self.files), Err)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(|error| Error::io(path, error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_limited(file, length).map_err(|error| Error::io(path, error))
}

/// Reads all of a stream that is expected to hold `length` bytes, or refuses one past the limit for a file.
pub fn read_limited(mut stream: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it exceeds the limit of {} GiB for one file", MAX_FILE_BYTES >> 30));
    if length > MAX_FILE_BYTES as u64 {
        return Err(too_large());
    }
    // Left to itself, the buffer would double to twice the limit.
    let (mut bytes, mut room) = (Vec::new(), length as usize + 1);
    while bytes.len() <= MAX_FILE_BYTES {
        bytes.try_reserve_exact(room)?;
        if stream.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        room = bytes.len().clamp(64 << 10, 64 << 20).min(MAX_FILE_BYTES + 1 - bytes.len());
    }
    Err(too_large())
}

/// The text of something that the run needs whole.
pub fn to_text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let decoded = decode(bytes);
    match decoded.fault {
        Some(fault) => Err(Error::in_text(name, &decoded.text, &fault)),
        None => Ok(decoded.text.into_owned()),
    }
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    to_text(&path.display().to_string(), &read(path)?)
}

/// Replaces or creates a user's file in one step, so that a reader, a kill or a power cut never meets half of it.
pub fn write(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    write_if(path, parts, || Ok(()))
}

/// As [`write`], unless the file no longer holds `before`.
pub fn rewrite(path: &Path, before: &[u8], after: &[u8]) -> io::Result<()> {
    write_if(path, &[after], || {
        if std::fs::read(path)? == before { Ok(()) } else { Err(io::Error::other("it changed during the run")) }
    })
}

/// A folder's permissions would allow a rewrite where the file's do not, and so would root's.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.permissions().readonly()) || File::options().write(true).open(path).is_err()
}

fn write_if(path: &Path, parts: &[&[u8]], last_check: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // Written where a link leads, so that the link stays one.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = draft(path, parts)?;
    draft.as_file().sync_all()?;
    last_check()?;
    draft.persist(path).map(drop).map_err(|error| error.error)
}

/// As [`write`] with no wait for the disk, for a file that is checked when it is read and can be made again.
pub(crate) fn write_disposable(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    draft(path, parts)?.persist(path).map(drop).map_err(|error| error.error)
}

/// A hidden file beside `path`, with that one's mode and owner. It is removed if it is dropped.
fn draft(path: &Path, parts: &[&[u8]]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created as any new file is, where a temporary one would be private.
    let draft = tempfile::Builder::new().prefix(".fineprint-draft-").make_in(folder, |path| File::create_new(path))?;
    let mut file = draft.as_file();
    if let Ok(existing) = std::fs::metadata(path) {
        // Only root may give a file away, and root, as in a container, must not take the user's files.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file, Some(existing.uid()), Some(existing.gid()));
        }
        file.set_permissions(existing.permissions())?;
    }
    parts.iter().try_for_each(|part| file.write_all(part))?;
    Ok(draft)
}

/// The nearest file of this name in `start` or a folder above it.
pub fn find_upwards(start: &Path, name: &str) -> Option<PathBuf> {
    normalize(&std::path::absolute(start).ok()?).ancestors().map(|folder| folder.join(name)).find(|path| path.is_file())
}
