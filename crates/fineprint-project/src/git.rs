//! Files as they were at a commit, through the `git` program.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fineprint_core::History;
use fineprint_doc::decode;
use fineprint_store::{Error, files};

/// A commit of a repository.
pub struct Commit {
    root: PathBuf,
    id: String,
}

impl Commit {
    /// Where the current branch left `reference`, in the repository around `folder`, since that is what a pull request
    /// changes. Where their common history was not fetched, `reference` itself.
    pub fn base(folder: &Path, reference: &str) -> Result<Self, Error> {
        let line = |folder: &Path, arguments: &[&str]| {
            git(folder, arguments, &[]).map(|out| String::from_utf8_lossy(&out).trim().to_owned())
        };
        let root = line(folder, &["rev-parse", "--show-toplevel"])
            .map_err(|error| error.help("run it inside a git repository, or use `--old`"))?;
        let root = PathBuf::from(root);
        let id = line(&root, &["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{reference}^{{commit}}")]).map_err(|_| {
            let is_shallow = line(&root, &["rev-parse", "--is-shallow-repository"]).is_ok_and(|answer| answer == "true");
            Error::new(reference, "git knows no such commit").help(if is_shallow {
                "this is a shallow clone: run `git fetch --unshallow origin`, and fetch the branch; in GitHub Actions set `fetch-depth: 0`"
            } else {
                "check the name, or fetch it first, as in `git fetch origin main`"
            })
        })?;
        let id = line(&root, &["merge-base", &id, "HEAD"]).unwrap_or(id);
        Ok(Self { root, id })
    }

    /// The earlier state of `checked`, each a file and the name that it is checked under, and of all that has changed.
    pub fn history(&self, checked: &[(&Path, String)]) -> Result<History, Error> {
        let real_root = self.root.canonicalize().map_err(|error| Error::io(&self.root, error))?;
        let in_repository = |file: &Path| {
            Some(file.canonicalize().ok()?.strip_prefix(&real_root).ok()?.to_string_lossy().replace('\\', "/"))
        };
        let names: HashMap<String, &str> =
            checked.iter().filter_map(|(file, name)| Some((in_repository(file)?, name.as_str()))).collect();
        let changed = self.changes()?;
        let tree = git(&self.root, &["ls-tree", "-r", "-z", &self.id], &[])?;
        let tree = String::from_utf8_lossy(&tree);
        let blobs = tree.split('\0').filter_map(|entry| {
            let (about, path) = entry.split_once('\t')?;
            let wanted = names.contains_key(path)
                || (changed.contains_key(path) && files::has_document_extension(Path::new(path)));
            Some((about.split_once(" blob ")?.1, path)).filter(|_| wanted)
        });
        let blobs: Vec<_> = blobs.collect();
        let requests: String = blobs.iter().map(|(id, _)| format!("{id}\n")).collect();
        let answers = git(&self.root, &["cat-file", "--batch=%(objectsize)"], requests.as_bytes())?;
        let (mut history, mut rest, mut settled) = (History::default(), &answers[..], HashSet::new());
        for (_, path) in blobs {
            let (bytes, after) =
                next_blob(rest).ok_or_else(|| Error::new(path, "git did not give its earlier content"))?;
            rest = after;
            let now = changed.get(path).map_or(path, String::as_str);
            let name = names.get(now).map_or_else(|| format!("git:{now}"), |name| (*name).to_owned());
            // What was broken then has no earlier state.
            history.record(&name, &decode(bytes).text);
            settled.insert((name, now));
        }
        for (name, path) in settled {
            if let Ok(text) = files::read_text(&self.root.join(path)) {
                history.mark_remaining(&name, &text);
            }
        }
        Ok(history)
    }

    /// The files that differ from the commit's, each with the name that it has now.
    fn changes(&self) -> Result<HashMap<String, String>, Error> {
        let listing =
            git(&self.root, &["diff", "--name-status", "--find-renames", "--no-ext-diff", "-z", &self.id, "--"], &[])?;
        let listing = String::from_utf8_lossy(&listing);
        let (mut fields, mut changes) = (listing.split('\0'), HashMap::new());
        while let Some((status, before)) = fields.next().zip(fields.next()) {
            let now = if status.starts_with('R') { fields.next().unwrap_or(before) } else { before };
            changes.insert(before.to_owned(), now.to_owned());
        }
        Ok(changes)
    }
}

/// A blob comes as its size on a line, its bytes, and a line feed.
fn next_blob(answers: &[u8]) -> Option<(&[u8], &[u8])> {
    let (size, rest) = answers.split_at(memchr::memchr(b'\n', answers)? + 1);
    let (bytes, rest) = rest.split_at_checked(str::from_utf8(size).ok()?.trim().parse().ok()?)?;
    Some((bytes, rest.get(1..)?))
}

fn git(folder: &Path, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Vec<u8>, Error> {
    let failed = |cause: std::io::Error| Error::new("git", cause);
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failed)?;
    let stdin = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // git answers while it is still being asked, and would stall on a full pipe.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().map_err(failed)
    })?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(Error::new("git", String::from_utf8_lossy(&output.stderr).trim()))
    }
}
