//! Starting and stopping.

use std::io;
use std::net::SocketAddr;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use fineprint_core::Catalog;
use rustls::ServerConfig;
use tokio::net::{TcpListener, TcpSocket};

use crate::certificate::Certificate;
use crate::intake::Intake;
use crate::reviewer::Reviewer;
use crate::routes::{App, router};
use crate::settings::Settings;
use crate::{cluster, limits, listener, logging};

/// More threads would only cost memory on a large node: replicas are the way to scale.
const MAX_CORES: usize = 4;

/// Why the server could not start, or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Certificate(String),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Cluster(#[from] fineprint_remote::Error),
    #[error("cannot start: {0}")]
    Start(#[from] io::Error),
    #[error("the certificate's files or the cluster are no longer followed, after an internal error")]
    Internal,
}

/// Serves until SIGTERM or SIGINT. `catalog` has the rules that do not come from the cluster.
pub fn serve(settings: Settings, catalog: Box<dyn Catalog + Send + Sync>) -> Result<(), Error> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_CORES);
    // Twice the cores, so that a few slow objects leave room for the rest.
    let judges = (2 * cores).max(4);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores.div_ceil(2))
        // Large reviews, the certificate and the cluster need some too.
        .max_blocking_threads(judges + 4)
        .thread_stack_size(limits::STACK_BYTES)
        .enable_all()
        .build()?;
    let reviewer = Reviewer::new(settings, catalog);
    let (dropped_lines, _log) = logging::start();
    let app = App { reviewer, intake: Intake::new(judges), is_stopping: false.into(), dropped_lines };
    let served = runtime.block_on(run(Arc::new(app)));
    runtime.shutdown_background();
    served
}

async fn run(app: Arc<App>) -> Result<(), Error> {
    let settings = &app.reviewer.settings;
    let certificate = Arc::new(Certificate::load(&settings.certificate, &settings.key).map_err(Error::Certificate)?);
    let tls = ServerConfig::builder_with_provider(fineprint_remote::cryptography().into());
    let tls = tls.with_safe_default_protocol_versions().map_err(io::Error::other)?;
    let tls = Arc::new(tls.with_no_client_auth().with_cert_resolver(certificate.clone()));
    let client = if settings.cluster { Some(fineprint_remote::kube_client(None).await?.0) } else { None };
    let socket = bind(settings.listen).map_err(|error| Error::Listen(settings.listen, error))?;
    let signalled = signal()?;
    tracing::info!(address = %socket.local_addr()?, version = env!("CARGO_PKG_VERSION"), "listening");
    settings.doubts.iter().for_each(|doubt| tracing::warn!("{doubt}"));

    let stop = async {
        signalled.await;
        app.is_stopping.store(true, Ordering::Relaxed);
        tracing::info!(delay_seconds = settings.shutdown_delay.as_secs(), "shutting down");
        tokio::time::sleep(settings.shutdown_delay).await;
    };
    let mut followers = tokio::task::JoinSet::new();
    let shared = app.clone();
    followers.spawn(async move { certificate.follow(&shared.reviewer.metrics).await });
    if let Some(client) = client {
        let shared = app.clone();
        followers.spawn(async move { cluster::follow(client, &shared.reviewer).await });
    }
    tokio::select! {
        () = listener::run(socket, tls.into(), router(app.clone()), stop) => Ok(()),
        // A restart is better than stale rules or a certificate that runs out.
        _ = followers.join_next() => Err(Error::Internal),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(limits::CONNECTIONS as u32)
}

/// The handlers are in place when this returns.
#[cfg(unix)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
