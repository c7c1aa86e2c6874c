//! A running provider and the gRPC connection to it.

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

use bytes::Bytes;
use h2::client::{ResponseFuture, SendRequest};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::ChildStdout;

use super::handshake::{self, Protocol};

pub(super) type Fallible<T> = Result<T, Box<dyn Error>>;

const MAX_GREETING_BYTES: u64 = 4096;
/// The most that a provider sends.
const MAX_ANSWER_BYTES: usize = 256 << 20;
const WINDOW_BYTES: u32 = 16 << 20;
/// A flag for compression, and a length.
const FRAME_HEADER_BYTES: usize = 5;

pub(super) struct Process {
    pub protocol: Protocol,
    sender: SendRequest<Bytes>,
    _child: Child,
    _home: tempfile::TempDir,
}

/// Gone once this is dropped. A provider that was never configured has nothing to save, so it is not asked to stop.
struct Child(std::process::Child);

impl Drop for Child {
    fn drop(&mut self) {
        if self.0.kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}

impl Process {
    pub(super) async fn start(binary: &Path) -> Fallible<Self> {
        let home = tempfile::tempdir()?;
        let logs = ["TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK", "TF_LOG_SDK_MUX"];
        // With an empty environment and home it finds no credentials. Its logs and its collector would cost most of the time.
        let mut child = Command::new(std::path::absolute(binary)?)
            .env_clear()
            .envs([("HOME", home.path()), ("TMPDIR", home.path())])
            .envs(handshake::OFFER)
            .envs(logs.map(|name| (name, "off")))
            .envs([("GOGC", "400"), ("GOMAXPROCS", "1")])
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Child)?;
        let mut output = BufReader::new(ChildStdout::from_std(child.0.stdout.take().ok_or("it has no output")?)?);
        let mut greeting = Vec::new();
        (&mut output).take(MAX_GREETING_BYTES).read_until(b'\n', &mut greeting).await?;
        let greeting = String::from_utf8_lossy(&greeting);
        let (protocol, socket) = handshake::read(&greeting)?;
        let (sender, connection) = h2::client::Builder::new()
            .initial_window_size(WINDOW_BYTES)
            .initial_connection_window_size(WINDOW_BYTES)
            .handshake(connect(socket).await?)
            .await?;
        tokio::spawn(connection);
        let process = Self { protocol, sender, _child: child, _home: home };
        // What a provider prints goes one of two ways, and it blocks when either is full.
        tokio::spawn(async move { tokio::io::copy(&mut output, &mut tokio::io::sink()).await });
        tokio::spawn(discard(process.send("plugin.GRPCStdio/StreamStdio", &[]).await?));
        Ok(process)
    }

    pub(super) async fn call(&self, path: &str, message: &[u8]) -> Fallible<Bytes> {
        let (head, mut body) = self.send(path, message).await?.await?.into_parts();
        let mut answer = Vec::new();
        while let Some(chunk) = body.data().await.transpose()? {
            body.flow_control().release_capacity(chunk.len())?;
            answer.extend_from_slice(&chunk);
            if answer.len() > FRAME_HEADER_BYTES + MAX_ANSWER_BYTES {
                return Err(format!("its answer exceeds the limit of {} MiB", MAX_ANSWER_BYTES >> 20).into());
            }
        }
        // A call that fails at once has its status among the headers.
        let ending = body.trailers().await?.unwrap_or(head.headers);
        let said = |name| ending.get(name).and_then(|value| value.to_str().ok());
        if said("grpc-status") != Some("0") || answer.len() < FRAME_HEADER_BYTES {
            return Err(format!("it refuses {path}: {}", said("grpc-message").unwrap_or("no reason is given")).into());
        }
        Ok(Bytes::from(answer).slice(FRAME_HEADER_BYTES..))
    }

    async fn send(&self, path: &str, message: &[u8]) -> Fallible<ResponseFuture> {
        let request = http::Request::post(format!("http://plugin/{path}"))
            .header("content-type", "application/grpc")
            .header("te", "trailers")
            .body(())?;
        let (response, mut stream) = self.sender.clone().ready().await?.send_request(request, false)?;
        stream.send_data([&[0][..], &u32::try_from(message.len())?.to_be_bytes(), message].concat().into(), true)?;
        Ok(response)
    }
}

async fn discard(response: ResponseFuture) -> Result<(), h2::Error> {
    let mut body = response.await?.into_body();
    while let Some(chunk) = body.data().await.transpose()? {
        body.flow_control().release_capacity(chunk.len())?;
    }
    Ok(())
}

#[cfg(unix)]
async fn connect(socket: &str) -> std::io::Result<tokio::net::UnixStream> {
    tokio::net::UnixStream::connect(socket).await
}

#[cfg(not(unix))]
async fn connect(_: &str) -> std::io::Result<tokio::io::DuplexStream> {
    Err(std::io::Error::other("asking a provider needs Unix sockets"))
}
