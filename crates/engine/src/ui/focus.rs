//! Which button an arrow key moves to.

use glam::Vec2;

use crate::render::Rect;

/// Among buttons that are out of line, a dp to the side counts for this many straight ahead.
const SIDEWAYS_COST: f32 = 4.0;

/// The nearest of the `others` that lies beyond `from` in a `direction`, which is along an axis.
/// One that is in line wins however far off it is, so that the focus keeps to its row or column.
pub(super) fn neighbour<T>(
    from: Rect,
    direction: Vec2,
    others: impl Iterator<Item = (T, Rect)> + Clone,
) -> Option<T> {
    let (ahead, across) = (direction.abs(), direction.perp().abs());
    let beyond = others.filter(|&(_, to)| is_beyond(from, to, direction));
    let cost = |to: Rect, sideways: f32| {
        let gaps = gaps(from, to).max(Vec2::ZERO);
        // Of two that are equally near, the better aligned wins.
        let drift = (to.centre() - from.centre()).abs().dot(across) / 100.0;
        gaps.dot(ahead) + sideways * gaps.dot(across) + drift
    };
    let are_in_line = |one: Rect, other: Rect| gaps(one, other).dot(across) < 0.0;

    let in_line = beyond.clone().filter(|&(_, to)| are_in_line(from, to));
    let Some((next, area)) = cheapest(in_line, |to| cost(to, 0.0)) else {
        return cheapest(beyond, |to| cost(to, SIDEWAYS_COST)).map(|(other, _)| other);
    };
    // A row may have its buttons at one end, as a dial does. It is in the same column if they are
    // in line with the row after it, and then it must not be passed over.
    let passed_over = beyond.filter(|&(_, to)| {
        direction.y != 0.0 && are_in_line(to, area) && is_beyond(to, area, direction)
    });
    Some(cheapest(passed_over, |to| cost(to, 0.0)).map_or(next, |(other, _)| other))
}

fn is_beyond(from: Rect, to: Rect, direction: Vec2) -> bool {
    let reach = from.size().max(to.size()).dot(direction.abs()) / 2.0;
    (to.centre() - from.centre()).dot(direction) > reach
}

/// Along each axis; negative where they overlap.
fn gaps(one: Rect, other: Rect) -> Vec2 {
    (other.centre() - one.centre()).abs() - (one.size() + other.size()) / 2.0
}

fn cheapest<T>(
    buttons: impl Iterator<Item = (T, Rect)>,
    cost: impl Fn(Rect) -> f32,
) -> Option<(T, Rect)> {
    buttons.min_by(|&(_, one), &(_, other)| cost(one).total_cmp(&cost(other)))
}
