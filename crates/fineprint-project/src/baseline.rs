//! The baseline: the findings that a repository had when it took fineprint up, which are no longer reported.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use fineprint_core::{Grader, Report, ResourceName, Severity, masked_path};
use fineprint_doc::{Doubt, Finding, RuleId, Step};
use fineprint_store::{Error, digest, files};
use serde::{Deserialize, Serialize};

pub const FILE_NAME: &str = ".fineprint-baseline.json";
const FORMAT_VERSION: u32 = 1;

/// What makes a finding the same one after lines and items have moved, and after a release rewords it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint {
    /// From the project's root.
    pub file: String,
    pub resource: String,
    pub rule: String,
    /// With `[]` for every position.
    pub path: String,
    /// A digest of the old and the new value, for a finding on an update. An entry may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<String>,
}

/// How often each finding may occur.
#[derive(Clone, Debug, Default)]
pub struct Baseline(HashMap<Fingerprint, usize>);

#[derive(Deserialize)]
struct Stored {
    version: u32,
    findings: Vec<Counted>,
}

#[derive(Serialize, Deserialize)]
struct Counted {
    #[serde(flatten)]
    fingerprint: Fingerprint,
    count: usize,
}

impl Fingerprint {
    /// Whether only a run with an earlier state can find it.
    pub fn is_on_update(&self) -> bool {
        let rule = RuleId::named(&self.rule);
        matches!(rule, RuleId::Immutable | RuleId::ChangeNeeds) || (self.change.is_some() && rule != RuleId::Syntax)
    }

    pub fn of(file: &str, finding: &Finding, resource: Option<&ResourceName>) -> Self {
        let step = |step: &Step| match step {
            Step::Key(key) => format!(".{key}"),
            Step::Index(_) => "[]".to_owned(),
        };
        let resource = resource.map(|it| {
            [Some(&it.kind), it.namespace.as_ref(), it.name.as_ref().filter(|_| !it.is_name_provisional)]
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>()
                .join("/")
        });
        Self {
            file: file.to_owned(),
            resource: resource.unwrap_or_default(),
            rule: finding.rule.to_string(),
            path: finding.path.0.iter().map(step).collect::<String>().trim_start_matches('.').to_owned(),
            change: finding.basis.change.as_ref().map(|change| digest(change.as_bytes())),
        }
    }
}

impl Baseline {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let rewrite = "write it again with `fineprint check --write-baseline`";
        let stored: Stored =
            serde_json::from_str(&files::read_text(path)?).map_err(|error| Error::io(path, error).help(rewrite))?;
        if stored.version != FORMAT_VERSION {
            return Err(
                Error::io(path, format!("this is no baseline of version {FORMAT_VERSION}")).help("upgrade fineprint")
            );
        }
        // An entry's path may end with a key that holds a secret.
        let entry = |Counted { fingerprint, count }| {
            (Fingerprint { path: masked_path(&fingerprint.path), ..fingerprint }, count)
        };
        Ok(Self(stored.findings.into_iter().map(entry).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Forgets the entries for which `is_stale` holds, and adds `found`.
    pub fn renew(&mut self, is_stale: impl Fn(&Fingerprint) -> bool, found: impl IntoIterator<Item = Fingerprint>) {
        self.0.retain(|fingerprint, _| !is_stale(fingerprint));
        found.into_iter().for_each(|fingerprint| *self.0.entry(fingerprint).or_default() += 1);
    }

    /// One finding to a line, in order, so that a diff can be read.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let sorted: BTreeMap<_, _> = self.0.iter().collect();
        let line = |(fingerprint, count): (&Fingerprint, &usize)| {
            serde_json::to_string(&Counted { fingerprint: fingerprint.clone(), count: *count })
        };
        let lines =
            sorted.into_iter().map(line).collect::<Result<Vec<_>, _>>().map_err(|error| Error::io(path, error))?;
        let text = format!("{{\"version\":{FORMAT_VERSION},\"findings\":[\n{}\n]}}\n", lines.join(",\n"));
        files::write(path, &[text.as_bytes()]).map_err(|error| Error::io(path, error))
    }

    pub(crate) fn remove_known(&self, file: &str, report: &mut Report, grader: &Grader<'_>) {
        let mut met = HashMap::new();
        for entry in std::mem::take(&mut report.findings) {
            let fingerprint = Fingerprint::of(file, &entry.finding, entry.resource.as_deref());
            let allowed = self.0.get(&fingerprint).copied().filter(|_| entry.severity() != Severity::Note);
            let is_vague = fingerprint.change.is_some()
                && entry.rule != RuleId::Syntax
                && self.0.contains_key(&Fingerprint { change: None, ..fingerprint.clone() });
            let times: &mut usize = met.entry(fingerprint).or_default();
            *times += 1;
            if *times <= allowed.unwrap_or_default() || (is_vague && !entry.is_error()) {
                report.counts.baselined += 1;
            } else if is_vague && entry.is_certain() {
                report.findings.extend(grader.grade(entry.finding.doubt(Doubt::MaybeBaselined), entry.resource));
            } else {
                report.findings.push(entry);
            }
        }
    }
}
