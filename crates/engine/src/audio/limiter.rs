//! Turns the mix down just ahead of any peak that would clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// 1 dB under full scale, which leaves room for a device's resampler.
pub const CEILING: f32 = 0.89;
/// In frames: 2 ms at 48 kHz.
const LOOK_AHEAD: usize = 96;
/// The most that the gain recovers in a second.
const RECOVERY: f32 = 3.0;
/// Under the last bit of 24. Less than this becomes true silence.
const FLOOR: f32 = 1e-8;

/// A frame leaves under the mean of the gains that were held while it waited. None of those is more
/// than the frame needs, so it cannot pass the ceiling; and a mean cannot jump.
pub struct Limiter {
    waiting: [Frame; LOOK_AHEAD],
    needed: [f32; LOOK_AHEAD],
    held: [f32; LOOK_AHEAD],
    sum_held: f64,
    gain: f32,
    slot: usize,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            waiting: [Frame::ZERO; LOOK_AHEAD],
            needed: [1.0; LOOK_AHEAD],
            held: [1.0; LOOK_AHEAD],
            sum_held: LOOK_AHEAD as f64,
            gain: 1.0,
            slot: 0,
        }
    }

    fn pass(&mut self, frame: Frame, recovery: f32) -> Frame {
        let peak = frame.left.abs().max(frame.right.abs());
        self.waiting[self.slot] = if peak > FLOOR { frame } else { Frame::ZERO };
        self.needed[self.slot] = CEILING / peak.max(CEILING);
        if self.gain < 1.0 || peak > CEILING {
            self.gain = self.needed.into_iter().fold(self.gain + recovery, f32::min);
        }
        self.sum_held += f64::from(self.gain) - f64::from(self.held[self.slot]);
        self.held[self.slot] = self.gain;
        self.slot = (self.slot + 1) % LOOK_AHEAD;
        self.waiting[self.slot] * (self.sum_held / LOOK_AHEAD as f64) as f32
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        for frame in frames {
            *frame = self.pass(*frame, RECOVERY * dt as f32);
        }
    }
}
