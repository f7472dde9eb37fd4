//! What only chess can be told, and the ways to the rest.

use super::help;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::screens::page::Page;
use crate::screens::{Moment, Route, Screen, Transition, World};
use crate::ui::{Art, Look, Widget, Widgets};

pub(super) struct OptionsScreen;

impl Screen for OptionsScreen {
    fn name(&self) -> &'static str {
        "options"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let page = Page::new(&world.viewport);
        let [confirm, settings, help] = page.rows(60.0);
        Widgets::from_iter([
            page.back(),
            Widget::new(
                "confirm-moves",
                confirm,
                Look::Switch(Art::TickIcon, world.saves.chess().confirms_moves),
            ),
            Widget::new("settings", settings, Look::Secondary(Art::SoundIcon))
                .labelled("other-settings"),
            Widget::new("how-to-play", help, Look::Secondary(Art::HelpIcon)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "options");
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "settings" => return Transition::Visit(Route::Settings),
            "how-to-play" => return Transition::push(help::all()),
            "confirm-moves" => world.saves.change_chess(|save| save.confirms_moves ^= true),
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
