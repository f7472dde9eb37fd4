//! Effects and music, synthesised and mixed for whoever pulls the samples. It knows no device.

mod band;
mod beat;
mod cue;
mod cue_player;
mod instrument;
mod limiter;
mod mixer;
mod music;
mod output;
mod pitch;
mod samples;
mod score;
mod stroke;
mod synthesis;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod voices;

pub use beat::Beat;
pub use cue::{Cue, Effect};
pub use instrument::Instrument;
pub use mixer::{Mixer, Volumes};
pub use music::{Music, Tension, Track};
pub use output::Output;
pub use score::Scores;
pub use stroke::{Stroke, at};
