//! The characters and the lengths that a name may have, found by varying one that is accepted.

use fineprint_core::pack::spec::Evidence;
use fineprint_schema::Size;

use super::text::LONG;
use super::trials::{Stop, Trials};
use crate::compiled;
use crate::fact::Test;

/// Plain names. A validator that takes none of them wants a structure, in which a character's place matters.
pub(super) const NAMES: [&str; 3] = ["sample", "SAMPLE", "samplesamplesample"];

/// Each with the members that are tried for it.
const CLASSES: [(&str, &str); 4] = [("a-z", "z"), ("A-Z", "Z"), ("0-9", "1"), (r"\x{80}-\x{10FFFF}", "é中")];
const MARKS: &str = " !\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~\t\n-";
/// What some names may have only at an end.
const AT_ENDS: &str = "$*./_";

pub(super) fn characters(trials: &mut Trials<'_>, name: &str) -> Result<Test, Stop> {
    let all: Vec<char> = CLASSES.iter().flat_map(|(_, members)| members.chars()).chain(MARKS.chars()).collect();
    let kept = |tried: &[char], verdicts: &[bool]| -> Vec<char> {
        tried.iter().zip(verdicts).filter(|(_, accepted)| **accepted).map(|(c, _)| *c).collect()
    };
    let inner = kept(&all, &trials.run(all.iter().map(|c| format!("{}{c}{}", &name[..3], &name[4..])))?);
    // Where most marks are allowed, only the usual ones are worth trying at the ends.
    let is_usual = |c: &char| inner.len() < 16 || c.is_alphanumeric() || " -".contains(*c);
    let (tried, untried): (Vec<char>, Vec<char>) = all
        .iter()
        .filter(|c| inner.contains(c) || AT_ENDS.contains(**c))
        .partition(|c| is_usual(c) || AT_ENDS.contains(**c));
    let starts = tried.iter().map(|c| format!("{c}{}", &name[1..]));
    let verdicts = trials.run(starts.chain(tried.iter().map(|c| format!("{}{c}", &name[..name.len() - 1]))))?;
    let [first, last] =
        [0, tried.len()].map(|from| class(&[kept(&tried, &verdicts[from..]), untried.clone()].concat()));
    let inner = class(&inner);
    Ok(Test::pattern(match (first == inner, last == inner) {
        (true, true) => format!("^{inner}+$"),
        (false, true) => format!("^{first}{inner}*$"),
        (true, false) => format!("^{inner}*{last}$"),
        (false, false) => format!("^{first}({inner}*{last})?$"),
    }))
}

/// Names what is left out where all scripts are allowed, which is shorter.
fn class(members: &[char]) -> String {
    let has = |tried: &str| tried.chars().any(|c| members.contains(&c));
    let negated = has(CLASSES[3].1);
    let ranges = CLASSES.iter().filter(|(_, tried)| has(tried) != negated).map(|(range, _)| (*range).to_owned());
    let marks = MARKS.chars().filter(|c| members.contains(c) != negated).map(|c| match c {
        '\\' | '[' | ']' | '^' => format!("\\{c}"),
        '\t' | '\n' => c.escape_default().to_string(),
        _ => c.to_string(),
    });
    match ranges.chain(marks).collect::<String>() {
        listed if listed.is_empty() && negated => "(?s:.)".to_owned(),
        listed => format!("[{}{listed}]", if negated { "^" } else { "" }),
    }
}

/// The limits are sure where a message states them too.
pub(super) fn lengths(trials: &mut Trials<'_>, name: &str) -> Result<(Test, Evidence), Stop> {
    let sized = |length: usize| name.chars().cycle().take(length).collect::<String>();
    let of_long = trials.refusals().filter(|(value, _)| value.as_str().is_some_and(|text| text.len() == LONG));
    let numbers = of_long.flat_map(|(_, all)| all).flat_map(|reason| compiled!(r"\b\d+\b").find_iter(reason));
    let stated: Vec<usize> = numbers.filter_map(|it| it.as_str().parse().ok()).filter(|&it| it < LONG).collect();
    let shortest = trials.run((1..name.len()).map(sized))?.iter().position(|&accepted| accepted);
    let min = Some(shortest.map_or(name.len(), |index| index + 1)).filter(|&min| min > 1);
    let mut max = None;
    if !trials.accepts(sized(LONG))? {
        let (mut fits, mut too_long) = (name.len(), LONG);
        let mut guesses = stated.iter().rev().chain(&[63, 64, 255, 128, 80]).flat_map(|&it| [it, it + 1]);
        while fits + 1 < too_long {
            let next =
                guesses.find(|it| (fits + 1..too_long).contains(it)).unwrap_or(fits.midpoint(too_long).min(fits * 2));
            if trials.accepts(sized(next))? { fits = next } else { too_long = next }
        }
        // The limit may be on each part of a longer name.
        trials.run([".", "/", ","].map(|mark| format!("{}{mark}{name}", sized(fits))))?;
        max = Some(fits);
    }
    let is_stated = |limit: usize| {
        trials.reasons().any(|it| compiled!(r"\b\d+\b").find_iter(it).any(|it| it.as_str() == limit.to_string()))
    };
    let sure = max.is_some_and(|max| is_stated(max) || is_stated(max + 1));
    Ok((Test::Length(Size { min, max }), if sure { Evidence::Validator } else { Evidence::Trial }))
}
