//! A few seconds' message over any screen, about saves that could not be read or written.

use glam::vec2;

use crate::render::{Canvas, Panel, Pose, TextStyle};
use crate::rules::Ticks;
use crate::save::Trouble;
use crate::screens::World;
use crate::ui::palette::{BONE, INK, MARIGOLD};
use crate::ui::{Art, Message, TARGET};

const SHOWN_FOR: Ticks = Ticks(7 * Ticks::PER_SECOND);
const ICON: f32 = 26.0;
const PADDING: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Notice {
    pub message: Message,
    pub left: Ticks,
}

impl Notice {
    pub fn new(trouble: Trouble) -> Self {
        let key = match trouble {
            Trouble::Recovered => "save-recovered",
            Trouble::Damaged => "save-damaged",
            Trouble::Newer => "save-newer",
            Trouble::Unwritable => "save-unwritable",
        };
        Self { message: Message::new(key), left: SHOWN_FOR }
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World) {
        let mut room = world.viewport.safe.grown(-6.0);
        // The corner is left to a duel's pause button.
        room.cut_right(TARGET + 6.0);
        let width = room.width().min(400.0);
        let (text, style) = (world.words.get(self.message), TextStyle::new(14.0, BONE).left());
        let text_width = width - ICON - 3.0 * PADDING;
        let height = canvas.measure(&text, style.size, text_width - 0.5).y.max(ICON) + 1.0;
        let card = room.cut_top(height + 2.0 * PADDING).cut_left(width);
        canvas.panel(card, Panel::flat(INK).rounded(14.0));
        canvas.border(card, 2.0, Panel::flat(MARIGOLD).rounded(14.0));
        let mut inside = card.grown(-PADDING);
        let icon = inside.cut_left(ICON).at_most(vec2(ICON, ICON));
        canvas.picture(Art::Alarm, ICON, Pose::at(icon.centre()).tinted(MARIGOLD));
        canvas.text(&text, inside.cut_right(text_width), style);
    }
}
