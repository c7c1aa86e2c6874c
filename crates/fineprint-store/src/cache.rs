//! The cache: entries that are written whole and checked when read, so that any of them may be lost or damaged.

use std::fs::Metadata;
use std::io;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

use crate::files;

/// A file changed twice within this time may show one time of change, on the coarsest file systems.
const SETTLING_TIME: Duration = Duration::from_secs(2);

/// Tells this program from any other build, whose compiled forms may differ.
static BUILD: LazyLock<String> = LazyLock::new(|| {
    let program = std::env::current_exe().and_then(std::fs::metadata).map(|it| (it.len(), it.modified().ok()));
    format!("{} {:?}", env!("CARGO_PKG_VERSION"), program.ok())
});

/// A folder of entries. The default is no cache at all.
#[derive(Clone, Debug, Default)]
pub struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    /// `fineprint` under `XDG_CACHE_HOME`.
    pub fn of_user() -> Self {
        Self { folder: etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("fineprint")) }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }

    /// An entry's bytes, unless it is missing or damaged.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        let mut bytes = std::fs::read(self.path(key)?).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(size_of::<u32>())?);
        (checksum == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
    }

    pub fn put(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let (folder, path) =
            self.folder.as_ref().zip(self.path(key)).ok_or_else(|| io::Error::other("there is no home folder"))?;
        let written = std::fs::create_dir_all(folder)
            .and_then(|()| files::write_disposable(&path, &[bytes, &crc32fast::hash(bytes).to_le_bytes()]));
        written.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", folder.display())))
    }

    /// What this build compiled from the source in the state `stamp`, as `decode` reads it.
    pub(crate) fn get_compiled<T>(&self, key: &str, stamp: &str, decode: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let bytes = self.get(key)?;
        let (written_for, rest) = postcard::take_from_bytes::<(&str, &str)>(&bytes).ok()?;
        if written_for == (BUILD.as_str(), stamp) { decode(rest) } else { None }
    }

    /// A cache that cannot be written only costs time.
    pub(crate) fn put_compiled(&self, key: &str, stamp: &str, bytes: &[u8]) {
        if self.folder.is_some()
            && let Ok(header) = postcard::to_stdvec(&(BUILD.as_str(), stamp))
        {
            let _ = self.put(key, &[&header, bytes].concat());
        }
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(&digest(key.as_bytes())["sha256:".len()..][..32]))
    }
}

/// `sha256:` and the hash in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    let nibbles = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    "sha256:".chars().chain(nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16))).collect()
}

/// What changes when a file does. A pipe has none, and neither has a file that is too fresh to tell.
pub(crate) fn stamp(metadata: &Metadata) -> Option<String> {
    let modified = metadata.modified().ok().filter(|_| metadata.is_file())?;
    if modified.elapsed().is_ok_and(|age| age < SETTLING_TIME) {
        return None;
    }
    // Archives and copies carry their time of change along, but cannot set these.
    #[cfg(unix)]
    let inode = {
        use std::os::unix::fs::MetadataExt;
        metadata.ino() ^ ((metadata.ctime() as u64) << 32) ^ metadata.ctime_nsec() as u64
    };
    #[cfg(not(unix))]
    let inode = 0;
    let modified = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos();
    Some(format!("{:x} {modified:x} {inode:x}", metadata.len()))
}
