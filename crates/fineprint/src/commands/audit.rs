//! `fineprint audit`.

mod context;
mod policy_report;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use fineprint_core::admission::{Admission, Change, InForce, Namespace, Policy, Verdict, Write};
use fineprint_core::{Catalog, ResourceName};
use fineprint_doc::{Arena, Entry, Node, Span, Value, parse_json, words};
use fineprint_remote::{Cluster, Collection};
use fineprint_schema::{Detail, KindName};
use fineprint_store::Store;

use self::context::Context;
use self::policy_report::Reports;
use super::serve::KINDS_IN_MEMORY;
use crate::failure::{Failure, all_read, say};
use crate::output::{self, FileResult, Format, Results};
use crate::sources::{self, BUILT_IN};
use crate::{Status, progress};

/// A Composition may make many kinds, and each claim needs their schemas again.
const SCHEMAS_IN_MEMORY: usize = 32;

/// Judge the objects of the current kube context as they are stored, and change nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fineprint audit                          # what the webhook would refuse
  fineprint audit --namespace shop --format short
  fineprint audit --rules team.yaml        # try a pack before you apply it")]
pub(crate) struct Args {
    /// Only the objects in this namespace [default: all, and those that have none]
    #[arg(long, short)]
    namespace: Option<String>,
    /// How to write the findings
    #[arg(long, value_enum, default_value = "pretty")]
    format: AuditFormat,
    /// More rule packs, from a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,
    /// Use no built-in packs or field tables
    #[arg(long)]
    no_builtin_rules: bool,
    /// A rule that the fineprint.dev/ignore annotation may silence, or * for all (repeatable)
    #[arg(long, value_name = "RULE")]
    allow_ignore: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Keep the cluster's PolicyReports up to date, and do not fail on what they hold
    #[arg(long, conflicts_with = "strict")]
    publish: bool,
    /// List each finding that a pack makes an exception of
    #[arg(long, short)]
    verbose: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AuditFormat {
    OfCheck(Format),
    PolicyReport,
}

impl ValueEnum for AuditFormat {
    fn value_variants<'a>() -> &'a [Self] {
        use Format::{Github, Json, Junit, Pretty, Sarif, Short};
        const ALL: [AuditFormat; 7] = [
            AuditFormat::OfCheck(Pretty),
            AuditFormat::OfCheck(Short),
            AuditFormat::OfCheck(Json),
            AuditFormat::OfCheck(Sarif),
            AuditFormat::OfCheck(Junit),
            AuditFormat::OfCheck(Github),
            AuditFormat::PolicyReport,
        ];
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::OfCheck(format) => Some(format.to_possible_value()?.help(None::<&str>)),
            Self::PolicyReport => Some(PossibleValue::new("policy-report")),
        }
    }
}

/// An audit while it goes through the cluster.
struct Audit<'a> {
    args: &'a Args,
    context: Context,
    policy: Policy,
    results: Results,
    reports: Reports,
}

pub(crate) fn run(args: &Args) -> Result<Status, Failure> {
    let packs = sources::packs(args.rules.iter().cloned())?;
    let store = Store::new(Vec::new(), (!args.no_builtin_rules).then_some(BUILT_IN), packs.clone(), Detail::Lean);
    args.allow_ignore.iter().filter_map(|name| store.doubt_on_rule(name)).for_each(|it| say(&format!("warning: {it}")));
    let (cluster, mut failures) = (Cluster::connect()?, Vec::new());
    let collections = cluster.collections()?.into_iter();
    let collections: Vec<_> =
        collections.filter_map(|it| it.map_err(|error| failures.push(error.into())).ok()).collect();
    let own = InForce::new(Arc::new(store.remembering(KINDS_IN_MEMORY, SCHEMAS_IN_MEMORY)));
    let context = Context::read(&cluster, &collections, &own, packs, &mut failures);
    let policy = Policy { ignorable: args.allow_ignore.clone(), enforces_all: true, ..Policy::default() };
    let mut audit = Audit { args, context, policy, results: Results::of_cluster(), reports: Reports::default() };
    let wanted: Vec<_> = collections.iter().filter(|it| audit.is_for(it)).collect();
    audit
        .idle_packs(&collections)
        .for_each(|name| say(&format!("warning: the pack {name} is for no kind that the cluster serves")));
    progress::during("{wide_bar} {pos}/{len} kinds, {eta} left", String::new(), |tell| {
        for (done, collection) in wanted.iter().enumerate() {
            tell(done as u64, wanted.len() as u64);
            let listed = cluster.list(collection, args.namespace.as_deref(), &mut |json| audit.add(collection, json));
            failures.extend(listed.err().map(|error| Failure::new(format!("not audited: {error}"))));
        }
    });
    if let Some(name) = args.namespace.as_deref().filter(|_| audit.results.summary.counts.resources == 0) {
        let namespaces = collections.iter().find(|it| it.group.is_empty() && it.kind == "Namespace");
        let found =
            namespaces.and_then(|it| cluster.names(it, None, &format!("kubernetes.io/metadata.name={name}")).ok());
        if found.is_some_and(|it| it.is_empty()) {
            return Err(Failure::new(format!("the cluster has no namespace {}", words::code(name))));
        }
    }
    audit.reports.add_gaps(args.namespace.clone(), &failures);
    match args.format {
        AuditFormat::OfCheck(format) => output::write(&audit.results, format, args.verbose)?,
        AuditFormat::PolicyReport => audit.reports.print()?,
    }
    let summary = audit.results.summary;
    if !matches!(args.format, AuditFormat::OfCheck(format) if format.has_summary()) && summary.counts.resources == 0 {
        say(output::NOTHING_CHECKED);
    }
    if args.publish {
        failures.extend(audit.reports.publish(&cluster, &collections, args.namespace.as_deref()));
    }
    all_read(failures)?;
    let has_failed = summary.errors > 0 || (args.strict && summary.warnings > 0);
    Ok(if has_failed && !args.publish { Status::Failed } else { Status::Passed })
}

impl Audit<'_> {
    /// A kind that no rule is for is never listed, so no Secret is read without need.
    fn is_for(&self, collection: &Collection) -> bool {
        let kind = KindName::new(&collection.group, &collection.kind);
        (collection.is_namespaced || self.args.namespace.is_none())
            && Admission::new(&self.context.rules, &self.policy, &kind, &collection.version, None).has_rules()
    }

    /// Those of the user's that would pass having judged nothing.
    fn idle_packs(&self, collections: &[Collection]) -> impl Iterator<Item = &str> {
        let packs_of = |it: &Collection| self.context.rules.packs_for(&KindName::new(&it.group, &it.kind), &it.version);
        let used: HashSet<_> = collections.iter().flat_map(packs_of).map(|pack| pack.name.clone()).collect();
        let idle = self.context.packs.iter().filter(move |pack| pack.types.is_empty() && !used.contains(&pack.name));
        idle.map(|pack| pack.name.as_str())
    }

    fn add(&mut self, collection: &Collection, json: &str) {
        let (arena, api_version) = (Arena::new(), collection.api_version());
        let parsed = parse_json(json, &arena).map(|it| typed(&it, &api_version, &collection.kind, &arena));
        let metadata = |key| parsed.as_ref().ok()?.at(&["metadata", key])?.as_str();
        // The webhook lets every write of it by.
        if metadata("deletionTimestamp").is_some() {
            return;
        }
        let namespace = metadata("namespace").map(|name| Namespace { name, labels: self.context.namespaces.get(name) });
        let kind = KindName::new(&collection.group, &collection.kind);
        let admission = Admission::new(&self.context.rules, &self.policy, &kind, &collection.version, namespace);
        let verdict = match &parsed {
            Ok(object) => admission.verdict(Write { object: *object, old: None }, Change::Content),
            Err(limit) => admission.past_limit(&limit.to_string()),
        };
        let (counts, Verdict { mut findings, excepted, .. }) = (verdict.counts(), verdict);
        findings.extend(excepted);
        let name = Arc::new(ResourceName {
            api_version: api_version.clone(),
            kind: collection.kind.clone(),
            name: metadata("name").map(str::to_owned),
            is_name_provisional: false,
            namespace: metadata("namespace").map(str::to_owned),
            rendered_from: None,
        });
        if self.args.publish || self.args.format == AuditFormat::PolicyReport {
            self.reports.add(&name, metadata("uid"), &findings);
        }
        let format = if let AuditFormat::OfCheck(format) = self.args.format { Some(format) } else { None };
        self.results.add_object(FileResult::of_object(&name, findings, counts, format), format);
    }
}

/// The items of a list of Kubernetes' own kinds do not say what they are.
fn typed<'a>(object: &Node<'a>, api_version: &'a str, kind: &'a str, arena: &'a Arena) -> Node<'a> {
    let entry =
        |key, text| Entry { key, key_span: Span::default(), value: Node::implied(Value::Str(text), Span::default()) };
    object.with_entry(arena, entry("apiVersion", api_version)).with_entry(arena, entry("kind", kind))
}
