//! Learning what a text field takes.

use fineprint_core::pack::spec::Evidence;
use serde_json::Value as Json;

use super::claim::{self, Claim};
use super::trials::{Stop, Trials};
use super::{Learnt, alphabet, shapes};
use crate::compiled;
use crate::fact::Test;

/// Longer than most limits, and still cheap to send to every field.
pub(super) const LONG: usize = 5000;
const JUNK: &str = "-~ Z!{/";
const MAX_HINTS: usize = 12;

pub(super) fn learn(trials: &mut Trials<'_>, description: &str) -> Result<Learnt, Stop> {
    let long: String = alphabet::NAMES[0].chars().cycle().take(LONG).collect();
    let refuses_empty = !trials.run(["", JUNK, "s", alphabet::NAMES[0], &long])?[0];
    if trials.refusals().next().is_none() {
        return Ok(Learnt { refuses_empty, ..Learnt::default() });
    }
    let mut claims = claims(trials);
    trials.run(claims.iter().flat_map(|claim| claim.samples.clone()))?;
    for claim in &mut claims {
        learn_case(trials, claim)?;
    }
    let is_exact = |reason| is_blank_branch(reason) || claim::of_text(reason).is_some_and(|claim| claim.exact);
    let mut tests = Vec::new();
    let spelt_out = trials.reasons().all(is_exact);
    if !spelt_out {
        let hints = hints(trials, description);
        trials.run(shapes::SAMPLES.iter().chain(&alphabet::NAMES).copied().map(str::to_owned).chain(hints))?;
        shapes::try_resource_id(trials)?;
    } else {
        // A handwritten validator may let a keyword through before it calls the library's.
        let is_refused = |hint: &String| claims.iter().any(|claim| !claim.test.admits(&hint.as_str().into()));
        trials.run(hints(trials, description).into_iter().filter(is_refused))?;
    }
    // A validator that takes any of several forms complains of each, every time.
    let offers_choice = trials.refusals().all(|(_, all)| all.iter().filter(|it| !is_blank_branch(it)).count() > 1);
    if offers_choice {
        tests.extend(either(&claims, trials).filter(|_| spelt_out).map(|test| (test, Evidence::Validator)));
    } else {
        tests.extend(claims.iter().map(|claim| (claim.test.clone(), Evidence::Validator)));
    }
    if !spelt_out {
        let name = alphabet::NAMES.into_iter().find(|name| trials.accepted().any(|value| value == name));
        match (shapes::recognise(trials), name) {
            (Some(shape), _) if !has(&tests, trials, is_form) => tests.push(shape),
            (_, Some(name)) => vary(trials, name, &mut tests)?,
            _ => {}
        }
        tests.extend(host_bits(trials)?);
    }
    tests.retain(|(test, _)| trials.confirm(test));
    let unexplained = trials.refusals().find(|(value, _)| tests.iter().all(|(test, _)| test.admits(value)));
    let unread = unexplained.filter(|_| tests.is_empty()).and_then(|(_, reasons)| reasons.first().cloned());
    Ok(Learnt { is_whole: false, tests, refuses_empty, validated: true, unread })
}

fn vary(trials: &mut Trials<'_>, name: &str, tests: &mut Vec<(Test, Evidence)>) -> Result<(), Stop> {
    let characters = alphabet::characters(trials, name)?;
    let is_stated = has(tests, trials, is_form);
    if !has(tests, trials, |test| matches!(test, Test::Length(_))) {
        tests.push(alphabet::lengths(trials, name)?);
    }
    tests.extend((!is_stated).then_some((characters, Evidence::Trial)));
    Ok(())
}

/// Many validators of a network refuse an address inside it.
fn host_bits(trials: &mut Trials<'_>) -> Result<Option<(Test, Evidence)>, Stop> {
    let is_network = trials.accepted().any(|value| value == shapes::NETWORK) && !trials.accepts(JUNK)?;
    let refuses = is_network && !trials.accepts("10.0.0.8/24")?;
    // Where it takes several forms, another may let such an address in.
    let refuses = refuses && trials.run(["10.0.1.0/16", "2001:db8::8/56"])? == [false; 2];
    Ok(refuses.then(|| (Test::Formats(vec!["no-host-bits"]), Evidence::Validator)))
}

fn is_form(test: &Test) -> bool {
    !matches!(test, Test::Length(_))
}

fn has(tests: &[(Test, Evidence)], trials: &Trials<'_>, wanted: impl Fn(&Test) -> bool) -> bool {
    tests.iter().any(|(test, _)| wanted(test) && trials.confirm(test))
}

fn claims(trials: &Trials<'_>) -> Vec<Claim> {
    let mut claims: Vec<Claim> = Vec::new();
    for claim in trials.reasons().filter_map(claim::of_text) {
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }
    claims
}

/// The branch of a choice that lets a field be empty.
fn is_blank_branch(reason: &str) -> bool {
    reason.contains("to be an empty string")
        || reason.contains("to be one of [\"\"]")
        || reason.contains("range (0 - 0)")
}

/// A message does not say whether letter case matters. A list that has a refused member was misread, and is emptied.
fn learn_case(trials: &mut Trials<'_>, claim: &mut Claim) -> Result<(), Stop> {
    let Test::Allowed { values, ignore_case } = &mut claim.test else { return Ok(()) };
    let flip = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
    let flipped =
        values.iter().filter_map(Json::as_str).map(|value| Json::from(value.chars().map(flip).collect::<String>()));
    if let Some(flipped) = flipped.into_iter().find(|flipped| !values.contains(flipped)) {
        *ignore_case = trials.accepts(flipped)?;
    }
    if trials.run(claim.samples.clone())?.contains(&false) {
        values.clear();
    }
    Ok(())
}

/// One test for all branches of a choice, where each has a list or a pattern.
fn either(claims: &[Claim], trials: &Trials<'_>) -> Option<Test> {
    let forms = || claims.iter().filter(|claim| is_form(&claim.test));
    let listed =
        |claim: &Claim| if let Test::Allowed { values, .. } = &claim.test { Some(values.clone()) } else { None };
    // As a list, a value that a newer release adds is only a warning.
    if let Some(lists) = forms().map(listed).collect::<Option<Vec<_>>>() {
        let mut values = lists.concat();
        values.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
        values.dedup();
        return Some(Test::Allowed { values, ignore_case: true }).filter(|test| trials.confirm(test));
    }
    let branch = |claim: &Claim| match &claim.test {
        Test::Pattern { pattern, .. } => Some(format!("(?:{pattern})")),
        Test::Allowed { values, .. } => {
            let escaped: Vec<_> = values.iter().filter_map(Json::as_str).map(regex::escape).collect();
            Some(format!("(?i:^(?:{})$)", escaped.join("|")))
        }
        _ => None,
    };
    let branches: Vec<_> = forms().map(branch).collect::<Option<_>>()?;
    Some(Test::pattern(branches.join("|"))).filter(|test| trials.confirm(test))
}

/// The words of the first message and of the description that look like values: a keyword beside a format, or an example.
fn hints(trials: &Trials<'_>, description: &str) -> Vec<String> {
    let message = trials.reasons().next().unwrap_or_default().replace(JUNK, "");
    let message = message.lines().next().unwrap_or_default();
    let quoted = compiled!(r#"["`']([^"`'\s]{2,80})["`']"#).captures_iter(message).map(|found| found[1].to_owned());
    let words = description.split_whitespace().chain(message.split_whitespace());
    let words = words.map(|word| word.trim_matches(|c| "\"`'(),.:;".contains(c)).to_owned());
    let is_unusual = |word: &String| word.chars().skip(1).any(|c| !c.is_lowercase()) && word.len() < 200;
    let mut hints = Vec::new();
    for hint in quoted.chain(crate::sources::listed::listed_values(description)).chain(words.filter(is_unusual)) {
        if !hints.contains(&hint) && hints.len() < MAX_HINTS {
            hints.push(hint);
        }
    }
    hints
}
