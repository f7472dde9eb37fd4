//! Explains a mechanic where it is first met in a match, on a plate that hides no field.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::seconds;
use engine::ui::palette::{BONE, INK, TURQUOISE, VIOLET};
use engine::ui::{Art, Message, gap, text};
use glam::Vec2;
use rules::duel::{Reset, Twist};

use super::scene::Scene;
use super::{PLAYER, RIVAL};
use crate::{art, twists};

/// In seconds.
const READING_TIME: f32 = 4.5;
/// Of a match, which is left to its twist.
const OPENING: f32 = 3.0;
const ICON: f32 = 32.0;
const STYLE: TextStyle = TextStyle::new(text::NOTE, BONE).left();

/// A caption's key, and the picture of what it is about.
type Caption = (&'static str, Art);
const GOAL: Caption = ("caption-goal", art::GEM);
const SOLO_GOAL: Caption = ("caption-solo-goal", art::GEM);
const LEVEL: Caption = ("caption-level", art::ROWS_ICON);
const COLOUR: Caption = ("caption-colour", art::RAINBOW_BUBBLE);
const SWAP: Caption = ("caption-swap", art::SWAP_ICON);
const PRESSURE: Caption = ("caption-pressure", art::PRESSURE);
const ATTACK: Caption = ("caption-attack", Art::ALARM);
const AHEAD: Caption = ("caption-ahead", art::GEM);
const FREEZE: Caption = ("caption-freeze", art::SKULL);
const FREE_FREEZE: Caption = ("caption-freeze-free", art::SKULL);
const PENALTY: Caption = ("caption-penalty", art::NO_GEMS);
const OWN_PEARLS: Caption = ("caption-neutral", art::PEARL);
const RIVALS_PEARLS: Caption = ("caption-rival-reset", art::PEARL);

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    match (fresh_twist(scene), current(scene)) {
        (Some(twist), _) => draw_twist(canvas, scene, twist),
        (None, Some(caption)) => draw_strip(canvas, scene, caption),
        (None, None) => {}
    }
}

pub(super) fn is_due(scene: &Scene) -> bool {
    scene.state.outcome.is_none() && (fresh_twist(scene).is_some() || current(scene).is_some())
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for caption in [
        GOAL,
        SOLO_GOAL,
        LEVEL,
        COLOUR,
        SWAP,
        PRESSURE,
        ATTACK,
        AHEAD,
        FREEZE,
        FREE_FREEZE,
        PENALTY,
        OWN_PEARLS,
        RIVALS_PEARLS,
    ] {
        draw_strip(canvas, scene, caption);
    }
}

/// It is shown before play starts or goes on, and when it changes. A half has no room for it in play.
fn fresh_twist<'a>(scene: &Scene<'a>) -> Option<&'a Twist> {
    let is_new = seconds(scene.state.clock) < OPENING
        || scene.time < scene.decor.twist_changed + READING_TIME;
    let is_fresh = !scene.overlay.countdown.is_zero() || is_new && !scene.layout.is_half();
    scene.state.twist().filter(|_| is_fresh && !scene.overlay.is_held)
}

fn current(scene: &Scene) -> Option<Caption> {
    let (own, rival) = (scene.side(PLAYER), scene.side(RIVAL));
    let (own_last, has_pearls) = (&scene.decor.last[PLAYER], scene.state.neutral_gems() > 0);
    let is_rival_recovering = matches!(rival.reset, Reset::Recovering { .. });
    match (own.resets, own.reset) {
        _ if scene.overlay.hides_captions => None,
        // Death has the stage to herself until she has gone.
        _ if own.reset.suspends_play() || rival.reset.suspends_play() => None,
        (1, Reset::Recovering { penalty, .. })
            if penalty.0 <= scene.balance.reset.penalty.0 / 2 || scene.decor.has_wasted_gem =>
        {
            Some(PENALTY)
        }
        (1, Reset::Recovering { .. }) => {
            let was_free = own.gems == 0 && own.neutral_gems() == 0 && own_last.gems_lost == 0;
            Some(if was_free { FREE_FREEZE } else { FREEZE })
        }
        (1, _) if has_pearls && scene.time < own_last.penalty_ended + READING_TIME => {
            Some(OWN_PEARLS)
        }
        (0, _) if has_pearls && rival.resets == 1 && is_rival_recovering => Some(RIVALS_PEARLS),
        _ => basics(scene).or_else(|| novelty(scene)),
    }
}

fn basics(scene: &Scene) -> Option<Caption> {
    let turn = (seconds(scene.state.clock) - OPENING) / READING_TIME;
    let caption =
        [if scene.is_solo() { SOLO_GOAL } else { GOAL }, SWAP].get(turn as usize).copied();
    caption.filter(|_| scene.decor.teaches_basics)
}

fn novelty(scene: &Scene) -> Option<Caption> {
    let decor = scene.decor;
    let coached = |first: Option<f32>| first.filter(|_| decor.coaches);
    let firsts = [
        (coached(decor.first_threatened), ATTACK),
        (coached(decor.first_pressed), PRESSURE),
        (decor.first_ahead, AHEAD),
        (Some(decor.level_reached.0), if decor.level_reached.1 { COLOUR } else { LEVEL }),
    ];
    let is_fresh = |first: Option<f32>| first.is_some_and(|it| scene.time < it + READING_TIME);
    firsts.into_iter().find(|&(first, _)| is_fresh(first)).map(|(_, caption)| caption)
}

pub(super) fn draw_twist(canvas: &mut Canvas, scene: &Scene, twist: &Twist) {
    const TITLE: f32 = 20.0;
    let does = scene.words.get(twists::description(twist));
    let mut room = draw_plate(canvas, scene, &does, TITLE, scene.rival.puppet.portrait, TURQUOISE);
    let title = TextStyle::new(text::BODY, TURQUOISE).left();
    canvas.text(&scene.words.get(twists::name(twist)), room.cut_top(TITLE), title);
    canvas.text(&does, room, STYLE);
}

fn draw_strip(canvas: &mut Canvas, scene: &Scene, (key, art): Caption) {
    let text = scene.words.get(Message::new(key).count(scene.balance.gems.to_win));
    let room = draw_plate(canvas, scene, &text, 0.0, art, VIOLET);
    canvas.text(&text, room, STYLE);
}

/// One that fits `text` and this much more height. Gives the room for them.
fn draw_plate(
    canvas: &mut Canvas,
    scene: &Scene,
    text: &str,
    more: f32,
    art: Art,
    rim: Rgba,
) -> Rect {
    // On a narrow plate the picture sits on the top edge, and leaves the whole width to the words.
    let is_narrow = scene.layout.notices.width() < 260.0;
    let width = scene.layout.notices.width()
        - 2.0 * gap::USUAL
        - if is_narrow { 0.0 } else { ICON + gap::USUAL };
    let height = (canvas.measure(text, STYLE.size, width - 0.5).y + more).max(ICON) + 1.0;
    let (notices, height) = (scene.layout.notices, height + 2.0 * gap::USUAL);
    let strip = Rect { min: notices.min.with_y(notices.max.y - height), ..notices };
    canvas.panel(strip, Panel::flat(INK.faded(0.94)).rounded(14.0));
    canvas.border(strip, 1.5, Panel::flat(rim).rounded(14.0));
    let mut room = strip.grown(-gap::USUAL);
    let corner = strip.at(0.5 + 0.42 * scene.layout.cradle_side, 0.0) - Vec2::Y * 9.0;
    let pose = if is_narrow {
        Pose::at(corner).scaled(0.85)
    } else {
        Pose::at(room.cut_left(ICON).centre())
    };
    // On the top edge it may be too near the rival's board.
    let has_room = !is_narrow || corner.y - ICON / 2.0 >= notices.min.y - gap::USUAL;
    canvas.picture(art, ICON, pose.faded(has_room.into()));
    room.cut_right(width)
}
