//! A quick way to tell that a resource lacks a field, since most of a kind's rules are about one that it lacks.

use fineprint_doc::Node;

/// A Bloom filter of the names of fields. A field and its twins count as one name.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeySet(u128);

/// No name has this bit.
const IN_UPDATE: u128 = 1;

impl KeySet {
    /// The keys at any depth.
    pub(crate) fn below(node: &Node<'_>) -> Self {
        let mut set = Self::default();
        set.gather(node);
        set
    }

    /// Its own keys alone, or those of its items.
    pub(crate) fn of(node: &Node<'_>) -> Self {
        node.entries().iter().chain(node.items().iter().flat_map(Node::entries)).map(|entry| entry.key).collect()
    }

    /// `false` is certain.
    pub(crate) fn may_have_all(self, of: Self) -> bool {
        of.0 & !self.0 == 0
    }

    /// With a mark for an earlier state, which some rules need as others need a field.
    pub(crate) fn in_update(self) -> Self {
        Self(self.0 | IN_UPDATE)
    }

    fn gather(&mut self, node: &Node<'_>) {
        node.items().iter().for_each(|item| self.gather(item));
        for entry in node.entries() {
            self.insert(entry.key);
            self.gather(&entry.value);
        }
    }

    fn insert(&mut self, key: &str) {
        let stem = crate::platform::stem(key);
        let sample = [0, stem.len() / 2, stem.len().wrapping_sub(1)].map(|at| stem.get(at).copied().unwrap_or(0));
        let mixed = u32::from_le_bytes([sample[0], sample[1], sample[2], stem.len() as u8]).wrapping_mul(0x9e37_79b1);
        self.0 |= 1 << (mixed >> 25).max(1);
    }
}

impl<'k> FromIterator<&'k str> for KeySet {
    fn from_iter<I: IntoIterator<Item = &'k str>>(keys: I) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| set.insert(key));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::is_twin_of;

    #[test]
    fn a_twin_stands_for_its_field() {
        for field in ["subnetIds", "address", "clientSecret", "secrets", "ref", "nodeSelector", "keyRefs", "s"] {
            for stem in [field, field.strip_suffix('s').unwrap_or(field)] {
                for twin in ["Ref", "Refs", "Selector", "SecretRef"].map(|suffix| format!("{stem}{suffix}")) {
                    assert!(is_twin_of(&twin, field));
                    assert!(KeySet::from_iter([&*twin]).may_have_all(KeySet::from_iter([field])), "{twin}");
                }
            }
        }
        assert!(!KeySet::from_iter(["region"]).may_have_all(KeySet::from_iter(["region", "zone"])));
    }
}
