//! How to Play, for any game: a few cards that are turned one by one.

use common::Ticks;
use glam::{Vec2, vec2};

use super::night;
use crate::render::{Camera, Canvas, Panel, Rect, TextStyle};
use crate::ui::palette::{BONE, INK, MARIGOLD, VIOLET};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, gap, text};
use crate::{Moment, Screen, Transition, Ui, World, actions};

/// The size of an illustration, in its own units.
const STAGE: Vec2 = vec2(7.0, 5.4);

pub enum HelpPage {
    Illustrated {
        title: &'static str,
        text: fn(&World) -> Message,
        /// Draws around the middle of the stage, at a time in seconds.
        illustrate: fn(&mut Canvas, f32),
    },
    /// Fills the card as it likes.
    Free(fn(&mut Canvas, &World, Rect)),
}

actions! {
    pub enum HelpAction {
        Next = "next",
        Done = "done",
        Back = "back",
        Close = "close",
        Tutorial = "tutorial",
    }
}

pub struct HelpScreen {
    pages: &'static [HelpPage],
    page: usize,
    /// Where the button under the first picture leads, if there is one.
    tutorial: Option<fn() -> Transition>,
}

impl HelpScreen {
    pub fn new(pages: &'static [HelpPage]) -> Self {
        Self { pages, page: 0, tutorial: None }
    }

    pub fn with_tutorial(self, open: fn() -> Transition) -> Self {
        Self { tutorial: Some(open), ..self }
    }

    fn tutorial_button(&self, layout: &Layout) -> Option<Widget<HelpAction>> {
        let area = layout.stage.grown(-6.0).cut_bottom(TARGET).at_most(vec2(150.0, TARGET));
        let button = Widget::new(HelpAction::Tutorial, area, Look::Secondary(Art::TUTORIAL_ICON));
        (self.tutorial.is_some() && self.page == 0).then_some(button)
    }

    fn draw_dots(&self, canvas: &mut Canvas, area: Rect) {
        let count = self.pages.len();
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
        // The margin and the picture give way to text that has been enlarged.
        let growth = viewport.text_scale - 1.0;
        let card = viewport.safe.grown(-16.0 + 36.0 * growth).at_most(largest);
        let mut room = card.grown(-18.0);
        let stage = if viewport.is_landscape() {
            room.cut_left(room.width() * (0.42 - 0.35 * growth)).grown(-4.0)
        } else {
            room.cut_top(room.height() * (0.44 - 0.6 * growth)).grown(-4.0)
        };
        room.cut_left(if viewport.is_landscape() { gap::LOOSE } else { 0.0 });
        let mut next = room.cut_bottom(TARGET + 4.0);
        let back = next.cut_left(TARGET + 4.0);
        let close = next.cut_right(TARGET + 4.0);
        next = next.at_most(next.size() - Vec2::X * 12.0);
        let (title, dots) = (room.cut_top(40.0), room.cut_bottom(26.0));
        Self { card, stage, title, text: room, dots, back, next, close }
    }
}

impl Ui for HelpScreen {
    type Action = HelpAction;

    fn widgets(&self, world: &World) -> Widgets<HelpAction> {
        let layout = Layout::new(&world.viewport);
        let next = match self.page + 1 < self.pages.len() {
            true => Widget::new(HelpAction::Next, layout.next, Look::Primary(Art::NEXT_ICON)),
            false => Widget::new(HelpAction::Done, layout.next, Look::Primary(Art::TICK_ICON)),
        };
        let back = Widget::new(HelpAction::Back, layout.back, Look::Icon(Art::BACK_ICON));
        let close = Widget::new(HelpAction::Close, layout.close, Look::Icon(Art::CANCEL_ICON));
        [next, back].into_iter().chain(self.tutorial_button(&layout)).chain([close]).collect()
    }

    fn press(&mut self, action: HelpAction, _world: &mut World) -> Transition {
        match action {
            HelpAction::Next => self.page += 1,
            HelpAction::Back if self.page > 0 => self.page -= 1,
            HelpAction::Back | HelpAction::Done | HelpAction::Close => return Transition::Pop,
            HelpAction::Tutorial => return self.tutorial.map_or(Transition::Stay, |open| open()),
        }
        Transition::Stay
    }
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let mut layout = Layout::new(&world.viewport);
        layout.stage.cut_bottom(self.tutorial_button(&layout).map_or(0.0, |_| TARGET + gap::LOOSE));
        night::draw(canvas, &world.viewport);
        night::draw_card(canvas, layout.card);
        match self.pages[self.page] {
            HelpPage::Illustrated { title, text, illustrate } => {
                canvas.panel(layout.stage, Panel::flat(INK.faded(0.6)).rounded(14.0));
                let scale = (layout.stage.size() / STAGE).min_element();
                canvas.clipped(layout.stage, |canvas| {
                    let camera = Camera { origin: layout.stage.centre(), scale };
                    canvas.through(camera, |canvas| illustrate(canvas, moment.seconds()));
                });
                canvas.text(
                    &world.words.get(title),
                    layout.title,
                    TextStyle::new(text::TITLE, MARIGOLD),
                );
                canvas.text(
                    &world.words.get(text(world)),
                    layout.text,
                    TextStyle::new(text::LARGE, BONE),
                );
            }
            HelpPage::Free(draw) => {
                let height = layout.dots.min.y - layout.card.min.y - 18.0;
                draw(canvas, world, layout.card.grown(-18.0).cut_top(height));
            }
        }
        self.draw_dots(canvas, layout.dots);
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
