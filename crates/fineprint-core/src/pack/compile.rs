//! From a pack as it is written to its rules, refusing what makes no sense.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use fineprint_doc::{Finding, Impact, Node, Path, RuleId, Step, deserialize, words};
use fineprint_schema::cel::Program;
use fineprint_schema::{formats, go_regex, split_api_version};

use super::spec::{API_VERSION, Evidence, KIND, RulePack, RuleSpec, StatedDoubt};
use super::target::{self, Aim};
use super::{
    Check, FieldFacts, FieldPath, Narrowing, Origin, Pack, Release, Rule, Terms, ValueCheck, check, condition, derived,
};
use crate::grade::Severity;

/// So that they all fit in the cache of patterns at once.
const MAX_PATTERN_MIB: usize = 192;

/// Whether a document claims to be a rule pack.
pub fn is_pack(document: &Node<'_>) -> bool {
    let group = document.text("apiVersion").map(|version| split_api_version(version).0);
    group == Some(split_api_version(API_VERSION).0) && document.text("kind") == Some(KIND)
}

/// Reads a pack and proves that each of its patterns and expressions compiles. Returns it as written too.
pub fn read_pack(document: &Node<'_>) -> Result<(Pack, RulePack), Finding> {
    let place = |fault: Fault| fault.path.follow(document, |_, trail| Finding::at(RuleId::BadPack, trail, fault.cause));
    if (document.text("apiVersion"), document.text("kind")) != (Some(API_VERSION), Some(KIND)) {
        let cause = format!("a rule pack has `apiVersion: {API_VERSION}` and `kind: {KIND}`");
        return Err(place(Fault::at("apiVersion", cause)));
    }
    let written: RulePack = deserialize(document, RuleId::BadPack)?;
    let pack = Pack::compile(&written).map_err(place)?;
    let mut large_patterns = HashMap::new();
    for rule in &pack.rules {
        let proven = prove(&rule.check, &mut large_patterns).and_then(|()| prove_filters(rule));
        proven.map_err(|fault| place(fault.inside("rules", rule.place)))?;
    }
    Ok((pack, written))
}

/// What is wrong with a pack, and the path to it.
#[derive(Debug, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct Fault {
    path: Path,
    cause: String,
}

impl Fault {
    pub(super) fn at(key: &str, cause: impl Into<String>) -> Self {
        Self { path: Path(vec![Step::Key(key.to_owned())]), cause: cause.into() }
    }

    pub(super) fn inside(mut self, list: &str, index: usize) -> Self {
        self.path.0.splice(..0, [Step::Key(list.to_owned()), Step::Index(index)]);
        self.in_spec()
    }

    pub(super) fn in_spec(mut self) -> Self {
        self.path.0.insert(0, Step::Key("spec".to_owned()));
        self
    }
}

impl Pack {
    /// Leaves patterns and expressions to be compiled when they are first used.
    pub fn compile(written: &RulePack) -> Result<Self, Fault> {
        let spec = &written.spec;
        if spec.targets.is_empty() {
            return Err(Fault::at("targets", "a pack needs at least one target").in_spec());
        }
        let (mut targets, mut patterns, mut types, mut for_managed) = (Vec::new(), Vec::new(), Vec::new(), false);
        for (index, written) in spec.targets.iter().enumerate() {
            match target::compile(written).map_err(|fault| fault.inside("targets", index))? {
                Aim::Kind(target) => targets.push(target),
                Aim::Pattern(pattern) => patterns.push(pattern),
                Aim::Type(name) => types.push(name),
                Aim::Managed => for_managed = true,
            }
        }
        if for_managed && spec.targets.len() > 1 {
            return Err(Fault::at("targets", "`managed: true` is the only target of its pack").in_spec());
        }
        if !types.is_empty() && types.len() < spec.targets.len() {
            return Err(Fault::at("targets", "a pack is for kinds or for types, and not for both").in_spec());
        }
        let release = spec.derived.as_ref().map(|derived| {
            let name = spec.source.clone().unwrap_or_default();
            Arc::new(Release::new(name, derived))
        });
        let source = match (&spec.source, spec.derived.as_ref().and_then(|derived| derived.resource.as_ref())) {
            (Some(source), Some(resource)) => Some(format!("{source} ({resource})")),
            (source, _) => source.clone(),
        };
        let refuser = spec.refused_by.as_deref().map(Arc::from);
        let shared = Shared { source, refuser, release: release.clone(), is_of_types: !types.is_empty() };
        let mut rules = Vec::with_capacity(spec.rules.len());
        for (place, written) in spec.rules.iter().enumerate() {
            let inside = |fault: Fault| fault.inside("rules", place);
            for path in paths(written).map_err(inside)? {
                rules.push(rule(written, (place, path), &shared).map_err(inside)?);
            }
        }
        if let Some(derived) = &spec.derived {
            derived::add_field_facts(&mut rules, derived.computed.as_deref().unwrap_or_default());
        }
        let has_types = rules.iter().any(|rule| matches!(rule.check, Check::Typed { .. }));
        let terms = Terms::compile(spec, &Vec::from_iter(rules.iter().filter(|_| !has_types).map(|rule| &rule.id)))?;
        if !types.is_empty() && (terms.is_selective() || !terms.defaults.is_empty()) {
            let cause = "`namespaceSelector`, `exceptions` and `defaults` are for a pack whose targets are kinds";
            return Err(Fault::at("targets", cause).in_spec());
        }
        Ok(Self {
            terms,
            any_case: spec.any_case == Some(true),
            name: written.metadata.name.clone(),
            for_managed,
            targets,
            patterns,
            types,
            rules,
            release,
            needs: OnceLock::new(),
        })
    }
}

fn paths(written: &RuleSpec) -> Result<Vec<FieldPath>, Fault> {
    let parse = |key, path: &str| FieldPath::parse(path).map_err(|cause| Fault::at(key, cause));
    match (&written.path, &written.paths) {
        (path, None) => Ok(vec![parse("path", path.as_deref().unwrap_or_default())?]),
        (None, Some(paths)) if !paths.is_empty() => paths.iter().map(|path| parse("paths", path)).collect(),
        _ => Err(Fault::at("paths", "a rule has either a `path`, or `paths` with at least one")),
    }
}

/// What a pack says for all its rules.
struct Shared {
    source: Option<String>,
    refuser: Option<Arc<str>>,
    release: Option<Arc<Release>>,
    is_of_types: bool,
}

fn rule(written: &RuleSpec, (place, path): (usize, FieldPath), pack: &Shared) -> Result<Rule, Fault> {
    let (key, check, default_id) = check::compile(written)?;
    if path.segments.is_empty() && !pack.is_of_types && !check.is_on_block() && !matches!(check, Check::Cel(_)) {
        return Err(Fault::at(key, format!("`{key}` needs the `path` of a field")));
    }
    let id = written
        .id
        .as_deref()
        .map(RuleId::named)
        .or(default_id)
        .ok_or_else(|| Fault::at(key, "a `cel` rule needs an `id`"))?;
    if !formats::is_dns_label(id.as_str()) {
        return Err(Fault::at("id", "an id has lower-case letters, digits and dashes"));
    }
    let source = written.source.as_deref().or(pack.source.as_deref()).filter(|source| !source.trim().is_empty());
    let source =
        source.ok_or_else(|| Fault::at("source", "say who demands the rule: give it or its pack a `source`"))?;
    let origin = match (written.from, &pack.release) {
        (Some(evidence), Some(release)) => Some(Origin::new(evidence, release)),
        (Some(_), None) => return Err(Fault::at("from", "`from` is for the rules of a pack that has `derived`")),
        (None, _) if written.may_rise.is_some() => {
            return Err(Fault::at("mayRise", "`mayRise` is for a rule that has `from`"));
        }
        (None, _) => None,
    };
    let source = match (written.from, &written.witness) {
        (Some(Evidence::Model), Some(witness)) => format!("the cloud's API model in {witness}"),
        (Some(from), Some(witness)) => {
            format!("{source}, from {}, and the cloud's API model in {witness}", from.noun())
        }
        (Some(from), None) => format!("{source}, from {}", from.noun()),
        (None, Some(_)) => return Err(Fault::at("witness", "`witness` is for a rule that has `from`")),
        (None, None) => source.to_owned(),
    };
    let impact = match written.severity {
        Some(Severity::Note) => return Err(Fault::at("severity", "a rule's severity is `error` or `warning`")),
        Some(Severity::Warning) => Impact::Advisory,
        None if matches!(check, Check::Deprecated) => Impact::Advisory,
        Some(Severity::Error) | None => Impact::Failure,
    };
    let when = written.when.as_ref().map(condition::read).transpose().map_err(|cause| Fault::at("when", cause))?;
    let is_unproven =
        written.severity.is_none() && matches!(written.from, Some(Evidence::Trial | Evidence::Description));
    Ok(Rule {
        id,
        path,
        place,
        when: when.unwrap_or_default(),
        narrowing: Narrowing::compile(written)?,
        refuses_empty: written.may_be_empty == Some(false) && matches!(check, Check::Value { .. }),
        is_on_update: check.is_on_update(),
        check,
        impact,
        doubt: is_unproven.then_some(StatedDoubt::Unproven).or(written.doubt),
        may_rise: written.may_rise.unwrap_or(written.items.is_none_or(|size| size.max > Some(1))),
        own_field: FieldFacts::default(),
        other_fields: Vec::new(),
        source: source.into(),
        refuser: pack.refuser.clone().filter(|_| origin.is_none() || written.witness.is_some()),
        origin,
        message: written.message.clone(),
        help: written.help.clone(),
        create_only: written.create_only == Some(true),
    })
}

fn prove_filters(rule: &Rule) -> Result<(), Fault> {
    let stated = match &rule.check {
        Check::Requires(all) | Check::Forbids(all) | Check::ChangeNeeds(all) => &all[..],
        _ => &[],
    };
    let of_conditions = rule.when.iter().chain(stated).filter_map(|it| Some(("when", it.test.pattern()?)));
    let mut patterns = rule.narrowing.iter().flat_map(|it| it.patterns()).chain(of_conditions);
    let fault = patterns.find_map(|(key, pattern)| Some((key, go_regex::compile(pattern).err()?)));
    fault.map_or(Ok(()), |(key, cause)| Err(Fault::at(key, format!("the pattern does not compile: {cause}"))))
}

fn prove<'p>(check: &'p Check, large_patterns: &mut HashMap<&'p str, usize>) -> Result<(), Fault> {
    match check {
        Check::Value { test: ValueCheck::Pattern(pattern) | ValueCheck::Unlike(pattern), .. } => {
            let size = go_regex::unusual_size(pattern)
                .map_err(|cause| Fault::at("pattern", format!("the pattern does not compile: {cause}")))?;
            large_patterns.extend((size > 0).then_some((&pattern[..], size)));
            if large_patterns.values().sum::<usize>() > MAX_PATTERN_MIB << 20 {
                let cause = format!("the pack's patterns exceed the limit of {MAX_PATTERN_MIB} MiB once compiled");
                return Err(Fault::at("pattern", cause));
            }
            Ok(())
        }
        Check::Cel(source) => {
            let program = Program::compile(source)
                .map_err(|cause| Fault::at("cel", format!("the expression does not compile: {cause}")))?;
            match program.variables().iter().find(|name| !matches!(name.as_str(), "self" | "oldSelf" | "parameters")) {
                Some(name) => {
                    let known = "the variables are `self`, `oldSelf` and `parameters`";
                    Err(Fault::at("cel", format!("{} is not defined: {known}", words::code(name))))
                }
                None => Ok(()),
            }
        }
        _ => Ok(()),
    }
}
