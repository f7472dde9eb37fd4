//! A place in which a game is played, by its look and its sound.

use glam::{Vec2, vec2};

use crate::audio::Track;
use crate::render::{Canvas, Rect, Rgba, Tiling};
use crate::ui::{Art, Viewport};

/// How far down an arena's drawing its landmarks stand. Below that it is all ground.
const FEET: f32 = 0.84;

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub track: Track,
    pub art: Art,
    /// It stands behind that, on the same foot.
    pub far: Option<Art>,
    /// The top of the sky, the horizon, and the ground below the drawing.
    pub colours: [u32; 3],
}

impl Arena {
    /// Along the bottom of the screen.
    pub fn draw(self, canvas: &mut Canvas, viewport: &Viewport) {
        self.draw_down_to(canvas, viewport, viewport.whole().height(), 0.0);
    }

    /// In portrait it stands on a menu's bottom button, which would hide it.
    pub fn draw_behind(self, canvas: &mut Canvas, viewport: &Viewport, button: Rect) {
        let foot = if viewport.is_landscape() { viewport.whole().height() } else { button.min.y };
        self.draw_down_to(canvas, viewport, foot, 0.0);
    }

    /// `dread`, from 0 to 1, turns the sky to blood.
    pub fn draw_down_to(self, canvas: &mut Canvas, viewport: &Viewport, foot: f32, dread: f32) {
        let [top, horizon, ground] = self.colours.map(Rgba::hex);
        canvas.sky(top.mix(Rgba::hex(0x2B0718), dread), horizon.mix(Rgba::hex(0x701230), dread));
        canvas.ground(foot, ground);
        let view = viewport.whole().cut_top(foot);
        let width = view.width().min(view.height() * 2.0);
        canvas.clipped(view, |canvas| canvas.scenery(Art::STARS, view, Tiling::of_width(400.0)));
        let draw_land = |canvas: &mut Canvas, art| {
            let size = vec2(view.width(), canvas.height_of(art, width));
            let land = Rect::new(view.at(0.0, 1.0) - Vec2::Y * size.y, size);
            canvas.scenery(art, land, Tiling::of_width(width));
        };
        if let Some(far) = self.far {
            let feet = foot - canvas.height_of(self.art, width) * (1.0 - FEET);
            canvas.clipped({ view }.cut_top(feet), |canvas| draw_land(canvas, far));
        }
        draw_land(canvas, self.art);
    }

    pub fn well_colour(self) -> Rgba {
        Rgba::hex(0x08040F).mix(Rgba::hex(self.colours[1]), 0.3)
    }

    /// The same view, in shadow, sunk to its landmarks' feet in the floor of a well.
    pub fn draw_in_well(self, canvas: &mut Canvas, well: Rect) {
        // Small enough to stay under a field's line.
        let width = well.width() * 0.7;
        let size = vec2(well.width(), canvas.height_of(self.art, width));
        let tiling = Tiling { shade: self.well_colour().faded(0.7), ..Tiling::of_width(width) };
        let land = Rect::new(well.at(0.0, 1.0) - Vec2::Y * size.y * FEET, size);
        canvas.clipped(well, |canvas| canvas.scenery(self.art, land, tiling));
    }
}
