//! Paragraphs on a plate, which scroll if they are too long for it.

use std::cell::RefCell;

use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK};
use engine::ui::{CARD_RADIUS, Input, Key, Scroll, draw_scroll_bar, gap, text};
use glam::{Vec2, vec2};

const TEXT: TextStyle = TextStyle::new(text::NOTE, BONE).left();
/// In dp. A longer line is hard to read.
pub(super) const WIDEST: f32 = 560.0;

/// Its methods take the `area` of the plate.
pub(super) struct Document {
    paragraphs: Vec<String>,
    pub scroll: Scroll,
    /// The height of each paragraph, and the width in ems that they were measured for. Only a canvas can tell.
    heights: RefCell<(Vec<f32>, f32)>,
}

fn window(area: Rect) -> Rect {
    area.grown(-gap::LOOSE)
}

impl Document {
    pub fn new(paragraphs: Vec<String>) -> Self {
        Self { paragraphs, scroll: Scroll::default(), heights: RefCell::default() }
    }

    fn overhang(&self, area: Rect) -> f32 {
        self.heights.borrow().0.iter().sum::<f32>() - window(area).height()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, blend: f32) {
        let window = window(area);
        let measure = window.width() / (TEXT.size * canvas.text_scale);
        if self.heights.borrow().1 != measure {
            let heights = self.paragraphs.iter().map(|text| {
                canvas.measure(text, TEXT.size, window.width() - 0.5).y + 1.5 * gap::USUAL
            });
            self.heights.replace((heights.collect(), measure));
        }
        let overhang = self.overhang(area);
        let offset = self.scroll.offset(overhang, blend);
        let plate = { area }.cut_top(area.height() + overhang.min(0.0));
        canvas.panel(plate, Panel::flat(INK.faded(0.92)).rounded(CARD_RADIUS));
        let mut top = window.min - Vec2::Y * offset;
        canvas.clipped(window, |canvas| {
            for (text, &height) in self.paragraphs.iter().zip(&self.heights.borrow().0) {
                let place = Rect::new(top, vec2(window.width(), height));
                if place.intersection(window).height() > 0.0 {
                    canvas.text(text, place, TEXT);
                }
                top.y += height;
            }
        });
        draw_scroll_bar(canvas, window, offset, overhang);
    }

    /// Whether it took the input.
    pub fn input(&mut self, input: Input, area: Rect) -> bool {
        let by_key = match input {
            Input::KeyDown(Key::Down) => Some(Input::Wheel(window(area).height() / 2.0)),
            Input::KeyDown(Key::Up) => Some(Input::Wheel(-window(area).height() / 2.0)),
            _ => None,
        };
        self.scroll.input(by_key.unwrap_or(input), window(area), self.overhang(area))
            || by_key.is_some()
    }

    pub fn tick(&mut self, area: Rect) {
        self.scroll.tick(self.overhang(area));
    }
}
