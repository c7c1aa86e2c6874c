//! Go's expressions as far as a schema's keywords use them, and the constants that they name.

use std::collections::HashMap;

use serde_json::Value as Json;

use super::tokens::{Token, tokens, value_length};
use crate::compiled;

/// Of calls in calls, and of constants that name constants.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expression {
    Scalar(Json),
    /// Without its package.
    Name {
        name: String,
        is_imported: bool,
    },
    Call(String, Vec<Expression>),
    List(Vec<Expression>),
    Other,
}

/// The top-level constants and variables by name, each with its package.
#[derive(Default)]
pub(super) struct Constants(HashMap<String, Vec<(String, Expression)>>);

impl Expression {
    pub(super) fn of(tokens: &[Token<'_>]) -> Self {
        Self::at(tokens, 0)
    }

    fn at(tokens: &[Token<'_>], depth: usize) -> Self {
        use Token::{Mark, Raw, Text, Word};
        let parts = |mut rest: &[Token<'_>]| {
            let mut parts = Vec::new();
            while !rest.is_empty() {
                let (part, after) = rest.split_at(value_length(rest));
                // A bracket that closes here shows that the list was only the start of something.
                after.first().is_none_or(|it| *it == Mark(b',')).then_some(())?;
                parts.push(Self::at(part, depth + 1));
                rest = after.get(1..).unwrap_or_default();
            }
            Some(parts)
        };
        let scalar = |json: &str| serde_json::from_str(json).ok().map(Self::Scalar);
        let read = match tokens {
            _ if depth > MAX_DEPTH => None,
            [Text(text)] => scalar(&format!("\"{text}\"")),
            [Raw(text)] => Some(Self::Scalar((*text).into())),
            [Mark(b'-'), Word(digits)] => scalar(&format!("-{digits}")),
            [Word(word)] => scalar(word).or(Some(Self::Name { name: (*word).to_owned(), is_imported: false })),
            [Word(first), Mark(b'.'), Word(last)] => {
                scalar(&format!("{first}.{last}")).or(Some(Self::Name { name: (*last).to_owned(), is_imported: true }))
            }
            [Word(name), Mark(b'('), inside @ .., Mark(b')')]
            | [Word(_), Mark(b'.'), Word(name), Mark(b'('), inside @ .., Mark(b')')] => {
                parts(inside).map(|arguments| Self::Call((*name).to_owned(), arguments))
            }
            [Mark(b'['), Mark(b']'), Word(_), Mark(b'{'), inside @ .., Mark(b'}')] => parts(inside).map(Self::List),
            _ => None,
        };
        read.unwrap_or(Self::Other)
    }
}

impl Constants {
    pub(super) fn add(&mut self, package: &str, source: &str) {
        let declarations = compiled!(r"(?ms)^(?:const|var) (?:\(\n.*?^\)|[^\n{]*\{[^{}]*\}|[^\n]*)").find_iter(source);
        let member = compiled!(
            r#"(?m)^(?:const |var |\t)(\w+)(?: +[\w.]+)? += ("[^"\n]*"|-?[\w.]+|\[\]\w+\{[^{}]*\})[ \t]*(?://.*)?$"#
        );
        for found in declarations.flat_map(|it| member.captures_iter(it.as_str())) {
            let value = Expression::of(&tokens(&found[2]));
            self.0.entry(found[1].to_owned()).or_default().push((package.to_owned(), value));
        }
    }

    pub(super) fn scalar(&self, expression: &Expression, package: &str) -> Option<Json> {
        if let (Expression::Scalar(value), _) = self.follow(expression, package)? { Some(value.clone()) } else { None }
    }

    /// `None` unless every item is known.
    pub(super) fn list(&self, expression: &Expression, package: &str) -> Option<Vec<Json>> {
        let (Expression::List(items), package) = self.follow(expression, package)? else { return None };
        items.iter().map(|item| self.scalar(item, package)).collect()
    }

    fn follow<'e>(&'e self, mut expression: &'e Expression, mut package: &'e str) -> Option<(&'e Expression, &'e str)> {
        for _ in 0..MAX_DEPTH {
            match expression {
                Expression::Call(name, arguments) if name == "string" => expression = arguments.first()?,
                // An import may have any name, so such a constant counts only if it is the only one.
                Expression::Name { name, is_imported } => {
                    let mut all = self.0.get(name)?.iter().filter(|(home, _)| *is_imported != (home == package));
                    let (home, value) = all.next().filter(|_| all.next().is_none())?;
                    (expression, package) = (value, home);
                }
                _ => return Some((expression, package)),
            }
        }
        None
    }
}
