//! The common forms of text, to recognise a validator that does not spell out its rule.

use fineprint_core::pack::spec::Evidence;

use super::trials::{Stop, Trials};
use crate::compiled;
use crate::fact::Test;

/// A form, and the words by which a message names it.
struct Shape {
    words: &'static [&'static str],
    formats: &'static [&'static str],
    pattern: &'static str,
    example: Option<&'static str>,
}

const fn formats(words: &'static [&'static str], formats: &'static [&'static str]) -> Shape {
    Shape { words, formats, pattern: "", example: None }
}

const fn pattern(words: &'static [&'static str], pattern: &'static str) -> Shape {
    Shape { words, formats: &[], pattern, example: None }
}

impl Shape {
    const fn like(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }
}

pub(super) const NETWORK: &str = "10.0.0.0/24";
const IP: &[&str] = &["ip", "ipv4", "ipv6", "cidr"];
const URL: &[&str] = &["url", "host", "uri"];

/// The narrower of two comes first.
const SHAPES: &[Shape] = &[
    pattern(&["invalid partition value"], r"^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.")
        .like("arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE"),
    formats(&["arn"], &["arn"]),
    formats(&["json", "unmarshal", "looking for beginning of value"], &["json"]),
    formats(&["uuid", "guid"], &["uuid"]),
    formats(&["ipv4"], &["ipv4"]),
    formats(&["ipv6"], &["ipv6"]),
    formats(IP, &["ip"]),
    formats(&["ipv4"], &["ipv4-cidr"]),
    formats(&["ipv6"], &["ipv6-cidr"]),
    formats(IP, &["cidr"]),
    formats(IP, &["ip", "cidr"]),
    formats(&["rfc3339", "rfc 3339"], &["date-time"]),
    formats(&["duration"], &["duration"]),
    formats(&["base64"], &["base64"]),
    pattern(URL, "(?i)^https://[^/]"),
    pattern(URL, "(?i)^https?://[^/]"),
    pattern(URL, "^[^ /]+://"),
    pattern(&["email", "mail"], "^.+@.+$"),
    pattern(&["account id"], r"^\d{12}$"),
    pattern(&[], r"^[-+]?P[-0-9.,YMWDTHS]+$").like("P1DT12H30M"),
    pattern(&[], r"^\d{4}-\d\d?-\d\d?$"),
    pattern(&[], r"^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$"),
    pattern(&[], r"^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$"),
    pattern(&[], r"(?i)^([a-z]{3}:\d\d?:\d\d-?)+$").like("mon:03:00-mon:04:00"),
    pattern(&[], r"^[a-z]+(-[a-z]+)+-\d+$").like("us-east-1"),
    pattern(&[], r"^\+\d+$"),
    pattern(&[], r"^[-+]?\d+$"),
    pattern(&[], r"^[-+]?\d+(\.\d+)*$"),
    pattern(&[], r"^\d+(-\d+)?$"),
    pattern(&[], r"(?i)^(t|f|true|false|0|1)$"),
    pattern(&[], "(?i)^/?subscriptions/[^/]+"),
    pattern(&[], "^/"),
    pattern(&[], "^([^:]+:.|(all|project)[A-Z])").like("user:ops@example.org"),
];

/// A value of each form, and of others that a validator may take beside its main one.
pub(super) const SAMPLES: &[&str] = &[
    "arn:aws:iam::123456789012:role/sample",
    "arn:aws:kms:us-east-1:123456789012:key/7d444840-9dc0-11d1-b245-5ffdce74fad2",
    "arn:other:a:B:1:c",
    "{}",
    r#"[{"a": "b"}]"#,
    "a: b",
    "7d444840-9dc0-11d1-b245-5ffdce74fad2",
    "10.0.0.1",
    "2001:db8::1",
    "11.0.0.1",
    NETWORK,
    "10.0.0.0/28",
    "169.254.10.0/30",
    "2001:db8::/56",
    "10.0.0.1-10.0.0.9",
    "2130-01-02T15:00:00Z",
    "2130-01-02T15:00:00",
    "2130-01-02",
    "3600s",
    "P1D",
    "PT1H",
    "aGVsbG8=",
    "https://www.example.org/a/b",
    "http://www.example.org",
    "https://sample.example.org/keys/a/0123456789abcdef0123456789abcdef",
    "https://sample.example.org/secrets/a/0123456789abcdef0123456789abcdef",
    "https://sample.example.org/certificates/a/0123456789abcdef0123456789abcdef",
    "s3://sample/a",
    "us-east-1",
    "www.example.org",
    "ops@example.org",
    "user:ops@example.org",
    "123456789012",
    "1",
    "65000",
    "1200",
    "1.0",
    "80-90",
    "+15555550100",
    "03:00",
    "03:00:00",
    "03:00-04:00",
    "mon:03:00-mon:04:00",
    "true",
    "tcp",
    "*",
    "/sample",
    "alias/sample",
    "projects/sample/locations/us/things/sample",
    "/subscriptions/7d444840-9dc0-11d1-b245-5ffdce74fad2/resourceGroups/a/providers/Microsoft.Web/sites/a",
    "/providers/Microsoft.Management/managementGroups/a",
];

/// Builds an id that passes, for a parser that names one missing part at a time.
pub(super) fn try_resource_id(trials: &mut Trials<'_>) -> Result<(), Stop> {
    const MAX_PARTS: usize = 6;
    let missing =
        |reason: &str| Some(compiled!("ID was missing the `([^`/]+)` element").captures(reason)?[1].to_owned());
    let mut id =
        "/subscriptions/7d444840-9dc0-11d1-b245-5ffdce74fad2/resourceGroups/a/providers/Sample.Service".to_owned();
    let mut next = trials.reasons().find_map(missing);
    for _ in 0..MAX_PARTS {
        let Some(part) = next else { break };
        id += &format!("/{part}/a");
        trials.run([id.as_str()])?;
        next = trials.refusals().filter(|(value, _)| **value == id).flat_map(|(_, all)| all).find_map(|it| missing(it));
    }
    Ok(())
}

/// The first form that the trials confirm, preferring one that a message names.
pub(super) fn recognise(trials: &Trials<'_>) -> Option<(Test, Evidence)> {
    let words =
        |reason: &str| format!(" {} ", reason.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '_', " "));
    // A message on a sample quotes it, and so would name the sample's own form.
    let said: String = trials
        .refusals()
        .flat_map(|(value, all)| all.iter().map(|it| words(&it.replace(value.as_str().unwrap_or_default(), ""))))
        .collect();
    let is_named = |shape: &Shape| shape.words.iter().any(|word| said.contains(&format!(" {word} ")));
    let confirmed = |shape: &Shape| {
        let test = match shape.formats {
            [] => Test::Pattern { pattern: shape.pattern.to_owned(), example: shape.example.map(str::to_owned) },
            names => Test::Formats(names.to_vec()),
        };
        trials.confirm(&test).then_some(test)
    };
    let named =
        SHAPES.iter().filter(|shape| is_named(shape)).find_map(confirmed).map(|test| (test, Evidence::Validator));
    // A number is JSON too, some words are base64, and a refused address may only be in the wrong range.
    let mut telling = SHAPES.iter().filter(|shape| !matches!(shape.words, ["json" | "base64" | "ipv4" | "ipv6", ..]));
    named.or_else(|| telling.find_map(confirmed).map(|test| (test, Evidence::Trial)))
}
