//! The fields that each Go function or variable declares, and which of them replace their resource when they change.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::expression::{Constants, Expression};
use super::tokens::{Token, tokens, value_length};
use crate::compiled;
use crate::names::squash;

/// A function's body, a variable's value or a field's declaration.
#[derive(Default)]
pub(super) struct Outline {
    pub replaces: bool,
    /// It says that it replaces only sometimes, or says so by a variable.
    pub conditional: bool,
    /// It is of the plugin framework, whose types may take different values for the same.
    pub is_typed: bool,
    /// The names of the functions that make some different values count as the same.
    pub normalisers: Vec<String>,
    pub default: Option<Json>,
    /// Each of the [`DEMANDS`] that it has, with the texts and numbers in it.
    pub demands: Vec<(&'static str, Vec<String>)>,
    /// Each of those and of the [`TRAITS`], with its value.
    pub keywords: Vec<(&'static str, Expression)>,
    /// The paths of the fields whose shrinking replaces the resource.
    pub only_grow: Vec<String>,
    /// The fields whose change the update in the same file refuses.
    pub refused: Vec<String>,
    /// By their squashed names. A name may be declared twice, on either side of a feature flag.
    pub fields: BTreeMap<String, Vec<Outline>>,
    /// The fields that a constant names, until all constants are known.
    by_constant: Vec<(Expression, Outline)>,
    /// The package, if one is named, and the function or the variable.
    pub uses: Vec<(Option<String>, String)>,
}

const DEMANDS: [&str; 9] = [
    "Required",
    "MinItems",
    "MaxItems",
    "ValidateFunc",
    "ValidateDiagFunc",
    "ExactlyOneOf",
    "AtLeastOneOf",
    "ConflictsWith",
    "RequiredWith",
];

const TRAITS: [&str; 4] = ["Type", "Optional", "Computed", "Deprecated"];

/// Deeper than any schema is written.
const MAX_DEPTH: usize = 64;

impl Outline {
    pub(super) fn refusing(self, fields: &[String]) -> Self {
        Self { refused: fields.to_vec(), ..self }
    }

    pub(super) fn name_fields(&mut self, package: &str, constants: &Constants) {
        for (key, field) in std::mem::take(&mut self.by_constant) {
            if let Some(Json::String(name)) = constants.scalar(&key, package) {
                self.fields.entry(squash(&name)).or_default().push(field);
            }
        }
        self.fields.values_mut().flatten().for_each(|field| field.name_fields(package, constants));
    }
}

/// The top-level functions and methods that deal in schemas, by name.
pub(super) fn functions(source: &str) -> Vec<(String, Outline)> {
    let starts: Vec<_> = source.match_indices("\nfunc ").map(|(start, _)| start).chain([source.len()]).collect();
    let function = |ends: &[usize]| {
        let text = &source[ends[0]..ends[1]];
        let signature = text.lines().nth(1)?;
        let found = compiled!(r"^func (?:\([^)]*\) )?(\w+)\(.*(?:\.Schema|\.Resource\b|\.\w*(?:Attribute|Block)\b)")
            .captures(signature)?;
        let body = &text[1 + signature.len()..];
        let body = body.split_once("\n}\n").map_or(body, |(body, _)| body);
        Some((found[1].to_owned(), Outline { only_grow: only_grow(body), ..outline(&tokens(body), 0) }))
    };
    starts.windows(2).filter_map(function).collect()
}

/// The package's variables that hold a schema, by name.
pub(super) fn variables(source: &str) -> Vec<(String, Outline)> {
    let alone = compiled!(r"(?ms)^var (\w+) += ([^\n]*\.(?:Schema|Resource)\{\n.*?^\})").captures_iter(source);
    let groups = compiled!(r"(?ms)^var \(\n.*?^\)").find_iter(source);
    let member = compiled!(r"(?ms)^\t(\w+) += ([^\n]*\.(?:Schema|Resource)\{\n.*?^\t\})");
    alone.chain(groups.flat_map(|group| member.captures_iter(group.as_str()))).map(named).collect()
}

/// The calls that a provider's list of resources makes, by the resource's type.
pub(super) fn registrations(source: &str) -> Vec<(String, Outline)> {
    let entry = compiled!(
        r#""([a-z]+_[a-z0-9_]+)"(?::|,\n(?:.*\n)?\s*Type: .*Resource,\s*Schema:) +([\w.]*[Rr]esource\w*\(.*)"#
    );
    // A data source may have the name of a resource.
    entry.captures_iter(source).filter(|found| !found[2].to_lowercase().contains("datasource")).map(named).collect()
}

/// Some providers list the fields that cannot change at the top of the update, and leave out `ForceNew`.
pub(super) fn refused_in_update(source: &str) -> Vec<String> {
    let listed = compiled!(
        r"\n\timmutable\w* := \[\]string\{([^{}]*)\}\s*for _, \w+ := range immutable\w* \{\s*if d\.HasChange\(\w+\) \{\s*return "
    );
    let lists = listed.captures_iter(source).filter_map(|found| found.get(1));
    lists.flat_map(|list| tokens(list.as_str())).filter_map(|token| figure(&token)).collect()
}

/// The forms in which a plan asks for a replacement where, and only where, a value gets smaller.
fn only_grow(body: &str) -> Vec<String> {
    let by_test = compiled!(
        r#"ForceNewIfChange\(\s*(?:"([\w.]+)"|names\.Attr(\w+)),\s*(?:[\w.]*(?:Shrink|SizeDecreas)\w*\)|func\([^)]*\) bool \{\s*(?://.*\s*)*return (?:new\.\(int\) < old\.\(int\)|old\.\(int\) > new\.\(int\))\s*\})"#
    );
    let by_call = compiled!(
        r#"\bif (?:new\w* > 0 && )?old\w*(?:\.\(int\))? > new\w*(?:\.\(int\))? \{\s*\w+\.ForceNew\("([\w.]+)"\)"#
    );
    let names = by_test.captures_iter(body).chain(by_call.captures_iter(body)).filter_map(|it| it.get(1).or(it.get(2)));
    names.map(|name| name.as_str().replace(".0.", ".").split('.').map(squash).collect::<Vec<_>>().join(".")).collect()
}

fn named(found: regex::Captures<'_>) -> (String, Outline) {
    (found[1].to_owned(), outline(&tokens(&found[2]), 0))
}

fn outline(mut rest: &[Token<'_>], depth: usize) -> Outline {
    use Token::{Mark, Text, Word};
    let mut own = Outline::default();
    if let [Word(function), Mark(b'('), ..] | [Word(function)] = rest {
        own.uses.push((None, (*function).to_owned()));
    }
    while !rest.is_empty() && depth < MAX_DEPTH {
        let field = match rest {
            [Mark(b'{' | b','), Text(name), Mark(b':'), value @ ..] => Some((*name, value)),
            [Mark(b'{' | b','), Word("names"), Mark(b'.'), Word(name), Mark(b':'), value @ ..] => {
                name.strip_prefix("Attr").map(|name| (name, value))
            }
            _ => None,
        };
        if let Some((name, value)) = field {
            let (value, after) = value.split_at(value_length(value));
            own.fields.entry(squash(name)).or_default().push(outline(value, depth + 1));
            rest = after;
            continue;
        }
        // What is put into a map later is some field's, and not the declaration's that is being read.
        if let [Mark(b']'), Mark(b'='), Mark(b'&'), Word(_), Mark(b'.'), Word(_), Mark(b'{'), inside @ ..] = rest {
            rest = inside;
            while let [Mark(b','), after @ ..] = &rest[value_length(rest)..] {
                rest = after;
            }
            rest = rest.get(value_length(rest) + 1..).unwrap_or_default();
            continue;
        }
        // Only the values of a map can leave out their type.
        if let [Mark(b'{' | b','), entry @ ..] = rest
            && let [Word(_), Mark(b':'), value @ ..] | [Word(_), Mark(b'.'), Word(_), Mark(b':'), value @ ..] = entry
            && value.first() == Some(&Mark(b'{'))
        {
            let key = Expression::of(&entry[..entry.len() - value.len() - 1]);
            let (value, after) = value.split_at(value_length(value));
            own.by_constant.push((key, outline(value, depth + 1)));
            rest = after;
            continue;
        }
        if let [Word(word), Mark(b':'), value @ ..] = rest
            && let Some(keyword) = DEMANDS.iter().chain(&TRAITS).find(|it| *it == word)
        {
            own.keywords.push((keyword, Expression::of(&value[..value_length(value)])));
        }
        match rest {
            [Word("ForceNew"), Mark(b':'), Word("true"), ..] => own.replaces = true,
            [Word("RequiresReplace"), Mark(b'('), ..] => (own.replaces, own.is_typed) = (true, true),
            // A set's own hash may ignore case.
            [Word("Set"), Mark(b':'), ..] => own.is_typed = true,
            [Word("Default"), Mark(b':'), value @ ..] => own.default = literal(&value[..value_length(value)]),
            [Word(keyword), Mark(b':'), value @ ..] if let Some(demand) = DEMANDS.iter().find(|it| *it == keyword) => {
                own.demands.push((demand, value[..value_length(value)].iter().filter_map(figure).collect()));
            }
            [Word("ForceNew"), Mark(b':' | b'='), ..] => own.conditional = true,
            [Word("DiffSuppressFunc" | "StateFunc"), Mark(b':'), value @ ..] => {
                let name = value.iter().take_while(|it| matches!(it, Word(_) | Mark(b'.')));
                own.normalisers.push(name.map(|it| if let Word(word) = it { word } else { "." }).collect());
            }
            // These name other versions of the schema, or no schema at all.
            [Word("StateUpgraders" | "CustomizeDiff" | "Identity" | "Importer"), Mark(b':'), value @ ..] => {
                rest = &value[value_length(value)..];
                continue;
            }
            [Word(package), Mark(b'.'), Word(function), Mark(b'('), ..] => {
                own.uses.push((Some((*package).to_owned()), (*function).to_owned()));
                rest = &rest[1..];
            }
            [before, Word(function), Mark(b'('), ..] if *before != Mark(b'.') => {
                own.uses.push((None, (*function).to_owned()))
            }
            // A schema that is named, and not called, as in `SchemaFunc: queueSchema` or `merge(baseSchema, more)`.
            [before, Word(name), Mark(b',' | b')' | b'}'), ..] | [before, Word(name)]
                if *before != Mark(b'.') && names_schema(name) =>
            {
                own.uses.push((None, (*name).to_owned()))
            }
            _ => {}
        }
        rest = &rest[1..];
    }
    own
}

fn literal(value: &[Token<'_>]) -> Option<Json> {
    match value {
        [Token::Text(text)] if !text.contains('\\') => Some((*text).into()),
        [Token::Word(word)] => serde_json::from_str(word).ok().filter(|it: &Json| !it.is_null()),
        _ => None,
    }
}

/// Names are left out, since releases move and rename their helpers.
fn figure(token: &Token<'_>) -> Option<String> {
    match token {
        Token::Text(text) => Some(squash(text)),
        Token::Word(word) if word.starts_with(|first: char| first.is_ascii_digit()) => Some(squash(word)),
        _ => None,
    }
}

/// That of a resource's identity repeats some of its fields, without their marks.
fn names_schema(name: &str) -> bool {
    (name.contains("Schema") || name.starts_with("schema")) && !name.ends_with("IdentitySchema")
}
