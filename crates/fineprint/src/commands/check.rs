//! `fineprint check`.

mod inputs;
mod outcome;
mod patch;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fineprint_core::History;
use fineprint_doc::words::count;
use fineprint_project::{BaselineUse, Commit, Fixing, Input, Settings};
use fineprint_schema::Detail;
use fineprint_store::files::{self, Ignored};

use self::outcome::{Outcome, Wanted};
use crate::Status;
use crate::failure::{Failure, say};
use crate::output::{self, Format, Results};
use crate::sources::Sources;

/// Check manifests and Pulumi programs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files, folders (honouring .gitignore) or - for standard input [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    sources: Sources,
    /// The earlier state of the resources, in a file or folder, for the rules on updates
    #[arg(long, value_name = "PATH")]
    old: Option<PathBuf>,
    /// Take the earlier state from git, where this branch left GITREF
    #[arg(long, value_name = "GITREF", conflicts_with = "old")]
    against: Option<String>,
    /// How to write the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Apply the safe fixes, and report what is left
    #[arg(long)]
    fix: bool,
    /// Show the safe fixes as a patch, in place of the findings
    #[arg(long, conflicts_with_all = ["fix", "format"])]
    diff: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Make a kind with no schema an error
    #[arg(long)]
    require_schemas: bool,
    /// Record the findings in .fineprint-baseline.json, so that only new ones are reported from now on
    #[arg(long, conflicts_with_all = ["fix", "diff", "format"])]
    write_baseline: bool,
    /// Report the findings in the baseline too
    #[arg(long)]
    no_baseline: bool,
    /// List each thing that was not checked, with the reason
    #[arg(long, short)]
    verbose: bool,
}

const EXAMPLES: &str = "\
Examples:
  fineprint check                               # everything below this folder
  fineprint check --crds provider-crds/ apps/   # with the provider's own schemas
  fineprint check --against origin/main         # as an update of what that branch has
  fineprint check --fix apps/                   # fix what can mean only one thing
  helm template . | fineprint check -           # what a chart renders to";

pub(crate) fn run(args: &Args) -> Result<Status, Failure> {
    let baseline_use =
        if args.no_baseline || args.write_baseline { BaselineUse::Ignored } else { BaselineUse::Applied };
    let mut settings = args.sources.settings(args.paths.first().map(PathBuf::as_path), baseline_use)?;
    settings.config.require_schemas |= args.require_schemas;
    // Freeing a thousand schemas just before the process ends would take a tenth of the run.
    let mut project = std::mem::ManuallyDrop::new(args.sources.project(settings, Detail::Lean)?);
    let (mut inputs, mut failures) = inputs::collect(&args.paths, &mut project);
    inputs.retain(|input| !project.settings.excludes(input.path()));
    if args.fix && inputs.iter().any(|input| matches!(input, Input::Stream { .. })) {
        return Err(Failure::new("`--fix` needs files to write to").help("use `--diff` to see the fixes of a stream"));
    }
    let history = earlier_state(args, &inputs)?;
    let fixing = if args.fix {
        Fixing::Written
    } else if args.diff {
        Fixing::Shown
    } else {
        Fixing::Off
    };
    let format = args.format;
    let wanted = Wanted { format, fingerprints: args.write_baseline || format == Format::Sarif, fixing };
    let mut results = Results::default();
    for outcome in project.check(&inputs, &history, fixing, &|checked| Outcome::new(checked, wanted))? {
        match outcome {
            Ok(Outcome::Sound { resources }) => results.count_file(resources),
            Ok(Outcome::Reported(file)) => results.add(*file),
            Err(error) => failures.push((*error).into()),
        }
    }
    let settings = &project.settings;
    if args.write_baseline {
        return all_read(failures).and_then(|()| write_baseline(settings, &inputs, &results));
    }
    if args.diff {
        output::write_patches(&results)?;
    } else if results.summary.files > 0 || failures.is_empty() {
        output::write(&results, format, args.verbose)?;
    }
    // An outdated lock makes errors of a newer provider's fields. Finding that out reads every manifest.
    if results.summary.errors > 0
        && let Some((path, lock)) = settings.lock()?
        && let Ok(Some(mismatch)) = super::fetch::unlocked(path.parent().unwrap_or(&settings.root), lock)
    {
        say(&format!("{mismatch}, so the schemas may be out of date. `fineprint fetch` updates them."));
    }
    all_read(failures)?;
    let (summary, strict) = (results.summary, args.strict || settings.config.strict);
    Ok(if summary.errors > 0 || (strict && summary.warnings > 0) { Status::Failed } else { Status::Passed })
}

/// Prints all the failures but the last, which ends the run.
fn all_read(mut failures: Vec<Failure>) -> Result<(), Failure> {
    let last = failures.pop();
    failures.iter().for_each(Failure::print);
    last.map_or(Ok(()), Err)
}

fn earlier_state(args: &Args, inputs: &[Input<'_>]) -> Result<History, Failure> {
    if let Some(reference) = &args.against {
        let checked: Vec<_> = inputs.iter().map(|input| (input.path(), input.name().into_owned())).collect();
        let folder = checked.first().and_then(|(file, _)| file.parent()).filter(|folder| folder.is_dir());
        return Ok(Commit::base(folder.unwrap_or(Path::new(".")), reference)?.history(&checked)?);
    }
    let mut history = History::default();
    let Some(old) = &args.old else { return Ok(history) };
    for file in files::find(old, Ignored::Included).whole()? {
        let (name, text) = (file.display().to_string(), files::read_text(&file)?);
        if let Some(fault) = history.record(&name, &text).first() {
            return Err(fineprint_store::Error::in_text(&name, &text, fault).into());
        }
    }
    Ok(history)
}

/// The entries of the files that were not checked stay, as long as those files do.
fn write_baseline(settings: &Settings, inputs: &[Input<'_>], results: &Results) -> Result<Status, Failure> {
    let checked: HashSet<_> = inputs.iter().map(|input| settings.relative_name(input.path())).collect();
    let (path, mut baseline) =
        (settings.baseline_path(), settings.read_baseline().map_err(|it| it.help("delete it first"))?);
    baseline.renew(|file| checked.contains(file) || !settings.root.join(file).exists(), results.fingerprints());
    baseline.write(&path)?;
    say(&format!(
        "Recorded {} in {}.",
        count(results.summary.errors + results.summary.warnings, "finding"),
        path.display()
    ));
    Ok(Status::Passed)
}
