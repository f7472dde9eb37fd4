//! The walker, the flyer and the thrower.

use common::Ticks;

use super::geometry::{approach, pace, px};
use super::step::Step;
use super::{Event, Facing, Foe, FoeKind, Mode, Pattern, Point, Subpixels, TILE, Tile};

/// Further from the hero, a foe stands still. It is off the widest screen.
const AWAKE: Point = Point::new(26 * TILE, 18 * TILE);
/// A flyer or a thrower attacks from no further. The narrowest screen shows that far ahead.
const SIGHT: Point = Point::new(10 * TILE, 8 * TILE);
/// A thrower backs away from anyone nearer.
const SHYNESS: Subpixels = 5 * TILE;
/// How hard a flyer can turn.
const FLYER_AGILITY: Subpixels = 110;
const STUN_FRICTION: Subpixels = 300;

impl Foe {
    /// How long it takes to appear in an arena, harmless.
    pub const ENTRANCE: Ticks = Ticks(50);

    pub(super) fn hurts_on_contact(&self) -> bool {
        self.mode != Mode::Stunned
    }
}

fn is_within(offset: Point, range: Point) -> bool {
    offset.x.abs() < range.x && offset.y.abs() < range.y
}

impl Step<'_> {
    pub fn move_foes(&mut self) {
        for index in 0..self.state.foes.len() {
            let foe = &self.state.foes[index];
            let is_awake = is_within(foe.feet - self.state.hero.feet, AWAKE)
                || self.level.spawns[index].ambush.is_some();
            if !is_awake || !foe.is_in_play() {
                continue;
            }
            let mut foe = Foe { age: foe.age + Ticks::ONE, ..*foe };
            match (foe.mode, foe.kind) {
                (Mode::Appearing, _) if foe.age < Foe::ENTRANCE => self.face_hero(&mut foe),
                (Mode::Appearing, _) => foe.enter(Mode::Roaming),
                (Mode::Stunned, _) => self.reel(&mut foe),
                (_, FoeKind::Dummy) => {}
                (_, FoeKind::Walker) => self.walk(&mut foe),
                (_, FoeKind::Flyer) => self.fly(&mut foe),
                (_, FoeKind::Thrower) => self.throw(&mut foe),
                _ => self.lead(&mut foe),
            }
            if foe.kind != FoeKind::Flyer {
                self.drop(&mut foe);
            }
            if foe.body().top > self.level.bounds().bottom {
                foe.enter(Mode::Dead);
            }
            self.state.foes[index] = foe;
        }
    }

    pub fn face_hero(&self, foe: &mut Foe) {
        foe.facing = Facing::of(self.state.hero.feet.x - foe.feet.x);
    }

    /// False if a wall, a ledge or spikes stopped it short.
    pub fn stride(&self, foe: &mut Foe, distance: Subpixels) -> bool {
        let body = foe.body();
        let toe = Point::new(
            if distance > 0 { body.right + distance - 1 } else { body.left + distance },
            body.bottom,
        );
        let is_safe = self.level.tile_at(toe).bears()
            && self.level.tile_at(toe - Point::new(0, 1)) != Tile::Spikes;
        let gone = if is_safe { self.room_to_slide(body, distance) } else { 0 };
        foe.feet.x += gone;
        gone == distance
    }

    fn drop(&self, foe: &mut Foe) {
        let tuning = self.balance.movement;
        let wanted =
            (foe.velocity.y + Subpixels::from(tuning.gravity)).min(pace(tuning.fall_limit) * 2);
        let gone = match wanted {
            ..0 => self.level.plunge(foe.body(), wanted),
            _ if foe.kind.is_boss() => self.level.plunge(foe.body(), wanted),
            _ => self.level.fall(foe.body(), wanted, |_, _| false),
        };
        foe.feet.y += gone;
        foe.velocity.y = if gone == wanted { wanted } else { 0 };
    }

    fn reel(&self, foe: &mut Foe) {
        match foe.kind {
            FoeKind::Dummy => {}
            FoeKind::Flyer => foe.feet.x += foe.velocity.x,
            _ => _ = self.stride(foe, foe.velocity.x),
        }
        foe.velocity.x = approach(foe.velocity.x, 0, STUN_FRICTION);
        if foe.age >= self.balance.combat.stun {
            foe.enter(Mode::Roaming);
        }
    }

    fn walk(&self, foe: &mut Foe) {
        let distance = foe.facing.sign() * pace(self.balance.of(foe.kind).speed);
        if !self.stride(foe, distance) && foe.velocity.y == 0 {
            foe.facing = foe.facing.turned();
        }
    }

    /// It is a ghost of a bird, and no wall stops it. Once it has seen the hero, it never gives up.
    fn fly(&self, foe: &mut Foe) {
        let way = self.state.hero.body().centre() - Point::new(0, px(2)) - foe.body().centre();
        if is_within(way, SIGHT) || self.arena().is_some_and(|arena| arena.contains(foe.feet)) {
            foe.turn = 1;
        }
        if foe.turn > 0 {
            let wanted = way.with_length(pace(self.balance.of(foe.kind).speed));
            foe.velocity.x = approach(foe.velocity.x, wanted.x, FLYER_AGILITY);
            foe.velocity.y = approach(foe.velocity.y, wanted.y, FLYER_AGILITY);
            foe.feet = foe.feet + foe.velocity;
        }
        self.face_hero(foe);
    }

    fn throw(&mut self, foe: &mut Foe) {
        let (stats, way) = (self.balance.of(foe.kind), self.state.hero.feet - foe.feet);
        self.face_hero(foe);
        match foe.mode {
            Mode::Warning(_) if foe.age < stats.warning => {}
            Mode::Warning(pattern) => {
                self.lob(foe, 0);
                self.tell(Event::Attacked(pattern));
                foe.enter(Mode::Roaming);
            }
            _ if !is_within(way, SIGHT) => {}
            // The screen shows little behind the hero.
            _ if foe.facing == self.state.hero.facing && way.x.abs() > SHYNESS => {}
            _ if foe.age >= stats.rest => foe.enter(Mode::Warning(Pattern::Throw)),
            _ if way.x.abs() < SHYNESS => {
                _ = self.stride(foe, -foe.facing.sign() * pace(stats.speed))
            }
            _ => {}
        }
    }
}
