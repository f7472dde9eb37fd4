//! Gamepads on a desktop, as keys. A thread waits for them, so that a still screen can sleep.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use engine::ui::{Key, Keystroke, Switch, Travel};
use gilrs::{Axis, Button, EventType, Gilrs};
use winit::event_loop::EventLoopProxy;

/// A stick counts as pushed beyond this share of its travel.
const PUSHED: f32 = 0.5;
/// Up jumps and fires, so a stick that strays towards it while it is held sideways must not count.
const PUSHED_UPRIGHT: f32 = 0.85;
/// Above every code of a keyboard. The buttons follow it.
const STICK: Switch = Switch(1 << 16);

pub(super) fn listen(wake: EventLoopProxy<()>) -> Option<Receiver<Keystroke>> {
    let (sender, strokes) = mpsc::channel();
    let listener = move || {
        let started = Gilrs::new().inspect_err(|error| tracing::warn!("no gamepads: {error}"));
        let (Ok(mut gilrs), mut pad) = (started, Pad::default()) else { return };
        loop {
            let event = gilrs.next_event_blocking(None).map(|event| event.event);
            for stroke in event.into_iter().flat_map(|event| pad.translate(event)) {
                if sender.send(stroke).is_err() || wake.send_event(()).is_err() {
                    return;
                }
            }
        }
    };
    thread::Builder::new().name("gamepads".into()).spawn(listener).ok().map(|_| strokes)
}

#[derive(Default)]
struct Pad {
    /// The key that each button, and each axis of the left stick, is holding.
    held: Vec<(Switch, Key)>,
}

impl Pad {
    fn translate(&mut self, event: EventType) -> Vec<Keystroke> {
        let before = self.held.clone();
        match event {
            EventType::ButtonPressed(button, _) => self.push(button, true),
            EventType::ButtonReleased(button, _) => self.push(button, false),
            EventType::AxisChanged(axis, value, _) => self.lean(axis, value),
            EventType::Disconnected => self.held.clear(),
            _ => {}
        }
        self.strokes_since(&before)
    }

    fn push(&mut self, button: Button, is_down: bool) {
        let switch = Switch(STICK.0 + 1 + button as u32);
        self.held.retain(|held| held.0 != switch);
        self.held.extend(key_of(button).filter(|_| is_down).map(|key| (switch, key)));
    }

    fn lean(&mut self, axis: Axis, value: f32) {
        let (least, keys) = match axis {
            Axis::LeftStickX => (PUSHED, [Key::Left, Key::Right]),
            Axis::LeftStickY => (PUSHED_UPRIGHT, [Key::Down, Key::Up]),
            _ => return,
        };
        let holds = keys.map(|key| (STICK, key));
        self.held.retain(|held| !holds.contains(held));
        self.held.extend((value.abs() > least).then_some(holds[usize::from(value > 0.0)]));
    }

    fn strokes_since(&self, before: &[(Switch, Key)]) -> Vec<Keystroke> {
        let stroke = |travel| {
            move |&(switch, key): &(Switch, Key)| Keystroke {
                switch,
                travel,
                key: Some(key),
                text: None,
            }
        };
        let released = before.iter().filter(|it| !self.held.contains(it)).map(stroke(Travel::Up));
        let pressed = self.held.iter().filter(|it| !before.contains(it)).map(stroke(Travel::Down));
        released.chain(pressed).collect()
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
        Button::LeftTrigger => Key::Attack,
        Button::North | Button::RightTrigger => Key::Special,
        Button::Select => Key::Erase,
        Button::Start | Button::East => Key::Back,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meanings(strokes: Vec<Keystroke>) -> Vec<(Travel, Key)> {
        strokes.iter().map(|stroke| (stroke.travel, stroke.key.unwrap())).collect()
    }

    #[test]
    fn a_stick_holds_one_key_at_a_time_and_lets_it_go() {
        let mut pad = Pad::default();
        let leans = [0.3, 0.8, 0.9, -0.7, 0.0].map(|value| {
            let before = pad.held.clone();
            pad.lean(Axis::LeftStickX, value);
            meanings(pad.strokes_since(&before))
        });
        let (down, up) = (Travel::Down, Travel::Up);
        assert_eq!(
            leans.concat(),
            [(down, Key::Right), (up, Key::Right), (down, Key::Left), (up, Key::Left)]
        );
    }

    #[test]
    fn one_that_is_unplugged_lets_go_of_everything() {
        let mut pad = Pad::default();
        pad.push(Button::DPadRight, true);
        pad.lean(Axis::LeftStickY, 1.0);
        let strokes = pad.translate(EventType::Disconnected);
        assert_eq!(meanings(strokes), [(Travel::Up, Key::Right), (Travel::Up, Key::Up)]);
    }
}
