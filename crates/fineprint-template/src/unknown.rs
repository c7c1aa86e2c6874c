//! Values that are not known, and the holes that stand for them in text.

use std::hash::{Hash, Hasher};

/// A hole is two characters, one of each private-use plane. They spell its sort and its name, so two holes are equal
/// exactly when their values are, and YAML takes them for part of any scalar.
const FIRST_PLANE: u32 = 0xF_0000;
const SECOND_PLANE: u32 = 0x10_0000;
const HIGH_BITS: u32 = 12;
const LOW_BITS: u32 = 15;

/// A value of which at most the type is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unknown {
    /// A digest of how it came about, which is the same in every run.
    pub(crate) name: u32,
    pub sort: Sort,
}

/// The type of an unknown value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Any,
    /// Text that may have several lines of YAML.
    Lines,
    Text,
    /// Text that is not empty.
    Word,
    Int,
    Number,
    Bool,
    List,
    Dict,
}

impl Sort {
    const ALL: [Self; 9] =
        [Self::Any, Self::Lines, Self::Text, Self::Word, Self::Int, Self::Number, Self::Bool, Self::List, Self::Dict];

    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Lines | Self::Text | Self::Word)
    }
}

impl Unknown {
    pub fn new(sort: Sort, way: impl Hash) -> Self {
        Self { name: name_of(way), sort }
    }

    pub(crate) fn as_sort(self, sort: Sort) -> Self {
        Self { sort, ..self }
    }

    pub fn hole(self) -> String {
        let first = FIRST_PLANE + ((self.sort as u32) << HIGH_BITS) + (self.name >> LOW_BITS);
        [first, SECOND_PLANE + (self.name & ((1 << LOW_BITS) - 1))].into_iter().filter_map(char::from_u32).collect()
    }

    /// The value that `text` stands for, if it is one hole and no more.
    pub fn of_hole(text: &str) -> Option<Self> {
        let mut characters = text.chars().map(u32::from);
        let (first, second) =
            (characters.next()?.checked_sub(FIRST_PLANE)?, characters.next()?.checked_sub(SECOND_PLANE)?);
        let sort = *Sort::ALL.get((first >> HIGH_BITS) as usize).filter(|_| characters.next().is_none())?;
        Some(Self { name: (first & ((1 << HIGH_BITS) - 1)) << LOW_BITS | (second & ((1 << LOW_BITS) - 1)), sort })
    }

    /// Those that have a hole in `text`.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        memchr::memchr_iter(0xF3, text.as_bytes()).filter_map(|at| Self::of_hole(text.get(at..at + 8)?))
    }

    /// Whether a character is a part of a hole.
    pub fn is_mark(character: char) -> bool {
        u32::from(character) >= FIRST_PLANE
    }
}

pub fn has_hole(text: &str) -> bool {
    Unknown::all_in(text).next().is_some()
}

pub(crate) fn name_of(way: impl Hash) -> u32 {
    let mut hasher = Namer(0xcbf2_9ce4_8422_2325);
    way.hash(&mut hasher);
    (hasher.finish() >> (64 - HIGH_BITS - LOW_BITS)) as u32
}

/// FNV with a last mix. Every field that is read gets a name, and the standard hasher would take a fifth of a run.
struct Namer(u64);

impl Hasher for Namer {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |state, byte| (state ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3));
    }

    fn finish(&self) -> u64 {
        (self.0 ^ (self.0 >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_spells_its_value() {
        for (way, sort) in Sort::ALL.into_iter().enumerate() {
            let unknown = Unknown::new(sort, way);
            assert_eq!(Unknown::of_hole(&unknown.hole()), Some(unknown));
            assert_eq!(Vec::from_iter(Unknown::all_in(&format!("é{}!", unknown.hole()))), [unknown]);
        }
        assert!(!has_hole("plain \u{f0000} and \u{e0100}\u{100000}"));
    }
}
