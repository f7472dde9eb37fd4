//! Every instrument's samples, made once and kept for as long as the process runs.

use std::sync::LazyLock;

use super::instrument::Instrument;
use super::pitch::Pitch;
use super::synthesis::Sample;

/// By instrument, then by octave.
pub struct Samples([Vec<Sample>; Instrument::ALL.len()]);

impl Samples {
    /// The first call does the synthesis, so it must not come from the audio side.
    pub fn shared() -> &'static Self {
        static SAMPLES: LazyLock<Samples> = LazyLock::new(|| {
            Samples(Instrument::ALL.map(|instrument| {
                let recipe = instrument.recipe();
                recipe.octaves.clone().map(|octave| Sample::new(&recipe, octave)).collect()
            }))
        });
        &SAMPLES
    }

    /// The one that needs the least change of speed.
    pub fn nearest(&self, instrument: Instrument, pitch: Pitch) -> Option<&Sample> {
        let (octaves, hertz) = (&self.0[instrument as usize], pitch.hertz());
        let reaches = |sample: &&Sample| hertz < sample.hertz * std::f32::consts::SQRT_2;
        octaves.iter().find(reaches).or(octaves.last())
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn bytes(&self) -> usize {
        self.0.iter().flatten().map(|sample| size_of_val(&sample.values[..])).sum()
    }
}
