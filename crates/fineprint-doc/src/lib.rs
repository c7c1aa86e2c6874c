//! The tree with spans that fineprint reads YAML and JSON into, and findings located in it.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod doubt;
mod edit;
mod encoding;
mod finding;
mod json;
mod lines;
mod list;
mod literal;
mod node;
mod parse;
mod path;
mod rule_id;
mod scalar;
mod source_map;
mod split;
mod suggest;
mod typed;
pub mod words;

pub use bumpalo::Bump as Arena;
pub use bumpalo::collections::Vec as ArenaVec;
pub use doubt::{Doubt, Drift};
pub use edit::{TextEdit, apply_edits, scalar_text};
pub use encoding::{Decoded, decode, encode_like};
pub use finding::{Basis, Details, Edit, Finding, Fix, Impact, Related, Tag};
pub use json::parse_json;
pub use lines::{Lines, Position, line_around};
pub use list::{parse_item, split_list};
pub use literal::Literal;
pub use node::{Entry, Node, Span, Style, Value};
#[cfg(feature = "fuzzing")]
pub use parse::fuzzing::parse_in_full;
pub use parse::{Document, parse};
pub use path::{Path, Step, Trail};
pub use rule_id::RuleId;
pub use scalar::{Dialect, reads_as_text};
pub use source_map::{SourceFile, SourceMap};
pub use split::{opens_with_directive, split};
pub use suggest::{Suggestion, suggest};
pub use typed::deserialize;

/// The most bytes in one document.
pub const MAX_DOCUMENT_BYTES: usize = 32 << 20;
/// The most bytes in one file, since a span counts them in 32 bits.
pub const MAX_FILE_BYTES: usize = 1 << 30;
/// The most levels of lists and maps inside each other.
pub const MAX_DEPTH: usize = 256;
/// The most nodes that the aliases of one document may stand for.
const MAX_ALIAS_NODES: usize = 1_000_000;
/// The most keys and values written in one document. A request to an API server has room for fewer.
const MAX_NODES: usize = 2_000_000;
/// The most findings on one document. Whatever collects them stops once it has more.
pub const MAX_FINDINGS: usize = 100_000;
