//! Checking text: the one way in for the command line and the editor.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use fineprint_doc::{Arena, Finding, Path, Related, RuleId, Severity, Span};
use fineprint_schema::{DEFINING_KINDS, Detail, definitions};

use crate::catalog::{Catalog, CatalogError};
use crate::history::History;
use crate::judge::{Standard, judge};
use crate::pack::{idle_rules, is_pack, read_pack};
use crate::report::{Report, Reported};
use crate::resource::{Completeness, Identity, Resource};
use crate::settings::Settings;
use crate::view::Old;
use crate::{boolean_keys, forms, ignores, limits, secrets, versions};

/// What one file is checked against.
pub struct Checker<'c> {
    pub catalog: &'c dyn Catalog,
    pub history: &'c History,
    pub settings: Settings<'c>,
}

/// A file's name and text.
#[derive(Clone, Copy)]
pub struct Source<'s> {
    pub name: &'s str,
    pub text: &'s str,
}

/// What one document's resources have in common while they are checked.
#[derive(Default)]
struct Progress {
    report: Report,
    /// The rules that this run cannot apply, so that a comment which ignores one is not unused.
    dormant: HashSet<RuleId>,
    lacks_schema: bool,
}

impl Checker<'_> {
    /// Checks the document at `chunk`, one of the spans that [`fineprint_doc::split`] gives.
    /// The reports of a file's documents are joined and then given to [`Checker::finish`].
    pub fn check_document(&self, source: Source<'_>, chunk: Span, arena: &Arena) -> Result<Report, CatalogError> {
        let mut contents = forms::read(source.text, chunk, &self.settings, arena);
        contents.resources.retain(|resource| !self.settings.excludes(&resource.kind_name));
        let start = Span { end: chunk.start, ..chunk };
        let mut stray_paths = BTreeSet::new();
        for path in &contents.paths {
            let fault = path.check(self.catalog)?;
            stray_paths.extend(fault.iter().map(|fault| fault.span));
            contents.findings.extend(fault);
        }
        // A patch set's fault is the same for each base that uses it.
        let mut seen = None;
        let mut too_many = limits::cut_findings(&mut contents.findings, start);
        contents.findings.retain(|it| seen.get_or_insert_with(HashSet::new).insert((it.span, it.message.clone())));
        let report = Report {
            resources: contents.resources.len(),
            unchecked: contents.unread.len(),
            secrets: contents.secrets,
            shared: contents.shared,
            ..Report::of(contents.findings.into_iter().chain(contents.unread))
        };
        let mut progress = Progress { report, ..Progress::default() };
        let rendered_from = LazyCell::new(|| forms::rendered_from(&source.text[chunk.range()]));
        for resource in &contents.resources {
            let mut findings =
                self.check_resource(resource, source.name, arena, !contents.ignores.is_empty(), &mut progress)?;
            too_many = too_many.or(limits::cut_findings(&mut findings, start));
            // What a stray path creates in a base is the same fault again.
            findings.retain(|finding| !stray_paths.contains(&finding.span));
            self.settings.apply_annotation(&resource.node, &mut findings);
            if !findings.is_empty() {
                let name = Arc::new(resource.full_name(*rendered_from));
                let entries = findings.into_iter().map(|finding| Reported { finding, resource: Some(name.clone()) });
                progress.report.entries.extend(entries);
            }
            progress.report.identities.extend(identity(resource));
            too_many = too_many.or(limits::cut_findings(&mut progress.report.entries, start));
            if too_many.is_some() {
                break;
            }
        }
        let Progress { mut report, dormant, lacks_schema } = progress;
        let may_not_have_run =
            |rule: &RuleId| lacks_schema || dormant.contains(rule) || *rule == RuleId::DuplicateResource;
        if contents.ignores.iter().any(|ignore| *ignore.rule() == RuleId::DuplicateResource) {
            report.identities.clear();
        }
        ignores::apply(&contents.ignores, &mut report.entries, may_not_have_run);
        boolean_keys::explain(&mut report.entries, source.text, chunk, arena);
        report.entries.extend(too_many.map(|finding| Reported { finding, resource: None }));
        Ok(report)
    }

    /// Adds what only the whole file shows, applies the project's levels, and puts the findings in text order.
    pub fn finish(&self, report: &mut Report) {
        let identities = std::mem::take(&mut report.identities);
        if identities.len() > 1 {
            let mut firsts = HashMap::new();
            for (identity, span) in identities {
                let first = *firsts.entry(identity).or_insert(span);
                if first != span {
                    report.entries.push(Reported { finding: duplicate(first, span), resource: None });
                }
            }
        }
        self.settings.apply_levels(&mut report.entries);
        report.entries.sort_by_key(|entry| entry.finding.span.start);
    }

    fn check_resource(
        &self,
        resource: &Resource<'_>,
        file: &str,
        arena: &Arena,
        has_ignores: bool,
        progress: &mut Progress,
    ) -> Result<Vec<Finding>, CatalogError> {
        let is_literal = || resource.completeness == Completeness::Whole && !resource.node.holds_unknown();
        if is_pack(&resource.node) {
            return Ok(match read_pack(&resource.node) {
                _ if !is_literal() => Vec::new(),
                // It serves several releases of its kind.
                Ok((pack, _)) if pack.is_derived() => Vec::new(),
                Ok((pack, _)) => idle_rules(&resource.node, &pack, &pack.schema_versions(self.catalog)?),
                Err(fault) => vec![fault],
            });
        }
        let definition = self.catalog.definition(&resource.kind_name)?;
        let mut packs = self.catalog.packs(&resource.kind_name);
        packs.retain(|pack| pack.applies_to(&resource.kind_name, resource.version()));
        let schema_version =
            definition.as_ref().and_then(|definition| definition.version(resource.version())).map(Arc::as_ref);
        let mut findings = Vec::new();
        if let Some(schema_version) = schema_version {
            findings.extend(versions::deprecated(resource, schema_version));
        } else if let Some(unserved) =
            definition.as_deref().and_then(|definition| versions::unserved(resource, definition))
        {
            return Ok(vec![unserved]);
        } else if let Some(unknown) = versions::unknown_kind(resource, self.catalog)? {
            return Ok(vec![unknown]);
        } else {
            if DEFINING_KINDS.contains(&resource.kind) && is_literal() {
                findings
                    .extend(definitions(&resource.node, Detail::Lean).err().map(|it| it.severity(Severity::Warning)));
            }
            let severity = if self.settings.require_schemas { Severity::Error } else { Severity::Note };
            let mut finding = versions::no_schema(resource).severity(severity);
            if packs.is_empty()
                && let Some(meant) = versions::meant_kind(resource, self.catalog)
            {
                finding = finding.help(meant);
            }
            findings.push(finding);
            progress.report.unchecked += usize::from(packs.is_empty());
        }
        progress.lacks_schema |= schema_version.is_none();
        let old = match resource.identity {
            Identity::Planned(old) => old,
            _ => self.history.find(resource, file).map(|past| past.value.to_node(Span::default(), arena)),
        };
        if has_ignores {
            let rules =
                packs.iter().flat_map(|pack| &pack.rules).filter(|rule| rule.check.is_on_update() || rule.create_only);
            progress.dormant.extend(rules.map(|rule| rule.id.clone()).chain([RuleId::Immutable, RuleId::SchemaRule]));
        }
        let earlier = old.map(|old| Old { node: secrets::mark(&old, arena, &mut Vec::new()), exists: true });
        let secrets = &mut progress.report.secrets;
        let mut verdict =
            |schema_version| judge(resource, earlier, Standard { schema_version, packs: &packs }, arena, secrets);
        // Of alternative schemas, the one that fits best is the one that was meant.
        let schema_versions = definition.iter().flat_map(|definition| definition.alternatives(resource.version()));
        let errors = |found: &Vec<Finding>| found.iter().filter(|finding| finding.is_error()).count();
        let best = schema_versions
            .take(MAX_ALTERNATIVES)
            .map(|schema_version| verdict(Some(schema_version)))
            .min_by_key(errors);
        findings.extend(best.unwrap_or_else(|| verdict(None)));
        // A warning on an update may be an old fault, and fixing that changes a resource that exists.
        let doubts = findings.iter_mut().filter(|finding| earlier.is_some() && !finding.is_error());
        doubts.filter_map(|finding| finding.fix.as_mut()).for_each(|fix| fix.safe = false);
        Ok(findings)
    }
}

/// Each costs another check of every resource of the kind.
const MAX_ALTERNATIVES: usize = 8;

/// A hash of what identifies the resource in a cluster, and where its name is written.
fn identity(resource: &Resource<'_>) -> Option<(u64, Span)> {
    let namespace_is_known = !resource.node.at(&["metadata", "namespace"]).is_some_and(|it| it.is_unknown());
    let name = resource
        .node
        .at(&["metadata", "name"])
        .filter(|_| resource.stands_alone() && namespace_is_known && !resource.kind_name.is_pulumi())?;
    let parts = (&resource.kind_name, resource.namespace, resource.name?);
    Some((BuildHasherDefault::<DefaultHasher>::new().hash_one(parts), name.span))
}

fn duplicate(first: Span, again: Span) -> Finding {
    let mut finding = Finding::in_text(RuleId::DuplicateResource, again, "this resource is defined twice in the file")
        .severity(Severity::Warning)
        .label("again here")
        .help("the later one overwrites the earlier one; rename or remove one of them");
    finding.related.push(Related { path: Path::default(), span: first, label: "first here".to_owned() });
    finding
}
