//! Finds room over any screen for something that the screen knows nothing about.

use engine::render::Rect;
use engine::ui::{Art, Look, TARGET, Viewport, Widget};
use glam::{Vec2, vec2};

pub(super) const MARGIN: f32 = 6.0;
/// A surface that is wider and taller than this is a field of play, which can spare a corner.
const ROOMY: f32 = 3.0 * TARGET;
/// What it costs to cover a square dp of a game's figures.
const HUD_WEIGHT: f32 = 100.0;

/// What it costs to cover a square dp of a widget.
fn weight(widget: &Widget) -> f32 {
    match widget.look {
        Look::Icon(_) | Look::Secondary(Art::SKIP_ICON | Art::UNDO_ICON) => 10_000.0,
        Look::Surface if widget.area.size().min_element() > ROOMY => 1.0,
        Look::Primary(_) | Look::Surface => 100.0,
        _ => 10.0,
    }
}

/// The highest of the places that hide the least.
pub(super) fn free_place(
    size: Vec2,
    widgets: &[Widget],
    hud: &[Rect],
    viewport: &Viewport,
) -> Rect {
    let room = viewport.safe.grown(-MARGIN);
    let last = (room.max - size).max(room.min);
    let beside_hud = hud.iter().map(|area| area.max.x.clamp(room.min.x, last.x));
    let lefts = [room.min.x, last.x, room.min.x.midpoint(last.x)].into_iter().chain(beside_hud);
    let taken = widgets.iter().map(|widget| (widget.area, weight(widget)));
    let taken = taken.chain(hud.iter().map(|&area| (area, HUD_WEIGHT)));
    let tops = taken.clone().map(|(area, _)| (area.max.y + MARGIN).clamp(room.min.y, last.y));
    let cost = |place: Rect| {
        let hidden = |area: Rect| place.intersection(area).size().max(Vec2::ZERO);
        let covering: f32 =
            taken.clone().map(|(area, weight)| weight * hidden(area).element_product()).sum();
        covering + place.min.y
    };
    let corners =
        tops.chain([room.min.y]).flat_map(|top| lefts.clone().map(move |left| vec2(left, top)));
    let places = corners.map(|corner| Rect::new(corner, size)).map(|place| (cost(place), place));
    places.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(room, |(_, place)| place)
}
