//! The front of an amplifier, under an upright view: the thumbs' place, and a meter. In dp.

use engine::World;
use engine::kit::cast::draw_portrait;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::pulse;
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, VIOLET};
use engine::ui::{Art, clock_text, gap, text};
use glam::vec2;
use rules::play::maze::Run;

use super::layout::Layout;
use super::show::thump;
use crate::art;
use crate::rig::portrait;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, beat: f32) {
    let Some(deck) = layout.deck else { return };
    let mut front = Rect { min: deck.min - vec2(2.0, 0.0), max: deck.max + 2.0 };
    canvas.panel(front, Panel::shaded(Rgba::hex(0x20103F), INK));
    canvas.panel(front.cut_top(3.0), Panel::shaded(MARIGOLD, VIOLET));
    // Bars, since anything round would pass for a button.
    let Some(bars) = layout.equaliser else { return };
    let bars = bars.at_most(vec2(bars.width() - 2.0 * gap::WIDE, bars.height() * 0.5));
    for (index, mut bar) in bars.columns::<11>(4.0).into_iter().enumerate() {
        let loudness = 0.3 + 0.7 * pulse(beat + 2.7 * index as f32, 0.23);
        let bar = bar.cut_bottom(bar.height() * loudness * (0.55 + 0.45 * thump(beat)));
        canvas.panel(bar, Panel::shaded(MAGENTA.faded(0.55), VIOLET.faded(0.4)));
    }
}

/// The clock, and how far along the level the player and their ghost are.
pub(super) fn draw_meter(
    canvas: &mut Canvas,
    world: &World,
    area: Rect,
    run: &Run,
    ghost: Option<&Run>,
) {
    let mut room = area.moved(vec2(0.0, gap::TIGHT)).grown(-gap::USUAL).at_most(vec2(420.0, 48.0));
    // The largest controls can leave none.
    if room.width() < 70.0 {
        return;
    }
    let clock = clock_text(run.state().clock.0 / common::Ticks::PER_SECOND);
    let place = if room.width() > 220.0 { room.cut_left(56.0) } else { room.cut_top(20.0) };
    canvas.counter_in(&clock, place, TextStyle::new(text::LARGE, BONE).outlined(INK));
    canvas.picture(Art::FLAG_ICON, 18.0, Pose::at(room.cut_right(26.0).centre()).tinted(LAVENDER));
    let track = room.at_most(vec2(room.width() - 28.0, 6.0));
    let along = |run: &Run| {
        (run.state().hero.feet.x as f32 / run.level.bounds().right as f32).clamp(0.0, 1.0)
    };
    canvas.panel(track, Panel::flat(VIOLET.faded(0.5)).rounded(3.0));
    canvas
        .panel({ track }.cut_left(track.width() * along(run)), Panel::flat(MARIGOLD).rounded(3.0));
    draw_portrait(
        canvas,
        portrait(world.get(), run.member),
        28.0,
        Pose::at(track.at(along(run), 0.5)),
        0.0,
        0.0,
    );
    // Unseen without a ghost, so that it is ready if one is switched on.
    let pose = Pose::at(track.at(ghost.map_or(0.0, along), 0.5)).faded(ghost.map_or(0.0, |_| 0.8));
    canvas.picture(art::GHOST_ICON, 20.0, pose);
}
