//! What the server takes on. `docs/findings.md` states each of these.

use std::time::Duration;

/// The most bytes in one review.
pub(crate) const REVIEW_BYTES: usize = fineprint_doc::MAX_DOCUMENT_BYTES;
/// A review of up to this size is ordinary. Larger ones are judged one at a time.
pub(crate) const ORDINARY_BYTES: usize = 128 << 10;
/// The most bytes of each sort in memory at once.
pub(crate) const ORDINARY_BYTES_IN_FLIGHT: usize = 256 * ORDINARY_BYTES;
pub(crate) const LARGE_BYTES_IN_FLIGHT: usize = 2 * REVIEW_BYTES;
pub(crate) const CONNECTIONS: usize = 4096;
pub(crate) const HEADER_BYTES: usize = 64 << 10;
/// For a new connection's handshake and first headers together, and for each body.
pub(crate) const READ_TIME: Duration = Duration::from_secs(10);
/// How long a client may leave a reply unread.
pub(crate) const WRITE_TIME: Duration = Duration::from_secs(10);
/// Longer than an API server keeps an idle connection, so that it never writes to one that is being closed.
pub(crate) const IDLE_TIME: Duration = Duration::from_secs(120);
/// How long the last requests may take at shutdown.
pub(crate) const DRAIN_TIME: Duration = Duration::from_secs(15);
/// Room for every level of nesting, in a debug build too. Only the part that is used takes memory.
pub(crate) const STACK_BYTES: usize = 16 << 20;
