//! The whole app, with no window. A host hands it time and input, and asks it for frames.

mod clock;
mod content;
mod headless;
mod report;
mod stack;
#[cfg(test)]
mod tests;
mod workbench;

use std::time::Duration;

use self::clock::Clock;
use self::content::Content;
pub use self::content::{FirstScreen, Launch, ScenarioSource};
pub use self::headless::Headless;
use self::stack::Stack;
pub use self::workbench::FrameTime;
use self::workbench::Workbench;
use crate::assets::FileError;
use crate::play::{Duel, Level};
use crate::render::{Canvas, Particles, Renderer, Shaders};
use crate::rules::Chance;
use crate::screens::World;
use crate::ui::{Input, Key, Viewport};

pub struct App {
    launch: Launch,
    world: World,
    canvas: Canvas,
    shaders: Shaders,
    stack: Stack,
    clock: Clock,
    workbench: Workbench,
    is_hidden: bool,
}

impl App {
    pub fn new(launch: Launch, viewport: Viewport) -> Result<Self, FileError> {
        let Content { balance, scenario, words, canvas, shaders } = Content::load(&launch)?;
        let mut world = World {
            viewport,
            balance,
            scenario,
            words,
            particles: Particles::default(),
            rival: Level::Easy,
            seeds: Chance::new(launch.seed, "matches", 0),
            whim: Chance::new(launch.seed, "decoration", 0),
        };
        let stack = Stack::new(launch.first_screen(), &mut world);
        let (clock, workbench) = Default::default();
        Ok(Self { launch, world, canvas, shaders, stack, clock, workbench, is_hidden: false })
    }

    pub fn shaders(&self) -> &Shaders {
        &self.shaders
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.stack.duel()
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        if viewport != self.world.viewport {
            // Fingers and particles were placed on a layout that is gone.
            self.stack.let_go();
            self.world.particles.clear();
            self.world.viewport = viewport;
        }
    }

    /// Positions are in pixels.
    pub fn input(&mut self, input: Input) {
        let density = self.world.viewport.pixels_per_dp;
        let input = match input {
            _ if self.is_hidden => return,
            Input::KeyDown(Key::ShowFrameTimes) => return self.workbench.toggle_frame_times(),
            Input::KeyDown(Key::Restart) => return self.stack.restart(&mut self.world),
            Input::KeyDown(Key::SlowMotion) => return self.clock.toggle_slow_motion(),
            Input::KeyDown(Key::SingleStep) => return self.clock.step_once(),
            Input::KeyDown(Key::RunFreely) => return self.clock.run_freely(),
            Input::Touch { finger, phase, at } => Input::Touch { finger, phase, at: at / density },
            Input::Hover(at) => Input::Hover(at / density),
            other => other,
        };
        self.stack.input(input, &mut self.world);
    }

    /// Runs the ticks that are due by `now`, which counts from any fixed instant.
    pub fn advance_to(&mut self, now: Duration) {
        if self.is_hidden {
            return self.clock.skip_to(now);
        }
        self.clock.advance_to(now);
        while self.clock.take_tick() {
            self.world.particles.set_time(self.clock.seconds_at_tick());
            self.stack.tick(&mut self.world);
        }
        self.world.particles.set_time(self.clock.seconds());
    }

    /// Collects the current frame for `renderer`, and lends out what it needs to draw it.
    pub fn draw(&mut self, renderer: &mut Renderer) -> (&mut Canvas, &Particles) {
        renderer.prepare(&mut self.canvas);
        self.collect_frame();
        (&mut self.canvas, &self.world.particles)
    }

    fn collect_frame(&mut self) {
        let Self { canvas, world, stack, clock, workbench, .. } = self;
        canvas.frame(world.viewport.pixels, world.viewport.pixels_per_dp, |canvas| {
            stack.draw(canvas, world, clock.blend());
            workbench.draw(canvas, &world.viewport, clock.pace());
        });
    }

    pub fn record_frame(&mut self, time: FrameTime) {
        self.workbench.record(time);
    }

    /// Lets go of every finger and key, and pauses a duel.
    pub fn lose_focus(&mut self) {
        self.stack.interrupt(&mut self.world);
    }

    /// Until [`resume`](Self::resume), time stands still and input is ignored.
    pub fn suspend(&mut self) {
        self.lose_focus();
        self.is_hidden = true;
    }

    pub fn resume(&mut self) {
        self.is_hidden = false;
    }

    /// Reads every file again. A fault is shown on screen, and what was loaded stays in use.
    pub async fn reload(&mut self, renderer: &mut Renderer) {
        let loaded = match Content::load(&self.launch) {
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
        let Content { balance, scenario, mut words, canvas, shaders } = content;
        let world = &mut self.world;
        // A match keeps the figures that it began with, so new ones need a new match.
        let rules_changed = balance != world.balance || scenario != world.scenario;
        words.language = world.words.language;
        (world.balance, world.scenario, world.words) = (balance, scenario, words);
        (self.canvas, self.shaders) = (canvas, shaders);
        if rules_changed {
            self.stack.restart(world);
        }
    }
}
