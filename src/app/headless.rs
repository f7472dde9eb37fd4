//! A host with a virtual clock and no window, for scripts, benchmarks and tests.

use std::time::Duration;

use common::{FileError, Ticks};
use engine::audio::{Cue, Mixer, Music, Output};
use engine::render::{FrameCounts, GpuError, Offscreen, Picture};
use engine::ui::{
    Errand, Finger, Input, Insets, Keystroke, Phase, Requests, Travel, Viewport, WidgetId,
};
use glam::{UVec2, Vec2, vec2};
use serde::Serialize;
use web_time::Instant;

use super::report::Report;
use super::{App, Delivery, Launch, NextFrame, Quality};

pub struct Headless {
    pub app: App,
    /// Sixtieths of a second so far.
    waited: u64,
    /// The time that refreshes have added to that.
    refreshed: Duration,
    /// Started by the first picture, so that a script without one needs no GPU.
    offscreen: Option<Offscreen>,
    /// Started by the first recording.
    sound: Option<(Mixer, Output)>,
    /// Submitted so far.
    frames: u64,
    /// Shared text goes here, as it does on a desktop.
    pub clipboard: String,
}

impl Headless {
    /// A common phone's display.
    pub const PIXELS: UVec2 = UVec2::new(1080, 2340);
    pub const DENSITY: f32 = 2.625;
    pub const SAMPLE_RATE: u32 = 48_000;
    /// Scripts number their fingers from 0, so a tap cannot be mistaken for one of them.
    const TAPPING_FINGER: Finger = Finger(u64::MAX - 1);

    pub fn new(launch: Launch) -> Result<Self, FileError> {
        let viewport = Viewport::new(Self::PIXELS, Self::DENSITY, Insets::default());
        App::new(launch, viewport).map(Self::of)
    }

    pub(super) fn of(app: App) -> Self {
        Self {
            app,
            waited: 0,
            refreshed: Duration::ZERO,
            offscreen: None,
            sound: None,
            frames: 0,
            clipboard: String::new(),
        }
    }

    pub fn wait(&mut self, sixtieths: u32) {
        for _ in 0..sixtieths {
            self.tick();
            self.finish_saving();
        }
    }

    /// One sixtieth of a second, after which a save may still be under way, as in a window.
    pub fn tick(&mut self) {
        self.waited += 1;
        self.app.advance_to(self.now());
    }

    /// Virtual time stands still while saves are written, so that a script always does the same.
    pub fn finish_saving(&mut self) {
        self.run_errands();
        self.app.world.saves.wait();
        self.app.tend_saves();
    }

    /// No file is ever picked. A script drops one instead.
    fn run_errands(&mut self) {
        for errand in self.app.take_errands() {
            match errand {
                Errand::ShareText(text) => {
                    self.clipboard = text;
                    self.app.receive(Delivery::Copied(true));
                }
                Errand::ShareFile(file) => {
                    self.app.receive(Delivery::of_saving(&file, &*self.app.launch.storage));
                }
                Errand::Paste => self.app.receive(Delivery::Pasted(self.clipboard.clone())),
                Errand::UseGraphics(api) => {
                    self.app.choose_gpu(api);
                    self.offscreen = None;
                }
                Errand::PickFile | Errand::ReachLocalNetwork | Errand::ReachInternet => {}
            }
        }
    }

    /// One refresh of a display, `interval` after the last: as in a window, a frame is drawn only
    /// if the app wants one.
    pub fn refresh(&mut self, interval: Duration) -> Result<(), GpuError> {
        self.refreshed += interval;
        if self.app.next_frame(self.now()) != NextFrame::Now {
            return Ok(());
        }
        self.forget_lost_gpu();
        self.offscreen()?;
        let start = Instant::now();
        self.app.begin_frame(self.now());
        let (counts, cpu) = (self.render()?.unwrap_or_default(), start.elapsed());
        let renderer = &mut started(&mut self.offscreen, &mut self.app)?.renderer;
        self.app.end_frame(cpu, counts, || renderer.gpu_time());
        renderer.gpu().finish()
    }

    /// Waits, and gives what is heard meanwhile: left and right samples in turn.
    pub fn listen(&mut self, sixtieths: u32) -> Vec<f32> {
        let start = || Mixer::new(self.app.scores().clone(), Self::SAMPLE_RATE);
        let (mut mixer, mut output) = self.sound.take().unwrap_or_else(start);
        let per_tick = 2 * (Self::SAMPLE_RATE / Ticks::PER_SECOND) as usize;
        let mut samples = vec![0.0; per_tick * sixtieths as usize];
        // What happened before the recording is over.
        self.app.sound(None);
        for tick in samples.chunks_mut(per_tick) {
            self.wait(1);
            self.app.sound(Some(&mut mixer));
            output.fill(tick, 2);
        }
        self.sound = Some((mixer, output));
        samples
    }

    fn now(&self) -> Duration {
        let nanoseconds =
            (u128::from(self.waited) * 1_000_000_000).div_ceil(Ticks::PER_SECOND.into());
        Duration::from_nanos(nanoseconds as u64) + self.refreshed
    }

    /// Touches the middle of a widget on purpose, however new the screen is. If the widget is not on
    /// screen, gives the ids of those that are.
    pub fn tap(&mut self, id: &str) -> Result<(), Vec<WidgetId>> {
        let widgets = self.app.report().widgets;
        let Some(widget) = widgets.iter().find(|widget| widget.id.eq_ignore_ascii_case(id)) else {
            return Err(widgets.iter().map(|widget| widget.id).collect());
        };
        self.app.stack.guard.expect_scripted_tap();
        self.tap_at(vec2(widget.x + widget.width / 2.0, widget.y + widget.height / 2.0));
        Ok(())
    }

    /// As a finger would. `at` is in pixels.
    pub(super) fn tap_at(&mut self, at: Vec2) {
        let touch = |phase| Input::Touch { finger: Self::TAPPING_FINGER, phase, at };
        self.app.input(touch(Phase::Down));
        // A real finger stays down for long enough.
        self.finish_saving();
        self.app.input(touch(Phase::Up));
        self.run_errands();
    }

    pub fn press(&mut self, stroke: Keystroke) {
        self.app.strike(stroke);
        self.release(stroke);
    }

    pub fn release(&mut self, stroke: Keystroke) {
        self.app.strike(Keystroke { travel: Travel::Up, ..stroke });
    }

    pub fn offscreen(&mut self) -> Result<&mut Offscreen, GpuError> {
        started(&mut self.offscreen, &mut self.app)
    }

    /// Submits the current frame and does not wait for it. A hidden app submits nothing.
    pub fn render(&mut self) -> Result<Option<FrameCounts>, GpuError> {
        let offscreen = started(&mut self.offscreen, &mut self.app)?;
        let size = self.app.world.viewport.pixels;
        let Some((canvas, particles)) = self.app.draw(&mut offscreen.renderer) else {
            return Ok(None);
        };
        self.frames += 1;
        offscreen.render(canvas, particles, size).map(Some)
    }

    /// As a window does, starts afresh if the device has been lost. `None` while hidden.
    pub fn picture(&mut self) -> Result<Option<Picture>, GpuError> {
        self.forget_lost_gpu();
        self.render()?.map(|_| self.offscreen()?.picture()).transpose()
    }

    fn forget_lost_gpu(&mut self) {
        self.offscreen.take_if(|offscreen| offscreen.renderer.gpu().check().is_err());
    }

    pub fn suspend(&mut self) {
        self.app.suspend();
        self.lose_surface();
    }

    pub fn lose_surface(&mut self) {
        self.offscreen.iter_mut().for_each(Offscreen::release);
    }

    pub fn lose_gpu(&mut self) {
        if let Some(offscreen) = &self.offscreen {
            offscreen.renderer.gpu().destroy();
        }
    }

    /// The app's report, with what it has asked of this host since the last one.
    pub fn report(&mut self) -> HostReport {
        HostReport {
            app: self.app.report(),
            requests: self.app.take_requests(),
            adapter: self
                .offscreen
                .as_ref()
                .map(|offscreen| offscreen.renderer.gpu().adapter().description),
            frames: self.frames,
            quality: self.app.quality(),
            sounds: self.app.world.sounds.drain(..).map(|effect| effect.cue).collect(),
            music: self.app.music(),
            clipboard: self.clipboard.clone(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct HostReport {
    #[serde(flatten)]
    app: Report,
    requests: Requests,
    adapter: Option<String>,
    frames: u64,
    quality: Quality,
    sounds: Vec<Cue>,
    music: Option<Music>,
    clipboard: String,
}

fn started<'a>(
    slot: &'a mut Option<Offscreen>,
    app: &mut App,
) -> Result<&'a mut Offscreen, GpuError> {
    match slot {
        Some(offscreen) => Ok(offscreen),
        None => {
            let wish = app.gpu_starting();
            let result = pollster::block_on(Offscreen::start(app.shaders(), &wish));
            app.gpu_started();
            Ok(slot.insert(result?))
        }
    }
}
