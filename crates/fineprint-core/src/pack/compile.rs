//! From a pack as it is written to its rules, refusing what makes no sense.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use fineprint_doc::{Finding, Impact, Literal, Node, Path, RuleId, Step, deserialize, suggest, words};
use fineprint_schema::cel::Program;
use fineprint_schema::{Bound, Size, formats, go_regex, split_api_version};
use serde_json::Value as Json;

use super::spec::{API_VERSION, Evidence, KIND, RulePack, RuleSpec, StatedDoubt};
use super::{
    Check, FieldFacts, FieldPath, Format, Immutability, Link, LinkTest, Origin, Pack, Quota, Release, Rule, ValueCheck,
    condition, derived, target,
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
    for (index, rule) in pack.rules.iter().enumerate() {
        prove(&rule.check, &mut large_patterns).map_err(|fault| place(fault.inside("rules", index)))?;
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

    fn inside(mut self, list: &str, index: usize) -> Self {
        self.path.0.splice(..0, [Step::Key(list.to_owned()), Step::Index(index)]);
        self.in_spec()
    }

    fn in_spec(mut self) -> Self {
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
        let targets =
            spec.targets.iter().enumerate().map(|(i, t)| target::compile(t).map_err(|f| f.inside("targets", i)));
        let targets: Vec<_> = targets.collect::<Result<_, _>>()?;
        if targets.len() > 1 && targets.iter().any(Option::is_none) {
            return Err(Fault::at("targets", "`managed: true` is the only target of its pack").in_spec());
        }
        let release = spec.derived.as_ref().map(|derived| {
            let name = spec.source.clone().unwrap_or_default();
            Arc::new(Release::new(name, derived.fields.clone(), derived.client))
        });
        let source = match (&spec.source, spec.derived.as_ref().and_then(|derived| derived.resource.as_ref())) {
            (Some(source), Some(resource)) => Some(format!("{source} ({resource})")),
            (source, _) => source.clone(),
        };
        let rules = spec.rules.iter().enumerate();
        let rules = rules.map(|(i, r)| rule(r, source.as_deref(), release.as_ref()).map_err(|f| f.inside("rules", i)));
        let mut rules: Vec<_> = rules.collect::<Result<_, _>>()?;
        if let Some(derived) = &spec.derived {
            derived::add_field_facts(&mut rules, derived.computed.as_deref().unwrap_or_default());
        }
        Ok(Self {
            name: written.metadata.name.clone(),
            for_managed: targets.iter().any(Option::is_none),
            targets: targets.into_iter().flatten().collect(),
            rules,
            release,
            needs: OnceLock::new(),
        })
    }
}

fn rule(written: &RuleSpec, pack_source: Option<&str>, release: Option<&Arc<Release>>) -> Result<Rule, Fault> {
    let (key, check, default_id) = check(written)?;
    let path =
        FieldPath::parse(written.path.as_deref().unwrap_or_default()).map_err(|cause| Fault::at("path", cause))?;
    if path.segments.is_empty() && !check.is_on_block() && !matches!(check, Check::Cel(_)) {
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
    let source = written.source.as_deref().or(pack_source).filter(|source| !source.trim().is_empty());
    let source =
        source.ok_or_else(|| Fault::at("source", "say who demands the rule: give it or its pack a `source`"))?;
    let origin = match (written.from, release) {
        (Some(evidence), Some(release)) => Some(Origin::new(evidence, release)),
        (Some(_), None) => return Err(Fault::at("from", "`from` is for the rules of a pack that has `derived`")),
        (None, _) if written.may_rise.is_some() => {
            return Err(Fault::at("mayRise", "`mayRise` is for a rule that has `from`"));
        }
        (None, _) => None,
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
        when: when.unwrap_or_default(),
        refuses_empty: written.may_be_empty == Some(false) && matches!(check, Check::Value { .. }),
        check,
        impact,
        doubt: is_unproven.then_some(StatedDoubt::Unproven).or(written.doubt),
        may_rise: written.may_rise.unwrap_or(written.items.is_none_or(|size| size.max > Some(1))),
        own_field: FieldFacts::default(),
        other_fields: Vec::new(),
        source: written.from.map_or_else(|| source.into(), |from| format!("{source}, from {}", from.noun()).into()),
        origin,
        message: written.message.clone(),
        help: written.help.clone(),
        create_only: written.create_only == Some(true),
    })
}

/// The rule's one check, with its key and its default id.
fn check(rule: &RuleSpec) -> Result<(&'static str, Check, Option<RuleId>), Fault> {
    let value = |test| Check::Value { test, keys: rule.keys == Some(true) };
    let flag =
        |set: Option<bool>, check| set.map(|set| if set { Ok(check) } else { Err("only `true` is a check".into()) });
    let count =
        |names: &Option<Vec<String>>, quota| names.as_deref().map(|names| Ok(Check::Count(quota, fields(names, 2)?)));
    let (ignore_case, may_be_empty) = (rule.ignore_case == Some(true), rule.may_be_empty == Some(true));
    let allowed = |values: &Vec<Json>| {
        Ok(value(ValueCheck::Allowed { values: condition::values(&Json::Array(values.clone()))?, ignore_case }))
    };
    type Candidate = (&'static str, Option<RuleId>, Option<Result<Check, String>>);
    let candidates: [Candidate; 22] = [
        ("allowed", Some(RuleId::AllowedValues), rule.allowed.as_ref().map(allowed)),
        ("range", Some(RuleId::Range), rule.range.map(|written| range(written.min, written.max).map(value))),
        ("wholeNumber", Some(RuleId::WholeNumber), flag(rule.whole_number, value(ValueCheck::WholeNumber))),
        ("length", Some(RuleId::Length), rule.length.map(|written| size(written).map(ValueCheck::Length).map(value))),
        ("pattern", Some(RuleId::Pattern), rule.pattern.clone().map(|pattern| Ok(value(ValueCheck::Pattern(pattern))))),
        ("format", None, rule.format.as_ref().map(|names| named_formats(names).map(ValueCheck::Format).map(value))),
        (
            "within",
            Some(RuleId::AddressOutsideRange),
            rule.within.as_deref().map(|path| FieldPath::parse(path).map(ValueCheck::Within).map(value)),
        ),
        ("required", Some(RuleId::Required), flag(rule.required, Check::Required { may_be_empty })),
        ("items", Some(RuleId::ItemCount), rule.items.map(|written| size(written).map(Check::Items))),
        ("unique", Some(RuleId::DuplicateValue), flag(rule.unique, Check::Unique)),
        ("deprecated", Some(RuleId::Deprecated), flag(rule.deprecated, Check::Deprecated)),
        (
            "requires",
            Some(RuleId::Requires),
            rule.requires.as_ref().map(|all| condition::read(all).map(Check::Requires)),
        ),
        ("forbids", Some(RuleId::Forbids), rule.forbids.as_ref().map(|all| condition::read(all).map(Check::Forbids))),
        ("atMostOneOf", Some(RuleId::AtMostOneOf), count(&rule.at_most_one_of, Quota::AtMostOne)),
        ("exactlyOneOf", Some(RuleId::ExactlyOneOf), count(&rule.exactly_one_of, Quota::ExactlyOne)),
        ("atLeastOneOf", Some(RuleId::AtLeastOneOf), count(&rule.at_least_one_of, Quota::AtLeastOne)),
        ("allOrNone", Some(RuleId::AllOrNone), count(&rule.all_or_none, Quota::AllOrNone)),
        (
            "disjoint",
            Some(RuleId::OverlappingAddresses),
            rule.disjoint.as_deref().map(|names| fields(names, 1).map(Check::Disjoint)),
        ),
        ("immutable", Some(RuleId::Immutable), flag(rule.immutable, Check::Immutable(immutability(rule)))),
        (
            "changeNeeds",
            Some(RuleId::ChangeNeeds),
            rule.change_needs.as_ref().map(|any| condition::read(any).map(Check::ChangeNeeds)),
        ),
        ("linked", None, rule.linked.as_ref().map(|written| Link::compile(written).map(Check::Linked))),
        ("cel", None, rule.cel.clone().map(|source| Ok(Check::Cel(source)))),
    ];
    let mut given = candidates.into_iter().filter_map(|(key, id, check)| Some((key, id, check?)));
    let (key, id, check) = given
        .next()
        .ok_or_else(|| Fault::at("path", "a rule needs a check, such as `allowed`, `required` or `cel`"))?;
    if let Some((second, ..)) = given.next() {
        return Err(Fault::at(second, format!("a rule has one check, so `{key}` and `{second}` need a rule each")));
    }
    let check = check.map_err(|cause| Fault::at(key, cause))?;
    let options = [
        ("ignoreCase", rule.ignore_case.is_some(), key == "allowed"),
        ("mayBeEmpty", rule.may_be_empty.is_some(), key == "required" || matches!(check, Check::Value { .. })),
        ("keys", rule.keys.is_some(), matches!(check, Check::Value { .. })),
        ("mayRise", rule.may_rise.is_some(), matches!(key, "range" | "items")),
        ("compare", rule.compare.is_some(), key == "immutable"),
        ("listType", rule.list_type.is_some(), key == "immutable"),
        ("computed", rule.computed.is_some(), key == "immutable"),
        ("default", rule.default.is_some(), key == "immutable"),
        ("mayGrow", rule.may_grow.is_some(), key == "immutable"),
    ];
    if let Some((option, ..)) = options.iter().find(|(_, given, fits)| *given && !fits) {
        return Err(Fault::at(option, format!("`{option}` means nothing to `{key}`")));
    }
    let id = match &check {
        Check::Value { test: ValueCheck::Format(formats), .. } => formats.first().map(|it| RuleId::named(it.name)),
        Check::Linked(link) => Some(match link.test {
            LinkTest::Within { .. } => RuleId::AddressOutsideRange,
            LinkTest::Disjoint => RuleId::OverlappingAddresses,
            LinkTest::SameAs(_) => RuleId::LinkedMismatch,
        }),
        _ => id,
    };
    Ok((key, check, id))
}

fn immutability(rule: &RuleSpec) -> Immutability {
    let (default, may_grow) = (rule.default.as_ref().map(Literal::from), rule.may_grow == Some(true));
    let computed = rule.computed.or(default.is_some().then_some(false)).or(may_grow.then_some(true));
    Immutability { compare: rule.compare, list_type: rule.list_type, computed, default, may_grow }
}

fn ordered<T: PartialOrd>(min: Option<T>, max: Option<T>) -> Result<(), String> {
    match (min, max) {
        (None, None) => Err("give `min`, `max` or both".to_owned()),
        (Some(min), Some(max)) if min > max => Err("`min` is above `max`".to_owned()),
        _ => Ok(()),
    }
}

fn range(min: Option<f64>, max: Option<f64>) -> Result<ValueCheck, String> {
    let bound = |value| Bound { value, exclusive: false };
    ordered(min, max).map(|()| ValueCheck::Range { minimum: min.map(bound), maximum: max.map(bound) })
}

fn size(size: Size) -> Result<Size, String> {
    ordered(size.min, size.max).map(|()| size)
}

fn fields(names: &[String], least: usize) -> Result<Vec<FieldPath>, String> {
    if names.len() < least {
        return Err(format!("name at least {}", words::count(least, "field")));
    }
    names.iter().map(|name| FieldPath::parse(name)).collect()
}

fn named_formats(names: &Json) -> Result<Vec<Format>, String> {
    let known = || Format::ALL.iter().map(|format| format.name);
    let named = |name: &str| {
        Format::named(name).ok_or_else(|| match suggest(name, known()) {
            Some(meant) => format!("there is no format {}; did you mean `{}`?", words::code(name), meant.name),
            None => format!("there is no format {}; there are {}", words::code(name), words::series(known(), "and")),
        })
    };
    condition::values(names)?.iter().map(|name| named(name.as_str().unwrap_or_default())).collect()
}

fn prove<'p>(check: &'p Check, large_patterns: &mut HashMap<&'p str, usize>) -> Result<(), Fault> {
    match check {
        Check::Value { test: ValueCheck::Pattern(pattern), .. } => {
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
