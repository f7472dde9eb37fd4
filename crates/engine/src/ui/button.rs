//! How a button looks: a sweet with a lip, which sinks when it is held.

use glam::{Vec2, vec2};

use super::palette::{BONE, INDIGO, INK, LAVENDER, MARIGOLD, TURQUOISE, VIOLET};
use super::{Art, Look, Widget, Words};
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use crate::ui::text;

#[derive(Clone, Copy, Debug)]
pub(super) struct Feel {
    pub held: bool,
    pub hovered: bool,
    pub focused: bool,
    pub dimmed: bool,
}

const LIP: f32 = 4.0;
const ICON_GAP: f32 = 8.0;
pub const CARD_RADIUS: f32 = 18.0;
const SWITCH: Vec2 = vec2(52.0, 30.0);

pub(super) fn draw(canvas: &mut Canvas, words: &Words, widget: &Widget, feel: Feel) {
    let area = widget.area;
    let is_card = matches!(widget.look, Look::Custom | Look::Switch(..));
    let radius = if is_card { CARD_RADIUS } else { area.height() / 2.0 };
    if feel.focused {
        canvas.border(area.grown(5.0), 3.0, Panel::flat(BONE).rounded(radius + 5.0));
    }
    let (icon, colour, ink, size) = match widget.look {
        Look::Primary(icon) => (icon, MARIGOLD, INDIGO, (area.height() * 0.42).round()),
        Look::Secondary(icon) | Look::Icon(icon) => (icon, VIOLET, BONE, 17.0),
        Look::Switch(..) | Look::Custom | Look::Surface => {
            if let Look::Switch(icon, is_on) = widget.look {
                let end = draw_row(canvas, area, icon, &words.get(widget.label), SWITCH.x + 18.0);
                draw_switch(canvas, Rect::around(end.centre() - Vec2::X * 3.0, SWITCH), is_on);
            }
            let lit = if feel.held { 0.16 } else { 0.08 * f32::from(feel.hovered) };
            return canvas.panel(area, Panel::flat(BONE.faded(lit)).rounded(radius));
        }
    };
    let lit = colour.mix(BONE, 0.12 * f32::from(feel.hovered));
    let face = draw_body(canvas, area, lit.mix(INK, 0.5 * f32::from(feel.dimmed)), feel.held);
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
    // The face hides most of the shadow and the lip, so little of those is shaded.
    match area.width() > 2.0 * area.height() {
        true => canvas.border(area.moved(Vec2::Y * 3.0), 7.0, shadow),
        false => canvas.panel(area.moved(Vec2::Y * 3.0), shadow),
    }
    let lip = colour.mix(Rgba::hex(0x4A0E2E), 0.55);
    canvas.clipped(Rect { min: raised.at(0.0, 0.5), ..area }.grown(1.0), |canvas| {
        canvas.panel(raised.moved(Vec2::Y * LIP), rounded(Panel::flat(lip)));
    });
    canvas.panel(face, rounded(Panel::shaded(colour.mix(BONE, 0.12), colour.mix(lip, 0.15))));
    let sheen = Panel::shaded(Rgba::WHITE.faded(0.45), Rgba::CLEAR);
    canvas.border(face, 1.5, rounded(sheen));
    face
}

/// The dark plate under a row or a choice.
pub fn draw_plate(canvas: &mut Canvas, area: Rect) {
    canvas.panel(area, Panel::flat(INK.faded(0.9)).rounded(CARD_RADIUS));
    canvas.border(area, 1.5, Panel::flat(VIOLET.faded(0.6)).rounded(CARD_RADIUS));
}

/// The plate of one of several things, with a gold rim if it is the one that counts.
pub fn draw_choice(canvas: &mut Canvas, area: Rect, is_chosen: bool) {
    draw_plate(canvas, area);
    if is_chosen {
        canvas.border(area, 2.5, Panel::flat(MARIGOLD).rounded(CARD_RADIUS));
    }
}

/// A plate with an icon and a label. Returns the `spare` width at its end.
pub fn draw_row(canvas: &mut Canvas, mut area: Rect, icon: Art, label: &str, spare: f32) -> Rect {
    draw_plate(canvas, area);
    canvas.picture(icon, 24.0, Pose::at(area.cut_left(48.0).centre()).tinted(MARIGOLD));
    let end = area.cut_right(spare);
    canvas.text(label, area, TextStyle::new(text::LABEL, BONE).left());
    end
}

/// The knob's place and size tell on from off, as well as the colour.
fn draw_switch(canvas: &mut Canvas, track: Rect, is_on: bool) {
    let (fill, knob, size) = if is_on { (TURQUOISE, INK, 22.0) } else { (INDIGO, LAVENDER, 16.0) };
    canvas.panel(track, Panel::flat(fill).rounded(track.height()));
    canvas.border(track, 2.0, Panel::flat(if is_on { fill } else { knob }).rounded(15.0));
    let reach = (track.width() - track.height()) / 2.0;
    let centre = track.centre() + Vec2::X * if is_on { reach } else { -reach };
    canvas.panel(Rect::around(centre, Vec2::splat(size)), Panel::flat(knob).rounded(size));
}
