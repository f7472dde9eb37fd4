//! Words for what a shot has done, on plates, one under another. In dp.

use engine::render::{Camera, Canvas, Panel, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, share, spring};
use engine::ui::palette::INK;
use engine::ui::{Words, gap, short_text, text};
use glam::{Vec2, vec2};
use rules::field::Shape;

use super::FRAME;
use crate::bubble::place;

// In seconds.
pub const SHOWN: f32 = 1.3;
const FADE: f32 = 0.25;
/// From one label to the next, in ems: with one line of text, and with two.
const PITCH: [f32; 2] = [1.4, 2.6];
/// Any label fits on one line of this width, in ems.
pub const WIDEST: f32 = 11.0;

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub key: &'static str,
    pub colour: Rgba,
    /// Follows the words.
    pub count: Option<u16>,
}

/// How far labels have sprung open, and how much of them has yet to fade.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    zoom: f32,
    opacity: f32,
    /// Of the way that they drift upward.
    risen: f32,
}

impl Showing {
    pub const WHOLE: Self = Self { zoom: 1.0, opacity: 1.0, risen: 1.0 };

    /// `age` is in seconds.
    pub fn at(age: f32, is_calm: bool) -> Self {
        Self {
            zoom: if is_calm { 1.0 } else { 0.5 + 0.5 * spring(share(age, 0.0, 0.2)) },
            opacity: 1.0 - share(age, SHOWN - FADE, FADE),
            risen: if is_calm { 1.0 } else { ease::out(share(age, 0.0, SHOWN)) },
        }
    }
}

/// Room for labels.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub area: Rect,
    /// The first label is as near to this as the area lets it be.
    pub anchor: Vec2,
    /// Of the text.
    pub size: f32,
    /// Says whose they are, away from their field.
    pub rim: Option<Rgba>,
}

impl Column {
    /// From `first_empty_row` to the bottom of `well`, and near `impact`. Both are in bubble widths.
    pub fn under_stack(
        board: Camera,
        well: Rect,
        first_empty_row: u8,
        impact: Vec2,
        showing: Showing,
    ) -> Self {
        let size = (board.scale * 0.56).round().max(text::NOTE);
        let top = (place(Shape::middle_of(first_empty_row)).y - 0.35).min(well.max.y);
        let free = board.apply_to_rect(Rect { min: well.min.with_y(top), ..well });
        // The smallest boards are narrower than a label.
        let width = (free.width() + 2.0 * FRAME * board.scale).max(WIDEST * size);
        Self {
            area: Rect::around(free.centre(), vec2(width, free.height())),
            anchor: vec2(board.apply(impact).x, free.min.y + size * (2.5 - showing.risen)),
            size,
            rim: None,
        }
    }

    fn pitch(&self) -> f32 {
        self.size * PITCH[usize::from(self.area.width() < WIDEST * self.size - 0.5)]
    }

    pub fn capacity(&self) -> usize {
        (self.area.height() / self.pitch()) as usize
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        words: &Words,
        labels: impl ExactSizeIterator<Item = Label>,
        showing: Showing,
    ) {
        let top = self.anchor.y.min(self.area.max.y - self.pitch() * labels.len() as f32);
        for (line, label) in labels.enumerate() {
            self.draw_label(
                canvas,
                words,
                label,
                top + self.pitch() * (line as f32 + 0.5),
                showing,
            );
        }
    }

    fn draw_label(
        &self,
        canvas: &mut Canvas,
        words: &Words,
        label: Label,
        y: f32,
        showing: Showing,
    ) {
        let (Self { area, size, .. }, Showing { zoom, opacity, .. }) = (*self, showing);
        let name = words.get(label.key);
        let figure_width = label.count.map_or(0.0, |it| size * if it < 10 { 0.9 } else { 1.5 });
        let room = area.width() - gap::TIGHT - figure_width;
        let width = canvas.measure(&name, size, room).x + 0.5 + figure_width;
        let extent = vec2((width + size).min(area.width()), self.pitch() - 1.0);
        let (middle, reach) = (area.centre().x, (area.width() - extent.x) / 2.0);
        let centre = vec2(self.anchor.x.clamp(middle - reach, middle + reach), y);

        let plate = Rect::around(centre, extent * zoom);
        let look = |colour: Rgba| Panel::flat(colour.faded(opacity)).rounded(size * 0.7);
        canvas.panel(plate, look(INK.faded(0.94)));
        self.rim.into_iter().for_each(|rim| canvas.border(plate, 1.0, look(rim)));

        let mut line = Rect::around(centre, vec2(width, self.pitch()));
        let figure = line.cut_right(figure_width).centre() + Vec2::X * 2.0;
        let style = TextStyle::new(size, label.colour).zoomed(zoom).faded(opacity);
        canvas.text(&name, line, style);
        let digits = label.count.map(|it| short_text(format_args!("{it}"))).unwrap_or_default();
        canvas.counter(&digits, centre.lerp(figure, zoom), style);
    }
}
