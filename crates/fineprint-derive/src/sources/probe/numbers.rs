//! Learning what a numeric field takes.

use fineprint_core::pack::spec::Evidence;
use serde_json::Value as Json;

use super::trials::{Stop, Trials};
use super::{Learnt, claim};
use crate::compiled;
use crate::fact::{Test, number};

const FAR: f64 = 9e12;
const FAR_IN_32_BITS: f64 = 2e9;
/// The ends of a port's range, which messages take for granted.
const PORTS: [f64; 3] = [0.0, 1.0, 65535.0];
/// What often stands for "off" or "no limit", beside the range that a message states.
const SENTINELS: [f64; 2] = [-1.0, 0.0];

pub(super) fn learn(trials: &mut Trials<'_>) -> Result<Learnt, Stop> {
    let learnt = limits(trials)?;
    trials.forget();
    match trials.run([0.5]) {
        Err(Stop::Unreachable) => return Ok(learnt),
        asked => asked?,
    };
    let is_whole = trials.reasons().any(|it| it.contains("must be a whole number") || it.contains("is not an integer"));
    Ok(Learnt { is_whole, ..learnt })
}

fn limits(trials: &mut Trials<'_>) -> Result<Learnt, Stop> {
    trials.run([-FAR, FAR].map(number))?;
    if trials.reasons().any(claim::is_unreadable) {
        trials.forget();
        trials.run([-FAR_IN_32_BITS, FAR_IN_32_BITS].map(number))?;
    }
    let Some(first) = trials.reasons().next() else { return Ok(Learnt::default()) };
    let claims: Vec<_> = trials.reasons().map(claim::of_number).collect();
    let stated = claims.iter().flatten().flat_map(|test| match test {
        Test::Range { min, max } => min.iter().chain(max).copied().collect(),
        Test::Allowed { values, .. } => values.iter().filter_map(Json::as_f64).collect(),
        _ => Vec::new(),
    });
    let mut marks: Vec<f64> = stated.collect();
    let is_one_claim = claims.iter().all(|claim| claim.is_some() && *claim == claims[0]);
    if let Some(Some(test)) = claims.first().filter(|_| is_one_claim) {
        let ends = marks.iter().copied().reduce(f64::min).into_iter().chain(marks.iter().copied().reduce(f64::max));
        trials.run(ends.chain(SENTINELS).map(number))?;
        if trials.accepted().all(|value| test.admits(value)) {
            return Ok(learnt(trials, test.clone(), first));
        }
    }
    if is_one_claim || claims.contains(&None) {
        let numbers = trials.reasons().flat_map(|reason| compiled!(r"-?\b\d+(?:\.\d+)?\b").find_iter(reason));
        marks.extend(numbers.filter_map(|it| it.as_str().parse::<f64>().ok()).filter(|it| it.abs() < FAR));
        marks.extend(PORTS.iter().filter(|_| first.to_lowercase().contains("port")));
        marks.extend((first.contains("positive") || first.contains("negative")).then_some(0.0));
    }
    let around = marks.iter().chain(&[0.0]).flat_map(|mark| [-1.0, -0.5, 0.0, 1.0].map(|step| number(mark + step)));
    trials.run(around)?;
    // The hull of what is accepted. An end counts if a message names it or its neighbour, and the neighbour is refused.
    let accepted = || trials.accepted().filter_map(Json::as_f64);
    let end = |end: Option<f64>, step: f64| {
        let refused = |next: f64| trials.refusals().any(|(value, _)| value.as_f64() == Some(next));
        end.filter(|end| {
            end.fract() == 0.0 && (marks.contains(end) || marks.contains(&(end + step))) && refused(end + step)
        })
    };
    let test = Test::Range { min: end(accepted().reduce(f64::min), -1.0), max: end(accepted().reduce(f64::max), 1.0) };
    Ok(learnt(trials, test, first))
}

fn learnt(trials: &Trials<'_>, test: Test, message: &str) -> Learnt {
    // An end as far out as this only says that the number is a machine's integer.
    let test = match test {
        Test::Range { min, max } => {
            Test::Range { min: min.filter(|min| *min > -9e15), max: max.filter(|max| *max < 9e15) }
        }
        other => other,
    };
    match trials.confirm(&test) {
        true => Learnt { tests: vec![(test, Evidence::Validator)], validated: true, ..Learnt::default() },
        false => Learnt { unread: Some(message.to_owned()), validated: true, ..Learnt::default() },
    }
}
