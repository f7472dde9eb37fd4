//! Plays the effects, on the audio side.

use kira::Frame;
use kira::info::Info;
use kira::sound::Sound;
use rtrb::Consumer;

use super::cue::{Effect, HIGHEST_STEP};
use super::pitch::{Key, Pitch};
use super::voices::{NEAR_SILENCE, Note, Voices};

/// Anything above C8 is brought down by octaves.
const HIGHEST_PITCH: Pitch = Pitch(108);
const LONGEST_DELAY_SECONDS: f32 = 10.0;
const DISTANT_LEVEL: f32 = 0.35;
const MOST_NOTES: usize = 512;

pub struct CuePlayer {
    requests: Consumer<(Effect, Key)>,
    voices: Voices,
}

impl CuePlayer {
    pub fn new(requests: Consumer<(Effect, Key)>) -> Self {
        Self { requests, voices: Voices::new(MOST_NOTES) }
    }

    fn start(&mut self, effect: Effect, key: Key) {
        let strokes = effect.cue.strokes;
        if strokes.len() > self.voices.room() || effect.delay.is_nan() {
            return;
        }
        let delay = effect.delay.clamp(0.0, LONGEST_DELAY_SECONDS);
        let level = if effect.is_distant { DISTANT_LEVEL } else { 1.0 };
        for stroke in strokes {
            let mut pitch = stroke.pitch(effect.step.min(HIGHEST_STEP)).up(key.semitones);
            while pitch > HIGHEST_PITCH {
                pitch = pitch.octaves_up(-1);
            }
            let note = Note {
                instrument: stroke.instrument,
                pitch,
                level: stroke.level * level,
                pan: 0.0,
                seconds: stroke.seconds,
                glide: stroke.glide,
            };
            self.voices.start(note, f64::from(delay + stroke.start));
        }
    }
}

impl Sound for CuePlayer {
    fn on_start_processing(&mut self) {
        while let Ok((effect, key)) = self.requests.pop() {
            self.start(effect, key);
        }
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        frames.fill(NEAR_SILENCE);
        self.voices.add_to(frames, dt);
    }

    fn finished(&self) -> bool {
        false
    }
}
