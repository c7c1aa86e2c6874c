//! `fineprint rules`.

mod derive;
mod export;
mod tables;

use std::path::PathBuf;

use fineprint_core::explain::{Grades, KindInfo};
use fineprint_core::pack::{is_pack, read_pack};
use fineprint_core::{Catalog, Demand, Report, test_pack, unknown_names};
use fineprint_doc::words::{count, printable};
use fineprint_schema::{Detail, version_order};
use fineprint_store::{for_each_pack_document, load_packs};

use super::kind_argument;
use crate::Status;
use crate::failure::{Failure, say};
use crate::output::style::{BOLD, DIM};
use crate::output::{FileResult, Format, pretty, to_stdout};
use crate::sources::Sources;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the packs, or the rules of one kind
    #[command(after_help = "Examples:\n  fineprint rules list\n  fineprint rules list Instance.clb")]
    List {
        /// A kind, with its group or a part of it where that is needed, or a Pulumi type
        kind: Option<String>,
        #[command(flatten)]
        sources: Sources,
    },
    /// Run the tests written in packs, and check their paths against the kinds' schemas
    #[command(
        after_help = "Examples:\n  fineprint rules test team.yaml\n  fineprint rules test --strict --crds crds/ packs/"
    )]
    Test {
        /// Files or folders of packs
        #[arg(value_name = "PATH", required_unless_present = "rules")]
        paths: Vec<PathBuf>,
        /// Fail a rule that lacks a passing or a failing test
        #[arg(long)]
        strict: bool,
        #[command(flatten)]
        sources: Sources,
    },
    Derive(derive::Args),
    Export(export::Args),
    #[command(hide = true)]
    Tables(tables::Args),
}

pub(crate) fn run(command: &Command) -> Result<Status, Failure> {
    match command {
        Command::List { kind: None, sources } => list_packs(sources),
        Command::List { kind: Some(kind), sources } => list_rules(kind, sources),
        Command::Export(args) => export::run(args),
        Command::Tables(args) => tables::run(args),
        Command::Derive(args) => derive::run(args),
        Command::Test { paths, strict, sources } => {
            test(paths, if *strict { Demand::BothOutcomes } else { Demand::TestsPass }, sources)
        }
    }
}

fn list_packs(sources: &Sources) -> Result<Status, Failure> {
    let packs = sources.open(Detail::Lean)?.catalog().all_packs();
    to_stdout(|out| {
        packs.iter().try_for_each(|pack| {
            let mut targets: Vec<_> = pack.targets.iter().map(|target| target.name.to_string()).collect();
            targets.extend(pack.patterns.iter().map(ToString::to_string));
            targets.extend(pack.types.iter().cloned());
            targets.extend(pack.for_managed.then(|| "every managed resource".to_owned()));
            let (name, rules) = (printable(&pack.name), count(pack.rules().len(), "rule"));
            writeln!(out, "{BOLD}{name}{BOLD:#}: {rules} for {}", printable(&targets.join(", ")))
        })
    })?;
    Ok(Status::Passed)
}

fn list_rules(kind: &str, sources: &Sources) -> Result<Status, Failure> {
    let project = sources.open(Detail::Lean)?;
    let (store, grader) = (project.catalog(), project.settings().grader(None));
    let name = kind_argument::resolve(kind, store)?;
    let newest =
        store.definition(&name)?.and_then(|it| it.versions.iter().max_by_key(|it| version_order(&it.0)).cloned());
    let kind = KindInfo::new(&name, newest.map(|(_, schema)| schema), store.packs(&name), store);
    let packs = kind.packs.iter().chain(&kind.type_packs);
    to_stdout(|out| {
        packs.flat_map(|pack| pack.rules().iter().map(move |rule| (pack, rule))).try_for_each(|(pack, rule)| {
            let own_type = pack.types.iter().map(|name| name.rsplit('.').next().unwrap_or(name).to_owned());
            let parts = [own_type.collect::<Vec<_>>().join("|"), rule.path.to_string()];
            let path = parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
            let place = if path.is_empty() { "(parameters)".into() } else { printable(&path) };
            let grades =
                Grades::of_rule(rule, &grader).phrase().map(|phrase| format!(", {phrase}")).unwrap_or_default();
            let (text, source) = (rule.to_string(), printable(&rule.source));
            writeln!(out, "{BOLD}{place}{BOLD:#}: {} {DIM}[{}{grades}; {source}]{DIM:#}", printable(&text), rule.id)
        })
    })?;
    Ok(Status::Passed)
}

fn test(paths: &[PathBuf], demand: Demand, sources: &Sources) -> Result<Status, Failure> {
    // One pack may name the types of another.
    let project = Sources { rules: [paths, &sources.rules].concat(), ..sources.clone() }.open(Detail::Lean)?;
    let store = project.catalog();
    let (mut rules, mut tests, mut files) = (0, 0, Vec::new());
    for path in paths.iter().chain(&sources.rules) {
        // Refuses a bad pack, and a schema that cannot be read, as `check` would.
        for target in load_packs(path)?.iter().flat_map(|pack| &pack.targets) {
            store.definition(&target.name)?;
        }
        for_each_pack_document(path, |document, source| {
            if is_pack(document) {
                let (pack, written) = read_pack(document)?;
                let schema_versions = store.schemas_of(&pack).unwrap_or_default();
                if schema_versions.is_empty() && !pack.targets.is_empty() {
                    say(&format!(
                        "No schema is known for the pack {}, so its paths were not checked. `--crds` gives one.",
                        pack.name
                    ));
                }
                let mut run = test_pack(document, &pack, &written, &schema_versions, store, demand);
                run.failures.extend(unknown_names(document, &pack, store));
                (rules, tests) = (rules + pack.rules().len(), tests + run.tests);
                files.push(FileResult::new(source, Report::of(run.failures), Format::Pretty));
            }
            Ok(())
        })?;
    }
    let failures = files.iter().map(|file| file.findings.len()).sum();
    to_stdout(|out| {
        files
            .iter()
            .try_for_each(|file| file.findings.iter().try_for_each(|placed| pretty::finding(out, file, placed)))?;
        writeln!(out, "Ran {} of {}: {}.", count(tests, "test"), count(rules, "rule"), count(failures, "failure"))
    })?;
    Ok(if failures == 0 { Status::Passed } else { Status::Failed })
}
