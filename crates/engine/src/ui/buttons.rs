//! Which button is held, hovered or focused, and when one is pressed.

use glam::Vec2;

use super::button::{self, Feel};
use super::focus::neighbour;
use super::{Finger, Input, Key, Look, Phase, Widget, WidgetId, Words};
use crate::render::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The input is not for a button.
    Ignored,
    Taken,
    Pressed(WidgetId),
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    finger: Finger,
    id: WidgetId,
    /// A finger may slide off a button to think again, and back on.
    is_inside: bool,
}

#[derive(Debug, Default)]
pub struct Buttons {
    /// Two thumbs overlap when they type.
    holds: [Option<Hold>; 2],
    hovered: Option<WidgetId>,
    focused: Option<WidgetId>,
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

    pub fn focused(&self) -> Option<WidgetId> {
        self.focused
    }

    pub fn set_focus(&mut self, id: Option<WidgetId>) {
        self.focused = id;
    }

    pub fn release(&mut self) {
        self.holds = [None; 2];
    }

    /// An arrow moves to the button that lies that way, and Tab to the next in the list.
    pub fn navigate(&mut self, key: Key, widgets: &[Widget]) -> Response {
        let mut onward = buttons(widgets).skip_while(|it| Some(it.id) != self.focused);
        let (current, first) = (onward.next(), buttons(widgets).next());
        let towards = |direction: Vec2| match current {
            Some(from) => neighbour(from.area, direction, buttons(widgets).map(|it| (it, it.area)))
                .or(current),
            None => first,
        };
        let next = match key {
            Key::Confirm => {
                return current.or(first).map_or(Response::Ignored, |it| Response::Pressed(it.id));
            }
            Key::Cycle => onward.next().or(first),
            Key::Left => towards(Vec2::NEG_X),
            Key::Right => towards(Vec2::X),
            Key::Up => towards(Vec2::NEG_Y),
            Key::Down => towards(Vec2::Y),
            _ => return Response::Ignored,
        };
        self.focused = next.map(|it| it.id);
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
