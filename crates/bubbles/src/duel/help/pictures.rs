//! The moving illustrations of How to Play, in bubble widths around the middle of their stage.

use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::Art;
use engine::ui::ease::{self, pulse, share, wave};
use engine::ui::palette::{BONE, RED};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Colour, Gem, Kind};

use crate::{art, bubble};

/// The middle of a cell in the two rows that every illustration hangs from.
fn cell(row: usize, column: usize) -> Vec2 {
    vec2(column as f32 - 2.5 + row as f32 * 0.5, row as f32 * 0.866 - 1.9)
}

fn draw_rows(canvas: &mut Canvas, pose_of: impl Fn(Vec2, Colour) -> Pose) {
    use Colour::{Blue, Green, Purple, Red, Yellow};
    let rows = [&[Blue, Green, Yellow, Red, Red, Purple][..], &[Blue, Purple, Green, Red, Yellow]];
    for (row, colours) in rows.into_iter().enumerate() {
        for (column, &colour) in colours.iter().enumerate() {
            bubble::draw_plain(canvas, colour, pose_of(cell(row, column), colour));
        }
    }
}

pub(super) fn show_aiming(canvas: &mut Canvas, time: f32) {
    let (muzzle, target, time) = (vec2(-0.4, 1.7), cell(2, 3), time % 2.6);
    let left = 1.0 - share(time, 1.45, 0.15) + share(time, 2.3, 0.3);
    draw_rows(canvas, |at, colour| {
        Pose::at(at).scaled(if colour == Colour::Red { left } else { 1.0 })
    });
    let flown = share(time, 1.1, 0.3);
    for along in [0.55, 0.7, 0.85].into_iter().filter(|_| flown == 0.0) {
        let dot = Rect::around(muzzle.lerp(target, along), Vec2::splat(0.16));
        canvas.panel(dot, Panel::flat(BONE).rounded(1.0));
    }
    canvas.part(art::LAUNCHER, "base", 3.0, Pose::at(muzzle));
    let angle = Vec2::NEG_Y.angle_to(target - muzzle);
    canvas.part(art::LAUNCHER, "barrel", 3.0, Pose::at(muzzle).turned(angle));
    let at = if time < 2.0 { muzzle.lerp(target, flown) } else { muzzle };
    bubble::draw_plain(canvas, Colour::Red, Pose::at(at).scaled(left));
    let hand = vec2(2.6, 1.6).lerp(vec2(1.9, 0.9), ease::out(share(time, 0.0, 0.7)));
    canvas.picture(Art::HAND_ICON, 1.3, Pose::at(hand).faded(1.0 - flown));
}

pub(super) fn show_gems(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for (at, colour, gem) in
        [(cell(1, 1), Colour::Purple, Gem::Plain), (cell(1, 3), Colour::Red, Gem::Golden)]
    {
        bubble::draw(canvas, Bubble { colour, kind: Kind::Gem(gem) }, Pose::at(at), time);
    }
    for (x, count) in [(-1.9, 1), (1.3, 3)] {
        for index in 0..count {
            let across = x + 0.85 * (index - count / 2) as f32;
            let at = vec2(across, 1.1 + 0.1 * wave(time + across * 0.2, 0.6));
            canvas.picture(art::GEM, 1.0, Pose::at(at));
        }
    }
}

/// Three colours pop in turn, and each lights a flame.
pub(super) fn show_streak(canvas: &mut Canvas, time: f32) {
    let time = time % 3.6;
    let popped = |turn: usize| share(time, 0.5 + 0.7 * turn as f32, 0.15) - share(time, 3.3, 0.3);
    draw_rows(canvas, |at, colour| {
        let turn = [Colour::Blue, Colour::Green, Colour::Red].iter().position(|&it| it == colour);
        Pose::at(at).scaled(1.0 - turn.map_or(0.0, popped))
    });
    for turn in 0..3 {
        let pose = Pose::at(vec2(1.6 * (turn as f32 - 1.0), 1.1)).turned(0.08 * wave(time, 2.5));
        canvas.picture(art::STREAK, 1.7, pose.scaled((0.6 + 0.2 * turn as f32) * popped(turn)));
    }
}

/// A pop knocks out all but one of what is waiting.
pub(super) fn show_pressure(canvas: &mut Canvas, time: f32) {
    let time = time % 3.0;
    let left = 1.0 - share(time, 1.2, 0.15) + share(time, 2.7, 0.3);
    draw_rows(canvas, |at, colour| {
        Pose::at(at).scaled(if colour == Colour::Red { left } else { 1.0 })
    });
    for index in 0..4 {
        let pose = Pose::at(vec2(1.25 * (index as f32 - 1.5), 1.1 + 0.08 * wave(time, 1.0)));
        canvas.picture(art::PRESSURE, 1.15, pose.scaled(if index == 0 { 1.0 } else { left }));
    }
}

pub(super) fn show_reset(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for column in [1, 3] {
        bubble::draw_pearl(canvas, Pose::at(cell(1, column)), time);
    }
    let beat = 1.0 + 0.06 * pulse(time, 1.0);
    canvas.picture(art::SHIELD, 1.9, Pose::at(vec2(-1.3, 1.1)).scaled(beat));
    canvas.picture(art::NO_GEMS, 1.6, Pose::at(vec2(1.3, 1.1)));
}

pub(super) fn show_sudden_death(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for dash in -3..=3 {
        let area = Rect::around(vec2(dash as f32 * 0.9, -0.35), vec2(0.5, 0.09));
        canvas.panel(area, Panel::flat(RED).rounded(1.0));
    }
    canvas.picture(art::SKULL, 2.4, Pose::at(vec2(0.0, 1.2)).turned(0.1 * wave(time, 0.5)));
}
