//! Reading the messages that state what a value must be.

use fineprint_schema::{Size, go_regex};
use serde_json::Value as Json;

use crate::compiled;
use crate::fact::{Test, number};

/// What a message says, which trials must still confirm.
#[derive(Clone, PartialEq)]
pub(super) struct Claim {
    pub test: Test,
    /// Values that ought to pass.
    pub samples: Vec<Json>,
    /// A library wrote the message from the check itself, so the two cannot differ.
    pub exact: bool,
}

pub(super) fn of_text(message: &str) -> Option<Claim> {
    allowed(message).or_else(|| length(message)).or_else(|| resource_id(message)).or_else(|| pattern(message))
}

pub(super) fn of_number(message: &str) -> Option<Test> {
    if let Some(listed) = compiled!(r"be one of:? \[([^\]]*)\]").captures(message) {
        let values = listed[1].split_whitespace().map(|it| it.trim_matches('"').parse().ok().map(number));
        return Some(Test::Allowed { values: values.collect::<Option<_>>()?, ignore_case: false });
    }
    bounds(compiled!(r"(?:to|value must) be (.*)").captures(message)?.get(1)?.as_str())
        .map(|(min, max)| Test::Range { min, max })
}

/// The plugin framework says this of a number that its type cannot hold, and then leaves other fields unchecked.
pub(super) fn is_unreadable(message: &str) -> bool {
    message.contains("Configuration Read Error")
}

fn bounds(text: &str) -> Option<(Option<f64>, Option<f64>)> {
    let found = compiled!(r"^(?:in the range|between|at (least|most)) \(?(-?[\d.]*\d)(?: (?:-|and) (-?[\d.]*\d))?")
        .captures(text)?;
    let bound = |group| found.get(group).and_then(|it| it.as_str().parse().ok());
    match found.get(1).map(|end| end.as_str()) {
        Some("least") => Some((bound(2), None)),
        Some(_) => Some((None, bound(2))),
        None => Some((bound(2), Some(bound(3)?))),
    }
}

fn allowed(message: &str) -> Option<Claim> {
    let found = compiled!(r"(?s)(?:to be one of|must be one of:|Valid [Vv]alues(?: are)?:) \[(.*?)\](?:, got|\.?\s*$)")
        .captures(message)?;
    let exact = found[1].starts_with('"');
    let listed: Vec<String> = match exact {
        true => compiled!(r#""(?:[^"\\]|\\.)*""#)
            .find_iter(&found[1])
            .map(|it| unquote(it.as_str()))
            .collect::<Option<_>>()?,
        false => found[1].split_whitespace().map(str::to_owned).collect(),
    };
    let mut values: Vec<_> = listed.into_iter().filter(|value| !value.is_empty()).collect();
    // Some providers list the keys of a map, in an order that changes.
    values.sort_unstable();
    values.dedup();
    // Without quotes, a value that has a space in it reads as two, which only trying each shows.
    let samples = if exact { vec![values.first()?, values.last()?] } else { values.iter().collect() };
    let samples = samples.into_iter().map(|value| value.as_str().into()).collect();
    let test = Test::Allowed { values: values.into_iter().map(Json::from).collect(), ignore_case: false };
    Some(Claim { test, samples, exact: true })
}

fn length(message: &str) -> Option<Claim> {
    let found = compiled!(r"(?:expected length of \S+ to|(?:string|character) (?:length|count) must) be (.*)")
        .captures(message)?;
    let (min, max) = bounds(&found[1])?;
    let size = Size { min: min.map(|min| min as usize).filter(|&min| min > 1), max: max.map(|max| max as usize) };
    let ends = [size.min, size.max, size.max.map(|max| max.saturating_add(1))];
    let samples = ends.into_iter().flatten().filter(|&end| end < 1 << 17).map(|end| "a".repeat(end).into()).collect();
    Some(Claim { test: Test::Length(size), samples, exact: true })
}

/// Azure's parser shows an example and says which of its segments are literal. It is lenient about case in places.
fn resource_id(message: &str) -> Option<Claim> {
    let example = compiled!(r"ID that matched[^>]*> (/\S+)").captures(message)?.get(1)?.as_str();
    if message.contains("specifies the Resource ID that should be used as a Scope")
        || example.contains("some-resource-group")
    {
        return None;
    }
    let is_literal = |segment: &str| {
        message.contains(&format!("literal value \"{segment}\""))
            || message.contains(&format!("Provider [for example '{segment}'"))
    };
    let segments = example.split('/').skip(1).map(|it| if is_literal(it) { it } else { "..." });
    let form = segments.collect::<Vec<_>>().join("/");
    let pattern = format!("(?i)^/?{}/?$", form.replace("...", "[^/]+").replace('.', r"\."));
    let samples = [example.to_owned(), format!("{example}/parts/a"), format!("{example}/")].map(Json::from).into();
    Some(Claim { test: Test::Pattern { pattern, example: Some(format!("/{form}")) }, samples, exact: true })
}

fn pattern(message: &str) -> Option<Claim> {
    let quoted =
        compiled!(r#"(?:doesn't match regexp|to match regular expression) ("(?:[^"\\]|\\.)*")"#).captures(message);
    let (pattern, exact) = match quoted {
        Some(quoted) => (unquote(&quoted[1])?, true),
        None => match compiled!(r"value must match regular expression '(.*)', got").captures(message) {
            Some(found) => (found[1].to_owned(), true),
            None => {
                let found = compiled!(r#"(?i)(?:match|pattern|regex|expression)[^\^]{0,30}?((?:\(\?\w\))?\^.+\$)"#)
                    .captures(message)?;
                let in_quotes = message.contains(&format!("\"{}\"", &found[1]));
                let unquoted = in_quotes.then(|| unquote(&format!("\"{}\"", &found[1]))).flatten();
                (unquoted.unwrap_or_else(|| found[1].to_owned()), false)
            }
        },
    };
    let samples = super::sample::matching(go_regex::compile(&pattern).ok()?.as_str());
    Some(Claim { test: Test::pattern(pattern), samples: samples.into_iter().map(Json::from).collect(), exact })
}

/// Go's quoting is JSON's, for all that is printable.
fn unquote(quoted: &str) -> Option<String> {
    serde_json::from_str(quoted).ok()
}
