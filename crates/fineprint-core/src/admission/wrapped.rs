//! The manifest in a provider-kubernetes `Object`, which no server has seen yet.

use std::collections::HashSet;

use fineprint_doc::{Arena, Doubt, Finding, Impact, MAX_FINDINGS, Node, Tag, Trail};

use super::{Admission, Write};
use crate::expand::wrapped_in;
use crate::judge::judge;
use crate::platform::is_created;
use crate::resource::{Old, Resource, Stage};
use crate::secrets;

pub(super) fn findings(admission: &Admission<'_>, write: Write<'_>) -> Vec<Finding> {
    let arena = Arena::new();
    let before = write.old.map(|old| resources(&old, &arena)).unwrap_or_default();
    let judged = |resource: &Resource<'_>, old: Option<Old<'_>>| {
        let findings = judge(resource, old, admission, &arena).unwrap_or_default().findings;
        findings.into_iter().filter(|finding| finding.impact != Impact::Unchecked || finding.tag == Some(Tag::Excepted))
    };
    let mut findings = Vec::new();
    for (index, resource) in resources(&write.object, &arena).iter().enumerate() {
        let is_same = |old: &&Resource<'_>| {
            (&old.kind_name, old.name, old.namespace) == (&resource.kind_name, resource.name, resource.namespace)
        };
        let earlier = before.get(index).filter(is_same);
        // What the provider could never apply is no earlier state, and may be mended in any way.
        let applied = earlier.filter(|_| write.old.is_some_and(|old| is_created(&old)));
        let mut own: Vec<_> =
            judged(resource, applied.map(|it| Old { node: it.node, stage: Stage::Written })).collect();
        if let Some(earlier) = earlier.filter(|_| own.iter().any(Finding::is_certain)) {
            let known: HashSet<_> = judged(earlier, None).map(|it| (it.path.clone(), it.message.clone())).collect();
            let inherited = own.iter_mut().filter(|it| known.contains(&(it.path.clone(), it.message.clone())));
            inherited.for_each(|finding| finding.add_doubt(Doubt::Inherited));
        }
        findings.append(&mut own);
        if findings.len() > MAX_FINDINGS {
            break;
        }
    }
    findings
}

fn resources<'a>(object: &Node<'a>, arena: &'a Arena) -> Vec<Resource<'a>> {
    let object = &*arena.alloc(secrets::mark(object, arena, &mut Vec::new()));
    wrapped_in(object, arena.alloc(Trail::root(object)), arena)
}
