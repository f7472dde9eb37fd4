//! Things that foes throw, drop and send along the floor.

use common::Ticks;

use super::geometry::{pace, px};
use super::step::Step;
use super::{Facing, Foe, Missile, Point, Shape, Subpixels, Zone};

/// Lighter than the hero, so that an arc is slow enough to read.
const GRAVITY: Subpixels = 300;
const LOB_TICKS: Subpixels = 62;
const LONGEST_LIFE: Ticks = Ticks(240);
const WAVE_SPEED: Subpixels = pace(85);

impl Missile {
    /// How long a drop hangs.
    pub const HANG: Ticks = Ticks(40);

    pub fn hitbox(&self) -> Option<Zone> {
        let is_live = self.shape != Shape::Drop || self.age >= Self::HANG;
        is_live
            .then(|| Zone::around(self.centre, px(if self.shape == Shape::Wave { 7 } else { 5 })))
    }
}

impl Step<'_> {
    pub fn move_missiles(&mut self) {
        let (level, arena) = (self.level, self.arena());
        self.state.missiles.retain(|missile| {
            missile.age += Ticks::ONE;
            if missile.hitbox().is_none() {
                return true;
            }
            if matches!(missile.shape, Shape::Lob | Shape::Drop) {
                missile.velocity.y += GRAVITY;
            }
            missile.centre = missile.centre + missile.velocity;
            missile.age < LONGEST_LIFE
                && !level.tile_at(missile.centre).is_solid()
                && arena.is_none_or(|arena| (arena.left..arena.right).contains(&missile.centre.x))
        });
    }

    pub fn fire(&mut self, foe: &Foe, shape: Shape, centre: Point, velocity: Point) {
        let missile = Missile { shape, owner: foe.kind, centre, velocity, age: Ticks::ZERO };
        _ = self.state.missiles.try_push(missile);
    }

    /// To come down that far beyond where the hero is now.
    pub fn lob(&mut self, foe: &Foe, beyond: Subpixels) {
        let from = Point::new(foe.feet.x, foe.body().top);
        let way =
            self.state.hero.body().centre() + Point::new(beyond * foe.facing.sign(), 0) - from;
        let velocity = way.scaled(1, LOB_TICKS) - Point::new(0, GRAVITY * LOB_TICKS / 2);
        self.fire(foe, Shape::Lob, from, velocity);
    }

    pub fn send_wave(&mut self, foe: &Foe, way: Facing) {
        let from = foe.feet + Point::new(way.sign() * foe.kind.size().x / 2, -px(4));
        self.fire(foe, Shape::Wave, from, Point::new(way.sign() * WAVE_SPEED, 0));
    }
}
