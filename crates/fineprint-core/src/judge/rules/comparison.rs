//! Whether two values of a field are the same to its provider.

use std::collections::BTreeSet;

use fineprint_doc::Node;

use crate::pack::spec::Comparison;
use crate::pack::{Immutability, address_range};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// Or changed in a way that the provider allows.
    Same,
    Unsure,
    Different,
}

/// Of two scalars.
pub(super) fn likeness(new: &Node<'_>, old: &Node<'_>, options: Option<&Immutability>) -> Likeness {
    if new.same(old) {
        return Likeness::Same;
    }
    if options.is_some_and(|it| it.may_grow) {
        return growth(new, old);
    }
    let (compare, new, old) = (options.and_then(|it| it.compare), text(new), text(old));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
    match compare {
        // The provider may take more documents for the same, as it does policies whose statements have moved.
        Some(Comparison::Json) if json(&new).is_some_and(|new| Some(new) == json(&old)) => Likeness::Same,
        Some(Comparison::Json) => Likeness::Unsure,
        Some(Comparison::LastPart) if links_to(&new, &old) || links_to(&old, &new) => Likeness::Same,
        None => {
            let (new, old) = (plain(&new), plain(&old));
            if new == old || links_to(&new, &old) || links_to(&old, &new) {
                Likeness::Unsure
            } else {
                Likeness::Different
            }
        }
        _ if essence(&new, compare) != essence(&old, compare) => Likeness::Different,
        Some(Comparison::LastPart) => Likeness::Unsure,
        Some(_) => Likeness::Same,
    }
}

/// Of two lists of scalars, in which neither order nor repeats count.
pub(super) fn likeness_of_sets(new: &Node<'_>, old: &Node<'_>, options: Option<&Immutability>) -> Likeness {
    let compare = options.and_then(|it| it.compare);
    let are_equal_by = |compare| {
        let [new, old] =
            [new, old].map(|list| list.items().iter().map(|it| essence(&text(it), compare)).collect::<BTreeSet<_>>());
        new == old
    };
    match compare {
        _ if new.holds_unknown() || old.holds_unknown() || are_equal_by(Some(Comparison::Exact)) => Likeness::Same,
        Some(Comparison::Json) => Likeness::Unsure,
        _ if !are_equal_by(compare) => Likeness::Different,
        None => Likeness::Unsure,
        Some(_) => Likeness::Same,
    }
}

/// Of a number, of which `0` is none, or of a range of addresses.
fn growth(new: &Node<'_>, old: &Node<'_>) -> Likeness {
    let range = |node: &Node<'_>| node.as_str().and_then(address_range);
    let has_shrunk = match (new.as_f64().zip(old.as_f64()), range(new).zip(range(old))) {
        (Some((new, old)), _) => new != 0.0 && new < old,
        (_, Some((new, old))) => !new.contains(old.start()) || !new.contains(old.end()),
        _ => return Likeness::Unsure,
    };
    if has_shrunk { Likeness::Different } else { Likeness::Same }
}

/// Two values surely differ if these do.
fn essence(text: &str, compare: Option<Comparison>) -> String {
    let last_part = |text: &str| text.rsplit('/').next().unwrap_or(text).to_owned();
    match compare {
        Some(Comparison::Exact | Comparison::Json | Comparison::Decoded) => text.to_owned(),
        Some(Comparison::IgnoreCase) => text.to_lowercase(),
        Some(Comparison::IgnoreCaseAndSpaces) => text.to_lowercase().replace(' ', ""),
        Some(Comparison::LastPart) => last_part(text),
        None => last_part(&plain(text)),
    }
}

fn text(node: &Node<'_>) -> String {
    node.as_str().map_or_else(|| node.to_json().to_string(), str::to_owned)
}

fn plain(text: &str) -> String {
    text.trim_end_matches('.').to_lowercase()
}

fn links_to(long: &str, short: &str) -> bool {
    long.strip_suffix(short).is_some_and(|start| start.ends_with('/'))
}
