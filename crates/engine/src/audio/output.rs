//! The audio side of the mixer, and the kira backend that hands it over.
//!
//! kira's own backend panics when a stream cannot be reopened. This one touches no device.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

/// kira works on this many at a time.
pub const BLOCK_FRAMES: usize = 128;

/// For a device's callback, or a host with no window, to pull from.
pub struct Output {
    pub(super) renderer: Option<Renderer>,
}

impl Output {
    /// Overwrites `samples` with interleaved frames, and neither allocates nor waits. One channel
    /// gets both sides, and any after the second get silence.
    pub fn fill(&mut self, samples: &mut [f32], channels: u16) {
        samples.fill(0.0);
        if let Some(renderer) = self.renderer.as_mut().filter(|_| channels > 0) {
            let whole = samples.len() - samples.len() % usize::from(channels);
            renderer.on_start_processing();
            renderer.process(&mut samples[..whole], channels);
        }
    }
}

/// Keeps the renderer for an [`Output`] to take.
pub struct Handover(pub Option<Renderer>);

impl Backend for Handover {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
