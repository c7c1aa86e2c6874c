//! Reading a review's body and finding a thread for it, so that no request can starve the others.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::limits;
use crate::reply::Failure;

pub(crate) struct Intake {
    /// Each review in flight holds a clone.
    tally: Arc<()>,
    ordinary: Lane,
    large: Lane,
}

/// What the reviews of one size share.
struct Lane {
    name: &'static str,
    /// Taken as the bytes arrive, so that a client that stalls holds only what it has sent.
    bytes: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

/// A body, and its share of its lane's bytes.
#[derive(Default)]
struct Received {
    bytes: Vec<u8>,
    share: Option<OwnedSemaphorePermit>,
}

impl Intake {
    pub(crate) fn new(threads: usize) -> Self {
        let of = |permits| Arc::new(Semaphore::new(permits));
        Self {
            tally: Arc::default(),
            ordinary: Lane { name: "reviews", bytes: of(limits::ORDINARY_BYTES_IN_FLIGHT), threads: of(threads) },
            large: Lane { name: "large reviews", bytes: of(limits::LARGE_BYTES_IN_FLIGHT), threads: of(1) },
        }
    }

    pub(crate) fn in_flight(&self) -> usize {
        Arc::strong_count(&self.tally) - 1
    }

    /// Runs `work` on the body, away from the threads that serve connections.
    pub(crate) async fn process<T: Send + 'static>(
        &self,
        mut body: Body,
        work: impl FnOnce(&[u8]) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let counted = self.tally.clone();
        let Received { bytes, share } = match timeout(limits::READ_TIME, self.receive(&mut body)).await {
            Ok(Ok(received)) => received,
            Ok(Err(failure)) => {
                // Closing on a client that is still sending would reset the connection before it reads the answer.
                tokio::spawn(timeout(limits::READ_TIME, async move { while let Some(Ok(_)) = body.frame().await {} }));
                return Err(failure);
            }
            Err(_) => {
                let message = format!("the body did not arrive within {} seconds", limits::READ_TIME.as_secs());
                return Err(Failure::new(StatusCode::REQUEST_TIMEOUT, message));
            }
        };
        let thread = self.lane(bytes.len()).threads.clone().acquire_owned().await;
        // The permits go with the work, which runs on even if the client has left.
        let done = tokio::task::spawn_blocking(move || {
            let _held = (counted, thread, share);
            work(&bytes)
        });
        done.await.unwrap_or_else(|_| Err(Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "internal error")))
    }

    async fn receive(&self, body: &mut Body) -> Result<Received, Failure> {
        admit_size(usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX))?;
        let mut received = Received::default();
        while let Some(frame) = body.frame().await {
            let frame = frame.map_err(|_| Failure::new(StatusCode::BAD_REQUEST, "the body was cut short"))?;
            let Some(data) = frame.data_ref() else { continue };
            let size = received.bytes.len() + data.len();
            admit_size(size)?;
            received.share = Some(self.lane(size).share(size, received.share.take())?);
            received.bytes.extend_from_slice(data);
        }
        Ok(received)
    }

    fn lane(&self, size: usize) -> &Lane {
        if size > limits::ORDINARY_BYTES { &self.large } else { &self.ordinary }
    }
}

impl Lane {
    /// A share of `size` bytes, in the place of the one that is `held` here or in the other lane.
    fn share(&self, size: usize, held: Option<OwnedSemaphorePermit>) -> Result<OwnedSemaphorePermit, Failure> {
        let held = held.filter(|held| Arc::ptr_eq(held.semaphore(), &self.bytes));
        let more = size - held.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let mut share = self.bytes.clone().try_acquire_many_owned(more as u32).map_err(|_| {
            Failure::new(StatusCode::TOO_MANY_REQUESTS, format!("the limit on {} in flight is reached", self.name))
        })?;
        held.into_iter().for_each(|held| share.merge(held));
        Ok(share)
    }
}

fn admit_size(bytes: usize) -> Result<(), Failure> {
    if bytes > limits::REVIEW_BYTES {
        let message = format!("the review exceeds the limit of {} MiB", limits::REVIEW_BYTES >> 20);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(())
}
