//! Text for a hover. What comes from schemas and packs stays text: it makes no link, image, heading or HTML.

use fineprint_doc::words::{one_line, printable};
use serde::{Deserialize, Serialize};

/// The protocol's `MarkupKind`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Markup {
    Markdown,
    Plaintext,
}

impl Markup {
    /// The text on one line. What stands between backticks stays code, where nothing has a meaning.
    pub(crate) fn line(self, text: &str) -> String {
        let text = printable(&one_line(text)).into_owned();
        if self == Markup::Plaintext {
            return text;
        }
        if text.contains("``") || text.matches('`').count() % 2 == 1 {
            return escaped(&text);
        }
        let piece = |(index, piece): (usize, &str)| if index % 2 == 1 { format!("`{piece}`") } else { escaped(piece) };
        text.split('`').enumerate().map(piece).collect()
    }

    pub(crate) fn bold(self, text: &str) -> String {
        if self == Markup::Markdown { format!("**{}**", self.line(text)) } else { self.line(text) }
    }
}

/// Some editors show the backslashes, so there are no more than it takes.
fn escaped(text: &str) -> String {
    let number = text.len() - text.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    let mut out = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let opens_block =
            (at == 0 && "#>+-=".contains(character)) || (at == number && at > 0 && ".)".contains(character));
        if opens_block || "\\`*_[]<&~|$".contains(character) {
            out.push('\\');
        }
        out.push(character);
    }
    out
}
