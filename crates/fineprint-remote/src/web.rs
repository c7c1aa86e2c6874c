//! HTTP with timeouts, size limits and redirects that never hand a login to another server.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::time::Instant;

use http::header::{ACCEPT, CONTENT_TYPE, LOCATION};
use reqwest::blocking::{Client, RequestBuilder, Response};
use url::{Host, Url, form_urlencoded};

use crate::limits::{self, Limit};
use crate::{Cause, retry};

/// What goes into the `Authorization` header.
#[derive(Clone)]
pub(crate) enum Authorization {
    Basic { user: String, password: String },
    Bearer(String),
}

/// Gets `url`, following redirects. The answer may have any status.
pub(crate) fn get(url: &Url, accept: &str, authorization: Option<&Authorization>) -> Result<Response, Cause> {
    let mut current = url.clone();
    for _ in 0..=limits::REDIRECTS {
        let client = client_for(&current)?;
        let authorization = authorization.filter(|_| current.origin() == url.origin());
        let response = send(|| {
            let request = client.get(current.clone()).header(ACCEPT, accept);
            match authorization {
                Some(Authorization::Basic { user, password }) => request.basic_auth(user, Some(password)),
                Some(Authorization::Bearer(token)) => request.bearer_auth(token),
                None => request,
            }
        })?;
        match header(&response, LOCATION.as_str()) {
            Some(location) if response.status().is_redirection() => current = follow(&current, location)?,
            _ => return Ok(response),
        }
    }
    Err(Cause::UnexpectedAnswer(format!("more than {} redirects", limits::REDIRECTS)))
}

/// Posts a form. Redirects are not followed, since the form holds a secret.
pub(crate) fn post_form(url: &Url, fields: &[(&str, &str)]) -> Result<Response, Cause> {
    let client = client_for(url)?;
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    send(|| client.post(url.clone()).header(CONTENT_TYPE, "application/x-www-form-urlencoded").body(form.clone()))
}

/// Resolves an address that the server at `from` points to, unless going there would expose the traffic.
pub(crate) fn follow(from: &Url, address: &str) -> Result<Url, Cause> {
    let to = from.join(address).ok().filter(is_http);
    let to = to.ok_or_else(|| Cause::UnexpectedAnswer("it points to an address that is not valid".to_owned()))?;
    let is_exposed = |url: &Url| url.scheme() == "http" && !is_loopback(url);
    let loses_protection = to.scheme() == "http" && (from.scheme() == "https" || is_exposed(&to) && !is_exposed(from));
    if loses_protection {
        let origin = to.origin().ascii_serialization();
        return Err(Cause::UnexpectedAnswer(format!("it points to {origin}, which is not HTTPS")));
    }
    Ok(to)
}

/// The body of a successful answer.
pub(crate) fn body(response: Response, limit: Limit) -> Result<Vec<u8>, Cause> {
    body_with_progress(response, limit, &|_| {})
}

/// As [`body`], telling `progress` how many bytes have arrived so far.
pub(crate) fn body_with_progress(response: Response, limit: Limit, progress: &dyn Fn(u64)) -> Result<Vec<u8>, Cause> {
    if !response.status().is_success() {
        return Err(Cause::of_status(response.status()));
    }
    limit.admit(response.content_length().unwrap_or(0))?;
    let transfer = Transfer { response, started: Instant::now(), received: 0, progress };
    limit.read(transfer, |error| Cause::unreachable(&error))
}

pub(crate) fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

pub(crate) fn is_http(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The cryptography behind all of fineprint's TLS.
#[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and aws-lc is far heavier to build")]
pub fn cryptography() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// rustls needs this before any client is built.
pub(crate) fn install_cryptography() {
    // It fails only if a provider is installed already.
    let _ = cryptography().install_default();
}

fn send(request: impl Fn() -> RequestBuilder) -> Result<Response, Cause> {
    let attempt = || request().send().map_err(|error| Cause::unreachable(&error.without_url()));
    retry::while_busy(attempt, |response| (response.status(), response.headers()))
}

/// Clients are shared, as building one reads the system's certificates and starts a thread.
fn client_for(url: &Url) -> Result<&'static Client, Cause> {
    static LOOPBACK: OnceLock<reqwest::Result<Client>> = OnceLock::new();
    static ELSEWHERE: OnceLock<reqwest::Result<Client>> = OnceLock::new();
    let builder = || {
        install_cryptography();
        Client::builder()
            .user_agent(concat!("fineprint/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(limits::CONNECT_TIMEOUT)
            // The blocking client applies this to each read, not to the whole transfer.
            .timeout(limits::SILENCE_TIMEOUT)
    };
    let client = if is_loopback(url) {
        // A proxy would reach its own loopback, and would see logins in the clear.
        LOOPBACK.get_or_init(|| builder().no_proxy().build())
    } else {
        ELSEWHERE.get_or_init(|| builder().build())
    };
    client.as_ref().map_err(|error| Cause::unreachable(error))
}

/// A body on its way.
struct Transfer<'a> {
    response: Response,
    started: Instant,
    received: u64,
    progress: &'a dyn Fn(u64),
}

impl Read for Transfer<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.started.elapsed() > limits::TRANSFER_TIMEOUT {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let count = self.response.read(buffer)?;
        self.received += count as u64;
        (self.progress)(self.received);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_cannot_lead_to_a_less_protected_one() {
        for (from, to, allowed) in [
            ("https://registry.example.org", "/elsewhere", true),
            ("https://registry.example.org", "https://files.example.org", true),
            ("https://registry.example.org", "http://files.example.org", false),
            ("https://registry.example.org", "http://127.0.0.1", false),
            ("https://registry.example.org", "file:///package.yaml", false),
            ("http://localhost:5000", "http://[::1]:5001", true),
            ("http://localhost:5000", "http://files.example.org", false),
            ("http://example.org", "http://files.example.org", true),
        ] {
            assert_eq!(follow(&Url::parse(from).unwrap(), to).is_ok(), allowed, "{from} to {to}");
        }
    }
}
