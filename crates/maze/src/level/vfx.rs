//! What a level's events leave behind for a moment. None of it is needed to play.

use std::f32::consts::{PI, TAU};

use arrayvec::ArrayVec;
use common::Ticks;
use engine::World;
use engine::render::{Form, Particle, Rgba};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, RED, TURQUOISE, YELLOW};
use glam::{FloatExt, Vec2};
use rules::maze::{Event, Foe};
use rules::play::maze::{Campaign, Run};

use super::fixtures::look_of;
use super::scene::place;

/// No effect outlasts it.
const LONGEST: Ticks = Ticks(120);

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Spark,
    Damage(u16),
    Corpse(Foe),
    Shock,
    Special,
    /// A shock wave, which spreads this far.
    Ring(f32, Rgba),
}

#[derive(Default)]
pub(super) struct Vfx {
    pub age: Ticks,
    /// Its age when the run ended.
    pub ended: Option<Ticks>,
    /// Each with its place, and the age at which it was made.
    pub effects: ArrayVec<(Effect, Vec2, Ticks), 64>,
    /// How far the view is thrown about.
    pub shake: f32,
    /// From 0 to 1, as a boss's rage turns the sky.
    pub dread: f32,
    /// Its age when the latest boss came on.
    pub boss_entered: Option<Ticks>,
}

/// Particles, thrown over an arc that is centred on straight up.
#[derive(Clone, Copy)]
struct Spray {
    count: u8,
    arc: f32,
    speed: f32,
    gravity: f32,
    life: f32,
    radius: f32,
    /// They take turns.
    forms: [Form; 2],
}

const SHARD: Form = Form::Shard { spin: 10.0 };
const PETAL: Form = Form::Petal { spin: 8.0 };
const SPARKS: Spray = Spray {
    count: 12,
    arc: TAU,
    speed: 170.0,
    gravity: 200.0,
    life: 0.35,
    radius: 1.2,
    forms: [Form::Trail, Form::Spark],
};
const DUST: Spray = Spray {
    count: 4,
    arc: PI,
    speed: 30.0,
    gravity: -10.0,
    life: 0.4,
    radius: 2.6,
    forms: [Form::Smoke; 2],
};
const RUBBLE: Spray = Spray {
    count: 18,
    arc: PI,
    speed: 150.0,
    gravity: 420.0,
    life: 0.55,
    radius: 1.6,
    forms: [SHARD, Form::Spark],
};
const PETALS: Spray = Spray {
    count: 18,
    arc: TAU,
    speed: 120.0,
    gravity: 150.0,
    life: 0.9,
    radius: 2.2,
    forms: [PETAL, SHARD],
};
const BOUQUET: Spray =
    Spray { count: 90, speed: 300.0, life: 1.4, forms: [PETAL, Form::Trail], ..PETALS };
const SMOKE: Spray =
    Spray { count: 7, speed: 60.0, gravity: -40.0, life: 1.0, radius: 8.0, ..DUST };

impl Vfx {
    /// `scale` is dp to a pixel of the level.
    pub fn observe(&mut self, run: &Run, scale: f32, world: &mut World) {
        let (state, hero) = (run.state(), run.state().hero);
        let (feet, chest) = (place(hero.feet), place(hero.body().centre()));
        let own = world
            .get::<Campaign>()
            .band
            .get(run.member)
            .map_or(BONE, |member| Rgba::hex(member.colour));
        let is_dire = state.boss().is_some_and(|boss| boss.is_enraged(run.context().balance));
        self.age += Ticks::ONE;
        self.ended = self.ended.or(state.outcome.map(|_| self.age));
        self.effects.retain(|&mut (_, _, made)| self.age - made < LONGEST);
        self.shake = (self.shake * 0.86 - 0.02).max(0.0);
        self.dread = self.dread.lerp(f32::from(is_dire), 0.04);
        if let Some(boss) = state.boss().filter(|_| run.previous().boss().is_none()) {
            self.boss_entered = Some(self.age);
            self.shake = 4.0;
            self.blast(place(boss.body().centre()), 110.0, RED, scale, world);
            RUBBLE.emit(world, place(boss.feet), scale, LAVENDER);
        }
        for &event in run.events() {
            let (spray, at, colour, shake) = match event {
                Event::Jumped | Event::Landed => (DUST, feet, LAVENDER.faded(0.6), 0.0),
                Event::Bounced => (SPARKS, feet, TURQUOISE, 0.0),
                Event::Slammed => (RUBBLE, self.add(Effect::Shock, feet), own, 2.0),
                Event::Special => (BOUQUET, self.add(Effect::Special, chest), own, 3.5),
                Event::Charged => (PETALS, chest, own, 0.0),
                Event::Hit { at, damage } => {
                    self.add(Effect::Damage(damage), place(at));
                    (SPARKS, self.add(Effect::Spark, place(at)), YELLOW, 1.0)
                }
                Event::Killed(index) => {
                    let foe = state.foes[index];
                    let at = self.add(Effect::Corpse(foe), place(foe.body().centre()));
                    if foe.kind.is_boss() {
                        (BOUQUET, at, MARIGOLD, 5.0)
                    } else {
                        (PETALS, at, MARIGOLD, 1.4)
                    }
                }
                Event::Parried(at) => (SPARKS, self.add(Effect::Spark, place(at)), BONE, 0.0),
                Event::Hurt | Event::Died => (RUBBLE, self.add(Effect::Spark, chest), RED, 2.6),
                Event::Took(pickup, at) => (PETALS, place(at), look_of(pickup).1, 0.0),
                Event::Crumbled(at) => (DUST, place(at), BONE.faded(0.7), 0.0),
                Event::Quake(at) => (RUBBLE, place(at), LAVENDER, 3.0),
                Event::Enraged => (
                    BOUQUET,
                    state.boss().map_or(chest, |boss| place(boss.body().centre())),
                    RED,
                    4.0,
                ),
                Event::ArenaClosed | Event::ChaseBegan => (DUST, feet, LAVENDER.faded(0.6), 2.5),
                Event::Finished => (BOUQUET, chest, own, 0.0),
                _ => continue,
            };
            self.shake = self.shake.max(shake);
            spray.emit(world, at, scale, colour);
            // The harder the view is shaken, the wider the wave.
            match shake {
                3.0.. => self.blast(at, 22.0 * shake, colour, scale, world),
                1.0.. => _ = self.add(Effect::Ring(12.0 * shake, colour), at),
                _ => {}
            }
        }
    }

    fn blast(&mut self, at: Vec2, reach: f32, colour: Rgba, scale: f32, world: &mut World) {
        self.add(Effect::Ring(reach, colour), at);
        SMOKE.emit(world, at, scale, LAVENDER.faded(0.35));
    }

    /// The oldest gives way. Hands its place back.
    fn add(&mut self, effect: Effect, at: Vec2) -> Vec2 {
        if self.effects.is_full() {
            self.effects.remove(0);
        }
        self.effects.push((effect, at, self.age));
        at
    }
}

impl Spray {
    fn emit(self, world: &mut World, at: Vec2, scale: f32, colour: Rgba) {
        for form in self.forms.into_iter().cycle().take(self.count.into()) {
            let outward = Vec2::from_angle(world.random(-0.5, 0.5) * self.arc - PI / 2.0);
            let particle = Particle {
                position: (at + outward * 2.0) * scale,
                velocity: outward * self.speed * world.random(0.35, 1.0) * scale,
                gravity: self.gravity * scale,
                delay: 0.0,
                life: self.life * world.random(0.7, 1.0),
                radius: self.radius * world.random(0.7, 1.3) * scale,
                form,
                colour,
            };
            world.particles.emit(particle);
        }
    }
}
