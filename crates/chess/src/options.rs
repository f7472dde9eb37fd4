//! What only chess can be told, and the ways to the rest.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::Canvas;
use engine::ui::{Art, Look, Widget, Widgets};
use engine::{AppRoute, Moment, Screen, Transition, Ui, World};

use crate::{Save, help};

pub(super) struct OptionsScreen;

impl Ui for OptionsScreen {
    type Action = &'static str;

    fn widgets(&self, world: &World) -> Widgets {
        let page = Page::new(&world.viewport);
        let [confirm, settings, help] = page.rows(60.0);
        Widgets::from_iter([
            page.back("back"),
            Widget::new(
                "confirm-moves",
                confirm,
                Look::Switch(Art::TICK_ICON, world.saves.get::<Save>().confirms_moves),
            ),
            Widget::new("settings", settings, Look::Secondary(Art::SOUND_ICON))
                .labelled("other-settings"),
            Widget::new("how-to-play", help, Look::Secondary(Art::HELP_ICON)),
        ])
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "settings" => return Transition::visit(AppRoute::Settings),
            "how-to-play" => return Transition::push(help::all()),
            "confirm-moves" => world.saves.change(|save: &mut Save| save.confirms_moves ^= true),
            _ => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for OptionsScreen {
    fn name(&self) -> &'static str {
        "options"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "options");
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
