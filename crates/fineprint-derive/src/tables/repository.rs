//! The releases of a project and their CRDs, through the `git` program.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use fineprint_store::Error;

use super::TableSource;

pub(super) struct Repository<'p>(pub &'p Path);

pub(super) struct Release {
    pub name: String,
    pub commit: String,
    /// The name and the blob of each CRD.
    pub files: Vec<(String, String)>,
}

impl Repository<'_> {
    /// In order. What the last commit has changed since counts as one more.
    pub(super) fn releases(&self, source: &TableSource) -> Result<Vec<Release>, Error> {
        let described = |name: &str| {
            let line = self.ask(&["log", "-1", "--format=%ct %H", "--end-of-options", name])?;
            let (time, commit) = line.trim().split_once(' ').unwrap_or_default();
            Ok::<_, Error>((time.parse::<u64>().unwrap_or_default(), commit.to_owned()))
        };
        let (until, last) = described(&source.commit)?;
        let (tags, since) = (self.ask(&["tag"])?, source.since.as_deref().and_then(numbers));
        let mut tags: Vec<_> = tags.lines().filter_map(|tag| Some((numbers(tag)?, tag))).collect();
        tags.sort_unstable();
        let mut releases = Vec::new();
        for (_, name) in tags.into_iter().filter(|(numbers, _)| Some(*numbers) >= since) {
            let (time, commit) = described(name)?;
            let release = self.release(name.to_owned(), commit, source)?;
            releases.extend(Some(release).filter(|it| time <= until && !it.files.is_empty()));
        }
        let name = format!("{}-{}", releases.last().map_or("v0.0.0", |it| &it.name), &last[..7]);
        let unreleased = self.release(name, last, source)?;
        if !unreleased.files.is_empty() && releases.iter().all(|it| it.files != unreleased.files) {
            releases.push(unreleased);
        }
        Ok(releases)
    }

    fn release(&self, name: String, commit: String, source: &TableSource) -> Result<Release, Error> {
        let folders = source.folders.iter().map(String::as_str);
        let listing = self.ask(&["ls-tree", "-r", &commit, "--"].into_iter().chain(folders).collect::<Vec<_>>())?;
        let file = |line: &str| {
            let (about, path) = line.split_once('\t')?;
            let name = path.rsplit('/').next()?.strip_suffix(".yaml").filter(|name| name.contains('_'))?;
            Some((name.to_owned(), about.rsplit(' ').next()?.to_owned()))
        };
        Ok(Release { files: listing.lines().filter_map(file).collect(), name, commit })
    }

    pub(super) fn read<'b>(
        &self,
        blobs: impl Iterator<Item = &'b str>,
        mut take: impl FnMut(&'b str, &[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let failed = |cause| Error::io(self.0, cause);
        let mut command = self.git(&["cat-file", "--batch=%(objectsize)"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;
        let (mut questions, answers) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (mut answers, mut bytes) = (BufReader::new(answers), Vec::new());
        for blob in blobs {
            let mut size = String::new();
            writeln!(questions, "{blob}").and_then(|()| answers.read_line(&mut size)).map_err(failed)?;
            let size: usize =
                size.trim().parse().map_err(|_| Error::io(self.0, format!("it lacks the file {blob}")))?;
            bytes.resize(size + 1, 0);
            answers.read_exact(&mut bytes).map_err(failed)?;
            take(blob, &bytes[..size])?;
        }
        drop(questions);
        child.wait().map(drop).map_err(failed)
    }

    fn ask(&self, arguments: &[&str]) -> Result<String, Error> {
        let output = self.git(arguments).output().map_err(|cause| Error::new("git", cause))?;
        match output.status.success() {
            true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
            false => Err(Error::io(self.0, String::from_utf8_lossy(&output.stderr).trim())),
        }
    }

    fn git(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(self.0).args(arguments);
        command
    }
}

/// Of a tag such as `v1.2.3`.
fn numbers(tag: &str) -> Option<[u32; 3]> {
    tag.strip_prefix('v')?.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}
