//! How to play the duel: four illustrated pages, and three of powers.

mod pictures;

use engine::kit::help::{HelpScreen, Leaf};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD};
use engine::ui::{Message, text};
use engine::{Screen, Transition, World};
use glam::vec2;
use rules::duel::Balance;
use rules::field::{Power, Timing};

use self::pictures::{show_aiming, show_gems, show_reset, show_sudden_death};
use super::card::description;
use crate::{Route, bubble};

/// A unit of the pictures is a bubble's width.
pub(super) const LEAVES: &[Leaf] = &[
    Leaf::Illustrated {
        title: "help-aim-title",
        text: |world| Message::new("help-aim").count(world.get::<Balance>().field.pop_size),
        illustrate: show_aiming,
    },
    Leaf::Illustrated {
        title: "help-gems-title",
        text: |world| Message::new("help-gems").count(world.get::<Balance>().gems.to_win),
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
            let clock = &world.get::<Balance>().clock;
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
    HelpScreen::new(LEAVES).with_tutorial(|| Transition::go(Route::Lesson(0)))
}

/// Three powers, each with its emblem and what it does.
fn draw_powers(canvas: &mut Canvas, world: &World, mut area: Rect, timing: Timing) {
    let title = match timing {
        Timing::AtOnce => Message::new("help-at-once"),
        Timing::NextShot => Message::new("help-next-shot"),
        Timing::OnRival => {
            Message::new("help-attacks").count(world.get::<Balance>().powers.foiled_by_popped)
        }
    };
    let heading = area.cut_top(if world.viewport.is_landscape() { 34.0 } else { 64.0 });
    canvas.text(&world.words.get(title), heading, TextStyle::new(text::HEADING, MARIGOLD));
    let powers = Power::ALL.into_iter().filter(|power| power.timing() == timing);
    for (power, row) in powers.zip(area.rows::<3>(2.0)) {
        let mut row = row.at_most(vec2(row.width(), 84.0));
        canvas.picture(bubble::emblem(power), 42.0, Pose::at(row.cut_left(58.0).centre()));
        canvas.text(
            &world.words.get(power.name()),
            row.cut_top(22.0),
            TextStyle::new(text::LEAD, MARIGOLD).left(),
        );
        canvas.text(
            &world.words.get(description(power, world.get::<Balance>())),
            row,
            TextStyle::new(text::BODY, BONE).left(),
        );
    }
}
