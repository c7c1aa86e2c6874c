//! The name of a package.

use std::fmt;

use url::Url;

use crate::digest::Digest;
use crate::{Cause, Error};

/// A valid `REGISTRY/REPOSITORY[:TAG][@DIGEST]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub(super) registry: String,
    repository: String,
    tag: Option<String>,
    pub(super) digest: Option<Digest>,
}

impl Reference {
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::split(text).map_err(|cause| cause.about(printable(text)))
    }

    /// `REGISTRY/REPOSITORY`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.registry, self.repository)
    }

    /// The host that serves it, its path there, and the name under which Docker keeps its login.
    pub(super) fn location(&self) -> (&str, String, &str) {
        if !matches!(self.registry.as_str(), "docker.io" | "index.docker.io") {
            return (&self.registry, self.repository.clone(), &self.registry);
        }
        let owner = if self.repository.contains('/') { "" } else { "library/" };
        ("registry-1.docker.io", format!("{owner}{}", self.repository), "https://index.docker.io/v1/")
    }

    pub(super) fn tag(&self) -> Option<&str> {
        self.tag.as_deref()
    }

    pub(super) fn digest(&self) -> Option<&str> {
        self.digest.as_ref().map(Digest::as_str)
    }

    fn split(text: &str) -> Result<Self, Cause> {
        let invalid = |reason: &str| Cause::InvalidAddress(reason.to_owned());
        if text.contains("://") {
            return Err(invalid("a package reference has no scheme"));
        }
        let (named, digest) = text.split_once('@').map_or((text, None), |(named, digest)| (named, Some(digest)));
        let digest = digest.map(|digest| {
            Digest::parse(digest).ok_or_else(|| invalid("`@` must be followed by `sha256:` and 64 hexadecimal digits"))
        });
        let digest = digest.transpose()?;
        // As in Docker, a first part that does not look like a host belongs to the repository.
        let (registry, path) = named
            .split_once('/')
            .filter(|(first, _)| first.contains(['.', ':']) || *first == "localhost")
            .ok_or(Cause::NoRegistry)?;
        let (repository, tag) = path.split_once(':').map_or((path, None), |(repository, tag)| (repository, Some(tag)));
        if !is_registry(registry) {
            return Err(invalid("the registry must be a host, with or without a port"));
        }
        if !repository.split('/').all(is_repository_part) {
            return Err(invalid("a repository is lower-case letters and digits, joined by `.`, `_`, `-` or `/`"));
        }
        if !tag.is_none_or(is_tag) {
            return Err(invalid(
                "a tag is up to 128 letters, digits, `_`, `.` and `-`, and begins with neither of the last two",
            ));
        }
        Ok(Self {
            registry: registry.to_owned(),
            repository: repository.to_owned(),
            tag: tag.map(str::to_owned),
            digest,
        })
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name())?;
        if let Some(tag) = &self.tag {
            write!(out, ":{tag}")?;
        }
        if let Some(digest) = &self.digest {
            write!(out, "@{digest}")?;
        }
        Ok(())
    }
}

fn is_registry(text: &str) -> bool {
    consists_of(text, ".-:[]") && Url::parse(&format!("https://{text}")).is_ok()
}

fn is_repository_part(text: &str) -> bool {
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric();
    consists_of(text, "._-")
        && !text.contains(char::is_uppercase)
        && !text.starts_with(is_separator)
        && !text.ends_with(is_separator)
}

fn is_tag(text: &str) -> bool {
    consists_of(text, "._-") && text.len() <= 128 && !text.starts_with(['.', '-'])
}

fn consists_of(text: &str, punctuation: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_alphanumeric() || punctuation.contains(letter))
}

/// A faulty reference, unless it may be a URL with a login or a query.
fn printable(text: &str) -> &str {
    let may_hold_login = text.split('@').skip(1).any(|rest| !rest.starts_with("sha256:"));
    if may_hold_login || text.contains('?') { "the package reference" } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn valid_references_are_spelt_as_given() {
        let digest = Digest::of(b"");
        for text in [
            "registry.example.org/acme/provider-a_b.c",
            "localhost/provider:v1.0.0-RC.1",
            "[::1]:5000/provider:v1",
            &format!("registry.example.org:8443/provider@{digest}"),
            &format!("registry.example.org/provider:v1@{digest}"),
        ] {
            assert_eq!(Reference::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn docker_hub_serves_its_short_names_from_another_host() {
        for (text, path) in [("docker.io/provider:v1", "library/provider"), ("index.docker.io/acme/a", "acme/a")] {
            let reference = Reference::parse(text).unwrap();
            assert_eq!(reference.location(), ("registry-1.docker.io", path.to_owned(), "https://index.docker.io/v1/"));
            assert_eq!(reference.to_string(), text);
        }
        assert_eq!(Reference::parse("localhost/a").unwrap().location(), ("localhost", "a".to_owned(), "localhost"));
    }

    #[test]
    fn there_is_no_default_registry() {
        for text in ["", "provider", "provider:v1.0", "acme/provider:v1.0"] {
            assert!(matches!(Reference::parse(text).unwrap_err().cause, Cause::NoRegistry), "{text}");
        }
    }

    #[test]
    fn faulty_references_are_refused_without_their_secrets() {
        for text in [
            "oci://registry.example.org/provider",
            "registry.example.org/",
            "registry.example.org:port/provider",
            "registry.example.org/Provider",
            "registry.example.org/a/../b",
            "registry.example.org/provider:",
            "registry.example.org/provider:>=v1",
            "registry.example.org/provider@sha256:abc",
            "registry.example.org/provider?token=secret",
            "me:secret@registry.example.org/provider",
        ] {
            let error = Reference::parse(text).unwrap_err();
            assert!(matches!(error.cause, Cause::InvalidAddress(_)), "{text}");
            assert!(!error.to_string().contains("secret"), "{error}");
        }
    }
}
