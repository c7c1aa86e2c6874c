//! Content digests, as OCI writes them.

use std::fmt;

use sha2::{Digest as _, Sha256, Sha512};

use crate::Cause;

/// A well-formed digest, which is therefore safe inside a URL or a file name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Digest(String);

impl Digest {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (algorithm, hex) = text.split_once(':')?;
        let well_formed = matches!((algorithm, hex.len()), ("sha256", 64) | ("sha512", 128))
            && hex.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        well_formed.then(|| Self(text.to_owned()))
    }

    pub(crate) fn of(content: &[u8]) -> Self {
        Self::spell("sha256", &Sha256::digest(content))
    }

    pub(crate) fn verify(&self, content: &[u8]) -> Result<(), Cause> {
        let actual = if self.0.starts_with("sha512:") {
            Self::spell("sha512", &Sha512::digest(content))
        } else {
            Self::of(content)
        };
        if actual == *self { Ok(()) } else { Err(Cause::WrongDigest { expected: self.0.clone(), actual: actual.0 }) }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn spell(algorithm: &str, hash: &[u8]) -> Self {
        let hex: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        Self(format!("{algorithm}:{hex}"))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verifies_with_the_algorithm_that_the_digest_names() {
        let sha256 = "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        let sha512 = "sha512:ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a\
                      2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f";
        for digest in [sha256, sha512].map(|text| Digest::parse(text).unwrap()) {
            assert!(digest.verify(b"abc").is_ok());
            assert!(matches!(digest.verify(b"abd"), Err(Cause::WrongDigest { .. })));
        }
    }
}
