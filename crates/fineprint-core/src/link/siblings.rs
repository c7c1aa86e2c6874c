//! The selectors that only a Composition's own resources can satisfy.

use fineprint_doc::{Doubt, RuleId, words};
use fineprint_schema::cluster_scoped_group;

use super::search::Search;
use super::spelling::is_slip;
use super::world::{Id, Key};
use super::{Linker, at, code, noun};
use crate::index::object::{Mention, Reference, Wanted, kind_name};

impl Linker<'_> {
    pub(super) fn sibling(&mut self, own: Id, reference: &Reference) {
        let (world, Wanted::Sibling(place, _)) = (self.world, &reference.wanted) else { return };
        let search = Search { world, own, reference };
        let all: Vec<_> = match &*reference.kind {
            "" => (0..self.objects.len() as u32).map(|index| Id { file: 0, index }).collect(),
            kind if (self.is_known)(&kind_name(kind)) => world.anywhere(Key::Kind(kind)).collect(),
            _ => return,
        };
        if all.iter().any(|id| search.has_labels(world.object(*id), None)) {
            return;
        }
        let kind = if reference.kind.is_empty() { "resource".to_owned() } else { noun(&reference.kind) };
        let lacks = |wanted: &&Mention| {
            !all.iter()
                .flat_map(|id| &world.object(*id).labels)
                .any(|it| it.text == wanted.text || (it.is_vague() && it.key() == wanted.key()))
        };
        let (mut finding, mut related) =
            (at(RuleId::UnmatchedSelector, place, format!("no {kind} of this Composition has all these labels")), None);
        if all.is_empty() {
            finding.message = format!("this Composition makes no {kind}");
            let plain = |kind: &str| cluster_scoped_group(kind);
            if let Some((_, other)) = self.each().find(|(it, _)| plain(&it.kind) == plain(&reference.kind)) {
                finding.message += " in this scope";
                related =
                    Some((other, None, "cluster-scoped and namespaced kinds cannot refer to each other".to_owned()));
            } else {
                // With nothing that was meant to match, the Composition may be an excerpt.
                finding.add_doubt(Doubt::NotApplied);
            }
        } else if let Some(wanted) = search.labels().find(lacks) {
            finding = at(
                RuleId::UnmatchedSelector,
                wanted,
                format!("no {kind} of this Composition has the label {}", code(&wanted.text)),
            );
            let labels = all.iter().flat_map(|id| world.object(*id).labels.iter().map(move |label| (*id, label)));
            let near = labels.filter(|(_, it)| it.key() == wanted.key() || is_slip(&wanted.text, &it.text));
            related = near
                .min_by_key(|(_, it)| !is_slip(&wanted.text, &it.text))
                .map(|(id, it)| (id, Some(it.span), format!("this has {}", code(&it.text))));
        }
        words::add_clause(
            &mut finding.help,
            "with `matchControllerRef` nothing else can match, so the resource is never made",
        );
        let nearest = all
            .first()
            .filter(|_| !reference.kind.is_empty())
            .map(|id| (*id, None, format!("this {kind} does not match")));
        self.add(own, finding.on_absence(), related.or(nearest));
    }
}
