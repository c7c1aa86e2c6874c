//! The quick reader against the full grammar.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const BLOCK: &str = "\
# top
name: a b # note
on: 0777
labels: {a: b:c, \"c\": 'd''e', f: [1, {g: ~}]}
empty:
route: ::/0
list:
- a
- ::1
- :80
- b: \"x\\ny\"
  d: [1, 2,
    3]
- - --flag
  -
  - 'k': .5
text: |
  one

    two #
nested:
    - |-
      é
    - url: http://a/b?c=d#e
";
const WRAPPED: &str = "\
plain: one two
  - three &x 'four'

  five # end
list:
- one
  two
- k: 'one''s

    two  '
  l: \"one \\\\
   two\\n\"
folded: >-
  one
  two

  three
    indented

  four
last: >
   one

";
const JSON: &str = "{\n  \"a\": [1.5, true, null, \"\\/\"],\n  \"b\": {\"c\": -1e3, \"\": {}}\n}\n";

fn both(text: &str) -> (Option<String>, Result<String, Finding>) {
    let (arena, whole) = (Arena::new(), Span::of(0..text.len()));
    let quick = quick::read(text, whole, Tree::new(Dialect::Yaml11, &arena)).map(|it| format!("{it:?}"));
    (quick, events::read(text, whole, Tree::new(Dialect::Yaml11, &arena)).map(|it| format!("{it:?}")))
}

#[test]
fn the_quick_reader_takes_ordinary_documents() {
    for text in [BLOCK, WRAPPED, JSON, BLOCK.trim_end(), "# only a comment"] {
        let (quick, full) = both(&text.replace('\n', "\r\n"));
        assert_eq!(quick, Some(full.unwrap()), "{text}");
        let (quick, full) = both(text);
        assert_eq!(quick, Some(full.unwrap()), "{text}");
    }
}

fn mutated() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(vec![
        "",
        "",
        " ",
        "  ",
        "\n",
        "\n  ",
        "\r\n",
        "\r",
        "\t",
        "#",
        " #",
        ":",
        ": ",
        "-",
        "- ",
        ",",
        "[",
        "]",
        "{",
        "}",
        "'",
        "\"",
        "|",
        ">",
        "&a ",
        "*a",
        "!",
        "?",
        "%",
        "\\",
        "<<: ",
        "...",
        "---",
        "é",
        "\u{a0}",
        "\\ud83d\\ude00",
    ]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, piece), 1..4);
    (prop::sample::select(vec![BLOCK, BLOCK, WRAPPED, WRAPPED, JSON]), edits, any::<prop::sample::Index>(), 0..4)
        .prop_map(|(base, edits, cut, whole)| {
            let mut text = base.to_owned();
            for (at, length, piece) in edits {
                let start = text.floor_char_boundary(at.index(text.len()));
                text.replace_range(start..text.floor_char_boundary(start + length.saturating_sub(2)), piece);
            }
            if whole == 0 {
                text.truncate(text.floor_char_boundary(cut.index(text.len())));
            }
            text
        })
}

/// A tab anywhere, a surrogate, or a key on another line than its colon.
fn has_json_freedom(text: &str) -> bool {
    text.contains('\t') || text.contains("\\ud") || text.replace(' ', "").replace('\r', "\n").contains("\n:")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_the_quick_reader_takes_it_reads_as_the_full_grammar_does(text in mutated()) {
        let (Some(quick), full) = both(&text) else { return Ok(()) };
        match full {
            Ok(full) => prop_assert_eq!(quick, full),
            Err(fault) => prop_assert!(text.trim_start().starts_with('{') && has_json_freedom(&text), "{}", fault.message),
        }
    }
}
