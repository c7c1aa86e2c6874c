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

const FETCH_HISTORY: &str = "this is a shallow clone: run `git fetch --unshallow origin`, and fetch the branch; in GitHub Actions set `fetch-depth: 0`";
/// A hook gets these for its own repository and working folder.
const REPOSITORY_VARIABLES: [&str; 4] = ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"];

impl Commit {
    /// Where the current branch left `reference`, since that is what a pull request changes, in the repository around
    /// `folder`. With no history in common, `reference` itself.
    pub fn base(folder: &Path, reference: &str) -> Result<Self, Error> {
        let ask_git = || line(folder, &["rev-parse", "--show-toplevel"]).map(PathBuf::from);
        let root = files::repository_root(folder).map_or_else(ask_git, Ok);
        let root = root.map_err(|error| error.help("run it inside a git repository, or use `--old`"))?;
        let is_shallow = line(&root, &["rev-parse", "--is-shallow-repository"])? == "true";
        let name = format!("{reference}^{{commit}}");
        let id = line(&root, &["rev-parse", "--verify", "--quiet", "--end-of-options", &name]).map_err(|_| {
            let help = "check the name, or fetch it first, as in `git fetch origin main`";
            Error::new(reference, "git knows no such commit").help(if is_shallow { FETCH_HISTORY } else { help })
        })?;
        match line(&root, &["merge-base", &id, "HEAD"]) {
            Err(_) if is_shallow => {
                Err(Error::new(reference, "git cannot tell where this branch left it").help(FETCH_HISTORY))
            }
            base => Ok(Self { id: base.unwrap_or(id), root }),
        }
    }

    /// The repository that has the one at `root` for a submodule.
    pub(crate) fn superproject(root: &Path) -> Option<PathBuf> {
        line(root, &["rev-parse", "--show-superproject-working-tree"])
            .ok()
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    }

    /// The commit that this one records for the submodule at `root`, unless that is new.
    pub(crate) fn of_submodule(&self, root: &Path) -> Result<Option<Self>, Error> {
        let path = self.name_of(root).unwrap_or_default();
        let entry = line(&self.root, &["--literal-pathspecs", "ls-tree", &self.id, "--", &path])?;
        let Some(id) = entry.split_once(" commit ").and_then(|(_, rest)| rest.split('\t').next()) else {
            return Ok(None);
        };
        line(root, &["cat-file", "-e", id]).map_err(|_| {
            Error::io(root, "the submodule lacks the commit that it was at before")
                .help("run `git fetch --unshallow` in it")
        })?;
        Ok(Some(Self { root: root.to_owned(), id: id.to_owned() }))
    }

    /// Adds the earlier state of `checked`, each a file and the name that it is checked under, and of the other
    /// files that are `wanted`, which is told whether each has changed.
    pub fn add_to(
        &self,
        history: &mut History,
        checked: &[(&Path, String)],
        wanted: &dyn Fn(&Path, bool) -> bool,
    ) -> Result<(), Error> {
        let names: HashMap<String, &str> =
            checked.iter().filter_map(|(file, name)| Some((self.name_of(file)?, name.as_str()))).collect();
        let changed = self.changes()?;
        let tree = git(&self.root, &["ls-tree", "-r", "-z", &self.id], &[])?;
        let tree = String::from_utf8_lossy(&tree);
        let blobs = tree.split('\0').filter_map(|entry| {
            let (about, path) = entry.split_once('\t')?;
            let is_wanted = names.contains_key(path)
                || (files::has_document_extension(Path::new(path))
                    && wanted(&self.root.join(path), changed.contains_key(path)));
            Some((about.split_once(" blob ")?.1, path)).filter(|_| is_wanted)
        });
        let blobs: Vec<_> = blobs.collect();
        let requests: String = blobs.iter().map(|(id, _)| format!("{id}\n")).collect();
        let answers = git(&self.root, &["cat-file", "--batch=%(objectsize)"], requests.as_bytes())?;
        let (mut rest, mut settled) = (&answers[..], HashSet::new());
        for (_, path) in blobs {
            let (bytes, after) =
                next_blob(rest).ok_or_else(|| Error::new(path, "git did not give its earlier content"))?;
            rest = after;
            let now = changed.get(path).map_or(path, String::as_str);
            let name = names
                .get(now)
                .map_or_else(|| format!("git:{}", self.root.join(now).display()), |name| (*name).to_owned());
            if now != path {
                history.add_renamed(&name);
            }
            // What was broken then has no earlier state.
            history.record(&name, &decode(bytes).text);
            settled.insert((name, now));
        }
        for (name, path) in settled {
            if let Ok(text) = files::read_text(&self.root.join(path)) {
                history.mark_remaining(&name, &text);
            }
        }
        Ok(())
    }

    fn name_of(&self, file: &Path) -> Option<String> {
        let (file, root) = (file.canonicalize().ok()?, self.root.canonicalize().ok()?);
        Some(file.strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/"))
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

fn line(folder: &Path, arguments: &[&str]) -> Result<String, Error> {
    git(folder, arguments, &[]).map(|out| String::from_utf8_lossy(&out).trim().to_owned())
}

fn git(folder: &Path, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Vec<u8>, Error> {
    let failed = |cause: std::io::Error| Error::new("git", cause);
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    if folder.join(".git").exists() {
        for name in REPOSITORY_VARIABLES {
            command.env_remove(name);
        }
    }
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
