//! `fineprint check`.

mod baseline;
mod inputs;
mod outcome;
mod patch;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use fineprint_core::History;
use fineprint_project::{BaselineUse, Fixing, Input, Project, Scope, Settings};
use fineprint_schema::Detail;
use fineprint_store::files::{self, Ignored};

use self::outcome::{Outcome, Wanted};
use crate::Status;
use crate::failure::{Failure, all_read, say};
use crate::output::{self, Format, Results};
use crate::sources::Sources;

/// Check manifests, charts and Pulumi programs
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
  kustomize build | fineprint check -           # what an overlay comes to";

pub(crate) fn run(args: &Args) -> Result<Status, Failure> {
    let (project, inputs, mut failures) = open(args)?;
    // Freeing a thousand schemas just before the process ends would take a tenth of the run.
    let mut project = std::mem::ManuallyDrop::new(project);
    if args.fix && inputs.iter().any(|input| matches!(input, Input::Stream { .. })) {
        return Err(Failure::new("`--fix` needs files to write to").help("use `--diff` to see the fixes of a stream"));
    }
    args.old.iter().for_each(|old| project.set_aside(old));
    let history = earlier_state(args, &project, &inputs)?;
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
            Ok(Outcome::Sound(counts)) => results.count_file(counts),
            Ok(Outcome::Reported(file)) => results.add(*file),
            Err(error) => failures.push((*error).into()),
        }
    }
    if args.write_baseline {
        return all_read(failures)
            .and_then(|()| baseline::write(&project, &inputs, &results, args.old.is_some() || args.against.is_some()));
    }
    if args.diff {
        output::write_patches(&results)?;
    } else if results.summary.files > 0 || failures.is_empty() {
        output::write(&results, format, args.verbose)?;
    }
    advise(args, &project, &results)?;
    all_read(failures)?;
    let has_failed =
        results.summary.errors > 0 || results.fails_strictly || (args.strict && results.summary.warnings > 0);
    Ok(if has_failed { Status::Failed } else { Status::Passed })
}

/// The project, the inputs that its settings leave in, and what could not be read.
fn open(args: &Args) -> Result<(Project, Vec<Input<'static>>, Vec<Failure>), Failure> {
    let baseline_use =
        if args.no_baseline || args.write_baseline { BaselineUse::Ignored } else { BaselineUse::Applied };
    let with_flags = |mut settings: Settings| {
        settings.config.require_schemas |= args.require_schemas;
        settings
    };
    let settings = with_flags(args.sources.settings(baseline_use)?);
    let mut project = args.sources.project(settings, Detail::Lean)?;
    let (mut inputs, mut failures) = inputs::collect(&args.paths, &mut project);
    if args.sources.config.is_some() {
        inputs.retain(|input| !project.settings().excludes(input.path()));
    } else {
        let open_scope = |file: &Path| {
            let settings = with_flags(Settings::find(file, Some(file), baseline_use)?);
            let store = args.sources.store(&settings, Detail::Lean)?;
            Ok(Scope::new(settings, store))
        };
        project.assign(&mut inputs, &mut |file| open_scope(file).map_err(|failure| failures.push(failure)).ok());
    }
    Ok((project, inputs, failures))
}

/// Says on standard error what the findings do not.
fn advise(args: &Args, project: &Project, results: &Results) -> Result<(), Failure> {
    let (summary, counts) = (&results.summary, &results.summary.counts);
    results.read_only.iter().for_each(|name| say(&format!("{name} is read-only, so `--fix` left it as it is.")));
    let earlier =
        args.against.as_ref().map(|it| format!("`--against {it}`")).or(args.old.as_ref().map(|_| "`--old`".into()));
    if counts.resources == 0 && !args.format.has_summary() {
        say(output::NOTHING_CHECKED);
    } else if let Some(earlier) = earlier.filter(|_| counts.resources > 0 && counts.compared == 0) {
        say(&format!(
            "{earlier} has no one match for any of these resources, so all were checked as new and no update was checked."
        ));
    }
    // An outdated lock makes errors of a newer provider's fields. Finding that out reads every manifest.
    let mut seen = HashSet::new();
    for Scope { settings, .. } in project.scopes().iter().filter(|_| summary.errors > 0) {
        if let Some((path, lock)) = settings.lock()?.filter(|(path, _)| seen.insert(path))
            && let Ok(Some(mismatch)) = super::fetch::unlocked(path.parent().unwrap_or(&settings.root), lock)
        {
            say(&format!("{mismatch}, so the schemas may be out of date. `fineprint fetch` updates them."));
        }
    }
    Ok(())
}

fn earlier_state(args: &Args, project: &Project, inputs: &[Input<'_>]) -> Result<History, Failure> {
    if let Some(reference) = &args.against {
        return Ok(project.history_at(reference, inputs)?);
    }
    let mut history = History::default();
    let Some(old) = &args.old else { return Ok(history) };
    let plain = |path: &Path| files::normalize(path.strip_prefix(".").unwrap_or(path));
    let checked: HashMap<_, _> = inputs.iter().map(|input| (plain(input.path()), input)).collect();
    for file in files::find(old, Ignored::Included).whole()? {
        // A folder is an earlier copy of the working folder, or of one that is checked.
        let below = file.strip_prefix(old).ok().filter(|below| !below.as_os_str().is_empty());
        let mut homes = [Path::new(".")].into_iter().chain(args.paths.iter().map(PathBuf::as_path));
        let now = below.and_then(|below| homes.find_map(|home| checked.get(&plain(&home.join(below)))));
        let (label, text) = (file.display().to_string(), files::read_text(&file)?);
        let name = now.map_or(label.as_str().into(), |input| input.name());
        if let Some(fault) = history.record(&name, &text).first() {
            return Err(fineprint_store::Error::in_text(&label, &text, fault).into());
        }
        if let Some(text) = now.and_then(|input| files::read_text(input.path()).ok()) {
            history.mark_remaining(&name, &text);
        }
    }
    Ok(history)
}
