//! A place in which a game is played, by its look and its sound.

use glam::{Vec2, vec2};

use crate::audio::Track;
use crate::render::{Canvas, Rect, Rgba, Tiling};
use crate::ui::{Art, Viewport};

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub track: Track,
    pub art: Art,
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
        let mut view = viewport.whole().cut_top(foot);
        let width = view.width().min(view.height() * 2.0);
        canvas.clipped(view, |canvas| canvas.scenery(Art::STARS, view, Tiling::of_width(400.0)));
        let land = view.cut_bottom(canvas.height_of(self.art, width));
        canvas.scenery(self.art, land, Tiling::of_width(width));
    }

    pub fn well_colour(self) -> Rgba {
        Rgba::hex(0x08040F).mix(Rgba::hex(self.colours[1]), 0.3)
    }

    /// The same view, in shadow, sunk to its landmarks' feet in the floor of a well.
    pub fn draw_in_well(self, canvas: &mut Canvas, well: Rect) {
        let size = vec2(well.width(), canvas.height_of(self.art, well.width()));
        let tiling = Tiling { shade: self.well_colour().faded(0.7), ..Tiling::of_width(size.x) };
        let land = Rect::new(well.at(0.0, 1.0) - Vec2::Y * size.y * 0.84, size);
        canvas.clipped(well, |canvas| canvas.scenery(self.art, land, tiling));
    }
}
