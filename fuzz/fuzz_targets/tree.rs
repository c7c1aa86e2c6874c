//! Any bytes: the quick reader agrees with the full grammar and with a JSON parser, and every span is in the text.
#![no_main]

use fineprint_doc::{Arena, Dialect, Lines, Span, decode, encode_like, parse, parse_in_full, parse_json, split};
use fineprint_fuzz::{assert_in, assert_sound, pass_over_the_known_panic, places};

libfuzzer_sys::fuzz_target!(init: pass_over_the_known_panic(), |bytes: &[u8]| {
    let decoded = decode(bytes);
    match decoded.fault {
        Some(fault) => assert_sound(&decoded.text, &fault),
        None => {
            assert_eq!(encode_like(bytes, &decoded.text), bytes);
            let chunks = split(&decoded.text);
            assert_eq!(chunks.iter().map(|chunk| &decoded.text[chunk.range()]).collect::<String>(), decoded.text);
            chunks.into_iter().for_each(|chunk| read(&decoded.text, chunk));
        }
    }
});

fn read(text: &str, chunk: Span) {
    let (arena, dialect) = (Arena::new(), if text.len().is_multiple_of(2) { Dialect::Yaml11 } else { Dialect::Yaml12 });
    let written = &text[chunk.range()];
    let json = parse_json(written, &arena).ok().filter(|root| root.is_map());
    let document = match parse(text, chunk, dialect, &arena) {
        Ok(document) => document,
        Err(fault) => {
            assert!(json.is_none(), "sound JSON is refused: {fault:?}");
            let lines = Lines::new(text);
            assert_in(text, Span::of(lines.line(lines.position(fault.span.start).line)));
            return assert_sound(text, &fault);
        }
    };
    document.faults.iter().for_each(|fault| assert_sound(text, fault));
    for place in places(&document.root) {
        assert_in(text, place.node.span);
        assert_in(text, place.head);
        // A path cuts a longer key.
        assert!(text.len() > 500 || place.path.follow(&document.root, |node, _| node.span) == place.node.span);
    }
    if let Some(json) = json {
        // The two round long numbers differently.
        let has_float = json.any(&|node| node.as_f64().is_some_and(|it| it.fract() != 0.0 || it.abs() > 1e15));
        return assert!(has_float || json.same(&document.root), "{json:?}\n{:?}", document.root);
    }
    // Without aliases, the full grammar may not be what has read it. In brackets, JSON's freedoms are taken.
    if document.shared.is_empty() && !(document.root.style == fineprint_doc::Style::Flow && has_json_freedom(written)) {
        let full = parse_in_full(text, chunk, dialect, &arena).expect("the full grammar takes it too");
        assert_eq!(format!("{document:?}"), format!("{full:?}"));
    }
}

/// What JSON allows and libyaml does not: tabs anywhere, any character, surrogates, and a key that is long or far
/// from its colon.
fn has_json_freedom(written: &str) -> bool {
    let is_far = |before: &str| before.trim_end_matches(' ').ends_with(['\n', '\r']) || before.len() > 1000;
    written.contains(|it: char| it == '\t' || it > '~')
        || written.to_lowercase().contains("\\ud")
        || written.match_indices(':').any(|(at, _)| is_far(&written[..at]))
}
