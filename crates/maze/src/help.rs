//! How to play Mortal Maze.

use engine::Screen;
use engine::kit::cast::draw_glow;
use engine::kit::help::{HelpPage, HelpScreen};
use engine::render::{Camera, Canvas, Panel, Pose, Rect};
use engine::ui::ease::{self, hump, share, wave};
use engine::ui::palette::{BONE, MAGENTA, VIOLET};
use engine::ui::{Art, Message};
use glam::{Vec2, vec2};

use crate::art;
use crate::rig::{Rig, Stance};

/// Who shows the moves. The drawing is built in, and is loaded even for a band that has no singer.
pub(super) const SINGER_FILE: &str = "maze/band/singer.svg";
const SINGER: Art = Art::of_file(SINGER_FILE);

const PAGES: &[HelpPage] = &[
    HelpPage::Illustrated {
        title: "help-jump-title",
        text: |_| Message::new("help-jump"),
        illustrate: show_jump,
    },
    HelpPage::Illustrated {
        title: "help-attack-title",
        text: |_| Message::new("help-attack"),
        illustrate: show_attack,
    },
    HelpPage::Illustrated {
        title: "special",
        text: |_| Message::new("help-special"),
        illustrate: show_special,
    },
    HelpPage::Illustrated {
        title: "help-pickups-title",
        text: |_| Message::new("help-pickups"),
        illustrate: show_pickups,
    },
];

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(HelpScreen::new(PAGES))
}

/// In a level's pixels, from the middle of the floor, with a button that sinks while it is held.
fn stage(canvas: &mut Canvas, icon: Art, is_held: bool, draw: impl FnOnce(&mut Canvas)) {
    canvas.panel(Rect::new(vec2(-9.0, 1.9), vec2(18.0, 9.0)), Panel::flat(VIOLET.faded(0.5)));
    canvas.through(Camera { origin: Vec2::Y * 1.9, scale: 0.11 }, draw);
    let (at, scale) = (vec2(2.6, -1.8), if is_held { 0.85 } else { 1.0 });
    let disc = Panel::flat(if is_held { MAGENTA } else { VIOLET }).rounded(1.0);
    canvas.panel(Rect::around(at, Vec2::splat(1.3 * scale)), disc);
    canvas.picture(icon, 0.8, Pose::at(at).scaled(scale).tinted(BONE));
}

/// A tap, and then a hold.
fn show_jump(canvas: &mut Canvas, time: f32) {
    let (short, long) = (share(time % 2.6, 0.3, 0.35), share(time % 2.6, 1.3, 0.7));
    let height = 7.0 * hump(short) + 18.0 * hump(long);
    stage(
        canvas,
        art::JUMP_ICON,
        (0.01..0.3).contains(&short) || (0.01..0.6).contains(&long),
        |canvas| {
            let stance = if height > 0.1 {
                Stance { legs: [0.5, -0.7], ..Stance::default() }
            } else {
                Stance::rocking(time, 0.0)
            };
            stance.draw(canvas, Rig::member(SINGER, vec2(-4.0, -height), 1.0));
        },
    );
}

fn show_attack(canvas: &mut Canvas, time: f32) {
    let swing = share(time % 1.3, 0.5, 0.35);
    stage(canvas, art::ATTACK_ICON, (0.01..0.6).contains(&swing), |canvas| {
        let reel = 0.4 * hump(share(swing, 0.3, 0.7));
        Rig::new(art::DUMMY, 100.0, 95.0, vec2(8.0, 0.0), -1.0)
            .turned(vec2(50.0, 95.0), -reel)
            .draw(canvas, "body");
        let arm = if swing % 1.0 > 0.0 { -1.9 + 2.7 * ease::out(swing) } else { 0.0 };
        Stance { arm, lean: 0.25 * hump(swing), ..Stance::default() }
            .draw(canvas, Rig::member(SINGER, vec2(-9.0, 0.0), 1.0));
    });
}

fn show_special(canvas: &mut Canvas, time: f32) {
    let blast = share(time % 2.0, 0.8, 0.7);
    stage(canvas, art::HORNS_ICON, (0.01..0.5).contains(&blast), |canvas| {
        draw_glow(canvas, vec2(-4.0, -9.0), 110.0 * ease::out(blast), MAGENTA.faded(1.0 - blast));
        Stance::rocking(time, 1.0).draw(canvas, Rig::member(SINGER, vec2(-4.0, 0.0), 1.0));
    });
}

fn show_pickups(canvas: &mut Canvas, time: f32) {
    for (art, x) in [(art::PICK, -2.2), (art::TACO, 0.0), (art::BATTERY, 2.2)] {
        canvas.picture(art, 2.0, Pose::at(vec2(x, 0.15 * wave(time + x, 0.6))));
    }
}
