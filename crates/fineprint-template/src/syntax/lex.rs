//! The tokens inside an action.

use std::ops::Range;

use crate::unknown::Unknown;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'s> {
    /// The right delimiter, and whether it takes the space after it.
    Close(bool),
    Space,
    Dot,
    Field(&'s str),
    Variable(&'s str),
    Word(&'s str),
    Text(String),
    Int(i64),
    Float(f64),
    Hole(Unknown),
    Declare,
    Mark(char),
}

pub(super) const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

/// What is wrong at some bytes.
pub(super) type Fault = (Range<usize>, String);

/// The token at `at`, and where it ends. `None` at the end of the source.
pub(super) fn token<'s>(source: &'s str, at: usize, closer: &str) -> Result<Option<(Token<'s>, usize)>, Fault> {
    let rest = &source[at..];
    let Some(first) = rest.chars().next() else { return Ok(None) };
    let fault = |length: usize, message: &str| (at..at + length, message.to_owned());
    let name_end = |from: usize| rest[from..].find(|it| !is_letter(it)).map_or(rest.len(), |length| from + length);
    let trimmed = rest.trim_start_matches(SPACES);
    let spaces = rest.len() - trimmed.len();
    let (token, length) = match first {
        _ if rest.starts_with(closer) => (Token::Close(false), closer.len()),
        _ if spaces > 0 && trimmed.strip_prefix('-').is_some_and(|it| it.starts_with(closer)) => {
            (Token::Close(true), spaces + 1 + closer.len())
        }
        _ if spaces > 0 => (Token::Space, spaces),
        ':' if rest.starts_with(":=") => (Token::Declare, 2),
        '=' | '|' | '(' | ')' | ',' => (Token::Mark(first), 1),
        '"' | '\'' => {
            let length = quoted_length(rest, first).ok_or_else(|| fault(1, "a quote is not closed on its line"))?;
            let text = unescaped(&rest[1..length - 1], first)
                .ok_or_else(|| fault(length, "a backslash starts no escape that Go knows"))?;
            let mut characters = text.chars();
            match (first, characters.next(), characters.next()) {
                ('"', ..) => (Token::Text(text), length),
                (_, Some(only), None) => (Token::Int(i64::from(u32::from(only))), length),
                _ => return Err(fault(length, "single quotes hold one character, and text takes double ones")),
            }
        }
        '`' => {
            let inside = rest[1..].find('`').ok_or_else(|| fault(1, "a backtick is never closed"))?;
            (Token::Text(rest[1..=inside].replace('\r', "")), inside + 2)
        }
        '$' => (Token::Variable(&rest[..name_end(1)]), name_end(1)),
        '.' if !rest[1..].starts_with(|next: char| next.is_ascii_digit()) => match name_end(1) {
            1 => (Token::Dot, 1),
            end => (Token::Field(&rest[1..end]), end),
        },
        '+' | '-' | '.' | '0'..='9' => {
            let length = number_length(rest);
            (number(&rest[..length]).ok_or_else(|| fault(length, "this is no number"))?, length)
        }
        _ if is_letter(first) => (Token::Word(&rest[..name_end(0)]), name_end(0)),
        _ if let Some(unknown) = rest.get(..8).and_then(Unknown::of_hole) => (Token::Hole(unknown), 8),
        _ => return Err(fault(first.len_utf8(), &format!("an action cannot hold {}", shown(first)))),
    };
    let after = &rest[length..];
    let is_name = matches!(token, Token::Variable(_) | Token::Field(_) | Token::Word(_) | Token::Dot);
    let ends_name = |next: &char| SPACES.contains(next) || ".,|:()".contains(*next) || after.starts_with(closer);
    match after.chars().next().filter(|next| is_name && !ends_name(next)) {
        Some(next) => Err((at + length..at + length + next.len_utf8(), format!("a name cannot hold {}", shown(next)))),
        None => Ok(Some((token, at + length))),
    }
}

fn is_letter(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

fn shown(character: char) -> String {
    fineprint_doc::words::code(&character.to_string())
}

fn quoted_length(rest: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let mut on_line = rest.char_indices().skip(1).take_while(|(_, character)| *character != '\n');
    let closes = |(_, character): &(usize, char)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && *character == '\\';
        !was_escaped && *character == quote
    };
    on_line.find(closes).map(|(at, _)| at + 1)
}

fn unescaped(mut rest: &str, quote: char) -> Option<String> {
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('\\') {
        bytes.extend(before.bytes());
        let letter = after.chars().next()?;
        let (digits, radix) = match letter {
            'x' => (1..3, 16),
            'u' => (1..5, 16),
            'U' => (1..9, 16),
            '0'..='7' => (0..3, 8),
            _ => {
                let simple = "abfnrtv\\".find(letter).map(|at| b"\x07\x08\x0c\n\r\t\x0b\\"[at]);
                bytes.push(simple.or((letter == quote).then_some(quote as u8))?);
                rest = &after[1..];
                continue;
            }
        };
        let code = u32::from_str_radix(after.get(digits.clone())?, radix).ok()?;
        match letter {
            'u' | 'U' => bytes.extend(char::from_u32(code)?.to_string().bytes()),
            _ => bytes.push(code.try_into().ok()?),
        }
        rest = &after[digits.end..];
    }
    bytes.extend(rest.bytes());
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let belongs = |at: &usize| {
        bytes[*at].is_ascii_alphanumeric()
            || b"._".contains(&bytes[*at])
            || (b"+-".contains(&bytes[*at]) && b"eEpP".contains(&bytes[at - 1]))
    };
    (1..bytes.len()).find(|at| !belongs(at)).unwrap_or(bytes.len())
}

/// A whole number in any of Go's bases.
pub(crate) fn integer(written: &str) -> Option<i128> {
    let plain = written.replace('_', "").to_lowercase();
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x', ..] => (16, &unsigned[2..]),
        [b'0', b'o', ..] => (8, &unsigned[2..]),
        [b'0', b'b', ..] => (2, &unsigned[2..]),
        [b'0', _, ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok()?);
    Some(if plain.starts_with('-') { -magnitude } else { magnitude })
}

fn number(written: &str) -> Option<Token<'static>> {
    if let Some(whole) = integer(written) {
        return Some(i64::try_from(whole).map_or(Token::Float(whole as f64), Token::Int));
    }
    let plain = written.replace('_', "").to_lowercase();
    let unsigned = plain.trim_start_matches(['+', '-']);
    let is_digits = unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    // Go also has imaginary numbers, and floats in hexadecimal.
    if is_digits && (unsigned.ends_with('i') || (unsigned.starts_with("0x") && unsigned.contains('p'))) {
        return Some(Token::Hole(Unknown::new(crate::Sort::Any, written)));
    }
    plain.parse().ok().filter(|_| is_digits && unsigned.contains(['.', 'e'])).map(Token::Float)
}
