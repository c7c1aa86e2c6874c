//! Text that a tool replaces before the manifest reaches a cluster, and that is therefore unknown.

use fineprint_doc::{Arena, Node, Value};

/// What starts a placeholder of Flux and envsubst, of Kustomize, of Go and ERB templates, of SOPS and of Argo CD's Vault
/// plugin.
const OPENERS: [&str; 7] = ["${", "$(", "{{", "<< ", "<%", "ENC[", "<path:"];

/// A quick test that spares most documents the walk.
pub(super) fn may_occur_in(written: &str) -> bool {
    memchr::memchr3(b'$', b'{', b'<', written.as_bytes()).is_some()
        || (memchr::memchr2(b'[', b'(', written.as_bytes()).is_some()
            && (written.contains("ENC[") || written.contains("):")))
}

/// Every placeholder has one of these.
fn may_hold_one(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'$' | b'{' | b'[' | b'<' | b'('))
}

/// The tree with each placeholder made unknown, and with it each map that has one for a key.
pub(super) fn blank<'a>(node: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    node.map_children(arena, |_, child| blanked(child, arena)).unwrap_or(*node)
}

fn blanked<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    let has_unknown_key = node
        .entries()
        .iter()
        .any(|entry| may_hold_one(entry.key) && (has_opener(entry.key) || is_expression(entry.key)));
    if has_unknown_key || node.as_str().is_some_and(|text| may_hold_one(text) && is_placeholder(text)) {
        return Some(node.with(Value::Unknown));
    }
    node.map_children(arena, |_, child| blanked(child, arena))
}

fn is_placeholder(text: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // Inside other text only `$NAME` in capitals counts, so that `pa$sword` is still judged.
    let names_variable =
        text.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase() || c == '_'));
    let names_binding = || text.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    names_variable
        || (is_expression(text) && names_binding())
        || text.strip_prefix('$').is_some_and(is_name)
        || has_opener(text)
}

/// As Chainsaw writes one.
fn is_expression(text: &str) -> bool {
    text.starts_with('(') && text.ends_with(')')
}

fn has_opener(text: &str) -> bool {
    OPENERS.iter().any(|opener| text.contains(opener))
}

/// The tree with the words that people write for "a patch fills this in" made unknown, if it has any.
pub(super) fn blank_stand_ins<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    let Some(text) = node.as_str() else { return node.map_children(arena, |_, child| blank_stand_ins(child, arena)) };
    let letters = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let words = ["placeholder", "changeme", "replaceme", "patchme", "patched", "tobereplaced", "overrideme"];
    words.iter().any(|word| letters.contains(word)).then(|| node.with(Value::Unknown))
}
