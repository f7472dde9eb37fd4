//! A moving light, which the quads' shader throws on round pictures as if they were balls.

use glam::Vec2;

use super::Canvas;

/// How far in front of the screen the lamp hangs, in dp.
const HEIGHT: f32 = 130.0;

impl Canvas {
    /// Hangs the lamp for the rest of the frame. Without one, [`lit`](Self::lit) adds nothing.
    pub fn lamp(&mut self, at: Vec2) {
        self.list.lamp = Some(self.camera.apply(at));
    }

    /// Lights the pictures that `draw` places. Each is taken for a ball that fills its bounds.
    pub fn lit(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.list.quads.len();
        draw(self);
        let Some(lamp) = self.list.lamp else { return };
        for quad in &mut self.list.quads[first..] {
            let to_lamp = (lamp - Vec2::from(quad.centre)).extend(HEIGHT * self.list.pixels_per_dp);
            quad.light_from(to_lamp.normalize());
        }
    }
}
