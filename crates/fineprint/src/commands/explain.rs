//! `fineprint explain`.

use std::io::{self, Write};
use std::sync::Arc;

use fineprint_core::Catalog;
use fineprint_core::explain::{self, Explanation, KindInfo};
use fineprint_core::pack::FieldPath;
use fineprint_doc::suggest;
use fineprint_doc::words::{self, printable};
use fineprint_schema::{Detail, Schema, version_order};

use super::kind_argument;
use crate::Status;
use crate::failure::Failure;
use crate::output::style::{BOLD, DIM};
use crate::output::to_stdout;
use crate::sources::Sources;

/// Show a field, its constraints and their sources
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A kind, with its group or a part of it where that is needed, or a Pulumi type
    kind: String,
    /// A path such as bootDisk.mode, from the parameters or from the root [default: all parameters]
    field: Option<String>,
    /// The version to show, such as v1beta1 [default: the newest]
    #[arg(long, value_name = "VERSION")]
    api_version: Option<String>,
    #[command(flatten)]
    sources: Sources,
}

const EXAMPLES: &str = "\
Examples:
  fineprint explain ApacheCloudstack
  fineprint explain Instance.compute.gcp bootDisk.kmsKeySelfLink
  fineprint explain gcp:gkeonprem:VMwareCluster controlPlaneNode.replicas";

pub(crate) fn run(args: &Args) -> Result<Status, Failure> {
    let project = args.sources.open(Detail::Described)?;
    let (store, grader) = (project.catalog(), project.settings().grader(None));
    let name = kind_argument::resolve(&args.kind, store)?;
    let definition = store.definition(&name)?;
    let versions = definition.as_ref().map_or(&[][..], |definition| &definition.versions);
    let chosen = match args.api_version.as_deref().map(|given| fineprint_schema::split_api_version(given).1) {
        Some(given) if !versions.is_empty() => {
            Some(versions.iter().find(|(version, _)| version == given).ok_or_else(|| {
                let served = words::series(versions.iter().map(|(version, _)| words::code(version)), "or");
                Failure::new(format!("{name} has no version {}", words::code(given))).help(format!("use {served}"))
            })?)
        }
        _ => versions
            .iter()
            .max_by_key(|(version, schema_version)| (schema_version.deprecation.is_none(), version_order(version))),
    };
    let (version, schema_version) =
        chosen.map_or(("", None), |(version, schema_version)| (version, Some(Arc::clone(schema_version))));
    let mut packs = store.packs(&name);
    packs.retain(|pack| schema_version.is_none() || pack.applies_to(&name, version));
    let kind = KindInfo::new(&name, schema_version, packs, store);

    let path = FieldPath::parse(args.field.as_deref().unwrap_or_default()).map_err(Failure::new)?;
    let keys = keys_from_root(&path, &kind)?;
    let explanation = kind.explain(&keys, &grader);
    let rule_fields = kind.fields_with_rules(&keys);
    if explanation.schema.is_none() && explanation.constraints.is_empty() && rule_fields.is_empty() {
        let failure = Failure::new(format!("no rule is about {} of {name}", path.shown()));
        return Err(failure.help("give the kind's CRD with `--crds` to see all its fields"));
    }
    // The catalog keeps a type token in lower case.
    let title = if args.kind.contains(':') { args.kind.clone() } else { format!("{name} {version}") };
    to_stdout(|out| {
        writeln!(out, "{BOLD}{}{BOLD:#}", printable(title.trim()))?;
        write_field(out, &keys.join("."), &explanation)?;
        match explanation.schema {
            Some(schema) => write_fields(out, explain::block(schema), |field| {
                kind.explain(&[&keys[..], &[field]].concat(), &grader).constraints.len()
            }),
            None if rule_fields.is_empty() => Ok(()),
            None => writeln!(out, "\n{BOLD}Fields with rules{BOLD:#}\n  {}", printable(&rule_fields.join(", "))),
        }
    })?;
    Ok(Status::Passed)
}

/// A path is tried below the parameters first, then from the root.
fn keys_from_root<'p>(path: &'p FieldPath, kind: &'p KindInfo) -> Result<Vec<&'p str>, Failure> {
    let mut keys: Vec<&str> = kind.platform.parameter_keys().to_vec();
    let Some(schema_version) = &kind.schema else { return Ok(keys.into_iter().chain(path.keys()).collect()) };
    let has_first =
        |schema: Option<&Schema>| schema.zip(path.keys().next()).is_some_and(|(it, key)| it.property(key).is_some());
    if !has_first(schema_version.parameters()) && has_first(Some(&schema_version.root))
        || schema_version.parameters().is_none()
    {
        keys.clear();
    }
    for key in path.keys() {
        let block = explain::field_schema(&schema_version.root, &keys).map(explain::block);
        let names = || block.into_iter().flat_map(|block| block.properties.names());
        match names().find(|name| name.strip_suffix("SecretRef") == Some(key)) {
            _ if block.is_some_and(|block| block.child(key).is_some()) => keys.push(key),
            Some(twin) => keys.push(twin),
            None => {
                let failure = Failure::new(format!("there is no field {} there", words::code(key)));
                return Err(match suggest(key, names()) {
                    Some(meant) => failure.help(format!("did you mean `{}`?", meant.name)),
                    None => failure.help("leave out the last part of the path to list the fields"),
                });
            }
        }
    }
    Ok(keys)
}

fn write_field(out: &mut dyn Write, path: &str, explanation: &Explanation<'_>) -> io::Result<()> {
    let kind = explanation.schema.map(|schema| format!(": {}", explain::type_name(schema))).unwrap_or_default();
    writeln!(out, "{BOLD}{}{BOLD:#}{kind}", printable(if path.is_empty() { "properties" } else { path }))?;
    for line in explanation.schema.and_then(explain::description_of).unwrap_or_default().lines() {
        writeln!(out, "  {}", printable(line))?;
    }
    if let Some(default) = explanation.schema.and_then(explain::default_of) {
        writeln!(out, "  Default: {}", default.shown())?;
    }
    if !explanation.constraints.is_empty() {
        writeln!(out, "\n{BOLD}Constraints{BOLD:#}")?;
    }
    for constraint in &explanation.constraints {
        writeln!(out, "  - {}", printable(&constraint.to_string()))?;
        writeln!(out, "    {DIM}source: {}{DIM:#}", printable(&constraint.source))?;
    }
    Ok(())
}

fn write_fields(out: &mut dyn Write, block: &Schema, constraints: impl Fn(&str) -> usize) -> io::Result<()> {
    let Some(width) = block.properties.names().map(str::len).max() else { return Ok(()) };
    writeln!(out, "\n{BOLD}Fields{BOLD:#}")?;
    for (name, field) in block.properties.iter() {
        let marks = match constraints(name) {
            0 => String::new(),
            count => format!("{DIM}, {}{DIM:#}", words::count(count, "constraint")),
        };
        writeln!(out, "  {:width$}  {}{marks}", printable(name), explain::type_name(field), width = width.min(60))?;
    }
    Ok(())
}
