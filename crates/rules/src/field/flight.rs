//! How a shot flies, bounces and finds its cell. The aim guide and the bots use the same code.

use common::checksum::{Digest, Sum};
use serde::{Deserialize, Serialize};

use super::{Aim, Cell, CellSet, Field, Point, Shape};

/// A bubble's width, in the units of a [`Point`].
pub const DIAMETER: i32 = 4096;
/// From one row's centres to the next: the diameter times half the root of three.
pub const ROW_PITCH: i32 = 3547;
const RADIUS: i32 = DIAMETER / 2;

impl Shape {
    /// The point midway between the walls, level with the centres of `row`.
    pub fn middle_of(row: u8) -> Point {
        Point { x: 0, y: RADIUS + i32::from(row) * ROW_PITCH }
    }

    pub fn launcher(self) -> Point {
        Self::middle_of(self.rows)
    }

    /// How far from the middle a bubble's centre is when it touches a wall.
    pub fn wall(self) -> i32 {
        i32::from(self.columns - 1) * RADIUS
    }
}

impl Field {
    pub fn centre(&self, cell: Cell) -> Point {
        let half_cells = 2 * i32::from(cell.column) + i32::from(self.is_narrow(cell.row));
        Point { x: half_cells * RADIUS - self.shape().wall(), ..Shape::middle_of(cell.row) }
    }

    /// The one of `cells` nearest to `point`. Ties go up, then left.
    pub fn nearest(&self, point: Point, cells: CellSet) -> Option<Cell> {
        const CLOSE: i32 = DIAMETER * 3 / 4;
        // One of the cells around the point is nearly always close enough to rule out the others.
        let mut best = (i64::from(CLOSE).pow(2), None);
        self.visit_near(point, point, CLOSE, cells, |cell, centre| {
            if centre.distance_squared(point) < best.0 {
                best = (centre.distance_squared(point), Some(cell));
            }
        });
        best.1.or_else(|| cells.iter().min_by_key(|&it| self.centre(it).distance_squared(point)))
    }

    /// Where a shot that stopped at `point` comes to rest.
    pub fn landing_cell(&self, point: Point) -> Option<Cell> {
        self.nearest(point, self.vacancies())
    }

    /// The first point from `from` to `to` that touches the ceiling or is in `reach` of a bubble.
    fn first_contact(&self, from: Point, to: Point, reach: i32) -> Option<Point> {
        let step = to - from;
        let mut contact = (to.y <= RADIUS)
            .then(|| from + step.scaled((from.y - RADIUS).into(), i64::from(-step.y).max(1)));
        self.visit_near(from, to, reach, self.occupied(), |_, centre| {
            if let Some(entry) = entry_point(from, step, centre, reach)
                && contact.is_none_or(|it| entry.distance_squared(from) < it.distance_squared(from))
            {
                contact = Some(entry);
            }
        });
        contact
    }

    /// Visits those of `cells` whose centres may be in `reach` of a segment that rises from `from`
    /// to `to`. Bots trace thousands of shots, and this is where they spend their time.
    #[inline]
    fn visit_near(
        &self,
        from: Point,
        to: Point,
        reach: i32,
        cells: CellSet,
        mut visit: impl FnMut(Cell, Point),
    ) {
        let row_at = |y: i32| ((y - RADIUS) / ROW_PITCH).clamp(0, self.shape().rows.into()) as u8;
        let column_at = |x: i32| ((x + self.shape().wall()) / DIAMETER).clamp(0, 15);
        let columns = u16::MAX << column_at(from.x.min(to.x) - reach)
            & u16::MAX >> (15 - column_at(from.x.max(to.x) + reach));
        for row in row_at(to.y - reach + ROW_PITCH - 1)..row_at(from.y + reach + ROW_PITCH) {
            for cell in cells.row_within(row, columns) {
                visit(cell, self.centre(cell));
            }
        }
    }
}

/// Where the segment `from + step` enters the circle around `centre`, if it does.
fn entry_point(from: Point, step: Point, centre: Point, radius: i32) -> Option<Point> {
    let offset = centre - from;
    let clearance = offset.dot(offset) - i64::from(radius).pow(2);
    if clearance < 0 {
        return Some(from);
    }
    let (length_squared, approach) = (step.dot(step), offset.dot(step));
    if approach <= 0 {
        return None;
    }
    // The root is slow, so it is taken only once the entry is known to lie within the step.
    let discriminant = approach.pow(2) - length_squared * clearance;
    let is_entered = discriminant >= (approach - length_squared).max(0).pow(2);
    is_entered.then(|| from + step.scaled(approach - discriminant.isqrt(), length_squared))
}

/// The figures that shape a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballistics {
    /// Distance a tick.
    pub speed: i32,
    /// The distance between centres at which a shot sticks.
    pub reach: i32,
    /// The flattest aim to the right. The left has its mirror image.
    pub flattest: Aim,
}

impl Ballistics {
    pub fn clamp(self, aim: Aim) -> Aim {
        aim.clamp(self.flattest, self.flattest.mirrored())
    }

    pub fn launch(self, shape: Shape, aim: Aim) -> Flight {
        Flight { position: shape.launcher(), velocity: self.clamp(aim).vector(self.speed) }
    }

    /// Flies a whole shot through an unchanging field, and gives the point where it stops.
    pub fn trace(self, field: &Field, aim: Aim, on_bounce: impl FnMut(Point)) -> Point {
        self.finish(field, self.launch(field.shape(), aim), on_bounce)
    }

    /// The same, for a shot that is on its way.
    pub fn finish(
        self,
        field: &Field,
        mut flight: Flight,
        mut on_bounce: impl FnMut(Point),
    ) -> Point {
        let (wall, clear_below) =
            (field.shape().wall(), Shape::middle_of(field.depth()).y + self.reach - ROW_PITCH);
        loop {
            // Most of a flight is far from everything, and needs no test.
            let next = flight.position + flight.velocity;
            if next.y > clear_below.max(RADIUS) && next.x.abs() <= wall {
                flight.position = next;
            } else if flight.advance(field, self.reach, &mut on_bounce) {
                return flight.position;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flight {
    pub position: Point,
    /// A tick's step. It always rises.
    pub velocity: Point,
}

impl Flight {
    /// Moves by one tick, or up to the first thing in the way. True if something was.
    pub fn advance(&mut self, field: &Field, reach: i32, mut on_bounce: impl FnMut(Point)) -> bool {
        let mut target = self.position + self.velocity;
        if target.x.abs() > field.shape().wall() {
            let wall = field.shape().wall() * target.x.signum();
            let to_wall =
                self.velocity.scaled((wall - self.position.x).into(), self.velocity.x.into());
            if self.sweep(field, self.position + to_wall, reach) {
                return true;
            }
            on_bounce(self.position);
            self.velocity.x = -self.velocity.x;
            target.x = 2 * wall - target.x;
        }
        self.sweep(field, target, reach)
    }

    pub fn overlaps(&self, field: &Field, reach: i32) -> bool {
        field.first_contact(self.position, self.position, reach).is_some()
    }

    fn sweep(&mut self, field: &Field, target: Point, reach: i32) -> bool {
        let contact = field.first_contact(self.position, target, reach);
        self.position = contact.unwrap_or(target);
        contact.is_some()
    }
}

impl Digest for Flight {
    fn digest(&self, sum: &mut Sum) {
        let Self { position, velocity } = self;
        sum.add(&position.x).add(&position.y).add(&velocity.x).add(&velocity.y);
    }
}
