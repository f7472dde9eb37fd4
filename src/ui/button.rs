//! How a button looks: a sweet with a lip, which sinks when it is held.

use glam::{Vec2, vec2};

use super::palette::{BONE, INDIGO, INK, MARIGOLD, VIOLET};
use super::{Look, Widget, Words};
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};

#[derive(Clone, Copy, Debug)]
pub(super) struct Feel {
    pub held: bool,
    pub hovered: bool,
    pub focused: bool,
}

const LIP: f32 = 4.0;
const ICON_GAP: f32 = 8.0;

pub(super) fn draw(canvas: &mut Canvas, words: &Words, widget: &Widget, feel: Feel) {
    let area = widget.area;
    let radius = if widget.look == Look::Custom { 18.0 } else { area.height() / 2.0 };
    if feel.focused {
        canvas.border(area.grown(5.0), 3.0, Panel::flat(BONE).rounded(radius + 5.0));
    }
    let (icon, colour, ink, size) = match widget.look {
        Look::Primary(icon) => (icon, MARIGOLD, INDIGO, (area.height() * 0.42).round()),
        Look::Secondary(icon) | Look::Icon(icon) => (icon, VIOLET, BONE, 17.0),
        Look::Custom | Look::Surface => {
            let lit = if feel.held { 0.16 } else { 0.08 * f32::from(feel.hovered) };
            return canvas.panel(area, Panel::flat(BONE.faded(lit)).rounded(radius));
        }
    };
    let face = draw_body(canvas, area, colour.mix(BONE, 0.12 * f32::from(feel.hovered)), feel.held);
    if let Look::Icon(_) = widget.look {
        return canvas.picture(icon, 24.0, Pose::at(face.centre()).tinted(ink));
    }
    let label = words.get(widget.label);
    let icon_width = size * 1.15;
    let room = face.width() - icon_width - ICON_GAP - face.height() * 0.5;
    let label_width = (canvas.measure(&label, size, f32::INFINITY).x + 1.0).min(room);
    let mut content = Rect::around(face.centre(), vec2(icon_width + ICON_GAP + label_width, size));
    canvas.picture(icon, icon_width, Pose::at(content.cut_left(icon_width).centre()).tinted(ink));
    canvas.text(&label, content.cut_right(label_width), TextStyle::new(size, ink));
}

/// Returns the face, on which the label goes.
fn draw_body(canvas: &mut Canvas, area: Rect, colour: Rgba, held: bool) -> Rect {
    let rounded = |look: Panel| look.rounded(area.height() / 2.0);
    let raised = Rect { max: area.max - Vec2::Y * LIP, ..area };
    let face = raised.moved(Vec2::Y * if held { LIP - 1.0 } else { 0.0 });
    let shadow = rounded(Panel::flat(INK.faded(0.5))).blurred(10.0);
    canvas.panel(area.moved(Vec2::Y * 3.0), shadow);
    let lip = colour.mix(Rgba::hex(0x4A0E2E), 0.55);
    canvas.panel(raised.moved(Vec2::Y * LIP), rounded(Panel::flat(lip)));
    canvas.panel(face, rounded(Panel::shaded(colour.mix(BONE, 0.12), colour.mix(lip, 0.15))));
    let sheen = Panel::shaded(Rgba::WHITE.faded(0.45), Rgba::CLEAR);
    canvas.border(face, 1.5, rounded(sheen));
    face
}
