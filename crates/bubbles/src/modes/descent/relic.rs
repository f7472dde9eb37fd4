//! How a relic looks and reads.

use engine::World;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD, TURQUOISE, VIOLET};
use engine::ui::{Art, CARD_RADIUS, Message, draw_choice, gap, text};
use glam::vec2;
use rules::play::descent::{Book, Family, Relic, Run};

use crate::art;

pub(super) const CARD_HEIGHT: f32 = 92.0;

/// Its name, and what it does.
pub(crate) fn text(relic: &Relic) -> [Message; 2] {
    let name = relic.twist.name;
    [
        Message::keyed(format_args!("relic-{name}")),
        Message::keyed(format_args!("relic-{name}-does")),
    ]
}

/// A run may hold one that has since left the book.
fn picture(relic: &Relic, world: &World) -> Art {
    let is_known = world.get::<Book>().relics.iter().any(|it| it.twist.name == relic.twist.name);
    if is_known { art::of_relic(&relic.twist.name) } else { art::SKULL }
}

fn family_name(family: Family) -> &'static str {
    match family {
        Family::Wall => "family-wall",
        Family::Streak => "family-streak",
        Family::Attack => "family-attack",
        Family::Guard => "family-guard",
        Family::Gem => "family-gem",
        Family::Power => "family-power",
        Family::Field => "family-field",
        Family::Bargain => "family-bargain",
    }
}

pub(super) fn draw_card(
    canvas: &mut Canvas,
    world: &World,
    run: &Run,
    relic: &Relic,
    area: Rect,
    is_chosen: bool,
) {
    let (words, [name, does]) = (&world.words, text(relic));
    let colour = if relic.is_bargain() { MAGENTA.mix(BONE, 0.25) } else { TURQUOISE };
    draw_choice(canvas, area, is_chosen);
    if relic.is_bargain() {
        canvas.panel(area, Panel::flat(MAGENTA.faded(0.12)).rounded(CARD_RADIUS));
    }
    let mut room = area.at_most(area.size() - vec2(gap::USUAL, gap::WIDE));
    room = room.at_most(room.size().with_y(88.0));
    room.cut_right(gap::TIGHT);
    let mut side = room.cut_left(64.0 + gap::TIGHT).cut_left(64.0).at_most(vec2(64.0, 74.0));
    let family = side.cut_bottom(18.0);
    let pose = Pose::at(side.centre()).scaled(if is_chosen { 1.12 } else { 1.0 });
    canvas.picture(picture(relic, world), 48.0, pose);
    let mut line = room.cut_top(22.0);
    if !relic.is_bargain() {
        draw_set(canvas, world, run.kin(relic), line.cut_right(36.0));
    }
    canvas.text(&words.get(name), line, TextStyle::new(text::BODY, colour).left());
    canvas.text(&words.get(does), room, TextStyle::new(text::NOTE, BONE).left());
    canvas.text(
        &words.get(family_name(relic.family)),
        family,
        TextStyle::new(text::NOTE, LAVENDER),
    );
    if is_chosen {
        canvas.describe(area, || words.get("selected"));
    }
}

/// A pip for each of its family that is held, until they make a set.
fn draw_set(canvas: &mut Canvas, world: &World, held: usize, area: Rect) {
    if held >= Run::SET {
        canvas.counter("×2", area.centre(), TextStyle::new(text::LEAD, MARIGOLD));
        return canvas.summarise(area, || world.words.get("set-whole"));
    }
    for (index, place) in area.columns::<{ Run::SET }>(0.0).into_iter().enumerate() {
        let colour = if index < held { MARIGOLD } else { VIOLET };
        canvas
            .panel(Rect::around(place.centre(), vec2(9.0, 9.0)), Panel::flat(colour).rounded(5.0));
    }
    canvas.describe(area, || world.words.get(Message::new("set-held").count(held as u32)));
}

/// Their pictures alone, which overlap if there are many.
pub(super) fn draw_row(canvas: &mut Canvas, world: &World, relics: &[Relic], area: Rect) {
    let (width, count) = (area.height().min(44.0).floor(), relics.len() as f32);
    let pitch = ((area.width() - width) / (count - 1.0).max(1.0)).min(width + 2.0);
    for (index, relic) in relics.iter().enumerate() {
        let across = (index as f32 - (count - 1.0) / 2.0) * pitch;
        canvas.picture(picture(relic, world), width, Pose::at(area.centre() + vec2(across, 0.0)));
    }
    canvas.describe(area, || {
        Vec::from_iter(relics.iter().map(|it| world.words.get(text(it)[0]))).join(", ")
    });
}
