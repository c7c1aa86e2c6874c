//! The built-in packs, compressed. A server that has met every kind has all their pages in memory.

use fineprint_core::pack::{Pack, Packed};

use super::{PACKS, UNPACKS};
use crate::archive::{Pool, PoolBuilder};

/// A program has few types, so Pulumi's packs trade speed for size and share their blocks. Any other has its own.
const SHARED_BLOCK_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(super) struct Blocks {
    closed: Vec<Vec<u8>>,
    open: Vec<u8>,
}

impl Blocks {
    /// Gives its place, for [`pack_at`].
    pub(super) fn add(&mut self, pack: Pack) -> Vec<u8> {
        if self.open.len() >= SHARED_BLOCK_BYTES || pack.targets.iter().all(|it| it.token.is_none()) {
            self.close();
        }
        let place = (self.closed.len(), self.open.len());
        self.open.extend(postcard::to_stdvec(&Packed::from(pack)).expect(PACKS));
        postcard::to_stdvec(&place).expect(PACKS)
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.close();
        // No two are the same, since each has a pack's name, and so each keeps its number.
        let mut pool = PoolBuilder::default();
        self.closed.into_iter().for_each(|block| _ = pool.add(block));
        pool.finish()
    }

    fn close(&mut self) {
        self.closed
            .extend((!self.open.is_empty()).then(|| lz4_flex::compress_prepend_size(&std::mem::take(&mut self.open))));
    }
}

pub(super) fn pack_at(place: &[u8], blocks: Pool) -> Pack {
    let (block, start): (u32, usize) = postcard::from_bytes(place).expect(UNPACKS);
    let block = lz4_flex::decompress_size_prepended(blocks.get(block)).expect(UNPACKS);
    postcard::from_bytes::<Packed>(&block[start..]).expect(UNPACKS).into()
}
