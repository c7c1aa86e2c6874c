//! The read-only part of the OCI distribution protocol, for one repository.
//!
//! It is written out because `oci-client` reads manifests of any size and cannot use identity tokens.

use std::path::Path;

use http::StatusCode;
use http::header::LINK;
use reqwest::blocking::Response;
use serde::Deserialize;
use url::Url;

use super::login::Login;
use super::{Reference, challenge};
use crate::Cause;
use crate::digest::Digest;
use crate::error::parse_answer;
use crate::image::{MANIFEST_TYPES, Store};
use crate::limits::{self, Limit};
use crate::web::{self, Authorization};

pub(super) struct Repository<'a> {
    reference: &'a Reference,
    /// The registry's `/v2/`.
    api: Url,
    path: String,
    login_name: &'a str,
    docker_config: Option<&'a Path>,
    /// Looked up only when the registry asks, since a credential helper may be slow or may prompt.
    login: Option<Login>,
    authorization: Option<Authorization>,
}

#[derive(Deserialize)]
struct TagPage {
    tags: Option<Vec<String>>,
}

impl<'a> Repository<'a> {
    pub(super) fn open(reference: &'a Reference, docker_config: Option<&'a Path>) -> Result<Self, Cause> {
        let (host, path, login_name) = reference.location();
        Ok(Self { reference, api: api_of(host)?, path, login_name, docker_config, login: None, authorization: None })
    }

    /// The verified manifest or index that the reference names, and its digest.
    pub(super) fn resolve(&mut self) -> Result<(Digest, Vec<u8>), Cause> {
        let name = self.reference.digest().or(self.reference.tag()).unwrap_or("latest");
        let response = self.get(&self.url(&format!("manifests/{name}")), MANIFEST_TYPES)?;
        let announced = web::header(&response, "docker-content-digest").and_then(Digest::parse);
        let json = web::body(response, limits::MANIFEST)?;
        let digest = self.reference.digest.clone().or(announced).unwrap_or_else(|| Digest::of(&json));
        digest.verify(&json)?;
        Ok((digest, json))
    }

    pub(super) fn tags(&mut self) -> Result<Vec<String>, Cause> {
        let mut tags = Vec::new();
        let mut received = 0;
        let mut url = self.url("tags/list");
        for _ in 0..limits::PAGES {
            let response = self.get(&url, "application/json")?;
            let next = next_page(&response).map(|next| web::follow(response.url(), next)).transpose()?;
            let json = web::body(response, limits::TAG_LIST)?;
            received += json.len() as u64;
            limits::TAG_LIST.admit(received)?;
            tags.extend(parse_answer::<TagPage>(&json, "a list of tags")?.tags.unwrap_or_default());
            match next {
                Some(next) if next != url => url = next,
                _ => return Ok(tags),
            }
        }
        Err(Cause::UnexpectedAnswer(format!("the list of tags has more than {} pages", limits::PAGES)))
    }

    fn url(&self, path: &str) -> Url {
        let mut url = self.api.clone();
        url.set_path(&format!("/v2/{}/{path}", self.path));
        url
    }

    /// A successful answer.
    fn get(&mut self, url: &Url, accept: &str) -> Result<Response, Cause> {
        let answer = self.get_logging_in(url, accept).and_then(|response| match response.status() {
            status if status.is_success() => Ok(response),
            status => Err(Cause::of_status(status)),
        });
        answer.map_err(|cause| match (cause, &self.login) {
            (Cause::Refused(_), Some(login)) => Cause::Refused(login.explain_refusal(&self.reference.registry)),
            (cause, _) => cause,
        })
    }

    /// Any request may be challenged, not only the first: tokens expire within minutes.
    fn get_logging_in(&mut self, url: &Url, accept: &str) -> Result<Response, Cause> {
        let is_registry = |url: &Url| url.origin() == self.api.origin();
        let response = web::get(url, accept, self.authorization.as_ref().filter(|_| is_registry(url)))?;
        if response.status() != StatusCode::UNAUTHORIZED {
            return Ok(response);
        }
        // A server that the registry points to never sees its login, but may want a token for a public package.
        if !is_registry(response.url()) {
            let token = challenge::answer(&response, &self.path, &Login::Absent)?;
            return web::get(response.url(), accept, token.as_ref());
        }
        let login = self
            .login
            .get_or_insert_with(|| self.docker_config.map_or(Login::Absent, |file| Login::find(file, self.login_name)));
        self.authorization = challenge::answer(&response, &self.path, login)?;
        match &self.authorization {
            Some(authorization) => web::get(url, accept, Some(authorization)),
            None => Ok(response),
        }
    }
}

impl Store for Repository<'_> {
    fn manifest(&mut self, digest: &Digest) -> Result<Vec<u8>, Cause> {
        web::body(self.get(&self.url(&format!("manifests/{digest}")), MANIFEST_TYPES)?, limits::MANIFEST)
    }

    fn blob(&mut self, digest: &Digest, limit: Limit, progress: &dyn Fn(u64)) -> Result<Vec<u8>, Cause> {
        web::body_with_progress(self.get(&self.url(&format!("blobs/{digest}")), "*/*")?, limit, progress)
    }
}

/// HTTPS, unless the registry is on loopback and answers plain HTTP.
fn api_of(registry: &str) -> Result<Url, Cause> {
    let api = |scheme: &str| {
        Url::parse(&format!("{scheme}://{registry}/v2/")).map_err(|error| Cause::InvalidAddress(error.to_string()))
    };
    let plain = api("http")?;
    // A TLS port meets plain HTTP by hanging up, or with "400 Bad Request".
    let answers = |url| web::get(url, "*/*", None).is_ok_and(|response| response.status() != StatusCode::BAD_REQUEST);
    if web::is_loopback(&plain) && answers(&plain) { Ok(plain) } else { api("https") }
}

/// The address in `Link: <ADDRESS>; rel="next"`.
fn next_page(response: &Response) -> Option<&str> {
    let headers = response.headers().get_all(LINK).iter().filter_map(|header| header.to_str().ok());
    let mut links = headers.flat_map(|header| header.split('<')).filter_map(|link| link.split_once('>'));
    links.find(|(_, parameters)| parameters.replace(['"', ' '], "").contains("rel=next")).map(|(address, _)| address)
}
