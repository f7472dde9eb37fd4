//! How to Play, for any game: a few cards that are turned one by one.

use glam::{Vec2, vec2};

use super::{Moment, Route, Screen, Transition, World, night};
use crate::render::{Camera, Canvas, Panel, Rect, TextStyle};
use crate::rules::Ticks;
use crate::ui::palette::{BONE, INK, MARIGOLD, VIOLET};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets};

const GAP: f32 = 12.0;
/// The size of an illustration, in its own units.
const STAGE: Vec2 = vec2(7.0, 5.4);

pub enum Leaf {
    Illustrated {
        title: &'static str,
        text: fn(&World) -> Message,
        /// Draws around the middle of the stage, at a time in seconds.
        illustrate: fn(&mut Canvas, f32),
    },
    /// Fills the card as it likes.
    Free(fn(&mut Canvas, &World, Rect)),
}

pub struct HelpScreen {
    leaves: &'static [Leaf],
    page: usize,
    /// Whether a button under the first picture opens the tutorial.
    offers_tutorial: bool,
}

impl HelpScreen {
    pub fn new(leaves: &'static [Leaf]) -> Self {
        Self { leaves, page: 0, offers_tutorial: false }
    }

    pub fn with_tutorial(self) -> Self {
        Self { offers_tutorial: true, ..self }
    }

    fn tutorial_button(&self, layout: &Layout) -> Option<Widget> {
        let area = layout.stage.grown(-6.0).cut_bottom(TARGET).at_most(vec2(150.0, TARGET));
        let button = Widget::new("tutorial", area, Look::Secondary(Art::TutorialIcon));
        (self.offers_tutorial && self.page == 0).then_some(button)
    }

    fn draw_dots(&self, canvas: &mut Canvas, area: Rect) {
        let count = self.leaves.len();
        let mut dots = area.at_most(vec2(count as f32 * 16.0 - 8.0, 8.0));
        for index in (0..count).filter(|_| count > 1) {
            let colour = if index == self.page { MARIGOLD } else { VIOLET };
            canvas.panel(dots.cut_left(16.0).cut_left(8.0), Panel::flat(colour).rounded(4.0));
        }
    }
}

struct Layout {
    card: Rect,
    stage: Rect,
    title: Rect,
    text: Rect,
    dots: Rect,
    back: Rect,
    next: Rect,
    close: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let largest = if viewport.is_landscape() { vec2(640.0, 330.0) } else { vec2(360.0, 560.0) };
        let card = viewport.safe.grown(-16.0).at_most(largest);
        let mut room = card.grown(-18.0);
        let stage = if viewport.is_landscape() {
            room.cut_left(room.width() * 0.42).grown(-4.0)
        } else {
            room.cut_top(room.height() * 0.44).grown(-4.0)
        };
        room.cut_left(if viewport.is_landscape() { GAP } else { 0.0 });
        let mut next = room.cut_bottom(TARGET + 4.0);
        let back = next.cut_left(TARGET + 4.0);
        let close = next.cut_right(TARGET + 4.0);
        next = next.at_most(next.size() - Vec2::X * 12.0);
        let (title, dots) = (room.cut_top(40.0), room.cut_bottom(26.0));
        Self { card, stage, title, text: room, dots, back, next, close }
    }
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = Layout::new(&world.viewport);
        let next = match self.page + 1 < self.leaves.len() {
            true => Widget::new("next", layout.next, Look::Primary(Art::NextIcon)),
            false => Widget::new("done", layout.next, Look::Primary(Art::TickIcon)),
        };
        let back = Widget::new("back", layout.back, Look::Icon(Art::BackIcon));
        let close = Widget::new("close", layout.close, Look::Icon(Art::CancelIcon)).extra();
        [next, back].into_iter().chain(self.tutorial_button(&layout)).chain([close]).collect()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let mut layout = Layout::new(&world.viewport);
        layout.stage.cut_bottom(self.tutorial_button(&layout).map_or(0.0, |_| TARGET + GAP));
        night::draw(canvas, &world.viewport);
        night::draw_card(canvas, layout.card);
        match self.leaves[self.page] {
            Leaf::Illustrated { title, text, illustrate } => {
                canvas.panel(layout.stage, Panel::flat(INK.faded(0.6)).rounded(14.0));
                let scale = (layout.stage.size() / STAGE).min_element();
                canvas.clipped(layout.stage, |canvas| {
                    let camera = Camera { origin: layout.stage.centre(), scale };
                    canvas.through(camera, |canvas| illustrate(canvas, moment.seconds()));
                });
                canvas.text(&world.words.get(title), layout.title, TextStyle::new(24.0, MARIGOLD));
                canvas.text(&world.words.get(text(world)), layout.text, TextStyle::new(19.0, BONE));
            }
            Leaf::Free(draw) => {
                let height = layout.dots.min.y - layout.card.min.y - 18.0;
                draw(canvas, world, layout.card.grown(-18.0).cut_top(height));
            }
        }
        self.draw_dots(canvas, layout.dots);
    }

    fn press(&mut self, id: &'static str, _world: &mut World) -> Transition {
        match id {
            "tutorial" => return Transition::Go(Route::Lesson(0)),
            "next" => self.page += 1,
            "back" if self.page > 0 => self.page -= 1,
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
