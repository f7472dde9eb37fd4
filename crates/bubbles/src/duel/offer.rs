//! Asks before a new duel takes the place of one that is waiting.

use common::Ticks;
use engine::audio::{Music, Tension, Track};
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK};
use engine::ui::{Art, Look, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;

use super::{DuelKind, DuelScreen, stakes};
use crate::Route;
use crate::waiting::WaitingDuel;

struct WaitingScreen {
    wanted: DuelKind,
}

/// Asks first if a waiting duel would be lost.
pub fn offer(wanted: DuelKind, world: &World) -> Transition {
    match world.saves.get::<WaitingDuel>().0.as_ref() {
        Some(_) if wanted != DuelKind::Scenario => Transition::push(WaitingScreen { wanted }),
        _ => Transition::go(Route::Duel(wanted)),
    }
}

/// Opens the suspended duel, paused.
pub fn continue_waiting(world: &World) -> Option<Transition> {
    let waiting = world.saves.get::<WaitingDuel>().0.as_ref()?;
    Some(continue_or_start(DuelKind::Normal(waiting.info), world))
}

/// The one of this kind that is waiting, paused; or else a new one.
pub fn continue_or_start(kind: DuelKind, world: &World) -> Transition {
    match stakes::waiting(kind, world) {
        Some(game) => {
            Transition::OpenPaused(Box::new(DuelScreen::continuing(kind, game.clone(), world)))
        }
        None => Transition::go(Route::Duel(kind)),
    }
}

/// The card, its text, and its buttons.
fn layout(world: &World) -> [Rect; 5] {
    let card = world.viewport.safe.grown(-gap::USUAL).at_most(vec2(330.0, 230.0));
    let mut room = card.grown(-18.0);
    let (mut others, keep) =
        (room.cut_bottom(TARGET), room.cut_bottom(56.0 + gap::LOOSE).cut_top(56.0));
    [
        card,
        room,
        keep,
        others.cut_right(others.width() - TARGET - gap::LOOSE),
        others.cut_left(TARGET),
    ]
}

actions! {
    enum WaitingAction {
        Continue = "continue",
        Abandon = "abandon",
        Back = "back",
    }
}

impl Ui for WaitingScreen {
    type Action = WaitingAction;

    fn widgets(&self, world: &World) -> Widgets<WaitingAction> {
        let [_, _, keep, abandon, back] = layout(world);
        Widgets::from_iter([
            Widget::new(WaitingAction::Continue, keep, Look::Primary(Art::PLAY_ICON)),
            Widget::new(WaitingAction::Abandon, abandon, Look::Secondary(Art::RESTART_ICON)),
            Widget::new(WaitingAction::Back, back, Look::Icon(Art::BACK_ICON)),
        ])
    }

    fn press(&mut self, action: WaitingAction, world: &mut World) -> Transition {
        match action {
            WaitingAction::Continue => continue_waiting(world).unwrap_or(Transition::Pop),
            WaitingAction::Abandon => Transition::go(Route::Duel(self.wanted)),
            WaitingAction::Back => Transition::Pop,
        }
    }
}

impl Screen for WaitingScreen {
    fn name(&self) -> &'static str {
        "waiting"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let [card, text, ..] = layout(world);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        canvas.text(&world.words.get("duel-waiting"), text, TextStyle::new(text::LEAD, BONE));
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn music(&self) -> Option<Music> {
        Some(Music { track: Track::TITLE, tension: Tension::Calm })
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
