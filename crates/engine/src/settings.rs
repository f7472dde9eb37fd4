//! What a player has chosen for every game.

use serde::{Deserialize, Serialize};

use crate::audio::Volumes;
use crate::save::{Format, merge};
use crate::ui::Language;

/// Its fields are the `settings` file's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` until the player chooses one.
    pub language: Option<Language>,
    pub settings: Settings,
    /// Whether those that an earlier release kept in another file have been taken over.
    pub has_inherited: bool,
}

impl Format for Preferences {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::either(&mut self.language, theirs.language, &base.language);
        self.settings.merge(theirs.settings, base.settings);
        self.has_inherited |= theirs.has_inherited;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub volumes: Volumes,
    pub haptics: bool,
    pub left_hand: bool,
    pub reduced_motion: bool,
    pub battery_saver: bool,
}

impl Settings {
    /// Of any that is turned up and down.
    pub const NOTCHES: u8 = 5;

    fn merge(&mut self, theirs: Self, base: Self) {
        let Self { volumes, haptics, left_hand, reduced_motion, battery_saver } = theirs;
        merge::either(&mut self.volumes.music, volumes.music, &base.volumes.music);
        merge::either(&mut self.volumes.effects, volumes.effects, &base.volumes.effects);
        merge::either(&mut self.haptics, haptics, &base.haptics);
        merge::either(&mut self.left_hand, left_hand, &base.left_hand);
        merge::either(&mut self.reduced_motion, reduced_motion, &base.reduced_motion);
        merge::either(&mut self.battery_saver, battery_saver, &base.battery_saver);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volumes: Volumes { music: 80, effects: 80 },
            haptics: true,
            left_hand: false,
            reduced_motion: false,
            battery_saver: false,
        }
    }
}
