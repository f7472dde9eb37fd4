//! The services that every screen uses. They outlive any one screen.

use std::any::Any;
use std::time::Duration;

use arrayvec::ArrayVec;
use common::{Rng, Ticks};

use crate::audio::{Beat, Effect};
use crate::net::Network;
use crate::render::{Adapter, Particles};
use crate::save::Saves;
use crate::ui::{Errand, Haptic, Key, Message, Requests, Viewport, Words};
use crate::{Date, Preferences, Resources, Settings, Source};

/// What screens need to know of the device.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// Whether it may have both Vulkan and OpenGL ES.
    pub has_choice_of_api: bool,
    /// A browser that has not promised to keep the saves.
    pub may_erase_saves: bool,
}

pub struct World {
    pub viewport: Viewport,
    pub source: Source,
    pub resources: Resources,
    pub words: Words,
    pub saves: Saves,
    pub particles: Particles,
    pub requests: Requests,
    /// Yet to be handed to the device.
    pub errands: Vec<Errand>,
    /// Good news, which is shown once no game is being played.
    pub news: Option<Message>,
    /// Yet to be played.
    pub sounds: ArrayVec<Effect, 256>,
    pub beat: Beat,
    /// The GPU that drew the latest frames, if any has.
    pub adapter: Adapter,
    pub traits: Traits,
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
    /// Takes the place of the device's date.
    pub date: Option<Date>,
    /// The seeds of matches to come.
    pub seeds: Rng,
    /// For decoration alone, so that no effect can change an outcome.
    pub effects_rng: Rng,
}

impl World {
    /// With nothing loaded, and no network.
    pub fn new(viewport: Viewport, words: Words, saves: Saves, seed: u64) -> Self {
        Self {
            viewport,
            source: Source::default(),
            resources: Resources::default(),
            words,
            saves,
            particles: Particles::default(),
            requests: Requests::default(),
            errands: Vec::new(),
            news: None,
            sounds: ArrayVec::new(),
            beat: Beat::default(),
            adapter: Adapter::default(),
            traits: Traits::default(),
            undisturbed: Ticks::ZERO,
            since_press: Ticks::ZERO,
            uses_keys: false,
            held_arrows: ArrayVec::new(),
            network: None,
            now: Duration::ZERO,
            date: None,
            seeds: Rng::new(seed, "matches", 0),
            effects_rng: Rng::new(seed, "decoration", 0),
        }
    }

    /// Something that a game has loaded from its files.
    pub fn get<T: Any>(&self) -> &T {
        self.resources.get()
    }

    pub fn settings(&self) -> Settings {
        self.saves.get::<Preferences>().settings
    }

    /// Where the player is.
    pub fn today(&self) -> Date {
        self.date.unwrap_or_else(|| chrono::Local::now().date_naive())
    }

    /// Of the device's time zone, in minutes east of Greenwich.
    pub fn zone_minutes(&self) -> i16 {
        (chrono::Local::now().offset().local_minus_utc() / 60) as i16
    }

    /// Whether to draw what is only for show: shock waves, glows and weather. They give way with the
    /// particles, for a slow device, to save the battery, or for reduced motion.
    pub fn is_lavish(&self) -> bool {
        self.particles.thinning == 1
    }

    /// The time for a character's idle motion, which stands still under reduced motion.
    pub fn acting_time(&self, seconds: f32) -> f32 {
        if self.settings().reduced_motion { 0.0 } else { seconds }
    }

    /// Dropped if the host has stopped listening.
    pub fn play(&mut self, effect: impl Into<Effect>) {
        _ = self.sounds.try_push(effect.into());
    }

    /// Of several in one frame, the strongest is felt.
    pub fn feel(&mut self, haptic: Haptic) {
        self.requests.haptic = self.requests.haptic.max(Some(haptic));
    }

    /// Asking twice before the device has heard is the same as asking once.
    pub fn ask(&mut self, errand: Errand) {
        if !self.errands.contains(&errand) {
            self.errands.push(errand);
        }
    }

    /// A number from `least` up to `most`, for decoration.
    pub fn random(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.effects_rng.below(1 << 16) as f32 / 65536.0
    }
}
