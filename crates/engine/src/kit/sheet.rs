//! The card that lies over a waiting game: a picture, words beside or below it, and buttons.

use glam::vec2;

use super::night;
use crate::render::{Canvas, Rect};
use crate::ui::palette::INK;
use crate::ui::{TARGET, Viewport, gap};

pub struct Sheet {
    card: Rect,
    pub picture: Rect,
    pub text: Rect,
    pub lead: Rect,
    /// Under the leading button. It is empty unless it was asked for.
    pub others: Rect,
}

impl Sheet {
    pub fn new(viewport: &Viewport, has_others: bool) -> Self {
        let largest = if viewport.is_landscape() { vec2(600.0, 330.0) } else { vec2(350.0, 510.0) };
        let card = viewport.safe.grown(-10.0).at_most(largest).moved(vec2(0.0, 5.0));
        let mut text = card.grown(-16.0);
        text.cut_top(6.0);
        let picture = match viewport.is_landscape() {
            true => text.cut_left(226.0 + gap::WIDE).cut_left(226.0),
            false => text.cut_top(176.0 + gap::WIDE).cut_top(176.0),
        };
        let mut row = |height: f32| text.cut_bottom(height + gap::WIDE / 2.0).cut_bottom(height);
        let others = if has_others { row(TARGET) } else { Rect::default() };
        let lead = row(TARGET + 2.0);
        Self { card, picture, text, lead, others }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.veil(INK.faded(0.7));
        night::draw_card(canvas, self.card);
    }
}
