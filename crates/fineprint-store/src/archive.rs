//! A sorted table of keys and bytes that is searched where it lies, so that a large one costs nothing to open.
//!
//! It holds a count, the offset of each key and of each value and of the end, then the keys, then the values. With the
//! keys together, a search brings few pages of the program into memory.

use std::collections::BTreeMap;

const WORD: usize = size_of::<u32>();

#[derive(Clone, Copy)]
pub(crate) struct Archive(pub(crate) &'static [u8]);

pub(crate) fn build(entries: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    let parts = || entries.keys().map(String::as_bytes).chain(entries.values().map(Vec::as_slice));
    let mut offset = (2 * entries.len() + 2) * WORD;
    let mut bytes = [entries.len(), offset].map(|word| (word as u32).to_le_bytes()).concat();
    for part in parts() {
        offset += part.len();
        bytes.extend((offset as u32).to_le_bytes());
    }
    parts().for_each(|part| bytes.extend(part));
    bytes
}

impl Archive {
    pub(crate) fn get(self, key: &str) -> Option<&'static [u8]> {
        self.under(key).next().filter(|(rest, _)| rest.is_empty()).map(|(_, value)| value)
    }

    /// The entries whose keys start with `prefix`, each with the rest of its key.
    pub(crate) fn under(self, prefix: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
        let count = self.word(0);
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low.midpoint(high);
            if self.part(middle) < prefix.as_bytes() { low = middle + 1 } else { high = middle }
        }
        (low..count).map_while(move |entry| {
            Some((str::from_utf8(self.part(entry)).ok()?.strip_prefix(prefix)?, self.part(count + entry)))
        })
    }

    fn part(self, index: usize) -> &'static [u8] {
        &self.0[self.word(index + 1)..self.word(index + 2)]
    }

    fn word(self, index: usize) -> usize {
        self.0[index * WORD..].first_chunk().map_or(0, |word| u32::from_le_bytes(*word) as usize)
    }
}

/// Byte strings by their number: the offset of each and of the end, and then the strings.
#[derive(Clone, Copy)]
pub(crate) struct Pool(pub(crate) &'static [u8]);

/// It keeps each distinct string once.
#[derive(Default)]
pub(crate) struct PoolBuilder(crate::QuickMap<Vec<u8>, u32>);

impl Pool {
    pub(crate) fn get(self, number: u32) -> &'static [u8] {
        let offset = |number| Archive(self.0).word(number);
        &self.0[offset(number as usize)..offset(number as usize + 1)]
    }
}

impl PoolBuilder {
    pub(crate) fn add(&mut self, bytes: Vec<u8>) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(bytes).or_insert(next)
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        let mut all: Vec<_> = self.0.into_iter().collect();
        all.sort_unstable_by_key(|(_, number)| *number);
        let mut offset = (all.len() + 1) * WORD;
        let mut bytes = (offset as u32).to_le_bytes().to_vec();
        for (string, _) in &all {
            offset += string.len();
            bytes.extend((offset as u32).to_le_bytes());
        }
        all.iter().for_each(|(string, _)| bytes.extend(string));
        bytes
    }
}
