//! What is remembered from one frame to the next.

use std::time::Duration;

use super::cadence::Cadence;
use super::quality::Governor;

#[derive(Debug, Default)]
pub(super) struct Pacing {
    pub cadence: Cadence,
    pub governor: Governor,
    /// When the latest frame began; `None` after a rest.
    pub began: Option<Duration>,
    /// From the frame before to that one.
    pub interval: Option<Duration>,
    /// Whether there has been a press or a release that no frame has shown yet.
    pub owes_answer: bool,
}
