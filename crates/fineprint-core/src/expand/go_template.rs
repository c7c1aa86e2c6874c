//! What function-go-templating makes of each document that its template renders.

use fineprint_doc::{Doubt, Edit, Finding, Node, RuleId, Span, suggest, words};
use fineprint_schema::faults;
use fineprint_template::{RESOURCE_NAME, has_hole};

use super::Expander;
use super::composition::Placed;
use super::patch_path;
use crate::platform::allows;
use crate::resource::Completeness;

const READY: &str = "gotemplating.fn.crossplane.io/ready";
const META_VERSION: &str = "meta.gotemplating.fn.crossplane.io/v1alpha1";
const META_KINDS: [&str; 4] = ["CompositeConnectionDetails", "ClaimConditions", "Context", "ExtraResources"];

/// What the Composition says of one step's resources.
pub(crate) struct Composing<'c> {
    /// Its `compositeTypeRef`, if it is known.
    pub composite: Option<&'c Node<'c>>,
    pub completeness: Completeness,
    pub patched_later: &'c [(Option<&'c str>, Option<&'c str>)],
}

impl<'a> Expander<'_, 'a> {
    pub(super) fn composed(&mut self, object: Placed<'a>, composing: &Composing<'a>) {
        let (node, trail) = object;
        let annotations = self.child(object, "metadata").and_then(|metadata| self.child(metadata, "annotations"));
        annotations.into_iter().for_each(|annotations| self.check_annotations(annotations));
        if node.text("apiVersion") == Some(META_VERSION) {
            let misspelt = self
                .child(object, "kind")
                .filter(|(kind, _)| kind.as_str().is_some_and(|it| !META_KINDS.contains(&it)));
            let fault = misspelt.map(|(kind, trail)| faults::not_allowed(kind, trail, &META_KINDS.map(Into::into)));
            let doubted = |it: Finding| {
                if it.fix.is_some() { it } else { it.doubt(Doubt::NewerRelease(fineprint_doc::Drift::NewValue)) }
            };
            return self.expansion.findings.extend(fault.map(doubted));
        }
        // It may have holes, which tell one name from another.
        let written = self.written.at(&["metadata", "annotations", RESOURCE_NAME]);
        let name = written.and_then(Node::as_str);
        self.expansion.resource_name = written.and_then(|node| Some((node.as_str()?, node.span)));
        let is_composite =
            |own: &Node<'_>| node.text("kind").is_none_or(|kind| own.text("kind").is_none_or(|it| it == kind));
        if written.is_none() && composing.composite.map_or(node.get("status").is_some(), is_composite) {
            return;
        } else if written.is_none() && composing.composite.is_some() {
            self.demand_name(object, annotations);
        }
        let (mut writes, mut completeness) = (Vec::new(), composing.completeness);
        // A composite that is only observed exists already, with all that it needs.
        if node.at(&["spec", "forProvider"]).is_none() && !allows(node.at(&["spec", "managementPolicies"]), "Create") {
            completeness = completeness.max(Completeness::Partial);
        }
        let may_be_it =
            |other: Option<&str>| name.zip(other).is_none_or(|(name, other)| name == other || has_hole(name));
        for (_, path) in composing.patched_later.iter().filter(|(other, _)| may_be_it(*other)) {
            match path.and_then(patch_path::parse) {
                Some(steps) => writes.push((steps, Span::default())),
                None => completeness = completeness.max(Completeness::Partial),
            }
        }
        self.nested(node, trail, &writes, completeness, name.filter(|name| !has_hole(name)));
    }

    fn check_annotations(&mut self, (annotations, trail): Placed<'a>) {
        for entry in annotations.entries() {
            let (value, trail) = (&entry.value, trail.entry(entry));
            let allowed = ["True", "False", "Unspecified"].map(Into::into);
            if let Some(spelling) = value.spelling() {
                let message = format!("{} takes text, not {}", trail.shown(), value.value.noun());
                let finding = Finding::on(RuleId::WrongType, &trail, value, message).help("put it in quotes");
                self.expansion.findings.push(if value.secret {
                    finding
                } else {
                    finding.safe_fix(Edit::Replace(spelling.into()))
                });
            } else if entry.key == READY
                && !value.is_unknown()
                && !allowed.iter().any(|it: &fineprint_doc::Literal| it.matches(value))
            {
                self.expansion.findings.push(faults::not_allowed(value, &trail, &allowed));
            }
        }
    }

    fn demand_name(&mut self, object: Placed<'a>, annotations: Option<Placed<'a>>) {
        let holder = annotations.or(self.child(object, "metadata")).unwrap_or(object);
        if holder.0.is_unknown() {
            return;
        }
        let mut finding = faults::required(holder.1, RESOURCE_NAME);
        finding.rule = RuleId::BadComposition;
        finding.message = format!("the resource has no annotation `{RESOURCE_NAME}`, so the function stops");
        let misspelt = holder.0.entries().iter().find(|entry| suggest(entry.key, [RESOURCE_NAME]).is_some());
        match misspelt {
            Some(entry) => {
                finding = finding.related(&holder.1.entry(entry), format!("{} is not it", words::code(entry.key)))
            }
            None => finding.label = None,
        }
        self.expansion.findings.push(
            finding.help("name it under `metadata.annotations`, as with `{{ setResourceNameAnnotation \"name\" }}`"),
        );
    }
}
