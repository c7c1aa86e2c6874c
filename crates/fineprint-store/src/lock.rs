//! `fineprint.lock`: the packages whose schemas a repository is checked against, each pinned to a digest.

use std::path::{Path, PathBuf};

use fineprint_doc::{Arena, Dialect, Finding, RuleId, Span, deserialize, parse};
use serde::Deserialize;

use crate::{Error, files};

pub const FILE_NAME: &str = "fineprint.lock";
const FORMAT_VERSION: i64 = 1;

/// A lock file. Users keep it, so a key is never renamed or given a new meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Lock {
    #[serde(default)]
    pub packages: Vec<Locked>,
    /// The digest of the address of the cluster whose schemas were kept.
    pub cluster: Option<String>,
}

/// One package.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Locked {
    /// Its repository, with the tag or digest that was asked for.
    pub package: String,
    pub digest: String,
    /// It was named on the command line, so it stays though no manifest names it.
    #[serde(default)]
    pub pinned: bool,
}

impl Lock {
    /// The nearest lock file in `start` or above it.
    pub fn find(start: &Path) -> Result<Option<(PathBuf, Lock)>, Error> {
        let Some(path) = files::find_upwards(start, FILE_NAME) else { return Ok(None) };
        let text = files::read_text(&path)?;
        let lock = Self::parse(&text).map_err(|fault| Error::in_text(&path.display().to_string(), &text, &fault))?;
        Ok(Some((path, lock)))
    }

    fn parse(text: &str) -> Result<Self, Finding> {
        let arena = Arena::new();
        let root = parse(text, Span::of(0..text.len()), Dialect::Yaml12, &arena)?.root;
        if root.get("version").and_then(|version| version.as_f64()) != Some(FORMAT_VERSION as f64) {
            let fault = Finding::in_text(
                RuleId::BadLock,
                Span::default(),
                format!("this is no lock file of version {FORMAT_VERSION}"),
            );
            return Err(fault.help("upgrade fineprint, or delete the file and run `fineprint fetch`"));
        }
        deserialize(&root, RuleId::BadLock)
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let mut text = format!("# Written by `fineprint fetch`. Commit it.\nversion: {FORMAT_VERSION}\n");
        text.extend(self.cluster.iter().map(|cluster| format!("cluster: {}\n", quoted(cluster))));
        text += if self.packages.is_empty() { "packages: []\n" } else { "packages:\n" };
        for Locked { package, digest, pinned } in &self.packages {
            text += &format!("  - package: {}\n    digest: {}\n", quoted(package), quoted(digest));
            text.extend(pinned.then_some("    pinned: true\n"));
        }
        files::write(path, &[text.as_bytes()]).map_err(|error| Error::io(path, error))
    }
}
