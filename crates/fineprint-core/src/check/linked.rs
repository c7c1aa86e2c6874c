//! What a text gives to the checks between resources, and how it takes their findings.

use std::collections::HashMap;

use fineprint_doc::{Arena, Dialect, Finding, Node, Path, Span, Step, Trail, parse, split};

use super::document::ANNOTATION_REFUSED;
use super::{Checker, Report, Source};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::pipeline::Pipeline;
use crate::expand::{Expansion, Part, expand};
use crate::grade::{Ungraded, annotation, comments};
use crate::index::object::Object;
use crate::index::{Gatherer, Lookups};
use crate::link::{Texts, World};
use crate::resource::Resource;

impl Checker<'_> {
    /// The objects that a check of the text would give, at a part of its cost.
    pub fn objects(&self, source: Source<'_>) -> Result<Vec<Object>, CatalogError> {
        let (mut objects, mut arena, catalog) = (Vec::new(), Arena::new(), Lookups::new(self.catalog, source.name));
        let may_link =
            |written: &str| written.contains("kind") && !written.contains("\nkind: CustomResourceDefinition");
        for span in split(source.text)
            .into_iter()
            .filter(|it| may_link(&source.text[it.range()]) || source.name.contains("ustomization"))
        {
            arena.reset();
            let part = Part { span, index: None, completeness: self.options.completeness, is_saved: true };
            objects.append(&mut self.gather(&expand(source.text, part, &arena), source.text, &catalog, &arena)?);
        }
        Ok(objects)
    }

    /// Those of a document as it is written. What stands inside another resource, or is a fragment, is only possible.
    pub(crate) fn gather<'a>(
        &self,
        expansion: &Expansion<'a>,
        text: &str,
        catalog: &dyn Catalog,
        arena: &'a Arena,
    ) -> Result<Vec<Object>, CatalogError> {
        let (mut objects, gatherer) =
            (Vec::new(), Gatherer { text, catalog, patches: self.options.patches, open: &expansion.open });
        if !catalog.has_built_in_checks() {
            return Ok(objects);
        }
        expansion.kustomization.into_iter().for_each(|root| gatherer.add_generated(root, &mut objects));
        for resource in &expansion.resources {
            let first = objects.len();
            gatherer.add(resource, arena, &mut objects)?;
            if !resource.stands_alone() || self.is_excluded(resource) {
                let own = objects.split_off(first).into_iter().map(|it| Object { members: None, ..it.into_possible() });
                objects.extend(own.filter(|it| !it.name.text.is_empty() || !it.labels.is_empty()));
            }
        }
        Ok(objects)
    }

    /// Those of a Composition's bases. `None` if something may add to them, or one is not known.
    pub(super) fn bases<'a>(
        &self,
        pipeline: &Pipeline<'a>,
        expansion: &Expansion<'a>,
        catalog: &dyn Catalog,
        arena: &'a Arena,
    ) -> Result<Option<Vec<Object>>, CatalogError> {
        let (mut objects, gatherer) = (Vec::new(), Gatherer { text: "", catalog, patches: &[], open: &[] });
        let is_open =
            expansion.open.iter().any(|path| path.0.first().is_none_or(|it| *it != Step::Key("metadata".into())));
        if is_open || !pipeline.is_whole || !catalog.has_built_in_checks() {
            return Ok(None);
        }
        let resources: HashMap<_, _> =
            expansion.resources.iter().map(|it| (std::ptr::from_ref(it.trail), it)).collect();
        for base in &pipeline.bases {
            let Some(resource) = resources.get(&std::ptr::from_ref(base.placed.1)) else { return Ok(None) };
            let first = objects.len();
            gatherer.add(resource, arena, &mut objects)?;
            objects.truncate(first + 1);
            for object in &mut objects[first..] {
                if base.completeness.is_partial() {
                    *object = Object { may_have_more_labels: true, ..std::mem::take(object).into_possible() };
                } else if let Some(root) = expansion.root.filter(|_| !object.references.is_empty()) {
                    object.for_each_mention(|mention| mention.path = Some(Box::new(path_to(root, mention.span))));
                }
            }
        }
        Ok(Some(objects))
    }

    pub(super) fn is_excluded(&self, resource: &Resource<'_>) -> bool {
        self.options.excluded_kinds.iter().any(|pattern| resource.kind_name.matches(pattern))
    }

    /// Adds to the finished report on `source`, which the world knows by the name `path`.
    pub fn add_links(&self, report: &mut Report, source: Source<'_>, path: &str, world: &World, texts: Texts<'_>) {
        let mut findings = world.findings(path, &report.facts.objects, self.catalog, texts);
        findings.sort_by_key(|it| it.finding.span.start);
        let (chunks, mut arena) = (if findings.is_empty() { Vec::new() } else { split(source.text) }, Arena::new());
        for chunk in chunks.into_iter().rev() {
            let mut own = findings.split_off(findings.partition_point(|it| it.finding.span.start < chunk.start));
            arena.reset();
            let Some(Ok(document)) = (!own.is_empty()).then(|| parse(source.text, chunk, Dialect::Yaml11, &arena))
            else {
                continue;
            };
            own.retain_mut(|it| self.keeps_link(&mut it.finding, &document.root));
            comments::apply(
                &comments::read(source.text, chunk, Some(&document.root), &[], &mut Vec::new()),
                &mut own,
                |_| true,
            );
            let graded = own
                .into_iter()
                .filter_map(|Ungraded { finding, resource }| self.options.grader.grade(finding, resource));
            report.findings.extend(graded);
        }
        report.sort();
    }

    /// Gives a finding its path, and says whether it holds after the patches and the object's annotation.
    fn keeps_link(&self, finding: &mut Finding, root: &Node<'_>) -> bool {
        finding.path = path_to(root, finding.span);
        let patches = self.options.patches.iter().flat_map(|all| all.iter()).filter(|patch| patch.may_be_for(root));
        if patches.flat_map(|patch| &patch.writes).any(|write| write.overlaps(&finding.path.0)) {
            return false;
        }
        let mut kept = vec![finding.clone()];
        annotation::silence(root, &mut kept, self.options.ignorable, ANNOTATION_REFUSED);
        kept.pop().map(|it| *finding = it).is_some()
    }
}

/// The path of the key or the scalar that a span starts in.
pub(super) fn path_to(root: &Node<'_>, span: Span) -> Path {
    fn descend(node: &Node<'_>, trail: &Trail<'_>, at: u32) -> Path {
        let (entries, items) = (node.entries(), node.items());
        let holds = |span: Span| (span.start..span.end).contains(&at);
        let item = items[..items.partition_point(|it| it.span.start <= at)].iter().enumerate().next_back();
        match (entries.iter().find(|it| holds(it.key_span) || holds(it.value.span)), item) {
            (Some(entry), _) if holds(entry.key_span) => trail.entry(entry).path(),
            (Some(entry), _) => descend(&entry.value, &trail.entry(entry), at),
            (_, Some((index, item))) => descend(item, &trail.item(index, item), at),
            _ => trail.path(),
        }
    }
    descend(root, &Trail::root(root), span.start)
}
