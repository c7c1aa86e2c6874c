//! A zstd stream. The library's reader stops after one frame, and a `zstd:chunked` layer has some for each file.

use std::io::{self, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

pub(super) struct Frames<'a> {
    rest: &'a [u8],
    frame: FrameDecoder,
}

impl<'a> Frames<'a> {
    pub(super) fn new(compressed: &'a [u8]) -> Self {
        Self { rest: compressed, frame: FrameDecoder::new() }
    }

    fn advance(&mut self) -> Result<(), FrameDecoderError> {
        if !self.frame.is_finished() {
            return self.frame.decode_blocks(&mut self.rest, BlockDecodingStrategy::UptoBlocks(1)).map(drop);
        }
        match self.frame.init(&mut self.rest) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                self.rest = self.rest.get(length as usize..).ok_or(FrameDecoderError::FailedToSkipFrame)?;
                Ok(())
            }
            begun => begun,
        }
    }
}

impl Read for Frames<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 && !(self.frame.is_finished() && self.rest.is_empty()) {
            self.advance().map_err(io::Error::other)?;
        }
        self.frame.read(buffer)
    }
}
