//! What the player sees. A screen turns state into pictures, and input into transitions.

mod arena;
pub mod bench;
mod bubbles;
mod cast;
pub mod chess;
mod countdown;
mod dial;
mod duel;
mod help;
pub mod maze;
mod menus;
mod night;
mod page;
mod progress;
mod prompt;
pub mod puzzle;
mod saves;
mod sheet;
mod shooter;

use std::rc::Rc;
use std::time::Duration;

use arrayvec::ArrayVec;
use serde::Serialize;

use self::bench::Sample;
pub use self::duel::{Matchup, ResultScreen, TutorialScreen, duel_help, versus};
pub use self::menus::{
    CreditsScreen, FiguresScreen, LadderScreen, QuickScreen, ReplaysScreen, SettingsScreen,
    TitleScreen,
};
pub use self::progress::{Billing, Progress, Settings};
pub use self::saves::Saves;
use crate::audio::{Effect, Music, Tension, Track};
use crate::net::Network;
use crate::play::maze::Tour;
use crate::play::puzzle::Pack;
use crate::play::{Duel, Scenario, StateReport};
use crate::render::{Adapter, Canvas, Particles};
use crate::rules::chess::Lore;
use crate::rules::duel::Balance;
use crate::rules::{Chance, Ticks};
use crate::ui::{Haptic, Input, Key, Requests, Viewport, Widgets, Words};

/// Everything that outlives a screen.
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
    fn feel(&mut self, haptic: Haptic) {
        self.requests.haptic = self.requests.haptic.max(Some(haptic));
    }

    /// A decorative number from `least` up to `most`.
    fn whim(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.whim.below(1 << 16) as f32 / 65536.0
    }
}

/// The instant that a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The ticks that the screen has been given.
    pub age: Ticks,
    /// How far the frame is towards the next tick, from 0 to 1.
    pub blend: f32,
}

impl Moment {
    pub fn seconds(self) -> f32 {
        seconds(self.age) + self.blend * seconds(Ticks::ONE)
    }
}

pub fn seconds(ticks: Ticks) -> f32 {
    ticks.0 as f32 / Ticks::PER_SECOND as f32
}

/// The `game` of a script's `report`.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum GameReport {
    Duel(Box<StateReport>),
    Chess(Box<chess::Report>),
    Maze(Box<maze::Report>),
    Puzzle(Box<puzzle::Report>),
    /// `problem` is the key of the message that is shown.
    Lobby {
        code: Option<String>,
        problem: Option<&'static str>,
    },
    Online {
        #[serde(flatten)]
        shown: Box<StateReport>,
        online: versus::Report,
    },
}

#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen over this one, which waits.
    Push(Box<dyn Screen>),
    /// Closes this screen. Under the last is the title.
    Pop,
    /// Closes this screen, and presses this id on the one below, which had asked something.
    Reply(&'static str),
    /// Opens a screen in this one's place.
    Swap(Box<dyn Screen>),
    /// Closes every screen and opens this one.
    Open(Box<dyn Screen>),
    /// The same, with a second screen for the first to go back to.
    OpenOver(Box<dyn Screen>, Box<dyn Screen>),
    /// As `Open`, and interrupts it at once.
    OpenPaused(Box<dyn Screen>),
    /// Closes every screen and opens the title.
    Home,
    /// Opens the settings over this screen.
    Settings,
}

impl Transition {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// Only the top screen gets ticks and input.
pub trait Screen {
    /// As a script's `report` prints it.
    fn name(&self) -> &'static str;

    fn widgets(&self, world: &World) -> Widgets;

    /// Draws everything but the buttons.
    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment);

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition;

    /// Escape, or the system's Back.
    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Pop
    }

    /// `age` includes this tick.
    fn tick(&mut self, _age: Ticks, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Sees all input before the buttons do. True if it was used up, as by moving a list.
    fn intercept(&mut self, _input: Input, _world: &World) -> bool {
        false
    }

    /// The keys have moved to this widget, whose neighbours must come into view.
    fn reveal(&mut self, _id: &'static str, _world: &World) {}

    /// Input that no button took.
    fn input(&mut self, _input: Input, _world: &mut World) {}

    fn music(&self) -> Option<Music> {
        (!self.is_overlay()).then_some(Music { track: Track::Title, tension: Tension::Calm })
    }

    /// Whether keys play rather than move between buttons.
    fn plays_by_keys(&self) -> bool {
        false
    }

    /// Whether letters and the space bar type.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether nothing will move until it is touched, so that no frame need be drawn.
    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        false
    }

    /// Whether the display must stay on though it is not touched.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether it wants every frame, at full quality, and to be told what each one cost.
    fn is_benchmark(&self) -> bool {
        false
    }

    fn frame_measured(&mut self, _sample: Sample, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Every finger and key is to be treated as cancelled.
    fn let_go(&mut self) {}

    /// The app lost the player's attention: its focus, or the display. It may never run again.
    fn interrupt(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// The same screen from its beginning, if it has one.
    fn restarted(&self, _world: &mut World) -> Option<Box<dyn Screen>> {
        None
    }

    fn duel(&self) -> Option<&Duel> {
        None
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        self.duel().map(|duel| GameReport::Duel(duel.report().into()))
    }
}
