//! Draws the member of the band who is playing.

use std::f32::consts::PI;

use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Pose, Rgba};
use engine::ui::ease::{self, hump, pulse, share, wave};
use engine::ui::palette::MAGENTA;
use glam::{FloatExt, Vec2, vec2};
use rules::maze::{Action, Outcome};

use super::fixtures::PICKUP;
use super::scene::{Scene, place};
use crate::art;
use crate::rig::{HIP, Rig, Stance, body_art};

const HURT: Rgba = Rgba::hex(0xFF7070);
const GHOSTLY: Rgba = Rgba::hex(0x7FE8FF);
/// Ground covered in a cycle of the legs.
const STRIDE: f32 = 30.0;
/// The arm's angles at the top and the bottom of a swing.
const RAISED: f32 = -1.9;
const LOWERED: f32 = 0.85;

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    Rig::member(body_art(scene.campaign, scene.run.member), Vec2::ZERO, 1.0).draw(canvas, "trail");
    canvas.sprite(art::PICK, PICKUP);
}

/// `since_end` is in seconds.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, since_end: Option<f32>) {
    let (hero, member) = (scene.state.hero, body_art(scene.campaign, scene.run.member));
    let (feet, way) =
        (scene.between(scene.previous.hero.feet, hero.feet), hero.facing.sign() as f32);
    let mut rig = Rig::member(member, feet, way);
    if let Some(outcome) = scene.state.outcome {
        return draw_ending(canvas, scene, rig, outcome, since_end.unwrap_or(0.0));
    }
    if hero.has_pick {
        draw_glow(canvas, feet - Vec2::Y * 9.0, 36.0, MAGENTA.faded(0.4));
        let orbit = vec2(-9.0 * way, 1.5 * wave(scene.time, 0.9) - 19.0);
        canvas.picture(art::PICK, PICKUP, Pose::at(feet + orbit).scaled(0.6));
    }
    if hero.action == Action::Stagger {
        rig = rig.tinted(HURT);
    } else if !hero.invulnerable.is_zero() {
        rig = rig.tinted(Rgba::WHITE.faded(0.5 + 0.4 * pulse(scene.time, 3.0)));
    }
    let age = (scene.ticks() - hero.since.0 as f32).max(0.0);
    stance(scene, feet.x * way, age).draw(canvas, rig);

    let middle = Vec2::splat(80.0);
    if hero.action == Action::Swing && age >= 2.0 {
        let (sweep, fade) = (ease::out(share(age, 2.0, 5.0)), share(age, 7.0, 6.0));
        let trail =
            Rig::new(member, 160.0, 80.0, feet + vec2(way * (4.0 + 3.0 * sweep), -11.0), way);
        let trail = trail.bent(middle, 0.5 * sweep - 0.45, Vec2::splat(0.75 + 0.25 * sweep));
        trail.tinted(Rgba::WHITE.faded(1.0 - fade)).draw(canvas, "trail");
    } else if hero.action == Action::Dive && hero.velocity.y > 0 {
        let trail = Rig::new(member, 160.0, 80.0, feet - Vec2::Y * 5.0, way);
        trail.bent(middle, PI / 2.0, vec2(0.9, 0.7)).draw(canvas, "trail");
    }
}

/// One that has finished is gone.
pub(super) fn draw_ghost(canvas: &mut Canvas, scene: &Scene) {
    let hero = scene.state.hero;
    let (feet, way) =
        (scene.between(scene.previous.hero.feet, hero.feet), hero.facing.sign() as f32);
    if scene.state.outcome.is_none() && scene.shows(feet, STRIDE) {
        let rig = Rig::member(body_art(scene.campaign, scene.run.member), feet, way);
        let age = (scene.ticks() - hero.since.0 as f32).max(0.0);
        draw_glow(canvas, feet - Vec2::Y * 10.0, 36.0, GHOSTLY.faded(0.45));
        stance(scene, feet.x * way, age).draw(canvas, rig.tinted(GHOSTLY.faded(0.7)));
    }
}

/// `walked` only has to grow as they go forwards. `age` is the action's, in ticks.
fn stance(scene: &Scene, walked: f32, age: f32) -> Stance {
    let hero = scene.state.hero;
    let velocity = place(hero.velocity);
    let (pace, step) = ((velocity.x.abs() / 1.4).min(1.0), wave(walked / STRIDE, 1.0));
    let moving = match hero.is_grounded() {
        true if pace < 0.05 => Stance::rocking(scene.time, 0.0),
        true => Stance {
            lean: 0.16 * pace,
            nod: -0.08 * pace,
            hair: 0.2 * pace + 0.08 * step,
            arm: -0.25 * pace + 0.15 * step,
            legs: [0.85 * pace * step, -0.85 * pace * step],
            bob: 1.1 * pace * step.abs(),
            squash: 0.0,
        },
        false => {
            let rise = (-velocity.y / 2.0).clamp(-1.0, 1.0);
            let (lean, nod, hair, arm) = (0.1 * pace, -0.15 * rise, -0.3 * rise, -0.5 + 0.4 * rise);
            Stance {
                lean,
                nod,
                hair,
                arm,
                legs: [0.55, -0.5 - 0.3 * rise],
                bob: 0.0,
                squash: -0.08 * rise.abs(),
            }
        }
    };
    match hero.action {
        Action::Free => moving,
        Action::Swing => {
            let (down, back) =
                (ease::out(share(age, 2.0, 4.0)), ease::in_out(share(age, 10.0, 7.0)));
            let lean = (-0.15).lerp(0.35, down) * (1.0 - back);
            Stance { arm: RAISED.lerp(LOWERED, down) * (1.0 - back), lean, hair: -lean, ..moving }
        }
        Action::Dive if hero.velocity.y == 0 => {
            Stance { arm: RAISED, lean: -0.25, legs: [1.0, -1.0], ..Stance::default() }
        }
        Action::Dive => Stance {
            arm: LOWERED,
            lean: 0.4,
            hair: 0.5,
            legs: [0.5, 0.2],
            squash: -0.18,
            ..Stance::default()
        },
        Action::Slam => Stance {
            arm: LOWERED,
            lean: 0.4,
            legs: [0.7, -0.7],
            squash: 0.3 * (1.0 - share(age, 0.0, 9.0)),
            ..Stance::default()
        },
        Action::Special => Stance {
            arm: -1.2,
            lean: -0.35,
            nod: -0.3,
            legs: [0.6, -0.6],
            bob: 3.0 * hump(share(age, 0.0, 26.0)),
            ..moving
        },
        Action::Stagger => Stance {
            arm: -1.4,
            lean: -0.45,
            nod: -0.3,
            hair: -0.4,
            legs: [-0.3, -0.9],
            ..Stance::default()
        },
    }
}

fn draw_ending(canvas: &mut Canvas, scene: &Scene, rig: Rig, outcome: Outcome, time: f32) {
    if outcome == Outcome::Finished {
        return Stance::rocking(time, share(time, 0.0, 0.2)).draw(canvas, rig);
    }
    let is_in_pit = scene.state.hero.body().top > scene.level.bounds().bottom;
    let rise = if is_in_pit { -160.0 } else { 130.0 };
    let rig = rig.raised(rise * time - 260.0 * time * time).turned(HIP, -7.0 * time);
    let limp = Stance { arm: -1.4, legs: [0.7, -0.7], ..Stance::default() };
    limp.draw(canvas, rig.tinted(HURT.faded(1.0 - share(time, 0.5, 0.3))));
}
