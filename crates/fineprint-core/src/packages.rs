//! The Crossplane packages that a document names, and what that says of the releases in use.

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_schema::split_api_version;
use serde::{Deserialize, Serialize};

/// A document that has none of these names no package.
const MARKS: [&str; 7] = [
    "pkg.crossplane.io/",
    "/spec/package",
    "dependsOn",
    "packages",
    "chart",
    "dependencies",
    "apiextensions.crossplane.io/v2",
];
/// Where the values of Crossplane's chart may be: alone, below a chart that depends on it, for Flux and for Argo CD.
const VALUES: [&[&str]; 4] = [&[], &["crossplane"], &["spec", "values"], &["spec", "source", "helm", "valuesObject"]];

/// A package, as a document names it.
pub struct Named<'a> {
    /// A reference, or only a repository where there is a `constraint`.
    pub package: &'a Node<'a>,
    /// A tag, a digest or a range such as `>=v1.2.0`.
    pub constraint: Option<&'a str>,
    pub has_manifest: bool,
    pub is_function: bool,
}

/// What one place says of the release of a package.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pin {
    /// Without its tag.
    pub package: String,
    /// A placeholder hides the rest of its name.
    pub is_prefix: bool,
    pub version: PinnedVersion,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PinnedVersion {
    Exact(String),
    /// This one or a later one.
    AtLeast(String),
    Major(u8),
    /// Some part of the repository needs this major release.
    Hint(u8),
    Unknown,
}

/// Those that a manifest installs, that a package or a project depends on, and that Crossplane's chart is given.
pub fn named_in<'a>(document: &'a Node<'a>) -> Vec<Named<'a>> {
    let kind = document.text("kind");
    match document.text("apiVersion").map(|version| split_api_version(version).0) {
        Some("pkg.crossplane.io") if matches!(kind, Some("Provider" | "Configuration" | "Function")) => {
            let package = document.at(&["spec", "package"]);
            Vec::from_iter(package.map(|package| Named {
                package,
                constraint: None,
                has_manifest: true,
                is_function: kind == Some("Function"),
            }))
        }
        Some("meta.pkg.crossplane.io" | "meta.dev.upbound.io" | "dev.crossplane.io") => {
            let dependency = |it: &'a Node<'a>| {
                let it = it.get("xpkg").unwrap_or(it);
                let package =
                    ["provider", "configuration", "function", "package"].iter().find_map(|key| it.get(key))?;
                let is_function = it.get("function").is_some() || it.text("kind") == Some("Function");
                Some(Named {
                    package,
                    constraint: Some(it.text("version").unwrap_or("*")),
                    has_manifest: false,
                    is_function,
                })
            };
            let listed = ["dependsOn", "dependencies"].into_iter().filter_map(|key| document.at(&["spec", key]));
            listed.flat_map(Node::items).filter_map(dependency).collect()
        }
        _ if kind.is_some_and(|kind| kind.ends_with("List")) => {
            document.list("items").iter().flat_map(named_in).collect()
        }
        _ if matches!(kind, None | Some("HelmRelease" | "Application")) => {
            let values =
                VALUES.iter().filter_map(|keys| if keys.is_empty() { Some(document) } else { document.at(keys) });
            let lists = values.flat_map(|it| {
                ["provider", "configuration", "function"].map(|sort| Some((sort, it.at(&[sort, "packages"])?)))
            });
            let named = |(sort, list): (&str, &'a Node<'a>)| {
                let is_function = sort == "function";
                list.items().iter().map(move |package| Named {
                    package,
                    constraint: None,
                    has_manifest: false,
                    is_function,
                })
            };
            lists.flatten().flat_map(named).collect()
        }
        _ => Vec::new(),
    }
}

/// A quick test that spares most documents a parse.
pub fn may_name_one(written: &str) -> bool {
    MARKS.iter().any(|mark| written.contains(mark))
}

impl Pin {
    /// The name that stands for Crossplane itself.
    pub const CROSSPLANE: &str = "crossplane";

    /// As it counts in a folder of examples, where a manifest that installs a package is seldom kept up to date.
    pub fn in_example(self) -> Self {
        match self.version {
            PinnedVersion::Exact(name) => Self { version: PinnedVersion::AtLeast(name), ..self },
            _ => self,
        }
    }

    pub fn all_in(text: &str) -> Vec<Self> {
        let mut pins = Vec::new();
        for chunk in split(text).into_iter().filter(|chunk| may_name_one(&text[chunk.range()])) {
            let (written, arena) = (&text[chunk.range()], Arena::new());
            match parse(text, chunk, Dialect::Yaml11, &arena) {
                Ok(document) if document.faults.iter().all(|it| !it.is_certain()) => {
                    pins.extend(Self::of_document(&document.root))
                }
                _ => pins.extend(Self::of_template(written)),
            }
        }
        pins
    }

    pub(crate) fn of_document(root: &Node<'_>) -> Vec<Self> {
        let named = named_in(root).into_iter().filter_map(|it| Some(Self::new(it.package.as_str()?, it.constraint)));
        let own =
            crossplane_in(root).map(|version| Self { package: Self::CROSSPLANE.to_owned(), is_prefix: false, version });
        named.chain(own).chain(Self::of_patches(root)).collect()
    }

    /// A template may install a package in any release.
    pub(crate) fn of_template(written: &str) -> Vec<Self> {
        if written.contains("pkg.crossplane.io/") { Self::after("package:", written) } else { Vec::new() }
    }

    /// An overlay may put another release in the place of its base's.
    fn of_patches(root: &Node<'_>) -> Vec<Self> {
        let holder = root.get("spec").unwrap_or(root);
        let inline = ["patches", "patchesJson6902"].into_iter().flat_map(|key| holder.list(key));
        let inline = inline.filter_map(|it| it.text("patch")).flat_map(|patch| match patch.contains("/spec/package") {
            true => Self::after("value:", &patch.replace("\"value\"", "value")),
            false => Self::of_template(patch),
        });
        let operations = root.items().iter().filter(|it| it.text("path") == Some("/spec/package"));
        inline.chain(operations.filter_map(|it| Some(Self::new(it.text("value")?, None)))).collect()
    }

    /// The values of a key in text that is not parsed.
    fn after(key: &str, text: &str) -> Vec<Self> {
        let value = |rest: &str| {
            let reference = rest
                .trim_start()
                .trim_start_matches(['"', '\''])
                .split(['\n', '\r', '"', '\'', ',', '}', '#'])
                .next()?;
            reference.contains(['/', '{', '$', '<']).then(|| Self::new(reference.trim(), None))
        };
        text.split(key).skip(1).filter_map(value).collect()
    }

    fn new(reference: &str, constraint: Option<&str>) -> Self {
        let reference = reference.split('@').next().unwrap_or(reference);
        let (holder, last) = reference.rsplit_once('/').unwrap_or(("", reference));
        let (name, tag) = last.split_once(':').map_or((last, constraint), |(name, tag)| (name, Some(tag)));
        let shown = name.split(['$', '{', '<']).next().unwrap_or(name);
        let owner = holder.rsplit('/').next().unwrap_or(holder);
        let version = tag
            .map(str::trim)
            .filter(|tag| is_exact(tag))
            .map_or(PinnedVersion::Unknown, |it| PinnedVersion::Exact(it.into()));
        Self { package: format!("{owner}/{shown}"), is_prefix: shown != name, version }
    }
}

fn is_exact(version: &str) -> bool {
    version.trim_start_matches('v').starts_with(|first: char| first.is_ascii_digit())
        && version.split('.').count() >= 3
        && !version.contains([' ', ',', '|', '*', 'x', '$', '{'])
}

/// The release of Crossplane that a document installs or needs.
fn crossplane_in(root: &Node<'_>) -> Option<PinnedVersion> {
    let text = |node: &Node<'_>, keys: &[&str]| node.at(keys).and_then(Node::as_str).map(str::to_owned);
    let of_chart = |node: &Node<'_>, name: &str, version: &str| {
        let version = text(node, &[version]).unwrap_or_default();
        // A company's own chart of that name has its own numbers.
        let home = node.text("repository").or(node.text("repoURL"));
        let is_original = home.is_none_or(|it| it.contains("crossplane.io") || it.contains("upbound.io"));
        (is_original && matches!(node.text(name), Some("crossplane" | "universal-crossplane")))
            .then(|| if is_exact(&version) { PinnedVersion::Exact(version) } else { major_of(&version) })
    };
    match (root.text("apiVersion")?, root.text("kind")) {
        ("apiextensions.crossplane.io/v2", _) => Some(PinnedVersion::Hint(2)),
        (version, Some("Configuration")) if version.starts_with("meta.pkg.crossplane.io/") => {
            Some(major_of(&text(root, &["spec", "crossplane", "version"]).unwrap_or_default()))
        }
        (_, Some("HelmRelease")) => of_chart(root.at(&["spec", "chart", "spec"])?, "chart", "version"),
        (_, Some("Application")) => {
            let sources = root.at(&["spec", "sources"]).map_or(&[][..], Node::items).iter();
            sources.chain(root.at(&["spec", "source"])).find_map(|source| of_chart(source, "chart", "targetRevision"))
        }
        (_, None) => root.list("dependencies").iter().find_map(|chart| of_chart(chart, "name", "version")),
        _ => None,
    }
}

/// Of a range that admits only one of the two.
fn major_of(range: &str) -> PinnedVersion {
    let range = range.replace([' ', 'v'], "");
    match range.trim_start_matches(['>', '=', '^', '~']).split(['.', '-', ',']).next() {
        _ if range.contains('|') => PinnedVersion::Unknown,
        Some("2") => PinnedVersion::Major(2),
        Some("1") if !range.starts_with('>') || range.contains("<2") => PinnedVersion::Major(1),
        _ => PinnedVersion::Unknown,
    }
}
