//! What only chess can be told, and the ways to the rest.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::Canvas;
use engine::ui::{Art, Look, Widget, Widgets};
use engine::{AppRoute, Moment, Screen, Transition, Ui, World, actions};

use crate::{Save, help};

actions! {
    pub(super) enum OptionsAction {
        Back = "back",
        ConfirmMoves = "confirm-moves",
        Settings = "settings",
        HowToPlay = "how-to-play",
    }
}

pub(super) struct OptionsScreen;

impl Ui for OptionsScreen {
    type Action = OptionsAction;

    fn widgets(&self, world: &World) -> Widgets<OptionsAction> {
        let page = Page::new(&world.viewport);
        let [confirm, settings, help] = page.rows(60.0);
        Widgets::from_iter([
            page.back(OptionsAction::Back),
            Widget::new(
                OptionsAction::ConfirmMoves,
                confirm,
                Look::Switch(Art::TICK_ICON, world.saves.get::<Save>().confirms_moves),
            ),
            Widget::new(OptionsAction::Settings, settings, Look::Secondary(Art::SOUND_ICON))
                .labelled("other-settings"),
            Widget::new(OptionsAction::HowToPlay, help, Look::Secondary(Art::HELP_ICON)),
        ])
    }

    fn press(&mut self, action: OptionsAction, world: &mut World) -> Transition {
        match action {
            OptionsAction::Back => Transition::Pop,
            OptionsAction::ConfirmMoves => {
                world.saves.change(|save: &mut Save| save.confirms_moves ^= true);
                Transition::Stay
            }
            OptionsAction::Settings => Transition::visit(AppRoute::Settings),
            OptionsAction::HowToPlay => Transition::push(help::all()),
        }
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
