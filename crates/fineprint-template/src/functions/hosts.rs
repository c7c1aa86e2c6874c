//! YAML and JSON, and what Helm and function-go-templating each add to Sprig.

use std::rc::Rc;

use fineprint_doc::{Dialect as Yaml, Span};

use super::{Call, Function, Outcome, function};
use crate::encode::{Json, Layout};
use crate::input::{Methods, Numbers};
use crate::run::{Run, without_no_value};
use crate::syntax::{Options, Template};
use crate::text::{Origin, Text};
use crate::unknown::{Sort, Unknown, has_hole};
use crate::value::{Dict, Kind, Value};

/// The annotation that names a composed resource.
pub const RESOURCE_NAME: &str = "gotemplating.fn.crossplane.io/composition-resource-name";

pub(super) const BOTH: &[Function] = &[
    function("include", "sa", Sort::Lines, |call| call.run.include(call.str(0), call.arguments[1], call.spans[0])),
    function("toJson", "a", Sort::Text, |call| json(call, Json::Compact)),
    function("toRawJson", "a", Sort::Text, |call| json(call, Json::Raw)),
    function("toPrettyJson", "a", Sort::Text, |call| json(call, Json::Pretty)),
];

pub(super) const HELM: &[Function] = &[
    function("toYaml", "a", Sort::Lines, |call| yaml(call, Layout::Kubernetes, "\n")),
    function("mustToYaml", "a", Sort::Lines, |call| yaml(call, Layout::Kubernetes, "\n")),
    function("toYamlPretty", "a", Sort::Lines, |call| yaml(call, Layout::Indented(2), "\n")),
    function("fromYaml", "t", Sort::Any, |call| decoded_as(call, Kind::Dict(call.run.dict()))),
    function("fromJson", "t", Sort::Any, |call| decoded_as(call, Kind::Dict(call.run.dict()))),
    function("fromYamlArray", "t", Sort::Any, |call| decoded_as(call, call.run.list(&[]))),
    function("fromJsonArray", "t", Sort::Any, |call| decoded_as(call, call.run.list(&[]))),
    function("tpl", "ta", Sort::Lines, tpl),
    // What is demanded is the installer's to give.
    function("required", "aa", Sort::Any, |call| match call.at(1).kind {
        Kind::Nil | Kind::Text("", _) => call.unknown(),
        _ => Ok(call.at(1)),
    }),
];

pub(super) const FUNCTION: &[Function] = &[
    function("toYaml", "a", Sort::Lines, |call| yaml(call, Layout::Indented(4), "")),
    function("fromYaml", "t", Sort::Any, |call| decoded(call, Numbers::Exact, Yaml::Yaml12)),
    function("fromJson", "t", Sort::Any, |call| decoded(call, Numbers::Floats, Yaml::Yaml12)),
    function("setResourceNameAnnotation", "t", Sort::Word, |call| {
        let mut out = Text::default();
        out.push_plain(&format!("{RESOURCE_NAME}: "));
        out.push_all(call.at(0).view());
        call.gives_text(&out)
    }),
    function("getCompositeResource", "d", Sort::Any, |call| {
        let mut value = call.at(0);
        for key in ["observed", "composite", "resource"] {
            let Kind::Dict(dict) = value.kind else { break };
            value = call.run.look_up(dict, key, None).unwrap_or_else(|nothing| nothing);
        }
        Ok(value)
    }),
];

fn json<'r>(call: &mut Call<'_, 'r>, style: Json) -> Outcome<'r> {
    let mut out = Text::default();
    call.run.write_json(&mut out, call.at(0), style, 0)?;
    call.gives_text(&out)
}

fn yaml<'r>(call: &mut Call<'_, 'r>, layout: Layout, dropped_ending: &str) -> Outcome<'r> {
    let mut out = Text::default();
    call.run.write_yaml(&mut out, call.at(0), layout)?;
    call.gives_text(&out.part(0..out.as_str().len() - dropped_ending.len()))
}

fn decoded<'r>(call: &mut Call<'_, 'r>, numbers: Numbers, yaml: Yaml) -> Outcome<'r> {
    let is_json = || has_hole(call.str(0)) || serde_json::from_str::<serde_json::Value>(call.str(0)).is_ok();
    if call.function.name.contains("Json") && !is_json() {
        return call.unknown();
    }
    call.run.decode(call.at(0), numbers, yaml)?.map_or_else(|| call.unknown(), Ok)
}

/// Helm gives the error's text where the result is not of the type of `empty`.
fn decoded_as<'r>(call: &mut Call<'_, 'r>, empty: Kind<'r>) -> Outcome<'r> {
    match decoded(call, Numbers::Floats, Yaml::Yaml11)? {
        value if value.is_nil() => call.gives(empty),
        value if value.kind.type_name() == empty.type_name() => Ok(value),
        _ => call.unknown(),
    }
}

fn tpl<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    if Unknown::of_hole(call.str(0)).is_some() {
        return call.unknown();
    } else if !call.str(0).contains("{{") {
        return Ok(call.at(0));
    }
    let mut source = Text::default();
    source.push_all(call.at(0).view());
    let template = match call.run.explorer.parsed.get(&source) {
        Some(template) => Rc::clone(template),
        None => {
            call.run.spend(source.as_str().len())?;
            match Template::parse(&source, Options { is_forceable: false, ..Options::new(call.run.engine.dialect) }) {
                Ok(template) => Rc::clone(call.run.explorer.parsed.entry(source).or_insert(Rc::new(template))),
                Err(_) if has_hole(call.str(0)) => return call.unknown(),
                Err(fault) => return call.stops(call.at(0), &format!("gets a broken template: {}", fault.message)),
            }
        }
    };
    call.run.nested.push(Rc::clone(&template));
    let text = call.run.capture(&template.body, call.arguments[1], false);
    call.run.nested.pop();
    call.gives_text(&without_no_value(text?))
}

/// A method of `.Files` or of `.Capabilities.APIVersions`.
pub(crate) fn method<'r>(
    run: &mut Run<'r>,
    dict: &'r Dict<'r>,
    name: &str,
    arguments: &[Value<'r>],
    span: Span,
) -> Outcome<'r> {
    let written = |kind| Value { kind, ..Value::NIL };
    let argument = arguments.first().and_then(Value::as_str);
    Ok(match (dict.methods, name, argument) {
        (Methods::ApiVersions(serves), "Has", Some(version)) => written(Kind::Bool(serves(version))),
        (Methods::Files, "Get" | "GetString" | "GetBytes", Some(path)) => {
            run.look_up(dict, path, None).unwrap_or_else(|nothing| Value { kind: Kind::Text("", &[]), ..nothing })
        }
        (Methods::Files, "Lines", Some(path)) => match run.look_up(dict, path, None) {
            Ok(file) if let Some(text) = file.as_str() => {
                run.spend(text.len() / 4)?;
                let lines: Vec<_> = text.split_terminator('\n').map(|line| file.becoming(run.text(line))).collect();
                written(run.list(&lines))
            }
            Ok(unknown) => unknown,
            Err(_) => written(run.list(&[])),
        },
        (Methods::Files, "Glob", Some(glob)) if let Ok(pattern) = (run.engine.compile_pattern)(&glob_pattern(glob)) => {
            let (entries, others) = (dict.entries.clone(), dict.others.clone());
            run.spend(dict.size() * 4)?;
            entries.borrow_mut().retain(|entry| pattern.is_match(entry.key));
            written(Kind::Dict(run.arena.alloc(Dict { entries, others, methods: Methods::Files })))
        }
        (Methods::Files, "AsConfig" | "AsSecrets", None) => {
            let by_name = run.dict();
            for (path, file) in run.known_pairs(dict)? {
                let file = if name == "AsSecrets" { run.call("b64enc", &[file], span)? } else { file };
                run.put(by_name, path.view().string.rsplit('/').next().unwrap_or_default(), Origin::default(), file);
            }
            run.call("toYaml", &[written(Kind::Dict(by_name))], span)?
        }
        _ => run.unknown(Sort::Any, (name, arguments.first().map(|it| super::name_of_value(*it)))),
    })
}

fn glob_pattern(glob: &str) -> String {
    let (mut pattern, mut in_braces) = (String::from("^"), false);
    let mut characters = glob.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '*' if characters.next_if_eq(&'*').is_some() => pattern += ".*",
            '*' => pattern += "[^/]*",
            '?' => pattern += "[^/]",
            '[' if characters.next_if_eq(&'!').is_some() => pattern += "[^",
            '[' | ']' | '-' => pattern.push(character),
            '{' | '}' => {
                in_braces = character == '{';
                pattern.push(if in_braces { '(' } else { ')' });
            }
            ',' if in_braces => pattern.push('|'),
            _ => pattern += &regex::escape(&character.to_string()),
        }
    }
    pattern + "$"
}
