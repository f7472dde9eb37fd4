//! What gives way when a device cannot keep up, and when. The rules are never part of it.

use std::time::Duration;

use serde::Serialize;

/// Each keeps the savings of those before it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    #[default]
    Full,
    /// One particle in three
    FewerParticles,
    /// No scenery
    PlainBackdrop,
    /// Three quarters of the width and height
    ReducedScale,
    /// Half of the width and height
    HalfScale,
}

impl Quality {
    const ALL: [Self; 5] = [
        Self::Full,
        Self::FewerParticles,
        Self::PlainBackdrop,
        Self::ReducedScale,
        Self::HalfScale,
    ];

    pub(super) fn thinning(self) -> u32 {
        if self >= Self::FewerParticles { 3 } else { 1 }
    }

    pub(super) fn has_scenery(self) -> bool {
        self < Self::PlainBackdrop
    }

    pub(super) fn scale(self) -> f32 {
        match self {
            Self::Full | Self::FewerParticles | Self::PlainBackdrop => 1.0,
            Self::ReducedScale => 0.75,
            Self::HalfScale => 0.5,
        }
    }
}

/// Frames are judged this much at a time.
const SPELL: Duration = Duration::from_secs(2);
/// A spell is bad when a tenth of its frames are missed, and at least this many: one stall is not.
const FEWEST_MISSES: u32 = 3;
/// In spells: before a try at a better picture, and how long that must last to have held.
const PATIENCE: u32 = 5;
const MOST_RELAPSES: u32 = 6;
/// In spells: how long the picture is left alone once giving way has been found not to help.
const RESIGNATION: u32 = 150;

#[derive(Debug, Default)]
pub(super) struct Governor {
    quality: Quality,
    spell: Spell,
    good_spells: u32,
    /// Steps up in a row that did not hold. Each doubles the wait for the next, lest the picture flicker.
    relapses: u32,
    /// Whether the latest step was up, and is yet to prove itself.
    is_on_trial: bool,
    /// The mean frame of the last bad spell at full quality.
    slowest: Duration,
    resigned_spells: u32,
}

#[derive(Debug, Default)]
struct Spell {
    length: Duration,
    frames: u32,
    missed: u32,
}

impl Governor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub fn observe(&mut self, frame: Duration, is_missed: bool) {
        self.spell.length += frame;
        self.spell.frames += 1;
        self.spell.missed += u32::from(is_missed);
        if self.spell.length < SPELL {
            return;
        }
        let Spell { length, frames, missed } = std::mem::take(&mut self.spell);
        if self.resigned_spells > 0 {
            self.resigned_spells -= 1;
        } else if missed >= FEWEST_MISSES && missed * 10 >= frames {
            self.give_way(length / frames);
        } else {
            self.good_spells += 1;
            self.recover();
        }
    }

    fn give_way(&mut self, mean_frame: Duration) {
        self.good_spells = 0;
        self.relapses =
            (self.relapses + u32::from(std::mem::take(&mut self.is_on_trial))).min(MOST_RELAPSES);
        if self.quality == Quality::Full {
            self.slowest = mean_frame;
        }
        match Quality::ALL.get(self.quality as usize + 1) {
            Some(&plainer) => self.quality = plainer,
            // Something else holds the rate down, such as a low-power mode, so the picture returns.
            None if mean_frame > self.slowest.mul_f32(0.9) => {
                (self.quality, self.resigned_spells) = (Quality::Full, RESIGNATION);
            }
            None => {}
        }
    }

    fn recover(&mut self) {
        if self.is_on_trial && self.good_spells >= PATIENCE {
            (self.is_on_trial, self.relapses) = (false, 0);
        }
        if self.quality != Quality::Full && self.good_spells >= PATIENCE << self.relapses {
            self.quality = Quality::ALL[self.quality as usize - 1];
            (self.good_spells, self.is_on_trial) = (0, true);
        }
    }
}
