//! JSON lines on standard error.

use tracing::Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

/// Of at most a few kilobytes each.
const MAX_WAITING_LINES: usize = 2_000;

/// Where nobody reads them, lines are dropped and counted, and no review waits. The guard writes the last ones.
pub(crate) fn start() -> (ErrorCounter, WorkerGuard) {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(MAX_WAITING_LINES).finish(std::io::stderr());
    let dropped = writer.error_counter();
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let subscriber = tracing_subscriber::registry().with(lines.with_writer(writer)).with(own);
    // It fails only if logging has been started already.
    let _ = tracing::subscriber::set_global_default(subscriber);
    // A panic's own message may quote a value from the object.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(place = panic.location().map(tracing::field::display), "internal error");
    }));
    (dropped, guard)
}
