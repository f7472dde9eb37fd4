//! The two who play: where they stand, how they take what happens, and their entrances. In dp.

use common::Ticks;
use engine::kit::cast::draw_glow;
use engine::kit::countdown;
use engine::render::{Canvas, Panel, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, share, spring};
use engine::ui::palette::{BONE, INK, MAGENTA, MARIGOLD};
use engine::ui::text;
use glam::{Vec2, vec2};
use rules::duel::Seat;

use super::scene::Scene;
use super::{PLAYER, RIVAL, captions};
use crate::puppet::{Acting, Mood, Puppet};
use crate::shooter::launcher::tilt;

/// In seconds.
const REACTION: f32 = 1.1;
const NAME_HEIGHT: f32 = 20.0;

fn puppet(scene: &Scene, seat: Seat) -> Puppet {
    if seat == PLAYER { scene.hero } else { scene.rival.puppet }
}

/// What lasts is read from the state, so that it is right on a screen that has just opened.
fn mood(scene: &Scene, seat: Seat) -> Option<(Mood, f32)> {
    let (side, last) = (scene.side(seat), &scene.decor.last[seat]);
    if let Some(outcome) = scene.state.outcome {
        let mood = if outcome.winner == Some(seat) { Mood::Cheering } else { Mood::Downcast };
        return Some((mood, share(scene.time, scene.decor.ended, 0.2)));
    }
    let since = |mood: Mood, start: f32| {
        let strength = share(scene.time, start, 0.12) - share(scene.time, start + REACTION, 0.25);
        (strength > 0.0).then_some((mood, strength))
    };
    let lasting = |mood: Mood, holds: bool| holds.then_some((mood, 1.0));
    lasting(Mood::Flinching, side.reset.suspends_play())
        .or(lasting(Mood::Gloating, scene.side(seat.rival()).reset.suspends_play()))
        .or(since(Mood::Flinching, last.hurt))
        .or(since(Mood::Cheering, last.pleased))
        .or(lasting(Mood::Panicking, side.rows_left(scene.balance) <= 2))
        .or(since(Mood::Gloating, scene.decor.last[seat.rival()].hurt))
        .or(since(Mood::Gloating, scene.decor.twist_changed).filter(|_| seat == RIVAL))
}

fn acting(scene: &Scene, seat: Seat) -> Acting {
    let own_aim = scene.overlay.aiming.filter(|_| seat == PLAYER).map(|it| it.aim);
    let aim = tilt(own_aim.unwrap_or(scene.side(seat).launcher.aim));
    // With reduced motion they strike each pose and hold it.
    let time = scene.acting_time();
    Acting {
        mood: mood(scene, seat),
        aim: (seat == PLAYER || !scene.is_solo()).then_some(aim),
        ..Acting::idle(time)
    }
}

/// Its feet, and its height.
fn place(scene: &Scene, seat: Seat) -> (Vec2, f32) {
    let layout = scene.layout;
    match layout.stage.filter(|_| seat == RIVAL) {
        Some(mut stage) => {
            stage.cut_bottom(NAME_HEIGHT);
            (
                stage.at(0.5 + 0.08 * layout.cradle_side, 1.0),
                (stage.height() - 14.0).min(176.0).floor(),
            )
        }
        None => {
            let beside = vec2(-2.15 * layout.cradle_side, layout.well.max.y - 0.08);
            (layout.boards[seat].apply(beside), (2.25 * layout.boards[seat].scale).round())
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    // Death takes the stage to announce sudden death.
    let is_away = |seat: Seat| seat == RIVAL && scene.has_banner() || star(scene) == Some(seat);
    let is_in_view = |seat: Seat| seat == PLAYER || scene.has_stage();
    for seat in Seat::BOTH.into_iter().filter(|&seat| is_in_view(seat) && !is_away(seat)) {
        let (feet, height) = place(scene, seat);
        puppet(scene, seat).draw(canvas, feet, height, acting(scene, seat));
        if seat == RIVAL && !captions::is_due(scene) {
            draw_name(canvas, scene);
        }
    }
}

/// Under the rival's feet.
fn draw_name(canvas: &mut Canvas, scene: &Scene) {
    let centre = place(scene, RIVAL).0 + Vec2::Y * NAME_HEIGHT / 2.0;
    let area = Rect::around(centre, vec2(scene.layout.notices.width() * 0.7, NAME_HEIGHT));
    let style = TextStyle::new(text::NOTE, BONE).outlined(INK);
    canvas.text(&scene.words.get(scene.rival_name), area, style);
}

pub(super) fn is_boss_entering(scene: &Scene) -> bool {
    scene.has_boss && scene.state.tick == Ticks::ZERO && !scene.overlay.countdown.is_zero()
}

/// A boss steps forward during the first countdown, and the winner at the end.
fn star(scene: &Scene) -> Option<Seat> {
    let winner = scene.state.outcome.and_then(|outcome| outcome.winner);
    winner.or(is_boss_entering(scene).then_some(RIVAL))
}

pub(super) fn draw_star(canvas: &mut Canvas, scene: &Scene) {
    let (Some(star), countdown) = (star(scene), scene.overlay.countdown) else { return };
    let board = scene.layout.board(PLAYER);
    if scene.state.outcome.is_some() {
        let mood = if star == PLAYER { Mood::Cheering } else { Mood::Gloating };
        let entered = share(scene.time, scene.decor.ended, 0.4);
        canvas.veil_area(board, INK.faded(0.7 * entered), INK.faded(0.3 * entered));
        draw_large(canvas, scene, star, mood, board.at(0.5, 0.4), entered);
    } else {
        let spent = 1.0 - (countdown.0 as f32 - scene.blend) / countdown::LENGTH.0 as f32;
        let shown = share(spent, 0.0, 0.25) - ease::in_out(share(spent, 0.85, 0.15));
        // Under the stack, which the player is already reading.
        let feet = board.at(0.3, 0.75);
        canvas.clipped(Rect { min: board.at(0.0, 0.36), ..board }, |canvas| {
            draw_large(canvas, scene, RIVAL, Mood::Gloating, feet, shown);
        });
        draw_title(canvas, scene, board.at(0.3, 0.775), shown);
    }
}

fn draw_large(
    canvas: &mut Canvas,
    scene: &Scene,
    seat: Seat,
    mood: Mood,
    feet: Vec2,
    entered: f32,
) {
    let height = (scene.layout.board(PLAYER).height() * 0.38).round();
    let (centre, light) =
        (feet - Vec2::Y * height / 2.0, if seat == PLAYER { MARIGOLD } else { MAGENTA });
    let (zoom, opacity) =
        if scene.is_calm { (1.0, entered) } else { (spring(entered), entered * 4.0) };
    if scene.is_lavish {
        draw_glow(canvas, centre, height * 1.25 * zoom, light.faded(0.8));
        for ray in 0..14_u8 {
            let way = Vec2::from_angle(f32::from(ray) * 0.449 + 0.4 * scene.time) * height * zoom;
            let reach = if ray.is_multiple_of(2) { 0.78 } else { 0.66 };
            canvas.line(centre + way * 0.52, centre + way * reach, 5.0, light.faded(0.7 * entered));
        }
    }
    let acting = Acting::feeling(mood, scene.acting_time());
    puppet(scene, seat).draw(
        canvas,
        feet,
        height,
        Acting { zoom, tint: Rgba::WHITE.faded(opacity), ..acting },
    );
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, at: Vec2, shown: f32) {
    let board = scene.layout.board(PLAYER);
    let area = Rect::around(at, vec2(board.width() * 0.52, 26.0));
    canvas.panel(area, Panel::flat(INK.faded(shown)).rounded(13.0));
    canvas.border(area, 1.5, Panel::flat(MAGENTA.faded(shown)).rounded(13.0));
    let style = TextStyle::new((board.width() * 0.06).round().max(text::NOTE), BONE);
    canvas.text(&scene.words.get(scene.rival_name), area, style.faded(shown));
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for (seat, mood) in Seat::BOTH.into_iter().flat_map(|seat| Mood::ALL.map(|mood| (seat, mood))) {
        let (feet, height) = place(scene, seat);
        puppet(scene, seat).draw(canvas, feet, height, Acting::feeling(mood, 0.0));
    }
    draw_large(canvas, scene, PLAYER, Mood::Cheering, Vec2::ZERO, 1.0);
    draw_large(canvas, scene, RIVAL, Mood::Gloating, Vec2::ZERO, 1.0);
    if !scene.layout.is_half() {
        draw_name(canvas, scene);
    }
}
