//! Everything that outlives a screen.

use std::rc::Rc;
use std::time::Duration;

use arrayvec::ArrayVec;

use super::{Saves, Settings};
use crate::audio::Effect;
use crate::net::Network;
use crate::play::Scenario;
use crate::play::maze::Tour;
use crate::play::puzzle::Pack;
use crate::render::{Adapter, Particles};
use crate::rules::chess::Lore;
use crate::rules::duel::Balance;
use crate::rules::{Chance, Ticks};
use crate::ui::{Haptic, Key, Requests, Viewport, Words};

pub struct World {
    pub viewport: Viewport,
    pub balance: Balance,
    pub lore: Lore,
    pub tour: Tour,
    /// Of puzzles: the shipped ones.
    pub packs: Vec<Rc<Pack>>,
    /// What `--scenario` named.
    pub scenario: Option<Scenario>,
    pub words: Words,
    pub particles: Particles,
    pub saves: Saves,
    pub requests: Requests,
    /// Yet to be played.
    pub sounds: ArrayVec<Effect, 256>,
    /// The GPU that drew the latest frames, if any has.
    pub adapter: Adapter,
    /// Since the last input, new screen or change of display.
    pub undisturbed: Ticks,
    /// Since a finger or a key last came down.
    pub since_press: Ticks,
    /// Whether a keyboard or a gamepad has been used since the last touch.
    pub uses_keys: bool,
    /// Of left and right, those that are down, whichever screen they went down on.
    pub held_arrows: ArrayVec<Key, 2>,
    pub network: Option<Network>,
    /// The host's time, which runs on while no ticks are given.
    pub now: Duration,
    /// The seeds of matches to come.
    pub seeds: Chance,
    /// For decoration alone, so that no effect can change an outcome.
    pub whim: Chance,
}

impl World {
    pub fn settings(&self) -> Settings {
        self.saves.progress().settings
    }

    /// Dropped if the host has stopped listening.
    pub fn play(&mut self, effect: impl Into<Effect>) {
        _ = self.sounds.try_push(effect.into());
    }

    /// Of several in one frame, the strongest is felt.
    pub(super) fn feel(&mut self, haptic: Haptic) {
        self.requests.haptic = self.requests.haptic.max(Some(haptic));
    }

    /// A decorative number from `least` up to `most`.
    pub(super) fn whim(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.whim.below(1 << 16) as f32 / 65536.0
    }
}
