//! The settings that concern this device: moving progress on and off it, its server, and its graphics.

use bubbles::duel::internet::ServerScreen;
use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Api, Canvas, Rect};
use engine::ui::{Art, Errand, Input, Look, TARGET, Widget, Widgets, gap};
use engine::{Moment, Screen, Transition, Ui, World, actions};

use super::document::Document;
use super::transfer;

actions! {
    pub enum DeviceAction {
        Back = "back",
        Export = "export-progress",
        Import = "import-progress",
        Server = "server",
        Graphics = "safe-graphics",
    }
}

pub struct DeviceScreen(Document);

impl DeviceScreen {
    pub fn new(world: &World) -> Self {
        let paragraphs = [
            world.traits.may_erase_saves.then_some("device-erasing"),
            Some("device-moving"),
            world.traits.has_choice_of_api.then_some("device-graphics"),
        ];
        let paragraphs =
            paragraphs.into_iter().flatten().map(|key| world.words.get(key).to_string());
        Self(Document::new(paragraphs.collect()))
    }
}

/// The four buttons, and the room for the text.
fn layout(world: &World) -> (Page, [Rect; 4], Rect) {
    let page = Page::new(&world.viewport);
    let mut room = page.body;
    let count = if world.traits.has_choice_of_api { 4.0 } else { 3.0 };
    let pitch = TARGET + 6.0 + gap::USUAL;
    let mut column = match world.viewport.is_landscape() {
        true => room.cut_left(280.0 + gap::USUAL).cut_left(280.0),
        false => room.cut_top(count * pitch),
    };
    (page, [(); 4].map(|()| column.cut_top(pitch).cut_top(pitch - gap::USUAL)), room)
}

impl Ui for DeviceScreen {
    type Action = DeviceAction;

    fn widgets(&self, world: &World) -> Widgets<DeviceAction> {
        let (page, [export, import, server, graphics], _) = layout(world);
        let switch = Look::Switch(Art::GAUGE_ICON, world.adapter.api == Api::Gles);
        let graphics = Widget::new(DeviceAction::Graphics, graphics, switch);
        [
            page.back(DeviceAction::Back),
            Widget::new(DeviceAction::Export, export, Look::Secondary(Art::SHARE_ICON)),
            Widget::new(DeviceAction::Import, import, Look::Secondary(Art::OPEN_ICON)),
            Widget::new(DeviceAction::Server, server, Look::Secondary(Art::LANGUAGE_ICON)),
        ]
        .into_iter()
        .chain(world.traits.has_choice_of_api.then_some(graphics))
        .collect()
    }

    fn press(&mut self, action: DeviceAction, world: &mut World) -> Transition {
        match action {
            DeviceAction::Back => return Transition::Pop,
            DeviceAction::Export => return transfer::export(world),
            DeviceAction::Import => world.ask(Errand::PickFile),
            DeviceAction::Server => return Transition::push(ServerScreen::new(world)),
            DeviceAction::Graphics => world.ask(Errand::UseGraphics(world.adapter.api.other())),
        }
        Transition::Stay
    }
}

impl Screen for DeviceScreen {
    fn name(&self) -> &'static str {
        "device"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (page, _, text) = layout(world);
        page.draw(canvas, world, "device");
        self.0.draw(canvas, text, moment.blend);
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        // The arrows move between the buttons.
        !matches!(input, Input::KeyDown(_)) && self.0.input(input, layout(world).2)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.0.tick(layout(world).2);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.0.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.0.scroll.is_still()
    }
}
