//! Collects a frame's words, and words for its pictures, into a transcript.

use glam::UVec2;

use super::{Canvas, Passage, PassageKind, Rect, ScrolledList, Transcript};

impl Canvas {
    /// Collects a frame for its words alone.
    pub fn transcribe(
        &mut self,
        size: UVec2,
        pixels_per_dp: f32,
        mut draw: impl FnMut(&mut Self),
    ) -> Transcript {
        self.collect(size, pixels_per_dp, |canvas| {
            canvas.transcript = Some(Transcript::default());
            draw(canvas);
        });
        self.transcript.take().unwrap_or_default()
    }

    /// Puts into words what a picture in `area` tells. In an ordinary frame, `words` is not called.
    pub fn describe<T: AsRef<str>>(&mut self, area: Rect, words: impl FnOnce() -> T) {
        if self.transcript.is_some() {
            self.note_passage(words().as_ref(), area, PassageKind::Description);
        }
    }

    /// Has a screen reader say `words` for `area`, in place of the scattered texts that are in it so far.
    pub fn summarise<T: AsRef<str>>(&mut self, area: Rect, words: impl FnOnce() -> T) {
        let (pixels, scale) = (self.camera.apply_to_rect(area), self.list.pixels_per_dp);
        if let Some(transcript) = &mut self.transcript {
            transcript.passages.retain(|it| !pixels.contains(it.area.centre() * scale));
        }
        self.describe(area, words);
    }

    pub fn note_list(&mut self, list: ScrolledList) {
        self.transcript.iter_mut().for_each(|transcript| transcript.list = Some(list));
    }

    pub(super) fn note_passage(&mut self, text: &str, area: Rect, kind: PassageKind) {
        let Some(transcript) = &mut self.transcript else { return };
        let Rect { min, max } = self.camera.apply_to_rect(area).intersection(self.clip);
        let area = Rect { min: min / self.list.pixels_per_dp, max: max / self.list.pixels_per_dp };
        if area.size().min_element() > 0.0 && !text.trim().is_empty() {
            transcript.passages.push(Passage { text: text.into(), area, kind });
        }
    }
}
