//! The pages of How to Play that list every power, grouped by when it acts.

use engine::World;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD};
use engine::ui::{Message, text};
use glam::vec2;
use rules::duel::Balance;
use rules::field::{Power, Timing};

use crate::powers::{emblem, style};

const PER_PAGE: usize = 3;

/// The page that each power is on, and how many pages there are. Each timing starts a new one.
const PAGINATION: ([usize; Power::ALL.len()], usize) = {
    let mut pages = [0; Power::ALL.len()];
    let (mut timing, mut slot, mut placed) = (0, 0_usize, 0);
    while placed < pages.len() {
        let mut index = 0;
        while index < pages.len() {
            if Power::ALL[index].timing() as u8 == timing {
                pages[index] = slot / PER_PAGE;
                (slot, placed) = (slot + 1, placed + 1);
            }
            index += 1;
        }
        (timing, slot) = (timing + 1, slot.next_multiple_of(PER_PAGE));
    }
    (pages, slot / PER_PAGE)
};

pub(super) const COUNT: usize = PAGINATION.1;

/// Each of the page's powers, with its emblem and what it does.
pub(super) fn draw<const PAGE: usize>(canvas: &mut Canvas, world: &World, mut area: Rect) {
    let powers = Power::ALL.into_iter().filter(|&power| PAGINATION.0[power as usize] == PAGE);
    let Some(timing) = powers.clone().next().map(Power::timing) else { return };
    let title = match timing {
        Timing::AtOnce => Message::new("help-at-once"),
        Timing::NextShot => Message::new("help-next-shot"),
        Timing::OnRival => {
            Message::new("help-attacks").count(world.get::<Balance>().attack_strength())
        }
    };
    let heading = area.cut_top(if world.viewport.is_landscape() { 34.0 } else { 64.0 });
    canvas.text(&world.words.get(title), heading, TextStyle::new(text::HEADING, MARIGOLD));
    for (power, row) in powers.zip(area.rows::<PER_PAGE>(2.0)) {
        let mut row = row.at_most(vec2(row.width(), 84.0));
        canvas.picture(emblem(power), 42.0, Pose::at(row.cut_left(58.0).centre()));
        canvas.text(
            &world.words.get(power.name()),
            row.cut_top(22.0),
            TextStyle::new(text::LEAD, MARIGOLD).left(),
        );
        canvas.text(
            &world.words.get((style(power).description)(world.get::<Balance>())),
            row,
            TextStyle::new(text::BODY, BONE).left(),
        );
    }
}
