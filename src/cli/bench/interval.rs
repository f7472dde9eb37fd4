//! How far a mean can be trusted.

use serde::Serialize;

/// Neighbouring frames are alike, so a run is cut into this many stretches, which are taken as independent.
pub(super) const STRETCHES: usize = 10;
/// Student's t at 95%, for 1 to 9 degrees of freedom.
const T: [f64; STRETCHES - 1] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

/// A mean, and half of its 95% interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    /// Of one value for each stretch. `None` for fewer than two.
    pub fn of(values: &[f64]) -> Option<Self> {
        let (t, count) = (T.get(values.len().checked_sub(2)?)?, values.len() as f64);
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Some(Self { mean, error: t * (variance / count).sqrt() })
    }
}

/// The number of frames in each stretch of a run.
pub(super) fn stretches(frames: u32) -> impl Iterator<Item = u32> {
    let count = frames.min(STRETCHES as u32);
    (0..count).map(move |index| (frames + index) / count)
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    let last = values.len().saturating_sub(1);
    values.get(last / 2).zip(values.get(last.div_ceil(2))).map_or(0.0, |(a, b)| a.midpoint(*b))
}
