//! Draws one frame with no window, and times it.

use std::time::Duration;

use engine::Sample;
use engine::render::{FrameCounts, FrameTime, GpuError};
use tracing::{Span, debug_span, field};
use web_time::Instant;

use crate::app::Headless;

/// CPU time runs from the tick to the submit, and frame time until the GPU has finished.
/// Without a tick, the frame before is drawn again.
pub(super) fn measure_frame(host: &mut Headless, has_tick: bool) -> Result<Sample, GpuError> {
    let _zone = debug_span!("frame").entered();
    let (counts, cpu, whole, waiting) = timed_frame(host, has_tick)?;
    // One call sends for the GPU's time, and the next has it.
    let renderer = &mut host.offscreen()?.renderer;
    renderer.gpu_time();
    renderer.gpu().finish()?;
    let gpu = renderer.gpu_time();
    waiting.record("pass_ms", gpu.map(|time| time.as_secs_f64() * 1000.0));
    drop(waiting);
    Ok(host.app.sample(FrameTime { whole, cpu, gpu, counts }))
}

/// The comparison with macroquad counts the instructions of this function, by its name.
#[inline(never)]
fn timed_frame(
    host: &mut Headless,
    has_tick: bool,
) -> Result<(FrameCounts, Duration, Duration, tracing::span::EnteredSpan), GpuError> {
    let start = Instant::now();
    if has_tick {
        host.tick();
    }
    let counts = host.render()?.unwrap_or_default();
    let cpu = start.elapsed();
    let waiting = Span::entered(debug_span!("GPU", pass_ms = field::Empty));
    host.offscreen()?.renderer.gpu().finish()?;
    Ok((counts, cpu, start.elapsed(), waiting))
}
