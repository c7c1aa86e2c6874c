//! What came over the network, kept in the cache by its digest.

use fineprint_remote::{Package, Reference, Registries, printable_url};
use fineprint_store::{Blob, Cache, Error, digest};

use crate::progress;

/// A source of schemas that is not on this machine.
#[derive(Clone)]
pub(crate) enum Address {
    Url(String),
    /// A reference, without `oci://`.
    Package(String),
}

impl Address {
    pub(crate) fn parse(given: &str) -> Option<Self> {
        match given.split_once("://")? {
            ("oci", reference) => Some(Self::Package(reference.to_owned())),
            ("http" | "https", _) => Some(Self::Url(given.to_owned())),
            _ => None,
        }
    }

    pub(crate) fn label(&self) -> String {
        match self {
            Self::Url(url) => printable_url(url),
            Self::Package(reference) => {
                Reference::parse(reference).map_or_else(|it| it.subject, |it| format!("oci://{it}"))
            }
        }
    }

    /// Its name in the cache, which stores only a hash of it.
    pub(crate) fn key(&self) -> String {
        let (Self::Url(text) | Self::Package(text)) = self;
        text.clone()
    }

    pub(crate) fn is_cached(&self, cache: &Cache) -> bool {
        last_digest(&self.key(), cache).is_some()
    }

    pub(crate) fn fetch(&self) -> Result<Package, Error> {
        let fetched = match self {
            Self::Url(url) => fineprint_remote::download(url).map(|yaml| Package { digest: digest(&yaml), yaml }),
            Self::Package(reference) => {
                let template = "{msg} {wide_bar} {bytes}/{total_bytes}";
                progress::during(template, self.label(), |tell| Registries::from_environment().pull(reference, tell))
            }
        };
        fetched.map_err(to_store_error)
    }

    /// Touches the network only if the cache lacks the address, or turns out to be damaged.
    pub(super) fn cached_or_fetched(&self, cache: &Cache) -> Result<Blob, Error> {
        let Some(digest) = last_digest(&self.key(), cache) else {
            let Package { digest, yaml } = self.fetch_and_keep(cache)?;
            return Ok(Blob { label: self.label(), stamp: Some(digest), load: Box::new(move || Ok(yaml.clone())) });
        };
        let (address, cache, stamp) = (self.clone(), cache.clone(), Some(digest.clone()));
        let load =
            move || match cache.get(&digest) {
                Some(yaml) => Ok(yaml),
                None => match address.fetch_and_keep(&cache)? {
                    package if package.digest == digest => Ok(package.yaml),
                    _ => Err(Error::new(address.label(), "its cached copy was lost, and it has changed since")
                        .help("run again")),
                },
            };
        Ok(Blob { label: self.label(), stamp, load: Box::new(load) })
    }

    fn fetch_and_keep(&self, cache: &Cache) -> Result<Package, Error> {
        let package = self.fetch()?;
        // An error page must not stand in for the schemas from now on. Without a cache, the next run fetches again.
        if fineprint_schema::text::may_define_kinds(&package.yaml) {
            let _ = keep(&self.key(), &package, cache);
        }
        Ok(package)
    }
}

/// Stores a download, and remembers it as the last one from `key`.
pub(crate) fn keep(key: &str, package: &Package, cache: &Cache) -> Result<(), Error> {
    let kept = cache
        .put(&package.digest, &package.yaml)
        .and_then(|()| cache.put(&format!("last of {key}"), package.digest.as_bytes()));
    kept.map_err(|error| {
        Error::new("the cache cannot be written", error).help("set XDG_CACHE_HOME to a folder that you may write to")
    })
}

pub(super) fn last_digest(key: &str, cache: &Cache) -> Option<String> {
    String::from_utf8(cache.get(&format!("last of {key}"))?).ok()
}

/// What `fetch` stored, which no other command may fetch.
pub(super) fn kept(label: &str, digest: &str, cache: &Cache) -> Blob {
    let missing = Error::new(label, "it is locked, but not in the cache").help("run `fineprint fetch`");
    let (key, cache) = (digest.to_owned(), cache.clone());
    Blob {
        label: label.to_owned(),
        stamp: Some(digest.to_owned()),
        load: Box::new(move || cache.get(&key).ok_or_else(|| missing.clone())),
    }
}

pub(super) fn to_store_error(error: fineprint_remote::Error) -> Error {
    Error::new(error.subject, error.cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_called_by_its_name_unless_that_may_hold_a_login() {
        let label = |given| Address::parse(given).unwrap().label();
        assert_eq!(label("oci://registry.example.org/a:v1"), "oci://registry.example.org/a:v1");
        assert_eq!(label("oci://me:secret@registry.example.org/a:v1"), "the package reference");
    }
}
