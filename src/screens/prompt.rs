//! A card with a few words and a few buttons, over a screen that waits for the answer.

use std::cell::Cell;
use std::rc::Rc;

use glam::vec2;

use super::{Moment, Route, Screen, Transition, World, night};
use crate::audio::Music;
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::ui::palette::{BONE, INK};
use crate::ui::{Art, Look, Message, TARGET, Widget, Widgets};

const GAP: f32 = 10.0;
const PADDING: f32 = 18.0;

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    /// Closes, and presses the button's id on the screen below.
    Reply,
    /// A reply that cannot be undone.
    Commit,
    Open(fn() -> Box<dyn Screen>),
}

/// Its id, which is also its label's key; its icon; and what it does.
pub type Answer = (&'static str, Art, Action);

/// For a new game that would take the place of one that is waiting.
pub const REPLACE: &[Answer] =
    &[("keep-it", Art::BackIcon, Action::Close), ("replace", Art::RestartIcon, Action::Commit)];

pub struct Prompt {
    name: &'static str,
    /// The screen below may go on changing it.
    text: Rc<Cell<Message>>,
    /// A pause has a heading and a way to the settings; a question has three lines of text.
    is_pause: bool,
    /// The first one leads.
    answers: &'static [Answer],
    music: Option<Music>,
}

impl Prompt {
    /// The music of the screen that asks goes on.
    pub fn ask(
        asker: &impl Screen,
        name: &'static str,
        text: impl Into<Message>,
        answers: &'static [Answer],
    ) -> Transition {
        Self::ask_live(asker, name, Rc::new(Cell::new(text.into())), answers)
    }

    /// With a text that the asker keeps up to date.
    pub fn ask_live(
        asker: &impl Screen,
        name: &'static str,
        text: Rc<Cell<Message>>,
        answers: &'static [Answer],
    ) -> Transition {
        Transition::push(Self { name, text, is_pause: false, answers, music: asker.music() })
    }

    pub fn pause(answers: &'static [Answer]) -> Transition {
        let text = Rc::new(Cell::new(Message::new("paused")));
        Transition::push(Self { name: "pause", text, is_pause: true, answers, music: None })
    }

    /// The card, the room for its text, and the buttons. A long list has two columns in landscape.
    fn layout(&self, world: &World) -> (Rect, Rect, impl Iterator<Item = Rect>) {
        let count = self.answers.len();
        let columns = if world.viewport.is_landscape() && count > 3 { 2 } else { 1 };
        let list = count.div_ceil(columns) as f32 * (TARGET + GAP) - GAP;
        let text = if self.is_pause { 56.0 } else { 96.0 };
        let size = vec2(if columns == 2 { 520.0 } else { 330.0 }, text + list + 2.0 * PADDING);
        let card = world.viewport.safe.grown(-10.0).at_most(size);
        let mut room = card.grown(-PADDING);
        let list = room.cut_bottom(list);
        let pitch = vec2((list.width() + GAP) / columns as f32, TARGET + GAP);
        let buttons = (0..count).map(move |index| {
            // The first of an odd number takes a whole row.
            let spare = count % columns;
            let (cell, span) = if index == 0 { (0, 1 + spare) } else { (index + spare, 1) };
            let place = vec2((cell % columns) as f32, (cell / columns) as f32);
            Rect::new(list.min + pitch * place, pitch * vec2(span as f32, 1.0) - GAP)
        });
        (card, room, buttons)
    }
}

impl Screen for Prompt {
    fn name(&self) -> &'static str {
        self.name
    }

    fn widgets(&self, world: &World) -> Widgets {
        let buttons = self.answers.iter().zip(self.layout(world).2).enumerate();
        let widget = |(index, (&(id, icon, _), area)): (usize, (&Answer, Rect))| {
            Widget::new(
                id,
                area,
                if index == 0 { Look::Primary(icon) } else { Look::Secondary(icon) },
            )
            .labelled(if id == "help" { "how-to-play" } else { id })
        };
        let corner = self.layout(world).0.grown(-10.0).cut_top(TARGET).cut_right(TARGET);
        let settings = self
            .is_pause
            .then(|| Widget::new("settings", corner, Look::Icon(Art::SettingsIcon)).extra());
        buttons.map(widget).chain(settings).collect()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (card, text, _) = self.layout(world);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        let size = if self.is_pause { 28.0 } else { 18.0 };
        let text = text.at_most(text.size() - vec2(2.0 * TARGET * f32::from(self.is_pause), 0.0));
        canvas.text(&world.words.get(self.text.get()), text, TextStyle::new(size, BONE));
    }

    fn press(&mut self, id: &'static str, _world: &mut World) -> Transition {
        match self.answers.iter().find(|answer| answer.0 == id).map(|answer| answer.2) {
            Some(Action::Reply | Action::Commit) => Transition::Reply(id),
            Some(Action::Open(open)) => Transition::Push(open()),
            None if id == "settings" => Transition::Visit(Route::Settings),
            Some(Action::Close) | None => Transition::Pop,
        }
    }

    /// Enter presses the first button, and so would a second Enter that was meant for the screen before.
    fn must_be_seen(&self, _world: &World) -> bool {
        matches!(self.answers, [(_, _, Action::Commit), ..])
    }

    fn music(&self) -> Option<Music> {
        self.music
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
