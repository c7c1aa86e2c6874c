//! What the keywords of a field's declaration demand, for a provider whose binary is not at hand.

use fineprint_core::pack::Quota;
use fineprint_schema::Size;

use super::Part;
use super::expression::{Constants, Expression};
use crate::fact::{Constraint, Test};
use crate::names::squash;
use crate::sources::resource::{Element, Field};
use crate::sources::terraform::Nesting;

#[derive(Clone, Default)]
pub(crate) struct Checks {
    pub constraints: Vec<Constraint>,
    /// The validators that no constraint stands for.
    pub unread: Vec<String>,
}

/// The keywords that are the field's own, each with its package. A helper that has fields is about those.
pub(super) fn keywords<'o>(parts: &[Part<'o>]) -> impl Iterator<Item = (&'o str, &'o str, &'o Expression)> {
    let own = parts.iter().enumerate().filter(|(index, (_, part))| *index == 0 || part.fields.is_empty());
    own.flat_map(|(_, (package, part))| part.keywords.iter().map(move |(keyword, value)| (*package, *keyword, value)))
}

pub(super) fn checks(field: &Field, parts: &[Part<'_>], constants: &Constants) -> Checks {
    let (mut checks, mut items) = (Checks::default(), Size::default());
    for (package, keyword, value) in keywords(parts) {
        let count = || constants.scalar(value, package)?.as_u64().filter(|it| *it > 0).map(|it| it as usize);
        let others = || {
            let path = |name: &str| Vec::from_iter(name.split('.').filter(|it| *it != "0").map(squash)).join(".");
            let listed = constants.list(value, package).unwrap_or_default();
            Vec::from_iter(listed.iter().filter_map(|it| it.as_str()).map(path).filter(|it| *it != field.path))
        };
        let group = |quota| {
            let mut members = Some(others()).filter(|it| !it.is_empty())?;
            members.push(field.path.clone());
            members.sort_unstable();
            Some(Constraint::Group(quota, members))
        };
        let all = &mut checks.constraints;
        match (keyword, value) {
            ("Type", Expression::Name { name, .. }) if name == "TypeInt" && field.nesting != Nesting::Map => {
                all.push(Constraint::WholeNumber);
            }
            ("MinItems", _) => items.min = count(),
            ("MaxItems", _) => items.max = count(),
            ("ConflictsWith", _) => all.extend(others().into_iter().map(Constraint::ConflictsWith)),
            ("RequiredWith", _) => all.extend(Some(others()).filter(|it| !it.is_empty()).map(Constraint::Needs)),
            ("ExactlyOneOf", _) => all.extend(group(Quota::ExactlyOne)),
            ("AtLeastOneOf", _) => all.extend(group(Quota::AtLeastOne)),
            ("ValidateFunc" | "ValidateDiagFunc", _) if field.nesting != Nesting::Map => {
                checks.add_validator(value, field.element, package, constants);
            }
            _ => {}
        }
    }
    checks.constraints.extend((items != Size::default() && field.is_listed()).then_some(Constraint::Items(items)));
    checks
}

impl Checks {
    /// What holds whichever of two declarations counts.
    pub(super) fn keep_shared(&mut self, other: &Self) {
        self.constraints.retain(|it| other.constraints.contains(it));
    }

    fn add_validator(&mut self, validator: &Expression, element: Element, package: &str, constants: &Constants) {
        let (name, arguments) = match validator {
            Expression::Call(name, arguments) => (name.as_str(), &arguments[..]),
            Expression::Name { name, .. } => (name.as_str(), &[][..]),
            _ => ("func", &[][..]),
        };
        if matches!(name, "All" | "ToDiagFunc" | "ComposeValidateFunc") {
            return arguments.iter().for_each(|inner| self.add_validator(inner, element, package, constants));
        }
        let is_text = element == Element::Text;
        if is_text && matches!(name, "StringIsNotEmpty" | "NoZeroValues" | "ValidateNotEmpty") {
            return self.constraints.push(Constraint::NotEmpty);
        }
        let fits = |test: &Test| match test {
            Test::Allowed { values, .. } => !values.is_empty() && values.iter().all(|it| it.is_string() == is_text),
            Test::Range { .. } => element == Element::Number,
            _ => is_text,
        };
        match test(name, arguments, package, constants).filter(fits) {
            Some(test) => {
                self.constraints.extend((is_text && !test.admits(&"".into())).then_some(Constraint::NotEmpty));
                self.constraints.push(Constraint::Value(test));
            }
            None => self.unread.push(name.to_owned()),
        }
    }
}

/// What the SDK's validators, and the providers' own likes of them, take.
fn test(name: &str, arguments: &[Expression], package: &str, constants: &Constants) -> Option<Test> {
    let scalar = |index| constants.scalar(arguments.get(index)?, package);
    let number = |index| scalar(index)?.as_f64();
    let count = |index| Some(scalar(index)?.as_u64()? as usize);
    let allowed =
        |ignore_case| Some(Test::Allowed { values: constants.list(arguments.first()?, package)?, ignore_case });
    let format = |name| Test::Formats(vec![name]);
    Some(match name {
        "StringInSlice" => allowed(scalar(1)?.as_bool()?)?,
        "IntInSlice" | "ValidateAllowedStringValue" | "ValidateAllowedIntValue" => allowed(false)?,
        "ValidateAllowedStringValueIgnoreCase" => allowed(true)?,
        "IntBetween" | "FloatBetween" | "ValidateIntegerInRange" => {
            Test::Range { min: Some(number(0)?), max: Some(number(1)?) }
        }
        "IntAtLeast" | "FloatAtLeast" | "ValidateIntegerMin" => Test::Range { min: Some(number(0)?), max: None },
        "IntAtMost" | "FloatAtMost" => Test::Range { min: None, max: Some(number(0)?) },
        "IsPortNumber" | "ValidatePort" => Test::Range { min: Some(1.0), max: Some(65_535.0) },
        // It counts bytes, of which a character may have four.
        "StringLenBetween" => Test::Length(Size { min: Some(count(0)?.div_ceil(4)), max: Some(count(1)?) }),
        "ValidateStringLengthInRange" => Test::Length(Size { min: Some(count(0)?), max: Some(count(1)?) }),
        "StringMatch" if let Some(Expression::Call(_, pattern)) = arguments.first() => {
            Test::pattern(constants.scalar(pattern.first()?, package)?.as_str()?.to_owned())
        }
        "IsCIDR" | "ValidateCIDRNetworkAddress" | "validateCidrBlocks" => format("cidr"),
        "IsIPAddress" | "ValidateIp" => format("ip"),
        "IsIPv4Address" => format("ipv4"),
        "IsRFC3339Time" | "validateOsPatchOnDemandAfter" => format("date-time"),
        "validateOsPatchSchedule" => format("cron"),
        "StringIsJSON" => format("json"),
        _ => return None,
    })
}
