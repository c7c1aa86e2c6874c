//! Go's syntax rewritten in Rust's. Every literal is spelt out, so that none can take on a meaning there.

use std::collections::HashSet;
use std::fmt::Write;

type Parsed<T> = Result<T, &'static str>;

const MAX_REPEAT: u32 = 1000;
const NO_CHARACTER: &str = r"[^\x{0}-\x{10FFFF}]";
const BAD_ESCAPE: &str = "the pattern has an escape that Go does not know";
const BAD_GROUP: &str = "the pattern has a kind of group that Go does not know, such as a look-around";
const POSIX_CLASSES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "word",
    "xdigit",
];

/// The pattern for the `regex` crate, or why Go refuses it.
pub(super) fn translate(pattern: &str) -> Parsed<String> {
    let mut translator = Translator { rest: pattern, out: String::new(), open_groups: 0, names: HashSet::new() };
    let mut last = Piece::Start;
    while !translator.rest.is_empty() {
        last = match (translator.repeat()?, last) {
            (false, _) => translator.piece(last)?,
            (true, Piece::Atom) => Piece::Repeat,
            (true, Piece::Start) => return Err("the pattern repeats nothing"),
            (true, Piece::Repeat) => return Err("the pattern repeats a repetition"),
        };
    }
    if translator.open_groups > 0 { Err("the pattern lacks a `)`") } else { Ok(translator.out) }
}

/// What was read last, which decides whether a repetition may follow.
#[derive(Clone, Copy)]
enum Piece {
    Start,
    Atom,
    Repeat,
}

struct Translator<'p> {
    rest: &'p str,
    out: String,
    open_groups: usize,
    names: HashSet<&'p str>,
}

impl Translator<'_> {
    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Copies a repetition if one is next. A brace that does not start one is plain text.
    fn repeat(&mut self) -> Parsed<bool> {
        let length = match (self.rest.starts_with(['*', '+', '?']), counted_repeat(self.rest)) {
            (true, _) => 1,
            (_, Some((least, most, length))) if least <= most && most <= MAX_REPEAT => length,
            (_, Some(_)) => return Err("the pattern has a repeat count that is out of order or above 1000"),
            (_, None) => return Ok(false),
        };
        let (repeat, rest) = self.rest.split_at(length + usize::from(self.rest[length..].starts_with('?')));
        self.out.push_str(repeat);
        self.rest = rest;
        Ok(true)
    }

    fn piece(&mut self, last: Piece) -> Parsed<Piece> {
        if self.named_class()? {
            return Ok(Piece::Atom);
        }
        let assertions = [(r"\A", r"\A"), (r"\z", r"\z"), (r"\b", r"(?-u:\b)"), (r"\B", r"(?-u:\B)")];
        if let Some((_, assertion)) = assertions.iter().find(|(escape, _)| self.eat(escape)) {
            self.out.push_str(assertion);
            return Ok(Piece::Atom);
        }
        if self.eat(r"\Q") {
            let (quoted, rest) = self.rest.split_once(r"\E").unwrap_or((self.rest, ""));
            self.rest = rest;
            quoted.chars().for_each(|character| self.literal(character.into()));
            return Ok(if quoted.is_empty() { last } else { Piece::Atom });
        }
        match self.next() {
            Some('(') => return self.group(last),
            Some('|') => {
                self.out.push('|');
                return Ok(Piece::Start);
            }
            Some(')') => {
                self.open_groups = self.open_groups.checked_sub(1).ok_or("the pattern has a `)` too many")?;
                self.out.push(')');
            }
            Some('[') => self.class()?,
            Some(special @ ('^' | '$' | '.')) => self.out.push(special),
            Some('\\') => self.escape().map(|code| self.literal(code))?,
            Some(character) => self.literal(character.into()),
            None => {}
        }
        Ok(Piece::Atom)
    }

    /// Go allows names that Rust does not, so a group keeps its name only where that is sure to be taken.
    fn group(&mut self, last: Piece) -> Parsed<Piece> {
        let mut opening = String::from("(");
        if self.eat("?P<") || self.eat("?<") {
            let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let (name, rest) = self.rest.split_once('>').filter(|(name, _)| is_name(name)).ok_or(BAD_GROUP)?;
            if !name.starts_with(|first: char| first.is_ascii_digit()) && self.names.insert(name) {
                opening = format!("(?P<{name}>");
            }
            self.rest = rest;
        } else if self.eat("?") {
            let (written, rest) = self.rest.split_at(self.rest.find([':', ')']).ok_or(BAD_GROUP)?);
            self.rest = rest;
            let flags = normal_flags(written).ok_or(BAD_GROUP)?;
            opening = format!("(?{flags}:");
            if self.next() == Some(')') {
                if !flags.is_empty() {
                    let _ = write!(self.out, "(?{flags})");
                }
                return Ok(if matches!(last, Piece::Start) { Piece::Start } else { Piece::Atom });
            }
        }
        self.out.push_str(&opening);
        self.open_groups += 1;
        Ok(Piece::Start)
    }

    fn class(&mut self) -> Parsed<()> {
        let opening = if self.eat("^") { "[^" } else { "[" };
        self.out.push_str(opening);
        // A `]` in first place is a member.
        loop {
            if !self.posix_class()? && !self.named_class()? {
                let low = self.class_member()?;
                let is_range = !self.rest.starts_with("-]") && self.eat("-");
                let high = if is_range { self.class_member()? } else { low };
                if high < low {
                    return Err("the pattern has a range that runs backwards");
                }
                self.range(low, high);
            }
            if self.eat("]") {
                self.out.push(']');
                return Ok(());
            }
        }
    }

    fn class_member(&mut self) -> Parsed<u32> {
        match self.next().ok_or("the pattern lacks a `]`")? {
            '\\' => self.escape(),
            character => Ok(character.into()),
        }
    }

    fn posix_class(&mut self) -> Parsed<bool> {
        let Some((name, rest)) = self.rest.strip_prefix("[:").and_then(|rest| rest.split_once(":]")) else {
            return Ok(false);
        };
        if !POSIX_CLASSES.contains(&name.strip_prefix('^').unwrap_or(name)) {
            return Err("the pattern names an unknown POSIX class");
        }
        let _ = write!(self.out, "[:{name}:]");
        self.rest = rest;
        Ok(true)
    }

    /// Translates `\d`, `\pL` or the like if one is next. The result is valid inside a class and outside.
    fn named_class(&mut self) -> Parsed<bool> {
        let &[b'\\', letter, ..] = self.rest.as_bytes() else { return Ok(false) };
        let members = match letter.to_ascii_lowercase() {
            b'd' => Some("0-9"),
            b'w' => Some("0-9A-Za-z_"),
            b's' => Some(r"\t\n\f\r "),
            b'p' => None,
            _ => return Ok(false),
        };
        self.rest = &self.rest[2..];
        let mut negated = letter.is_ascii_uppercase();
        let members = match members {
            Some(members) => members.to_owned(),
            None => {
                let braced = self.rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
                let (name, rest) = braced.or(self.rest.split_at_checked(1)).ok_or(BAD_ESCAPE)?;
                self.rest = rest;
                negated ^= name.starts_with('^');
                unicode_class(name.strip_prefix('^').unwrap_or(name))?
            }
        };
        let _ = write!(self.out, "[{}{members}]", if negated { "^" } else { "" });
        Ok(true)
    }

    /// The code point of an escape whose backslash has been read.
    fn escape(&mut self) -> Parsed<u32> {
        let octal_digits = self.rest.bytes().take(3).take_while(|byte| matches!(byte, b'0'..=b'7')).count();
        // A lone digit other than zero would be a back-reference.
        let (digits, radix) = if octal_digits > 1 || self.rest.starts_with('0') {
            (self.rest.split_at_checked(octal_digits), 8)
        } else if self.eat("x{") {
            (self.rest.split_once('}'), 16)
        } else if self.eat("x") {
            (self.rest.split_at_checked(2), 16)
        } else {
            return match self.next().ok_or(BAD_ESCAPE)? {
                'a' => Ok(7),
                't' => Ok(9),
                'n' => Ok(10),
                'v' => Ok(11),
                'f' => Ok(12),
                'r' => Ok(13),
                other if other.is_ascii() && !other.is_ascii_alphanumeric() => Ok(other.into()),
                _ => Err(BAD_ESCAPE),
            };
        };
        let (digits, rest) = digits.filter(|(digits, _)| !digits.starts_with('+')).ok_or(BAD_ESCAPE)?;
        self.rest = rest;
        u32::from_str_radix(digits, radix).ok().filter(|code| *code <= char::MAX.into()).ok_or(BAD_ESCAPE)
    }

    fn literal(&mut self, code: u32) {
        let _ = match char::from_u32(code) {
            Some(character) if character.is_ascii_alphanumeric() => write!(self.out, "{character}"),
            Some(_) => write!(self.out, r"\x{{{code:X}}}"),
            None => write!(self.out, "{NO_CHARACTER}"),
        };
    }

    /// Go allows surrogates as the ends of a range, though no text holds one.
    fn range(&mut self, low: u32, high: u32) {
        let low = char::from_u32(low).map_or(0xE000, u32::from);
        let high = char::from_u32(high).map_or(0xD7FF, u32::from);
        if low > high {
            return self.out.push_str(NO_CHARACTER);
        }
        self.literal(low);
        if low < high {
            self.out.push('-');
            self.literal(high);
        }
    }
}

/// The counts and the length of a leading `{n}`, `{n,}` or `{n,m}`.
fn counted_repeat(text: &str) -> Option<(u32, u32, usize)> {
    let inner = text.strip_prefix('{')?;
    let (counts, rest) = inner.split_at(inner.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    let count = |digits: &str| {
        let is_count = !digits.is_empty() && !digits.contains(',') && (digits == "0" || !digits.starts_with('0'));
        is_count.then(|| digits.parse().unwrap_or(u32::MAX))
    };
    let (least, most) = counts.split_once(',').unwrap_or((counts, ""));
    let most = if most.is_empty() { least } else { most };
    rest.starts_with('}').then_some((count(least)?, count(most)?, counts.len() + 2))
}

/// The flags with each named once, as Rust insists.
fn normal_flags(written: &str) -> Option<String> {
    let (on, off) = written.split_once('-').unwrap_or((written, ""));
    if written.ends_with('-') || !on.chars().chain(off.chars()).all(|flag| "imsU".contains(flag)) {
        return None;
    }
    let mut flags: String = "imsU".chars().filter(|flag| on.contains(*flag) && !off.contains(*flag)).collect();
    if !off.is_empty() {
        flags.push('-');
        flags.extend("imsU".chars().filter(|flag| off.contains(*flag)));
    }
    Some(flags)
}

fn unicode_class(name: &str) -> Parsed<String> {
    match name {
        "Cs" => Ok(NO_CHARACTER.to_owned()),
        _ if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphabetic() || "_- ".contains(c)) => Err(BAD_ESCAPE),
        _ => Ok(format!(r"\p{{{name}}}")),
    }
}
