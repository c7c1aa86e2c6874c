//! Reading the messages about which fields are set, in the wording of the plugin SDK and of the plugin framework.

use fineprint_core::pack::Quota;
use fineprint_schema::Size;

use crate::sources::plugin::Diagnostic;
use crate::sources::resource::{Id, ROOT, Resource};
use crate::{compiled, names};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Complaint {
    Required(Id),
    Items(Id, Size),
    /// `on` declares it, so it holds wherever the block of `on` is set.
    Group {
        on: Id,
        quota: Quota,
        members: Vec<Id>,
    },
    Conflict(Id, Id),
    Needs(Id, Vec<Id>),
    /// Of this sort, but about a field that is not in the table.
    Elsewhere,
}

/// `None` for a message of any other sort, such as one on a value.
pub(super) fn read(diagnostic: &Diagnostic, resource: &Resource) -> Option<Complaint> {
    let text = diagnostic.text.as_str();
    let field = |key: &str| resource.find(&path_of(key));
    let fields = |keys: &str| without_brackets(keys).split(',').filter_map(field).collect::<Vec<_>>();
    let group = |on: Option<Id>, quota, mut members: Vec<Id>| {
        members.extend(on.filter(|&on| on != ROOT));
        members.sort_unstable();
        members.dedup();
        Some(Complaint::Group { on: on?, quota, members })
    };
    let complaint = if let Some(found) = compiled!(r#"^(\w+) .*: "(\S+)": (only one|one|all) of `([^`]*)`"#).captures(text) {
        match (&found[1], &found[3]) {
            (_, "all") => field(&found[2]).map(|on| Complaint::Needs(on, fields(&found[4]))),
            ("Missing", _) => group(field(&found[2]), Quota::AtLeastOne, fields(&found[4])),
            _ => group(field(&found[2]), Quota::ExactlyOne, fields(&found[4])),
        }
    } else if let Some(found) = compiled!(r#": "(\S+)": conflicts with (\S+)$"#).captures(text) {
        field(&found[1]).zip(field(&found[2])).map(|(on, other)| Complaint::Conflict(on, other))
    } else if let Some(found) =
        compiled!(r#"(?s): Attribute "(.+)" (cannot|must) be specified when "(.+)" is specified\.?$"#).captures(text)
    {
        field(&found[3]).zip(field(&found[1])).map(|(on, other)| match &found[2] {
            "cannot" => Complaint::Conflict(on, other),
            _ => Complaint::Needs(on, vec![other]),
        })
    } else if let Some(found) =
        compiled!(r"(?s)(one \(and only one\) of|At least one attribute out of) \[(.*)\] (?:is required|must be)").captures(text)
    {
        let quota = if found[1].starts_with("one") { Quota::ExactlyOne } else { Quota::AtLeastOne };
        // A relative name starts with the path of the field that declares it, which the diagnostic's own may stop short of.
        let keys = without_brackets(&found[2]);
        let declaring = keys.split(',').find_map(|key| field(key.split_once(".<")?.0));
        let on = declaring.or_else(|| resource.find(&diagnostic.path));
        // A handwritten check may use these words with names that start somewhere else.
        if keys.split(',').any(|key| field(key).is_none()) { None } else { group(on, quota, fields(&found[2])) }
    } else if let Some(found) =
        compiled!(r"(Exactly one|At least one|These attributes cannot|These attributes must) .*configured(?: together)?: \[(.*)\]$").captures(text)
    {
        let quota = match &found[1] {
            "Exactly one" => Quota::ExactlyOne,
            "At least one" => Quota::AtLeastOne,
            "These attributes cannot" => Quota::AtMostOne,
            _ => Quota::AllOrNone,
        };
        group(Some(ROOT), quota, fields(&found[2]))
    } else if let Some(found) = compiled!(
        r#"(?s)The argument "(\S+)" is required|configuration value for the (.+) attribute as the provider|Block (.+) must have a configuration value"#
    )
    .captures(text)
    {
        found.iter().skip(1).flatten().find_map(|key| field(key.as_str())).map(Complaint::Required)
    } else {
        let found = compiled!(r"(?s): (?:Attribute|Block) (.+?) (?:supports|requires|(?:list|set) must contain) (.*)").captures(text)?;
        let limit = |pattern: &regex::Regex| {
            let found = pattern.captures(&found[2])?;
            found.iter().skip(1).flatten().next()?.as_str().parse().ok()
        };
        let size = Size {
            min: limit(compiled!(r"(\d+) item minimum|at least (\d+) elements")),
            max: limit(compiled!(r"(\d+) item maximum|at most (\d+) elements")),
        };
        if size == Size::default() {
            return None;
        }
        field(&found[1]).map(|on| Complaint::Items(on, size))
    };
    Some(complaint.unwrap_or(Complaint::Elsewhere))
}

/// A key such as `a.0.b`, `a[0].b` or `a[*].c.<.b`, where `<` is a step up.
fn path_of(key: &str) -> String {
    let key = without_brackets(key);
    let steps = key.split('.').filter(|step| step.parse::<usize>().is_err());
    steps.fold(String::new(), |path, step| match step {
        "<" => names::holder(&path).to_owned(),
        name => names::join(&path, name),
    })
}

/// The framework spells out a set's whole item between brackets.
fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let outside = |c: &char| {
        depth += usize::from(*c == '[');
        let outside = depth == 0;
        depth = depth.saturating_sub(usize::from(*c == ']'));
        outside
    };
    text.chars().filter(outside).collect()
}
