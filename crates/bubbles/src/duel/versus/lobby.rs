//! What hosting and joining both tell.

use engine::net::Setback;
use serde::Serialize;

/// Fields are added, never renamed.
#[derive(Serialize)]
pub(super) struct Report {
    pub code: Option<String>,
    /// The key of the message that is shown.
    pub problem: Option<&'static str>,
}

/// The key of its message.
pub(super) fn explain(setback: Setback) -> &'static str {
    match setback {
        Setback::Version => "setback-version",
        Setback::Rules => "setback-rules",
        Setback::Code => "setback-code",
        Setback::Taken => "setback-taken",
        Setback::Silence => "setback-silence",
    }
}
