//! How to Play: four illustrated pages, and three of powers.

mod pictures;

use glam::{Vec2, vec2};

use self::pictures::{show_aiming, show_gems, show_reset, show_sudden_death};
use super::Matchup;
use super::card::description;
use crate::render::{Camera, Canvas, Panel, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::Balance;
use crate::rules::field::{Power, Timing};
use crate::screens::{Moment, Screen, Transition, World, bubbles, night};
use crate::ui::palette::{BONE, INK, MARIGOLD, VIOLET};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets};

const GAP: f32 = 12.0;
/// The size of an illustration, in bubble widths.
const STAGE: Vec2 = vec2(7.0, 5.4);

struct Page {
    title: &'static str,
    text: fn(&Balance) -> Message,
    /// Draws around the middle of the stage, at a time in seconds.
    illustrate: fn(&mut Canvas, f32),
}

const PAGES: [Page; 4] = [
    Page {
        title: "help-aim-title",
        text: |balance| Message::new("help-aim").count(balance.field.pop_size),
        illustrate: show_aiming,
    },
    Page {
        title: "help-gems-title",
        text: |balance| Message::new("help-gems").count(balance.gems.to_win),
        illustrate: show_gems,
    },
    Page {
        title: "help-reset-title",
        text: |_| Message::new("help-reset"),
        illustrate: show_reset,
    },
    Page {
        title: "help-sudden-death-title",
        text: |balance| {
            Message::new("help-sudden-death")
                .span(balance.clock.sudden_death.seconds_up(), balance.clock.end.seconds_up())
        },
        illustrate: show_sudden_death,
    },
];

const POWER_PAGES: [Timing; 3] = [Timing::AtOnce, Timing::NextShot, Timing::OnRival];
const PAGE_COUNT: usize = PAGES.len() + POWER_PAGES.len();

impl Page {
    fn draw(&self, canvas: &mut Canvas, world: &World, layout: &Layout, time: f32) {
        canvas.panel(layout.stage, Panel::flat(INK.faded(0.6)).rounded(14.0));
        let scale = (layout.stage.size() / STAGE).min_element();
        canvas.clipped(layout.stage, |canvas| {
            let camera = Camera { origin: layout.stage.centre(), scale };
            canvas.through(camera, |canvas| (self.illustrate)(canvas, time));
        });
        canvas.text(&world.words.get(self.title), layout.title, TextStyle::new(24.0, MARIGOLD));
        let text = world.words.get((self.text)(&world.balance));
        canvas.text(&text, layout.text, TextStyle::new(19.0, BONE));
    }
}

#[derive(Default)]
pub struct HelpScreen {
    page: usize,
    /// Not from a pause menu, where it would take the player out of the duel.
    offers_tutorial: bool,
}

impl HelpScreen {
    pub fn with_tutorial() -> Self {
        Self { page: 0, offers_tutorial: true }
    }

    /// Under the first page's picture.
    fn tutorial_button(&self, layout: &Layout) -> Option<Widget> {
        let area = layout.stage.grown(-6.0).cut_bottom(TARGET).at_most(vec2(150.0, TARGET));
        let button = Widget::new("tutorial", area, Look::Secondary(Art::TutorialIcon));
        (self.offers_tutorial && self.page == 0).then_some(button)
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
        next.cut_left(GAP);
        let (title, dots) = (room.cut_top(40.0), room.cut_bottom(26.0));
        Self { card, stage, title, text: room, dots, back, next }
    }
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = Layout::new(&world.viewport);
        let next = match self.page + 1 < PAGE_COUNT {
            true => Widget::new("next", layout.next, Look::Primary(Art::NextIcon)),
            false => Widget::new("done", layout.next, Look::Primary(Art::PlayIcon)),
        };
        let back = Widget::new("back", layout.back, Look::Icon(Art::BackIcon));
        Widgets::from_iter([next, back].into_iter().chain(self.tutorial_button(&layout)))
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let mut layout = Layout::new(&world.viewport);
        layout.stage.cut_bottom(self.tutorial_button(&layout).map_or(0.0, |_| TARGET + GAP));
        night::draw(canvas, &world.viewport);
        night::draw_card(canvas, layout.card);
        match PAGES.get(self.page) {
            Some(page) => page.draw(canvas, world, &layout, moment.seconds()),
            None => {
                let area =
                    layout.card.grown(-18.0).cut_top(layout.dots.min.y - layout.card.min.y - 18.0);
                draw_powers(canvas, world, area, POWER_PAGES[self.page - PAGES.len()]);
            }
        }
        let dots = layout.dots.at_most(vec2(PAGE_COUNT as f32 * 16.0 - 8.0, 8.0));
        for (index, dot) in dots.columns::<PAGE_COUNT>(8.0).into_iter().enumerate() {
            let colour = if index == self.page { MARIGOLD } else { VIOLET };
            canvas.panel(dot, Panel::flat(colour).rounded(4.0));
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "tutorial" => return Transition::Open(Matchup::Tutorial.start(world)),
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

/// Three powers, each with its emblem and what it does.
fn draw_powers(canvas: &mut Canvas, world: &World, mut area: Rect, timing: Timing) {
    let title = match timing {
        Timing::AtOnce => Message::new("help-at-once"),
        Timing::NextShot => Message::new("help-next-shot"),
        Timing::OnRival => {
            Message::new("help-attacks").count(world.balance.powers.foiled_by_popped)
        }
    };
    let heading = area.cut_top(if world.viewport.is_landscape() { 34.0 } else { 64.0 });
    canvas.text(&world.words.get(title), heading, TextStyle::new(22.0, MARIGOLD));
    let powers = Power::ALL.into_iter().filter(|power| power.timing() == timing);
    for (power, row) in powers.zip(area.rows::<3>(2.0)) {
        let mut row = row.at_most(vec2(row.width(), 84.0));
        canvas.picture(bubbles::emblem(power), 42.0, Pose::at(row.cut_left(58.0).centre()));
        canvas.text(
            &world.words.get(power.name()),
            row.cut_top(22.0),
            TextStyle::new(18.0, MARIGOLD).left(),
        );
        canvas.text(
            &world.words.get(description(power, &world.balance)),
            row,
            TextStyle::new(16.0, BONE).left(),
        );
    }
}
