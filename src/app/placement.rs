//! Finds room over any screen for something that the screen knows nothing about.

use engine::render::Rect;
use engine::ui::{Look, Viewport, Widget};
use glam::{Vec2, vec2};

pub(super) const MARGIN: f32 = 6.0;

/// What it costs to cover a square dp of a widget.
fn weight(widget: &Widget) -> f32 {
    match (widget.look, &*widget.id) {
        (Look::Icon(_), _) | (_, "skip" | "undo") => 10_000.0,
        (Look::Surface, "field" | "field-2") => 1.0,
        (Look::Primary(_) | Look::Surface, _) => 100.0,
        _ => 10.0,
    }
}

/// The highest of the places that hide the least.
pub(super) fn free_place(size: Vec2, widgets: &[Widget], viewport: &Viewport) -> Rect {
    let room = viewport.safe.grown(-MARGIN);
    let last = (room.max - size).max(room.min);
    let lefts = [room.min.x, last.x, room.min.x.midpoint(last.x)];
    let tops = widgets.iter().map(|widget| (widget.area.max.y + MARGIN).clamp(room.min.y, last.y));
    let cost = |place: Rect| {
        let hidden = |it: &Widget| place.intersection(it.area).size().max(Vec2::ZERO);
        let covering: f32 =
            widgets.iter().map(|it| weight(it) * hidden(it).element_product()).sum();
        covering + place.min.y
    };
    let corners = tops.chain([room.min.y]).flat_map(|top| lefts.map(|left| vec2(left, top)));
    let places = corners.map(|corner| Rect::new(corner, size)).map(|place| (cost(place), place));
    places.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(room, |(_, place)| place)
}
