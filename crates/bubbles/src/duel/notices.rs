//! Words over a duel: countdowns, hints, plates and the banner of sudden death, in dp.

use engine::kit::countdown;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, share, spring, wave};
use engine::ui::palette::{BONE, INDIGO, INK, MARIGOLD, RED};
use engine::ui::{Art, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::{Ending, Outcome, Reset, Seat};

use super::scene::Scene;
use super::{PLAYER, RIVAL, captions, verdict};
use crate::art;
use crate::shooter::launcher;

/// In seconds.
const BANNER: f32 = 3.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    if let Some(outcome) = scene.state.outcome {
        let age = scene.time - scene.decor.ended;
        return draw_plate(canvas, scene, PLAYER, ending(outcome), age * 2.0, 1.0);
    }
    let (since, clock) = (scene.since_sudden_death(), &scene.balance.clock);
    let shows_banner = scene.state.is_sudden_death(scene.balance) && since < BANNER;
    let shows_caption = !shows_banner && captions::is_due(scene);
    if shows_caption {
        captions::draw(canvas, scene);
    }
    if shows_banner {
        draw_banner(canvas, scene, since);
    }
    for (key, deadline) in [(SUDDEN_DEATH_IN, clock.sudden_death), (END_IN, clock.end)] {
        let left = deadline - scene.state.clock;
        if !left.is_zero() && left <= clock.countdown {
            draw_last_seconds(canvas, scene, key, left.seconds_up());
            break;
        }
    }
    draw_reprieve(canvas, scene, PLAYER);
    // Captions lie on the rival's board.
    if !shows_caption && !scene.layout.is_half {
        draw_reprieve(canvas, scene, RIVAL);
    }
    if scene.overlay.is_held {
        // Something else is saying why.
    } else if !scene.overlay.countdown.is_zero() {
        let at = scene.layout.board(PLAYER).at(0.5, 0.56);
        countdown::draw(canvas, at, scene.overlay.countdown, scene.blend);
    } else if scene.overlay.aiming.is_some_and(|aiming| aiming.is_cancelling) {
        draw_hint(canvas, scene, "hint-cancel");
    } else if scene.decor.shows_hint
        && scene.overlay.aiming.is_some_and(|aiming| !aiming.shows_guide)
    {
        draw_hint(canvas, scene, "hint-aim");
        draw_hand(canvas, scene);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    if !scene.layout.is_half {
        captions::rehearse(canvas, scene);
    }
    for key in [SUDDEN_DEATH_IN, END_IN] {
        draw_last_seconds(canvas, scene, key, 1);
    }
    for plate in
        [Some(PLAYER), Some(RIVAL), None].map(verdict).into_iter().chain([(TIME, BONE), REPRIEVE])
    {
        draw_plate(canvas, scene, PLAYER, plate, 1.0, 1.0);
    }
    draw_plate(canvas, scene, RIVAL, REPRIEVE, 1.0, 1.0);
    draw_banner(canvas, scene, 1.0);
    draw_hint(canvas, scene, "hint-cancel");
}

const SUDDEN_DEATH_IN: &str = "sudden-death-in";
const END_IN: &str = "end-in";

/// A plate's key and colour.
type Plate = (&'static str, Rgba);
const REPRIEVE: Plate = ("reprieve", MARIGOLD);
const TIME: &str = "end-time";

fn ending(outcome: Outcome) -> Plate {
    let (key, colour) = verdict(outcome.winner);
    (if outcome.ending == Ending::Time { TIME } else { key }, colour)
}

/// Over the rival's top rows, where it hides nothing that matters.
fn draw_last_seconds(canvas: &mut Canvas, scene: &Scene, key: &'static str, left: u32) {
    const FIGURE_WIDTH: f32 = 42.0;
    let (text, style) = (scene.words.get(key), TextStyle::new(text::BODY, BONE));
    let width = canvas.measure(&text, style.size, f32::INFINITY).x + 1.0 + FIGURE_WIDTH;
    let mut line =
        Rect::around(scene.layout.board(RIVAL).at(0.5, 0.0) + Vec2::Y * 26.0, vec2(width, 24.0));
    canvas.panel(line.grown(9.0), Panel::flat(INK).rounded(14.0));
    canvas.border(line.grown(9.0), 2.0, Panel::flat(RED).rounded(14.0));
    let beat = 1.0 - ease::out(share(scene.since_sudden_death().rem_euclid(1.0), 0.0, 0.4));
    let figure = TextStyle::new(text::HEADLINE, MARIGOLD).zoomed(1.0 + 0.3 * beat);
    canvas.counter(
        &short_text(format_args!("{left}")),
        line.cut_right(FIGURE_WIDTH).centre(),
        figure,
    );
    canvas.text(&text, line, style);
}

/// A red ribbon over the rival's board, and in portrait right across the screen.
fn draw_banner(canvas: &mut Canvas, scene: &Scene, age: f32) {
    const SKULL: f32 = 38.0;
    let mut room = scene.layout.notices;
    let (mut room, width) = match scene.viewport.is_landscape() {
        true => (room.at_most(vec2(room.width(), 140.0)), room.width() + 8.0),
        false => (room.cut_bottom(96.0), scene.viewport.whole().width() * 2.0),
    };
    let opacity = 1.0 - share(age, BANNER - 0.3, 0.3);
    let open = 0.5 + 0.5 * spring(share(age, 0.0, 0.3));
    let ribbon = Rect::around(room.centre(), vec2(width, room.height() * open));
    let (top, bottom) = (Rgba::hex(0xB80F2C).faded(opacity), Rgba::hex(0x5E0822).faded(opacity));
    canvas.panel(ribbon, Panel::shaded(top, bottom).rounded(8.0));
    canvas.border(ribbon, 3.0, Panel::flat(MARIGOLD.faded(opacity)).rounded(8.0));

    room = room.grown(-7.0);
    let text = scene.words.get("caption-sudden-death");
    let caption = TextStyle::new(text::NOTE, BONE).faded(opacity * share(age, 0.1, 0.2));
    let height = canvas.measure(&text, caption.size, room.width() - 0.5).y + 6.0;
    canvas.text(&text, room.cut_bottom(height), caption);
    for (end, tilt) in [(room.cut_left(SKULL), -0.2), (room.cut_right(SKULL), 0.2)] {
        let pose = Pose::at(end.centre()).turned(tilt + 0.1 * wave(age, 1.5)).scaled(open);
        canvas.picture(art::SKULL, SKULL, pose.faded(opacity));
    }
    let title = TextStyle::new(text::BANNER, BONE).outlined(INK).zoomed(open).faded(opacity);
    canvas.text(&scene.words.get("sudden-death"), room.grown(-4.0), title);
}

/// The name of the game, over a board that is being spared.
fn draw_reprieve(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (entered, opacity) = match (scene.frozen(seat), scene.side(seat).reset) {
        (Some(frozen), _) => (frozen * 2.0, 1.0),
        (None, Reset::Clearing { left }) => {
            (1.0, 1.0 - share(scene.spent(left, scene.balance.reset.clearing), 0.0, 0.3))
        }
        _ => return,
    };
    draw_plate(canvas, scene, seat, REPRIEVE, entered, opacity);
}

/// A word or two across a board. It has sprung open when `entered` reaches 1.
fn draw_plate(
    canvas: &mut Canvas,
    scene: &Scene,
    seat: Seat,
    (key, colour): Plate,
    entered: f32,
    opacity: f32,
) {
    let (board, zoom) = (scene.layout.board(seat), 0.5 + 0.5 * spring(share(entered, 0.0, 1.0)));
    let size = (board.width() * 0.14).round().max(text::NOTE);
    let area = Rect::around(board.at(0.5, 0.45), vec2(board.width() * 0.8, size));
    let plate = Rect::around(area.centre(), vec2(board.width() * 0.92, size * 1.6) * zoom);
    let rounded = |colour: Rgba| Panel::flat(colour.faded(opacity)).rounded(plate.height() / 2.0);
    canvas.panel(plate, rounded(INDIGO));
    canvas.border(plate, size * 0.06, rounded(colour));
    let style = TextStyle::new(size, colour).zoomed(zoom).faded(opacity);
    canvas.text(&scene.words.get(key), area, style);
}

fn draw_hint(canvas: &mut Canvas, scene: &Scene, key: &'static str) {
    let board = scene.layout.board(PLAYER);
    let area = Rect::around(board.at(0.5, 0.7), vec2(board.width() - 24.0, 40.0));
    launcher::draw_hint(canvas, &scene.words.get(key), area);
}

fn draw_hand(canvas: &mut Canvas, scene: &Scene) {
    let board = scene.layout.board(PLAYER);
    let sway = wave(scene.time, 0.4);
    let at = board.at(0.5 + 0.2 * sway, 0.56 + 0.02 * sway * sway);
    canvas.picture(Art::HAND_ICON, (board.width() * 0.14).round(), Pose::at(at).turned(0.2 * sway));
}
