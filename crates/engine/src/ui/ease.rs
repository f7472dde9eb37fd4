//! Curves for motion. Each takes a share of 0 to 1, unless it says otherwise.

use std::f32::consts::{PI, TAU};

/// How far `time` is through the span that begins at `start`, held between 0 and 1.
pub fn share(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

/// Starts fast and settles.
pub fn out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

pub fn in_out(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Passes 1 by about a tenth, then settles on it.
pub fn spring(share: f32) -> f32 {
    let rest = share - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Up to 1 and back to 0.
pub fn hump(share: f32) -> f32 {
    (share * PI).sin().max(0.0)
}

/// Between -1 and 1, `hertz` times a second.
pub fn wave(seconds: f32, hertz: f32) -> f32 {
    (seconds * hertz * TAU).sin()
}

/// Between 0 and 1, `hertz` times a second. Anything that flashes keeps to 3 or fewer.
pub fn pulse(seconds: f32, hertz: f32) -> f32 {
    0.5 + 0.5 * wave(seconds, hertz)
}
