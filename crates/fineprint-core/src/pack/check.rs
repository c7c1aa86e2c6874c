//! A rule's check, from the keys that state it.

use fineprint_doc::{Literal, RuleId, suggest, words};
use fineprint_schema::{Bound, Size, Type};
use serde_json::Value as Json;

use super::compile::Fault;
use super::spec::{Comparison, QuantitySpec, RangeSpec, RuleSpec};
use super::{Check, FieldPath, Format, Immutability, Link, LinkTest, Names, Order, Quota, ValueCheck, condition};

/// The rule's one check, with its key and its default id.
pub(super) fn compile(rule: &RuleSpec) -> Result<(&'static str, Check, Option<RuleId>), Fault> {
    let value = |test| Check::Value { test, keys: rule.keys == Some(true) };
    let flag =
        |set: Option<bool>, check| set.map(|set| if set { Ok(check) } else { Err("only `true` is a check".into()) });
    let count =
        |names: &Option<Vec<String>>, quota| names.as_deref().map(|names| Ok(Check::Count(quota, fields(names, 2)?)));
    let (ignore_case, may_be_empty) = (rule.ignore_case == Some(true), rule.may_be_empty == Some(true));
    let allowed = |values: &Vec<Json>| {
        Ok(value(ValueCheck::Allowed { values: condition::values(&Json::Array(values.clone()))?, ignore_case }))
    };
    let order = |other: &Option<String>, order| {
        other.as_deref().map(|path| FieldPath::parse(path).map(|path| value(ValueCheck::Order(order, path))))
    };
    let distinct = |names: &[String]| Ok(Check::Distinct { among: fields(names, 1)?, by: identity(rule.by.as_ref())? });
    type Candidate = (&'static str, Option<RuleId>, Option<Result<Check, String>>);
    let candidates: [Candidate; 42] = [
        ("allowed", Some(RuleId::AllowedValues), rule.allowed.as_ref().map(allowed)),
        (
            "range",
            Some(RuleId::Range),
            rule.range.map(|written| range(written, rule.as_number == Some(true)).map(value)),
        ),
        ("multipleOf", Some(RuleId::MultipleOf), rule.multiple_of.map(|step| multiple_of(step).map(value))),
        (
            "known",
            Some(RuleId::UnknownName),
            rule.known
                .as_ref()
                .map(|written| names(written).map(|names| value(ValueCheck::Known { names, ignore_case }))),
        ),
        (
            "prefixLength",
            Some(RuleId::CidrSize),
            rule.prefix_length.map(|written| size(written).map(ValueCheck::PrefixLength).map(value)),
        ),
        (
            "startsWith",
            Some(RuleId::PrefixMismatch),
            rule.starts_with.as_deref().map(|path| FieldPath::parse(path).map(ValueCheck::StartsWith).map(value)),
        ),
        ("is", Some(RuleId::Format), rule.is.clone().map(|name| Ok(Check::Typed { name, is_json: false }))),
        ("holds", Some(RuleId::named("json")), rule.holds.clone().map(|name| Ok(Check::Typed { name, is_json: true }))),
        ("type", Some(RuleId::WrongType), rule.types.as_deref().map(types)),
        ("entries", Some(RuleId::FieldCount), rule.entries.map(|written| size(written).map(Check::Entries))),
        ("wholeNumber", Some(RuleId::WholeNumber), flag(rule.whole_number, value(ValueCheck::WholeNumber))),
        ("length", Some(RuleId::Length), rule.length.map(|written| size(written).map(ValueCheck::Length).map(value))),
        ("pattern", Some(RuleId::Pattern), rule.pattern.clone().map(|pattern| Ok(value(ValueCheck::Pattern(pattern))))),
        ("unlike", Some(RuleId::Pattern), rule.unlike.clone().map(|pattern| Ok(value(ValueCheck::Unlike(pattern))))),
        ("maxBytes", Some(RuleId::Length), rule.max_bytes.map(|max| Ok(Check::MaxBytes(max)))),
        ("format", None, rule.format.as_ref().map(|names| named_formats(names).map(ValueCheck::Format).map(value))),
        (
            "within",
            Some(RuleId::AddressOutsideRange),
            rule.within.as_deref().map(|path| FieldPath::parse(path).map(ValueCheck::Within).map(value)),
        ),
        ("quantity", Some(RuleId::Range), rule.quantity.map(|written| quantity(written).map(value))),
        (
            "among",
            Some(RuleId::UndeclaredName),
            rule.among.as_deref().map(|names| fields(names, 1).map(ValueCheck::Among).map(value)),
        ),
        ("atMost", Some(RuleId::OutOfOrder), order(&rule.at_most, Order::AtMost)),
        ("atLeast", Some(RuleId::OutOfOrder), order(&rule.at_least, Order::AtLeast)),
        ("above", Some(RuleId::OutOfOrder), order(&rule.above, Order::Above)),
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
        ("forbidden", Some(RuleId::Forbids), flag(rule.forbidden, Check::Forbidden)),
        ("notEmpty", Some(RuleId::EmptyValue), flag(rule.not_empty, Check::NotEmpty)),
        (
            "selects",
            Some(RuleId::SelectorMismatch),
            rule.selects.as_deref().map(|path| FieldPath::parse(path).map(Check::Selects)),
        ),
        ("distinct", Some(RuleId::DuplicateValue), rule.distinct.as_deref().map(distinct)),
        ("lacks", Some(RuleId::UnknownField), rule.lacks.clone().map(|names| Ok(Check::Lacks(names)))),
        ("atMostOneOf", Some(RuleId::AtMostOneOf), count(&rule.at_most_one_of, Quota::AtMostOne)),
        ("exactlyOneOf", Some(RuleId::ExactlyOneOf), count(&rule.exactly_one_of, Quota::ExactlyOne)),
        ("atLeastOneOf", Some(RuleId::AtLeastOneOf), count(&rule.at_least_one_of, Quota::AtLeastOne)),
        ("allOrNone", Some(RuleId::AllOrNone), count(&rule.all_or_none, Quota::AllOrNone)),
        (
            "disjoint",
            Some(RuleId::OverlappingAddresses),
            rule.disjoint.as_deref().map(|names| fields(names, 1).map(Check::Disjoint)),
        ),
        ("immutable", Some(RuleId::Immutable), flag(rule.immutable, Check::Immutable(immutability(rule)?))),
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
        ("ignoreCase", rule.ignore_case.is_some(), matches!(key, "allowed" | "known")),
        ("asNumber", rule.as_number.is_some(), key == "range"),
        ("mayBeEmpty", rule.may_be_empty.is_some(), key == "required" || matches!(check, Check::Value { .. })),
        ("keys", rule.keys.is_some(), matches!(check, Check::Value { .. })),
        ("mayRise", rule.may_rise.is_some(), matches!(key, "range" | "items")),
        ("compare", rule.compare.is_some(), key == "immutable"),
        ("listType", rule.list_type.is_some(), key == "immutable"),
        ("computed", rule.computed.is_some(), key == "immutable"),
        ("default", rule.default.is_some(), key == "immutable"),
        ("mayGrow", rule.may_grow.is_some(), key == "immutable"),
        ("defaults", rule.defaults.is_some(), rule.compare == Some(Comparison::Decoded)),
        ("except", rule.except.is_some(), rule.compare == Some(Comparison::Decoded)),
        ("by", rule.by.is_some(), key == "distinct"),
        ("whenOld", rule.when_old.is_some(), matches!(key, "immutable" | "changeNeeds" | "cel")),
        ("id", rule.id.is_some(), !matches!(check, Check::Typed { .. })),
        ("message", rule.message.is_some(), !matches!(check, Check::Typed { .. })),
        ("forValues", rule.for_values.is_some(), matches!(check, Check::Value { .. } | Check::Typed { .. })),
        ("exceptValues", rule.except_values.is_some(), matches!(check, Check::Value { .. } | Check::Typed { .. })),
        ("forKeys", rule.for_keys.is_some(), matches!(check, Check::Value { .. })),
        ("exceptKeys", rule.except_keys.is_some(), matches!(check, Check::Value { .. })),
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

fn immutability(rule: &RuleSpec) -> Result<Immutability, Fault> {
    let (default, may_grow) = (rule.default.as_ref().map(Literal::from), rule.may_grow == Some(true));
    let computed = rule.computed.or(default.is_some().then_some(false)).or(may_grow.then_some(true));
    let of_field = |(name, values): (&String, &Json)| -> Result<_, String> {
        Ok((name.clone(), if values.is_null() { Vec::new() } else { condition::values(values)? }))
    };
    let defaults = rule.defaults.as_ref().map_or(Ok(Vec::new()), |it| by_name(it)?.map(of_field).collect());
    let except = fields(rule.except.as_deref().unwrap_or_default(), 0);
    Ok(Immutability {
        compare: rule.compare,
        list_type: rule.list_type,
        computed,
        default,
        may_grow,
        defaults: defaults.map_err(|cause| Fault::at("defaults", cause))?,
        except: except.map_err(|cause| Fault::at("except", cause))?,
    })
}

fn identity(written: Option<&Json>) -> Result<Vec<(String, Literal)>, String> {
    written.map_or(Ok(Vec::new()), |it| Ok(by_name(it)?.map(|(name, value)| (name.clone(), value.into())).collect()))
}

fn by_name(written: &Json) -> Result<serde_json::map::Iter<'_>, String> {
    written.as_object().map(|it| it.iter()).ok_or_else(|| "write a map from fields to values".to_owned())
}

fn quantity(written: QuantitySpec) -> Result<ValueCheck, String> {
    let is_empty = written.min.or(written.above).is_none() && written.whole != Some(true);
    if is_empty { Err("give `min`, `above` or `whole: true`".to_owned()) } else { Ok(ValueCheck::Quantity(written)) }
}

fn ordered<T: PartialOrd>(min: Option<T>, max: Option<T>) -> Result<(), String> {
    match (min, max) {
        (None, None) => Err("give `min`, `max` or both".to_owned()),
        (Some(min), Some(max)) if min > max => Err("`min` is above `max`".to_owned()),
        _ => Ok(()),
    }
}

fn range(RangeSpec { min, max }: RangeSpec, reads_text: bool) -> Result<ValueCheck, String> {
    let bound = |value| Bound { value, exclusive: false };
    ordered(min, max).map(|()| ValueCheck::Range { minimum: min.map(bound), maximum: max.map(bound), reads_text })
}

fn multiple_of(step: f64) -> Result<ValueCheck, String> {
    let is_usable = step >= 1.0 && step.fract() == 0.0;
    is_usable.then_some(ValueCheck::MultipleOf(step)).ok_or_else(|| "give a whole number above 0".to_owned())
}

fn names(written: &Json) -> Result<Names, String> {
    match written {
        Json::String(catalogue) => Ok(Names::Catalogue(catalogue.clone())),
        _ => serde_json::from_value(written.clone())
            .map(Names::Listed)
            .map_err(|_| "give the name of a catalogue, or a list of texts".to_owned()),
    }
}

fn types(names: &[String]) -> Result<Check, String> {
    let all: Option<Vec<_>> = names.iter().map(|name| Type::named(name)).collect();
    let known = || "name some of `object`, `array`, `string`, `integer`, `number` and `boolean`".to_owned();
    all.filter(|it| !it.is_empty()).map(Check::Type).ok_or_else(known)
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
