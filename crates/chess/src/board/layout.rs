//! Where the board and its surroundings go.

use engine::World;
use engine::render::Rect;
use engine::ui::{TARGET, Viewport, gap};
use glam::{Vec2, vec2};
use rules::chess::{Color, Square};

/// The board's rim.
pub const RIM: f32 = 4.0;
const NARROWEST_PANEL: f32 = 236.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Rect,
    near_side: Color,
    /// On a small display, the list of moves takes its place.
    pub heading: Rect,
    pub pause: Rect,
    /// The list of moves, and the buttons that step through it.
    pub moves: Rect,
    pub steps: [Rect; 2],
    /// Of the far side, and of the near one.
    pub plates: [Rect; 2],
    /// For whose turn it is, and for buttons.
    pub bar: Rect,
}

impl Layout {
    pub fn new(viewport: &Viewport, near_side: Color) -> Self {
        let mut room = viewport.safe.grown(-gap::TIGHT);
        let is_landscape = viewport.is_landscape();
        let spare = if is_landscape { vec2(NARROWEST_PANEL, 0.0) } else { vec2(0.0, 236.0) };
        // Squares of whole pixels keep the pieces sharp.
        let most = ((room.size() - spare).min_element() - RIM).max(8.0);
        let side =
            (most / 8.0 * viewport.pixels_per_dp).floor().max(1.0) * 8.0 / viewport.pixels_per_dp;
        let framed = side + 2.0 * RIM;
        let mut board = Rect::default();
        if is_landscape {
            room = room.at_most(vec2(framed + 340.0, framed));
            board = room.cut_left(framed + gap::TIGHT).cut_left(framed);
        }
        let mut heading = room.cut_top(TARGET + gap::TIGHT).cut_top(TARGET);
        let pause = heading.cut_right(TARGET);
        let between = if is_landscape { 0.0 } else { framed + gap::TIGHT };
        let spare = room.height() - between - 3.0 * (TARGET + gap::TIGHT);
        let mut moves = match spare >= TARGET {
            true => {
                let height = (spare - 60.0).clamp(TARGET, 90.0);
                room.cut_top(height + gap::TIGHT).cut_top(height)
            }
            false => heading.cut_left(heading.width() - gap::TIGHT),
        };
        let steps = [
            moves.cut_left(TARGET + 2.0).cut_left(TARGET),
            moves.cut_right(TARGET + 2.0).cut_right(TARGET),
        ]
        .map(|end| end.at_most(Vec2::splat(TARGET)));
        let plate = ((room.height() - between - TARGET) / 2.0 - gap::TIGHT).clamp(0.0, 72.0);
        let mut column =
            room.at_most(vec2(room.width(), between + TARGET + 2.0 * (plate + gap::TIGHT) + 8.0));
        let bar = column.cut_bottom(TARGET);
        let far = column.cut_top(plate + gap::TIGHT).cut_top(plate);
        if !is_landscape {
            board = column.cut_top(between).cut_top(framed);
        }
        let corner = ((board.centre() - side / 2.0) * viewport.pixels_per_dp).round();
        let board = Rect::new(corner / viewport.pixels_per_dp, Vec2::splat(side));
        Self {
            board,
            near_side,
            heading,
            pause,
            moves,
            steps,
            plates: [far, column.cut_top(plate)],
            bar,
        }
    }

    pub fn has_heading(&self) -> bool {
        self.heading.width() > TARGET
    }

    pub fn square_width(&self) -> f32 {
        self.board.width() / 8.0
    }

    pub fn area(&self, square: Square) -> Rect {
        let seen = self.as_seen(square);
        let place = vec2(seen.file() as u8 as f32, 7.0 - seen.rank() as u8 as f32);
        Rect::new(self.board.min + place * self.square_width(), Vec2::splat(self.square_width()))
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        Square::ALL.into_iter().find(|&square| self.area(square).contains(point))
    }

    /// So many squares to the right and up the screen, if that is on the board.
    pub fn beside(&self, square: Square, right: i8, up: i8) -> Option<Square> {
        self.as_seen(square).try_offset(right, up).map(|seen| self.as_seen(seen))
    }

    fn as_seen(&self, square: Square) -> Square {
        if self.near_side == Color::White { square } else { square.flip_file().flip_rank() }
    }
}

/// Of a campaign's board, for a button that lies over it.
pub fn bar(world: &World) -> Rect {
    Layout::new(&world.viewport, Color::White).bar.at_most(vec2(300.0, TARGET))
}
