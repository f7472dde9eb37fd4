//! Words over a duel: countdowns, hints, plates and the banner of sudden death, in dp.

use engine::kit::cast::{Face, draw_catrina_with};
use engine::kit::countdown;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, share, spring, wave};
use engine::ui::palette::{BONE, INK, MARIGOLD, RED};
use engine::ui::{Art, TARGET, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::{Ending, Outcome, Reset, Seat};

use super::scene::{BANNER, Scene};
use super::{PLAYER, RIVAL, captions, cast, verdict};
use crate::art;
use crate::shooter::launcher;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    if let Some(outcome) = scene.state.outcome {
        let age = scene.time - scene.decor.ended;
        return draw_plate(canvas, scene, PLAYER, ending(scene, outcome), age * 2.0, 1.0);
    }
    let since = scene.since_sudden_death();
    if scene.has_banner() {
        draw_banner(canvas, scene, since);
    } else if captions::is_due(scene) {
        captions::draw(canvas, scene);
    }
    if let Some((key, left)) = last_seconds(scene) {
        draw_last_seconds(canvas, scene, key, left);
    }
    if scene.overlay.countdown.is_zero() {
        scene.seats().for_each(|seat| draw_reprieve(canvas, scene, seat));
    }
    if scene.overlay.is_held {
        // Something else is saying why.
    } else if !scene.overlay.countdown.is_zero() {
        let across = if cast::is_boss_entering(scene) { 0.76 } else { 0.5 };
        let at = scene.layout.board(PLAYER).at(across, 0.62);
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

/// The key of what is being counted down to, and the seconds left.
pub(super) fn last_seconds(scene: &Scene) -> Option<(&'static str, u32)> {
    let clock = &scene.balance.clock;
    let deadlines = [(SUDDEN_DEATH_IN, clock.sudden_death), (END_IN, clock.end)];
    deadlines.into_iter().skip(scene.is_solo().into()).find_map(|(key, at)| {
        let left = at - scene.state.clock;
        (!left.is_zero() && left <= clock.countdown).then(|| (key, left.seconds_up()))
    })
}

/// Whether something is written in the layout's room for notices.
pub(super) fn is_room_taken(scene: &Scene) -> bool {
    scene.has_banner() || captions::is_due(scene)
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    if !scene.layout.is_half() {
        captions::rehearse(canvas, scene);
    }
    for key in [SUDDEN_DEATH_IN, END_IN] {
        draw_last_seconds(canvas, scene, key, 1);
    }
    for plate in [Some(PLAYER), Some(RIVAL), None].map(verdict).into_iter().chain([
        (TIME, BONE),
        (GAME_OVER, BONE),
        REPRIEVE,
    ]) {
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
const GAME_OVER: &str = "game-over";

fn ending(scene: &Scene, outcome: Outcome) -> Plate {
    let (key, colour) = verdict(outcome.winner);
    match outcome.ending {
        Ending::Time => (TIME, colour),
        _ if scene.is_solo() || scene.overlay.is_watched => (GAME_OVER, colour),
        _ => (key, colour),
    }
}

/// A half has room only for a skull and the figure.
fn draw_last_seconds(canvas: &mut Canvas, scene: &Scene, key: &'static str, left: u32) {
    let layout = scene.layout;
    let plate = layout.aside.at_most(vec2(layout.aside.width(), TARGET));
    canvas.panel(plate, Panel::flat(INK).rounded(14.0));
    canvas.border(plate, 2.0, Panel::flat(RED).rounded(14.0));
    let mut line = plate.grown(-5.0);
    let beat = f32::from(!scene.is_calm)
        * (1.0 - ease::out(share(scene.since_sudden_death().rem_euclid(1.0), 0.0, 0.4)));
    let figure = TextStyle::new(text::HEADLINE, MARIGOLD).zoomed(1.0 + 0.3 * beat);
    canvas.counter(&short_text(format_args!("{left}")), line.cut_right(34.0).centre(), figure);
    if layout.is_half() {
        canvas.picture(art::SKULL, 22.0, Pose::at(plate.at(0.5, 1.0) + Vec2::Y * 6.0));
    } else {
        canvas.text(&scene.words.get(key), line, TextStyle::new(text::NOTE, BONE));
    }
}

/// A red ribbon, behind which Death rises if there is a stage for her.
fn draw_banner(canvas: &mut Canvas, scene: &Scene, age: f32) {
    let (mut room, opacity) = (scene.layout.banner, 1.0 - share(age, BANNER - 0.3, 0.3));
    let entered = if scene.is_calm { 1.0 } else { spring(share(age, 0.0, 0.35)) };
    if let Some(stage) = scene.layout.stage {
        let sunk = 1.0 - entered * opacity;
        let above = Rect { max: stage.max.with_y(room.min.y + 26.0), ..stage };
        // In landscape the ribbon takes most of the stage.
        let aside = scene.layout.aside;
        let above = if aside.height() > above.height() { aside } else { above };
        let above = { above }.cut_bottom(220.0);
        canvas.clipped(
            above
                .grown(30.0)
                .intersection(Rect { max: above.max + Vec2::X * 30.0, ..scene.viewport.whole() }),
            |canvas| {
                let area = above.moved(Vec2::Y * above.height() * sunk);
                draw_catrina_with(
                    canvas,
                    area,
                    Some(Face::Gloating),
                    if scene.is_calm { 0.0 } else { age },
                );
            },
        );
    }
    let open = 0.75 + 0.25 * entered;
    let ribbon = Rect::around(room.centre(), room.size() * vec2(1.0, open));
    let (top, bottom) = (Rgba::hex(0xC8102E).faded(opacity), Rgba::hex(0x900A28).faded(opacity));
    canvas.panel(ribbon, Panel::shaded(top, bottom).rounded(8.0));
    canvas.border(ribbon, 3.0, Panel::flat(MARIGOLD.faded(opacity)).rounded(8.0));

    room = room.grown(-6.0);
    let text = scene.words.get("caption-sudden-death");
    let caption = TextStyle::new(text::NOTE, BONE).faded(opacity * share(age, 0.1, 0.2));
    let height = canvas.measure(&text, caption.size, room.width() - 0.5).y + 1.0;
    // The name matters more than the reason.
    if room.height() >= height + 22.0 {
        canvas.text(&text, room.cut_bottom(height), caption);
    }
    let title = TextStyle::new(text::HEADING, BONE).outlined(INK).zoomed(open).faded(opacity);
    canvas.text(&scene.words.get("sudden-death"), room, title);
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
    let area = Rect::around(board.at(0.5, 0.5), vec2(board.width() * 0.8, size));
    let shade = Panel::flat(INK.faded(0.85 * opacity)).rounded(size).blurred(size * 0.8);
    canvas.panel(Rect::around(area.centre(), vec2(board.width() * 0.84, size * 1.5) * zoom), shade);
    let style = TextStyle::new(size, colour).outlined(INK).zoomed(zoom).faded(opacity);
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
