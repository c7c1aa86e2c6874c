//! Which values are secrets, so that no message or excerpt shows them.

use std::ops::Range;

use fineprint_doc::{Arena, Finding, Node, Span, Value, line_around};

/// How the names of sensitive fields end, in lower case.
const ENDINGS: [&str; 16] = [
    "password",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "credentials",
    "privatekey",
    "apikey",
    "accesskey",
    "secretkey",
    "sharedkey",
    "encryptionkey",
    "rawkey",
    "keyraw",
    "connectionstring",
    "kubeconfig",
];

/// The tree with its secrets marked. Their places are added to `spans`.
pub(crate) fn mark<'a>(node: &Node<'a>, arena: &'a Arena, spans: &mut Vec<Span>) -> Node<'a> {
    marked(node, arena, spans).unwrap_or(*node)
}

fn marked<'a>(node: &Node<'a>, arena: &'a Arena, spans: &mut Vec<Span>) -> Option<Node<'a>> {
    let is_secret_object = node.text("kind") == Some("Secret") && node.get("metadata").is_some();
    node.map_children(arena, |key, child| {
        let is_collection = child.is_map() || child.is_list();
        let secret = match key {
            Some("data" | "stringData") => node.text("kind").is_some_and(|kind| kind.ends_with("Secret")),
            Some("apiVersion" | "kind" | "metadata" | "type" | "immutable") => false,
            // A key of its data that has slipped out by its indentation.
            Some(_) if is_secret_object => true,
            Some("fn::secret") => true,
            // An environment variable or a parameter, written as a name and a value.
            Some("value") => !is_collection && node.text("name").is_some_and(is_sensitive),
            // A switch such as `managePassword`.
            Some(_) if matches!(child.value, Value::Bool(_)) => false,
            // A block of such a name mostly holds settings and references, and its own fields are looked at in turn.
            Some(key) => child.as_str().is_some() && key.ends_with("SecretRef") || !child.is_map() && is_sensitive(key),
            None => false,
        };
        if !secret {
            return if is_collection { marked(child, arena, spans) } else { None };
        }
        spans.push(child.span);
        Some(child.hidden(arena))
    })
}

fn is_sensitive(name: &str) -> bool {
    let backwards = || name.bytes().rev().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    let last = backwards().next();
    let ends_with = |ending: &&str| ending.bytes().rev().eq(backwards().take(ending.len()));
    ENDINGS.iter().filter(|ending| ending.bytes().last() == last).any(ends_with)
}

/// The first value of a key that is written twice is in no tree, so the rest of its line is hidden.
pub(crate) fn lost_to_duplicates(text: &str, faults: &[Finding]) -> Vec<Span> {
    let rest_of_line = |key: Span| {
        let start = text.ceil_char_boundary(key.end as usize + ": ".len());
        // An excerpt shows no more of a long line than this.
        let near = &text[start..text.floor_char_boundary(start + 256)];
        Span::of(start..start + near.find(['\n', '\r']).unwrap_or(near.len()))
    };
    faults.iter().flat_map(|fault| &fault.related).map(|lost| rest_of_line(lost.span)).collect()
}

/// Broken YAML has no tree to say what is a secret, so the faulty line's value is hidden if any could be near.
pub(crate) fn in_broken_text(text: &str, chunk: Span, fault: Span) -> Vec<Span> {
    let written = &text[chunk.range()];
    if !written.contains("Secret")
        && !written.split([':', '\n', '\r']).any(|part| is_sensitive(part.trim_end_matches('"')))
    {
        return Vec::new();
    }
    let Range { start, end } = line_around(text, fault.start as usize);
    let line = &text[start..end];
    let key = line
        .split_once(": ")
        .filter(|(key, _)| key.trim().chars().all(|c| c.is_alphanumeric() || "-_.\" ".contains(c)));
    let shown = key.map_or(line.len() - line.trim_start().len(), |(key, _)| key.len() + 2);
    vec![Span::of(start + shown..end)]
}
