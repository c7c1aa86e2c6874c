//! The providers' own CRDs and examples.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fineprint_doc::{Arena, Dialect, parse, split};
use fineprint_schema::cel::Program;
use fineprint_schema::{Definition, Detail, Schema, definitions, go_regex};
use fineprint_store::files::{self, Ignored};

use crate::support::{Project, repository};

fn upstream() -> PathBuf {
    std::env::var_os("FINEPRINT_UPSTREAM").expect("FINEPRINT_UPSTREAM names the unpacked upstream folder").into()
}

fn read(file: &Path) -> Vec<Definition> {
    let text = files::read_text(file).expect("it is text");
    let each =
        |chunk| parse(&text, chunk, Dialect::Yaml11, &Arena::new()).and_then(|it| definitions(&it.root, Detail::Lean));
    split(&text)
        .into_iter()
        .flat_map(|chunk| each(chunk).unwrap_or_else(|it| panic!("{}: {}", file.display(), it.message)))
        .collect()
}

fn visit(schema: &Schema, path: &str, each: &mut dyn FnMut(&Schema, &str)) {
    each(schema, path);
    schema.properties.iter().for_each(|(name, child)| visit(child, &format!("{path}.{name}"), each));
    schema.items.iter().for_each(|child| visit(child, &format!("{path}[]"), each));
    schema.values.iter().for_each(|child| visit(child, &format!("{path}.*"), each));
}

#[test]
#[ignore = "needs the upstream files"]
fn every_crd_loads_and_every_rule_compiles() {
    let (mut crds, mut expressions) = (0, BTreeSet::new());
    for provider in std::fs::read_dir(upstream()).unwrap() {
        for definition in files::find(&provider.unwrap().path().join("crds"), Ignored::Included)
            .files
            .iter()
            .flat_map(|file| read(file))
        {
            crds += 1;
            for (_, schema_version) in &definition.versions {
                visit(&schema_version.root, "", &mut |schema, _| {
                    let sources =
                        schema.validations.iter().flat_map(|it| [Some(it.rule.clone()), it.message_expression.clone()]);
                    expressions.extend(sources.flatten());
                    if let Some(pattern) = schema.limits.as_ref().and_then(|limits| limits.pattern.as_ref()) {
                        go_regex::compile(pattern).unwrap();
                    }
                });
            }
        }
    }
    expressions.iter().for_each(|source| assert_eq!(Program::compile(source).err(), None, "{source}"));
    assert!(crds > 4_000 && expressions.len() > 1_000, "{crds} CRDs and {} expressions", expressions.len());
}

#[test]
#[ignore = "needs the upstream files"]
fn the_field_tables_match_the_real_crds() {
    let outline = |root: &Schema| {
        let mut lines = BTreeSet::new();
        visit(root.property("spec").unwrap(), "", &mut |schema, path| {
            let required: BTreeSet<_> = schema.required.iter().collect();
            let allowed = schema.limits.as_ref().map(|limits| &limits.allowed);
            lines.insert(format!("{path} {:?} {required:?} {allowed:?}", schema.kind));
        });
        lines
    };
    let mut compared = 0;
    for table in
        files::find(&repository().join("crds/tables"), Ignored::Included).files.iter().flat_map(|file| read(file))
    {
        let name = format!("crds/{}_{}s.yaml", table.name.group, table.name.kind.to_lowercase());
        let files =
            ["gcp", "gcp-v2", "palette", "tencent", "yandex"].map(|provider| upstream().join(provider).join(&name));
        let real: Vec<_> = files.iter().filter(|file| file.exists()).flat_map(|file| read(file)).collect();
        for (version, schema_version) in table.versions.iter().filter(|_| !table.name.is_token()) {
            let real = real.iter().find_map(|definition| definition.version(version)).unwrap();
            let (ours, theirs) = (outline(&schema_version.root), outline(&real.root));
            // A table has the fields of every Crossplane release.
            let is_retired =
                |line: &&String| line.starts_with(".providerRef") || line.starts_with(".publishConnectionDetailsTo");
            let differences: Vec<_> = ours.symmetric_difference(&theirs).filter(|line| !is_retired(line)).collect();
            assert!(differences.is_empty(), "{} {version}: {differences:#?}", table.name);
            assert_eq!(schema_version.namespaced, real.namespaced);
            compared += 1;
        }
    }
    assert_eq!(compared, 8);
}

#[test]
#[ignore = "needs the upstream files"]
fn the_vendors_examples_of_the_founding_kinds_get_only_true_errors() {
    let mut faults = Vec::new();
    for provider in ["gcp", "palette", "tencent", "yandex"] {
        let output = Project::new()
            .command("check --format json")
            .arg(upstream().join(provider).join("examples"))
            .output()
            .unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let is_founding = |finding: &&serde_json::Value| {
            let group = finding["resource"]["apiVersion"].as_str().unwrap_or_default();
            let kind = &finding["resource"]["kind"];
            kind == "ApacheCloudstack"
                || (kind == "Instance" && (group.starts_with("compute.") || group.starts_with("clb.")))
        };
        let errors =
            report["findings"].as_array().unwrap().iter().filter(is_founding).filter(|it| it["severity"] == "error");
        faults.extend(errors.map(|finding| finding["message"].clone()));
    }
    // The API server refuses these six too.
    assert_eq!(faults, vec!["`bootDisk` takes an object, not a list"; 6]);
}
