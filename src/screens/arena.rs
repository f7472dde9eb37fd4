//! A place in which a game is played, by its look and its sound; and the duel's five.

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

const ARENAS: [Arena; Arena::COUNT as usize] = [
    Arena { track: Track::Plaza, art: Art::Plaza, colours: [0x1B1035, 0x3A1659, 0x150A2A] },
    Arena { track: Track::Cemetery, art: Art::Cemetery, colours: [0x0B1638, 0x24407A, 0x080F28] },
    Arena { track: Track::Canals, art: Art::Canals, colours: [0x05202B, 0x0F5257, 0x0A3A44] },
    Arena { track: Track::Desert, art: Art::Desert, colours: [0x2A0F2E, 0x7A3326, 0x1A0819] },
    Arena {
        track: Track::Underworld,
        art: Art::Underworld,
        colours: [0x12061F, 0x5C0F4A, 0x220830],
    },
];

impl Arena {
    pub const COUNT: u8 = 5;

    /// Counted from 1.
    pub fn numbered(number: u8) -> Self {
        ARENAS[usize::from(number.clamp(1, Self::COUNT) - 1)]
    }

    /// The key of a numbered one's name.
    pub fn name(number: u8) -> &'static str {
        ["arena-plaza", "arena-cemetery", "arena-canals", "arena-desert", "arena-underworld"]
            [usize::from(number.clamp(1, Self::COUNT) - 1)]
    }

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
        canvas.clipped(view, |canvas| canvas.scenery(Art::Stars, view, Tiling::of_width(400.0)));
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
