//! A few seconds' message over any screen, about saves that could not be read or written.

use std::rc::Rc;

use common::Ticks;
use engine::World;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::save::{Trouble, Warning};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Art, Message, TARGET, Widget, Words};
use glam::vec2;

use super::placement::{MARGIN, free_place};

const SHOWN_FOR: Ticks = Ticks(7 * Ticks::PER_SECOND);
const ICON: f32 = 26.0;
const PADDING: f32 = 10.0;
const TEXT_SIZE: f32 = 14.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Notice {
    warning: Warning,
    pub left: Ticks,
}

impl Notice {
    pub fn new(warning: Warning) -> Self {
        Self { warning, left: SHOWN_FOR }
    }

    /// To a later word on the same files, or to the same words again.
    pub fn gives_way_to(self, later: Warning) -> bool {
        let names_no_game = matches!(later.trouble, Trouble::Busy | Trouble::Unwritable);
        self.warning.format == later.format
            || (names_no_game && self.warning.trouble == later.trouble)
    }

    pub fn text(self, words: &Words) -> Rc<str> {
        let key = match self.warning.trouble {
            Trouble::Recovered => "save-recovered",
            Trouble::Damaged => "save-damaged",
            Trouble::Inaccessible => "save-inaccessible",
            Trouble::Newer => "save-newer",
            Trouble::Crowded => "save-crowded",
            Trouble::TooLarge => "save-too-large",
            Trouble::Busy => "save-busy",
            Trouble::Unwritable => "save-unwritable",
        };
        let subject = words.get(Message::new("save-subject").name(self.warning.format));
        words.get(Message::new(key).name(&subject))
    }

    /// Clear of the `widgets` as far as can be. It is narrow enough to fit beside a corner button.
    pub fn area(self, canvas: &mut Canvas, world: &World, widgets: &[Widget]) -> Rect {
        let width = (world.viewport.safe.width() - TARGET - 3.0 * MARGIN).min(400.0);
        let text_width = width - ICON - 3.0 * PADDING - 0.5;
        let text = canvas.measure(&self.text(&world.words), TEXT_SIZE, text_width);
        let size = vec2(width, text.y.max(ICON) + 1.0 + 2.0 * PADDING);
        free_place(size, widgets, &[], &world.viewport)
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World, widgets: &[Widget]) {
        let card = self.area(canvas, world, widgets);
        canvas.panel(card, Panel::flat(INK).rounded(14.0));
        canvas.border(card, 2.0, Panel::flat(MARIGOLD).rounded(14.0));
        let mut inside = card.grown(-PADDING);
        let icon = inside.cut_left(ICON).at_most(vec2(ICON, ICON));
        canvas.picture(Art::ALARM, ICON, Pose::at(icon.centre()).tinted(MARIGOLD));
        inside.cut_left(PADDING);
        canvas.text(&self.text(&world.words), inside, TextStyle::new(TEXT_SIZE, BONE).left());
    }
}
