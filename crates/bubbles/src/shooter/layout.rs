//! Where a player's launcher stands, and what a touch near it means.

use engine::render::{Camera, Rect};
use engine::ui::TARGET;
use glam::{Vec2, vec2};
use rules::field::{Aim, DIAMETER, ROW_PITCH, Shape};

use crate::bubble::place;

// In bubble widths.
pub const FRAME: f32 = 0.16;
pub const PITCH: f32 = ROW_PITCH as f32 / DIAMETER as f32;
const BELOW_LAUNCHER: f32 = 1.1;
/// From the launcher to the next bubble.
const CRADLE_OFFSET: Vec2 = vec2(1.95, 0.3);
/// Any closer to the launcher, a finger points nowhere in particular.
const SHORTEST_AIM: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct LauncherLayout {
    /// From the board's bubble widths to dp.
    pub board: Camera,
    /// The middle of the loaded bubble, in bubble widths.
    pub muzzle: Vec2,
    /// From the launcher towards the next bubble: -1 for left, 1 for right.
    pub cradle_side: f32,
    /// Where a touch aims, in dp.
    pub own_side: Rect,
}

impl LauncherLayout {
    pub fn launcher(&self) -> Rect {
        self.target_around(self.muzzle, 2.0)
    }

    /// The middle of the next bubble, in bubble widths.
    pub fn cradle(&self) -> Vec2 {
        self.muzzle + CRADLE_OFFSET * vec2(self.cradle_side, 1.0)
    }

    /// Where a tap swaps: the launcher, the next bubble, and the arrows between them.
    pub fn swap_area(&self) -> Rect {
        let (launcher, cradle) = (self.launcher(), self.target_around(self.cradle(), 1.6));
        Rect { min: launcher.min.min(cradle.min), max: launcher.max.max(cradle.max) }
    }

    fn target_around(&self, centre: Vec2, bubbles: f32) -> Rect {
        Rect::around(
            self.board.apply(centre),
            Vec2::splat((bubbles * self.board.scale).max(TARGET)),
        )
    }

    /// Towards the finger, which may be anywhere along the line and so need not cover the target.
    /// `None` on or below the launcher.
    pub fn aim_at(&self, at: Vec2) -> Option<Aim> {
        let towards = self.board.invert(at) - self.muzzle;
        let degrees = (-towards.y).atan2(towards.x).to_degrees();
        (towards.y < 0.0 && towards.length() > SHORTEST_AIM)
            .then(|| Aim((degrees * f32::from(Aim::PER_DEGREE)).round() as i16))
    }
}

/// The inside of a board, in bubble widths.
pub fn well_of(shape: Shape) -> Rect {
    let size = vec2(shape.columns.into(), place(shape.launcher()).y + BELOW_LAUNCHER);
    Rect::new(Vec2::X * -size.x / 2.0, size)
}

/// The camera that puts a framed board in the middle of `area`.
pub fn fit(well: Rect, area: Rect) -> Camera {
    let scale = (area.size() / well.grown(FRAME).size()).min_element().max(0.01);
    Camera { origin: area.centre() - well.centre() * scale, scale }
}

/// How far down a board the dashed line is that leaves this many rows above it, in bubble widths.
pub fn line_under(rows: u8) -> f32 {
    place(Shape::middle_of(rows - 1)).y + 0.56
}
