//! Draws the touch controls, or in their place the keys. Lengths are in dp.

use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{pulse, share};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, TURQUOISE};
use engine::ui::{Art, text};
use engine::{Settings, World};
use glam::Vec2;
use rules::maze::Input;

use super::deck;
use super::layout::{Control, Layout};
use crate::{Save, art};

/// How long the keys are named over the view, in seconds, where there is no deck for them.
const LEGEND_SHOWS: f32 = 7.0;

pub(super) struct Pad {
    pub held: Input,
    /// In percent.
    pub charge: u8,
    pub time: f32,
}

pub fn draw_pad_preview(canvas: &mut Canvas, world: &World) {
    let (layout, pad) = (Layout::new(world), Pad { held: Input::NONE, charge: 0, time: 0.0 });
    deck::draw(canvas, &layout, 0.0);
    pad.draw_buttons(canvas, world, &layout);
}

impl Pad {
    pub fn draw(&self, canvas: &mut Canvas, world: &World, layout: &Layout) {
        if !world.uses_keys {
            return self.draw_buttons(canvas, world, layout);
        }
        let mut safe = world.viewport.safe.grown(-12.0);
        let (area, opacity) = match layout.deck {
            Some(deck) => (deck.intersection(safe).cut_bottom(100.0), 1.0),
            None => (safe.cut_bottom(40.0), 1.0 - share(self.time, LEGEND_SHOWS, 0.5)),
        };
        let style = TextStyle::new(text::SMALL, LAVENDER).outlined(INK).faded(opacity);
        canvas.text(&world.words.get("maze-keys"), area, style);
    }

    fn draw_buttons(&self, canvas: &mut Canvas, world: &World, layout: &Layout) {
        let opacity =
            f32::from(world.saves.get::<Save>().pad.opacity) / f32::from(Settings::NOTCHES);
        let [left, right] = [Control::Left, Control::Right]
            .map(|it| Rect::around(layout.area(it).centre(), Vec2::splat(layout.button)));
        let strip = Rect { min: left.min, max: right.max };
        canvas.panel(strip, Panel::flat(INK.faded(0.6 * opacity)).rounded(layout.button));
        canvas.border(
            strip,
            2.0,
            Panel::flat(LAVENDER.faded(0.7 * opacity)).rounded(layout.button / 2.0),
        );
        for control in Control::ALL {
            let (icon, colour, size) = match control {
                Control::Left => (Art::LEFT_ICON, None, 1.0),
                Control::Right => (Art::RIGHT_ICON, None, 1.0),
                Control::Jump => (art::JUMP_ICON, Some(TURQUOISE), 1.0),
                Control::Attack => (art::ATTACK_ICON, Some(MAGENTA), 1.0),
                Control::Special => (art::HORNS_ICON, Some(MARIGOLD), 0.78),
            };
            let (at, is_held) = (layout.area(control).centre(), self.held.has(control.button()));
            let (width, is_special) = (layout.button * size, control == Control::Special);
            let is_lit = is_held && !is_special || is_special && self.charge >= 100;
            let scale = if is_held { 0.92 } else { 1.0 };
            let disc = Rect::around(at, Vec2::splat(width * scale));
            let fill = |colour: Rgba| Panel::flat(colour).rounded(width / 2.0);
            let strength = if is_special && !is_lit { 0.5 * opacity } else { opacity };
            if is_lit {
                let light = colour.unwrap_or(LAVENDER);
                draw_glow(
                    canvas,
                    at,
                    width * (1.8 + 0.4 * pulse(self.time, 2.0)),
                    light.faded(0.6 * opacity),
                );
                canvas.panel(disc, fill(light.faded(opacity.max(0.6))));
            } else if let Some(colour) = colour {
                canvas.panel(disc, fill(INK.mix(colour, 0.2).faded(0.7 * opacity)));
                if is_special {
                    let level = { disc }.cut_bottom(disc.height() * f32::from(self.charge) / 100.0);
                    canvas.clipped(level, |canvas| {
                        canvas.panel(disc, fill(colour.faded(0.35 * opacity)))
                    });
                }
                canvas.border(
                    disc,
                    2.5,
                    Panel::flat(colour.faded(strength)).rounded(disc.width() / 2.0),
                );
            }
            let ink = if is_lit { INK } else { BONE.faded(strength) };
            canvas.picture(icon, (width * 0.52).floor(), Pose::at(at).scaled(scale).tinted(ink));
        }
    }
}
