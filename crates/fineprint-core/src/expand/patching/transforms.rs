//! The transforms of function-patch-and-transform and of Resources mode.

use fineprint_doc::{Node, words};
use fineprint_schema::go_regex;
use fineprint_template::{Kind, Limit, Sort, Value};

use super::Patcher;
use crate::expand::composition::Mode;

const MAX_LISTED_KEYS: usize = 12;

impl<'r> Patcher<'_, 'r> {
    /// One that is malformed is reported where the Composition is checked, and gives an unknown value here.
    pub(super) fn transform(&mut self, transform: &Node<'_>, value: Value<'r>, mode: Mode) -> Result<Value<'r>, Limit> {
        let kind = transform.text("type").unwrap_or_default();
        let result = match (kind, transform.get(kind).filter(|settings| !settings.holds_unknown())) {
            ("map", Some(pairs)) => self.map(pairs, value),
            ("match", Some(settings)) => self.matched(settings, value),
            (_, _) if matches!(value.kind, Kind::Unknown(_)) && kind != "string" => None,
            ("math", Some(settings)) => self.math(settings, value),
            ("convert", Some(settings)) => self.convert(settings, value),
            ("string", Some(settings)) => self.string(settings, value, mode)?,
            _ => None,
        };
        Ok(result.unwrap_or_else(|| self.run.unknown(Sort::Any, transform.span)))
    }

    fn map(&mut self, pairs: &Node<'_>, value: Value<'r>) -> Option<Value<'r>> {
        if value.is_unknown() {
            return self.any_of(pairs.entries().iter().map(|entry| &entry.value), pairs, value);
        }
        let Some(key) = value.as_str() else {
            return self.fails(pairs, value, &format!("`map` takes text, not {}", value.noun()));
        };
        let Some(found) = pairs.get(key) else {
            let keys = pairs.entries().iter().take(MAX_LISTED_KEYS).map(|entry| words::code(entry.key));
            let more = (pairs.entries().len() > MAX_LISTED_KEYS).then(|| "others".to_owned());
            let shown = if value.origin.is_secret { "the value".to_owned() } else { words::code(key) };
            return self.fails(
                pairs,
                value,
                &format!("`map` has {}, and not {shown}", words::series(keys.chain(more), "and")),
            );
        };
        Some(self.literal(found).caused_by(value.origin.cause))
    }

    fn matched(&mut self, settings: &Node<'_>, value: Value<'r>) -> Option<Value<'r>> {
        let patterns = settings.list("patterns");
        if value.is_unknown() {
            return self.any_of(patterns.iter().filter_map(|pattern| pattern.get("result")), settings, value);
        }
        let Some(text) = value.as_str() else {
            return self.fails(settings, value, &format!("`match` takes text, not {}", value.noun()));
        };
        for pattern in patterns {
            let holds = match pattern.text("type") {
                Some("regexp") => go_regex::compile(pattern.text("regexp")?).ok()?.is_match(text),
                _ => pattern.text("literal")? == text,
            };
            if holds {
                return Some(self.literal(pattern.get("result")?).caused_by(value.origin.cause));
            }
        }
        match settings.get("fallbackValue") {
            _ if settings.text("fallbackTo") == Some("Input") => Some(value),
            Some(fallback) => Some(self.literal(fallback).caused_by(value.origin.cause)),
            None => Some(value.becoming(Kind::Nil)),
        }
    }

    /// With a claim, what is unknown stays so. With none, each result gets a run.
    fn any_of<'n>(
        &mut self,
        results: impl Iterator<Item = &'n Node<'n>>,
        at: &Node<'_>,
        value: Value<'r>,
    ) -> Option<Value<'r>> {
        let results: Vec<_> = results.map(|result| self.literal(result)).collect();
        (self.tries_results && !results.is_empty()).then(|| self.run.choose(&results, value, self.span(at)))
    }

    fn math(&mut self, settings: &Node<'_>, value: Value<'r>) -> Option<Value<'r>> {
        if !matches!(value.kind, Kind::Int(..) | Kind::Float(_)) {
            return self.fails(settings, value, &format!("`math` takes a number, not {}", value.noun()));
        }
        let mut operand = |key| settings.get(key).map(|node| self.literal(node));
        Some(match (settings.text("type").unwrap_or("Multiply"), value.kind) {
            ("Multiply", Kind::Int(number, _)) => {
                value.becoming(Kind::int64(number.wrapping_mul(operand("multiply")?.as_int())))
            }
            ("Multiply", _) => value.becoming(Kind::Float(value.as_float() * operand("multiply")?.as_float())),
            ("ClampMin", _) => operand("clampMin").map(|it| if value.as_int() < it.as_int() { it } else { value })?,
            ("ClampMax", _) => operand("clampMax").map(|it| if value.as_int() > it.as_int() { it } else { value })?,
            _ => return None,
        })
    }

    fn convert(&mut self, settings: &Node<'_>, value: Value<'r>) -> Option<Value<'r>> {
        let to = settings.text("toType").filter(|_| matches!(settings.text("format"), None | Some("none")))?;
        let parsed = match (value.kind, to) {
            (Kind::Text(..), "string") | (Kind::Bool(_), "bool") => return Some(value),
            (Kind::Text(..), "int" | "int64") => value.as_str()?.parse().ok().map(Kind::int64),
            (Kind::Text(..), "float64") => value.as_str()?.parse().ok().map(Kind::Float),
            (Kind::Text(..), "bool") => match value.as_str()? {
                "1" | "t" | "T" | "true" | "True" | "TRUE" => Some(Kind::Bool(true)),
                text => matches!(text, "0" | "f" | "F" | "false" | "False" | "FALSE").then_some(Kind::Bool(false)),
            },
            (Kind::Bool(flag), "string") => Some(self.run.text(&flag.to_string())),
            (Kind::Int(number, _), "string") => Some(self.run.text(&number.to_string())),
            (Kind::Float(number), "string") => Some(self.run.text(&number.to_string())),
            (Kind::Bool(_) | Kind::Int(..) | Kind::Float(_), "int" | "int64") => Some(Kind::int64(value.as_int())),
            (Kind::Bool(_) | Kind::Int(..) | Kind::Float(_), "float64") => Some(Kind::Float(value.as_float())),
            (Kind::Int(..) | Kind::Float(_), "bool") => Some(Kind::Bool(value.as_float() == 1.0)),
            _ => return None,
        };
        parsed
            .map(|kind| value.becoming(kind))
            .or_else(|| self.fails(settings, value, &format!("`convert` cannot make `{to}` of this text")))
    }

    fn string(&mut self, settings: &Node<'_>, value: Value<'r>, mode: Mode) -> Result<Option<Value<'r>>, Limit> {
        let span = self.span(settings);
        let text = self.run.call("toString", &[value], span)?;
        let mut setting = |keys| settings.at(keys).map(|node| self.literal(node));
        let kind = settings.text("type").or((mode == Mode::Resources).then_some("Format"));
        let (function, arguments) = match (kind, settings.text("convert")) {
            (Some("Format"), _) => ("printf", vec![setting(&["fmt"]), Some(value)]),
            (Some("Convert"), Some("ToUpper")) => ("upper", vec![Some(text)]),
            (Some("Convert"), Some("ToLower")) => ("lower", vec![Some(text)]),
            (Some("Convert"), Some("ToJson")) => ("toJson", vec![Some(value)]),
            (Some("Convert"), Some("ToBase64")) => ("b64enc", vec![Some(text)]),
            (Some("Convert"), Some("FromBase64")) => ("b64dec", vec![Some(text)]),
            (Some("Convert"), Some("ToSha256")) if value.as_str().is_some() => ("sha256sum", vec![Some(text)]),
            (Some("TrimPrefix"), _) => ("trimPrefix", vec![setting(&["trim"]), Some(text)]),
            (Some("TrimSuffix"), _) => ("trimSuffix", vec![setting(&["trim"]), Some(text)]),
            (Some("Replace"), _) => {
                ("replace", vec![setting(&["replace", "search"]), setting(&["replace", "replace"]), Some(text)])
            }
            // The function leaves all but the last byte of a longer separator at the end.
            (Some("Join"), _)
                if settings.at(&["join", "separator"]).and_then(Node::as_str).is_some_and(|it| it.len() < 2) =>
            {
                ("join", vec![setting(&["join", "separator"]), Some(value)])
            }
            (Some("Regexp"), _) => return Ok(settings.get("regexp").and_then(|it| self.captured(it, text))),
            _ => return Ok(None),
        };
        let arguments: Option<Vec<_>> = arguments.into_iter().collect();
        arguments.map(|arguments| self.run.call(function, &arguments, span)).transpose()
    }

    fn captured(&mut self, settings: &Node<'_>, value: Value<'r>) -> Option<Value<'r>> {
        let group = settings.get("group").and_then(Node::as_f64).unwrap_or_default() as usize;
        match go_regex::compile(settings.text("match")?).ok()?.captures(value.as_str()?).filter(|it| group < it.len()) {
            Some(groups) => Some(value.becoming(self.run.text(groups.get(group).map_or("", |it| it.as_str())))),
            None => self.fails(settings, value, "the pattern of `regexp` does not match"),
        }
    }

    fn fails(&mut self, settings: &Node<'_>, value: Value<'r>, message: &str) -> Option<Value<'r>> {
        let span =
            settings.entries().first().map_or(*settings, |first| Node::implied(first.value.value, first.key_span));
        (!value.is_unknown()).then(|| self.run.stop(self.span(&span), value, message.to_owned()))
    }
}
