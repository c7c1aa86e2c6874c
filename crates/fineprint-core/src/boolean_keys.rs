//! Keys such as `on` and `n`, which kubectl reads as booleans and findings therefore call `true` and `false`.

use std::cell::LazyCell;

use fineprint_doc::{Arena, Dialect, RuleId, Span, Step, Trail, parse, words};

use crate::report::Reported;

/// Adds to each finding that names such a key how the key came by that name.
pub(crate) fn explain(entries: &mut [Reported], text: &str, chunk: Span, arena: &Arena) {
    let document = LazyCell::new(|| parse(text, chunk, Dialect::Yaml11, arena).ok());
    for Reported { finding, .. } in entries {
        let Some(name) = ["true", "false"].into_iter().find(|name| names(&finding.message, name)) else { continue };
        let keys = if finding.rule == RuleId::DuplicateKey {
            std::iter::once(finding.span).chain(finding.related.iter().map(|related| related.span)).collect()
        } else if finding.path.0.iter().any(|step| matches!(step, Step::Key(key) if key == name))
            && let Some(document) = &*document
        {
            finding.path.follow(&document.root, |_, trail| keys_named(name, trail))
        } else {
            continue;
        };
        let mut spellings = keys.into_iter().filter_map(|span| text.get(span.range()));
        if let Some(written) = spellings.find(|written| is_old_boolean(written)) {
            finding.message +=
                &format!(" (YAML reads the key {} as `{name}` unless it is quoted)", words::code(written));
        }
    }
}

/// Alone, or with a position after it.
fn names(message: &str, name: &str) -> bool {
    message.split(['`', '[']).skip(1).any(|quoted| quoted == name)
}

fn keys_named(name: &str, trail: &Trail<'_>) -> Vec<Span> {
    let way_up = std::iter::successors(Some(trail), |trail| trail.parent());
    way_up.filter(|trail| trail.key() == Some(name)).map(|trail| trail.span).collect()
}

fn is_old_boolean(written: &str) -> bool {
    ["y", "n", "yes", "no", "on", "off"].iter().any(|word| word.eq_ignore_ascii_case(written))
}
