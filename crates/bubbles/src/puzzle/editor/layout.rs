//! Where the parts of the editor go. The board is drawn in bubble widths, and all else in dp.

use engine::World;
use engine::render::{Camera, Rect};
use engine::ui::{TARGET, gap};
use glam::vec2;
use rules::puzzle::{SAFE_ROWS, SHAPE};

use crate::shooter::{fit, line_under, well_of};

pub(super) const SLOTS: usize = 5;

pub(super) struct Layout {
    pub board: Camera,
    /// In bubble widths.
    pub well: Rect,
    pub back: Rect,
    pub details: Rect,
    pub share: Rect,
    pub slots: [Rect; SLOTS],
    pub palette: Rect,
    pub rubber: Rect,
    pub mirror: Rect,
    pub undo: Rect,
    pub play: Rect,
}

impl Layout {
    pub fn new(world: &World) -> Self {
        let (safe, mut well) = (world.viewport.safe.grown(-gap::NARROW), well_of(SHAPE));
        well.max.y = line_under(SAFE_ROWS);
        let is_landscape = world.viewport.is_landscape();
        let mut room =
            safe.at_most(if is_landscape { vec2(820.0, 600.0) } else { vec2(480.0, 800.0) });
        let mut side = match is_landscape {
            true => {
                let width = (room.width() * 0.5).clamp(6.0 * (TARGET + 2.0), 380.0);
                room.cut_right(width + gap::USUAL).cut_right(width)
            }
            false => room,
        };
        let mut heading = side.cut_top(TARGET + gap::NARROW).cut_top(TARGET);
        let mut row = || side.cut_bottom(TARGET + gap::USUAL).cut_bottom(TARGET + 2.0);
        let (tools, brushes) = (row().columns::<6>(2.0), row().columns::<6>(2.0));
        let (back, share) = (heading.cut_left(TARGET), heading.cut_right(TARGET));
        let round = |area: Rect| area.at_most(vec2(TARGET, TARGET));
        Self {
            board: fit(well, if is_landscape { room } else { side }),
            well,
            back,
            details: heading.at_most(vec2(heading.width() - gap::USUAL, TARGET)),
            share,
            slots: std::array::from_fn(|slot| brushes[slot]),
            palette: round(brushes[SLOTS]),
            rubber: tools[0],
            mirror: tools[1],
            undo: round(tools[2]),
            play: Rect { min: tools[3].min, max: tools[5].max },
        }
    }

    /// In dp.
    pub fn field(&self) -> Rect {
        self.board.apply_to_rect(self.well)
    }
}
