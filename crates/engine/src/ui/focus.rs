//! Which button an arrow key moves to.

use glam::Vec2;

use crate::render::Rect;

/// A dp to the side counts for this many straight ahead, so that the focus keeps to its row or
/// column where it can.
const SIDEWAYS_COST: f32 = 4.0;

/// The nearest of the `others` that lies beyond `from` in a `direction`, which is along an axis.
/// Left and right go to the next in the row if there is one, however far off it is.
pub(super) fn neighbour<T>(
    from: Rect,
    direction: Vec2,
    others: impl Iterator<Item = (T, Rect)>,
) -> Option<T> {
    let (ahead, across) = (direction.abs(), direction.perp().abs());
    let cost = |to: Rect| {
        let offset = to.centre() - from.centre();
        let gaps = (offset.abs() - (from.size() + to.size()) / 2.0).max(Vec2::ZERO);
        let reach = from.size().max(to.size()).dot(ahead) / 2.0;
        // Of two that are equally near, the better aligned wins.
        let drift = offset.abs().dot(across) / 100.0;
        let leaves_row = direction.x != 0.0 && gaps.y > 0.0;
        (offset.dot(direction) > reach)
            .then(|| (leaves_row, gaps.dot(ahead) + SIDEWAYS_COST * gaps.dot(across) + drift))
    };
    let costs = others.filter_map(|(other, area)| Some((other, cost(area)?)));
    let best =
        costs.min_by(|(_, one), (_, other)| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
    best.map(|(other, _)| other)
}
