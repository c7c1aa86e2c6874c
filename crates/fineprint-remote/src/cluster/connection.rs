//! Blocking, bounded requests through kube's client.

use std::path::Path;

use http::header::ACCEPT;
use http::response::Parts;
use http::{HeaderName, Method, Request, StatusCode};
use http_body_util::BodyExt;
use kube::client::Body;
use tokio::runtime::{Builder, Runtime};
use tokio::time::error::Elapsed;
use tokio::time::timeout;

use super::{kube_client, kubeconfig};
use crate::{Cause, Error, limits, retry};

pub(super) struct Connection {
    pub(super) server: String,
    client: kube::Client,
    runtime: Runtime,
}

impl Connection {
    pub(super) fn new(file: Option<&Path>) -> Result<Self, Error> {
        // With a thread of its own, the runtime notices a connection that closes between two calls.
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| Cause::unreachable(&error).about("the kube context"))?;
        let (client, server) = runtime.block_on(kube_client(file))?;
        Ok(Self { server, client, runtime })
    }

    /// The body at `path`, or `None` if there is no such thing.
    pub(super) fn get(&self, path: &str, accept: &str) -> Result<Option<Vec<u8>>, Cause> {
        self.send(&Method::GET, path, (ACCEPT, accept), &[])
    }

    pub(super) fn send(
        &self,
        method: &Method,
        path: &str,
        header: (HeaderName, &str),
        body: &[u8],
    ) -> Result<Option<Vec<u8>>, Cause> {
        let request = || {
            let request = Request::builder().method(method).uri(path).header(&header.0, header.1);
            request.body(Body::from(body.to_vec())).map_err(|error| Cause::InvalidAddress(error.to_string()))
        };
        let attempt = || self.runtime.block_on(self.exchange(request()?));
        let (Parts { status, .. }, body) = retry::while_busy(attempt, |(head, _)| (head.status, &head.headers))?;
        match status {
            StatusCode::OK | StatusCode::CREATED => Ok(Some(body)),
            StatusCode::NOT_FOUND => Ok(None),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Err(Cause::Refused(explain(status, &body))),
            _ => Err(Cause::UnexpectedAnswer(explain(status, &body))),
        }
    }

    async fn exchange(&self, request: Request<Body>) -> Result<(Parts, Vec<u8>), Cause> {
        let response = timeout(limits::SILENCE_TIMEOUT, self.client.send(request)).await.map_err(timed_out)?;
        let response = response
            .map_err(|error| kubeconfig::login_failure(&error).unwrap_or_else(|| Cause::unreachable(&error)))?;
        let (head, body) = response.into_parts();
        let body = timeout(limits::TRANSFER_TIMEOUT, read(body)).await.map_err(timed_out)?;
        Ok((head, body?))
    }
}

async fn read(mut body: Body) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    while let Some(frame) = timeout(limits::SILENCE_TIMEOUT, body.frame()).await.map_err(timed_out)? {
        if let Some(data) = frame.map_err(|error| Cause::unreachable(&error))?.data_ref() {
            limits::CLUSTER_ANSWER.admit((bytes.len() + data.len()) as u64)?;
            bytes.extend_from_slice(data);
        }
    }
    Ok(bytes)
}

fn timed_out(_: Elapsed) -> Cause {
    Cause::Unreachable("timed out".to_owned())
}

/// The server's own message names the permission that is missing.
fn explain(status: StatusCode, body: &[u8]) -> String {
    let answer: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
    match answer["message"].as_str() {
        Some(message) => format!("{} (HTTP {})", message.replace(char::is_control, " "), status.as_u16()),
        None => format!("HTTP {status}"),
    }
}
