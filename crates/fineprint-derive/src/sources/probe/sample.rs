//! Texts that a pattern matches.

use regex_syntax::hir::{Class, Hir, HirKind};

/// A few of different lengths and branches. `pattern` is in the syntax of the `regex` crate.
pub(super) fn matching(pattern: &str) -> Vec<String> {
    let Ok(tree) = regex_syntax::parse(pattern) else { return Vec::new() };
    let sample = |(repeats, branch)| {
        let mut text = String::new();
        write(&tree, repeats, branch, &mut text);
        text
    };
    [(1, 0), (3, 1), (8, 2)].map(sample).into()
}

fn write(tree: &Hir, repeats: u32, branch: usize, text: &mut String) {
    if text.len() > 4096 {
        return;
    }
    match tree.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(bytes) => text.push_str(&String::from_utf8_lossy(&bytes.0)),
        HirKind::Class(class) => {
            let has = |c: &char| match class {
                Class::Unicode(class) => class.iter().any(|range| (range.start()..=range.end()).contains(c)),
                Class::Bytes(class) => class.iter().any(|range| (range.start()..=range.end()).contains(&(*c as u8))),
            };
            text.extend("a1A".chars().chain(' '..='~').find(has));
        }
        HirKind::Repetition(repeated) => {
            let times = repeats.max(repeated.min).min(repeated.max.unwrap_or(u32::MAX));
            (0..times).for_each(|_| write(&repeated.sub, repeats, branch, text));
        }
        HirKind::Capture(group) => write(&group.sub, repeats, branch, text),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write(part, repeats, branch, text)),
        HirKind::Alternation(branches) => write(&branches[branch % branches.len()], repeats, branch, text),
    }
}
