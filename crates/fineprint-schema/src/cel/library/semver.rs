//! Semantic versions. Their comparisons share names with those of quantities, and are listed there.

use std::cmp::Ordering;

use super::Cost::{One, Scan};
use super::{Function, function};
use crate::cel::run::Run;
use crate::cel::value::{Eval, Stop, Val, WRONG_TYPE};
use crate::formats::is_digits;

const NOT_A_VERSION: Stop<'static> = Stop::Failed("a text is not a semantic version");

pub(super) const FUNCTIONS: &[Function] = &[
    function("semver(_)", Scan, to_version),
    function("semver(_, _)", Scan, to_version),
    function("isSemver(_)", Scan, is_version),
    function("isSemver(_, _)", Scan, is_version),
    function("_.major()", One, |_, args| part(args[0], 0)),
    function("_.minor()", One, |_, args| part(args[0], 1)),
    function("_.patch()", One, |_, args| part(args[0], 2)),
];

/// The order of the fields is the order of precedence. Build metadata has none.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Version<'t> {
    numbers: [u64; 3],
    is_release: bool,
    prerelease: Vec<Identifier<'t>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identifier<'t> {
    Number(u64),
    Word(&'t str),
}

pub(in crate::cel) fn compare_versions(left: &str, right: &str) -> Ordering {
    parse(left).cmp(&parse(right))
}

fn to_version<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    let mut text = args[0].text()?;
    if args.get(1).map_or(Ok(false), |normalise| normalise.bool())? {
        text = run.text(&normalised(text))?.text()?;
    }
    run.budget.step(text.len())?;
    parse(text).map(|_| Val::Semver(text)).ok_or(NOT_A_VERSION)
}

fn is_version<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    match to_version(run, args) {
        Err(NOT_A_VERSION) => Ok(Val::Bool(false)),
        version => version.map(|_| Val::Bool(true)),
    }
}

fn part(value: Val<'_>, place: usize) -> Eval<'_> {
    let Val::Semver(text) = value else { return Err(WRONG_TYPE) };
    Ok(Val::Int(parse(text).ok_or(NOT_A_VERSION)?.numbers[place].cast_signed()))
}

fn parse(text: &str) -> Option<Version<'_>> {
    let (text, build) = text.split_once('+').unwrap_or((text, "0"));
    let (core, prerelease) = text.split_once('-').map_or((text, None), |(core, rest)| (core, Some(rest)));
    let numbers = core.splitn(3, '.').map(number).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let identifier = |text| match is_digits(text) {
        true => number(text).map(Identifier::Number),
        false => is_word(text).then_some(Identifier::Word(text)),
    };
    let prerelease: Vec<_> = prerelease.iter().flat_map(|all| all.split('.')).map(identifier).collect::<Option<_>>()?;
    build.split('.').all(is_word).then_some(Version { numbers, is_release: prerelease.is_empty(), prerelease })
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| is_digits(text) && (text == "0" || !text.starts_with('0')))
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Without a `v` or leading zeros, and with zeros for the numbers that are left out.
fn normalised(text: &str) -> String {
    let trim = |part: &str| {
        let trimmed = part.trim_start_matches('0');
        match part.len() {
            ..2 => part.to_owned(),
            _ if trimmed.starts_with(|first: char| first.is_ascii_digit()) => trimmed.to_owned(),
            _ => format!("0{trimmed}"),
        }
    };
    let mut parts: Vec<String> = text.strip_prefix('v').unwrap_or(text).splitn(3, '.').map(trim).collect();
    parts.resize(3, "0".to_owned());
    parts.join(".")
}
