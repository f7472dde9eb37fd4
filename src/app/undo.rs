//! The games that restarts have thrown away, for as long as they can be had back.

use common::Ticks;
use engine::ui::{Action, Art, Look, TARGET, Widget, WidgetId, Widgets};
use engine::{Screen, World, actions};
use glam::{Vec2, vec2};

use super::placement::free_place;

const TIME: Ticks = Ticks(8 * Ticks::PER_SECOND);
/// On a pause card, where the button has room for a label.
const LABELLED: Vec2 = vec2(140.0, TARGET);

actions! {
    enum UndoAction {
        Undo = "undo",
    }
}

pub(super) fn id() -> WidgetId {
    UndoAction::Undo.id()
}

/// Clear of the `widgets` and the HUD of the screen that it is shown over.
pub(super) fn button(screen: &dyn Screen, widgets: &Widgets, world: &World) -> Widget {
    let (size, look) = match screen.is_pause() {
        true => (LABELLED, Look::Secondary(Art::UNDO_ICON)),
        false => (Vec2::splat(TARGET), Look::Icon(Art::UNDO_ICON)),
    };
    let area = free_place(size, widgets, &screen.hud(world), &world.viewport);
    Widget::new(UndoAction::Undo, area, look).map(drop)
}

/// Each game with the time that it has left, the latest last.
pub(super) struct Undos<G>(Vec<(G, Ticks)>);

impl<G> Default for Undos<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G> Undos<G> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep(&mut self, game: G, is_played: bool) {
        match self.0.last_mut() {
            // A game that nobody has touched must not stand before the one that was really played.
            Some((_, left)) if !is_played => *left = TIME,
            _ => self.0.push((game, TIME)),
        }
    }

    /// The latest, if `pressed` is the button.
    pub fn take(&mut self, pressed: WidgetId) -> Option<G> {
        self.0.pop_if(|_| pressed == id()).map(|(game, _)| game)
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|(_, left)| !left.count_down());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
