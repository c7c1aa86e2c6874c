//! How much is read and how long it may take. `docs/findings.md` states these.

use std::fmt;
use std::io::{self, Read};
use std::time::Duration;

use crate::Cause;

const MIB: u64 = 1 << 20;

pub const DOWNLOAD: Limit = Limit { of: "a download", bytes: 512 * MIB };
pub const MANIFEST: Limit = Limit { of: "a manifest, an image configuration or a token", bytes: 4 * MIB };
pub(crate) const TAG_LIST: Limit = Limit { of: "a list of tags", bytes: 32 * MIB };
pub const LAYER: Limit = Limit { of: "a layer", bytes: 1024 * MIB };
pub(crate) const UNPACKED: Limit = Limit { of: "the files of a package's layers", bytes: 4096 * MIB };
pub(crate) const TAR_HEADER: Limit = Limit { of: "a file's header in a layer", bytes: MIB };
pub(crate) const PACKAGE_YAML: Limit = Limit { of: "package.yaml", bytes: 512 * MIB };
pub(crate) const CLUSTER_ANSWER: Limit = Limit { of: "one answer of the API server", bytes: 256 * MIB };

/// Layers searched for `package.yaml` in an image with no base layer.
pub(crate) const LAYERS: usize = 256;
/// Indexes passed on the way to an image's manifest.
pub(crate) const NESTED_INDEXES: usize = 4;
pub(crate) const REDIRECTS: usize = 10;
/// Pages of one list of tags or of objects.
pub(crate) const PAGES: usize = 10_000;

pub(crate) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a server may send nothing.
pub(crate) const SILENCE_TIMEOUT: Duration = Duration::from_secs(60);
/// How long one answer may take in all.
pub(crate) const TRANSFER_TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// The most bytes that something may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(crate) of: &'static str,
    pub(crate) bytes: u64,
}

impl Limit {
    pub(crate) fn admit(self, size: u64) -> Result<(), Cause> {
        if size > self.bytes { Err(Cause::TooLarge(self)) } else { Ok(()) }
    }

    /// Reads to the end, unless that is beyond the limit.
    pub(crate) fn read(self, reader: impl Read, on_error: fn(io::Error) -> Cause) -> Result<Vec<u8>, Cause> {
        let mut bytes = Vec::new();
        reader.take(self.bytes + 1).read_to_end(&mut bytes).map_err(on_error)?;
        self.admit(bytes.len() as u64)?;
        Ok(bytes)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} is {} MiB", self.of, self.bytes / MIB)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_stream_is_cut_off() {
        assert!(MANIFEST.read(io::repeat(0).take(MANIFEST.bytes), Cause::Unreadable).is_ok());
        assert!(matches!(MANIFEST.read(io::repeat(0), Cause::Unreadable), Err(Cause::TooLarge(MANIFEST))));
    }
}
