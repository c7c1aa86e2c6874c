//! `.fineprint.yaml`. Users keep it, so a key is never renamed or given a new meaning.

use std::path::{Path, PathBuf};

use fineprint_core::Level;
use fineprint_doc::{Arena, Dialect, Finding, Node, deserialize, parse, split};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Error, files};

pub const FILE_NAME: &str = ".fineprint.yaml";
const BAD_CONFIG: &str = "bad-config";

/// The settings of fineprint for a folder and all below it. Paths are relative to this file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Config {
    /// Schemas: files, folders, URLs, .xpkg files and oci:// packages.
    pub crds: Vec<String>,
    /// More rule packs: files and folders.
    pub rules: Vec<PathBuf>,
    /// Use no built-in packs or field tables.
    pub no_builtin_rules: bool,
    /// Make a kind with no schema an error.
    pub require_schemas: bool,
    /// Fail on warnings too.
    pub strict: bool,
    /// Files and folders to leave out, in the patterns of .gitignore.
    pub exclude: Vec<String>,
    /// Kinds to leave out, each as Kind, Kind.group, *.group or a Pulumi type.
    pub exclude_kinds: Vec<String>,
    /// What to make of some rules' findings. The last entry that fits counts.
    pub severity: Vec<Override>,
}

/// A level for one rule.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    /// The rule's name, as findings show it, or * for every error and warning.
    pub rule: String,
    /// Where it holds, in the patterns of .gitignore. By default everywhere.
    #[serde(default)]
    pub paths: Vec<String>,
    pub level: Level,
}

impl Config {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let text = files::read_text(path)?;
        Self::parse(&text).map_err(|fault| Error::in_text(&path.display().to_string(), &text, &fault))
    }

    pub fn parse(text: &str) -> Result<Self, Finding> {
        let arena = Arena::new();
        let mut config = None;
        for chunk in split(text) {
            let document = parse(text, chunk, Dialect::Yaml12, &arena)?;
            document.oddities.into_iter().next().map_or(Ok(()), Err)?;
            // A key whose items are all commented out is null.
            let root = document.root.retain(&arena, |entry| !entry.value.is_null());
            if !root.is_null() && config.replace(deserialize(&root, BAD_CONFIG)?).is_some() {
                return Err(Finding::in_text(BAD_CONFIG, root.span, "the settings are one document"));
            }
            check_patterns(&root)?;
        }
        Ok(config.unwrap_or_default())
    }

    pub fn json_schema() -> String {
        format!("{:#}\n", schemars::schema_for!(Config).as_value())
    }
}

fn check_patterns(root: &Node<'_>) -> Result<(), Finding> {
    let mut patterns = root.list("exclude").iter().chain(root.list("severity").iter().flat_map(|it| it.list("paths")));
    patterns.try_for_each(|pattern| {
        match GitignoreBuilder::new("").add_line(None, pattern.as_str().unwrap_or_default()) {
            Ok(_) => Ok(()),
            Err(error) => Err(Finding::in_text(BAD_CONFIG, pattern.span, error.to_string())),
        }
    })
}

/// A matcher of paths relative to the project's root. The patterns were checked when they were read.
pub(crate) fn matcher(patterns: &[String]) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    patterns.iter().for_each(|pattern| drop(builder.add_line(None, pattern)));
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
