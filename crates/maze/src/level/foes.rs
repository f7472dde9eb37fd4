//! Draws the foes, their warnings and their missiles.

use std::f32::consts::PI;

use engine::kit::cast::draw_glow;
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{self, hump, pulse, share, wave};
use engine::ui::palette::{MAGENTA, ORANGE, RED};
use glam::{FloatExt, Vec2, vec2};
use rules::maze::{Foe, FoeKind, Missile, Mode, Pattern, Shape};

use super::scene::{Scene, TILE_PX, area, place};
use crate::art;
use crate::rig::Rig;
use crate::skin::Skin;

const ALARM: f32 = 9.0;
pub(super) const WAVE: f32 = 12.0;

/// How any foe holds itself. Each kind uses what it has a part for.
#[derive(Clone, Copy)]
pub(super) struct FoePose {
    pub kind: FoeKind,
    pub feet: Vec2,
    pub way: f32,
    /// In cycles of its legs, wings or wheels.
    pub gait: f32,
    /// In radians, forwards.
    pub lean: f32,
    pub arm: f32,
    pub stretch: Vec2,
    pub tint: Rgba,
    pub is_enraged: bool,
}

/// The side of its drawing, and how far down that its feet are.
fn frame(kind: FoeKind) -> (f32, f32) {
    match kind {
        _ if kind.is_boss() => (240.0, 230.0),
        FoeKind::Flyer => (100.0, 70.0),
        _ => (100.0, 95.0),
    }
}

impl FoePose {
    pub fn new(kind: FoeKind, feet: Vec2, way: f32) -> Self {
        let (stretch, tint) = (Vec2::ONE, Rgba::WHITE);
        Self { kind, feet, way, gait: 0.0, lean: 0.0, arm: 0.0, stretch, tint, is_enraged: false }
    }

    pub fn draw(self, canvas: &mut Canvas, skin: &Skin) {
        let ((side, down), swing) = (frame(self.kind), wave(self.gait, 1.0));
        let soles = vec2(side / 2.0, down);
        let rig = Rig::new(skin.foe(self.kind), side, down, self.feet, self.way);
        let rig = rig.tinted(self.tint).bent(soles, self.lean, self.stretch);
        let rage = Rgba::WHITE.faded(f32::from(self.is_enraged));
        let mut draw = |parts: &[(&'static str, Rig)]| {
            parts.iter().for_each(|(part, rig)| rig.draw(canvas, part))
        };
        match self.kind {
            FoeKind::Dummy => draw(&[("body", rig)]),
            FoeKind::Walker => {
                let leg = |way: f32| rig.turned(vec2(50.0, 74.0), 0.5 * swing * way);
                let body = rig.turned(soles, 0.05 * swing).raised(0.5 * swing.abs());
                draw(&[("back-leg", leg(1.0)), ("front-leg", leg(-1.0)), ("body", body)]);
            }
            FoeKind::Flyer => {
                let (rig, flap) = (rig.raised(swing * 0.7), vec2(1.0, 0.3 + 0.7 * swing));
                let wing = rig.bent(Vec2::splat(50.0), 0.0, flap);
                draw(&[("back-wing", wing), ("body", rig), ("front-wing", wing)]);
            }
            FoeKind::Thrower => {
                let body = rig.turned(soles, 0.06 * swing);
                draw(&[("body", body), ("arm", body.turned(vec2(50.0, 55.0), self.arm))]);
            }
            FoeKind::Bus => {
                let wheel = |x: f32| rig.turned(vec2(x, 208.0), self.gait * PI);
                let body = rig.raised(self.arm.abs() * 0.6);
                draw(&[
                    ("body", body),
                    ("rage", body.tinted(rage)),
                    ("back-wheel", wheel(70.0)),
                    ("front-wheel", wheel(170.0)),
                ]);
            }
            FoeKind::Supervisor | FoeKind::Notary | FoeKind::Death => {
                let body = rig.bent(soles, 0.03 * swing, vec2(1.0, 1.0 + 0.015 * swing));
                let head = body.turned(Vec2::splat(120.0), 0.06 * swing + 0.08 * self.arm);
                let arm = body.turned(vec2(120.0, 140.0), self.arm);
                draw(&[("body", body), ("head", head), ("rage", head.tinted(rage)), ("arm", arm)]);
            }
        }
    }
}

/// A boss at ease, standing on the bottom of `area` and as large as fits in it, in dp.
pub fn draw_mascot(canvas: &mut Canvas, skin: &Skin, kind: FoeKind, area: Rect, time: f32) {
    let scale = (area.size() / 48.0).min_element().min(6.5);
    draw_glow(canvas, area.at(0.5, 1.0) - Vec2::Y * 18.0 * scale, 76.0 * scale, MAGENTA.faded(0.3));
    canvas.through(Camera { origin: area.at(0.5, 1.0), scale }, |canvas| {
        FoePose {
            gait: time * 0.8,
            arm: 0.2 * wave(time, 1.2),
            ..FoePose::new(kind, Vec2::ZERO, 1.0)
        }
        .draw(canvas, skin);
    });
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for kind in scene.level.spawns.iter().map(|spawn| spawn.kind) {
        FoePose::new(kind, Vec2::ZERO, 1.0).draw(canvas, scene.skin);
        missile_rig(scene, kind, Vec2::ZERO).draw(canvas, "missile");
    }
    canvas.sprite(Art::ALARM, ALARM);
    canvas.sprite(art::WAVE, WAVE);
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (before, foe) in scene.previous.foes.iter().zip(&scene.state.foes) {
        let feet = scene.between(before.feet, foe.feet);
        if foe.is_in_play() && scene.shows(feet, 6.0 * TILE_PX) {
            draw_warning(canvas, scene, foe, feet);
            pose_of(scene, foe, feet).draw(canvas, scene.skin);
        }
    }
}

fn pose_of(scene: &Scene, foe: &Foe, feet: Vec2) -> FoePose {
    let (balance, way) = (scene.run.context().balance, foe.facing.sign() as f32);
    let (age, seconds) = ((foe.age.0 as f32 - scene.lag()).max(0.0), scene.ticks() / 60.0);
    let mut it =
        FoePose { is_enraged: foe.is_enraged(balance), ..FoePose::new(foe.kind, feet, way) };
    it.gait = match foe.kind {
        FoeKind::Flyer => seconds * 3.0,
        FoeKind::Walker => feet.x * way / 14.0,
        FoeKind::Bus => feet.x * way / 13.0,
        _ => seconds * 0.9 + feet.x / 20.0,
    };
    match foe.mode {
        Mode::Appearing => {
            let entrance = share(age, 0.0, Foe::ENTRANCE.0 as f32);
            (it.stretch, it.tint) =
                (Vec2::splat(ease::spring(entrance)), Rgba::WHITE.faded(0.3 + 0.6 * entrance));
        }
        Mode::Stunned => it.lean = -0.4 * hump(share(age, 0.0, balance.combat.stun.0 as f32)),
        Mode::Warning(pattern) => {
            let wound = ease::out(share(age, 0.0, balance.of(foe.kind).warning.0 as f32));
            (it.arm, it.lean) = (-1.7 * wound, -0.1 * wound);
            it.feet.x += 0.5 * wound * wave(seconds, 13.0);
            if pattern == Pattern::Leap {
                it.stretch = vec2(1.0 + 0.15 * wound, 1.0 - 0.2 * wound);
            }
        }
        Mode::Attacking(pattern) => {
            let since = foe.since_blow().map_or(age, |since| since as f32 - scene.lag());
            it.arm = (-1.7).lerp(0.7, ease::out(share(since, -2.0, 5.0)))
                * (1.0 - share(since, 14.0, 10.0));
            it.lean = 0.12 * hump(share(since, 0.0, 20.0));
            if pattern == Pattern::Reap {
                it.tint = Rgba::WHITE.faded(1.0 - share(age, 0.0, 10.0) + share(age, 24.0, 8.0));
            }
        }
        _ if foe.kind == FoeKind::Bus => it.arm = wave(seconds, 6.0),
        _ => {}
    }
    if let Some((_, struck)) = foe.struck {
        let sting = 1.0 - share(scene.ticks() - struck.0 as f32, 0.0, 10.0);
        it.stretch *= vec2(1.0 - 0.12 * sting, 1.0 + 0.08 * sting);
        it.tint = it.tint.under(Rgba::WHITE.mix(Rgba::hex(0xFF8080), sting));
    }
    it
}

/// A sign over its head, and on the floor, where the attack will fall.
fn draw_warning(canvas: &mut Canvas, scene: &Scene, foe: &Foe, feet: Vec2) {
    let body = area(foe.body());
    if foe.mode == Mode::Appearing {
        draw_glow(canvas, body.centre(), body.height() * 2.6, MAGENTA.faded(0.7));
    }
    if foe.mode == Mode::Attacking(Pattern::Tantrum) {
        let spent = share(foe.age.0 as f32, 8.0, 8.0);
        canvas.panel(
            area(foe.blow()),
            Panel::shaded(RED.faded(0.3 - 0.3 * spent), ORANGE.faded(1.0 - spent)).rounded(3.0),
        );
    }
    let pattern = match foe.mode {
        Mode::Warning(pattern) => pattern,
        Mode::Attacking(Pattern::Reap) if foe.is_present() && foe.since_blow() < Some(0) => {
            Pattern::Smash
        }
        _ => return,
    };
    let (light, way) = (RED.faded(0.55 + 0.35 * pulse(scene.time, 3.0)), foe.facing.sign() as f32);
    let crown = feet - Vec2::Y * (body.height() + if foe.kind.is_boss() { 17.0 } else { 9.0 });
    canvas.picture(
        Art::ALARM,
        ALARM,
        Pose::at(crown).scaled(if foe.kind.is_boss() { 1.0 } else { 0.7 }),
    );
    if foe.kind.is_boss() {
        draw_glow(canvas, body.centre(), 70.0, RED.faded(0.5));
    }
    match pattern {
        Pattern::Smash | Pattern::Tantrum => {
            canvas.panel(area(foe.blow()), Panel::shaded(light.faded(0.25), light).rounded(1.0))
        }
        Pattern::Charge => {
            for step in 0..8u8 {
                let tip = feet
                    + vec2(
                        way * (26.0 + 14.0 * (f32::from(step) + (scene.time * 3.0).fract())),
                        -5.0,
                    );
                [-3.0, 3.0]
                    .into_iter()
                    .for_each(|down| canvas.line(tip, tip + vec2(-3.0 * way, down), 1.3, light));
            }
        }
        _ => {}
    }
}

fn missile_rig(scene: &Scene, owner: FoeKind, at: Vec2) -> Rig {
    let side = frame(owner).0;
    Rig::new(scene.skin.foe(owner), side, side / 2.0, at, 1.0)
}

pub(super) fn draw_missiles(canvas: &mut Canvas, scene: &Scene) {
    for missile in &scene.state.missiles {
        let (velocity, age) = (place(missile.velocity), missile.age.0 as f32 - scene.lag());
        let at = place(missile.centre) - velocity * scene.lag();
        draw_glow(canvas, at, 20.0, ORANGE.faded(0.55));
        let angle = match missile.shape {
            Shape::Wave => {
                let scale = vec2(velocity.x.signum(), 1.0 + 0.1 * wave(age / 60.0, 6.0));
                canvas.picture(
                    art::WAVE,
                    WAVE,
                    Pose { scale, ..Pose::at(at - Vec2::Y * 2.0).tinted(RED.mix(ORANGE, 0.25)) },
                );
                continue;
            }
            Shape::Lob => age * 0.2,
            Shape::Dart => velocity.to_angle(),
            Shape::Drop => {
                let aim = 1.0 - share(age, Missile::HANG.0 as f32, 10.0);
                canvas.panel(
                    Rect::new(at - Vec2::X * 2.5, vec2(5.0, 9.0 * TILE_PX)),
                    Panel::shaded(Rgba::CLEAR, RED.faded(0.5 * aim)),
                );
                PI / 2.0
            }
        };
        let middle = Vec2::splat(frame(missile.owner).0 / 2.0);
        missile_rig(scene, missile.owner, at).turned(middle, angle).draw(canvas, "missile");
    }
}
