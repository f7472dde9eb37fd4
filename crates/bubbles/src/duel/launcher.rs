//! A side's launcher, its shots in flight and the player's aim guide, in bubble widths.

use engine::render::{Canvas, Rgba};
use rules::duel::Seat;

use super::scene::Scene;
use super::{PLAYER, board};
use crate::art;
use crate::bubble::place;
use crate::shooter::launcher::{Guide, Launcher, Projectile, draw_signs, tilt};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (side, last, stand) = (scene.side(seat), &scene.decor.last[seat], scene.layout.stand());
    let aiming = scene.overlay.aiming.filter(|_| seat == PLAYER);
    // The player's own aim is shown as it is now, not as the last tick saw it.
    let angle = match aiming {
        Some(aiming) => tilt(aiming.aim),
        None => {
            let [before, now] = [scene.previous, scene.state].map(|it| it.sides[seat].launcher.aim);
            tilt(before) + (tilt(now) - tilt(before)) * scene.blend
        }
    };
    let projectile = |colour, index: usize| Projectile {
        colour,
        charge: side.powers.charges.get(index).copied(),
    };
    let (loaded, next) = (projectile(side.launcher.loaded, 0), projectile(side.launcher.next, 1));
    let is_waiting = scene.state.is_frozen() || side.reset.suspends_play();
    if let Some(aiming) = aiming.filter(|aiming| aiming.shows_guide && !is_waiting) {
        let (travel, ballistics) = (board::travel(scene, seat), scene.balance.ballistics());
        let longest = Some(side.modifiers.guide_length).filter(|&it| it > 0).map(f32::from);
        let guide = Guide { field: &side.field, travel, ballistics, projectile: loaded, longest };
        scene
            .balance
            .fan(aiming.aim, loaded.charge)
            .for_each(|aim| guide.draw(canvas, aim, scene.time));
    }
    let tint = if side.reset.suspends_play() { Rgba::hex(0x8A80A0) } else { Rgba::WHITE };
    let next = Some(next).filter(|_| side.modifiers.hides_next == 0);
    let art = if seat == PLAYER { scene.launcher } else { art::LAUNCHER };
    Launcher { art, angle, tint, loaded, next, fired: last.fired, swapped: last.swapped }
        .draw(canvas, &stand, scene.time);
    draw_shots(canvas, scene, seat);
    if seat == PLAYER {
        draw_signs(canvas, &stand, aiming);
    }
}

fn draw_shots(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    for shot in &scene.side(seat).shots {
        // The shots of a triple share their tick, and each is nearest to where it was itself.
        let (to, before) = (place(shot.flight.position), scene.previous.sides[seat].shots.iter());
        let before = before.filter(|it| it.fired == shot.fired).map(|it| place(it.flight.position));
        let from = before.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)));
        let projectile = Projectile { colour: shot.colour, charge: shot.charge };
        projectile.draw_flying(
            canvas,
            from.unwrap_or(scene.layout.muzzle),
            shot.flight,
            scene.blend,
            scene.time,
        );
    }
}
