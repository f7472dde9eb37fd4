//! A medal is a record: gold, silver or bronze.

use engine::World;
use engine::render::{Canvas, Pose, Rect, Rgba};
use glam::Vec2;
use rules::play::maze::Medal;

use crate::art;

pub(super) fn draw(canvas: &mut Canvas, world: &World, medal: Medal, width: f32, pose: Pose) {
    let (key, colour) = match medal {
        Medal::Gold => ("medal-gold", 0xFFC629),
        Medal::Silver => ("medal-silver", 0xDDE3F2),
        Medal::Bronze => ("medal-bronze", 0xD9864A),
    };
    canvas.picture(art::RECORD, width, pose.tinted(Rgba::hex(colour)));
    canvas.describe(Rect::around(pose.centre, Vec2::splat(width)), || world.words.get(key));
}
