//! How to play the duel: six illustrated pages, and as many as the powers need.

pub mod modes;
mod pictures;
mod power_pages;

use engine::kit::help::{HelpPage, HelpScreen};
use engine::ui::Message;
use engine::{Screen, Transition};
use rules::duel::Balance;

use self::pictures::{
    show_aiming, show_gems, show_pressure, show_reset, show_streak, show_sudden_death,
};
use crate::Route;

/// It does not compile if there are more pages of powers than `ALL_LEAVES` has room for.
const PAGES: &[HelpPage] = ALL_LEAVES.split_at(ILLUSTRATED + power_pages::COUNT).0;
const ILLUSTRATED: usize = 6;

/// A unit of the pictures is a bubble's width.
const ALL_LEAVES: &[HelpPage] = &[
    HelpPage::Illustrated {
        title: "help-aim-title",
        text: |world| Message::new("help-aim").count(world.get::<Balance>().field.pop_size),
        illustrate: show_aiming,
    },
    HelpPage::Illustrated {
        title: "help-gems-title",
        text: |world| Message::new("help-gems").count(world.get::<Balance>().gems.to_win),
        illustrate: show_gems,
    },
    HelpPage::Illustrated {
        title: "help-streak-title",
        text: |_| Message::new("help-streak"),
        illustrate: show_streak,
    },
    HelpPage::Illustrated {
        title: "help-pressure-title",
        text: |_| Message::new("help-pressure"),
        illustrate: show_pressure,
    },
    HelpPage::Illustrated {
        title: "help-reset-title",
        text: |_| Message::new("help-reset"),
        illustrate: show_reset,
    },
    HelpPage::Illustrated {
        title: "help-sudden-death-title",
        text: |world| {
            let clock = &world.get::<Balance>().clock;
            Message::new("help-sudden-death")
                .span(clock.sudden_death.seconds_up(), clock.end.seconds_up())
        },
        illustrate: show_sudden_death,
    },
    HelpPage::Free(power_pages::draw::<0>),
    HelpPage::Free(power_pages::draw::<1>),
    HelpPage::Free(power_pages::draw::<2>),
    HelpPage::Free(power_pages::draw::<3>),
    HelpPage::Free(power_pages::draw::<4>),
    HelpPage::Free(power_pages::draw::<5>),
];

/// For a pause menu, which has no way to the tutorial.
pub(super) fn open() -> Box<dyn Screen> {
    Box::new(HelpScreen::new(PAGES))
}

/// With a way into the tutorial, which a pause menu leaves out: it would end the duel.
pub fn duel_help() -> HelpScreen {
    HelpScreen::new(PAGES).with_tutorial(|| Transition::go(Route::Lesson(0)))
}
