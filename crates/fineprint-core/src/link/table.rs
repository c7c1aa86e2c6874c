//! Entries in the order of their keys, which are digests and so evenly spread.

pub(super) struct Table<T> {
    entries: Vec<(u64, T)>,
    /// Where the entries start whose keys begin with each pattern of so many `bits`.
    starts: Vec<u32>,
    bits: u32,
}

impl<T: Copy + Ord> Table<T> {
    pub(super) fn new(unsorted: Vec<(u64, T)>) -> Self {
        let bits = unsorted.len().max(8).ilog2() - 2;
        let (bucket, mut starts) = (|key: u64| (key >> (64 - bits)) as usize, vec![0u32; (1 << bits) + 1]);
        unsorted.iter().for_each(|(key, _)| starts[bucket(*key)] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut entries = unsorted.clone();
        for &entry in unsorted.iter().rev() {
            starts[bucket(entry.0)] -= 1;
            entries[starts[bucket(entry.0)] as usize] = entry;
        }
        starts.windows(2).for_each(|ends| entries[ends[0] as usize..ends[1] as usize].sort());
        Self { entries, starts, bits }
    }

    /// In their order.
    pub(super) fn get(&self, key: u64) -> &[(u64, T)] {
        let bucket = (key >> (64 - self.bits)) as usize;
        let near = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        match (near.first(), near.last()) {
            (Some(first), Some(last)) if first.0 == key && last.0 == key => near,
            _ => &near[near.partition_point(|it| it.0 < key)..near.partition_point(|it| it.0 <= key)],
        }
    }
}
