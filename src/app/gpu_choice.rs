//! Remembers which graphics API starts on this device, since a bad driver may kill the process.
//!
//! A start first leaves word to try the other API, and takes it back after a good frame.

use std::sync::Arc;

use engine::render::Api;
use engine::save::Storage;

const FILE: &str = "graphics.txt";

pub(super) struct GpuChoice {
    storage: Arc<dyn Storage>,
    /// The API of a start that has not finished.
    trying: Option<Api>,
    /// What the player has just asked for.
    wish: Option<Api>,
}

impl GpuChoice {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, trying: None, wish: None }
    }

    pub fn begin(&mut self) -> Api {
        let first = self.chosen();
        self.leave_word(first.other());
        *self.trying.insert(first)
    }

    fn chosen(&self) -> Api {
        self.trying.unwrap_or_else(|| {
            let stored = self.storage.read(FILE).ok().flatten().unwrap_or_default();
            let is_gles = stored.trim_ascii().eq_ignore_ascii_case(word(Api::Gles).as_bytes());
            if is_gles { Api::Gles } else { Api::Native }
        })
    }

    /// The process outlived the start, whether or not a GPU was found.
    pub fn finish(&mut self) {
        if let Some(api) = self.trying.take() {
            self.leave_word(api);
        }
    }

    pub fn switch(&mut self) {
        self.leave_word(self.chosen().other());
        self.trying = None;
    }

    pub fn choose(&mut self, api: Api) {
        self.leave_word(api);
        (self.trying, self.wish) = (None, Some(api));
    }

    pub fn take_wish(&mut self) -> Option<Api> {
        self.wish.take()
    }

    /// Without the file the game still starts; the player hears of a full disk from the saves.
    fn leave_word(&self, api: Api) {
        _ = self.storage.write(FILE, word(api));
    }
}

fn word(api: Api) -> &'static str {
    match api {
        Api::Native => "native",
        Api::Gles => "gles",
    }
}

#[cfg(test)]
mod tests {
    use engine::save::Memory;

    use super::*;

    #[test]
    fn a_switch_is_remembered_whether_or_not_the_last_start_drew_a_frame() {
        for has_drawn in [true, false] {
            let storage = Arc::new(Memory::default());
            let mut choice = GpuChoice::new(storage.clone());
            assert_eq!(choice.begin(), Api::Native);
            if has_drawn {
                choice.finish();
            }
            choice.switch();
            assert_eq!(GpuChoice::new(storage).begin(), Api::Gles);
        }
    }
}
