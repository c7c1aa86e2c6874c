//! Accepting connections, within limits.
//!
//! It speaks HTTP/1.1 only. An API server does the same with every webhook outside its own host, so that requests
//! spread over the replicas.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_io_timeout::TimeoutWriter;
use tokio_rustls::TlsAcceptor;
use tower::ServiceExt;

use crate::limits;

/// A failure to accept is mostly a lack of file descriptors, which takes a moment to pass.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

/// Serves until `stop` completes, and then until the requests in flight are answered.
pub(crate) async fn run(listener: TcpListener, tls: TlsAcceptor, router: Router, stop: impl Future<Output = ()>) {
    let (connections, places) = (GracefulShutdown::new(), Arc::new(Semaphore::new(limits::CONNECTIONS)));
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((socket, _)) => {
                    let served = serve(socket, tls.clone(), router.clone(), connections.watcher());
                    tokio::spawn(async move { (served.await, place) });
                }
                Err(error) => {
                    tracing::warn!(cause = %error, "cannot accept a connection");
                    sleep(PAUSE_AFTER_FAILURE).await;
                }
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    if timeout(limits::DRAIN_TIME, connections.shutdown()).await.is_err() {
        tracing::warn!("some requests did not finish in time");
    }
}

async fn serve(socket: TcpStream, tls: TlsAcceptor, router: Router, shutdown: Watcher) {
    let deadline = Instant::now() + limits::READ_TIME;
    // Without it replies are only slower.
    let _ = socket.set_nodelay(true);
    let mut socket = Box::pin(TimeoutWriter::new(socket));
    socket.as_mut().set_timeout_pinned(Some(limits::WRITE_TIME));
    let Ok(Ok(stream)) = timeout_at(deadline, tls.accept(socket)).await else { return };
    let has_asked = AtomicBool::new(false);
    let service = service_fn(|request| {
        has_asked.store(true, Ordering::Relaxed);
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::IDLE_TIME)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = std::pin::pin!(shutdown.watch(connection));
    if timeout_at(deadline, &mut connection).await.is_err() && has_asked.load(Ordering::Relaxed) {
        // A client that goes away is no fault of the server's.
        let _ = connection.await;
    }
}
