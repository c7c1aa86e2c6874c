//! Host names, and the names of Kubernetes.

use std::sync::LazyLock;

use regex::Regex;

/// An RFC 1123 label: at most 63 lower-case letters, digits and inner dashes.
pub fn is_dns_label(text: &str) -> bool {
    text.len() <= 63 && is_label_of_any_length(text.as_bytes())
}

/// A DNS label that starts with a letter.
pub fn is_dns1035_label(text: &str) -> bool {
    is_dns_label(text) && text.starts_with(|first: char| first.is_ascii_lowercase())
}

/// Labels joined by dots, at most 253 bytes in all. Kubernetes does not limit the single labels.
pub fn is_dns_subdomain(text: &str) -> bool {
    text.len() <= 253 && text.as_bytes().split(|byte| *byte == b'.').all(is_label_of_any_length)
}

/// The key of a label or an annotation: a name, after an optional subdomain and slash.
pub fn is_qualified_name(text: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && is_label_value(name);
    text.split_once('/').map_or_else(|| is_name(text), |(prefix, name)| is_dns_subdomain(prefix) && is_name(name))
}

/// Empty, or at most 63 letters, digits and inner dashes, underscores and dots.
pub fn is_label_value(text: &str) -> bool {
    text.is_empty() || (text.len() <= 63 && is_joined(text.bytes(), |it| it.is_ascii_alphanumeric(), b"-_."))
}

/// What any object's name must be, since it is a part of its URL.
pub fn is_segment(name: &str) -> bool {
    !matches!(name, "." | "..") && !name.contains(['/', '%'])
}

fn is_label_of_any_length(text: &[u8]) -> bool {
    is_joined(text.iter().copied(), |it| it.is_ascii_lowercase() || it.is_ascii_digit(), b"-")
}

/// Whether the text is made of members, with joiners anywhere but at its ends.
fn is_joined<T: Copy + PartialEq>(
    mut text: impl DoubleEndedIterator<Item = T>,
    is_member: impl Fn(T) -> bool,
    joiners: &[T],
) -> bool {
    text.next().is_some_and(&is_member)
        && text.next_back().is_none_or(&is_member)
        && text.all(|part| is_member(part) || joiners.contains(&part))
}

/// The server's idea of a host name: symbols count as letters, the last of several labels is all letters,
/// and a lone label may have a dash in second place only.
pub(super) fn is_hostname(text: &str) -> bool {
    if text.len() > 255 || text.split('.').any(|label| label.len() > 63) {
        return false;
    }
    let Some((labels, top)) = text.rsplit_once('.') else {
        let is_allowed = |(index, character)| is_host_character(character) || (index, character) == (1, '-');
        return !text.is_empty() && text.chars().enumerate().all(is_allowed);
    };
    labels.split('.').all(|label| is_joined(label.chars(), is_host_character, &['-']))
        && top.chars().count() >= 2
        && top.chars().all(is_letter)
}

fn is_host_character(character: char) -> bool {
    static SYMBOL: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\p{S}").ok());
    character.is_ascii_digit()
        || "$+<=>^`|~".contains(character)
        || is_letter(character)
        || is_beyond_ascii_in(&SYMBOL, character)
}

fn is_letter(character: char) -> bool {
    static LETTER: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\p{L}").ok());
    character.is_ascii_alphabetic() || is_beyond_ascii_in(&LETTER, character)
}

fn is_beyond_ascii_in(class: &LazyLock<Option<Regex>>, character: char) -> bool {
    !character.is_ascii() && class.as_ref().is_some_and(|class| class.is_match(character.encode_utf8(&mut [0; 4])))
}
