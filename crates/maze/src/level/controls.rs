//! Fingers and keys become the buttons that are held in a tick.

use arrayvec::ArrayVec;
use engine::ui::{Finger, Input, Key, Phase};
use glam::Vec2;
use rules::maze::Input as Buttons;

use super::layout::{Control, Layout};

/// In dp. A thumb that lands this near a control, or has slid this far off one, still holds it.
const LANDING_MARGIN: f32 = 40.0;
const SLIDING_MARGIN: f32 = 120.0;

impl Control {
    pub fn button(self) -> Buttons {
        [Buttons::LEFT, Buttons::RIGHT, Buttons::JUMP, Buttons::ATTACK, Buttons::SPECIAL]
            [self as usize]
    }

    /// A gamepad's west button cycles in the other games, and attacks in this one.
    fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Left => Some(Self::Left),
            Key::Right => Some(Self::Right),
            Key::Confirm | Key::Up => Some(Self::Jump),
            Key::Attack | Key::Cycle => Some(Self::Attack),
            Key::Special => Some(Self::Special),
            _ => None,
        }
    }

    fn nearest(at: Vec2, margin: f32, layout: &Layout) -> Option<Self> {
        let distance =
            |control| at.clamp(layout.area(control).min, layout.area(control).max).distance(at);
        let nearest =
            Self::ALL.into_iter().min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
        nearest.filter(|&control| distance(control) <= margin)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Finger(Finger),
    Key(Key),
}

#[derive(Default)]
pub(super) struct Controls {
    /// From the oldest. A finger that has slid off every control holds none, and may slide back.
    holds: ArrayVec<(Holder, Option<Control>), 16>,
    /// Since the last tick, so that the briefest tap counts.
    pressed: Buttons,
}

impl Controls {
    pub fn input(&mut self, input: Input, layout: &Layout) {
        match input {
            Input::Touch { finger, phase, at } => {
                let holder = Holder::Finger(finger);
                match (phase, self.release(holder)) {
                    (Phase::Down, _) => {
                        self.hold(holder, Control::nearest(at, LANDING_MARGIN, layout), None)
                    }
                    (Phase::Move, Some(before)) => {
                        let margin = if before.is_some() { SLIDING_MARGIN } else { LANDING_MARGIN };
                        self.hold(holder, Control::nearest(at, margin, layout), before);
                    }
                    // A thumb that stayed on the strip through a restart.
                    (Phase::Move, None) => {
                        if let way @ Some(Control::Left | Control::Right) =
                            Control::nearest(at, 0.0, layout)
                        {
                            self.hold(holder, way, None);
                        }
                    }
                    (Phase::Cancel, Some(Some(control))) => {
                        self.pressed = self.pressed.without(control.button())
                    }
                    _ => {}
                }
            }
            Input::KeyDown(key) => {
                self.release(Holder::Key(key));
                self.hold(Holder::Key(key), Control::of_key(key), None);
            }
            Input::KeyUp(key) => _ = self.release(Holder::Key(key)),
            _ => {}
        }
    }

    /// Keys that have been down since before this level began or resumed.
    pub fn take_up(&mut self, keys: &[Key]) {
        for &key in keys {
            if !self.holds.iter().any(|hold| hold.0 == Holder::Key(key)) {
                self.hold(Holder::Key(key), Control::of_key(key), None);
            }
        }
    }

    fn hold(&mut self, holder: Holder, control: Option<Control>, before: Option<Control>) {
        if let Some(control) = control.filter(|&it| Some(it) != before) {
            self.pressed = self.pressed.with(control.button());
        }
        if self.holds.is_full() {
            self.holds.remove(0);
        }
        self.holds.push((holder, control));
    }

    fn release(&mut self, holder: Holder) -> Option<Option<Control>> {
        let index = self.holds.iter().position(|hold| hold.0 == holder)?;
        Some(self.holds.remove(index).1)
    }

    /// Of left and right together, the later wins.
    pub fn held(&self) -> Buttons {
        self.holds.iter().filter_map(|hold| hold.1).fold(Buttons::NONE, |held, control| {
            match control {
                Control::Left | Control::Right => {
                    held.without(Buttons::LEFT.with(Buttons::RIGHT)).with(control.button())
                }
                _ => held.with(control.button()),
            }
        })
    }

    pub fn tick(&mut self) -> Buttons {
        std::mem::take(&mut self.pressed).with(self.held())
    }
}
