//! `fineprint serve`.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use fineprint_core::Mode;
use fineprint_core::admission::{Mutations, Policy};
use fineprint_core::pack::check_glob;
use fineprint_schema::Detail;
use fineprint_store::Store;
use fineprint_webhook::{PROVIDER_ACCOUNTS, Settings, UserPattern};

use crate::Status;
use crate::failure::Failure;
use crate::sources::{self, BUILT_IN};

/// So that memory does not grow with the number of kinds that have built-in rules.
pub(super) const KINDS_IN_MEMORY: usize = 128;
/// Few reviews need one, and it is quickly made.
pub(super) const SCHEMAS_IN_MEMORY: usize = 2;

/// Run the admission webhook
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address to serve HTTPS on, such as 0.0.0.0:9443
    #[arg(long, value_name = "ADDR")]
    listen: SocketAddr,
    /// The certificate chain, in PEM. It is read again when it changes
    #[arg(long, value_name = "FILE")]
    tls_cert: PathBuf,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "FILE")]
    tls_key: PathBuf,
    /// More rule packs, from a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,
    /// Use no built-in packs or defaults
    #[arg(long)]
    no_builtin_rules: bool,
    /// Follow the cluster's RulePacks, XRDs and Compositions, and write statuses and Events
    #[arg(long)]
    cluster: bool,
    /// Whether an error denies a request or comes back as a warning
    #[arg(long, value_name = "enforce|warn", default_value = "enforce")]
    mode: Mode,
    /// The mode for a pack, where * stands for any text (repeatable)
    #[arg(long, value_name = "PACK=MODE", value_parser = named_mode)]
    pack_mode: Vec<(String, Mode)>,
    /// The mode for a namespace, where * stands for any text (repeatable)
    #[arg(long, value_name = "NAMESPACE=MODE", value_parser = namespace_mode)]
    namespace_mode: Vec<(String, Mode)>,
    /// Admit all that a user writes, if the whole name matches (repeatable)
    #[arg(long, value_name = "REGEX", default_value = PROVIDER_ACCOUNTS)]
    exempt_user: Vec<UserPattern>,
    /// A rule that the fineprint.dev/ignore annotation may silence, or * for all (repeatable)
    #[arg(long, value_name = "RULE")]
    allow_ignore: Vec<String>,
    /// What /mutate changes; by default nothing (repeatable)
    #[arg(long, value_name = "KIND")]
    mutate: Vec<Mutation>,
    /// A suffix of the API groups that the webhook is registered for, to warn of packs for others (repeatable)
    #[arg(long, value_name = "SUFFIX")]
    registered_group: Vec<String>,
    /// How long to go on serving after SIGTERM, while the cluster stops sending requests
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    shutdown_delay: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Mutation {
    /// On create, add the packs' defaults and write out the provider's
    Defaults,
    /// Make the safe fixes
    Fixes,
}

pub(crate) fn run(args: Args) -> Result<Status, Failure> {
    let packs = sources::packs(args.rules.into_iter())?;
    let reads_namespaces = packs.iter().any(|pack| pack.terms.reads_namespaces());
    let store = Store::new(Vec::new(), (!args.no_builtin_rules).then_some(BUILT_IN), packs, Detail::Lean);
    let doubts = args.allow_ignore.iter().filter_map(|name| store.doubt_on_rule(name));
    let doubts: Vec<_> = doubts.map(|doubt| format!("--allow-ignore: {doubt}")).collect();
    let settings = Settings {
        listen: args.listen,
        certificate: args.tls_cert,
        key: args.tls_key,
        cluster: args.cluster,
        reads_namespaces,
        policy: Policy {
            mode: args.mode,
            pack_modes: args.pack_mode.into_iter().collect(),
            namespace_modes: args.namespace_mode.into_iter().collect(),
            ignorable: args.allow_ignore,
            enforces_all: false,
            registered_groups: args.registered_group,
        },
        doubts,
        exempt_users: args.exempt_user,
        mutations: Mutations {
            defaults: args.mutate.contains(&Mutation::Defaults),
            fixes: args.mutate.contains(&Mutation::Fixes),
        },
        shutdown_delay: Duration::from_secs(args.shutdown_delay.into()),
    };
    let served = fineprint_webhook::serve(settings, Box::new(store.remembering(KINDS_IN_MEMORY, SCHEMAS_IN_MEMORY)));
    served.map(|()| Status::Passed).map_err(|error| Failure::new(error.to_string()))
}

fn named_mode(text: &str) -> Result<(String, Mode), String> {
    let (name, mode) = text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("write it as NAME=MODE")?;
    check_glob(name)?;
    Ok((name.to_owned(), mode.parse()?))
}

fn namespace_mode(text: &str) -> Result<(String, Mode), String> {
    let (name, mode) = named_mode(text)?;
    match name.chars().find(|it| !matches!(it, 'a'..='z' | '0'..='9' | '-' | '*')) {
        Some(mark) => {
            Err(format!("no namespace has `{mark}` in its name; in a pattern, `*` alone stands for any text"))
        }
        None => Ok((name, mode)),
    }
}
