//! Did you mean.

/// Nobody mistypes a longer name, and comparing costs the product of the lengths.
const MAX_NAME_BYTES: usize = 128;

/// A name that may be the one meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion<'a> {
    pub name: &'a str,
    /// So close that the written name is a slip, and hardly a name of its own that we have not heard of.
    pub sure: bool,
}

/// The candidate that `written` most resembles, if any does.
pub fn suggest<'a>(written: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Suggestion<'a>> {
    if written.len() > MAX_NAME_BYTES {
        return None;
    }
    let written = letters(written);
    // No name of a far other length can be near enough, and most are ruled out by that.
    let may_be_near = |name: &&str| {
        let length = name.bytes().filter(|byte| !b"_- ".contains(byte)).count();
        name.len() <= MAX_NAME_BYTES && length.abs_diff(written.len()) <= (length.max(written.len()) / 3).max(1)
    };
    let distances = candidates.into_iter().filter(may_be_near).map(|name| {
        let candidate = letters(name);
        // Of two that are as near, the one that only goes on is the likelier: `node20.x`, not `node`, for `node20`.
        (strsim::osa_distance(&written, &candidate), !candidate.starts_with(&written), name, candidate)
    });
    let mut distances: Vec<_> = distances.collect();
    distances.sort_unstable();
    let (distance, is_other_start, name, candidate) = distances.first()?;
    let is_tied = distances.iter().any(|it| (it.0, it.1) == (*distance, *is_other_start) && it.3 != *candidate);
    let distance = *distance;
    let length = written.chars().count().max(candidate.chars().count());
    // `ipv4Address` and `ipv6Address` are one edit apart and both real.
    let same_digits = written.matches(char::is_numeric).eq(candidate.matches(char::is_numeric));
    let sure = same_digits && distance <= [4, 10].iter().filter(|&&step| length >= step).count();
    // `description` is three edits from `encryption`, and no slip for it.
    let is_likely = distance <= length / 3 && (distance < 3 || written.chars().next() == candidate.chars().next());
    // Nothing says that whoever wrote `18.1` meant `16.1`.
    let is_other_number =
        !same_digits && written.replace(char::is_numeric, "0") == candidate.replace(char::is_numeric, "0");
    (sure || (is_likely && !is_tied && !is_other_number)).then_some(Suggestion { name, sure })
}

/// What is left of a name in any of the usual cases: `machine_type`, `MachineType`, `machine-type`.
fn letters(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "")
}
