//! A side's well, frame and hanging bubbles, in bubble widths.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{self, hump, pulse, share};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, RED, TURQUOISE, VIOLET};
use glam::{Vec2, vec2};
use rules::duel::{Reset, Seat};
use rules::field::{Bubble, Kind};

use super::layout::{CORNER, limit_height};
use super::scene::Scene;
use super::{PLAYER, status};
use crate::art;
use crate::bubble::{self, place};
use crate::shooter::{FRAME, PITCH};

// In seconds.
const SLIDE: f32 = 0.25;

pub(super) fn draw_well(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let well = scene.layout.well.grown(FRAME / 5.0);
    canvas.well(well, scene.arena.well_colour());
    if seat == PLAYER {
        scene.arena.draw_in_well(canvas, well);
    }
    status::draw_light(canvas, scene, seat);
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let well = scene.layout.well;
    draw_limit(canvas, scene, seat);
    canvas.clipped(well.grown(FRAME / 2.0), |canvas| draw_bubbles(canvas, scene, seat));
    let accent = side_colour(seat).mix(VIOLET, 0.25);
    let frame = Panel::shaded(VIOLET, accent).rounded(CORNER);
    // A warning draws its own frame, all but the top.
    let bottom = status::warning_colour(scene, seat).map_or(well.max.y + 1.0, |_| 0.0);
    let shown = Rect { min: well.min - 1.0, max: vec2(well.max.x + 1.0, bottom) };
    canvas.clipped(shown, |canvas| canvas.border(well.grown(FRAME), FRAME * 0.85, frame));
    draw_row_timer(canvas, scene, seat);
}

/// What marks a board, a counter or a gem as one side's.
pub(super) fn side_colour(seat: Seat) -> Rgba {
    if seat == PLAYER { TURQUOISE } else { MAGENTA }
}

/// How far the bubbles are drawn from their cells: a new row slides in, and a reset lifts.
pub(super) fn travel(scene: &Scene, seat: Seat) -> Vec2 {
    let slid = ease::out(share(scene.time, scene.decor.last[seat].row_added, SLIDE));
    let config = &scene.balance.reset;
    let lift = match scene.side(seat).reset {
        // The stack waits while the top rows dissolve.
        Reset::Clearing { left } => {
            let lifted = ease::in_out(share(scene.spent(left, config.clearing), 0.35, 0.65));
            f32::from(config.rows_cleared) * (1.0 - lifted)
        }
        _ => 0.0,
    };
    Vec2::Y * PITCH * (lift - (1.0 - slid))
}

fn draw_bubbles(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (field, travel) = (&scene.side(seat).field, travel(scene, seat));
    let pose_of = |cell| {
        let centre = place(field.centre(cell));
        Pose::at(centre + travel + wobble(scene, seat, centre))
            .tinted(mourning(scene, seat, centre))
    };
    // A twin looks like the bubble that it covers until its pearl arrives.
    let arrival = |it: Bubble| it.twin().map_or(f32::MIN, |twin| scene.decor.arrival(seat, twin));
    let is_precious = |bubble: Bubble| !bubble.is_plain() && scene.time >= arrival(bubble);
    let precious = || field.bubbles().filter(|&(_, bubble)| is_precious(bubble));
    let sprites = bubble::sprites(canvas, field.bubbles().map(|(_, bubble)| bubble.colour));
    for (cell, bubble) in field.bubbles().filter(|&(_, bubble)| !is_precious(bubble)) {
        let Pose { centre, tint, .. } = pose_of(cell);
        canvas.stamp(&sprites[bubble.colour as usize], centre, tint);
    }
    let pearls = precious().filter(|(_, bubble)| bubble.twin().is_some());
    pearls.for_each(|(cell, _)| bubble::draw_shadow(canvas, pose_of(cell)));
    // A gem is wider than its cell, and lies over any power beside it.
    let is_power =
        |&(_, bubble): &(_, Bubble)| !matches!(bubble.kind, Kind::Gem(_) | Kind::Twin(_));
    for (cell, bubble) in precious().filter(is_power).chain(precious().filter(|it| !is_power(it))) {
        let bounce = 1.0 + 0.35 * hump(share(scene.time, arrival(bubble), 0.25));
        // On a small board a gem keeps a size at which it can be seen.
        let least = if matches!(bubble.kind, Kind::Gem(_)) { scene.dp(seat, 13.0) } else { 0.0 };
        bubble::draw(canvas, bubble, pose_of(cell).scaled(bounce * least.max(1.0)), scene.time);
    }
}

fn wobble(scene: &Scene, seat: Seat, centre: Vec2) -> Vec2 {
    if scene.is_calm { Vec2::ZERO } else { scene.decor.last[seat].impact.push(centre, scene.time) }
}

/// The loser's bubbles go dark, from the bottom up.
fn mourning(scene: &Scene, seat: Seat, centre: Vec2) -> Rgba {
    if scene.state.outcome.is_none_or(|outcome| outcome.winner != Some(seat.rival())) {
        return Rgba::WHITE;
    }
    let start = scene.decor.ended + 0.05 * (scene.layout.muzzle.y - centre.y);
    Rgba::WHITE.mix(Rgba::hex(0x4A4060), share(scene.time, start, 0.25))
}

/// The dashed line that no bubble may cross. In sudden death it is red, between skulls.
fn draw_limit(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let well = scene.layout.well;
    let y = limit_height(scene.balance);
    let is_deadly = scene.state.is_sudden_death(scene.balance);
    let calm = if is_deadly { RED } else { LAVENDER.faded(0.4) };
    let colour = status::warning_colour(scene, seat).filter(|_| !is_deadly).unwrap_or(calm);
    for dash in 0..scene.balance.field.columns {
        let centre = vec2(well.min.x + 0.5 + f32::from(dash), y);
        canvas.panel(Rect::around(centre, vec2(0.56, 0.08)), Panel::flat(colour).rounded(1.0));
    }
    for x in [well.min.x + 0.5, well.max.x - 0.5] {
        canvas.picture(art::SKULL, 0.85, Pose::at(vec2(x, y + 0.55)).faded(is_deadly.into()));
    }
}

/// A bar on the ceiling fills until the next row, and arrows announce it.
fn draw_row_timer(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (side, well) = (scene.side(seat), scene.layout.well);
    let is_held = side.is_held(scene.state.clock);
    let is_near = !is_held
        && scene.state.outcome.is_none()
        && (side.rows.due_in <= scene.balance.rows.notice || side.rows.waited.is_some());
    let interval = side.modifiers.row_interval(scene.state.row_interval);
    let filled = match side.rows.waited {
        Some(_) => 1.0,
        None => 1.0 - (side.rows.due_in.0 as f32 / interval.0 as f32).min(1.0),
    };
    let size = vec2((well.width() - CORNER) * filled, FRAME);
    let bar = Rect::around(vec2(0.0, -FRAME * 0.55), size);
    let colour = match (is_held, is_near) {
        (true, _) => TURQUOISE,
        (_, true) => MARIGOLD.mix(BONE, pulse(scene.time, 2.0)),
        _ => MARIGOLD,
    };
    canvas.panel(bar, Panel::flat(colour).rounded(1.0));

    // They hang from the frame, so as to hide no bubble.
    let drop = (scene.time * 2.0).fract();
    for across in [0.1, 0.3, 0.5, 0.7, 0.9] {
        let pose = Pose::at(well.at(across, 0.0) + Vec2::Y * 0.25 * drop).faded(is_near.into());
        canvas.picture(Art::GLOW, 1.0, pose.scaled(1.5).tinted(INK.under(pose.tint)));
        canvas.picture(art::ROWS_ICON, 0.6, pose.tinted(BONE.under(pose.tint)));
    }
}
