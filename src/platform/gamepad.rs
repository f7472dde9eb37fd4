//! Gamepads on a desktop, as keys. A thread waits for them, so that a still screen can sleep.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use gilrs::{Axis, Button, EventType, Gilrs};
use winit::event_loop::EventLoopProxy;

use crate::ui::{Input, Key};

/// A stick counts as pushed beyond this share of its travel.
const PUSHED: f32 = 0.5;
/// Up jumps and fires, so a stick that strays towards it while it is held sideways must not count.
const PUSHED_UPRIGHT: f32 = 0.85;

pub(super) fn listen(wake: EventLoopProxy<()>) -> Option<Receiver<Input>> {
    let (sender, inputs) = mpsc::channel();
    let listener = move || {
        let started = Gilrs::new().inspect_err(|error| tracing::warn!("no gamepads: {error}"));
        let (Ok(mut gilrs), mut pad) = (started, Pad::default()) else { return };
        loop {
            let event = gilrs.next_event_blocking(None).map(|event| event.event);
            for input in event.into_iter().flat_map(|event| pad.translate(event)).flatten() {
                if sender.send(input).is_err() || wake.send_event(()).is_err() {
                    return;
                }
            }
        }
    };
    thread::Builder::new().name("gamepads".into()).spawn(listener).ok().map(|_| inputs)
}

#[derive(Default)]
struct Pad {
    /// The key that the left stick is holding on each axis.
    stick: [Option<Key>; 2],
}

impl Pad {
    fn translate(&mut self, event: EventType) -> [Option<Input>; 2] {
        match event {
            EventType::ButtonPressed(button, _) => [key_of(button).map(Input::KeyDown), None],
            EventType::ButtonReleased(button, _) => [key_of(button).map(Input::KeyUp), None],
            EventType::AxisChanged(axis, value, _) => self.lean(axis, value),
            EventType::Disconnected => self.stick.each_mut().map(|it| it.take().map(Input::KeyUp)),
            _ => [None; 2],
        }
    }

    fn lean(&mut self, axis: Axis, value: f32) -> [Option<Input>; 2] {
        let (held, least, keys) = match axis {
            Axis::LeftStickX => (&mut self.stick[0], PUSHED, [Key::Left, Key::Right]),
            Axis::LeftStickY => (&mut self.stick[1], PUSHED_UPRIGHT, [Key::Down, Key::Up]),
            _ => return [None; 2],
        };
        let key = (value.abs() > least).then_some(keys[usize::from(value > 0.0)]);
        match std::mem::replace(held, key) {
            before if before == key => [None; 2],
            before => [before.map(Input::KeyUp), key.map(Input::KeyDown)],
        }
    }
}

fn key_of(button: Button) -> Option<Key> {
    Some(match button {
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::South => Key::Confirm,
        Button::West => Key::Cycle,
        Button::North | Button::RightTrigger => Key::Special,
        Button::Select => Key::Erase,
        Button::Start | Button::East => Key::Back,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_holds_one_key_at_a_time_and_lets_it_go() {
        let mut pad = Pad::default();
        let leans = [0.3, 0.8, 0.9, -0.7, 0.0].map(|value| pad.lean(Axis::LeftStickX, value));
        let (down, up) = (Input::KeyDown, Input::KeyUp);
        assert_eq!(
            Vec::from_iter(leans.into_iter().flatten().flatten()),
            [down(Key::Right), up(Key::Right), down(Key::Left), up(Key::Left)]
        );
    }
}
