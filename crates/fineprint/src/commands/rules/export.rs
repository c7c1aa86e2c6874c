//! `fineprint rules export`.

use std::path::PathBuf;

use fineprint_core::export::{Exported, Exporter};
use fineprint_core::pack::Pack;
use fineprint_core::{Catalog, Platform};
use fineprint_doc::words::count;
use fineprint_schema::{Detail, KindName};
use fineprint_store::Store;
use fineprint_webhook::{PROVIDER_ACCOUNTS, UserPattern};

use crate::Status;
use crate::commands::kind_argument;
use crate::failure::{Failure, say};
use crate::output::{to_plain_stdout, write_yaml};
use crate::sources::Sources;

/// Write the rules as ValidatingAdmissionPolicy objects, for clusters that allow no webhook
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fineprint rules export ApacheCloudstack Instance.clb | kubectl apply -f -
  fineprint rules export --no-builtin-rules --rules team.yaml > policies.yaml")]
pub(crate) struct Args {
    /// Only the packs for these kinds, each with its group or a part of it where that is needed
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// More rule packs, from a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,
    /// Leave out the built-in packs
    #[arg(long)]
    no_builtin_rules: bool,
    /// Admit all that a user writes, if the whole name matches (repeatable)
    #[arg(long, value_name = "REGEX", default_value = PROVIDER_ACCOUNTS)]
    exempt_user: Vec<UserPattern>,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let sources = Sources { rules: args.rules.clone(), no_builtin_rules: args.no_builtin_rules, ..Sources::default() };
    let project = sources.open(Detail::Lean)?;
    let store = project.catalog();
    let kinds: Vec<_> = args.kinds.iter().map(|typed| kubernetes_kind(typed, store)).collect::<Result<_, _>>()?;
    let (derived, packs): (Vec<_>, Vec<_>) = store.written_packs().into_iter().partition(|pack| pack.is_derived());
    if !args.no_builtin_rules || !derived.is_empty() {
        say("Left out: the derived packs, since a policy cannot allow for a newer provider as they do.");
    }
    let is_unexportable = |pack: &Pack| pack.is_of_cloud() || !pack.types.is_empty() || !pack.patterns.is_empty();
    let (limits, packs): (Vec<_>, Vec<_>) =
        packs.into_iter().partition(|pack| store.given_pack(&pack.name).is_none() && is_unexportable(pack));
    if !limits.is_empty() {
        say("Left out: the built-in limits of the clouds and of Kubernetes, which only the webhook applies.");
    }
    let has_pack = |kind: &&KindName| packs.iter().flat_map(|pack| &pack.targets).any(|target| target.name == **kind);
    if let Some(kind) = kinds.iter().find(|kind| !has_pack(kind)) {
        return Err(Failure::new(format!("{kind} has no rules that can be exported")));
    }
    let is_wanted = |pack: &Pack| kinds.is_empty() || pack.targets.iter().any(|target| kinds.contains(&target.name));
    let exempt: Vec<_> = args.exempt_user.iter().map(|pattern| pattern.written.clone()).collect();
    let mut exporter = Exporter::new(&packs, &exempt);
    let (mut rules, mut left_out, mut objects) = (0, 0, 0);
    to_plain_stdout(|out| {
        for pack in packs.iter().filter(|pack| is_wanted(pack)) {
            let exported = match exporter.export(pack) {
                Ok(exported) => exported,
                Err(reason) => {
                    say(&format!("Left out: the pack {}, which {reason}.", pack.name));
                    continue;
                }
            };
            name_left_out(pack, &exported);
            rules += pack.rules().len();
            left_out += exported.left_out.len();
            objects += exported.objects.len();
            for object in &exported.objects {
                write_yaml(out, object)?;
            }
        }
        say(&format!("Exported {} of {} in {}.", rules - left_out, count(rules, "rule"), count(objects, "object")));
        Ok(())
    })?;
    Ok(Status::Passed)
}

fn name_left_out(pack: &Pack, exported: &Exported<'_>) {
    for (rule, reason) in &exported.left_out {
        let place = if rule.path.segments.is_empty() { "the parameters".to_owned() } else { rule.path.shown() };
        say(&format!("Left out: `{}` on {place} in {}, since {reason}.", rule.id, pack.name));
    }
}

fn kubernetes_kind(typed: &str, store: &Store) -> Result<KindName, Failure> {
    let name = kind_argument::resolve(typed, store)?;
    let platform = Platform::of_kind(&name);
    if !platform.is_in_cluster() {
        return Err(Failure::new(format!("`{name}` is a {platform} type, which no cluster sees")));
    }
    Ok(name)
}
