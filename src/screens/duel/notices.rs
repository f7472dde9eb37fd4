//! Words over a duel: countdowns, hints, captions and the banner of sudden death, in dp.

use glam::{Vec2, vec2};

use super::scene::Scene;
use super::screen::COUNTDOWN;
use super::{PLAYER, RIVAL};
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use crate::rules::duel::Reset;
use crate::screens::seconds;
use crate::ui::ease::{self, share, spring, wave};
use crate::ui::palette::{BONE, INDIGO, INK, MARIGOLD, RED, VIOLET};
use crate::ui::{Art, short_text};

// In seconds.
const BANNER: f32 = 3.0;
const CAPTION: f32 = 4.0;

/// A caption's key, and the picture of what it is about.
type Caption = (&'static str, Art);
const FREEZE: Caption = ("caption-freeze", Art::Skull);
const RECOVERING: Caption = ("caption-recovering", Art::Shield);
const OWN_PEARLS: Caption = ("caption-neutral", Art::Pearl);
const RIVALS_PEARLS: Caption = ("caption-rival-reset", Art::Pearl);

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    if scene.state.outcome.is_some() {
        return;
    }
    let (since, clock) = (scene.since_sudden_death(), &scene.balance.clock);
    if scene.state.is_sudden_death(scene.balance) {
        if since < BANNER {
            draw_banner(canvas, scene, since);
        }
    } else if scene.state.clock + clock.countdown >= clock.sudden_death {
        draw_last_seconds(canvas, scene, (clock.sudden_death - scene.state.clock).seconds_up());
    } else if let Some(caption) = caption(scene) {
        draw_caption(canvas, scene, caption);
    }
    draw_reprieve(canvas, scene);
    if !scene.countdown.is_zero() {
        draw_countdown(canvas, scene);
    } else if scene.aiming.is_some_and(|aiming| aiming.is_cancelling) {
        draw_hint(canvas, scene, "hint-cancel");
    } else if scene.decor.shows_hint && scene.aiming.is_some_and(|aiming| !aiming.shows_guide) {
        draw_hint(canvas, scene, "hint-aim");
        draw_hand(canvas, scene);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for caption in [FREEZE, RECOVERING, OWN_PEARLS, RIVALS_PEARLS] {
        draw_caption(canvas, scene, caption);
    }
    draw_last_seconds(canvas, scene, 1);
    draw_banner(canvas, scene, 1.0);
    draw_hint(canvas, scene, "hint-cancel");
}

/// Each side's first reset is explained as it goes.
fn caption(scene: &Scene) -> Option<Caption> {
    let (own, rival) = (scene.side(PLAYER), scene.side(RIVAL));
    let is_fresh = |moment: f32| scene.time < moment + CAPTION && scene.state.neutral_gems() > 0;
    let [own_lately, rival_lately] = &scene.decor.lately;
    match (own.resets, own.reset) {
        (1, Reset::Frozen { .. } | Reset::Clearing { .. }) => Some(FREEZE),
        (1, Reset::Recovering { immunity, .. })
            if immunity.0 > scene.balance.reset.immunity.0 / 2 =>
        {
            Some(FREEZE)
        }
        (1, Reset::Recovering { .. }) => Some(RECOVERING),
        (1, _) if is_fresh(own_lately.penalty_ended) && own_lately.gems_lost > 0 => {
            Some(OWN_PEARLS)
        }
        (0, _) if rival.resets == 1 && is_fresh(rival_lately.lost_gems) => Some(RIVALS_PEARLS),
        _ => None,
    }
}

/// A dark strip of `height` at the foot of the notices' area. Returns the room inside it.
fn draw_strip(canvas: &mut Canvas, scene: &Scene, height: f32, rim: Rgba) -> Rect {
    let strip = { scene.layout.notices }.cut_bottom(height);
    canvas.panel(strip, Panel::flat(INK.faded(0.94)).rounded(14.0));
    canvas.border(strip, 1.5, Panel::flat(rim).rounded(14.0));
    strip.grown(-8.0)
}

fn draw_caption(canvas: &mut Canvas, scene: &Scene, (key, art): Caption) {
    const ICON: f32 = 32.0;
    let (text, style) = (scene.words.get(key), TextStyle::new(14.0, BONE).left());
    let width = scene.layout.notices.width() - 16.0 - ICON - 8.0;
    let height = canvas.measure(&text, style.size, width - 0.5).y.max(ICON);
    let mut room = draw_strip(canvas, scene, height + 17.0, VIOLET);
    canvas.picture(art, ICON, Pose::at(room.cut_left(ICON).centre()));
    canvas.text(&text, room.cut_right(width), style);
}

fn draw_last_seconds(canvas: &mut Canvas, scene: &Scene, left: u32) {
    let room = draw_strip(canvas, scene, 46.0, RED);
    let (text, style) = (scene.words.get("sudden-death-in"), TextStyle::new(17.0, BONE));
    let width = canvas.measure(&text, style.size, f32::INFINITY).x + 1.0;
    let mut line = room.at_most(vec2(width + 44.0, room.height()));
    let beat = 1.0 - ease::out(share(scene.since_sudden_death().rem_euclid(1.0), 0.0, 0.4));
    let figure = TextStyle::new(28.0, MARIGOLD).zoomed(1.0 + 0.4 * beat);
    canvas.counter(&short_text(format_args!("{left}")), line.cut_right(44.0).centre(), figure);
    canvas.text(&text, line, style);
}

/// A red ribbon over the rival's board, and in portrait right across the screen.
fn draw_banner(canvas: &mut Canvas, scene: &Scene, age: f32) {
    const SKULL: f32 = 38.0;
    let mut room = scene.layout.notices;
    let (mut room, width) = match scene.viewport.is_landscape() {
        true => (room.at_most(vec2(room.width(), 140.0)), room.width() + 8.0),
        false => (room.cut_bottom(96.0), scene.viewport.whole().width() * 2.0),
    };
    let opacity = 1.0 - share(age, BANNER - 0.3, 0.3);
    let open = 0.5 + 0.5 * spring(share(age, 0.0, 0.3));
    let ribbon = Rect::around(room.centre(), vec2(width, room.height() * open));
    let (top, bottom) = (Rgba::hex(0xB80F2C).faded(opacity), Rgba::hex(0x5E0822).faded(opacity));
    canvas.panel(ribbon, Panel::shaded(top, bottom).rounded(8.0));
    canvas.border(ribbon, 3.0, Panel::flat(MARIGOLD.faded(opacity)).rounded(8.0));

    room = room.grown(-7.0);
    let text = scene.words.get("caption-sudden-death");
    let caption = TextStyle::new(14.0, BONE).faded(opacity * share(age, 0.1, 0.2));
    let height = canvas.measure(&text, caption.size, room.width() - 0.5).y + 6.0;
    canvas.text(&text, room.cut_bottom(height), caption);
    for (end, tilt) in [(room.cut_left(SKULL), -0.2), (room.cut_right(SKULL), 0.2)] {
        let pose = Pose::at(end.centre()).turned(tilt + 0.1 * wave(age, 1.5)).scaled(open);
        canvas.picture(Art::Skull, SKULL, pose.faded(opacity));
    }
    let title = TextStyle::new(34.0, BONE).outlined(INK).zoomed(open).faded(opacity);
    canvas.text(&scene.words.get("sudden-death"), room.grown(-4.0), title);
}

/// The name of the game, over a board that is being spared.
fn draw_reprieve(canvas: &mut Canvas, scene: &Scene) {
    for seat in [PLAYER, RIVAL] {
        let (zoom, opacity) = match (scene.frozen(seat), scene.side(seat).reset) {
            (Some(frozen), _) => (0.5 + 0.5 * spring(share(frozen, 0.0, 0.5)), 1.0),
            (None, Reset::Clearing { left }) => {
                (1.0, 1.0 - share(scene.spent(left, scene.balance.reset.clearing), 0.75, 0.25))
            }
            _ => continue,
        };
        let board = scene.layout.board(seat);
        let size = (board.width() * 0.14).round().max(14.0);
        let area = Rect::around(board.at(0.5, 0.76), vec2(board.width(), size));
        let plate = Rect::around(area.centre(), area.size() * vec2(0.9, 1.6) * zoom);
        let rounded =
            |colour: Rgba| Panel::flat(colour.faded(opacity)).rounded(plate.height() / 2.0);
        canvas.panel(plate, rounded(INDIGO));
        canvas.border(plate, size * 0.06, rounded(MARIGOLD));
        let style = TextStyle::new(size, MARIGOLD).zoomed(zoom).faded(opacity);
        canvas.text(&scene.words.get("reprieve"), area, style);
    }
}

fn draw_countdown(canvas: &mut Canvas, scene: &Scene) {
    const BEATS: f32 = 3.0;
    let left = seconds(scene.countdown) - scene.blend / 60.0;
    let beats_left = (left / seconds(COUNTDOWN) * BEATS).max(0.01);
    let spent = beats_left.ceil() - beats_left;
    let (at, zoom) = (scene.layout.board(PLAYER).at(0.5, 0.56), spring(share(spent, 0.0, 0.5)));
    let disc = Rect::around(at, Vec2::splat(104.0 * zoom));
    canvas.panel(disc, Panel::flat(INK.faded(0.85)).rounded(60.0));
    canvas.border(disc, 3.0, Panel::flat(MARIGOLD).rounded(disc.width() / 2.0));
    let style = TextStyle::new(68.0, BONE).zoomed(zoom);
    canvas.counter(&short_text(format_args!("{}", beats_left.ceil())), at, style);
}

fn draw_hint(canvas: &mut Canvas, scene: &Scene, key: &'static str) {
    let board = scene.layout.board(PLAYER);
    let area = Rect::around(board.at(0.5, 0.7), vec2(board.width() - 24.0, 40.0));
    canvas.text(&scene.words.get(key), area, TextStyle::new(16.0, BONE).outlined(INK));
}

fn draw_hand(canvas: &mut Canvas, scene: &Scene) {
    let board = scene.layout.board(PLAYER);
    let sway = wave(scene.time, 0.4);
    let at = board.at(0.5 + 0.2 * sway, 0.56 + 0.02 * sway * sway);
    canvas.picture(Art::HandIcon, (board.width() * 0.14).round(), Pose::at(at).turned(0.2 * sway));
}
