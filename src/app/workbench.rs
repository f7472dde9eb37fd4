//! What a developer sees over the game: frame times, layers, the pace, and a fault in a reloaded file.

use std::collections::VecDeque;
use std::time::Duration;

use engine::render::{Canvas, FrameTime, Layer, Panel, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, RED, TURQUOISE, VIOLET};
use engine::ui::{Viewport, short_text, text};
use glam::{Vec2, vec2};

use super::Quality;
use super::clock::Pace;

const FRAMES_KEPT: usize = 120;
const BUDGET_MS: f32 = 1000.0 / 60.0;
/// In dp.
const LINE: f32 = 18.0;
const STRIP: f32 = 3.0 * LINE + 8.0;
const LONGEST_FAULT_CHARS: usize = 600;

#[derive(Debug)]
pub(super) struct Workbench {
    pub shows_frame_times: bool,
    pub hidden_layers: Vec<Layer>,
    frames: VecDeque<FrameTime>,
    pub fault: Option<String>,
}

impl Workbench {
    pub fn new(hidden_layers: Vec<Layer>) -> Self {
        let frames = VecDeque::with_capacity(FRAMES_KEPT);
        Self { shows_frame_times: false, hidden_layers, frames, fault: None }
    }

    /// What is left of a display for the game. The frame times take a strip, and so cover nothing.
    pub fn room_in(&self, mut display: Viewport) -> Viewport {
        display.safe.cut_top(if self.shows_frame_times { STRIP } else { 0.0 });
        display
    }

    /// Closing them brings back every layer.
    pub fn toggle_frame_times(&mut self) {
        self.shows_frame_times ^= true;
        self.hidden_layers.clear();
    }

    /// Only while the frame times are shown, so that a stray key hides nothing from a player.
    pub fn switch_layer(&mut self, layer: Layer) {
        match self.hidden_layers.iter().position(|&hidden| hidden == layer) {
            Some(index) => _ = self.hidden_layers.remove(index),
            None => self.hidden_layers.extend(self.shows_frame_times.then_some(layer)),
        }
    }

    pub fn record(&mut self, time: FrameTime) {
        if self.frames.len() == FRAMES_KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(time);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        viewport: &Viewport,
        pace: Pace,
        tick: u64,
        quality: Quality,
    ) {
        let mut room = viewport.safe.grown(-4.0);
        let mut place_of_pace = room.cut_top(LINE).cut_left(200.0);
        if self.shows_frame_times {
            let strip = viewport.safe.moved(Vec2::Y * -STRIP).cut_top(STRIP);
            self.draw_frame_times(canvas, strip, quality);
            place_of_pace = strip.at_most(vec2(f32::INFINITY, LINE)).cut_right(200.0);
        }
        if pace != Pace::Normal {
            let keys = if pace == Pace::Slow { "slow (F6)" } else { "F7 steps, F8 runs" };
            let note = short_text(format_args!("tick {tick}: {keys}"));
            canvas.panel(place_of_pace, Panel::flat(INK.faded(0.9)));
            canvas.counter(&note, place_of_pace.centre(), TextStyle::new(text::NOTE, MARIGOLD));
        }
        if let Some(fault) = &self.fault {
            draw_fault(canvas, room, fault);
        }
    }

    fn draw_frame_times(&self, canvas: &mut Canvas, area: Rect, quality: Quality) {
        let milliseconds = |time: Duration| time.as_secs_f32() * 1000.0;
        let mean = |of: fn(&FrameTime) -> Duration| {
            milliseconds(self.frames.iter().map(of).sum()) / self.frames.len().max(1) as f32
        };
        let worst = milliseconds(self.frames.iter().map(|it| it.whole).max().unwrap_or_default());
        let counts = self.frames.back().copied().unwrap_or_default().counts;
        let (frame, cpu) = (mean(|it| it.whole), mean(|it| it.cpu));
        let (draws, kilobytes) = (counts.draw_calls, counts.upload_bytes / 1000);

        canvas.panel(area, Panel::flat(INK));
        // The plot's top is two frames' worth, so the budget is half way up.
        let bar_width = area.width() / FRAMES_KEPT as f32;
        for (index, time) in self.frames.iter().map(|it| milliseconds(it.whole)).enumerate() {
            let height = area.height() * (time / BUDGET_MS / 2.0).min(1.0);
            let corner = area.at(0.0, 1.0) + vec2(index as f32 * bar_width, -height);
            let colour = if time > 1.5 * BUDGET_MS { RED } else { TURQUOISE };
            canvas.panel(
                Rect::new(corner, vec2(bar_width, height)),
                Panel::flat(colour.mix(INK, 0.6)),
            );
        }

        let ([times, counts, layers], style) =
            (area.grown(-4.0).rows(0.0), TextStyle::new(text::NOTE, BONE).left());
        for (row, line) in [
            (
                times,
                short_text(format_args!("frame {frame:.1} ms, worst {worst:.1}, CPU {cpu:.2}")),
            ),
            (counts, short_text(format_args!("{draws} draws, {kilobytes} KB, {quality:?}"))),
        ] {
            canvas.counter(&line, row.at(0.0, 0.5), style);
        }
        let mut at = layers.at(0.0, 0.5);
        for (key, layer) in (1..).zip(Layer::ALL) {
            let label = short_text(format_args!("{key} {}", layer.name()));
            let colour = if self.hidden_layers.contains(&layer) { VIOLET } else { MARIGOLD };
            canvas.counter(&label, at, TextStyle { colour, ..style });
            at.x += canvas.measure(&label, style.size, f32::INFINITY).x + 8.0;
        }
    }
}

fn draw_fault(canvas: &mut Canvas, mut room: Rect, fault: &str) {
    // Compilers quote the source between box-drawing characters, which the font lacks.
    let readable = fault.chars().filter(|&it| it < '\u{2500}').take(LONGEST_FAULT_CHARS);
    let (text, style) = (readable.collect::<String>(), TextStyle::new(text::NOTE, BONE).left());
    let size = canvas.measure(&text, style.size, room.width() - 20.0) + Vec2::splat(20.0);
    let area = room.cut_top(size.y);
    canvas.panel(area, Panel::flat(Rgba::hex(0x7A0A1E).faded(0.96)).rounded(8.0));
    canvas.text(&text, area.grown(-9.0), style);
}
