//! The constraints that descriptions state. Only a sentence that says nothing else is believed.

use fineprint_core::pack::spec::Evidence;
use fineprint_schema::Type;
use serde_json::Value as Json;

use crate::bind::kind::{Kind, Parameter};
use crate::fact::{Constraint, Fact, Replacement, Test, number};
use crate::sources::listed::listed_values;
use crate::{compiled, names};

pub(crate) fn facts(kind: &Kind) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (path, field) in &kind.fields {
        let value = allowed(field).or_else(|| range(field)).map(Constraint::Value);
        let immutable = is_immutable(&field.description).then_some(Constraint::Immutable(Replacement::default()));
        let constraints = value.into_iter().chain(conflicts(path, field, kind)).chain(immutable);
        facts.extend(constraints.map(|constraint| Fact::new(path, constraint, Evidence::Description)));
    }
    facts.iter().filter(|fact| !facts.iter().any(|other| may_be_borrowed(fact, other))).cloned().collect()
}

/// Upjet gives a nested field the text of a namesake in another block when it finds none for the field itself.
fn may_be_borrowed(fact: &Fact, other: &Fact) -> bool {
    let last = |path: &str, back| path.rsplit('.').nth(back).map(str::to_owned);
    fact.constraint == other.constraint
        && last(&fact.path, 0) == last(&other.path, 0)
        && last(&fact.path, 1).is_some_and(|block| Some(block) != last(&other.path, 1))
}

fn allowed(field: &Parameter) -> Option<Test> {
    let mut listed = listed_values(&field.description);
    let default = compiled!(r#"(?i)\bdefaults?(?: value)?(?: to| is|:) [`"]?([\w.:/+-]*\w)[`"]?(?:\.|$)"#)
        .captures(&field.description);
    if !listed.is_empty() {
        listed.extend(default.map(|found| found[1].to_owned()).filter(|default| !listed.contains(default)));
    }
    let values: Vec<Json> = match field.element {
        Type::String => listed.into_iter().map(Json::from).collect(),
        Type::Number | Type::Integer => listed.iter().map(|it| it.parse().ok().map(number)).collect::<Option<_>>()?,
        _ => return None,
    };
    // Two numbers may be the ends of a range.
    let least = if field.element == Type::String { 2 } else { 3 };
    (values.len() >= least).then_some(Test::Allowed { values, ignore_case: field.element == Type::String })
}

fn range(field: &Parameter) -> Option<Test> {
    let stated = compiled!(
        r"(?i)\b(?:between|ranges?:?|ranges? (?:is|of|from)|values:?|values are|values are from) ?[(\[]?`?(-?\d+(?:\.\d+)?)`? ?(?:and|to|~|-|,) ?`?(\d+(?:\.\d+)?)`?[)\]]?(?:,? \(?inclusive\)?)?(?:\. |\.?$|; )"
    );
    let found =
        stated.captures(&field.description).filter(|_| matches!(field.element, Type::Number | Type::Integer))?;
    let (min, max): (f64, f64) = found[1].parse().ok().zip(found[2].parse().ok())?;
    // Another number, such as a 0 that turns the feature off, is an exception to the range.
    let rest = field.description.replace(&found[0], " ");
    let mut others = compiled!(r"-?\d+(?:\.\d+)?").find_iter(&rest).filter_map(|it| it.as_str().parse::<f64>().ok());
    let sound = min < max && others.all(|other| (min..=max).contains(&other));
    sound.then_some(Test::Range { min: Some(min), max: Some(max) })
}

fn conflicts(path: &str, field: &Parameter, kind: &Kind) -> Vec<Constraint> {
    let stated = compiled!(
        r"(?:^|\. )(?:Conflicts? with|Cannot be (?:specified|used|set) with|It conflicts with) ([\w`, ]+)(?:\.|$)"
    );
    let Some(found) = stated.captures(&field.description) else { return Vec::new() };
    let others = compiled!(r",? (?:and|or) |, ").split(&found[1]).map(|name| names::join(names::holder(path), name));
    // A flag that is written as `false` is set, and conflicts with nothing in the cloud.
    let is_value = |field: &Parameter| field.element != Type::Boolean;
    let others =
        others.filter(|other| other != path && is_value(field) && kind.fields.get(other).is_some_and(is_value));
    others.map(Constraint::ConflictsWith).collect()
}

fn is_immutable(description: &str) -> bool {
    let stated = compiled!(
        r"(?:^|[.?)] )Changing this(?: \w+)? (?:forces|will force) (?:a|the creation of a) new ([^.]*)|Forces new resource|\bForceNew\b|(?:^|\. )Immutable\."
    );
    let is_conditional = |sentence: &str| compiled!(r"\b(?:if|when|unless|except|only)\b").is_match(sentence);
    stated.find(description).is_some_and(|found| !is_conditional(found.as_str()))
}
