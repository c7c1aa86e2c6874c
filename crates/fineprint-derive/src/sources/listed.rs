//! The values that a description lists.

use crate::compiled;

/// The values of a sentence such as "Valid values are A, B and C."
pub(crate) fn listed_values(description: &str) -> Vec<String> {
    let opening = compiled!(
        r"(?i)\b(?:possible|valid|allowed|accepted|acceptable|supported|available) (?:values?|options)(?: are:?| is:?|:) |\bvalue range: "
    );
    // A description often joins two texts that say the same. Lists that differ depend on something.
    let mut lists = opening.split(description).skip(1).map(list_at_start);
    let first = lists.next().unwrap_or_default();
    if lists.all(|list| list == first) { first } else { Vec::new() }
}

fn list_at_start(rest: &str) -> Vec<String> {
    let rest = compiled!(r" ?\([^()]*\)").replace_all(rest, "");
    let (sentence, after) = rest.split_once(". ").unwrap_or((rest.trim_end_matches(['.', ' ']), ""));
    let values =
        compiled!(r",? (?:and|or) |, ?| \| ").split(sentence).map(|value| value.trim_matches(['`', '"', '\'', ' ']));
    let values: Vec<_> = values.map(str::to_owned).collect();
    let is_value = |value: &String| {
        compiled!(r"^-?[A-Za-z0-9*][\w.:/+*-]*$").is_match(value)
            && !compiled!(r"^(?:etc|more|others?|\d+-\d+)$").is_match(value)
    };
    let goes_on = compiled!(r"(?i)\b(?:also|additionally|in addition|otherwise|custom)\b").is_match(after);
    if values.len() > 1 && values.iter().all(is_value) && !goes_on { values } else { Vec::new() }
}
