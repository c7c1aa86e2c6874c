//! `semverCompare`, by which charts choose what the cluster's release takes. Anything unusual is unknown.

use super::{Function, function};
use crate::unknown::Sort;
use crate::value::Kind;

pub(super) const ALL: &[Function] = &[function("semverCompare", "ss", Sort::Bool, |call| {
    satisfies(call.str(0), call.str(1)).map_or_else(|| call.unknown(), |truth| call.gives(Kind::Bool(truth)))
})];

fn satisfies(constraint: &str, version: &str) -> Option<bool> {
    let (mut own, is_prerelease) = numbers(version).filter(|(own, _)| !own.is_empty())?;
    own.resize(3, 0);
    let mut any = false;
    for alternative in constraint.split("||").filter(|_| !is_prerelease) {
        let (mut all, mut rest) = (true, alternative.trim());
        while !rest.is_empty() {
            let bare = rest.trim_start_matches(['<', '>', '=', '!', '~', '^']);
            let (operator, bare) = (&rest[..rest.len() - bare.len()], bare.trim_start());
            let (bound, after) = bare.split_at(bare.find([' ', ',']).unwrap_or(bare.len()));
            all &= holds(&own, operator, bound)?;
            rest = after.trim_start_matches([' ', ',']);
        }
        any |= all;
    }
    (!is_prerelease).then_some(any)
}

/// The numbers before any wildcard, and whether a prerelease follows them.
fn numbers(version: &str) -> Option<(Vec<u64>, bool)> {
    let version = version.split('+').next()?.trim_start_matches('v');
    let (release, prerelease) = version.split_once('-').map_or((version, false), |(release, _)| (release, true));
    let parts = release.split('.').take_while(|part| !matches!(*part, "x" | "X" | "*"));
    Some((parts.map(|part| part.parse().ok()).collect::<Option<Vec<_>>>().filter(|all| all.len() <= 3)?, prerelease))
}

fn holds(own: &[u64], operator: &str, bound: &str) -> Option<bool> {
    let (bound, is_prerelease) = numbers(bound)?;
    let order = own[..bound.len()].cmp(&bound);
    // A release comes after its prereleases.
    let order = if is_prerelease && bound.len() == 3 { order.then(std::cmp::Ordering::Greater) } else { order };
    let shares = |count: usize| own[..count.min(bound.len())] == bound[..count.min(bound.len())];
    Some(match operator {
        "" | "=" => order.is_eq(),
        "!=" => order.is_ne(),
        ">" => order.is_gt(),
        "<" => order.is_lt(),
        ">=" | "=>" => order.is_ge(),
        "<=" | "=<" => order.is_le(),
        "~" | "~>" => order.is_ge() && shares(2),
        "^" => order.is_ge() && shares(bound.iter().take_while(|number| **number == 0).count() + 1),
        _ => return None,
    })
}
