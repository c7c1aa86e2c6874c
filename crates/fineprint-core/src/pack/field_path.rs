//! The paths that rules are written with.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A path that may pass through every item of a list or value of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldPath {
    pub(crate) anchor: Anchor,
    pub segments: Vec<Segment>,
}

/// Where a path starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Anchor {
    /// At the parameters for a rule's own path, and near that for any other.
    #[default]
    Relative,
    Parameters,
    Root,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Segment {
    Key(String),
    /// `[]`
    Items,
    /// `.*`
    Values,
}

/// As deep as a document may be.
const MAX_SEGMENTS: usize = fineprint_doc::MAX_DEPTH;

impl FieldPath {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut anchor, mut rest) = match text.strip_prefix('$') {
            Some(rest) if rest.is_empty() || rest.starts_with(['.', '[']) => {
                (Anchor::Root, rest.trim_start_matches('.'))
            }
            _ if let Some(rest) = text.strip_prefix("@.") => (Anchor::Parameters, rest),
            _ => (Anchor::Relative, text),
        };
        let mut segments = Vec::new();
        while !rest.is_empty() {
            let (segment, after) = segment(rest)?;
            segments.push(segment);
            rest = match after.strip_prefix('.') {
                Some("") => return Err("a path does not end with a dot".to_owned()),
                Some(next) => next,
                None if after.is_empty() || after.starts_with('[') => after,
                None => return Err("a dot must follow `]`".to_owned()),
            };
        }
        if segments.len() > MAX_SEGMENTS {
            return Err(format!("a path has at most {MAX_SEGMENTS} steps"));
        }
        if let [Segment::Key(first), Segment::Key(second), ..] = &segments[..]
            && (first.as_str(), second.as_str()) == ("spec", "forProvider")
        {
            segments.drain(..2);
            anchor = Anchor::Parameters;
        }
        Ok(Self { anchor, segments })
    }

    /// The names along the path, which are the same however its blocks are written.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.segments.iter().filter_map(|segment| match segment {
            Segment::Key(key) => Some(key.as_str()),
            Segment::Items | Segment::Values => None,
        })
    }

    pub(crate) fn is_relative(&self) -> bool {
        self.anchor == Anchor::Relative
    }

    /// Whether it is `$.externalName`, which no object has as a field.
    pub(crate) fn is_external_name(&self) -> bool {
        self.anchor == Anchor::Root && matches!(&self.segments[..], [Segment::Key(key)] if key == "externalName")
    }

    /// The path for a message, where it does not matter where it starts.
    pub fn shown(&self) -> String {
        fineprint_doc::words::code(self.to_string().trim_start_matches("$.").trim_start_matches("spec.forProvider."))
    }
}

fn segment(text: &str) -> Result<(Segment, &str), String> {
    if let Some(bracketed) = text.strip_prefix('[') {
        let (inside, after) = bracketed.split_once(']').ok_or("a `[` is never closed")?;
        return match inside {
            "" | "*" => Ok((Segment::Items, after)),
            _ if inside.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err("a rule holds for every item, so write `[]` with no number".to_owned())
            }
            key => Ok((Segment::Key(key.to_owned()), after)),
        };
    }
    match text.split_at(text.find(['.', '[']).unwrap_or(text.len())) {
        ("*", after) => Ok((Segment::Values, after)),
        (key, _) if key.is_empty() || key.contains([']', ' ', ',']) => {
            Err("each step of a path is a field's name, `[]`, `*` or `[a.key]`".to_owned())
        }
        (key, after) => Ok((Segment::Key(key.to_owned()), after)),
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = match self.anchor {
            Anchor::Relative => "",
            Anchor::Parameters => "$.spec.forProvider",
            Anchor::Root => "$",
        };
        f.write_str(start)?;
        for (index, segment) in self.segments.iter().enumerate() {
            let dot = if index == 0 && start.is_empty() { "" } else { "." };
            match segment {
                Segment::Key(key) if key.contains(['.', ' ', ',', '[']) || key == "$" => write!(f, "[{key}]")?,
                Segment::Key(key) => write!(f, "{dot}{key}")?,
                Segment::Items => f.write_str("[]")?,
                Segment::Values => write!(f, "{dot}*")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_shown_as_it_must_be_written() {
        for text in ["a[].b.*", "$.a[b.c]", "a[b[c]", "a[b,c]", "[$]"] {
            assert_eq!(FieldPath::parse(text).unwrap().to_string(), text);
        }
    }
}
