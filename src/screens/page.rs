//! The frame of a menu: the night, a heading with a way back, and room for the rest.

use glam::vec2;

use super::{World, night};
use crate::render::{Canvas, Rect, TextStyle};
use crate::ui::palette::{INK, MARIGOLD};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget};

pub const GAP: f32 = 8.0;

pub struct Page {
    back: Rect,
    heading: Rect,
    pub body: Rect,
}

impl Page {
    pub fn new(viewport: &Viewport) -> Self {
        let largest = if viewport.is_landscape() { vec2(720.0, 420.0) } else { vec2(400.0, 900.0) };
        let mut body = viewport.safe.grown(-GAP).at_most(largest);
        let mut heading = body.cut_top(TARGET + GAP).cut_top(TARGET);
        let back = heading.cut_left(TARGET);
        heading.cut_right(TARGET);
        Self { back, heading, body }
    }

    pub fn back(&self) -> Widget {
        Widget::new("back", self.back, Look::Icon(Art::BackIcon))
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, heading: impl Into<Message>) {
        night::draw(canvas, &world.viewport, 0.0);
        let style = TextStyle::new(26.0, MARIGOLD).outlined(INK);
        canvas.text(&world.words.get(heading), self.heading.grown(-4.0), style);
    }

    /// Equal rows from the top, no taller than `tallest`. In landscape they are in two columns.
    pub fn rows<const N: usize>(&self, tallest: f32) -> [Rect; N] {
        let columns = if self.body.width() > self.body.height() { 2 } else { 1 };
        let rows = N.div_ceil(columns);
        let pitch = ((self.body.size() + GAP) / vec2(columns as f32, rows as f32))
            .min(vec2(f32::INFINITY, tallest + GAP));
        std::array::from_fn(|index| {
            let place = vec2((index / rows) as f32, (index % rows) as f32);
            Rect::new(self.body.min + pitch * place, pitch - GAP)
        })
    }
}
