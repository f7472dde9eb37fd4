//! A launcher, a shot in flight and the aim guide, in bubble widths and seconds.

use std::f32::consts::FRAC_PI_2;

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, hump, pulse, share};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, RED, VIOLET};
use engine::ui::{Art, text};
use glam::{Vec2, vec2};
use rules::field::{Aim, Ballistics, Charge, Colour, Field, Flight, Point, Power, Shape};

use super::{Aiming, LauncherLayout};
use crate::art;
use crate::bubble::{self, hue, place};

const NEXT_SCALE: f32 = 0.78;
const DOT_SPACING: f32 = 0.62;
const RECOIL: f32 = 0.22;
const RELOAD: f32 = 0.2;

/// A bubble that has yet to land.
#[derive(Clone, Copy)]
pub struct Projectile {
    pub colour: Colour,
    pub charge: Option<Power>,
}

pub struct Launcher {
    pub art: Art,
    /// As [`tilt`] gives it.
    pub angle: f32,
    pub tint: Rgba,
    pub loaded: Projectile,
    /// `None` if its colour is kept from the player.
    pub next: Option<Projectile>,
    /// When each last happened.
    pub fired: f32,
    pub swapped: f32,
}

/// Radians clockwise from straight up.
pub fn tilt(aim: Aim) -> f32 {
    FRAC_PI_2 - (f32::from(aim.0) / f32::from(Aim::PER_DEGREE)).to_radians()
}

impl Launcher {
    pub fn draw(&self, canvas: &mut Canvas, stand: &LauncherLayout, time: f32) {
        let (&Self { angle, fired, swapped, .. }, muzzle, cradle) =
            (self, stand.muzzle, stand.cradle());
        let at = |centre: Vec2| Pose::at(centre).tinted(self.tint);
        let back =
            Vec2::Y.rotate(Vec2::from_angle(angle)) * hump(share(time, fired, RECOIL).sqrt());
        canvas.picture(art::CRADLE, 1.15, at(cradle));
        canvas.part(self.art, "base", 3.3, at(muzzle + back * 0.1).turned(angle * 0.3));
        canvas.part(self.art, "barrel", 3.3, at(muzzle + back * 0.28).turned(angle));

        // After a shot or a swap, the next bubble hops over into the launcher.
        let hop = ease::out(share(time, fired.max(swapped), RELOAD));
        let arc = Vec2::Y * 0.55 * hump(hop);
        let next = if swapped > fired {
            at(muzzle.lerp(cradle, hop) + arc * 0.6).scaled(1.0 + (NEXT_SCALE - 1.0) * hop)
        } else {
            at(cradle).scaled(NEXT_SCALE * ease::spring(share(time, fired + 0.08, RELOAD)))
        };
        match self.next {
            Some(projectile) => projectile.draw(canvas, next, time),
            None => {
                bubble::draw_plain(canvas, Colour::White, next.tinted(VIOLET));
                canvas.picture(Art::HELP_ICON, 0.7, next);
            }
        }
        let loaded =
            at(cradle.lerp(muzzle, hop) - arc).scaled(NEXT_SCALE + (1.0 - NEXT_SCALE) * hop);
        self.loaded.draw(canvas, loaded, time);
    }
}

/// The arrows that say a tap swaps, and the cross that says letting go will not fire.
pub fn draw_signs(canvas: &mut Canvas, stand: &LauncherLayout, aiming: Option<Aiming>) {
    let swap = stand.cradle() + vec2(-0.72 * stand.cradle_side, -0.82);
    canvas.picture(art::SWAP_ICON, 0.5, Pose::at(swap).tinted(LAVENDER.faded(0.8)));
    let shown = f32::from(aiming.is_some_and(|aiming| aiming.is_cancelling));
    let socket = Rect::around(stand.muzzle, Vec2::splat(1.1));
    canvas.panel(socket, Panel::flat(INK.faded(0.85 * shown)).rounded(1.0));
    canvas.picture(Art::CANCEL_ICON, 0.7, Pose::at(socket.centre()).tinted(RED.faded(shown)));
}

/// A few words over a board, in dp.
pub fn draw_hint(canvas: &mut Canvas, text: &str, area: Rect) {
    canvas.text(text, area, TextStyle::new(text::BODY, BONE).outlined(INK));
}

impl Projectile {
    pub fn plain(colour: Colour) -> Self {
        Self { colour, charge: None }
    }

    fn draw(self, canvas: &mut Canvas, pose: Pose, time: f32) {
        bubble::draw_shot(canvas, self.colour, self.charge, pose, time);
    }

    /// `blend` of the way from where it was a tick ago.
    pub fn draw_flying(
        self,
        canvas: &mut Canvas,
        from: Vec2,
        flight: Flight,
        blend: f32,
        time: f32,
    ) {
        let (at, step) = (from.lerp(place(flight.position), blend), place(flight.velocity));
        let trail = Pose { scale: vec2(2.8, 1.5), ..Pose::at(at - step * 0.9) };
        canvas.picture(
            Art::GLOW,
            1.0,
            trail.turned(step.to_angle()).tinted(hue(self.colour).glowing()),
        );
        self.draw(canvas, Pose::at(at), time);
    }
}

pub struct Guide<'a> {
    pub field: &'a Field,
    /// How far the field's bubbles are drawn from their cells.
    pub travel: Vec2,
    pub ballistics: Ballistics,
    pub projectile: Projectile,
    /// Where it is cut short, along the path.
    pub longest: Option<f32>,
}

impl Guide<'_> {
    /// Marching dots along the path that the rules would give a shot now, and a ring in its cell.
    pub fn draw(&self, canvas: &mut Canvas, aim: Aim, time: f32) {
        let &Self { field, travel, ballistics, projectile, longest } = self;
        let mut left = longest.unwrap_or(f32::INFINITY);
        let colour = hue(projectile.colour).mix(BONE, 0.3);
        let mut from = place(field.shape().launcher());
        let mut to_next_dot = 1.2 + DOT_SPACING * (time * 1.6).fract();
        let mut dots_to = |point: Point| {
            let (direction, length) = (place(point) - from).normalize_and_length();
            while to_next_dot < length.min(left) {
                let dot = Rect::around(from + direction * to_next_dot, Vec2::splat(0.2));
                canvas.panel(dot, Panel::flat(colour).rounded(1.0));
                to_next_dot += DOT_SPACING;
            }
            (from, to_next_dot) = (place(point), to_next_dot - length);
            left -= length;
        };
        let stop = ballistics.trace(field, aim, &mut dots_to);
        dots_to(stop);
        let Some(cell) = field.landing_cell(stop).filter(|_| left >= 0.0) else { return };
        if projectile.charge.and_then(Power::charge) == Some(Charge::PierceRow) {
            let row = place(Shape::middle_of(Field::row_pierced(cell)));
            let band = Rect::around(row, vec2(field.shape().columns.into(), 0.16));
            canvas.panel(band, Panel::flat(MAGENTA.mix(BONE, 0.4)).rounded(1.0));
        }
        let pose = Pose::at(place(field.centre(cell)) + travel);
        projectile.draw(canvas, pose.scaled(0.8).faded(0.4), time);
        canvas.picture(art::RING, 1.0, pose.scaled(0.94 + 0.08 * pulse(time, 1.5)).tinted(colour));
    }
}
