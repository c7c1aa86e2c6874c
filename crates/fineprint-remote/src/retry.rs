//! Trying again when a server says that it is busy.

use std::time::Duration;

use http::header::RETRY_AFTER;
use http::{HeaderMap, StatusCode};

use crate::Cause;

const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(2)];
/// A server that asks for a longer wait has run out of a quota, and is not asked again.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub(crate) fn while_busy<T>(
    attempt: impl Fn() -> Result<T, Cause>,
    head_of: impl Fn(&T) -> (StatusCode, &HeaderMap),
) -> Result<T, Cause> {
    for pause in PAUSES {
        let answer = attempt()?;
        let (status, headers) = head_of(&answer);
        let asked = headers.get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let pause = asked.map_or(pause, Duration::from_secs);
        if !matches!(status.as_u16(), 429 | 502..=504) || pause > LONGEST_PAUSE {
            return Ok(answer);
        }
        std::thread::sleep(pause);
    }
    attempt()
}
