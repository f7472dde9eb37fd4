//! The privacy policy, which both stores require inside the app.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Rect};
use engine::ui::{BackAction, Input, Widgets};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::vec2;

use super::document::{Document, WIDEST};

const PARAGRAPHS: [&str; 7] = [
    "privacy-summary",
    "privacy-saves",
    "privacy-network",
    "privacy-server",
    "privacy-player",
    "privacy-sharing",
    "privacy-erasing",
];

pub struct PrivacyScreen(Document);

impl PrivacyScreen {
    pub fn new(world: &World) -> Self {
        Self(Document::new(PARAGRAPHS.map(|key| world.words.get(key).to_string()).into()))
    }
}

fn area(world: &World) -> Rect {
    Page::new(&world.viewport).body.at_most(vec2(WIDEST, f32::INFINITY))
}

impl Ui for PrivacyScreen {
    type Action = BackAction;

    fn widgets(&self, world: &World) -> Widgets<BackAction> {
        Widgets::from_iter([Page::new(&world.viewport).back(BackAction::Back)])
    }

    fn press(&mut self, BackAction::Back: BackAction, _world: &mut World) -> Transition {
        Transition::Pop
    }
}

impl Screen for PrivacyScreen {
    fn name(&self) -> &'static str {
        "privacy"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "privacy");
        self.0.draw(canvas, area(world), moment.blend);
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.0.input(input, area(world))
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.0.tick(area(world));
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.0.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.0.scroll.is_still()
    }
}
