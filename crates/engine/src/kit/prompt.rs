//! A card with a few words and a few buttons, over a screen that waits for the answer.

use std::cell::Cell;
use std::rc::Rc;

use common::Ticks;
use glam::vec2;

use super::night;
use crate::audio::Music;
use crate::render::{Canvas, Rect, TextStyle};
use crate::ui::palette::{BONE, INK, MARIGOLD};
use crate::ui::text::LEAD;
use crate::ui::{Action, Art, Look, Message, TARGET, Widget, WidgetId, Widgets, gap};
use crate::{AppRoute, Moment, Screen, Transition, Ui, World};

const STANDING: f32 = 54.0;
const PADDING: f32 = 18.0;

/// A button of a prompt, over a screen whose actions are `A`. A text is the button's id, and the
/// key of its label, except that every way to the help has the same label.
#[derive(Clone, Copy)]
pub enum Answer<A> {
    Close(&'static str, Art),
    /// Closes, and hands the action to the screen below.
    Reply(A, Art),
    /// A reply that cannot be undone.
    Commit(A, Art),
    Open(&'static str, Art, fn() -> Box<dyn Screen>),
    /// The button in the corner of every pause card.
    Settings,
}

impl<A> Answer<A> {
    /// For a new game that would take the place of one that is waiting.
    pub const fn keep_or(replace: A) -> [Self; 2] {
        [Self::Close("keep-it", Art::BACK_ICON), Self::Commit(replace, Art::RESTART_ICON)]
    }

    fn is_help(&self) -> bool {
        matches!(self, Self::Open(_, Art::HELP_ICON, _))
    }

    fn icon(self) -> Art {
        match self {
            Self::Close(_, icon)
            | Self::Reply(_, icon)
            | Self::Commit(_, icon)
            | Self::Open(_, icon, _) => icon,
            Self::Settings => Art::SETTINGS_ICON,
        }
    }
}

impl<A: Action> Action for Answer<A> {
    fn id(self) -> WidgetId {
        match self {
            Self::Reply(action, _) | Self::Commit(action, _) => action.id(),
            _ => self.key().into(),
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Close(id, _) | Self::Open(id, ..) => id,
            Self::Reply(action, _) | Self::Commit(action, _) => action.key(),
            Self::Settings => "settings",
        }
    }
}

pub struct Prompt<A: 'static> {
    name: &'static str,
    /// The screen below may go on changing it.
    text: Rc<Cell<Message>>,
    /// A pause has a heading and a way to the settings; a question has three lines of text.
    is_pause: bool,
    /// How the game under a pause stands, since the card hides that.
    standing: Option<Message>,
    /// The first one leads.
    answers: &'static [Answer<A>],
    music: Option<Music>,
}

impl<A: Action> Prompt<A> {
    /// The music of the screen that asks goes on.
    pub fn ask(
        asker: &(impl Screen + Ui<Action = A>),
        name: &'static str,
        text: impl Into<Message>,
        answers: &'static [Answer<A>],
    ) -> Transition {
        Self::ask_live(asker, name, Rc::new(Cell::new(text.into())), None, answers)
    }

    /// With a text that the asker keeps up to date.
    pub fn ask_live(
        asker: &(impl Screen + Ui<Action = A>),
        name: &'static str,
        text: Rc<Cell<Message>>,
        standing: Option<Message>,
        answers: &'static [Answer<A>],
    ) -> Transition {
        Transition::push(Self {
            name,
            text,
            is_pause: false,
            standing,
            answers,
            music: asker.music(),
        })
    }

    pub fn pause(asker: &impl Ui<Action = A>, answers: &'static [Answer<A>]) -> Transition {
        Self::pause_showing(asker, None, answers)
    }

    pub fn pause_showing(
        _asker: &impl Ui<Action = A>,
        standing: Option<Message>,
        answers: &'static [Answer<A>],
    ) -> Transition {
        let text = Rc::new(Cell::new(Message::new("paused")));
        Transition::push(Self {
            name: "pause",
            text,
            is_pause: true,
            standing,
            answers,
            music: None,
        })
    }

    /// The card, the room for its text, and the buttons. A long list has two columns in landscape.
    fn layout(&self, world: &World) -> (Rect, Rect, impl Iterator<Item = Rect>) {
        let count = self.answers.len();
        let columns = if world.viewport.is_landscape() && count > 3 { 2 } else { 1 };
        let list = count.div_ceil(columns) as f32 * (TARGET + gap::WIDE) - gap::WIDE;
        let text =
            if self.is_pause { 56.0 } else { 96.0 } + self.standing.map_or(0.0, |_| STANDING);
        let size = vec2(if columns == 2 { 520.0 } else { 330.0 }, text + list + 2.0 * PADDING);
        let card = world.viewport.safe.grown(-10.0).at_most(size);
        let mut room = card.grown(-PADDING);
        let list = room.cut_bottom(list);
        let pitch = vec2((list.width() + gap::WIDE) / columns as f32, TARGET + gap::WIDE);
        let buttons = (0..count).map(move |index| {
            // The first of an odd number takes a whole row.
            let spare = count % columns;
            let (cell, span) = if index == 0 { (0, 1 + spare) } else { (index + spare, 1) };
            let place = vec2((cell % columns) as f32, (cell / columns) as f32);
            Rect::new(list.min + pitch * place, pitch * vec2(span as f32, 1.0) - gap::WIDE)
        });
        (card, room, buttons)
    }
}

impl<A: Action> Ui for Prompt<A> {
    type Action = Answer<A>;

    fn widgets(&self, world: &World) -> Widgets<Answer<A>> {
        let (card, _, areas) = self.layout(world);
        let buttons = self.answers.iter().zip(areas).enumerate().map(|(index, (&answer, area))| {
            let look = if index == 0 { Look::Primary } else { Look::Secondary };
            let label = if answer.is_help() { "how-to-play" } else { answer.key() };
            Widget::new(answer, area, look(answer.icon())).labelled(label)
        });
        let corner = card.grown(-10.0).cut_top(TARGET).cut_right(TARGET);
        let settings = Widget::new(Answer::Settings, corner, Look::Icon(Art::SETTINGS_ICON));
        buttons.chain(self.is_pause.then_some(settings)).collect()
    }

    fn press(&mut self, answer: Answer<A>, _world: &mut World) -> Transition {
        match answer {
            Answer::Close(..) => Transition::Pop,
            Answer::Reply(action, _) | Answer::Commit(action, _) => Transition::reply(action),
            Answer::Open(.., open) => Transition::Push(open()),
            Answer::Settings => Transition::visit(AppRoute::Settings),
        }
    }
}

impl<A: Action> Screen for Prompt<A> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (card, mut text, _) = self.layout(world);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        if let Some(standing) = self.standing {
            let area = text.cut_bottom(STANDING).cut_top(STANDING - gap::USUAL);
            canvas.text(&world.words.get(standing), area, TextStyle::new(LEAD, MARIGOLD));
        }
        let size = if self.is_pause { 28.0 } else { 18.0 };
        let text = text.at_most(text.size() - vec2(2.0 * TARGET * f32::from(self.is_pause), 0.0));
        canvas.text(&world.words.get(self.text.get()), text, TextStyle::new(size, BONE));
    }

    /// Enter presses the first button, and so would a second Enter that was meant for the screen before.
    fn must_be_seen(&self, _world: &World) -> bool {
        matches!(self.answers, [Answer::Commit(..), ..])
    }

    fn music(&self) -> Option<Music> {
        self.music
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn is_pause(&self) -> bool {
        self.is_pause
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
