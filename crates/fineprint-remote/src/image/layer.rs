//! What one layer does to `/package.yaml`. Nothing is written to disk.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::{Component, Path};

use flate2::bufread::MultiGzDecoder;

use super::zstd;
use crate::{Cause, limits};

const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
const ZSTD_MAGIC: &[u8] = &[0x28, 0xb5, 0x2f, 0xfd];

pub(super) enum Change {
    Written(Vec<u8>),
    Removed,
    Untouched,
}

/// Adds the size of the layer's files to `unpacked`.
pub(super) fn change_to_package_yaml(layer: &[u8], unpacked: &mut u64) -> Result<Change, Cause> {
    let allowance = Cell::new(limits::TAR_HEADER.bytes);
    let change = scan(Rationed { reader: decompress(layer), allowance: &allowance }, &allowance, unpacked);
    if allowance.get() == 0 { Err(Cause::TooLarge(limits::TAR_HEADER)) } else { change }
}

/// Goes by the content, since a saved image has no media types.
fn decompress(layer: &[u8]) -> Box<dyn Read + '_> {
    if layer.starts_with(GZIP_MAGIC) {
        Box::new(MultiGzDecoder::new(layer))
    } else if layer.starts_with(ZSTD_MAGIC) {
        Box::new(zstd::Frames::new(layer))
    } else {
        Box::new(layer)
    }
}

fn scan(tar: impl Read, allowance: &Cell<u64>, unpacked: &mut u64) -> Result<Change, Cause> {
    let mut change = Change::Untouched;
    for entry in tar::Archive::new(tar).entries().map_err(damaged)? {
        let mut entry = entry.map_err(damaged)?;
        let header_size = limits::TAR_HEADER.bytes - allowance.get();
        *unpacked = entry.size().saturating_add(*unpacked + header_size);
        limits::UNPACKED.admit(*unpacked)?;
        allowance.set(entry.size() + limits::TAR_HEADER.bytes);
        match name_in_root(&entry.path().map_err(damaged)?) {
            Some("package.yaml") if entry.header().entry_type().is_file() => {
                let size = entry.size();
                limits::PACKAGE_YAML.admit(size)?;
                let yaml = limits::PACKAGE_YAML.read(entry, damaged)?;
                if (yaml.len() as u64) < size {
                    return Err(damaged(io::ErrorKind::UnexpectedEof.into()));
                }
                return Ok(Change::Written(yaml));
            }
            Some("package.yaml") => return Err(Cause::NotAPackage("package.yaml is not a regular file".to_owned())),
            // A whiteout hides only what lower layers hold, so this layer may still bring the file.
            Some(".wh.package.yaml" | ".wh..wh..opq") => change = Change::Removed,
            _ => {}
        }
        io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        allowance.set(limits::TAR_HEADER.bytes);
    }
    Ok(change)
}

/// The name of a file at the top of an archive, whether it is spelt `name`, `./name` or `/name`.
fn name_in_root(path: &Path) -> Option<&str> {
    let mut parts = path.components().filter(|part| !matches!(part, Component::RootDir | Component::CurDir));
    match (parts.next(), parts.next()) {
        (Some(name), None) => name.as_os_str().to_str(),
        _ => None,
    }
}

/// The tar reader's own message is dropped, as it quotes raw bytes.
fn damaged(_: io::Error) -> Cause {
    Cause::NotAPackage("a layer is not a complete tar archive".to_owned())
}

/// Ends early once its allowance is spent. The tar reader holds long names and extended headers in memory, however
/// large they are.
struct Rationed<'a, R> {
    reader: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.by_ref().take(self.allowance.get()).read(buffer)?;
        self.allowance.set(self.allowance.get() - count as u64);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use tar::{EntryType, Header};

    use super::*;

    /// What becomes of a layer whose one entry claims `size` bytes and has `present`.
    fn fault(name: &str, kind: EntryType, size: u64, present: usize) -> Option<Cause> {
        let mut header = Header::new_gnu();
        header.set_path(name).unwrap();
        header.set_entry_type(kind);
        header.set_size(size);
        header.set_cksum();
        change_to_package_yaml(&[header.as_bytes(), &vec![b'a'; present][..]].concat(), &mut 0).err()
    }

    #[test]
    fn sizes_are_refused_before_anything_is_unpacked() {
        let limit_met = |name, kind, size, present| match fault(name, kind, size, present) {
            Some(Cause::TooLarge(limit)) => Some(limit),
            _ => None,
        };
        assert_eq!(limit_met("package.yaml", EntryType::Regular, 1 << 30, 0), Some(limits::PACKAGE_YAML));
        assert_eq!(limit_met("provider", EntryType::Regular, 1 << 40, 0), Some(limits::UNPACKED));
        assert_eq!(limit_met("name", EntryType::GNULongName, 1 << 30, 2 << 20), Some(limits::TAR_HEADER));
    }

    #[test]
    fn all_layers_share_the_limit_on_what_is_unpacked() {
        let layer = fineprint_testkit::tar_of(&[("a", "a")]);
        let mut unpacked = limits::UNPACKED.bytes - 1000;
        assert!(change_to_package_yaml(&layer, &mut unpacked).is_ok());
        assert!(matches!(change_to_package_yaml(&layer, &mut unpacked), Err(Cause::TooLarge(limits::UNPACKED))));
    }

    #[test]
    fn a_cut_off_file_or_a_link_is_no_package() {
        assert!(matches!(fault("package.yaml", EntryType::Regular, 100, 50), Some(Cause::NotAPackage(_))));
        assert!(matches!(fault("package.yaml", EntryType::Symlink, 0, 0), Some(Cause::NotAPackage(_))));
    }
}
