//! Bytes to text.

use std::borrow::Cow;

use crate::{Finding, MAX_DOCUMENT_BYTES, RuleId, Span};

/// A file's text, without its byte order mark.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Set when some bytes were no text. They stand as U+FFFD in `text`.
    pub fault: Option<Finding>,
}

/// Reads UTF-8, or UTF-16 where a byte order mark says so.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let is_huge_utf8 = bytes.len() > MAX_DOCUMENT_BYTES && !matches!(bytes, [0xfe | 0xff, ..]);
    // Decoding what is no text may take three times its size, and only its first fault is wanted.
    let end = if is_huge_utf8 { encoding_rs::Encoding::utf8_valid_up_to(bytes) + 1 } else { bytes.len() };
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes[..end.min(bytes.len())]);
    let fault = malformed.then(|| {
        let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let span = Span::of(start..start + char::REPLACEMENT_CHARACTER.len_utf8());
        Finding::in_text(RuleId::Encoding, span, format!("the file is not valid {}", encoding.name()))
            .help("save it as UTF-8")
    });
    Decoded { text, fault }
}

/// `text` in the encoding of `original`, and with its byte order mark.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(original).unwrap_or((encoding_rs::UTF_8, 0));
    let mut bytes = original[..mark].to_vec();
    // The library writes no UTF-16.
    match encoding.name() {
        "UTF-16LE" => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        "UTF-16BE" => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(text.as_bytes()),
    }
    bytes
}
