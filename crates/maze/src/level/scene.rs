//! One instant of a level, between two ticks.

use engine::render::Rect;
use glam::{FloatExt, Vec2, vec2};
use rules::maze::{Level, PX, Point, State, TILE, Zone};
use rules::play::maze::{Campaign, Run};

use crate::skin::Skin;

pub(super) const TILE_PX: f32 = (TILE / PX) as f32;

pub(super) fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / PX as f32
}

pub(super) fn area(zone: Zone) -> Rect {
    Rect {
        min: place(Point::new(zone.left, zone.top)),
        max: place(Point::new(zone.right, zone.bottom)),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub run: &'a Run,
    pub campaign: &'a Campaign,
    pub level: &'a Level,
    pub state: &'a State,
    pub previous: &'a State,
    pub skin: &'static Skin,
    pub blend: f32,
    /// In seconds. Unlike the level's clock, it runs on through a hit stop and after the end.
    pub time: f32,
    pub view: Rect,
}

impl<'a> Scene<'a> {
    /// The same instant of another run of the level.
    pub fn of(self, run: &'a Run) -> Self {
        // It stands still when this one does, whatever its own last step was.
        let is_stopped = self.previous.clock == self.state.clock;
        let previous = if is_stopped { run.state() } else { run.previous() };
        Self { run, state: run.state(), previous, ..self }
    }

    /// The level's clock, in ticks.
    pub fn ticks(&self) -> f32 {
        (self.previous.clock.0 as f32).lerp(self.state.clock.0 as f32, self.blend)
    }

    /// How far this instant is behind the state, in ticks.
    pub fn lag(&self) -> f32 {
        self.state.clock.0 as f32 - self.ticks()
    }

    /// Anything that has gone further in a tick has leapt there, and is not seen on the way.
    pub fn between(&self, before: Point, now: Point) -> Vec2 {
        let (before, now) = (place(before), place(now));
        if before.distance(now) > 2.0 * TILE_PX { now } else { before.lerp(now, self.blend) }
    }

    /// Whether something that reaches that far from `at` may be in view.
    pub fn shows(&self, at: Vec2, reach: f32) -> bool {
        self.view.grown(reach).contains(at)
    }
}
