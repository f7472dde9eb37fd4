//! What a frame costs.

use std::time::Duration;

use super::list::{Layer, Quad, Stamp};
use super::{Canvas, Particles};

/// The work that one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameCounts {
    pub passes: usize,
    pub draw_calls: usize,
    pub upload_bytes: usize,
    pub stamps: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTime {
    /// In a window, since the frame before. With none, until the GPU has finished.
    pub whole: Duration,
    /// Ticks, drawing and submitting.
    pub cpu: Duration,
    /// Of the latest pass that was timed, if its figure has come back.
    pub gpu: Option<Duration>,
    pub counts: FrameCounts,
}

impl FrameTime {
    /// A sixtieth of a second, and a fifth more for a clock's jitter. On a display of 60, 90, 120 or
    /// 144 Hz, that divides the frames that keep up with 60 a second from those that do not.
    pub const LONGEST_ON_TIME: Duration = Duration::from_millis(20);

    pub fn is_missed(&self) -> bool {
        self.whole > Self::LONGEST_ON_TIME
    }
}

impl Canvas {
    /// The pixels that the latest frame shades, in screens. Particles count at their size at birth.
    pub fn overdraw(&self, particles: &Particles) -> f32 {
        let (list, screen) = (&self.list, self.list.size.as_vec2().element_product());
        let layers = [
            (Layer::Sky, list.fills().map(|(area, _)| area.size().element_product()).sum()),
            (Layer::Scenery, self.scenery.pixels),
            (Layer::Stamps, list.stamps.iter().map(Stamp::pixels).sum()),
            (Layer::Quads, list.quads.iter().map(Quad::pixels).sum()),
            (Layer::Particles, particles.area() * list.pixels_per_dp.powi(2)),
        ];
        let shown = layers.into_iter().filter(|&(layer, _)| self.shows(layer));
        shown.map(|(_, pixels)| pixels).sum::<f32>() / screen
    }
}
