//! How to play the duel: four illustrated pages, and three of powers.

mod pictures;

use glam::vec2;

use self::pictures::{show_aiming, show_gems, show_reset, show_sudden_death};
use super::card::description;
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::field::{Power, Timing};
use crate::screens::help::{HelpScreen, Leaf};
use crate::screens::{Screen, World, bubbles};
use crate::ui::Message;
use crate::ui::palette::{BONE, MARIGOLD};

/// A unit of the pictures is a bubble's width.
pub(super) const LEAVES: &[Leaf] = &[
    Leaf::Illustrated {
        title: "help-aim-title",
        text: |world| Message::new("help-aim").count(world.balance.field.pop_size),
        illustrate: show_aiming,
    },
    Leaf::Illustrated {
        title: "help-gems-title",
        text: |world| Message::new("help-gems").count(world.balance.gems.to_win),
        illustrate: show_gems,
    },
    Leaf::Illustrated {
        title: "help-reset-title",
        text: |_| Message::new("help-reset"),
        illustrate: show_reset,
    },
    Leaf::Illustrated {
        title: "help-sudden-death-title",
        text: |world| {
            let clock = &world.balance.clock;
            Message::new("help-sudden-death")
                .span(clock.sudden_death.seconds_up(), clock.end.seconds_up())
        },
        illustrate: show_sudden_death,
    },
    Leaf::Free(|canvas, world, area| draw_powers(canvas, world, area, Timing::AtOnce)),
    Leaf::Free(|canvas, world, area| draw_powers(canvas, world, area, Timing::NextShot)),
    Leaf::Free(|canvas, world, area| draw_powers(canvas, world, area, Timing::OnRival)),
];

/// For a pause menu, which has no way to the tutorial.
pub(super) fn open() -> Box<dyn Screen> {
    Box::new(HelpScreen::new(LEAVES))
}

/// With a way into the tutorial, which a pause menu leaves out: it would end the duel.
pub fn duel_help() -> HelpScreen {
    HelpScreen::new(LEAVES).with_tutorial()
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
