//! A Terraform provider's binary. It is asked for its schema and to validate, and is never configured.

mod handshake;
mod process;
mod wire;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fineprint_store::Error;
use prost::Message;
use serde::{Deserialize, Serialize};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use self::handshake::Protocol;
use self::process::{Fallible, Process};
use crate::sources::terraform::Provider;

/// One reason why a configuration is refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagnostic {
    /// See [`crate::names`]. It stops at a set, and may be empty.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("the provider crashes")]
    Crashed,
    #[error("the provider hangs")]
    Hung,
    #[error("it was interrupted")]
    Interrupted,
}

/// Whatever judges a resource's configuration, which is given as MessagePack.
pub(crate) trait Validator {
    fn validate(&mut self, resource: &str, config: Vec<u8>) -> Result<Vec<Diagnostic>, Failure>;

    fn is_interrupted(&mut self) -> bool {
        false
    }
}

pub(crate) struct Plugin {
    binary: PathBuf,
    patience: Duration,
    /// Absent until it is needed, and after a failure.
    process: Option<Process>,
    /// A provider ignores Ctrl-C and would outlive us, so the signal is caught and the provider ended first.
    interruption: JoinHandle<()>,
    runtime: Runtime,
}

impl Plugin {
    pub(crate) fn open(binary: &Path, patience: Duration) -> Result<(Self, Provider), Error> {
        let open = || -> Fallible<_> {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let interruption = runtime.block_on(async { interruption() })?;
            let mut plugin = Self { binary: binary.to_owned(), patience, process: None, interruption, runtime };
            let types = plugin.call::<wire::SchemaResponse>(|protocol| protocol.schema, &[])?.types()?;
            Ok((plugin, Provider { types }))
        };
        open().map_err(|cause| Error::io(binary, cause))
    }

    fn call<T: Message + Default>(&mut self, path: fn(&Protocol) -> &'static str, message: &[u8]) -> Fallible<T> {
        if self.interruption.is_finished() {
            return Err(Failure::Interrupted.into());
        }
        let call = async {
            let process = match self.process.take() {
                Some(process) => process,
                None => Process::start(&self.binary).await?,
            };
            let answer = T::decode(process.call(path(&process.protocol), message).await?)?;
            self.process = Some(process);
            Ok(answer)
        };
        self.runtime.block_on(async {
            tokio::select! {
                answer = call => answer,
                () = tokio::time::sleep(self.patience) => Err(Failure::Hung.into()),
                _ = &mut self.interruption => Err(Failure::Interrupted.into()),
            }
        })
    }
}

impl Validator for Plugin {
    fn validate(&mut self, resource: &str, config: Vec<u8>) -> Result<Vec<Diagnostic>, Failure> {
        let request = wire::ValidateRequest::new(resource, config).encode_to_vec();
        match self.call::<wire::ValidateResponse>(|protocol| protocol.validate, &request) {
            Ok(answer) => Ok(answer.errors()),
            Err(_) if self.is_interrupted() => Err(Failure::Interrupted),
            Err(cause) => Err(cause.downcast().map_or(Failure::Crashed, |failure| *failure)),
        }
    }

    fn is_interrupted(&mut self) -> bool {
        self.runtime.block_on(tokio::task::yield_now());
        self.interruption.is_finished()
    }
}

/// A task that ends at a request to stop. The signals are caught from this call on.
#[cfg(unix)]
fn interruption() -> io::Result<JoinHandle<()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }))
}

#[cfg(not(unix))]
fn interruption() -> io::Result<JoinHandle<()>> {
    Err(io::Error::other("asking a provider needs Unix"))
}

/// `terraform-provider-aws 6.46.0`, for a file named `terraform-provider-aws_v6.46.0_x5`.
pub(crate) fn release_of(binary: &Path) -> Option<String> {
    let (name, rest) = binary.file_name()?.to_str()?.split_once("_v")?;
    Some(format!("{name} {}", rest.split('_').next()?))
}
