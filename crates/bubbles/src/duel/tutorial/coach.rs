//! What the tutorial lays over the duel: Death's words, and a hand that shows the way.

use engine::World;
use engine::kit::cast;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{self, hump, share};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Art, Message, TARGET, text};
use glam::{Vec2, vec2};
use rules::field::{Aim, Point};

use crate::art;
use crate::bubble::place;
use crate::duel::{DuelView, PLAYER};

const SKIP_WIDTH: f32 = 104.0;

/// Where the rival's board would be.
pub(super) struct CoachLayout {
    teacher: Rect,
    card: Rect,
    pub skip: Rect,
}

impl CoachLayout {
    pub fn new(view: &DuelView, world: &World) -> Self {
        let (layout, size) = (view.layout(world), vec2(SKIP_WIDTH, TARGET));
        if world.viewport.is_landscape() {
            let mut room = layout.far_side.at_most(vec2(320.0, 400.0));
            let skip = room.cut_bottom(TARGET + 6.0).cut_bottom(TARGET).at_most(size);
            return Self { card: room.cut_bottom(140.0), teacher: room, skip };
        }
        let mut room = layout.far_side;
        let card = room.cut_bottom((room.max.y - layout.pause.max.y - 4.0).min(92.0));
        // Opposite the pause button, and flush with the same edge.
        let opposite = layout.pause.mirrored(world.viewport.safe.centre().x);
        let inward = Vec2::NEG_X * layout.cradle_side * (SKIP_WIDTH - TARGET) / 2.0;
        let skip = Rect::around(opposite.centre() + inward, size);
        Self { teacher: Rect { max: room.max + Vec2::Y * 12.0, ..room }, card, skip }
    }
}

pub(super) fn draw_words(
    canvas: &mut Canvas,
    world: &World,
    view: &DuelView,
    key: &'static str,
    time: f32,
) {
    let CoachLayout { teacher, card, .. } = CoachLayout::new(view, world);
    cast::draw_catrina(canvas, teacher, time);
    canvas.panel(card, Panel::flat(INK).rounded(16.0));
    canvas.border(card, 2.0, Panel::flat(MARIGOLD).rounded(16.0));
    let message = Message::new(key).count(view.duel.balance().gems.to_win);
    let mut room = card.grown(-10.0).at_most(vec2(card.width() - 26.0, card.height()));
    if key == "lesson-spared" {
        canvas.picture(art::NO_GEMS, 30.0, Pose::at(room.cut_left(32.0).centre()));
    }
    canvas.text(&world.words.get(message), room, TextStyle::new(text::LEAD, BONE));
}

/// The path of a shot that would do, and a hand that drags along it. With no such shot, it taps
/// the launcher instead.
pub(super) fn draw_hint(
    canvas: &mut Canvas,
    world: &World,
    view: &DuelView,
    hint: Option<Aim>,
    is_aiming: bool,
    time: f32,
) {
    let (layout, field, beat) =
        (view.layout(world), &view.duel.state().sides[PLAYER].field, time % 2.0);
    canvas.through(layout.boards[PLAYER], |canvas| {
        let (mut from, mut towards) = (layout.muzzle, None);
        let mut line_to = |point: Point| {
            canvas.line(from, place(point), 0.1, MARIGOLD.faded(0.7));
            from = place(point);
            towards.get_or_insert((from - layout.muzzle).normalize_or_zero());
        };
        if let Some(aim) = hint {
            let stop = view.duel.balance().ballistics().trace(field, aim, &mut line_to);
            line_to(stop);
        }
        let drag =
            towards.map_or(Vec2::ZERO, |way| way * (2.5 + 1.8 * ease::out(share(beat, 0.3, 0.9))));
        let (finger, shown) =
            (layout.muzzle + drag, f32::from(!is_aiming) * (4.0 * hump(beat / 2.0)).min(1.0));
        let ripple = share(beat, 0.3, 0.6);
        canvas.picture(
            art::RING,
            1.0,
            Pose::at(finger).scaled(0.6 + 1.6 * ripple).faded(shown * (1.0 - ripple)),
        );
        let hand =
            Pose::at(finger + vec2(0.2, 0.7)).scaled(1.0 - 0.15 * hump(share(beat, 0.15, 0.3)));
        canvas.picture(Art::HAND_ICON, 1.7, hand.faded(shown));
    });
}
