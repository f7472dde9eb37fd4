//! Being interrupted, hidden and shown again, and starting the GPU.

use common::Ticks;
use engine::render::{Api, GpuWish};

use super::App;
use super::keyboard::Keyboard;

impl App {
    /// Lets go of every finger and key, pauses a duel, and saves. It may be called again and again.
    pub fn lose_focus(&mut self) {
        self.keyboard = Keyboard::default();
        self.world.held_arrows.clear();
        self.stack.interrupt(&mut self.world);
        self.world.saves.flush();
        self.tend_saves();
        self.wake();
    }

    /// The same, and until [`resume`](Self::resume) there is no time, input or drawing.
    pub fn suspend(&mut self) {
        self.lose_focus();
        self.is_hidden = true;
    }

    pub fn resume(&mut self) {
        if std::mem::take(&mut self.is_hidden) {
            self.stack.guard.stand_down();
        }
        self.wake();
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Something may look different now.
    pub fn wake(&mut self) {
        self.world.undisturbed = Ticks::ZERO;
    }

    /// Comes before each start of the GPU, and says which API to try first.
    pub fn gpu_starting(&mut self) -> GpuWish {
        GpuWish { first: self.gpu_choice.begin(), ..self.launch.gpu.clone() }
    }

    /// Comes after a good frame, or a start that failed without killing the process.
    pub fn gpu_started(&mut self) {
        self.gpu_choice.finish();
    }

    /// Comes before a start of the GPU that the player has asked for.
    pub fn choose_gpu(&mut self, api: Api) {
        self.gpu_choice.choose(api);
    }

    /// The API in use keeps failing, so later starts try the other first.
    pub fn switch_gpu(&mut self) {
        self.gpu_choice.switch();
    }
}
