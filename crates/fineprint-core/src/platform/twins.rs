//! The fields that Crossplane adds beside a field, to set it from another object.

/// Whether `key` is the `Ref`, `Refs`, `Selector` or `SecretRef` twin of `field`. A list's twins may be singular.
pub fn is_twin_of(key: &str, field: &str) -> bool {
    if key.len() <= field.len() || !matches!(key.as_bytes(), [.., b'e', b'f'] | [.., b'f', b's'] | [.., b'o', b'r']) {
        return false;
    }
    let stem = field.strip_suffix('s').unwrap_or(field);
    key.strip_prefix(stem).is_some_and(|rest| {
        let suffix = rest.strip_prefix(&field[stem.len()..]).unwrap_or(rest);
        matches!(suffix, "Ref" | "Refs" | "Selector" | "SecretRef")
    })
}

/// Whether a field is named as one that points at another object. What is inside such a field is Crossplane's.
pub fn is_reference(name: &str) -> bool {
    ["Ref", "Refs", "Selector"].iter().any(|suffix| name.ends_with(suffix))
}

/// The name without whatever a twin's may add, taken off again and again, so that a field and its twins share it.
pub(crate) fn stem(name: &str) -> &[u8] {
    let mut stem = name.as_bytes();
    while let [rest @ .., b's']
    | [rest @ .., b'R', b'e', b'f']
    | [rest @ .., b'S', b'e', b'c', b'r', b'e', b't']
    | [rest @ .., b'S', b'e', b'l', b'e', b'c', b't', b'o', b'r'] = stem
    {
        stem = rest;
    }
    stem
}
