//! Go's regular expressions, which `pattern` and CEL's `matches` are written in.

mod translate;

use std::sync::Arc;

use regex::{Regex, RegexBuilder, bytes};

use crate::memo::Memo;

const MAX_PATTERN_BYTES: usize = 64 << 10;
/// Limits on the compiled size, tried in turn so that the cache knows what each entry weighs.
/// Only a long run of a Unicode class, such as `\p{L}{1,255}`, needs the last two.
const SIZE_LIMITS: [usize; 4] = [128 << 10, 2 << 20, 16 << 20, 64 << 20];

/// Why a pattern did not compile. The text never quotes the pattern, which may be data.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    /// Go refuses it too.
    Invalid(&'static str),
    /// Go may well accept it.
    Unsupported(&'static str),
}

/// A pattern that is ready to run.
#[derive(Clone, Debug)]
pub(crate) struct Compiled {
    pub(crate) regex: Arc<Regex>,
    /// A bound on its size in bytes, which the time to build and to run it both follow.
    pub(crate) size: usize,
}

/// The compiled pattern, or why there is none. Like Go's, it matches anywhere in a text unless anchored.
pub fn compile(pattern: &str) -> Result<Arc<Regex>, String> {
    compile_metered(pattern, &mut 0).map(|compiled| compiled.regex).map_err(Refusal::cause)
}

/// Most texts are ASCII, for which a pattern is built in a third of the time and of the memory.
pub fn is_match(pattern: &str, text: &str) -> Result<bool, String> {
    static FOR_ASCII: Memo<Option<Arc<bytes::Regex>>> = Memo::new(256 << 20);
    let build = || {
        let translated = translate::translate(pattern).ok()?;
        bytes::RegexBuilder::new(&translated).unicode(false).size_limit(SIZE_LIMITS[0]).build().ok().map(Arc::new)
    };
    let is_plain = text.is_ascii() && pattern.is_ascii() && pattern.len() <= MAX_PATTERN_BYTES;
    match is_plain.then(|| FOR_ASCII.get(pattern, || (build(), SIZE_LIMITS[0]))).flatten() {
        Some(regex) => Ok(regex.is_match(text.as_bytes())),
        None => Ok(compile(pattern)?.is_match(text)),
    }
}

/// Why Go refuses the pattern, if it does.
pub fn syntax_fault(pattern: &str) -> Option<&'static str> {
    translate::translate(pattern).err().filter(|_| pattern.len() <= MAX_PATTERN_BYTES)
}

/// A bound on the bytes of the compiled pattern, which is 0 for one of the usual size, or why it does not compile.
pub fn unusual_size(pattern: &str) -> Result<usize, String> {
    let size = compile_metered(pattern, &mut 0).map_err(Refusal::cause)?.size;
    Ok(if size > SIZE_LIMITS[0] { size } else { 0 })
}

/// Roughly how many states a search may have to follow for each byte of its text.
pub fn width(pattern: &str) -> usize {
    let counts = pattern.split(['{', ',', '}']).filter_map(|count| count.parse::<u16>().ok());
    pattern.len() + counts.map(usize::from).sum::<usize>()
}

impl Refusal {
    fn cause(self) -> String {
        let (Self::Invalid(cause) | Self::Unsupported(cause)) = self;
        cause.to_owned()
    }
}

/// Adds to `built_bytes` if the pattern was not in the cache.
pub(crate) fn compile_metered(pattern: &str, built_bytes: &mut usize) -> Result<Compiled, Refusal> {
    static COMPILED: Memo<Result<Compiled, Refusal>> = Memo::new(256 << 20);
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(Refusal::Unsupported("the pattern is longer than 64 KiB"));
    }
    COMPILED.get(pattern, || {
        let built = build(pattern, built_bytes);
        let weight = built.as_ref().map_or(SIZE_LIMITS[0], |compiled| compiled.size);
        (built, weight)
    })
}

fn build(pattern: &str, built_bytes: &mut usize) -> Result<Compiled, Refusal> {
    let translated = translate::translate(pattern).map_err(Refusal::Invalid)?;
    for limit in SIZE_LIMITS {
        *built_bytes += limit;
        match RegexBuilder::new(&translated).size_limit(limit).build() {
            Ok(regex) => return Ok(Compiled { regex: Arc::new(regex), size: limit }),
            Err(regex::Error::CompiledTooBig(_)) => {}
            Err(_) => return Err(Refusal::Unsupported("the pattern nests too deeply or names an unknown class")),
        }
    }
    Err(Refusal::Unsupported("the pattern is too large once compiled"))
}
