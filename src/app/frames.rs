//! When a frame is wanted, what it shows, and what is learnt from its cost.
//!
//! A host asks [`App::next_frame`], and then calls `begin_frame`, `draw` and `end_frame`.

use std::time::Duration;

use common::Ticks;
use engine::Sample;
use engine::render::{Canvas, FrameCounts, FrameTime, Layer, Particles, Renderer, Work};
use glam::UVec2;
use rules::play::Duel;

use super::{App, Quality};

/// A still screen is drawn this long after a disturbance, until fades end and late insets arrive.
const SETTLING: Ticks = Ticks(Ticks::PER_SECOND);
/// A hair under a thirtieth of a second, so that it never just misses a display's refresh.
const SAVER_INTERVAL: Duration = Duration::from_micros(33_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextFrame {
    /// As soon as the display can take it.
    Now,
    After(Duration),
    /// Not until something happens. The time until then does not count.
    None,
}

impl App {
    pub fn next_frame(&mut self, now: Duration) -> NextFrame {
        let is_still = self.stack.is_still(&self.world)
            && self.notices.is_empty()
            && !self.world.saves.is_writing();
        if self.is_hidden || (is_still && self.world.undisturbed >= SETTLING) {
            self.clock.stop();
            self.pacing.began = None;
            return NextFrame::None;
        }
        let held_back =
            self.pacing.began.filter(|_| self.saves_battery() && !self.pacing.owes_answer);
        let wait = held_back.and_then(|began| (began + SAVER_INTERVAL).checked_sub(now));
        wait.map_or(NextFrame::Now, NextFrame::After)
    }

    pub fn begin_frame(&mut self, now: Duration) {
        let pacing = &mut self.pacing;
        pacing.interval = pacing.began.replace(now).map(|began| now.saturating_sub(began));
        pacing.owes_answer = false;
        let shown = pacing.cadence.smooth(now);
        self.advance_to(shown);
    }

    /// Collects the current frame for `renderer`, and lends out what it needs to draw it.
    /// `None` while the app is hidden, when iOS would kill it for using the GPU.
    pub fn draw(&mut self, renderer: &mut Renderer) -> Option<(&mut Canvas, &Particles)> {
        if self.is_hidden {
            return None;
        }
        if renderer.shows_overdraw() != self.shaders.shows_overdraw
            && let Err(error) = pollster::block_on(renderer.set_shaders(&self.shaders))
        {
            (self.workbench.fault, self.shaders.shows_overdraw) =
                (Some(error.to_string()), renderer.shows_overdraw());
        }
        if renderer.prepare(&mut self.canvas) {
            self.world.adapter = renderer.gpu().adapter();
            if self.gpu_choice.take_wish().is_some_and(|api| api != self.world.adapter.api) {
                self.tell("graphics-unavailable");
            }
        }
        self.collect_frame();
        Some((&mut self.canvas, &self.world.particles))
    }

    /// What the current frame would ask of a GPU.
    pub fn draw_on_paper(&mut self) -> Vec<Work> {
        self.collect_frame();
        self.canvas.render_on_paper(&self.world.particles)
    }

    pub fn hide_layers(&mut self, layers: impl Iterator<Item = Layer>) {
        self.workbench.hidden_layers = layers.collect();
    }

    /// Frames a second, for a display that can change its rate.
    pub fn wanted_rate(&self) -> f32 {
        if self.saves_battery() { 30.0 } else { 120.0 }
    }

    pub(super) fn collect_frame(&mut self) {
        let _zone = tracing::debug_span!("draw").entered();
        let tick = self.duel().map_or(self.clock.ticks(), |duel| duel.state().tick.0.into());
        let (quality, (size, pixels_per_dp)) = (self.quality(), self.canvas_scale());
        let Self { canvas, world, stack, clock, workbench, notices, .. } = self;
        canvas.hidden.clone_from(&workbench.hidden_layers);
        canvas.hidden.extend((!quality.has_scenery()).then_some(Layer::Scenery));
        canvas.frame(size, pixels_per_dp, |canvas| {
            stack.draw(canvas, world, clock.blend());
            if let Some(notice) = notices.last() {
                notice.draw(canvas, world, &stack.widgets(world));
            }
            workbench.draw(canvas, &world.viewport, clock.pace(), tick, quality);
        });
    }

    pub fn end_frame(
        &mut self,
        cpu: Duration,
        counts: FrameCounts,
        gpu: impl FnOnce() -> Option<Duration>,
    ) {
        let Some(whole) = self.pacing.interval else { return };
        let time = FrameTime { whole, cpu, gpu: None, counts };
        self.workbench.record(time);
        if self.stack.top().is_benchmark() {
            let sample = self.sample(FrameTime { gpu: gpu(), ..time });
            self.stack.frame_measured(sample, &mut self.world);
        } else if self.stack.top().keeps_awake() {
            let allowance = if self.saves_battery() { SAVER_INTERVAL } else { Duration::ZERO };
            self.pacing.governor.observe(whole, whole > FrameTime::LONGEST_ON_TIME + allowance);
        }
    }

    /// The latest frame, with the counts that take time to find.
    pub fn sample(&self, time: FrameTime) -> Sample {
        Sample {
            time,
            overdraw: self.canvas.overdraw(&self.world.particles),
            bubbles: self.duel().map_or(time.counts.stamps, Duel::bubbles),
            particles: self.world.particles.alive(),
        }
    }

    pub fn quality(&self) -> Quality {
        match (self.launch.quality, self.stack.top().is_benchmark()) {
            (Some(fixed), _) => fixed,
            (None, true) => Quality::Full,
            (None, false) if self.saves_battery() => {
                self.pacing.governor.quality().max(Quality::FewerParticles)
            }
            (None, false) => self.pacing.governor.quality(),
        }
    }

    /// In pixels. It is stretched over the display if it is smaller.
    pub fn frame_size(&self) -> UVec2 {
        (self.world.viewport.pixels.as_vec2() * self.quality().scale()).ceil().as_uvec2()
    }

    /// The frame's size, and its pixels to a dp.
    pub(super) fn canvas_scale(&self) -> (UVec2, f32) {
        (self.frame_size(), self.world.viewport.pixels_per_dp * self.quality().scale())
    }

    fn saves_battery(&self) -> bool {
        self.world.settings().battery_saver && !self.stack.top().is_benchmark()
    }
}
