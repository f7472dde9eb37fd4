//! The whole app, with no window. A host hands it time and input, and asks it for frames.

mod cadence;
mod clock;
mod content;
mod first_screen;
mod frames;
mod gpu_choice;
mod headless;
mod keyboard;
mod launch;
mod lifecycle;
mod notice;
mod pacing;
mod placement;
mod quality;
mod report;
mod stack;
mod stray;
#[cfg(test)]
mod tests;
mod workbench;

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use self::clock::Clock;
use self::content::Content;
pub use self::frames::NextFrame;
use self::gpu_choice::GpuChoice;
pub use self::headless::Headless;
use self::keyboard::Keyboard;
pub use self::launch::{FirstScreen, Launch};
use self::notice::Notice;
use self::pacing::Pacing;
pub use self::quality::Quality;
use self::stack::Stack;
use self::workbench::Workbench;
use crate::assets::FileError;
use crate::audio::{Mixer, Music, Scores};
use crate::play::Duel;
use crate::render::{Adapter, Canvas, Particles, Renderer, Shaders};
use crate::rules::{Chance, Ticks};
use crate::screens::puzzle::ImportedScreen;
use crate::screens::{Saves, Screen, World};
use crate::ui::{Input, Key, Keystroke, Phase, Requests, Viewport};

pub struct App {
    launch: Launch,
    world: World,
    canvas: Canvas,
    shaders: Shaders,
    scores: Scores,
    stack: Stack,
    keyboard: Keyboard,
    clock: Clock,
    pacing: Pacing,
    workbench: Workbench,
    gpu_choice: GpuChoice,
    notice: Option<Notice>,
    is_hidden: bool,
}

impl App {
    pub fn new(launch: Launch, viewport: Viewport) -> Result<Self, FileError> {
        let saves = Saves::load(Rc::clone(&launch.storage));
        let language =
            launch.language.or(saves.progress().language).unwrap_or(launch.usual_language);
        let Content { balance, lore, tour, packs, scenario, words, canvas, shaders, scores } =
            Content::load(&launch, language)?;
        let mut world = World {
            viewport,
            balance,
            lore,
            tour,
            packs,
            scenario,
            words,
            particles: Particles::default(),
            saves,
            requests: Requests::default(),
            sounds: Default::default(),
            adapter: Adapter::default(),
            undisturbed: Ticks::ZERO,
            since_press: Ticks::ZERO,
            uses_keys: false,
            held_arrows: Default::default(),
            network: launch.network,
            now: Duration::ZERO,
            seeds: Chance::new(launch.seed, "matches", 0),
            whim: Chance::new(launch.seed, "decoration", 0),
        };
        Ok(Self {
            stack: Stack::new(&launch, &mut world),
            keyboard: Keyboard::default(),
            clock: Clock::default(),
            pacing: Pacing::default(),
            workbench: Workbench::default(),
            gpu_choice: GpuChoice::new(Rc::clone(&launch.storage)),
            notice: world.saves.take_warning().map(Notice::new),
            is_hidden: false,
            launch,
            world,
            canvas,
            shaders,
            scores,
        })
    }

    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    pub fn shaders(&self) -> &Shaders {
        &self.shaders
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.stack.duel()
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        if viewport != self.world.viewport {
            // Fingers and particles were placed on a layout that is gone.
            self.stack.let_go();
            self.world.particles.clear();
            self.world.viewport = viewport;
            self.wake();
        }
    }

    pub fn strike(&mut self, stroke: Keystroke) {
        if let Some(input) = self.keyboard.strike(stroke, self.stack.top().takes_text()) {
            self.input(input);
        }
    }

    /// Positions are in pixels.
    pub fn input(&mut self, input: Input) {
        self.wake();
        // A drag is most of a duel, so it must not lift the battery saver's limit.
        self.pacing.owes_answer |=
            !matches!(input, Input::Hover(_) | Input::Touch { phase: Phase::Move, .. });
        if let Input::KeyDown(key @ (Key::Left | Key::Right)) | Input::KeyUp(key) = input {
            self.world.held_arrows.retain(|held| *held != key);
            self.world.held_arrows.extend((input == Input::KeyDown(key)).then_some(key));
        }
        if matches!(input, Input::KeyDown(_) | Input::Touch { phase: Phase::Down, .. }) {
            self.world.since_press = Ticks::ZERO;
        }
        match input {
            Input::Touch { .. } => self.world.uses_keys = false,
            // A phone has a Back of its own.
            Input::KeyDown(key) if key != Key::Back => self.world.uses_keys = true,
            _ => {}
        }
        let density = self.world.viewport.pixels_per_dp;
        let input = match input {
            _ if self.is_hidden => return,
            Input::KeyDown(Key::ShowFrameTimes) => return self.workbench.toggle_frame_times(),
            Input::KeyDown(Key::Restart) => return self.stack.restart(&mut self.world),
            Input::KeyDown(Key::SlowMotion) => return self.clock.toggle_slow_motion(),
            Input::KeyDown(Key::SingleStep) => return self.clock.step_once(),
            Input::KeyDown(Key::RunFreely) => return self.clock.run_freely(),
            Input::Wheel(distance) => Input::Wheel(distance / density),
            other => other.mapped(|at| at / density),
        };
        self.stack.input(input, &mut self.world);
        self.notice_trouble();
    }

    /// A file that was dropped on the window, which is taken for a set of puzzle levels.
    pub fn open_file(&mut self, path: &Path) {
        self.stack.interrupt(&mut self.world);
        let is_over_game = self.stack.top_down().any(Screen::keeps_awake);
        let outcome = ImportedScreen::of_file(path, is_over_game, &mut self.world);
        self.stack.cover(Box::new(outcome), &mut self.world);
    }

    /// Runs the ticks that are due by `now`, which counts from any fixed instant.
    pub fn advance_to(&mut self, now: Duration) {
        self.world.now = now;
        if self.is_hidden {
            return self.clock.skip_to(now);
        }
        self.clock.advance_to(now);
        self.world.particles.thinning = self.quality().thinning();
        while self.clock.take_tick() {
            self.world.particles.set_time(self.clock.seconds_at_tick());
            self.world.since_press += Ticks::ONE;
            self.stack.tick(&mut self.world);
            self.world.undisturbed += Ticks::ONE;
            self.notice.take_if(|notice| notice.left.count_down());
            self.notice_trouble();
        }
        self.world.particles.set_time(self.clock.seconds());
    }

    /// Closes every screen and opens the one that `make` gives, with no fade.
    pub fn show<E>(
        &mut self,
        make: impl FnOnce(&World) -> Result<Box<dyn Screen>, E>,
    ) -> Result<(), E> {
        self.stack = Stack::of(make(&self.world)?);
        Ok(())
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn take_requests(&mut self) -> Requests {
        let keep_awake = self.stack.top().keeps_awake() && !self.is_hidden;
        let asked = std::mem::take(&mut self.world.requests);
        Requests {
            keep_awake,
            haptic: asked.haptic.filter(|_| self.world.settings().haptics),
            ..asked
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn music(&self) -> Option<Music> {
        self.stack.top().music().filter(|_| !self.is_hidden)
    }

    /// Hands over all that is to be heard. With no mixer, or while hidden, the effects are dropped.
    pub fn sound(&mut self, mixer: Option<&mut Mixer>) {
        let (volumes, music, is_heard) =
            (self.world.settings().volumes, self.music(), !self.is_hidden);
        let effects = self.world.sounds.drain(..);
        if let Some(mixer) = mixer {
            mixer.set_volumes(volumes);
            mixer.set_music(music);
            effects.filter(|_| is_heard).for_each(|effect| mixer.play(effect));
        }
    }

    fn notice_trouble(&mut self) {
        self.notice = self.world.saves.take_warning().map(Notice::new).or(self.notice);
    }

    /// Reads every file again. A fault is shown on screen, and what was loaded stays in use.
    pub async fn reload(&mut self, renderer: &mut Renderer) {
        let loaded = match Content::load(&self.launch, self.world.words.language) {
            Ok(content) => match renderer.set_shaders(&content.shaders).await {
                Ok(()) => Ok(content),
                Err(error) => Err(error.to_string()),
            },
            Err(error) => Err(error.to_string()),
        };
        let fault = loaded.map(|content| self.adopt(content)).err();
        if let Some(fault) = &fault {
            tracing::error!("{fault}");
        }
        self.workbench.fault = fault;
    }

    fn adopt(&mut self, content: Content) {
        let Content { balance, lore, tour, packs, scenario, words, canvas, shaders, scores } =
            content;
        let world = &mut self.world;
        // A match keeps the figures that it began with, so new ones need a new match.
        let rules_changed =
            balance != world.balance || scenario != world.scenario || tour != world.tour;
        (world.tour, world.packs) = (tour, packs);
        (world.balance, world.lore, world.scenario, world.words) = (balance, lore, scenario, words);
        (self.canvas, self.shaders, self.scores) = (canvas, shaders, scores);
        if rules_changed {
            self.stack.restart_for_good(world);
        }
    }
}
