//! Paints a sketch by touch or with the keys, and takes strokes back. Places are in bubble widths.

use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::palette::{BONE, LAVENDER, TURQUOISE};
use engine::ui::{Finger, Key, Phase};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Cell, DIAMETER, Field, Point};
use rules::puzzle::{SAFE_ROWS, SHAPE, Sketch};

use crate::art;
use crate::bubble::{self, place};

const MOST_UNDONE: usize = 200;
/// A quick finger is reported far apart, so its way is filled in with steps of this length.
const STEP: f32 = 0.4;

struct Stroke {
    finger: Finger,
    at: Vec2,
    has_painted: bool,
}

#[derive(Default)]
pub(super) struct Easel {
    /// `None` rubs out.
    pub paint: Option<Bubble>,
    pub is_mirrored: bool,
    /// While the keys paint.
    pub cursor: Option<Cell>,
    stroke: Option<Stroke>,
    /// The sketch before each stroke, the latest last.
    history: Vec<Sketch>,
}

fn grid() -> Field {
    Field::empty(SHAPE, false)
}

fn cell_at(at: Vec2) -> Option<Cell> {
    let units = (at * DIAMETER as f32).as_ivec2();
    grid().nearest(Point { x: units.x, y: units.y }, Sketch::cells())
}

impl Easel {
    /// The latest finger to come down in `well` paints, for as long as it stays in it.
    pub fn touch(
        &mut self,
        (finger, phase, at): (Finger, Phase, Vec2),
        well: Rect,
        sketch: &mut Sketch,
    ) {
        let own = self.stroke.take_if(|stroke| stroke.finger == finger);
        let stroke = match (phase, own) {
            (Phase::Down, _) if well.contains(at) => Stroke { finger, at, has_painted: false },
            (Phase::Move | Phase::Up, Some(stroke)) => stroke,
            _ => return,
        };
        let steps = (stroke.at.distance(at) / STEP).clamp(1.0, 64.0).ceil();
        let way = (1..=steps as u8).map(|step| stroke.at.lerp(at, f32::from(step) / steps));
        let cells = way.filter(|&at| well.contains(at)).filter_map(cell_at);
        let has_painted = self.dab(cells, sketch, stroke.has_painted);
        self.stroke = (phase != Phase::Up).then_some(Stroke { finger, at, has_painted });
    }

    pub fn key(&mut self, key: Key, sketch: &mut Sketch) {
        let Some(Cell { mut row, mut column }) = self.cursor else { return };
        match key {
            Key::Left => column = column.saturating_sub(1),
            Key::Right => column += 1,
            Key::Up => row = row.saturating_sub(1),
            Key::Down => row = (row + 1).min(SAFE_ROWS - 1),
            Key::Confirm => _ = self.dab(self.cursor.into_iter(), sketch, false),
            _ => {}
        }
        self.cursor = Some(Cell { row, column: column.min(grid().row_width(row) - 1) });
    }

    /// Gives whether the stroke has changed anything by now.
    fn dab(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        sketch: &mut Sketch,
        has_painted: bool,
    ) -> bool {
        let before = sketch.clone();
        for cell in cells {
            let opposite = Cell { column: grid().row_width(cell.row) - 1 - cell.column, ..cell };
            sketch.paint(cell, self.paint);
            sketch.paint(if self.is_mirrored { opposite } else { cell }, self.paint);
        }
        let is_first_change = !has_painted && *sketch != before;
        if is_first_change {
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE - 1));
            self.history.push(before);
        }
        has_painted || is_first_change
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The limit on shots is no part of a stroke, and stays.
    pub fn undo(&mut self, sketch: &mut Sketch) {
        if let Some(mut earlier) = self.history.pop() {
            earlier.shot_limit = sketch.shot_limit;
            (*sketch, self.stroke) = (earlier, None);
        }
    }

    pub fn let_go(&mut self) {
        self.stroke = None;
    }

    /// Bubbles that nothing holds up are faint.
    pub fn draw(&self, canvas: &mut Canvas, sketch: &Sketch, well: Rect) {
        let field = sketch.field();
        let (loose, at) = (field.loose(field.occupied()), |cell| place(field.centre(cell)));
        for cell in (Sketch::cells() - field.occupied()).iter() {
            let socket = Rect::around(at(cell), Vec2::splat(0.84));
            canvas.panel(socket, Panel::flat(LAVENDER.faded(0.12)).rounded(1.0));
        }
        for (cell, bubble) in bubble::plain_first(|| field.bubbles()) {
            let opacity = if loose.contains(cell) { 0.55 } else { 1.0 };
            bubble::draw_snug(canvas, bubble, Pose::at(at(cell)).faded(opacity), 0.0);
        }
        if self.is_mirrored {
            let axis = Rect::around(well.centre(), vec2(0.06, well.height()));
            canvas.panel(axis, Panel::flat(TURQUOISE.faded(0.8)));
        }
        if let Some(cell) = self.cursor {
            canvas.picture(art::RING, 1.0, Pose::at(at(cell)).scaled(1.2).tinted(BONE));
        }
    }
}
