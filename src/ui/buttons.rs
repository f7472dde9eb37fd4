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
    /// Two thumbs overlap when they type.
    holds: [Option<Hold>; 2],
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
                self.take_hold(finger);
                if let Some(id) = under(at) {
                    self.add_hold(Hold { finger, id, is_inside: true });
                    return Response::Taken;
                }
            }
            Input::Touch { finger, phase, at } => {
                if let Some(hold) = self.take_hold(finger) {
                    let is_inside = under(at) == Some(hold.id);
                    match phase {
                        Phase::Up if is_inside => return Response::Pressed(hold.id),
                        Phase::Move => self.add_hold(Hold { is_inside, ..hold }),
                        _ => {}
                    }
                    return Response::Taken;
                }
            }
            _ => {}
        }
        Response::Ignored
    }

    fn take_hold(&mut self, finger: Finger) -> Option<Hold> {
        self.holds.iter_mut().find_map(|slot| slot.take_if(|hold| hold.finger == finger))
    }

    /// A third finger takes the place of the oldest.
    fn add_hold(&mut self, hold: Hold) {
        self.holds = [Some(hold), self.holds[0].or(self.holds[1])];
    }

    pub fn focused(&self) -> Option<&'static str> {
        self.focused
    }

    pub fn release(&mut self) {
        self.holds = [None; 2];
    }

    pub fn navigate(&mut self, key: Key, widgets: &[Widget]) -> Response {
        let current = buttons(widgets).position(|it| Some(it.id) == self.focused);
        let id_at = |index: usize| buttons(widgets).cycle().nth(index).map(|it| it.id);
        self.focused = match key {
            Key::Confirm => {
                return id_at(current.unwrap_or(0)).map_or(Response::Ignored, Response::Pressed);
            }
            Key::Down | Key::Right | Key::Cycle => id_at(current.map_or(0, |index| index + 1)),
            Key::Up | Key::Left if current == Some(0) => {
                buttons(widgets).filter(|it| !it.is_extra).last().map(|it| it.id)
            }
            Key::Up | Key::Left => id_at(current.map_or(0, |index| index - 1)),
            _ => return Response::Ignored,
        };
        Response::Taken
    }

    /// To the nearest button below or above, where they are laid out as a keyboard.
    pub fn change_row(&mut self, is_down: bool, widgets: &[Widget]) -> Response {
        let Some(from) = buttons(widgets).find(|it| Some(it.id) == self.focused).map(|it| it.area)
        else {
            return self.navigate(Key::Down, widgets);
        };
        let is_beyond = |it: &&Widget| {
            let y = it.area.centre().y;
            if is_down { y > from.max.y } else { y < from.min.y }
        };
        let distance =
            |it: &Widget| from.centre().clamp(it.area.min, it.area.max).distance(from.centre());
        let nearest =
            buttons(widgets).filter(is_beyond).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.focused = nearest.map(|it| it.id).or(self.focused);
        Response::Taken
    }

    pub fn draw(&self, canvas: &mut Canvas, words: &Words, widgets: &[Widget], are_dimmed: bool) {
        for widget in buttons(widgets) {
            let feel = Feel {
                held: self
                    .holds
                    .iter()
                    .flatten()
                    .any(|hold| hold.id == widget.id && hold.is_inside),
                hovered: self.hovered == Some(widget.id),
                focused: self.focused == Some(widget.id),
                dimmed: are_dimmed,
            };
            button::draw(canvas, words, widget, feel);
        }
    }
}

fn buttons(widgets: &[Widget]) -> impl Iterator<Item = &Widget> + Clone {
    widgets.iter().filter(|widget| widget.look != Look::Surface)
}
