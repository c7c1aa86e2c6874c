//! `.fineprint.yaml`. Users keep it, so a key is never renamed or given a new meaning.

use std::path::{Path, PathBuf};

use fineprint_core::{Graded, Level};
use fineprint_doc::{Arena, Dialect, Finding, Impact, Lines, Node, RuleId, Span, deserialize, parse, split};
use fineprint_schema::KindName;
use fineprint_store::tables::KubernetesVersion;
use fineprint_store::{Error, Store, files};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};

pub const FILE_NAMES: [&str; 2] = [".fineprint.yaml", ".fineprint.yml"];

/// The settings of fineprint for a folder and all below it. Paths are relative to this file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Config {
    /// Schemas, as for --crds: files, folders, URLs, .xpkg files and oci:// packages.
    pub crds: Vec<String>,
    /// More rule packs, as for --rules: files and folders.
    pub rules: Vec<PathBuf>,
    /// Use no built-in packs or field tables.
    pub no_builtin_rules: bool,
    /// The clusters' release of Kubernetes, in quotes, as for --kubernetes-version. By default any that is known.
    #[serde(deserialize_with = "kubernetes_version")]
    #[schemars(with = "String", skip_serializing_if = "Option::is_none")]
    pub kubernetes_version: Option<KubernetesVersion>,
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
    /// The rules that the fineprint.dev/ignore annotation may silence, or * for all. Give it the webhook's list.
    pub allow_ignore: Vec<String>,
    #[serde(skip)]
    pub named_rules: Vec<NamedRule>,
}

/// A rule that the settings refer to.
#[derive(Clone, Debug)]
pub struct NamedRule {
    pub name: String,
    pub span: Span,
    /// As an error gives it.
    pub place: String,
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
        if path.ends_with(FILE_NAMES[0]) && path.with_file_name(FILE_NAMES[1]).is_file() {
            return Err(Error::io(path, format!("`{}` lies beside it, and only one can count", FILE_NAMES[1]))
                .help("merge the two"));
        }
        let (name, text) = (path.display().to_string(), files::read_text(path)?);
        let mut config = Self::parse(&text).map_err(|fault| Error::in_text(&name, &text, &fault))?;
        config.named_rules.iter_mut().for_each(|NamedRule { place, .. }| *place = format!("{name}:{place}"));
        Ok(config)
    }

    pub fn parse(text: &str) -> Result<Self, Finding> {
        let arena = Arena::new();
        let (mut config, mut named_rules, lines) = (None, Vec::new(), Lines::new(text));
        for chunk in split(text) {
            let document = parse(text, chunk, Dialect::Yaml12, &arena)?;
            document.faults.into_iter().next().map_or(Ok(()), Err)?;
            // A key whose items are all commented out is null.
            let root = document.root.retain(&arena, |entry| !entry.value.is_null());
            if !root.is_null() && config.replace(deserialize(&root, RuleId::BadConfig)?).is_some() {
                return Err(Finding::in_text(RuleId::BadConfig, root.span, "the settings are one document"));
            }
            check_patterns(&root)?;
            root.list("excludeKinds").iter().try_for_each(check_kind)?;
            for rule in root.list("severity").iter().filter_map(|it| it.get("rule")).chain(root.list("allowIgnore")) {
                let at = lines.position(rule.span.start);
                let place = format!("{}:{}", at.line, at.column);
                named_rules.extend(rule.as_str().map(|name| NamedRule { name: name.into(), span: rule.span, place }));
            }
        }
        Ok(Self { named_rules, ..config.unwrap_or_default() })
    }
}

fn kubernetes_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<KubernetesVersion>, D::Error> {
    // As a number, 1.30 would be 1.3.
    let text = String::deserialize(deserializer)
        .map_err(|_| de::Error::custom("write the release in quotes, as in `\"1.30\"`"))?;
    text.parse().map(Some).map_err(de::Error::custom)
}

/// The file of settings in a folder, if it has one.
pub(crate) fn file_in(folder: &Path) -> Option<PathBuf> {
    FILE_NAMES.iter().map(|name| folder.join(name)).find(|path| path.is_file())
}

/// The nearest file of settings in `start` or above it.
pub fn find(start: &Path) -> Option<PathBuf> {
    files::normalize(&std::path::absolute(start).ok()?).ancestors().find_map(file_in)
}

/// The findings on a text of settings. Without a `store`, the names of rules are not looked up.
pub fn check(text: &str, store: Option<&Store>) -> Vec<Graded> {
    let unknown = |rule: &NamedRule| {
        let finding = Finding::in_text(RuleId::BadConfig, rule.span, store?.doubt_on_rule(&rule.name)?);
        Some(finding.impact(Impact::Advisory).into())
    };
    Config::parse(text)
        .map_or_else(|fault| vec![fault.into()], |it| it.named_rules.iter().filter_map(unknown).collect())
}

fn check_patterns(root: &Node<'_>) -> Result<(), Finding> {
    let mut patterns = root.list("exclude").iter().chain(root.list("severity").iter().flat_map(|it| it.list("paths")));
    patterns.try_for_each(|pattern| {
        let line = gitignore_line(pattern.as_str().unwrap_or_default());
        match GitignoreBuilder::new("").add_line(None, &line) {
            Ok(_) if line.trim_start_matches('!').split('/').any(|part| part == "..") => {
                Err(Finding::in_text(RuleId::BadConfig, pattern.span, "a pattern with `..` can match no file"))
            }
            Ok(_) => Ok(()),
            Err(error) => Err(Finding::in_text(RuleId::BadConfig, pattern.span, error.to_string())),
        }
    })
}

fn check_kind(pattern: &Node<'_>) -> Result<(), Finding> {
    let text = pattern.as_str().unwrap_or_default();
    let name = text.strip_prefix("*.").unwrap_or(text);
    let is_kind = !name.is_empty() && !name.contains(['*', '/', ' ', ',', ':']);
    if is_kind || (KindName::of_token(text).is_some() && !text.contains('*')) {
        return Ok(());
    }
    let message =
        format!("{} can match no kind: write `Kind`, `Kind.group`, `*.group` or a Pulumi type", pattern.shown());
    Err(Finding::in_text(RuleId::BadConfig, pattern.span, message))
}

/// People write `./vendor/` for what git spells `/vendor/`.
fn gitignore_line(pattern: &str) -> String {
    let (negation, path) = pattern.strip_prefix('!').map_or(("", pattern), |path| ("!", path));
    match path {
        "." | "./" | "/" => format!("{negation}*"),
        _ => format!("{negation}{}", path.strip_prefix('.').filter(|rest| rest.starts_with('/')).unwrap_or(path)),
    }
}

/// A matcher of paths relative to the project's root. The patterns were checked when they were read.
pub(crate) fn matcher(patterns: &[String]) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    patterns.iter().for_each(|pattern| drop(builder.add_line(None, &gitignore_line(pattern))));
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
