//! The keypad for a room's code, or for the code that brings a player from another device.

use common::Ticks;
use engine::audio::Cue;
use engine::render::Canvas;
use engine::ui::{Errand, Input, Widgets};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};
use online::{Entry, MoveCode, Question, RoomCode};
use serde_json::json;

use super::asking::Asking;
use crate::duel::keypad::{Keypad, KeypadAction, Status};

pub(super) struct CodeScreen {
    keypad: Keypad,
    /// What opens a room. Without it, the code is a player's.
    enter: Option<fn(Entry, &mut World) -> Transition>,
    asking: Asking,
}

impl CodeScreen {
    pub fn for_room(enter: fn(Entry, &mut World) -> Transition) -> Self {
        Self {
            keypad: Keypad::of_digits(RoomCode::DIGITS),
            enter: Some(enter),
            asking: Asking::default(),
        }
    }

    pub fn for_move() -> Self {
        Self { keypad: Keypad::of_digits(MoveCode::DIGITS), enter: None, asking: Asking::default() }
    }

    fn submit(&mut self, world: &mut World) -> Transition {
        match (self.enter, self.keypad.typed.parse(), self.keypad.typed.parse()) {
            (Some(enter), Ok(room), _) => return enter(Entry::Join(room), world),
            (None, _, Ok(code)) => self.asking.ask(Question::Redeem(code), world),
            _ => {
                self.asking.problem = Some("code-short");
                world.play(Cue::REFUSED);
            }
        }
        Transition::Stay
    }
}

impl Ui for CodeScreen {
    type Action = KeypadAction;

    fn widgets(&self, world: &World) -> Widgets<KeypadAction> {
        self.keypad.widgets(world, if self.enter.is_some() { "join" } else { "bring" })
    }

    fn press(&mut self, action: KeypadAction, world: &mut World) -> Transition {
        self.asking.problem = None;
        match action {
            KeypadAction::Join => return self.submit(world),
            KeypadAction::Type(digit) => _ = self.keypad.write(Some(digit)),
            KeypadAction::Erase => _ = self.keypad.write(None),
            KeypadAction::Paste => {
                self.keypad.typed.clear();
                world.ask(Errand::Paste);
            }
            KeypadAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for CodeScreen {
    fn name(&self) -> &'static str {
        "code"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (heading, about) = match self.enter {
            Some(_) => ("enter-code", "enter-code-about"),
            None => ("move-here", "move-here-about"),
        };
        let waiting = self.asking.is_waiting().then_some("connecting");
        self.keypad.draw(
            canvas,
            world,
            heading,
            Status { problem: self.asking.problem, waiting, about },
        );
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.asking.poll(world).map_or(Transition::Stay, |_| Transition::Pop)
    }

    fn input(&mut self, input: Input, _world: &mut World) -> Transition {
        if self.keypad.input(input) {
            self.asking.problem = None;
        }
        Transition::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        !self.asking.is_waiting()
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&json!({ "code": self.keypad.shown(), "status": self.asking.status() }))
    }
}
