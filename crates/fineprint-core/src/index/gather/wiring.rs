//! How claims, XRDs, Compositions and functions name each other.

use fineprint_doc::Node;
use fineprint_schema::split_api_version;

use super::Gathering;
use crate::index::object::{CLAIM, COMPOSITE, Mention, Object, Relation, Wanted};

const COMPOSITION: &str = "Composition.apiextensions.crossplane.io";
const FUNCTION: &str = "Function.pkg.crossplane.io";
const RUNTIMES: [(&str, &str); 2] = [
    ("runtimeConfigRef", "DeploymentRuntimeConfig.pkg.crossplane.io"),
    ("controllerConfigRef", "ControllerConfig.pkg.crossplane.io"),
];

impl Gathering<'_, '_> {
    pub(super) fn wiring(&mut self) {
        let Some(spec) = self.resource.node.get("spec") else { return };
        match &*self.object.kind {
            COMPOSITION => self.composition(spec),
            "CompositeResourceDefinition.apiextensions.crossplane.io" => self.definition(spec),
            "Provider.pkg.crossplane.io" | FUNCTION => {
                for (key, kind) in RUNTIMES {
                    let named = spec.get(key).filter(|it| it.text("name") != Some("default"));
                    named.and_then(|it| self.refer(Relation::Wiring, kind, it, "name"));
                }
            }
            _ => self.choice(spec.get("crossplane").unwrap_or(spec)),
        }
    }

    fn composition(&mut self, spec: &Node<'_>) {
        for function in spec.list("pipeline").iter().filter_map(|step| step.get("functionRef")) {
            self.refer(Relation::Wiring, FUNCTION, function, "name");
        }
        let typed = |key| spec.at(&["compositeTypeRef", key]).and_then(|it| Some((it.as_str()?, it.span)));
        let Some(((api_version, version_span), (kind, span))) = typed("apiVersion").zip(typed("kind")) else { return };
        let (group, version) = split_api_version(api_version);
        let name = Mention::new(format!("{kind}.{group}"), span);
        self.object.members = Some([name.text.clone()].into());
        if let Some(reference) = self.refer_to(Relation::Composite, COMPOSITE, Wanted::Name(name), spec) {
            reference.members = [Mention::new(version, version_span)].into();
        }
    }

    fn definition(&mut self, spec: &Node<'_>) {
        let named = |key| {
            let kind = spec.at(&[key, "kind"])?;
            Some(Mention::new(format!("{}.{}", kind.as_str()?, spec.text("group")?), kind.span))
        };
        let Some(composite) = named("names") else { return };
        for key in ["defaultCompositionRef", "enforcedCompositionRef"] {
            self.choose(spec.get(key), Some(&composite.text));
        }
        let versions = spec.list("versions").iter().filter(|it| it.flag("referenceable"));
        let members =
            versions.map(|it| it.text("name").map(Box::from)).collect::<Option<Box<[_]>>>().filter(|it| !it.is_empty());
        let defined =
            |kind: &str, name, members| Object { kind: kind.into(), name, members, is_sure: true, ..Object::default() };
        self.others.extend(named("claimNames").map(|name| defined(CLAIM, name, Some([composite.text.clone()].into()))));
        self.others.push(defined(COMPOSITE, composite, members));
    }

    /// That of a claim or a composite.
    fn choice(&mut self, holder: &Node<'_>) {
        if let Some(named) = holder.get("compositionRef") {
            let (own, apis) = (&self.resource.kind_name, self.gatherer.catalog.apis(&self.resource.kind_name.group));
            let mut composites =
                apis.iter().filter(|api| api.defines(own)).map(|api| format!("{}.{}", api.composite.kind, own.group));
            let first = composites.next().filter(|first| composites.all(|other| other == *first));
            self.choose(Some(named), first.as_deref());
        } else if let Some(selector) = holder.entry("compositionSelector") {
            let labels = Some(self.labels(selector.value.get("matchLabels"))).filter(|it| !it.is_empty());
            let wanted = labels.map(|labels| Wanted::Labels(Mention::new("", selector.key_span), labels));
            wanted.and_then(|wanted| self.refer_to(Relation::Wiring, COMPOSITION, wanted, holder));
        }
    }

    fn choose(&mut self, named: Option<&Node<'_>>, composite: Option<&str>) {
        if let Some(reference) = named.and_then(|it| self.refer(Relation::Wiring, COMPOSITION, it, "name")) {
            reference.members =
                composite.map(|it| Mention::new(it, reference.wanted.mention().span)).into_iter().collect();
        }
    }
}
