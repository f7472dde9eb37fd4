//! A build without the `speaker` feature is silent.

use engine::audio::{Mixer, Scores};

pub(super) struct Speaker;

impl Speaker {
    pub fn new(_scores: Scores) -> Self {
        Self
    }

    pub fn patience(&self) -> Option<std::time::Duration> {
        None
    }

    pub fn note_gesture(&mut self) {}

    pub fn update(&mut self, _is_wanted: bool) -> Option<&mut Mixer> {
        None
    }
}
