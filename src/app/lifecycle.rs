//! Being interrupted, hidden and shown again, and resting when nothing moves.

use super::App;
use crate::render::Api;
use crate::rules::Ticks;

/// A still screen is drawn this long after a disturbance, until fades end and late insets arrive.
const SETTLING: Ticks = Ticks(Ticks::PER_SECOND);

impl App {
    /// Lets go of every finger and key, pauses a duel, and saves. It may be called again and again.
    pub fn lose_focus(&mut self) {
        self.stack.interrupt(&mut self.world);
        self.world.saves.flush();
        self.notice_trouble();
        self.wake();
    }

    /// The same, and until [`resume`](Self::resume) there is no time, input or drawing.
    pub fn suspend(&mut self) {
        self.lose_focus();
        self.is_hidden = true;
    }

    pub fn resume(&mut self) {
        self.is_hidden = false;
        self.wake();
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Something may look different now.
    pub fn wake(&mut self) {
        self.undisturbed = Ticks::ZERO;
    }

    /// When it does not, the host may sleep until its next event, and that time does not count.
    pub fn wants_frame(&mut self) -> bool {
        let is_still = self.stack.top().is_still() && self.notice.is_none();
        let is_resting = self.is_hidden || (is_still && self.undisturbed >= SETTLING);
        if is_resting {
            self.clock.stop();
        }
        !is_resting
    }

    /// Comes before each start of the GPU, and says which API to try first.
    pub fn gpu_starting(&mut self) -> Api {
        self.gpu_choice.begin()
    }

    /// Comes after a good frame, or a start that failed without killing the process.
    pub fn gpu_started(&mut self) {
        self.gpu_choice.finish();
    }
}
