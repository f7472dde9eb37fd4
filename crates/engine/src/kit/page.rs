//! The frame of a menu: a heading with a way back, and room for the rest.

use glam::{Vec2, vec2};

use super::night;
use crate::World;
use crate::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use crate::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use crate::ui::{
    Action, Art, Look, Message, TARGET, Viewport, Widget, Words, draw_plate, gap, text,
};

pub struct Page {
    back: Rect,
    heading: Rect,
    /// Room for a round button, opposite the way back.
    pub corner: Rect,
    pub body: Rect,
}

impl Page {
    pub fn new(viewport: &Viewport) -> Self {
        // Only the narrowest phones need all of their width.
        let width = (viewport.safe.width() - 4.0 * gap::USUAL).clamp(344.0, 400.0);
        let largest = if viewport.is_landscape() { vec2(720.0, 420.0) } else { vec2(width, 900.0) };
        let mut body = viewport.safe.grown(-gap::USUAL).at_most(largest);
        let mut heading = body.cut_top(TARGET + gap::USUAL).cut_top(TARGET);
        let back = heading.cut_left(TARGET);
        let corner = heading.cut_right(TARGET);
        Self { back, heading, corner, body }
    }

    pub fn back<A: Action>(&self, action: A) -> Widget<A> {
        Widget::new(action, self.back, Look::Icon(Art::BACK_ICON))
    }

    /// With the town behind it.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, heading: impl Into<Message>) {
        night::draw(canvas, &world.viewport);
        self.draw_heading(canvas, world, heading);
    }

    pub fn draw_heading(&self, canvas: &mut Canvas, world: &World, heading: impl Into<Message>) {
        let style = TextStyle::new(text::PAGE_TITLE, MARIGOLD).outlined(INK);
        canvas.text(&world.words.get(heading), self.heading.grown(-4.0), style);
    }

    /// Equal rows from the top, no taller than `tallest`. In landscape they are in two columns.
    pub fn rows<const N: usize>(&self, tallest: f32) -> [Rect; N] {
        let columns = if self.body.width() > self.body.height() { 2 } else { 1 };
        let rows = N.div_ceil(columns);
        let pitch = ((self.body.size() + gap::USUAL) / vec2(columns as f32, rows as f32))
            .min(vec2(f32::INFINITY, tallest + gap::USUAL));
        std::array::from_fn(|index| {
            let place = vec2((index / rows) as f32, (index % rows) as f32);
            Rect::new(self.body.min + pitch * place, pitch - gap::USUAL)
        })
    }
}

/// For the end of a game: room for a picture, and for the words and buttons under it or beside it.
pub fn poster_and_sheet(viewport: &Viewport) -> (Rect, Rect) {
    const SHEET: Vec2 = vec2(340.0, 296.0);
    let mut poster = viewport.safe.grown(-gap::LOOSE).at_most(vec2(760.0, 680.0));
    let sheet = match viewport.is_landscape() {
        true => poster.cut_right(poster.width() * 0.55),
        false => poster.cut_bottom(SHEET.y),
    };
    (poster.at_most(vec2(360.0, 380.0)), sheet.at_most(SHEET))
}

/// A plate with an arrow at each end, for stepping through choices.
pub struct Stepper {
    plate: Rect,
    arrows: [Rect; 2],
    pub middle: Rect,
}

impl Stepper {
    pub fn new(plate: Rect) -> Self {
        let mut middle = plate.at_most(plate.size() - vec2(gap::USUAL, 0.0));
        let arrows = [middle.cut_left(TARGET), middle.cut_right(TARGET)]
            .map(|end| end.at_most(vec2(TARGET, TARGET)));
        Self { plate, arrows, middle: middle.grown(-4.0) }
    }

    pub fn widgets<A: Action>(&self, [previous, next]: [A; 2]) -> [Widget<A>; 2] {
        [
            Widget::new(previous, self.arrows[0], Look::Icon(Art::LEFT_ICON)),
            Widget::new(next, self.arrows[1], Look::Icon(Art::RIGHT_ICON)),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_plate(canvas, self.plate);
    }

    /// With the choice in words, under a note that says what is being chosen.
    pub fn draw_captioned(&self, canvas: &mut Canvas, note: &str, choice: &str) {
        let mut room = self.middle;
        self.draw(canvas);
        canvas.text(note, room.cut_top(18.0), TextStyle::new(text::NOTE, LAVENDER));
        canvas.text(choice, room, TextStyle::new(text::LARGE, BONE));
    }
}

/// The choice after or before `current`, around the ends.
pub fn stepped<T: Copy + PartialEq>(choices: &[T], current: T, is_forward: bool) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or_default();
    choices[turned(index, choices.len(), is_forward)]
}

pub fn turned(index: usize, count: usize, is_forward: bool) -> usize {
    (index + if is_forward { 1 } else { count - 1 }) % count
}

/// A row of three, of which the first are lit.
pub fn draw_stars(canvas: &mut Canvas, words: &Words, centre: Vec2, width: f32, earned: u8) {
    let area = Rect::around(centre, vec2(3.0 * width, width));
    canvas.describe(area, || words.get(Message::new("stars-earned").count(earned)));
    for star in 0..3 {
        draw_star(
            canvas,
            width,
            Pose::at(centre + Vec2::X * width * (f32::from(star) - 1.0)),
            star < earned,
        );
    }
}

/// Gold if it has been earned, and a dark place for it if not.
pub fn draw_star(canvas: &mut Canvas, width: f32, pose: Pose, is_earned: bool) {
    let unlit = Pose { tint: Rgba::hex(0x4848C8), ..pose };
    canvas.picture(Art::STAR, width, if is_earned { pose } else { unlit });
}
