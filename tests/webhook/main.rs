//! `fineprint serve`, over TLS.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic too")]

mod live;
mod load;
mod mutation;
mod operation;
mod packs;
mod reviews;
mod rollout;
mod traffic;
mod verdicts;
