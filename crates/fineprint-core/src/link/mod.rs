//! The checks between resources. They see the index's facts, and no tree.

mod clashes;
mod collections;
mod navigate;
mod references;
mod rules;
mod search;
mod siblings;
mod spelling;
mod table;
mod world;

use std::collections::HashMap;
use std::sync::Arc;

use fineprint_doc::{Finding, Impact, MAX_FINDINGS, Path, Related, RuleId, SourceFile, Span, words};
use fineprint_schema::KindName;
use fineprint_template::Unknown;

use self::world::Id;
pub use self::world::{Deployment, Member, World};
use crate::catalog::Catalog;
use crate::grade::Ungraded;
use crate::index::Facts;
use crate::index::object::{Mention, Object};
use crate::resource::ResourceName;

/// The rules whose findings may come only once all files are known.
pub(crate) const RULES: [RuleId; 6] = [
    RuleId::UnresolvedReference,
    RuleId::UnmatchedSelector,
    RuleId::MissingInTarget,
    RuleId::DuplicateResource,
    RuleId::DuplicateExternalName,
    RuleId::DuplicateConnectionSecret,
];
/// Each selector of a Composition is compared with all its resources.
const MAX_SIBLINGS: usize = 2_000;

/// What the files known so far say of one.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub has_findings: bool,
    /// Files that it is not deployed with may change its findings.
    pub is_unsettled: bool,
}

/// Gives the text of a file by its name.
pub type Texts<'t> = &'t (dyn Fn(&str) -> Option<Arc<SourceFile>> + Sync);

/// The checks of one file's objects.
struct Linker<'l> {
    world: &'l World,
    file: u32,
    /// The file's own, with the places that they have now.
    objects: &'l [Object],
    is_known: &'l dyn Fn(&KindName) -> bool,
    texts: Texts<'l>,
    /// They are all that one Composition makes, and it makes them all.
    is_closed: bool,
    is_unsettled: bool,
    findings: Vec<Ungraded>,
}

impl World {
    pub fn outlook(&self, name: &str, catalog: &dyn Catalog) -> Outlook {
        let Some(file) = self.file_named(name) else { return Outlook::default() };
        let (findings, is_unsettled) = self.check(file, &self.members[file as usize].objects, catalog, &|_| None);
        Outlook { has_findings: !findings.is_empty(), is_unsettled: is_unsettled || !findings.is_empty() }
    }

    /// `objects` are those of the file's text as it is now, which fixes may have changed.
    pub(crate) fn findings(
        &self,
        name: &str,
        objects: &[Object],
        catalog: &dyn Catalog,
        texts: Texts<'_>,
    ) -> Vec<Ungraded> {
        let file = self.file_named(name).filter(|file| self.members[*file as usize].objects.len() == objects.len());
        file.map(|file| self.check(file, objects, catalog, texts).0).unwrap_or_default()
    }

    fn check(&self, file: u32, objects: &[Object], catalog: &dyn Catalog, texts: Texts<'_>) -> (Vec<Ungraded>, bool) {
        let is_known = &|name: &KindName| catalog.definition(name).is_ok_and(|it| it.is_some());
        let mut linker = Linker {
            world: self,
            file,
            objects,
            is_known,
            texts,
            is_closed: false,
            is_unsettled: false,
            findings: Vec::new(),
        };
        for (object, own) in linker.each() {
            object.references.iter().for_each(|reference| linker.reference(own, reference));
            object.holdings.iter().for_each(|holding| linker.clash(own, object, holding));
            (0..object.subjects.len())
                .filter(|_| !self.deployment(file).is_transformed)
                .for_each(|index| linker.rule(own, object, index));
        }
        (linker.findings, linker.is_unsettled)
    }

    fn of_one(objects: Vec<Object>) -> Self {
        Self::new(vec![Member { name: "".into(), deployment: Arc::default(), objects: objects.into() }])
    }
}

/// The findings among the objects of a chart, whose places are all in one source map.
pub(crate) fn link_chart(objects: Vec<Object>, catalog: &dyn Catalog) -> Vec<Ungraded> {
    let world = World::of_one(objects);
    world.check(0, &world.members[0].objects, catalog, &|_| None).0
}

/// The findings among all that a Composition can make. Only where it always `makes_all` can two of them be at odds.
pub(crate) fn link_siblings(objects: Vec<Object>, makes_all: bool, catalog: &dyn Catalog) -> Vec<Ungraded> {
    let references: usize = objects.iter().map(|object| object.references.len()).sum();
    if objects.len() > MAX_SIBLINGS || !(1..=4 * MAX_SIBLINGS).contains(&references) {
        return Vec::new();
    }
    let (world, is_known) =
        (&World::of_one(objects), &|name: &KindName| catalog.definition(name).is_ok_and(|it| it.is_some()));
    let objects = &world.members[0].objects;
    let mut linker = Linker {
        world,
        file: 0,
        objects,
        is_known,
        texts: &|_| None,
        is_closed: true,
        is_unsettled: false,
        findings: Vec::new(),
    };
    for (object, own) in linker.each() {
        object.references.iter().for_each(|reference| linker.sibling(own, reference));
        (0..object.subjects.len()).filter(|_| makes_all).for_each(|index| linker.rule(own, object, index));
    }
    linker.findings
}

impl<'l> Linker<'l> {
    fn each(&self) -> impl Iterator<Item = (&'l Object, Id)> + use<'l> {
        let file = self.file;
        self.objects.iter().zip((0..).map(move |index| Id { file, index }))
    }

    fn object(&self, id: Id) -> &'l Object {
        if id.file == self.file { &self.objects[id.index as usize] } else { self.world.object(id) }
    }

    /// The related place is in an object: at a span, or else at its name.
    fn add(&mut self, own: Id, mut finding: Finding, related: Option<(Id, Option<Span>, String)>) {
        if self.findings.len() >= MAX_FINDINGS {
            return;
        }
        if let Some((other, span, label)) = related {
            let mut related = Related::new(Path::default(), span.unwrap_or(self.object(other).name.span), label);
            // A file may have changed since it was read.
            let text = || {
                (self.texts)(&self.world.members[other.file as usize].name)
                    .filter(|it| it.text.get(related.span.range()).is_some())
            };
            related.file = (other.file != self.file).then(text).flatten();
            finding.related.extend((other.file == self.file || related.file.is_some()).then_some(related));
        }
        let Object { kind, api_version, name, namespace, .. } = self.object(own);
        let known =
            |text: &str| Some(words::bounded(text)).filter(|it| !it.is_empty() && !fineprint_template::has_hole(it));
        let resource = ResourceName {
            api_version: words::bounded(api_version),
            kind: words::bounded(kind.split('.').next().unwrap_or_default()),
            name: known(&name.text),
            is_name_provisional: false,
            namespace: namespace.as_deref().and_then(known),
            rendered_from: None,
        };
        self.findings.push(Ungraded { finding, resource: Some(Arc::new(resource)) });
    }
}

fn at(rule: RuleId, place: &Mention, message: String) -> Finding {
    let mut finding = Finding::in_text(rule, place.span, message);
    finding.path = place.path.as_deref().cloned().unwrap_or_default();
    finding
}

/// With `…` for what a template leaves unknown.
fn code(text: &str) -> String {
    words::code(&text.replace(Unknown::is_mark, "…").replace("……", "…"))
}

fn noun(kind: &str) -> String {
    code(kind.split('.').next().unwrap_or_default())
}

/// The resources that one file defines twice. These need no other file, and no built-in check.
pub(crate) fn duplicates(facts: &Facts) -> Vec<Finding> {
    if facts.names.len() < 2 {
        return Vec::new();
    }
    let mut firsts = HashMap::new();
    let pairs = facts.names.iter().map(|name| (*firsts.entry(name.identity).or_insert(name.span), name.span));
    pairs.filter(|(first, again)| first != again).map(|(first, again)| duplicate(first, again)).collect()
}

fn duplicate(first: Span, again: Span) -> Finding {
    let mut finding = Finding::in_text(RuleId::DuplicateResource, again, "this resource is defined twice in the file")
        .impact(Impact::Advisory)
        .label("again here")
        .help("the later one overwrites the earlier one; rename or remove one of them");
    finding.related.push(Related::new(Path::default(), first, "first here"));
    finding
}
