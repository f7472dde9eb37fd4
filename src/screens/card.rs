//! A card that the app itself puts over any screen: a heading, a few lines and up to two buttons.

use common::Ticks;
use engine::audio::Music;
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Action, Art, Look, TARGET, Widget, WidgetId, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::vec2;

const PADDING: f32 = 16.0;
const HEADING_HEIGHT: f32 = 40.0;

/// The id of a button, which is also the key of its label.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice(&'static str);

impl Action for Choice {
    fn id(self) -> WidgetId {
        self.0.into()
    }

    fn key(self) -> &'static str {
        self.0
    }
}

struct Button {
    choice: Choice,
    icon: Art,
    act: Box<dyn Fn(&mut World) -> Transition>,
}

pub struct Card {
    name: &'static str,
    heading: &'static str,
    text: String,
    /// The first one leads, and is what Back presses. It must do no harm.
    buttons: Vec<Button>,
    /// Of the screen below, which goes on.
    pub music: Option<Music>,
}

impl Card {
    pub fn new(name: &'static str, heading: &'static str, text: impl ToString) -> Self {
        Self { name, heading, text: text.to_string(), buttons: Vec::new(), music: None }
    }

    pub fn with_button(
        mut self,
        id: &'static str,
        icon: Art,
        act: impl Fn(&mut World) -> Transition + 'static,
    ) -> Self {
        self.buttons.push(Button { choice: Choice(id), icon, act: Box::new(act) });
        self
    }

    pub fn with_done(self) -> Self {
        self.with_button("done", Art::TICK_ICON, |_| Transition::Pop)
    }

    /// The card, the room for its words, and the buttons, which are side by side in landscape.
    fn layout(&self, world: &World) -> (Rect, Rect, [Rect; 2]) {
        let (is_wide, is_question) = (world.viewport.is_landscape(), self.buttons.len() > 1);
        let rows = if is_question && !is_wide { 2.0 * TARGET + gap::WIDE } else { TARGET };
        let words = if is_question && !is_wide { 210.0 } else { 130.0 };
        let height = HEADING_HEIGHT + words + rows + 2.0 * PADDING + gap::USUAL;
        let width = if is_wide { 520.0 } else { 340.0 };
        let card = world.viewport.safe.grown(-10.0).at_most(vec2(width, height));
        let mut room = card.grown(-PADDING);
        let foot = room.cut_bottom(rows + gap::USUAL).cut_bottom(rows);
        let buttons = match (is_question, is_wide) {
            (false, _) => [foot; 2],
            (true, false) => foot.rows(gap::WIDE),
            (true, true) => foot.columns(gap::WIDE),
        };
        (card, room, buttons)
    }
}

impl Ui for Card {
    type Action = Choice;

    fn widgets(&self, world: &World) -> Widgets<Choice> {
        let places = self.layout(world).2.into_iter().zip([Look::Primary, Look::Secondary]);
        let buttons = self.buttons.iter().zip(places);
        buttons.map(|(it, (area, look))| Widget::new(it.choice, area, look(it.icon))).collect()
    }

    fn press(&mut self, choice: Choice, world: &mut World) -> Transition {
        let button = self.buttons.iter().find(|it| it.choice == choice);
        button.map_or(Transition::Stay, |button| (button.act)(world))
    }
}

impl Screen for Card {
    fn name(&self) -> &'static str {
        self.name
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (card, mut room, _) = self.layout(world);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        let (heading, style) =
            (world.words.get(self.heading), TextStyle::new(text::HEADING, MARIGOLD));
        canvas.text(&heading, room.cut_top(HEADING_HEIGHT), style);
        canvas.text(&self.text, room, TextStyle::new(text::BODY, BONE));
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.buttons.first().map_or(Transition::Pop, |button| (button.act)(world))
    }

    fn music(&self) -> Option<Music> {
        self.music
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
