//! Regular expressions.

use regex::Regex;

use super::{Call, Function, Outcome, function};
use crate::unknown::Sort;
use crate::value::Kind;

/// Compiling a pattern that is not in the cache costs far more, and the cache is large.
const STEPS_PER_PATTERN: usize = 50;

pub(super) const ALL: &[Function] = &[
    function("regexMatch", "ss", Sort::Bool, |call| {
        with(call, |call, it| call.gives(Kind::Bool(it.is_match(call.str(1)))))
    }),
    function("regexFind", "ss", Sort::Text, |call| {
        with(call, |call, it| call.gives_str(it.find(call.str(1)).map_or("", |found| found.as_str())))
    }),
    function("regexFindAll", "ssi", Sort::List, |call| {
        with(call, |call, it| call.gives_strs(it.find_iter(call.str(1)).take(most(call)).map(|found| found.as_str())))
    }),
    function("regexSplit", "ssi", Sort::List, |call| {
        // Go and Rust differ on empty matches.
        with(
            call,
            |call, it| {
                if it.is_match("") { call.unknown() } else { call.gives_strs(it.splitn(call.str(1), most(call))) }
            },
        )
    }),
    function("regexReplaceAll", "sss", Sort::Text, |call| with(call, |call, it| replaced(call, it, call.str(2)))),
    function("regexReplaceAllLiteral", "sss", Sort::Text, |call| {
        with(call, |call, it| replaced(call, it, &call.str(2).replace('$', "$$")))
    }),
    function("regexQuoteMeta", "s", Sort::Text, |call| {
        let escaped = |it| if r"\.+*?()|[]{}^$".contains(it) { format!("\\{it}") } else { String::from(it) };
        call.gives_str(&call.str(0).chars().map(escaped).collect::<String>())
    }),
];

fn with<'r>(call: &mut Call<'_, 'r>, work: impl FnOnce(&mut Call<'_, 'r>, &Regex) -> Outcome<'r>) -> Outcome<'r> {
    call.run.spend(STEPS_PER_PATTERN + call.str(1).len())?;
    match (call.run.engine.compile_pattern)(call.str(0)) {
        Ok(pattern) => work(call, &pattern),
        Err(_) => call.unknown(),
    }
}

fn most(call: &Call<'_, '_>) -> usize {
    usize::try_from(call.int(2)).unwrap_or(usize::MAX)
}

fn replaced<'r>(call: &mut Call<'_, 'r>, pattern: &Regex, new: &str) -> Outcome<'r> {
    let (text, groups) = (call.str(1), new.matches('$').count());
    call.run
        .spend_bytes(pattern.find_iter(text).count().saturating_mul(new.len()) + groups.saturating_mul(text.len()))?;
    call.gives_str(&pattern.replace_all(text, new))
}
