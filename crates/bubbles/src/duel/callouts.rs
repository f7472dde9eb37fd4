//! Names each bonus that the player earns, where the words hide no bubble: under the stack while
//! there is room above the line, and otherwise off the field. In dp.

use engine::render::{Canvas, Rect, Rgba};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD, ORANGE, TURQUOISE, YELLOW};
use engine::ui::text;

use super::board::side_colour;
use super::bonus::Bonus;
use super::layout::{Layout, limit_height};
use super::scene::Scene;
use super::{PLAYER, RIVAL, notices};
use crate::shooter::labels::{Column, Label, SHOWN, Showing, WIDEST};

const ROSE: Rgba = Rgba::hex(0xFF7A8C);

impl Bonus {
    fn label(self) -> Label {
        let (key, colour, count) = match self {
            Self::Streak(length) => ("bonus-streak", MARIGOLD, Some(length)),
            Self::StreakOver => ("bonus-streak-over", LAVENDER, None),
            Self::Bank => ("bonus-bank", BONE, None),
            Self::BigPop => ("bonus-big-pop", BONE, None),
            Self::BigDrop => ("bonus-big-drop", BONE, None),
            Self::Golden => ("bonus-golden", YELLOW, None),
            Self::Boon => ("bonus-boon", YELLOW, None),
            Self::ExtraGem => ("bonus-extra-gem", YELLOW, None),
            Self::Cancelled(count) => ("bonus-cancelled", TURQUOISE, Some(count)),
            Self::Weakened => ("bonus-weakened", TURQUOISE, None),
            Self::Landed(count) => ("pressure-landed", MAGENTA, Some(count)),
            Self::Foiled => ("attack-foiled", TURQUOISE, None),
            Self::Missed => ("attack-missed", TURQUOISE, None),
            Self::Struck(power) => (power.name(), MAGENTA, None),
            Self::Sent(count) => ("bonus-sent", ORANGE, Some(count)),
            Self::Blocked => ("gem-blocked", ROSE, None),
        };
        Label { key, colour, count }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (bonuses, age) = (&scene.decor.callouts.bonuses, scene.time - scene.decor.callouts.start);
    if age >= SHOWN {
        return;
    }
    let showing = Showing::at(age, scene.is_calm);
    let mut draw = |column: Column, bonuses: &[(Bonus, f32)]| {
        let labels = bonuses.iter().map(|(bonus, _)| bonus.label());
        column.draw(canvas, scene.words, labels, showing);
    };
    let (near, far) = (under_stack(scene, showing), off_field(scene));
    // The winner steps forward over the whole board.
    let room = if scene.state.outcome.is_some() { 0 } else { near.capacity() };
    let (first, rest) = bonuses.split_at(room.min(bonuses.len()));
    draw(near, first);

    // If even that is too small, they take turns.
    let mut pages = rest.chunks(far.capacity().max(1));
    let turn = age / SHOWN * pages.len() as f32;
    draw(far, pages.nth(turn as usize).unwrap_or_default());
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    let [on_stage, aside, on_counter] = places_off_field(scene);
    let aside = Some(aside).filter(|_| !scene.layout.is_half());
    for column in
        [under_stack(scene, Showing::WHOLE), on_stage, on_counter].into_iter().chain(aside)
    {
        for bonus in Bonus::all() {
            column.draw(canvas, scene.words, [bonus.label()].into_iter(), Showing::WHOLE);
        }
    }
}

fn under_stack(scene: &Scene, showing: Showing) -> Column {
    let (layout, callouts) = (scene.layout, &scene.decor.callouts);
    let above_line =
        Rect { max: layout.well.max.with_y(limit_height(scene.balance)), ..layout.well };
    let first_empty = callouts.first_empty_row.max(scene.side(PLAYER).field.depth());
    Column::under_stack(layout.boards[PLAYER], above_line, first_empty, callouts.at, showing)
}

/// Where they hide neither a field nor the clock.
fn off_field(scene: &Scene) -> Column {
    let [on_stage, aside, on_counter] = places_off_field(scene);
    match scene.has_stage() {
        true if notices::is_room_taken(scene) => aside,
        true => on_stage,
        // A half shows the rival's count again in the other half, and a lesson has no use for it.
        false => on_counter,
    }
}

fn places_off_field(scene: &Scene) -> [Column; 3] {
    let Layout { notices, aside, counters, .. } = *scene.layout;
    let size = (notices.width() / WIDEST).floor().clamp(text::NOTE, text::LEAD);
    [
        at_foot_of(notices, size),
        at_foot_of(aside, text::NOTE),
        at_foot_of(counters[RIVAL], text::NOTE),
    ]
}

fn at_foot_of(area: Rect, size: f32) -> Column {
    Column { area, anchor: area.at(0.5, 1.0), size, rim: Some(side_colour(PLAYER)) }
}
