//! Compositions: their bases, with what the patches write made unknown.

use std::collections::HashMap;

use fineprint_doc::{Arena, Doubt, Entry, Finding, Impact, Node, RuleId, Trail, suggest, words};

use super::Expander;
use super::function::written_type;
use super::patch_path::{self, PatchStep};
use super::pipeline::{Code, Pipeline, Step, node_at};
use super::{Access, PathUse, Written};
use crate::resource::{Completeness, Identity, Resource, Stage};

/// The inputs of functions that are known to leave composed resources alone.
const HARMLESS_INPUTS: [&str; 3] = ["environmentconfigs.fn.", "sequencer.fn.", "extra-resources.fn."];
/// function-auto-ready takes no input, so only its name tells it.
const HARMLESS_FUNCTION: &str = "autoready";
/// What it takes to read a patch, or to look a path up.
const STEPS_PER_PATH: usize = 16;

pub(crate) const DEFAULT_PATCH_TYPE: &str = "FromCompositeFieldPath";
/// Each type of patch, with what it reads and what it writes.
const PATCH_TYPES: [(&str, Side, Side); 8] = [
    (DEFAULT_PATCH_TYPE, Side::Composite, Side::Base),
    ("ToCompositeFieldPath", Side::Base, Side::Composite),
    ("CombineFromComposite", Side::Composite, Side::Base),
    ("CombineToComposite", Side::Base, Side::Composite),
    ("FromEnvironmentFieldPath", Side::Environment, Side::Base),
    ("ToEnvironmentFieldPath", Side::Base, Side::Environment),
    ("CombineFromEnvironment", Side::Environment, Side::Base),
    ("CombineToEnvironment", Side::Base, Side::Environment),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Composite,
    Base,
    Environment,
}

/// What a patch of the type reads, and what it writes.
pub(crate) fn patch_sides(patch_type: &str) -> Option<(Side, Side)> {
    PATCH_TYPES.iter().find(|(name, ..)| *name == patch_type).map(|&(_, from, to)| (from, to))
}

pub(crate) fn patch_types<'n>() -> impl Iterator<Item = &'n str> {
    PATCH_TYPES.iter().map(|(name, ..)| *name).chain(["PatchSet"])
}

/// A node and its place.
pub(crate) type Placed<'a> = (&'a Node<'a>, &'a Trail<'a>);

/// Who patches the bases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Resources,
    Function,
}

/// What a Composition's kind of composite bears on.
pub(crate) struct Composed<'a> {
    /// Its `compositeTypeRef`.
    pub composite: &'a Node<'a>,
    pub bases: Vec<Placed<'a>>,
    /// Where it lists them, in Resources mode.
    pub listed: Option<&'a Trail<'a>>,
}

pub(crate) struct Base<'a> {
    pub placed: Placed<'a>,
    pub name: Option<&'a str>,
    pub(super) patches: Vec<Placed<'a>>,
    pub(super) mode: Mode,
    pub completeness: Completeness,
    /// A fork of the function composes it only where its `condition` holds.
    pub is_conditional: bool,
}

impl Base<'_> {
    /// Whether a condition holds it back, or a patch does until its source is there, which may be never.
    pub(crate) fn may_wait(&self) -> bool {
        self.is_conditional
            || self.patches.iter().any(|(patch, _)| {
                patch.at(&["policy", "fromFieldPath"]).is_some_and(|it| it.as_str() != Some("Optional"))
            })
    }
}

impl<'a> Expander<'_, 'a> {
    pub(super) fn composition(&mut self, composition: Placed<'a>, completeness: Completeness) {
        let Some(spec) = self.child(composition, "spec") else { return };
        let (mut bases, first) = (Vec::new(), self.expansion.findings.len());
        self.gather(spec, Mode::Resources, &mut bases);
        let listed = self.child(spec, "resources").filter(|_| !bases.is_empty()).map(|(_, trail)| trail);
        for Base { placed: (node, _), .. } in &mut bases {
            *node = self.arena.alloc(without_identity(node, self.arena));
        }
        let (mut filled_later, mut steps, mut patched) = (0, Vec::<Step<'a>>::new(), Vec::new());
        for step in self.items(spec, "pipeline") {
            let input = self.child(step, "input").filter(|(input, _)| !input.is_null());
            let version = input.and_then(|(input, _)| input.text("apiVersion")).unwrap_or_default();
            let own = input.and_then(|(node, trail)| Resource::of_object(*node, trail, Stage::Written));
            let function = step.0.at(&["functionRef", "name"]).and_then(Node::as_str).unwrap_or_default();
            let own = own.filter(|_| !is_fork(function));
            self.expansion.inputs.extend(own.map(|it| Resource { identity: Identity::Nested, ..it }));
            let is_harmless = HARMLESS_INPUTS.iter().any(|harmless| version.starts_with(harmless))
                || function.replace('-', "").contains(HARMLESS_FUNCTION);
            // The function never looks at `kind`.
            if let Some(input) = input.filter(|_| version.starts_with("pt.")) {
                self.gather(input, Mode::Function, &mut bases);
                patched.extend(self.patched_without_base(input));
            } else if !is_harmless {
                filled_later = bases.len();
                let code = node_at(self.written, step.0.span).map_or(Code::Unknown, Code::of);
                for earlier in steps.iter_mut().filter(|_| code.may_fill()) {
                    earlier.completeness = earlier.completeness.max(Completeness::MayBeFilled);
                }
                self.budget.spend(steps.len());
                let trail = input.unwrap_or(step).1;
                steps.push(Step {
                    code,
                    trail,
                    completeness,
                    earlier_bases: bases.len(),
                    earlier_patches: patched.len(),
                });
            }
        }
        let composite = spec.0.get("compositeTypeRef");
        let placed = bases.iter().map(|base| base.placed).collect();
        self.expansion.compositions.extend(composite.map(|composite| Composed { composite, bases: placed, listed }));
        for (index, base) in bases.iter_mut().enumerate() {
            let later = if index < filled_later { Completeness::MayBeFilled } else { Completeness::Whole };
            base.completeness = base.completeness.max(later).max(completeness);
            self.base(base, composite);
        }
        let holders = spec.0.list("pipeline").iter().filter_map(|step| step.get("input")).chain([spec.0]);
        let hides_some = |listed: &Node<'_>| listed.is_unknown() || listed.items().iter().any(Node::is_unknown);
        let is_whole = completeness == Completeness::Whole
            && !self.budget.is_spent()
            && !holders.flat_map(|it| it.get("resources").into_iter().chain(it.get("pipeline"))).any(hides_some);
        let inputs = self.items(spec, "pipeline").into_iter().filter_map(|step| self.child(step, "input"));
        let listed = inputs.chain([spec]).flat_map(|holder| self.items(holder, "resources"));
        let details = listed.flat_map(|resource| self.items(resource, "connectionDetails"));
        let connection_keys =
            details.filter_map(|it| self.child(it, "name").or(self.child(it, "fromConnectionSecretKey"))).collect();
        self.expansion.pipelines.push(Pipeline { composite, steps, bases, patched, connection_keys, is_whole });
        if completeness.is_partial() {
            self.expansion.findings.extract_if(first.., |finding| finding.basis.absence).for_each(drop);
        }
    }

    /// Adds the `resources` of `holder`, each with its patches and those of the sets that it names.
    fn gather(&mut self, holder: Placed<'a>, mode: Mode, bases: &mut Vec<Base<'a>>) {
        self.check_templates(holder, mode);
        let mut names = HashMap::new();
        let named = |set: Placed<'a>| Some((set.0.text("name")?, self.items(set, "patches")));
        let sets: HashMap<_, _> = self.items(holder, "patchSets").into_iter().filter_map(named).collect();
        for nested in
            self.items(holder, "patchSets").into_iter().flat_map(|set| self.items(set, "patches")).collect::<Vec<_>>()
        {
            if nested.0.text("type") == Some("PatchSet") {
                self.expansion.findings.push(self.bad_patch(
                    nested,
                    "type",
                    "a patch set cannot hold another".to_owned(),
                ));
            }
        }
        let knows_all_sets = !holder.0.get("patchSets").is_some_and(has_unknown_names);
        for entry in self.items(holder, "resources") {
            let (name, mut patches) = (entry.0.text("name"), Vec::new());
            let mut completeness = Completeness::Whole;
            for patch in self.items(entry, "patches") {
                match (patch.0.text("type"), patch.0.text("patchSetName")) {
                    _ if self.budget.is_spent() => return,
                    (Some("PatchSet"), Some(set)) if let Some(set) = sets.get(set) => {
                        self.budget.spend(set.len());
                        patches.extend(set);
                    }
                    (Some("PatchSet"), set) => {
                        completeness = Completeness::Partial;
                        if let Some(set) = set.filter(|_| knows_all_sets) {
                            self.budget.spend(sets.len());
                            let message = format!("there is no patch set {}", words::code(set));
                            let finding = self.misnamed(patch, "patchSetName", message, sets.keys().copied());
                            self.expansion.findings.push(finding);
                        }
                    }
                    _ => patches.push(patch),
                }
            }
            if entry.0.get("patches").is_some_and(Node::is_unknown) {
                completeness = Completeness::Partial;
            }
            match self.child(entry, "base").filter(|(base, _)| !base.is_null()) {
                Some(placed) => {
                    let is_conditional = entry.0.get("condition").is_some();
                    if let Some(((node, trail), name)) = self.child(entry, "name").zip(name)
                        && !is_conditional
                        && let Some(earlier) = names.insert(name, trail)
                    {
                        let message = format!("two resources are named {}, and only one can be composed", node.shown());
                        let finding = Finding::on(RuleId::BadComposition, trail, node, message);
                        self.expansion.findings.push(finding.related(earlier, "first here"));
                    }
                    bases.push(Base { placed, name, patches, mode, completeness, is_conditional });
                }
                None if self.budget.spend_bytes(bases.len())
                    && let Some(earlier) = bases.iter_mut().rfind(|base| base.name == name) =>
                {
                    earlier.patches.extend(patches);
                    earlier.completeness = earlier.completeness.max(completeness);
                }
                None => {}
            }
        }
    }

    /// What a step's patches write to the resources of earlier steps, each by its name and with its path.
    fn patched_without_base(&self, input: Placed<'a>) -> Vec<(Option<&'a str>, Option<&'a str>)> {
        let writes = |patch: &&Node<'a>| {
            patch_sides(patch.text("type").unwrap_or(DEFAULT_PATCH_TYPE)).is_none_or(|(_, to)| to == Side::Base)
        };
        let path = |patch: &Node<'a>| patch.get("toFieldPath").or(patch.get("fromFieldPath")).and_then(Node::as_str);
        let entries = input.0.list("resources").iter().filter(|entry| entry.get("base").is_none_or(Node::is_null));
        entries
            .flat_map(|it| it.list("patches").iter().filter(writes).map(move |own| (it.text("name"), path(own))))
            .collect()
    }

    fn base(&mut self, base: &mut Base<'a>, composite: Option<&'a Node<'a>>) {
        let (node, trail) = base.placed;
        let mut writes: Vec<(Vec<PatchStep<'a>>, _)> = Vec::new();
        for &patch in &base.patches {
            if !self.budget.spend(STEPS_PER_PATH) {
                return;
            }
            let kind = patch.0.get("type").map_or(Some(DEFAULT_PATCH_TYPE), Node::as_str);
            let Some((from, to)) = kind.and_then(patch_sides) else {
                if let Some(kind) = kind.filter(|kind| *kind != "PatchSet") {
                    let message = format!("there is no type of patch {}", words::code(kind));
                    self.expansion.findings.push(self.misnamed(patch, "type", message, patch_types()));
                }
                base.completeness = Completeness::Partial;
                continue;
            };
            let object = |side| match side {
                Side::Composite => composite,
                Side::Base => Some(node),
                Side::Environment => None,
            };
            let (source, target) = (object(from), object(to));
            let (into_base, to_composite) = (to == Side::Base, to == Side::Composite);
            let combines = kind.is_some_and(|kind| kind.starts_with("Combine"));
            let readers = if combines {
                self.child(patch, "combine").map(|it| self.items(it, "variables")).unwrap_or_default()
            } else {
                vec![patch]
            };
            self.budget.spend(readers.len());
            let first = self.expansion.paths.len();
            for from in readers.into_iter().filter_map(|reader| self.child(reader, "fromFieldPath")).collect::<Vec<_>>()
            {
                self.use_path(from, source, Access::Read);
            }
            let to =
                self.child(patch, "toFieldPath").or_else(|| self.child(patch, "fromFieldPath").filter(|_| !combines));
            let last = self.expansion.paths.len();
            let access = if into_base { Access::WriteBase } else { Access::WriteComposite };
            let written = to.and_then(|to| Some((self.use_path(to, target, access)?, to.0.span)));
            // A later step may read it.
            if to_composite && base.mode == Mode::Function && base.completeness == Completeness::Whole {
                self.expansion
                    .findings
                    .extend(written.as_ref().zip(to).and_then(|((steps, _), to)| lost_write(steps, to)));
            }
            match written {
                Some(write) if into_base => writes.push(write),
                None if into_base => base.completeness = Completeness::Partial,
                _ => {}
            }
            if let Some(write) = self.expansion.paths.get_mut(last) {
                write.written =
                    written_type(patch.0).map(Written::Type).or((last > first).then_some(Written::Read(first)));
            }
        }
        self.nested(node, trail, &writes, base.completeness, base.name);
    }

    /// Parses a path, and notes it to be looked up in the schema of the object that `typed` gives the kind of.
    pub(super) fn use_path(
        &mut self,
        path: Placed<'a>,
        typed: Option<&'a Node<'a>>,
        access: Access,
    ) -> Option<Vec<PatchStep<'a>>> {
        let (node, trail) = path;
        let text = node.as_str().filter(|text| self.budget.spend(STEPS_PER_PATH + text.len() / 2))?;
        let Some(steps) = patch_path::parse(text) else {
            let finding = Finding::on(RuleId::BadPatch, trail, node, format!("{} is no field path", node.shown()));
            self.expansion
                .findings
                .push(finding.help("write it like `a.b[0].c` or `a[key.with/dots]`").doubt(Doubt::NotApplied));
            return None;
        };
        if let Some((api_version, kind)) = typed.and_then(|typed| typed.text("apiVersion").zip(typed.text("kind"))) {
            self.expansion.paths.push(PathUse {
                api_version,
                kind,
                steps: steps.clone(),
                node,
                trail,
                access,
                written: None,
            });
        }
        Some(steps)
    }

    fn bad_patch(&self, patch: Placed<'a>, key: &str, message: String) -> Finding {
        let (node, trail) = self.child(patch, key).unwrap_or(patch);
        Finding::on(RuleId::BadPatch, trail, node, message)
    }

    /// The fault of a patch whose `key` holds none of the `known` names.
    fn misnamed<'n>(
        &self,
        patch: Placed<'a>,
        key: &str,
        message: String,
        known: impl Iterator<Item = &'n str>,
    ) -> Finding {
        let finding = self.bad_patch(patch, key, message);
        let Some(meant) = suggest(patch.0.text(key).unwrap_or_default(), known) else { return finding };
        finding.meaning(meant.name)
    }

    pub(super) fn child(&self, (node, trail): Placed<'a>, key: &str) -> Option<Placed<'a>> {
        node.entry(key).map(|entry| (&entry.value, &*self.arena.alloc(trail.entry(entry))))
    }

    pub(super) fn items(&self, holder: Placed<'a>, key: &str) -> Vec<Placed<'a>> {
        let Some((list, trail)) = self.child(holder, key) else { return Vec::new() };
        list.items()
            .iter()
            .enumerate()
            .map(|(index, item)| (item, &*self.arena.alloc(trail.item(index, item))))
            .collect()
    }
}

/// A name such as `function-conditional-patch-and-transform`. That takes the same kind of input, with more fields.
fn is_fork(function: &str) -> bool {
    function.split_once("function-").is_some_and(|(_, rest)| rest.ends_with("-patch-and-transform"))
}

/// Crossplane keeps only the `status` that a function gives the composite.
fn lost_write(steps: &[PatchStep<'_>], (node, trail): Placed<'_>) -> Option<Finding> {
    matches!(steps, [PatchStep::Key("metadata" | "spec"), ..]).then(|| {
        let message = "Crossplane drops what a function writes here, since it keeps only the composite's `status`";
        Finding::on(RuleId::BadPatch, trail, node, message).impact(Impact::Advisory)
    })
}

/// In Resources mode Crossplane drops the name and the namespace that a base gives itself.
fn without_identity<'a>(base: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    let Some(metadata) = base.entry("metadata") else { return *base };
    let value = metadata.value.retain(arena, |entry| !matches!(entry.key, "name" | "namespace"));
    base.with_entry(arena, Entry { value, ..*metadata })
}

fn has_unknown_names(sets: &Node<'_>) -> bool {
    sets.is_unknown() || sets.items().iter().any(|set| set.text("name").is_none())
}
