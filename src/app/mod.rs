//! The whole app, with no window. A host hands it time and input, and asks it for frames.

mod cadence;
mod clock;
mod content;
mod crash;
mod delivery;
mod errands;
mod first_screen;
mod frames;
mod gpu_choice;
mod headless;
mod keyboard;
mod launch;
mod lifecycle;
mod links;
mod notice;
mod pacing;
mod placement;
mod quality;
mod reader;
mod reading;
mod report;
mod stack;
mod stray;
#[cfg(test)]
mod tests;
mod undo;
mod workbench;

use std::sync::Arc;
use std::time::Duration;

use bubbles::puzzle::DesignersSet;
use common::{FileError, Ticks};
use engine::audio::{Mixer, Music, Scores};
use engine::render::{Canvas, Renderer, Shaders};
use engine::save::{Saves, Storage};
use engine::ui::{Art, Input, Key, Keystroke, Phase, Requests, Viewport};
use engine::{Preferences, Screen, World};
use rules::play::Duel;

use self::clock::Clock;
use self::content::Content;
use self::gpu_choice::GpuChoice;
use self::keyboard::Keyboard;
use self::notice::Notice;
use self::pacing::Pacing;
use self::reading::Reading;
use self::stack::Stack;
use self::workbench::Workbench;
use crate::games::GAMES;

pub use self::crash::CRASH_LOG;
pub use self::delivery::Delivery;
pub use self::frames::NextFrame;
pub use self::headless::Headless;
pub use self::launch::{FirstScreen, Launch};
pub use self::quality::Quality;

pub struct App {
    launch: Launch,
    /// As the host has given it. The world's viewport is what the workbench leaves of it.
    display: Viewport,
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
    /// The last is on screen, and the others wait.
    notices: Vec<Notice>,
    /// `None` without a screen reader.
    reading: Option<Reading>,
    has_warned_of_erasing: bool,
    is_hidden: bool,
}

impl App {
    pub fn new(launch: Launch, viewport: Viewport) -> Result<Self, FileError> {
        let content = Content::load(&launch, launch.usual_language)?;
        let mut app = Self::with_content(launch, content, viewport);
        if let Some(scene) = app.launch.scene {
            app.show(|world| scene.open(None, false, world))?;
        }
        Ok(app)
    }

    fn with_content(launch: Launch, content: Content, viewport: Viewport) -> Self {
        let Content { resources, mut words, canvas, shaders, scores } = content;
        let saves = open_saves(Arc::clone(&launch.storage));
        let chosen = launch.language.or(saves.get::<Preferences>().language);
        words.language = chosen.unwrap_or(launch.usual_language);
        let mut world = World::new(viewport, words, saves, launch.seed);
        (world.source, world.resources, world.network, world.date) =
            (launch.files(), resources, launch.network, launch.date);
        world.traits = launch.traits;
        let mut app = Self {
            stack: Stack::new(&launch, &mut world),
            keyboard: Keyboard::default(),
            clock: Clock::default(),
            pacing: Pacing::default(),
            workbench: Workbench::new(launch.hidden_layers.clone()),
            gpu_choice: GpuChoice::new(Arc::clone(&launch.storage)),
            notices: Vec::new(),
            reading: None,
            has_warned_of_erasing: false,
            is_hidden: false,
            display: viewport,
            launch,
            world,
            canvas,
            shaders,
            scores,
        };
        app.workbench.fault = app.world.get::<DesignersSet>().fault.clone();
        let offer = crash::offer_log(&app.world).filter(|_| app.stack.top().is_title());
        app.follow_launch();
        if let Some(offer) = offer.filter(|_| !app.stack.top().is_contest()) {
            app.show_card(offer);
        }
        app.tend_saves();
        app
    }

    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    pub fn shaders(&self) -> &Shaders {
        &self.shaders
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.stack.top_down().find_map(Screen::game)?.downcast_ref()
    }

    pub fn set_viewport(&mut self, display: Viewport) {
        self.display = display;
        let viewport = self.workbench.room_in(display);
        if viewport != self.world.viewport {
            // Fingers and particles were placed on a layout that is gone.
            self.stack.let_go();
            self.world.particles.clear();
            // Nobody can play while turning a phone. The first size that a window reports is no turn.
            let is_turned = viewport.is_landscape() != self.world.viewport.is_landscape();
            self.world.viewport = viewport;
            if is_turned && !self.world.now.is_zero() {
                self.stack.interrupt(&mut self.world);
                self.tend_saves();
            }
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
            self.reread_saves(input);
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
            Input::KeyDown(Key::ShowFrameTimes) => {
                self.workbench.toggle_frame_times();
                return self.set_viewport(self.display);
            }
            Input::KeyDown(Key::ShowOverdraw) => return self.shaders.shows_overdraw ^= true,
            Input::KeyDown(Key::SwitchLayer(layer)) => return self.workbench.switch_layer(layer),
            Input::KeyDown(Key::Restart) => return self.stack.restart(&mut self.world),
            Input::KeyDown(Key::SlowMotion | Key::SingleStep) if self.stack.top().is_contest() => {
                return;
            }
            Input::KeyDown(Key::SlowMotion) => return self.clock.toggle_slow_motion(),
            Input::KeyDown(Key::SingleStep) => return self.clock.step_once(),
            Input::KeyDown(Key::RunFreely) => return self.clock.run_freely(),
            Input::Wheel(distance) => Input::Wheel(distance / density),
            other => other.mapped(|at| at / density),
        };
        self.stack.input(input, &mut self.world);
        self.tend_saves();
    }

    /// Runs the ticks that are due by `now`, which counts from any fixed instant.
    pub fn advance_to(&mut self, now: Duration) {
        self.world.now = now;
        if self.is_hidden {
            return self.clock.skip_to(now);
        }
        if self.stack.top().is_contest() {
            self.clock.run_freely();
        }
        self.clock.advance_to(now);
        let is_calm = self.world.settings().reduced_motion;
        self.world.particles.thinning = self.quality().thinning().max(if is_calm { 3 } else { 1 });
        self.world.particles.is_calm = is_calm;
        while self.clock.take_tick() {
            let _zone = tracing::debug_span!("tick").entered();
            self.world.particles.set_time(self.clock.seconds_at_tick());
            self.world.since_press += Ticks::ONE;
            self.stack.tick(&mut self.world);
            self.world.beat.tick(self.music().map_or(0.0, |it| self.scores.beats_per_second(it)));
            self.world.undisturbed += Ticks::ONE;
            self.notices.pop_if(|notice| notice.left.count_down());
            self.tend_saves();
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
            mixer.beat().into_iter().for_each(|heard| self.world.beat.follow(heard));
            effects.filter(|_| is_heard).for_each(|effect| mixer.play(effect));
        }
    }

    /// A menu must not replace a game that has just become readable again. The files are read while
    /// a finger is down, but Enter presses its button at once and so has to wait for them.
    fn reread_saves(&mut self, press: Input) {
        let saves = &mut self.world.saves;
        if saves.is_partial() && !self.stack.top().plays_by_keys() {
            saves.reread();
            if press == Input::KeyDown(Key::Confirm) {
                saves.wait();
            }
        }
    }

    /// Starts writing what has changed, and tells of what could not be.
    fn tend_saves(&mut self) {
        self.world.saves.poll();
        for warning in self.world.saves.take_warnings() {
            self.notices.retain(|notice| !notice.gives_way_to(warning));
            self.notices.push(Notice::new(warning));
        }
        let is_due = self.world.traits.may_erase_saves && !self.has_warned_of_erasing;
        if is_due && self.stack.top().is_title() && self.world.saves.has_files() {
            self.has_warned_of_erasing = true;
            self.notices.push(Notice::on_title("saves-at-risk"));
        }
        self.notices.retain(|notice| notice.may_cover(self.stack.top()));
        if let Some(news) = self.world.news.take_if(|_| !self.stack.top().keeps_awake()) {
            self.notices.insert(0, Notice::news(news));
        }
    }

    /// Shows the message that has this key for a few seconds.
    fn tell(&mut self, key: &'static str) {
        self.tell_with(key, Art::HELP_ICON);
    }

    fn tell_with(&mut self, key: &'static str, sign: Art) {
        self.notices.retain(|notice| notice.is_about_saves());
        self.notices.push(Notice::plain(key, sign));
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
        let fault = fault.or_else(|| self.world.get::<DesignersSet>().fault.clone());
        if let Some(fault) = &fault {
            tracing::error!("{fault}");
        }
        self.workbench.fault = fault;
    }

    fn adopt(&mut self, content: Content) {
        let Content { resources, words, canvas, shaders, scores } = content;
        let world = &mut self.world;
        let old = std::mem::replace(&mut world.resources, resources);
        world.words = words;
        (self.canvas, self.scores) = (canvas, scores);
        let shows_overdraw = std::mem::replace(&mut self.shaders, shaders).shows_overdraw;
        self.shaders.shows_overdraw = shows_overdraw;
        self.stack.restart_if_outdated(&old, world);
        self.wake();
    }
}

/// With every game's formats loaded.
pub fn open_saves(storage: Arc<dyn Storage>) -> Saves {
    ["crash", "graphics", "reprieve"].into_iter().for_each(|stem| storage.sweep(stem));
    let mut saves = Saves::new(storage);
    saves.open::<Preferences>();
    GAMES.iter().for_each(|game| (game.open_saves)(&mut saves));
    saves
}
