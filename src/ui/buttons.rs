//! Which button is held, hovered or focused, and when one is pressed.

use glam::Vec2;

use super::button::{self, Feel};
use super::{Finger, Input, Key, Look, Phase, Widget, Words};
use crate::render::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The input is not for a button.
    Ignored,
    Taken,
    Pressed(&'static str),
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    finger: Finger,
    id: &'static str,
    /// A finger may slide off a button to think again, and back on.
    is_inside: bool,
}

#[derive(Debug, Default)]
pub struct Buttons {
    hold: Option<Hold>,
    hovered: Option<&'static str>,
    focused: Option<&'static str>,
}

impl Buttons {
    pub fn point(&mut self, input: Input, widgets: &[Widget]) -> Response {
        let under = |at: Vec2| buttons(widgets).find(|it| it.area.contains(at)).map(|it| it.id);
        match input {
            Input::Hover(at) => self.hovered = under(at),
            Input::Touch { finger, phase: Phase::Down, at } => {
                self.focused = None;
                self.hold.take_if(|hold| hold.finger == finger);
                if let Some(id) = under(at) {
                    self.hold = Some(Hold { finger, id, is_inside: true });
                    return Response::Taken;
                }
            }
            Input::Touch { finger, phase, at } => {
                if let Some(hold) = self.hold.take_if(|hold| hold.finger == finger) {
                    let is_inside = under(at) == Some(hold.id);
                    match phase {
                        Phase::Up if is_inside => return Response::Pressed(hold.id),
                        Phase::Move => self.hold = Some(Hold { is_inside, ..hold }),
                        _ => {}
                    }
                    return Response::Taken;
                }
            }
            Input::Wheel(_) | Input::SecondaryClick | Input::KeyDown(_) | Input::KeyUp(_) => {}
        }
        Response::Ignored
    }

    pub fn focused(&self) -> Option<&'static str> {
        self.focused
    }

    pub fn release(&mut self) {
        self.hold = None;
    }

    pub fn navigate(&mut self, key: Key, widgets: &[Widget]) -> Response {
        let count = buttons(widgets).count();
        let current = buttons(widgets).position(|it| Some(it.id) == self.focused);
        let id_at = |index: usize| buttons(widgets).cycle().nth(index).map(|it| it.id);
        self.focused = match key {
            Key::Confirm => {
                return id_at(current.unwrap_or(0)).map_or(Response::Ignored, Response::Pressed);
            }
            Key::Down | Key::Right | Key::Cycle => id_at(current.map_or(0, |index| index + 1)),
            Key::Up | Key::Left => id_at(current.map_or(0, |index| index + count - 1)),
            _ => return Response::Ignored,
        };
        Response::Taken
    }

    pub fn draw(&self, canvas: &mut Canvas, words: &Words, widgets: &[Widget]) {
        for widget in buttons(widgets) {
            let feel = Feel {
                held: self.hold.is_some_and(|hold| hold.id == widget.id && hold.is_inside),
                hovered: self.hovered == Some(widget.id),
                focused: self.focused == Some(widget.id),
            };
            button::draw(canvas, words, widget, feel);
        }
    }
}

fn buttons(widgets: &[Widget]) -> impl Iterator<Item = &Widget> + Clone {
    widgets.iter().filter(|widget| widget.look != Look::Surface)
}
