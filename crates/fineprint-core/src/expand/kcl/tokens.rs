//! KCL's text as tokens, with each bracket paired. No text is too broken for it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'s> {
    Name(&'s str),
    /// `None` if it interpolates, or has an escape that we do not read.
    Text(Option<String>),
    Number(&'s str),
    /// A bracket, with the place of the one that closes it.
    Open(char, usize),
    Close,
    LineEnd,
    Mark(&'s str),
}

pub(super) type Placed<'s> = (Token<'s>, Range<usize>);

/// `None` if a bracket or a quote is not closed.
pub(super) fn read(source: &str) -> Option<Vec<Placed<'_>>> {
    let (mut tokens, mut open, mut at) = (Vec::<Placed<'_>>::new(), Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let until =
            |ends: fn(char) -> bool| rest[first.len_utf8()..].find(ends).map_or(rest.len(), |it| it + first.len_utf8());
        let is_raw = matches!(first, 'r' | 'R') && rest[1..].starts_with(['"', '\'']);
        let (token, length) = match first {
            '\n' => (Some(Token::LineEnd), 1),
            '#' => (None, until(|it| it == '\n')),
            '\\' => (None, until(|it| !it.is_whitespace())),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if is_raw => text(&rest[1..], is_raw).map(|(text, length)| (Some(Token::Text(text)), length + 1))?,
            '"' | '\'' => text(rest, is_raw).map(|(text, length)| (Some(Token::Text(text)), length))?,
            '(' | '[' | '{' => {
                open.push(tokens.len());
                (Some(Token::Open(first, 0)), 1)
            }
            ')' | ']' | '}' => {
                let own = tokens.len();
                let (Token::Open(_, closer), _) = &mut tokens[open.pop()?] else { return None };
                *closer = own;
                (Some(Token::Close), 1)
            }
            '0'..='9' => {
                let length = until(|it| !it.is_alphanumeric() && it != '.' && it != '_');
                (Some(Token::Number(&rest[..length])), length)
            }
            _ if first.is_alphabetic() || "_$".contains(first) => {
                let length = until(|it| !it.is_alphanumeric() && it != '_');
                (Some(Token::Name(&rest[..length])), length)
            }
            _ => {
                let long = ["**", "==", "!=", "<=", ">=", "+=", "|=", "->"].into_iter().find(|it| rest.starts_with(it));
                let length = long.map_or(first.len_utf8(), str::len);
                (Some(Token::Mark(&rest[..length])), length)
            }
        };
        tokens.extend(token.map(|token| (token, at..at + length)));
        at += length;
    }
    open.is_empty().then_some(tokens)
}

/// A quoted text and its length.
fn text(rest: &str, is_raw: bool) -> Option<(Option<String>, usize)> {
    let quote = if rest[1..].starts_with(&rest[..1].repeat(2)) { &rest[..3] } else { &rest[..1] };
    let (mut value, mut is_known, mut braces) = (String::new(), true, 0);
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            _ if braces == 0 && rest[at..].starts_with(quote) => {
                return Some((is_known.then_some(value), at + quote.len()));
            }
            '\\' => match characters.next()?.1 {
                next if is_raw => value.extend(['\\', next]),
                'n' => value.push('\n'),
                't' => value.push('\t'),
                next @ ('\\' | '"' | '\'') => value.push(next),
                _ => is_known = false,
            },
            '{' if !is_raw && (braces > 0 || rest[..at].ends_with('$')) => (is_known, braces) = (false, braces + 1),
            '}' if braces > 0 => braces -= 1,
            '\r' => {}
            _ => value.push(character),
        }
    }
    None
}
