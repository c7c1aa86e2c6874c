//! Progress, which is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// Shows a bar while `work` runs, which tells how much is done of how much. `template` is indicatif's.
pub(crate) fn during<T>(template: &str, message: String, work: impl FnOnce(&(dyn Fn(u64, u64) + Sync)) -> T) -> T {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style).with_message(message);
    let result = work(&|done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    bar.finish_and_clear();
    result
}
