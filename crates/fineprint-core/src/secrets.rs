//! Which values are secrets, so that no message or excerpt shows them.

use std::collections::HashSet;
use std::ops::Range;

use fineprint_doc::{Arena, Entry, Finding, Node, Span, Style, Value, line_around};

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

/// What stands for a secret in any output.
pub const MASK: &str = "•••";
/// No longer name is looked for at the start of a text.
const MAX_NAME_BYTES: usize = 48;

/// The tree with its secrets marked. Their places are added to `spans`.
pub(crate) fn mark<'a>(node: &Node<'a>, arena: &'a Arena, spans: &mut Vec<Span>) -> Node<'a> {
    marked(node, arena, spans).unwrap_or(*node)
}

fn marked<'a>(node: &Node<'a>, arena: &'a Arena, spans: &mut Vec<Span>) -> Option<Node<'a>> {
    let is_secret_object = node.text("kind") == Some("Secret") && node.get("metadata").is_some();
    let masked = (node.style == Style::Flow).then(|| with_masked_keys(node, is_sensitive, arena, spans)).flatten();
    let changed = masked.as_ref().unwrap_or(node).map_children(arena, |key, child| {
        let is_collection = child.is_map() || child.is_list();
        let secret = child.as_str().is_some_and(starts_with_sensitive_name)
            || match key {
                // It holds a copy of the whole object.
                Some("kubectl.kubernetes.io/last-applied-configuration" | "kapp.k14s.io/original") => true,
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
                Some(key) => {
                    child.as_str().is_some() && key.ends_with("SecretRef") || !child.is_map() && is_sensitive(key)
                }
                None => false,
            };
        if !secret {
            return if is_collection { marked(child, arena, spans) } else { None };
        }
        spans.push(child.span);
        Some(with_masked_keys(child, |_| true, arena, spans).unwrap_or(*child).hidden(arena))
    });
    changed.or(masked)
}

/// With no space after its colon, `{password:hunter2}` has one key and no value.
fn with_masked_keys<'a>(
    map: &Node<'a>,
    hides: fn(&str) -> bool,
    arena: &'a Arena,
    spans: &mut Vec<Span>,
) -> Option<Node<'a>> {
    let name =
        |entry: &Entry<'a>| Some(entry.key.split_once(':')?.0).filter(|name| entry.value.is_null() && hides(name));
    map.entries().iter().find_map(name)?;
    let mut entries = map.entries().to_vec();
    for entry in &mut entries {
        let Some(name) = name(entry) else { continue };
        let is_plain = entry.key_span.range().len() == entry.key.len();
        let shown = if is_plain { name.len() as u32 + 1 } else { 0 };
        spans.push(Span { start: entry.key_span.start + shown, ..entry.key_span });
        entry.key = arena.alloc_str(&format!("{name}:{MASK}"));
    }
    Some(map.with(Value::Map(arena.alloc_slice_copy(&entries))))
}

/// A path as [`mark`] leaves it, from one that may end with such a key.
pub fn masked_path(path: &str) -> String {
    let split = path.split_once(':').filter(|(name, _)| is_sensitive(name));
    split.map_or_else(|| path.to_owned(), |(name, _)| format!("{name}:{MASK}"))
}

/// As `password:hunter2` and `--token=abc` do.
fn starts_with_sensitive_name(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(MAX_NAME_BYTES)];
    memchr::memchr2(b':', b'=', head).is_some_and(|at| is_sensitive(&text[..at]))
}

/// Calls `take` on each secret of a marked tree, and on all that is inside one.
pub(crate) fn each_marked(node: &Node<'_>, take: &mut dyn FnMut(&Node<'_>)) {
    if node.secret {
        take(node);
    }
    node.items().iter().chain(node.entries().iter().map(|it| &it.value)).for_each(|child| each_marked(child, take));
}

/// A marked tree with each secret marked wherever else it stands: at its anchor, and at the other aliases of that.
pub(crate) fn mark_behind_aliases<'a>(root: &Node<'a>, arena: &'a Arena, spans: &mut Vec<Span>) -> Node<'a> {
    fn spread<'a>(node: &Node<'a>, found: &HashSet<Span>, arena: &'a Arena) -> Option<Node<'a>> {
        let is_due = !node.secret && found.contains(&node.span);
        if is_due { Some(node.hidden(arena)) } else { node.map_children(arena, |_, child| spread(child, found, arena)) }
    }
    let mut found = HashSet::new();
    each_marked(root, &mut |node| found.extend(Some(node.span).filter(|span| !span.is_empty())));
    spans.extend(&found);
    spread(root, &found, arena).unwrap_or(*root)
}

pub(crate) fn is_sensitive(name: &str) -> bool {
    let backwards = || name.bytes().rev().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    let last = backwards().next();
    let ends_with = |ending: &&str| ending.bytes().rev().eq(backwards().take(ending.len()));
    ENDINGS.iter().filter(|ending| ending.as_bytes().last() == last.as_ref()).any(ends_with)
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

/// What follows a sensitive name on a template's line, as a key's or a variable's value. No run may have printed it.
pub(crate) fn on_line(text: &str, place: Span) -> Option<Span> {
    let line = line_near(text, place.start as usize);
    let written = &text[line.clone()];
    let after =
        |mark| written.match_indices(mark).find(|(at, _)| is_sensitive(&written[..*at])).map(|(at, it)| at + it.len());
    let start = [": ", ":= ", " = ", "\" \""].into_iter().filter_map(after).min()?;
    Some(Span::of(line.start + start..line.end))
}

/// As much of a line as an excerpt can show. One line may hold all of a file's findings.
pub(crate) fn line_near(text: &str, at: usize) -> Range<usize> {
    let start = text.floor_char_boundary(at.saturating_sub(512));
    let line = line_around(&text[start..text.ceil_char_boundary(at + 512)], at.min(text.len()) - start);
    start + line.start..start + line.end
}

/// Broken YAML has no tree to say what is a secret, so the faulty line's value is hidden if any could be near.
pub(crate) fn in_broken_text(text: &str, chunk: Span, fault: Span) -> Vec<Span> {
    let written = &text[chunk.range()];
    if !written.contains("Secret")
        && !written.split([':', '=', '\n', '\r']).any(|part| is_sensitive(part.trim_end_matches('"')))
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
