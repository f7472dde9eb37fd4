//! Where the parts of a level go. The board is drawn in bubble widths, and all else in dp.

use engine::World;
use engine::render::Rect;
use engine::ui::{TARGET, gap};
use glam::{Vec2, vec2};
use rules::puzzle::SHAPE;

use crate::bubble::place;
use crate::shooter::{FRAME, LauncherLayout, fit, well_of};

/// How thick the ceiling is before it has come down, in bubble widths.
pub(super) const BEAM: f32 = 0.7;
const SCORE: Vec2 = vec2(200.0, TARGET);

pub(super) struct Layout {
    pub stand: LauncherLayout,
    /// With the beam, in bubble widths.
    pub well: Rect,
    pub name: Rect,
    pub score: Rect,
    pub pause: Rect,
    pub restart: Rect,
}

impl Layout {
    pub fn new(world: &World) -> Self {
        let (mut room, mut well) = (world.viewport.safe.grown(-gap::NARROW), well_of(SHAPE));
        well.min.y = -BEAM;
        let (board, name, score, [restart, pause]) = if world.viewport.is_landscape() {
            let board = fit(well, room);
            let framed = board.apply_to_rect(well.grown(FRAME + 0.4));
            let mut left = room.cut_left(framed.min.x - room.min.x).cut_right(SCORE.x);
            let mut right = room
                .cut_right(room.max.x - framed.max.x)
                .cut_top(TARGET)
                .cut_left(2.0 * (TARGET + gap::NARROW));
            (
                board,
                left.cut_top(TARGET),
                left.cut_top(SCORE.y),
                [right.cut_left(TARGET), right.cut_right(TARGET)],
            )
        } else {
            let framed = well.grown(FRAME).size();
            let height = room.width() / framed.x * framed.y + TARGET + gap::NARROW + 36.0;
            room = room.at_most(vec2(room.width(), height));
            let name = room.cut_top(if room.height() > 600.0 { 36.0 } else { 24.0 });
            let mut strip =
                room.cut_top(TARGET + gap::NARROW).cut_top(TARGET).at_most(vec2(380.0, TARGET));
            let buttons = [strip.cut_left(TARGET), strip.cut_right(TARGET)];
            (fit(well, room), name, strip.at_most(SCORE), buttons)
        };
        let mut own_side = world.viewport.whole();
        own_side.min.y = board.apply(well.min).y;
        let cradle_side = if world.settings().left_hand { 1.0 } else { -1.0 };
        let stand =
            LauncherLayout { board, muzzle: place(SHAPE.launcher()), cradle_side, own_side };
        Self { stand, well, name, score, pause, restart }
    }

    /// Low on the board, under the bubbles of all but the deepest level.
    pub fn hint(&self) -> Rect {
        self.field().grown(-12.0).cut_bottom(70.0).cut_top(44.0)
    }

    /// The board above the launcher.
    pub fn field(&self) -> Rect {
        let board = self.stand.board.apply_to_rect(self.well);
        Rect { max: board.max.with_y(self.stand.launcher().min.y), ..board }
    }
}
