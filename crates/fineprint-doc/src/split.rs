//! Cutting a file into documents before parsing, as kubectl does, so that a broken one spares the rest.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::de::IgnoredAny;

use crate::Span;

static MARKERS: LazyLock<[Finder<'static>; 2]> = LazyLock::new(|| ["---", "..."].map(Finder::new));

/// The spans of a text's documents, which together cover it. Each starts with the `---` or `...` before
/// it, and some may hold only comments.
pub fn split(text: &str) -> Vec<Span> {
    let mut cuts = json_cuts(text).unwrap_or_else(|| yaml_cuts(text));
    cuts.insert(0, 0);
    cuts.push(text.len());
    cuts.windows(2).map(|pair| Span::of(pair[0]..pair[1])).filter(|span| !span.is_empty()).collect()
}

/// The ends of the objects in a stream of JSON, which needs no separators.
fn json_cuts(text: &str) -> Option<Vec<usize>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let opens_object = |at: usize| text[at..].trim_start().starts_with('{');
    let mut cuts = Vec::new();
    while opens_object(stream.byte_offset()) && stream.next()?.is_ok() && opens_object(stream.byte_offset()) {
        cuts.push(stream.byte_offset());
    }
    (!cuts.is_empty()).then_some(cuts)
}

fn yaml_cuts(text: &str) -> Vec<usize> {
    let bytes = text.as_bytes();
    let mut cuts = Vec::new();
    let mut previous_marker = 0;
    // Far fewer places hold a marker's characters than a line's ending.
    let found = MARKERS.iter().flat_map(|marker| marker.find_iter(bytes));
    let mut starts: Vec<_> = found.filter(|&start| matches!(bytes[..start], [.., b'\n' | b'\r'])).collect();
    starts.sort_unstable();
    for start in starts {
        match &bytes[start..] {
            // YAML wants a space before a comment, and kubectl does not.
            [b'-', b'-', b'-', after @ ..] if ends_marker(after) || after.starts_with(b"#") => {
                if !opens_with_directive(&text[previous_marker..start]) {
                    cuts.push(start);
                }
                previous_marker = start;
            }
            [b'.', b'.', b'.', after @ ..] if ends_marker(after) => {
                previous_marker = start + 3;
                cuts.push(start);
            }
            _ => {}
        }
    }
    cuts
}

fn ends_marker(after: &[u8]) -> bool {
    after.first().is_none_or(u8::is_ascii_whitespace)
}

/// A directive such as `%YAML 1.2` belongs to the document after it.
pub fn opens_with_directive(text: &str) -> bool {
    let mut content = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    memchr::memchr(b'%', text.as_bytes()).is_some() && content.next().is_some_and(|line| line.starts_with('%'))
}
