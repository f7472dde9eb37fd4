//! A row of settings with five notches, and a button each for less and more.

use glam::vec2;

use crate::render::{Canvas, Panel, Rect};
use crate::ui::palette::{TURQUOISE, VIOLET};
use crate::ui::{Action, Art, Look, Message, TARGET, Widget, draw_row};
use crate::{Settings, World};

pub struct Dial {
    pub label: &'static str,
    pub icon: Art,
}

impl Dial {
    pub fn widgets<A: Action>(row: Rect, [less, more]: [A; 2]) -> [Widget<A>; 2] {
        let [down, up, _] = parts(row);
        [
            Widget::new(less, down, Look::Icon(Art::MINUS_ICON)),
            Widget::new(more, up, Look::Icon(Art::PLUS_ICON)),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, row: Rect, lit: u8) {
        let [down, _, meter] = parts(row);
        draw_row(
            canvas,
            row,
            self.icon,
            &world.words.get(self.label),
            row.max.x - down.min.x + 1.0,
        );
        canvas.describe(meter, || world.words.get(Message::new("notches").count(lit)));
        let bars = meter.at_most(vec2(38.0, 26.0)).columns::<{ Settings::NOTCHES as usize }>(3.0);
        for (index, mut bar) in (0..).zip(bars) {
            let colour = if index < lit { TURQUOISE } else { VIOLET.faded(0.5) };
            let bar = bar.cut_bottom(10.0 + 4.0 * f32::from(index));
            canvas.panel(bar, Panel::flat(colour).rounded(2.0));
        }
    }
}

/// The two buttons, and the room between them that shows the notches.
fn parts(mut row: Rect) -> [Rect; 3] {
    row.cut_right(3.0);
    let mut end = row.cut_right(2.0 * TARGET + 48.0).at_most(vec2(f32::INFINITY, TARGET));
    [end.cut_left(TARGET), end.cut_right(TARGET), end]
}
