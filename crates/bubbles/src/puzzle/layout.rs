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
    pub undo: Rect,
    pub hint: Rect,
    /// For a few sentences: beside the board, or else low on it.
    pub caption: Rect,
}

impl Layout {
    pub fn new(world: &World) -> Self {
        let (mut room, mut well) = (world.viewport.safe.grown(-gap::NARROW), well_of(SHAPE));
        well.min.y = -BEAM;
        let ends = |row: &mut Rect| [row.cut_left(TARGET), row.cut_right(TARGET)];
        let two_rows = 2.0 * (TARGET + gap::NARROW);
        let rows_of = |area: Rect| area.rows(0.0).map(|mut row: Rect| row.cut_top(TARGET));
        let (board, name, score, caption, restart, pause, undo, hint);
        if world.viewport.is_landscape() {
            board = fit(well, room);
            let framed = board.apply_to_rect(well.grown(FRAME + 0.4));
            let mut left = room.cut_left(framed.min.x - room.min.x).cut_right(SCORE.x);
            let right =
                room.cut_right(room.max.x - framed.max.x).cut_top(two_rows).cut_left(two_rows);
            [name, score] = rows_of(left.cut_top(two_rows));
            [[restart, pause], [undo, hint]] = rows_of(right).map(|mut row| ends(&mut row));
            caption = left.cut_top(150.0);
        } else {
            let framed = well.grown(FRAME).size();
            room = room.at_most(vec2(room.width(), room.width() / framed.x * framed.y + two_rows));
            let [mut upper, mut lower] =
                rows_of(room.cut_top(two_rows).at_most(vec2(380.0, two_rows)));
            [[restart, pause], [undo, hint]] = [ends(&mut upper), ends(&mut lower)];
            (board, name, score) =
                (fit(well, room), upper.grown(-gap::NARROW), lower.at_most(SCORE));
            let mut low = board.apply_to_rect(well).grown(-gap::TIGHT);
            low.cut_bottom(2.3 * board.scale);
            caption = low.cut_bottom(92.0);
        }
        let mut own_side = world.viewport.whole();
        own_side.min.y = board.apply(well.min).y;
        let cradle_side = if world.settings().left_hand { 1.0 } else { -1.0 };
        let stand =
            LauncherLayout { board, muzzle: place(SHAPE.launcher()), cradle_side, own_side };
        Self { stand, well, name, score, pause, restart, undo, hint, caption }
    }

    /// Low on the board, under the bubbles of all but the deepest level.
    pub fn tip(&self) -> Rect {
        self.field().grown(-12.0).cut_bottom(70.0).cut_top(44.0)
    }

    /// The board above the launcher.
    pub fn field(&self) -> Rect {
        let board = self.stand.board.apply_to_rect(self.well);
        Rect { max: board.max.with_y(self.stand.launcher().min.y), ..board }
    }
}
