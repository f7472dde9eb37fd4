//! What a developer sees over the game: frame times, the pace, and a fault in a reloaded file.

use std::collections::VecDeque;
use std::time::Duration;

use engine::render::{Canvas, FrameTime, Panel, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, RED, TURQUOISE};
use engine::ui::{Viewport, short_text, text};
use glam::{Vec2, vec2};

use super::Quality;
use super::clock::Pace;

const FRAMES_KEPT: usize = 120;
const BUDGET_MS: f32 = 1000.0 / 60.0;
const LONGEST_FAULT_CHARS: usize = 600;

#[derive(Debug)]
pub(super) struct Workbench {
    shows_frame_times: bool,
    frames: VecDeque<FrameTime>,
    pub fault: Option<String>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self { shows_frame_times: false, frames: VecDeque::with_capacity(FRAMES_KEPT), fault: None }
    }
}

impl Workbench {
    pub fn toggle_frame_times(&mut self) {
        self.shows_frame_times ^= true;
    }

    pub fn record(&mut self, time: FrameTime) {
        if self.frames.len() == FRAMES_KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(time);
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: &Viewport, pace: Pace, quality: Quality) {
        let mut room = viewport.safe.grown(-4.0);
        if self.shows_frame_times {
            self.draw_frame_times(canvas, room.cut_top(110.0).cut_left(256.0), quality);
        }
        if pace != Pace::Normal {
            let note = if pace == Pace::Slow { "slow motion (F6)" } else { "F7 steps, F8 runs" };
            let area = room.cut_top(24.0).cut_left(140.0);
            canvas.panel(area, Panel::flat(INK.faded(0.9)));
            canvas.counter(note, area.centre(), TextStyle::new(text::NOTE, MARIGOLD));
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

        canvas.panel(area, Panel::flat(INK.faded(0.9)));
        let mut plot = area.grown(-6.0);
        for line in [
            short_text(format_args!("frame {frame:.1} ms, worst {worst:.1}")),
            short_text(format_args!("CPU {cpu:.2} ms, {draws} draws, {kilobytes} KB")),
            short_text(format_args!("quality: {quality:?}")),
        ] {
            canvas.counter(
                &line,
                plot.cut_top(18.0).at(0.0, 0.5),
                TextStyle::new(text::NOTE, BONE).left(),
            );
        }
        // The plot's top is two frames' worth, so the budget is the line across its middle.
        let bar_width = plot.width() / FRAMES_KEPT as f32;
        for (index, time) in self.frames.iter().map(|it| milliseconds(it.whole)).enumerate() {
            let height = plot.height() * (time / BUDGET_MS / 2.0).min(1.0);
            let corner = plot.at(0.0, 1.0) + vec2(index as f32 * bar_width, -height);
            let colour = if time > 1.5 * BUDGET_MS { RED } else { TURQUOISE };
            canvas.panel(Rect::new(corner, vec2(bar_width, height)), Panel::flat(colour));
        }
        canvas.panel(Rect::around(plot.centre(), vec2(plot.width(), 1.0)), Panel::flat(BONE));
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
