//! Any text through the whole check. A value that something fills in later is never judged.
#![no_main]

use fineprint_doc::{Arena, Dialect, Finding, Span, Step, Style, parse};
use fineprint_fuzz::{Place, STORE, check, findings, pass_over_the_known_panic, places, spliced};

libfuzzer_sys::fuzz_target!(init: pass_over_the_known_panic(), |text: &str| {
    let before = check(text, &*STORE);
    let arena = Arena::new();
    let Ok(document) = parse(text, Span::of(0..text.len()), Dialect::Yaml11, &arena) else { return };
    let is_program = document.root.get("apiVersion").is_none();
    let values: Vec<_> = places(&document.root).into_iter().filter(|it| is_parameter(it, text, is_program)).collect();
    if values.is_empty() || before.counts.resources == 0 || !document.shared.is_empty() || text.contains("\"steps\"") {
        return;
    }
    let place = &values[text.len() % values.len()];
    let stand_ins: &[&str] =
        if is_program { &["\"${other.id}\"", "\"a-${other.id}\""] } else { &["\"${A}\"", "\"$(A)\"", "\"{{ .a }}\""] };
    let edited = spliced(text, place.node.span, stand_ins[text.len() / values.len() % stand_ins.len()]);
    let after = check(&edited, &*STORE);
    // These are about a field being there, whatever it holds.
    let is_old = |it: &Finding| findings(&before).any(|old| old.path == it.path && old.rule == it.rule);
    for error in findings(&after).filter(|it| it.is_certain()) {
        assert!(findings(&before).any(Finding::is_certain), "{edited}\nhas the first error: {error:?}");
        let is_on_value = error.path == place.path && error.span.start == place.node.span.start;
        assert!(!is_on_value || is_old(error) && error.fix.is_none(), "{edited}\nhas the error {error:?}");
    }
});

fn is_parameter(place: &Place<'_>, text: &str, is_program: bool) -> bool {
    let holder = Step::Key(if is_program { "properties" } else { "forProvider" }.to_owned());
    let is_simple = place.node.style == Style::Plain && place.node.as_str() == Some(&text[place.node.span.range()]);
    is_simple && place.path.0[..place.path.0.len() - 1].contains(&holder)
}
